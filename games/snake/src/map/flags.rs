//! What a cell of the sheet holds: a sum of flags, written as a number or in words.

use super::DIRECTIONS;
use quintet_content::{nearest, suggestion};
use quintet_core::IVec2;

/// The player wins by reaching it.
pub const GOAL: u8 = 1;
/// It gives one point.
pub const APPLE: u8 = 2;
/// It takes all the points.
pub const MINE: u8 = 4;
/// The four ramps, in the order of [`DIRECTIONS`].
pub const RAMPS: u8 = 8 | 16 | 32 | 64;
/// The player loses by hitting it.
pub const WALL: u8 = 128;
/// The four floor levels, from the lowest.
const LEVELS: u16 = 256 | 512 | 1024 | 2048;
/// The four starts, in the order of [`DIRECTIONS`].
const STARTS: u16 = 4096 | 8192 | 16384 | 32768;

/// A formula's result may differ from a whole number by this much, which is far less than a sheet shows.
const ROUNDING_TOLERANCE: f64 = 1e-9;
const THOUSANDS_SEPARATORS: [char; 7] = [',', '.', ' ', '\'', '’', '\u{a0}', '\u{202f}'];

/// A word that a user can write in place of a flag's number.
pub struct Keyword {
    pub name: &'static str,
    pub flag: u16,
    /// The explanation in the map maker.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page has no map maker"))]
    pub meaning: &'static str,
}

const fn keyword(name: &'static str, flag: u16, meaning: &'static str) -> Keyword {
    Keyword { name, flag, meaning }
}

/// Up and down are as seen on the sheet.
pub const KEYWORDS: [Keyword; 24] = [
    keyword("lvl0", 256, "floor on level 0"),
    keyword("lvl1_", 512, "floor on level 1"),
    keyword("lvl2_", 1024, "floor on level 2"),
    keyword("lvl3_", 2048, "floor on level 3"),
    keyword("goal", 1, "reach it to win"),
    keyword("apple", 2, "one point"),
    keyword("mine", 4, "takes all points, or ends the game at none"),
    keyword("wall", 128, "hitting it loses"),
    keyword("ramp_down", 8, "rises towards the bottom of the sheet; give it the lower level"),
    keyword("ramp_right", 16, "rises towards the right"),
    keyword("ramp_up", 32, "rises towards the top"),
    keyword("ramp_left", 64, "rises towards the left"),
    keyword("start_down", 4096, "the snake starts here, heading down the sheet"),
    keyword("start_right", 8192, "the snake starts here, heading right"),
    keyword("start_up", 16384, "the snake starts here, heading up"),
    keyword("start_left", 32768, "the snake starts here, heading left"),
    keyword("rampN", 8, "the same as ramp_down"),
    keyword("rampW", 16, "the same as ramp_right"),
    keyword("rampS", 32, "the same as ramp_up"),
    keyword("rampE", 64, "the same as ramp_left"),
    keyword("startN", 4096, "the same as start_down"),
    keyword("startW", 8192, "the same as start_right"),
    keyword("startS", 16384, "the same as start_up"),
    keyword("startE", 32768, "the same as start_left"),
];

/// Which flag of a group of adjacent flags is set, counted from the lowest. If several are set, the highest wins.
fn index_in_group(flags: u16, group: u16) -> Option<usize> {
    let bit = (flags & group).checked_ilog2()?;
    Some((bit - group.trailing_zeros()) as usize)
}

/// The flags of the things on a cell are the low byte.
pub fn things(flags: u16) -> u8 {
    flags as u8
}

pub fn level(flags: u16) -> u8 {
    index_in_group(flags, LEVELS).unwrap_or(0) as u8
}

pub fn ramp_direction(things: u8) -> Option<IVec2> {
    index_in_group(things.into(), RAMPS.into()).map(|index| DIRECTIONS[index])
}

pub fn start_direction(flags: u16) -> Option<IVec2> {
    index_in_group(flags, STARTS).map(|index| DIRECTIONS[index])
}

fn keyword_names() -> [&'static str; KEYWORDS.len()] {
    KEYWORDS.map(|keyword| keyword.name)
}

/// The letters of a word in lower case, without underscores and spaces.
pub fn normalized(word: &str) -> impl Iterator<Item = char> {
    word.chars().filter(|letter| !matches!(letter, '_' | ' ')).map(|letter| letter.to_ascii_lowercase())
}

/// Reads a number to which a sheet's format has added a thousands separator, such as 4,352.
fn parse_with_separator(term: &str) -> Option<u16> {
    let (thousands, rest) = term.split_once(THOUSANDS_SEPARATORS)?;
    let (units, decimals) = rest.split_at_checked(3)?;
    let has_thousands = (1..=2).contains(&thousands.len()) && !thousands.starts_with('0');
    let is_all_zeros = |digits: &str| digits.bytes().all(|digit| digit == b'0');
    let is_whole = decimals.is_empty() || decimals.strip_prefix(['.', ',']).is_some_and(is_all_zeros);
    // No useful sum of flags ends in three zeros, so 2.000 means two.
    if has_thousands && is_whole && units != "000" { format!("{thousands}{units}").parse().ok() } else { None }
}

/// Reads a number with a decimal point or a decimal comma.
fn parse_decimal(term: &str) -> Option<f64> {
    term.parse().ok().or_else(|| term.replace(',', ".").parse().ok())
}

/// Whether text that is not flags was probably meant to be: a bad number, a spreadsheet's error or a misspelt word.
pub fn looks_like_mistake(text: &str) -> bool {
    let is_one_word = !text.contains(' ');
    let starts_like_number = text.starts_with(|first: char| first.is_ascii_digit() || "-#=".contains(first));
    let is_near_keyword = |term: &str| nearest(term.trim(), keyword_names(), 1).is_some();
    (is_one_word && starts_like_number) || text.starts_with("Err:") || text.split('+').any(is_near_keyword)
}

/// Reads one number or word of a sum.
fn parse_term(term: &str) -> Result<u16, String> {
    if let Some(number) = term.parse().ok().or_else(|| parse_with_separator(term)) {
        return Ok(number);
    }
    if let Some(number) = parse_decimal(term) {
        let is_whole = (number - number.round()).abs() < ROUNDING_TOLERANCE;
        if is_whole && (0.0..=f64::from(u16::MAX)).contains(&number) {
            return Ok(number.round() as u16);
        }
        return Err(format!("{term} is not a whole number from 0 to 65535"));
    }
    if term.starts_with('#') || term.starts_with("Err:") {
        return Err(format!("its formula has the error {term}"));
    }
    match KEYWORDS.iter().find(|keyword| normalized(keyword.name).eq(normalized(term))) {
        Some(keyword) => Ok(keyword.flag),
        None => Err(format!("{term} is an unknown word{}", suggestion(term, keyword_names()))),
    }
}

/// Reads the flags of a cell that is not blank.
pub fn parse(text: &str) -> Result<u16, String> {
    // The plus in a number such as 3.84E+02 does not separate two terms.
    let is_sum = text.parse::<f64>().is_err();
    let terms = text.trim_start_matches('=').split(|sign| is_sum && sign == '+').map(str::trim);
    let mut flags: u16 = 0;
    for term in terms.filter(|term| !term.is_empty()) {
        flags |= parse_term(term)?;
    }
    if (flags & u16::from(RAMPS)).count_ones() > 1 {
        return Err(format!("{text} holds more than one ramp"));
    }
    if (flags & STARTS).count_ones() > 1 {
        return Err(format!("{text} holds more than one start"));
    }
    Ok(flags)
}
