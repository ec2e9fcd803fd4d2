//! What a cell of the sheet holds: a sum of flags, as a number or in words.

use quintet_content::{nearest, suggestion};

/// Reaching it wins.
pub const GOAL: u8 = 1;
/// A point.
pub const APPLE: u8 = 2;
/// It takes all points.
pub const MINE: u8 = 4;
/// The four ramps, in the order of [`WAYS`](super::WAYS).
pub const RAMPS: u8 = 8 | 16 | 32 | 64;
/// Hitting it loses.
pub const WALL: u8 = 128;

/// Each word, its flag and its meaning. Up and down are as seen on the sheet.
pub const WORDS: [(&str, u16, &str); 24] = [
    ("lvl0", 256, "floor on level 0"),
    ("lvl1_", 512, "floor on level 1"),
    ("lvl2_", 1024, "floor on level 2"),
    ("lvl3_", 2048, "floor on level 3"),
    ("goal", 1, "reach it to win"),
    ("apple", 2, "one point"),
    ("mine", 4, "takes all points, or ends the game at none"),
    ("wall", 128, "hitting it loses"),
    ("ramp_down", 8, "rises towards the bottom of the sheet; give it the lower level"),
    ("ramp_right", 16, "rises towards the right"),
    ("ramp_up", 32, "rises towards the top"),
    ("ramp_left", 64, "rises towards the left"),
    ("start_down", 4096, "the snake starts here, heading down the sheet"),
    ("start_right", 8192, "the snake starts here, heading right"),
    ("start_up", 16384, "the snake starts here, heading up"),
    ("start_left", 32768, "the snake starts here, heading left"),
    ("rampN", 8, "the same as ramp_down"),
    ("rampW", 16, "the same as ramp_right"),
    ("rampS", 32, "the same as ramp_up"),
    ("rampE", 64, "the same as ramp_left"),
    ("startN", 4096, "the same as start_down"),
    ("startW", 8192, "the same as start_right"),
    ("startS", 16384, "the same as start_up"),
    ("startE", 32768, "the same as start_left"),
];

/// A word without what makes no difference: case, underscores and spaces.
fn letters(word: &str) -> impl Iterator<Item = char> {
    word.chars().filter(|c| !matches!(c, '_' | ' ')).map(|c| c.to_ascii_lowercase())
}

/// A number that a sheet's format has given a thousands separator, such as 4,352.
fn grouped(term: &str) -> Option<u16> {
    let (thousands, rest) = term.split_once([',', '.', ' ', '\'', '’', '\u{a0}', '\u{202f}'])?;
    let (units, decimals) = rest.split_at_checked(3)?;
    // 2.000 is taken as two, since no sum of flags that means anything ends in three zeros.
    let is_grouped = (1..=2).contains(&thousands.len())
        && !thousands.starts_with('0')
        && units != "000"
        && (decimals.is_empty()
            || decimals.strip_prefix(['.', ',']).is_some_and(|zeros| zeros.bytes().all(|it| it == b'0')));
    is_grouped.then(|| format!("{thousands}{units}").parse().ok())?
}

/// Whether text that is not flags was probably meant to be: a bad number, a spreadsheet's error or a misspelt word.
pub fn is_attempt(text: &str) -> bool {
    let is_one_word = !text.contains(' ');
    let is_numeric = text.starts_with(|sign: char| sign.is_ascii_digit() || "-#=".contains(sign));
    is_one_word && is_numeric
        || text.starts_with("Err:")
        || text.split('+').any(|term| nearest(term.trim(), WORDS.map(|(word, ..)| word), 1).is_some())
}

fn term(term: &str) -> Result<u16, String> {
    if let Some(number) = grouped(term) {
        return Ok(number);
    }
    if let Some(number) = term.parse::<f64>().ok().or_else(|| term.replace(',', ".").parse().ok()) {
        // A formula's result may miss a whole number by far less than a sheet shows.
        let fits = (number - number.round()).abs() < 1e-9 && (0.0..=65_535.0).contains(&number);
        return if fits {
            Ok(number.round() as u16)
        } else {
            Err(format!("{term} is not a whole number from 0 to 65535"))
        };
    }
    if term.starts_with('#') || term.starts_with("Err:") {
        return Err(format!("its formula has the error {term}"));
    }
    let known = WORDS.iter().find(|(word, ..)| letters(word).eq(letters(term)));
    known
        .map(|(_, flag, _)| *flag)
        .ok_or_else(|| format!("{term} is an unknown word{}", suggestion(term, WORDS.map(|(word, ..)| word))))
}

/// The flags of a cell that is not blank.
pub fn parse(text: &str) -> Result<u16, String> {
    // The plus in 3.84E+02 adds nothing.
    let is_number = text.parse::<f64>().is_ok();
    let terms = text
        .trim_start_matches('=')
        .split(|sign| sign == '+' && !is_number)
        .map(str::trim)
        .filter(|term| !term.is_empty());
    let flags = terms.map(term).try_fold(0, |flags, flag| flag.map(|flag| flags | flag))?;
    let kinds = [(u16::from(RAMPS), "ramp"), (0xf000, "start")];
    match kinds.into_iter().find(|(mask, _)| (flags & mask).count_ones() > 1) {
        Some((_, kind)) => Err(format!("{text} holds more than one {kind}")),
        None => Ok(flags),
    }
}

/// A cell's name in a spreadsheet, from its column and row counted from 0.
pub fn cell_name(column: usize, row: usize) -> String {
    let letters = std::iter::successors(Some(column), |column| (column / 26).checked_sub(1))
        .map(|column| char::from(b'A' + (column % 26) as u8));
    format!("{}{}", letters.collect::<Vec<_>>().into_iter().rev().collect::<String>(), row + 1)
}

#[test]
fn cells_are_named_as_in_a_spreadsheet() {
    assert_eq!([0, 25, 26, 701, 702].map(|column| cell_name(column, 3)), ["A4", "Z4", "AA4", "ZZ4", "AAA4"]);
}
