//! The words of a cell that are not flags. A map that has any of them is played by the tour's rules.

use super::flags;

/// The number of groups of plates and gates.
pub const GATE_GROUPS: usize = 3;
/// The number of worlds, each of which has its own look and music.
pub const WORLDS: usize = 4;
/// In the order of [`DIRECTIONS`](super::DIRECTIONS).
pub const WAYS: [&str; 4] = ["down", "right", "up", "left"];
pub const GROUPS: [&str; GATE_GROUPS] = ["a", "b", "c"];
const WORLD_NUMBERS: [&str; WORLDS] = ["1", "2", "3", "4"];
const HIGH_LEVELS: [&str; 4] = ["4", "5", "6", "7"];
const FIRST_HIGH_LEVEL: u8 = 4;

/// The words that the map maker offers, each with its explanation. `creatures` are the names of the rows.
#[cfg(not(target_family = "wasm"))]
pub fn glossary(creatures: &[&str]) -> Vec<(String, &'static str)> {
    // A spreadsheet would take `lvl4` for the address of a cell.
    let high_levels = HIGH_LEVELS.map(|level| format!("{level}_"));
    let families: [(&str, &[&str], &str); 16] = [
        ("sea", &[""], "no floor"),
        ("ice", &[""], "floor with little grip"),
        ("fan", &[""], "a lift of two levels"),
        ("current_", &WAYS, "floor that carries the snake"),
        ("raft_", &WAYS, "sea with drifting rafts"),
        ("lvl", &high_levels.each_ref().map(String::as_str), "a higher floor"),
        ("pip", &[""], "the ring opens once all are taken"),
        ("gem", &[""], "the hidden prize"),
        ("flag", &[""], "a checkpoint, or a start in an arena"),
        ("plate_", &GROUPS, "a plate that a body holds down"),
        ("gate_", &GROUPS, "opens when all the plates of its letter are down"),
        ("creature_", creatures, "a creature"),
        ("facing_", &WAYS, "the line that a creature patrols"),
        ("lair", &[""], "where a boss flees to"),
        ("world", &WORLD_NUMBERS, "in any cell: the look and the music"),
        ("flood", &[""], "in any cell: the sea rises"),
    ];
    let mut words = Vec::new();
    for (stem, endings, meaning) in families {
        words.extend(endings.iter().map(|ending| (format!("{stem}{ending}"), meaning)));
    }
    words
}

/// What a cell's floor is made of. A way is an index into [`DIRECTIONS`](super::DIRECTIONS).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    /// Ordinary floor.
    #[default]
    Plain,
    /// No floor.
    Sea,
    /// It has little grip.
    Ice,
    /// It blows the snake upward.
    Fan,
    /// It carries the snake this way.
    Current(u8),
    /// Sea on which rafts drift this way.
    Raft(u8),
}

/// What stands on a cell, besides the things that have flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Prop {
    /// Nothing.
    #[default]
    None,
    /// The ring opens only for a snake that has every pip.
    Pip,
    /// The hidden prize.
    Gem,
    /// A checkpoint. In an arena, snakes start here.
    Flag,
    /// A boss flees from one of these to the next.
    Lair,
    /// A plate of this group.
    Plate(u8),
    /// A gate that opens once all the plates of its group are held down together.
    Gate(u8),
}

/// All that the words of one cell say.
#[derive(Clone, Debug, Default)]
pub struct Extras {
    pub ground: Ground,
    pub prop: Prop,
    pub level: Option<u8>,
    pub world: Option<u8>,
    pub floods: bool,
    /// The name of a row of `[creatures]`.
    pub creature: Option<Box<str>>,
    /// The way that the creature faces.
    pub way: u8,
}

impl Extras {
    /// Takes in one term of a sum. Returns false if it is not one of these words.
    fn add(&mut self, term: &str) -> bool {
        let word: String = flags::normalized(term).collect();
        let after = |prefix: &str, endings: &[&str]| {
            let ending = word.strip_prefix(prefix)?;
            endings.iter().position(|known| *known == ending).map(|index| index as u8)
        };
        match word.as_str() {
            "sea" => self.ground = Ground::Sea,
            "ice" => self.ground = Ground::Ice,
            "fan" => self.ground = Ground::Fan,
            "pip" => self.prop = Prop::Pip,
            "gem" => self.prop = Prop::Gem,
            "flag" => self.prop = Prop::Flag,
            "lair" => self.prop = Prop::Lair,
            "flood" => self.floods = true,
            _ => {
                if let Some(way) = after("current", &WAYS) {
                    self.ground = Ground::Current(way);
                } else if let Some(way) = after("raft", &WAYS) {
                    self.ground = Ground::Raft(way);
                } else if let Some(way) = after("facing", &WAYS) {
                    self.way = way;
                } else if let Some(group) = after("plate", &GROUPS) {
                    self.prop = Prop::Plate(group);
                } else if let Some(group) = after("gate", &GROUPS) {
                    self.prop = Prop::Gate(group);
                } else if let Some(index) = after("lvl", &HIGH_LEVELS) {
                    self.level = Some(FIRST_HIGH_LEVEL + index);
                } else if let Some(world) = after("world", &WORLD_NUMBERS) {
                    self.world = Some(world);
                } else if let Some(name) = term.to_ascii_lowercase().strip_prefix("creature_") {
                    self.creature = Some(name.into());
                } else {
                    return false;
                }
            }
        }
        true
    }
}

/// Reads a cell that is not blank: its flags, and what any other words of it say.
pub fn parse(text: &str) -> Result<(u16, Option<Extras>), String> {
    if !text.contains(char::is_alphabetic) {
        return Ok((flags::parse(text)?, None));
    }
    let mut extras = Extras::default();
    let terms = text.trim_start_matches('=').split('+').map(str::trim);
    let (known, others): (Vec<&str>, Vec<&str>) = terms.partition(|term| extras.add(term));
    if known.is_empty() {
        return Ok((flags::parse(text)?, None));
    }
    Ok((flags::parse(&others.join("+"))?, Some(extras)))
}
