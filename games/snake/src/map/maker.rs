//! The map maker: a workbook in which `=lvl1_ + apple` works and cells colour themselves.

use super::address::Address;
use super::flags::{self, KEYWORDS};
use super::words;
use rust_xlsxwriter::{
    ConditionalFormatFormula, DocProperties, ExcelDateTime, Format, FormatAlign, Formula, Workbook, Worksheet,
    XlsxError,
};

/// Rows of the sample map that are on one level. [`keyword_for`] says what the characters mean.
struct SamplePart {
    level: &'static str,
    rows: &'static [&'static str],
}

const SAMPLE: [SamplePart; 2] = [
    SamplePart {
        level: "lvl0",
        rows: &[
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
    },
    SamplePart {
        level: "lvl1_",
        rows: &[
            "#.........#",
            "#....o....#",
            "#.*.....o.#",
            "#.........#",
            "#....G....#",
            "#.........#",
            "###########",
        ],
    },
];

const INSTRUCTIONS: &str = "On the map sheet, add one level and one thing: =lvl1_ + apple. \
                            Join the tour's words last, with &: =lvl1_ + apple & ice. \
                            Save, then run: quintet play snake map-maker.xlsx";
/// The built-in rows of `[creatures]`.
const CREATURES: [&str; 11] =
    ["lamb", "crab", "roller", "frog", "urchin", "penguin", "wasp", "owlet", "pincer", "tusker", "vesper"];
/// A cell of text gets the colour of the first of these that it contains.
const WORD_COLORS: [(&str, u32); 11] = [
    ("creature", 0xd1599b),
    ("pip", 0xffcb4f),
    ("gem", 0xaef5e8),
    ("plate", 0xee9338),
    ("gate", 0xee9338),
    ("sea", 0x2585a8),
    ("raft", 0xab6a48),
    ("current", 0x45c6cf),
    ("ice", 0xd5f4fa),
    ("fan", 0xa5b6cc),
    ("+", 0xe2ecf2),
];
// The columns of the keywords sheet.
const WORD_COLUMN: u16 = 0;
const VALUE_COLUMN: u16 = 1;
const MEANING_COLUMN: u16 = 2;
const CELL_PIXELS: u32 = 36;

/// A rectangle of cells, including its last row and column.
struct Area {
    first_row: u32,
    first_column: u16,
    last_row: u32,
    last_column: u16,
}

/// The cells of the map sheet that colour themselves.
const MAP_AREA: Area = Area { first_row: 0, first_column: 0, last_row: 299, last_column: 99 };

/// A cell gets this colour if it has any flag from `lowest_flag` to `highest_flag`.
struct ColorRule {
    lowest_flag: u32,
    highest_flag: u32,
    color: u32,
}

/// The first rule that matches wins.
const COLOR_RULES: [ColorRule; 10] = [
    ColorRule { lowest_flag: 4096, highest_flag: 32768, color: 0xffffff }, // starts
    ColorRule { lowest_flag: 128, highest_flag: 128, color: 0x8a6fae },    // wall
    ColorRule { lowest_flag: 1, highest_flag: 1, color: 0xffcb4f },        // goal
    ColorRule { lowest_flag: 2, highest_flag: 2, color: 0xf2664f },        // apple
    ColorRule { lowest_flag: 4, highest_flag: 4, color: 0x6f7f9e },        // mine
    ColorRule { lowest_flag: 8, highest_flag: 64, color: 0x45c6cf },       // ramps
    ColorRule { lowest_flag: 2048, highest_flag: 2048, color: 0xffc4bd },  // level 3
    ColorRule { lowest_flag: 1024, highest_flag: 1024, color: 0xf3d9a4 },  // level 2
    ColorRule { lowest_flag: 512, highest_flag: 512, color: 0xc9e27a },    // level 1
    ColorRule { lowest_flag: 256, highest_flag: 256, color: 0x82bd58 },    // level 0
];

/// The bytes of the workbook.
///
/// # Errors
/// If the library refuses a part of it.
pub fn maker() -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // A fixed date gives the same bytes every time.
    let created = ExcelDateTime::from_ymd(2026, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&created));
    let glossary = words::glossary(&CREATURES);
    write_keywords_sheet(workbook.add_worksheet(), &glossary)?;
    let names = KEYWORDS.iter().map(|keyword| keyword.name).chain(glossary.iter().map(|(word, _)| word.as_str()));
    // A formula counts rows from 1, and the first row holds the column titles.
    for (name, row) in names.zip(2..) {
        workbook.define_name(name, &format!("=keywords!$B${row}"))?;
    }
    write_map_sheet(workbook.add_worksheet())?;
    workbook.save_to_buffer()
}

fn write_keywords_sheet(sheet: &mut Worksheet, glossary: &[(String, &str)]) -> Result<(), XlsxError> {
    sheet.set_name("keywords")?;
    sheet.set_column_width(WORD_COLUMN, 18)?;
    sheet.set_column_width(MEANING_COLUMN, 64)?;
    sheet.write_row_with_format(0, WORD_COLUMN, ["Word", "Value", "Meaning"], &Format::new().set_bold())?;
    for (keyword, row) in KEYWORDS.iter().zip(1..) {
        sheet.write(row, WORD_COLUMN, keyword.name)?;
        sheet.write(row, VALUE_COLUMN, keyword.flag)?;
        sheet.write(row, MEANING_COLUMN, keyword.meaning)?;
    }
    // These words have no flags. Each stands for its own text, which a formula joins on to the sum.
    for ((word, meaning), row) in glossary.iter().zip(KEYWORDS.len() as u32 + 1..) {
        sheet.write_row(row, WORD_COLUMN, [word.as_str(), &format!("+{word}"), meaning])?;
    }
    let last_row = (KEYWORDS.len() + glossary.len()) as u32;
    sheet.write(last_row + 2, WORD_COLUMN, INSTRUCTIONS)?;
    add_color_rules(sheet, &Area { first_row: 1, first_column: VALUE_COLUMN, last_row, last_column: VALUE_COLUMN })
}

fn write_map_sheet(sheet: &mut Worksheet) -> Result<(), XlsxError> {
    sheet.set_name("map")?;
    sheet.set_active(true);
    let small = Format::new().set_font_size(8).set_align(FormatAlign::Center).set_align(FormatAlign::VerticalCenter);
    sheet.set_column_range_width_pixels(MAP_AREA.first_column, MAP_AREA.last_column, CELL_PIXELS)?;
    sheet.set_column_range_format(MAP_AREA.first_column, MAP_AREA.last_column, &small)?;
    sheet.set_default_row_height_pixels(CELL_PIXELS);
    let mut row = 0;
    for part in SAMPLE {
        for characters in part.rows {
            for (character, column) in characters.chars().zip(0..) {
                sheet.write(row, column, sample_formula(part.level, character)?)?;
            }
            row += 1;
        }
    }
    add_color_rules(sheet, &MAP_AREA)
}

fn keyword_for(character: char) -> Option<&'static str> {
    match character {
        '#' => Some("wall"),
        'S' => Some("start_down"),
        'o' => Some("apple"),
        '*' => Some("mine"),
        'v' => Some("ramp_down"),
        'G' => Some("goal"),
        _ => None,
    }
}

fn sample_formula(level: &str, character: char) -> Result<Formula, XlsxError> {
    let text = match keyword_for(character) {
        Some(thing) => format!("={level} + {thing}"),
        None => format!("={level}"),
    };
    // A formula without a stored result reads as 0 until some program recalculates it.
    let result = flags::parse(&text).map_err(XlsxError::ParameterError)?;
    Ok(Formula::new(text).set_result(result.to_string()))
}

fn add_color_rules(sheet: &mut Worksheet, area: &Area) -> Result<(), XlsxError> {
    let corner = Address { row: area.first_row as usize, column: area.first_column.into() };
    let for_flags = COLOR_RULES.map(|ColorRule { lowest_flag, highest_flag, color }| {
        // The division drops the bits below the rule's flags, and the remainder drops those above them.
        let modulus = 2 * highest_flag / lowest_flag;
        (format!("=MOD(INT(N({corner})/{lowest_flag}),{modulus})>0"), color)
    });
    let for_words = WORD_COLORS.map(|(word, color)| (format!("=ISNUMBER(SEARCH(\"{word}\",{corner}))"), color));
    for (condition, color) in for_flags.into_iter().chain(for_words) {
        let rule = ConditionalFormatFormula::new()
            .set_rule(condition.as_str())
            .set_format(Format::new().set_background_color(color))
            .set_stop_if_true(true);
        sheet.add_conditional_format(area.first_row, area.first_column, area.last_row, area.last_column, &rule)?;
    }
    Ok(())
}
