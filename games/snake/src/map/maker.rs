//! The map maker: a workbook in which `=lvl1_ + apple` works and cells colour themselves.

use super::flags::{self, WORDS};
use rust_xlsxwriter::{
    ConditionalFormatFormula, DocProperties, ExcelDateTime, Format, FormatAlign, Formula, Workbook, Worksheet,
    XlsxError,
};

/// The sample map. Rows of the first block are on level 0, and those of the second on level 1.
const SAMPLE: [&[&str]; 2] = [
    &[
        "###########",
        "#.........#",
        "#....S....#",
        "#.........#",
        "#....o....#",
        "#.........#",
        "#..o...*..#",
        "#.........#",
        "#....##...#",
        "#.o.......#",
        "#.........#",
        "#...vvv...#",
        "#...vvv...#",
    ],
    &["#.........#", "#....o....#", "#.*.....o.#", "#.........#", "#....G....#", "#.........#", "###########"],
];
const SIGNS: [(char, &str); 6] =
    [('#', "wall"), ('S', "start_down"), ('o', "apple"), ('*', "mine"), ('v', "ramp_down"), ('G', "goal")];
/// The last row and column that colour themselves.
const COLOURED: (u32, u16) = (299, 99);

/// For each colour, the first and last flag that earn it. The first that fits wins.
const COLOURS: [(u32, u32, u32); 10] = [
    (4096, 32768, 0xffffff),
    (128, 128, 0x8a6fae),
    (1, 1, 0xffcb4f),
    (2, 2, 0xf2664f),
    (4, 4, 0x6f7f9e),
    (8, 64, 0x45c6cf),
    (2048, 2048, 0xffc4bd),
    (1024, 1024, 0xf3d9a4),
    (512, 512, 0xc9e27a),
    (256, 256, 0x82bd58),
];

fn colour(
    sheet: &mut Worksheet,
    [first_row, last_row]: [u32; 2],
    [first_column, last_column]: [u16; 2],
) -> Result<(), XlsxError> {
    let corner = flags::cell_name(first_column.into(), first_row as usize);
    for (low, high, colour) in COLOURS {
        let rule = ConditionalFormatFormula::new()
            .set_rule(format!("=MOD(INT(N({corner})/{low}),{})>0", 2 * high / low).as_str());
        sheet.add_conditional_format(
            first_row,
            first_column,
            last_row,
            last_column,
            &rule.set_format(Format::new().set_background_color(colour)).set_stop_if_true(true),
        )?;
    }
    Ok(())
}

/// The bytes of the workbook.
///
/// # Errors
/// If the library refuses a part of it.
pub fn maker() -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2026, 1, 1)?));
    let keywords = workbook.add_worksheet().set_name("keywords")?;
    keywords.set_column_width(0, 14)?.set_column_width(2, 64)?.write_row_with_format(
        0,
        0,
        ["Word", "Value", "Meaning"],
        &Format::new().set_bold(),
    )?;
    for ((word, flag, meaning), row) in WORDS.into_iter().zip(1..) {
        keywords.write(row, 0, word)?.write(row, 1, flag)?.write(row, 2, meaning)?;
    }
    keywords.write(WORDS.len() as u32 + 2, 0, "On the map sheet, add one level and one thing: =lvl1_ + apple. Save, then run: quintet play snake map-maker.xlsx")?;
    colour(keywords, [1, WORDS.len() as u32], [1, 1])?;
    for ((word, ..), row) in WORDS.into_iter().zip(2..) {
        workbook.define_name(word, &format!("=keywords!$B${row}"))?;
    }
    let map = workbook.add_worksheet().set_name("map")?.set_active(true);
    let small = Format::new().set_font_size(8).set_align(FormatAlign::Center).set_align(FormatAlign::VerticalCenter);
    map.set_column_range_width_pixels(0, COLOURED.1, 36)?
        .set_column_range_format(0, COLOURED.1, &small)?
        .set_default_row_height_pixels(36);
    let rows = SAMPLE.into_iter().zip(WORDS).flat_map(|(rows, (level, ..))| rows.iter().map(move |row| (row, level)));
    for ((signs, level), row) in rows.zip(0..) {
        for (sign, column) in signs.chars().zip(0..) {
            let words = SIGNS
                .iter()
                .find(|known| known.0 == sign)
                .map_or(format!("={level}"), |(_, word)| format!("={level} + {word}"));
            // Without its result, a formula reads as 0 until some program recalculates it.
            let result = flags::parse(&words).map_err(XlsxError::ParameterError)?;
            map.write(row, column, Formula::new(words).set_result(result.to_string()))?;
        }
    }
    colour(map, [0, COLOURED.0], [0, COLOURED.1])?;
    workbook.save_to_buffer()
}
