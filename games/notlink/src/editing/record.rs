//! What each word of each kind of record means.

use crate::catalog::Look;
use crate::level::{CELLS, GRAMMAR, Heading, Loot, MUSIC, PROSE, Passage, ROOM_CELLS, Speaker, Theme, Trigger};
use quintet_content::editing::splice::source_in_place;
use quintet_content::editing::{Channel, End, Field, FieldKind, HandleKind, Layer, Record};
use quintet_core::{IVec2, ivec2};
use std::ops::Range;
use strum::VariantNames;

/// A comment in a level starts with one of these.
pub const COMMENT_STARTS: [char; 2] = ['#', '/'];
/// The index of the word after the fields that an `NPC` record shares with a `Tile`.
const AFTER_TILE_INDEX: usize = 8;
/// The index of the word at which an `Enemy` record counts its patrol points.
const ENEMY_PATROL_INDEX: usize = 9;
/// The index of the word at which a warp's far end begins.
const WARP_TARGET_INDEX: usize = 5;

/// A record of a NotLink level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotLinkRecord {
    words: Vec<String>,
}

impl NotLinkRecord {
    /// From words, among which `@` stands for the four numbers of a place.
    pub fn new(words: &str) -> Self {
        Self { words: words.replace('@', "0 0 0 0").split_whitespace().map(Into::into).collect() }
    }

    /// From the places of its words in a text.
    pub fn of_spans(text: &str, spans: &[Range<usize>]) -> Self {
        Self { words: spans.iter().map(|span| text[span.clone()].to_owned()).collect() }
    }

    /// Its words. The first is its keyword.
    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// Its keyword, in the usual letter case.
    fn keyword(&self) -> &'static str {
        GRAMMAR.keywords.iter().find(|keyword| keyword.eq_ignore_ascii_case(self.word(0))).unwrap_or(&"")
    }

    fn word(&self, index: usize) -> &str {
        self.words.get(index).map_or("", String::as_str)
    }

    fn pair(&self, index: usize) -> Option<IVec2> {
        let number = |index| self.word(index).parse::<f32>().ok().filter(|number| number.abs() <= 1e6);
        Some(ivec2(number(index)? as i32, number(index + 1)? as i32))
    }

    /// A number that is already right keeps its spelling.
    fn set_pair(&mut self, index: usize, pair: IVec2) {
        for (word, number) in self.words.iter_mut().skip(index).zip(pair.to_array()) {
            if word.parse() != Ok(number as f32) {
                *word = number.to_string();
            }
        }
    }

    fn place(&self, index: usize) -> Option<IVec2> {
        Some(self.pair(index)? * ROOM_CELLS + self.pair(index + 2)?)
    }

    fn set_place(&mut self, index: usize, cell: IVec2) {
        self.set_pair(index, cell.div_euclid(ROOM_CELLS));
        self.set_pair(index + 2, cell.rem_euclid(ROOM_CELLS));
    }

    /// Where the numbers of its place begin.
    fn place_index(&self) -> usize {
        let has_name = matches!(self.keyword(), "Tile" | "NPC" | "Enemy" | "Goal");
        if has_name { 2 } else { 1 }
    }

    /// Where an NPC's `Follow` or `Patrol` is.
    fn ai_index(&self) -> Option<usize> {
        (AFTER_TILE_INDEX..self.words.len())
            .find(|index| GRAMMAR.inner.iter().any(|word| word.eq_ignore_ascii_case(self.word(*index))))
    }

    /// Where a patrol's count is, or would be.
    fn count_index(&self) -> Option<usize> {
        match self.keyword() {
            "NPC" => Some(self.ai_index()? + 2),
            "Enemy" => Some(ENEMY_PATROL_INDEX),
            _ => None,
        }
        .filter(|index| *index <= self.words.len())
    }

    /// The words that can be changed: the index of each, the id of its field, and what it can hold.
    fn slots(&self) -> Vec<(usize, &'static str, FieldKind)> {
        use FieldKind::*;
        let health = |at| (at, "health", Whole(1..=999));
        let damage = |at| (at, "damage", Whole(0..=999));
        let speed = |at| (at, "speed", Number(0.0..=16.0));
        let loot = (5, "holds", Choice(Loot::VARIANTS));
        let speaker = (5, "speaker", Choice(Speaker::VARIANTS));
        let heading = (5, "points", Choice(Heading::VARIANTS));
        let tile = [(1, "animation", Word), (6, "blocks-movement", Flag), (7, "blocks-sight", Flag)];
        let mut slots = match self.keyword() {
            "Player" => {
                vec![(3, "width", Number(1.0..=512.0)), (4, "height", Number(1.0..=512.0)), speed(5), health(6)]
            }
            "Tile" => tile.into(),
            "NPC" => {
                let mut slots = Vec::from(tile);
                let has_health_and_damage = self.ai_index() == Some(AFTER_TILE_INDEX + 2);
                if has_health_and_damage {
                    slots.extend([health(AFTER_TILE_INDEX), damage(AFTER_TILE_INDEX + 1)]);
                }
                slots.extend(self.ai_index().map(|ai| speed(ai + 1)));
                slots
            }
            "Enemy" => vec![(1, "breed", Word), health(6), damage(7), speed(8)],
            "Name" | "Hint" => vec![(1, "text", Prose)],
            "Music" => vec![(1, "piece", Choice(MUSIC))],
            "Knockback" => vec![(1, "throw", Number(0.0..=512.0)), (2, "safe-ticks", Whole(0..=600))],
            "Room" => vec![(3, "look", Choice(Theme::VARIANTS)), (4, "music", Choice(MUSIC)), (5, "name", Prose)],
            "Item" | "Thicket" => vec![loot],
            "Chest" => vec![loot, (6, "waits-for-channel", Prose)],
            "Shop" => vec![loot, (6, "price", Whole(0..=9999))],
            "Door" => vec![(5, "needs", Choice(&["Key", "BossKey"]))],
            "Gate" | "Trap" => vec![(5, "channel", Word)],
            "Switch" => vec![(5, "worked-by", Choice(Trigger::VARIANTS)), (6, "channel", Word)],
            "Sign" => vec![speaker, (6, "says", Prose)],
            "Warp" => vec![(9, "look", Choice(Passage::VARIANTS))],
            "Spin" => vec![(1, "ticks-to-charge", Whole(1..=600))],
            "Toll" => vec![(1, "coins", Whole(0..=9999))],
            "Sunbeam" => vec![heading, (6, "waits-for-channel", Prose)],
            "Prism" => vec![heading],
            "Folk" => vec![speaker, (6, "wishes-for", Choice(Loot::VARIANTS)), (7, "gives", Choice(Loot::VARIANTS))],
            "Remark" => vec![speaker, (6, "after", Word), (7, "says", Prose)],
            "Needs" => vec![(5, "tool", Choice(Loot::VARIANTS))],
            _ => Vec::new(),
        };
        // A record may leave out its last fields. Only the first missing field can be added.
        slots.retain(|(index, ..)| *index <= self.words.len());
        slots
    }
}

impl Record for NotLinkRecord {
    fn kind(&self) -> String {
        match self.keyword() {
            keyword @ ("Tile" | "NPC" | "Enemy") => format!("{keyword} {}", self.word(1)),
            keyword @ ("Item" | "Switch" | "Door") => format!("{keyword} {}", self.word(5)),
            keyword => keyword.into(),
        }
    }

    fn layer(&self) -> Layer {
        match (self.keyword(), Look::of(self.word(1))) {
            ("Room", _) => Layer::Room,
            ("Tile", Look::Path | Look::Water | Look::Rock | Look::Wall | Look::Pit | Look::Rug | Look::Bridge) => {
                Layer::Ground
            }
            ("Basin" | "Raft", _) => Layer::Ground,
            ("Tile" | "Rubble" | "Ice", _) => Layer::Scenery,
            ("NPC" | "Enemy", _) => Layer::Creature,
            ("Player", _) => Layer::Player,
            _ => Layer::Thing,
        }
    }

    /// Its cell, counted across the whole world. A `Room` has its top left one.
    fn cell(&self) -> Option<IVec2> {
        match self.keyword() {
            "Name" | "Hint" | "Music" | "Knockback" | "Spin" | "Toll" => None,
            "Player" => Some(CELLS.at(self.pair(1)?.as_vec2())),
            "Room" => Some(self.pair(1)? * ROOM_CELLS),
            _ => self.place(self.place_index()),
        }
    }

    /// The same in another cell, with its patrol. A warp still leads where it did.
    fn at(&self, cell: IVec2) -> Self {
        let mut moved = self.clone();
        let Some(from) = self.cell() else { return moved };
        match self.keyword() {
            "Player" => moved.set_pair(1, CELLS.center(cell).as_ivec2()),
            "Room" => moved.set_pair(1, cell.div_euclid(ROOM_CELLS)),
            _ => moved.set_place(self.place_index(), cell),
        }
        if self.layer() == Layer::Creature {
            moved.set_handles(&self.handles().iter().map(|point| point + cell - from).collect::<Vec<_>>());
        }
        moved
    }

    /// The cells that can be dragged: a patrol's points, or where a warp leads.
    fn handles(&self) -> Vec<IVec2> {
        match self.count_index().zip(self.pair(2)) {
            Some((count, room)) => {
                (count + 1..).step_by(2).map_while(|index| Some(room * ROOM_CELLS + self.pair(index)?)).collect()
            }
            None => self.place(WARP_TARGET_INDEX).filter(|_| self.keyword() == "Warp").into_iter().collect(),
        }
    }

    /// With no points left, a creature follows the player.
    fn set_handles(&mut self, cells: &[IVec2]) {
        let Some((count, room)) = self.count_index().zip(self.pair(2)) else {
            if let ("Warp", [target, ..]) = (self.keyword(), cells) {
                self.set_place(WARP_TARGET_INDEX, *target);
            }
            return;
        };
        if let Some(ai) = self.ai_index().filter(|_| cells.is_empty() != self.handles().is_empty()) {
            self.words[ai] = if cells.is_empty() { "Follow" } else { "Patrol" }.into();
        }
        self.words.truncate(count);
        let numbers = cells.iter().flat_map(|cell| (cell - room * ROOM_CELLS).to_array());
        if !cells.is_empty() {
            self.words.push(cells.len().to_string());
            self.words.extend(numbers.map(|number| number.to_string()));
        }
    }

    fn handle_kind(&self) -> HandleKind {
        if self.layer() == Layer::Creature { HandleKind::Patrol } else { HandleKind::Target }
    }

    fn channel(&self) -> Option<Channel> {
        let (index, end) = match self.keyword() {
            "Switch" => (6, End::Sender),
            "Gate" | "Trap" => (5, End::Receiver),
            "Chest" | "Sunbeam" => (6, End::Receiver),
            _ => return None,
        };
        Some(Channel { name: self.words.get(index)?.to_lowercase(), end })
    }

    fn fields(&self) -> Vec<Field> {
        let field = |(index, id, kind): (usize, &'static str, FieldKind)| match kind {
            FieldKind::Prose => Field::new(id, kind, self.words[index..].join(" ")),
            _ => Field::new(id, kind, self.word(index)),
        };
        self.slots().into_iter().map(field).collect()
    }

    /// A word that would start a comment is left out.
    fn set_field(&mut self, id: &str, value: &str) {
        let Some((index, _, kind)) = self.slots().into_iter().find(|slot| slot.1 == id) else { return };
        let words: Vec<String> =
            value.split_whitespace().filter(|word| !word.starts_with(COMMENT_STARTS)).map(Into::into).collect();
        if matches!(kind, FieldKind::Prose) {
            self.words.splice(index.., words);
        } else if !words.is_empty() {
            let end = (index + 1).min(self.words.len());
            self.words.splice(index..end, words);
        }
    }

    fn to_line(&self) -> String {
        self.words.join(" ")
    }

    fn from_lines(text: &str) -> Vec<Self> {
        GRAMMAR.spans(&source_in_place(text), PROSE).iter().map(|spans| Self::of_spans(text, spans)).collect()
    }
}
