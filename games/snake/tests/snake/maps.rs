//! Maps as text and as workbooks.

use crate::{Run, csv};
use quintet_content::{Problems, Request, load};
use quintet_core::{Rng, ivec2};
use quintet_snake::Snake;
use quintet_snake::map::{APPLE, GOAL, MINE, Map, RAMPS, Spawn, WALL, maker};
use rust_xlsxwriter::{Formula, Workbook};
use std::io::{Cursor, Read, Write};

/// A file's map, less its title, and all that was said of it.
fn open(bytes: impl AsRef<[u8]>) -> (Option<Map>, String) {
    let (folder, mut problems) = (tempfile::tempdir().unwrap(), Problems::default());
    std::fs::write(folder.path().join("mine"), bytes).unwrap();
    let loaded =
        load::<Snake>(&Request { file: Some(folder.path().join("mine")), ..Request::default() }, &mut problems);
    let mut map = loaded.and_then(|loaded| loaded.content.maps.into_values().next());
    if let Some(map) = &mut map {
        map.title.clear();
    }
    (map, problems.to_string())
}

fn form(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/forms/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, cause: &str) {
    let (map, said) = open(bytes);
    assert!(map.is_none() && said.contains(cause), "{said}");
}

#[test]
fn every_cell_is_its_own_object() {
    let (map, said) = open(form("clean.csv"));
    let map = map.unwrap();
    assert_eq!(
        (map.size, [APPLE, MINE, WALL, RAMPS, GOAL].map(|things| map.count(things)), said),
        (ivec2(6, 8), [3, 1, 24, 2, 1], String::new())
    );
}

#[test]
fn a_map_as_users_save_it_is_the_clean_one() {
    let clean = String::from_utf8(form("clean.csv")).unwrap();
    let files = ["excel-padded", "semicolons", "tabs-utf16", "title-decimals", "words"]
        .map(|name| form(&format!("same-{name}.csv")));
    let others = [
        clean.replace('\n', "\n\n"),
        format!("sep=;\n{}", clean.replace(',', ",0;")),
        format!(",,\n,{}", clean.replace('\n', "\n,")),
        clean.replace("256", ""),
        clean.replace("384", "3.84E+02"),
    ];
    for file in files.into_iter().chain(others.map(String::into_bytes)) {
        assert_eq!(open(&file), open(&clean), "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn a_bad_map_is_refused_with_the_cell_named_as_in_a_spreadsheet() {
    assert_refused(form("error-unknown-word.csv"), "B4: pear is an unknown word");
    assert_refused(form("error-old-numbering.csv"), "old numbering");
    assert_refused("Title\n\n256,514.9", "B3: 514.9 is not a whole number");
    assert_refused("256,aple", "did you mean apple?");
    assert_refused("256,ramp_up + ramp_left", "more than one ramp");
    assert_refused("256,wall + start_up", "B1: the start is in a wall");
    assert_refused(format!("256{}256", ",".repeat(2048)), "BZU1 is beyond the limit of 2,048");
    assert_refused("256\n".repeat(2049), "A2049 is beyond the limit");
}

#[test]
fn an_unreachable_goal_and_a_ramp_to_nowhere_get_warnings() {
    let said = open(csv("S.>.#G")).1;
    assert!(said.contains("C1: this ramp leads nowhere") && said.contains("F1: the goal is unreachable"), "{said}");
    assert_eq!(open(csv("S.>>1H")).1, "");
}

#[test]
fn start_flags_and_words_head_as_the_ramps_compass_does() {
    for (flag, word, way) in [
        (4096, "start_down", ivec2(0, 1)),
        (8192, "START_RIGHT", ivec2(1, 0)),
        (16384, "start_up", ivec2(0, -1)),
        (32768, "start_left", ivec2(-1, 0)),
    ] {
        let map = open(format!("0,0\n0,{}", flag + 512)).0.unwrap();
        assert!(
            map.start == Spawn { coords: ivec2(1, 1), direction: way }
                && map.get(ivec2(1, 1)).unwrap().level == 1
                && open(format!("0,0\n0,lvl1_ + {word}")).0 == Some(map)
        );
    }
}

#[test]
fn with_no_start_it_is_column_20_row_5_or_else_a_free_cell_with_room_ahead() {
    assert_eq!(
        open(csv(&(".".repeat(30) + "/").repeat(12))).0.unwrap().start,
        Spawn { coords: ivec2(20, 5), direction: ivec2(0, 1) }
    );
    assert_eq!(
        open(csv("#######/#.#####/#*....#/#######")).0.unwrap().start,
        Spawn { coords: ivec2(2, 2), direction: ivec2(1, 0) }
    );
}

#[test]
fn the_shipped_maps_have_no_problem_and_include_the_two_yards() {
    let mut problems = Problems::default();
    load::<Snake>(&Request::default(), &mut problems).unwrap();
    assert_eq!(problems.to_string(), "");
    let maps = Run::new(&[]).content.maps;
    assert!(
        maps["csvMap2"].all_coords().any(|place| maps["csvMap2"].get(place).unwrap().level == 3)
            && maps["csvMap3"].count(u8::MAX) == 0
    );
}

#[test]
fn any_text_is_refused_or_plays() {
    let mut rng = Rng::new(5);
    let played = (0..300).filter(|_| {
        let text: String = (0..rng.below(14))
            .map(|_| {
                rng.one_of(["256", "8", "513", "wall", "4096", ",", ",", ",", "\n", "\n", ";", "+", "\"", "é", "-1"])
            })
            .collect();
        let map = Map::parse(&quintet_content::Source::new("a", &text), &mut Problems::default());
        map.inspect(|map| assert!(map.get(map.start.coords).is_some_and(|cell| !cell.has(WALL)), "{text}")).is_some()
    });
    assert!(played.count() > 10);
}

/// A workbook whose sheets have these names. The first is one cell wide, the second two, and so on.
fn workbook(names: &[&str], change: impl Fn(&mut rust_xlsxwriter::Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for (name, width) in names.iter().zip(1..) {
        change(workbook.add_worksheet().set_name(*name).unwrap().write_row(0, 0, vec![256; width]).unwrap());
    }
    workbook.save_to_buffer().unwrap()
}

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        writer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// An archive with some text of one entry replaced.
fn edited(archive: &[u8], entry: &str, from: &str, to: &str) -> Vec<u8> {
    let mut archive = zip::ZipArchive::new(Cursor::new(archive)).unwrap();
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let (mut file, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        let name = String::from_utf8_lossy(file.name_raw()).into_owned();
        entries.push((
            if name == entry { String::from_utf8(bytes).unwrap().replacen(from, to, 1).into() } else { bytes },
            name,
        ));
    }
    zipped(&entries.iter().map(|(bytes, name)| (name.as_str(), &bytes[..])).collect::<Vec<_>>())
}

#[test]
fn the_sheet_named_map_is_read_else_the_second_else_the_only_one() {
    let widths =
        [&["a", "b", "MAP"][..], &["a", "b", "c"], &["a"]].map(|names| open(workbook(names, |_| ())).0.unwrap().size.x);
    assert_eq!(widths, [3, 2, 1]);
}

#[test]
fn the_map_maker_plays_as_it_is_and_as_libreoffice_saves_it() {
    let (map, said) = open(maker().unwrap());
    assert!(said.is_empty() && map.as_ref().is_some_and(|map| map.has_goal && map.apples == 5), "{said}");
    for kind in ["xlsx", "ods", "csv"] {
        assert_eq!(open(form(&format!("recalculated.{kind}"))), (map.clone(), String::new()), "{kind}");
    }
}

#[test]
fn a_formula_with_no_cached_value_and_a_cell_that_is_not_a_number_are_named() {
    let with_formula = workbook(&["map"], |sheet| _ = sheet.write(3, 1, Formula::new("=256+2").set_result("777")));
    assert_refused(
        edited(&with_formula, "xl/worksheets/sheet1.xml", "<v>777</v>", ""),
        "B4: its formula has no cached value",
    );
    assert_refused(workbook(&["map"], |sheet| _ = sheet.write(2, 2, true)), "sheet map: C3: true is neither");
    assert_refused(workbook(&["map"], |sheet| _ = sheet.write(5, 2, "pear")), "C6: pear");
}

#[test]
fn a_sparse_sheet_with_one_far_cell_and_a_swollen_workbook_are_refused() {
    assert_refused(workbook(&["map"], |sheet| _ = sheet.write(1_000_000, 90, 256)), "CM1000001 is beyond the limit");
    let far = r#"<table:table-row table:number-rows-repeated="900000"><table:table-cell/></table:table-row><table:table-row><table:table-cell table:number-columns-repeated="90"/><table:table-cell office:value-type="float" office:value="256"/></table:table-row></table:table>"#;
    assert_refused(edited(&form("recalculated.ods"), "content.xml", "</table:table>", far), "is beyond the limit");
    assert_refused(zipped(&[("big", &vec![0; 33 << 20])]), "32 MiB");
    assert_refused(&maker().unwrap()[..999], "not a workbook");
}

/// A workbook of some sheets, each with a name and with rows that end in slashes. `change` is called on the last.
fn book(sheets: &[(&str, &str)], change: impl FnOnce(&mut rust_xlsxwriter::Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for (name, rows) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        for (row, cells) in (0..).zip(rows.split('/')) {
            sheet.write_row(row, 0, cells.split(',')).unwrap();
        }
    }
    change(workbook.worksheet_from_index(sheets.len() - 1).unwrap());
    workbook.save_to_buffer().unwrap()
}

const YARD: &str = "wall,wall,wall,wall/start_right,0,apple,goal/wall,wall,wall,wall";

fn yard() -> Option<Map> {
    open(YARD.replace('/', "\n")).0
}

#[test]
fn notes_and_legends_are_passed_over_wherever_they_are() {
    let (notes, legend) = (("Notes", "My first map/Made on 3 May,2"), ("Legend", "wall,128/apple,2/mine,4"));
    for sheets in [[("A", YARD), notes, legend], [notes, legend, ("A", YARD)], [("A", YARD), legend, ("B", "")]] {
        assert_eq!(open(book(&sheets, |_| ())), (yard(), String::new()));
    }
    assert!(open(book(&[("Old", YARD), ("New", YARD)], |_| ())).1.contains("sheet New is read, and not Old"));
}

#[test]
fn a_sheet_that_is_mostly_sea_is_a_map() {
    let islet = "sea,sea,sea,sea/start_right,0,apple,goal/sea,sea,sea,sea";
    let (chosen, said) = open(book(&[("A", islet), ("Notes", "My first map/Made on 3 May,2")], |_| ()));
    assert!(chosen.is_some() && chosen == open(islet.replace('/', "\n")).0, "{said}");
}

#[test]
fn merged_cells_fill_their_block_and_hidden_rows_and_columns_are_left_out() {
    let merge = |sheet: &mut rust_xlsxwriter::Worksheet| {
        _ = sheet.merge_range(2, 0, 2, 3, "wall", &Default::default()).unwrap()
    };
    assert_eq!(open(book(&[("A", YARD)], merge)), (yard(), String::new()));
    let wider =
        "wall,mine,wall,wall,wall/mine,mine,mine,mine,mine/start_right,mine,0,apple,goal/wall,mine,wall,wall,wall";
    let hide =
        |sheet: &mut rust_xlsxwriter::Worksheet| _ = sheet.set_row_hidden(1).unwrap().set_column_hidden(1).unwrap();
    let (map, said) = open(book(&[("A", wider)], hide));
    assert!(map == yard() && said.contains("hidden rows and columns are left out"), "{said}");
    assert_refused(book(&[("A", &wider.replace("apple", "pear"))], hide), "sheet A: D3: pear");
}

#[test]
fn a_merged_word_of_the_tour_fills_its_block_unless_it_is_the_title() {
    let merge = |sheet: &mut rust_xlsxwriter::Worksheet| {
        sheet.merge_range(0, 0, 0, 3, "Ice", &Default::default()).unwrap();
        sheet.merge_range(2, 0, 2, 3, "sea", &Default::default()).unwrap();
    };
    let (merged, said) = open(book(&[("A", "Ice/start_right,0,apple,goal/sea")], merge));
    let (written_out, _) = open("start_right,0,apple,goal\nsea,sea,sea,sea");
    assert!(merged.is_some() && merged == written_out, "{said}");
}

#[test]
fn a_sheet_that_libreoffice_saved_with_all_of_that_and_empty_formulas_plays_as_it_is_seen() {
    for kind in ["ods", "xls", "xlsx"] {
        let (map, said) = open(form(&format!("as-seen.{kind}")));
        assert!(map == yard() && said.lines().count() == 1, "{kind}: {said}");
    }
}

#[test]
fn a_faulty_first_row_is_not_taken_for_a_title() {
    let rest = YARD.replace('/', "\n");
    for (first, cause) in [
        ("wal,wal,wal,wal", "A1: wal is an unknown word"),
        ("Title\nstone,stone,stone,stone", "A2: stone is an unknown word"),
        ("#NAME?,#REF!,1.5,-3", "A1: its formula has the error #NAME?"),
        ("0,1,2,3", "A1: this row holds the columns' numbers"),
    ] {
        assert_refused(format!("{first}\n{rest}"), cause);
    }
    assert_eq!(open(format!("Walls,Mind the mines,gold 9\n{rest}")).1, "");
    assert!(open(format!("Title,Hint,gold soon\n{rest}")).1.contains("C1: this is not used"));
    assert!(open(format!("Title\nBy me\n{rest}")).1.contains("A2: this row is left out"));
}

#[test]
fn a_thousands_separator_changes_nothing() {
    for start in ["\"8,448\"", "8.448", "8 448", "8\u{a0}448", "\"8,448.00\""] {
        assert_eq!(open(format!("{start},2.000,1")), open("8448,2,1"), "{start}");
    }
}

#[test]
fn a_title_or_a_legend_that_is_played_as_part_of_the_map_is_pointed_out() {
    let rows = YARD.replace('/', "\n");
    let cases = [
        (format!("Mine\n{rows}"), "A1: this row is played as a part of the map"),
        (format!("gaol\n{rows}"), "A1: this row is taken as the title"),
        (rows.replace("goal", "goal,,wall,128"), "F2: this lies apart from the rest"),
        (format!("{rows}\n,\nwall,128"), "A5: this lies apart from the rest"),
    ];
    for (text, doubt) in cases {
        assert!(open(&text).1.contains(doubt), "{doubt}: {}", open(&text).1);
    }
}

#[test]
fn a_hidden_sheet_named_map_is_read_if_no_other_is_a_map() {
    let hide = |sheet: &mut rust_xlsxwriter::Worksheet| _ = sheet.set_hidden(true);
    let (map, said) = open(book(&[("Legend", "wall,128/apple,2"), ("map", YARD)], hide));
    assert!(map == yard() && said.contains("sheet map is hidden"), "{said}");
}
