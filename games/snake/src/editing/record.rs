//! A map's pieces, each in its cell, and its settings.

use super::piece::{Piece, Sum};
use crate::map::words::{self, GROUPS, WAYS};
use crate::map::{MAX_SIDE, Prop};
use quintet_content::editing::{Area, Channel, End, Field, FieldKind, Layer, Record};
use quintet_core::{IVec2, ivec2};
use serde::{Deserialize, Serialize};

/// A narrower first row could be taken for a title.
const MIN_SIDE: i32 = 4;
/// The first stands for a map that names no world.
const WORLDS: &[&str] = &["plain", "world1", "world2", "world3", "world4"];

#[derive(Clone, Debug, PartialEq)]
pub enum SnakeRecord {
    Piece(IVec2, Piece),
    Map(Box<MapSettings>),
}

/// What is set for the whole map.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MapSettings {
    pub size: IVec2,
    pub title: String,
    pub hint: String,
    /// The seconds for a gold medal, or 0 for no time limit.
    pub gold: f32,
    /// Counted from 0.
    pub world: Option<u8>,
    pub floods: bool,
}

/// Text that the game would take for a cell of the map gets quotation marks, so that it stays a title or a hint.
fn as_prose(text: &str) -> String {
    let text = text.trim();
    if !text.is_empty() && words::parse(text).is_ok() { format!("“{text}”") } else { text.into() }
}

impl MapSettings {
    fn fields(&self) -> Vec<Field> {
        let sides = || FieldKind::Whole(MIN_SIDE..=MAX_SIDE as i32);
        vec![
            Field::new("title", FieldKind::Prose, &self.title),
            Field::new("hint", FieldKind::Prose, &self.hint),
            Field::new("gold", FieldKind::Whole(0..=3600), self.gold),
            Field::new(
                "world",
                FieldKind::Choice(WORLDS),
                WORLDS[self.world.map_or(0, |world| usize::from(world) + 1)],
            ),
            Field::new("floods", FieldKind::Flag, u8::from(self.floods)),
            Field::new("columns", sides(), self.size.x),
            Field::new("rows", sides(), self.size.y),
        ]
    }

    fn set_field(&mut self, id: &str, value: &str) {
        match id {
            "title" => self.title = as_prose(value),
            "hint" => self.hint = as_prose(value),
            "gold" => self.gold = value.parse().unwrap_or(self.gold),
            "world" => self.world = WORLDS[1..].iter().position(|world| *world == value).map(|world| world as u8),
            "floods" => self.floods = value == "1",
            "columns" => self.size.x = value.parse().unwrap_or(self.size.x),
            "rows" => self.size.y = value.parse().unwrap_or(self.size.y),
            _ => {}
        }
    }
}

impl SnakeRecord {
    /// Reads a column, a row and a word, or else the settings as JSON.
    fn from_line(line: &str) -> Option<Self> {
        let whole_sheet = Area::sized(IVec2::splat(MAX_SIDE as i32));
        if let Ok(settings) = serde_json::from_str::<MapSettings>(line) {
            let has_world = settings.world.is_none_or(|world| usize::from(world) < words::WORLDS);
            let has_size = whole_sheet.moved(IVec2::ONE).contains(settings.size);
            return (has_world && has_size).then(|| Self::Map(Box::new(settings)));
        }
        let mut parts = line.trim().splitn(3, ' ');
        let cell = ivec2(parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
        let piece = Sum::parse(parts.next()?).pieces.pop()?;
        whole_sheet.contains(cell).then_some(Self::Piece(cell, piece))
    }
}

impl Record for SnakeRecord {
    fn kind(&self) -> String {
        match self {
            Self::Piece(_, Piece::Creature(name, _)) => Piece::Creature(name.clone(), 0).word(),
            Self::Piece(_, piece) => piece.word(),
            Self::Map(_) => "map".into(),
        }
    }

    fn layer(&self) -> Layer {
        let Self::Piece(_, piece) = self else { return Layer::Room };
        match piece {
            Piece::Floor(_) => Layer::Back,
            Piece::Ground(_) => Layer::Ground,
            Piece::Wall | Piece::Ramp(_) => Layer::Scenery,
            Piece::Item(_) | Piece::Prop(_) | Piece::Unknown(_) => Layer::Thing,
            Piece::Creature(..) => Layer::Creature,
            Piece::Start(_) => Layer::Player,
        }
    }

    fn cell(&self) -> Option<IVec2> {
        if let Self::Piece(cell, _) = self { Some(*cell) } else { None }
    }

    fn at(&self, cell: IVec2) -> Self {
        if let Self::Piece(_, piece) = self { Self::Piece(cell, piece.clone()) } else { self.clone() }
    }

    fn is_blank(&self) -> bool {
        matches!(self, Self::Piece(_, piece) if piece.is_blank())
    }

    /// Floor makes plain land of sea, ice and walls. Anything mends a cell that the game refuses.
    fn clears(&self, other: &Self) -> bool {
        let (Self::Piece(_, new), Self::Piece(_, old)) = (self, other) else { return false };
        matches!(
            (new, old),
            (Piece::Floor(_), Piece::Ground(_) | Piece::Wall)
                | (Piece::Ground(_), Piece::Wall)
                | (_, Piece::Unknown(_))
        )
    }

    fn fields(&self) -> Vec<Field> {
        match self {
            Self::Piece(_, Piece::Creature(_, way)) => {
                vec![Field::new("facing", FieldKind::Choice(&WAYS), WAYS[usize::from(*way)])]
            }
            Self::Piece(..) => Vec::new(),
            Self::Map(settings) => settings.fields(),
        }
    }

    fn set_field(&mut self, id: &str, value: &str) {
        match self {
            Self::Piece(_, Piece::Creature(_, way)) => {
                *way = WAYS.iter().position(|way| *way == value).unwrap_or(0) as u8
            }
            Self::Piece(..) => {}
            Self::Map(settings) => settings.set_field(id, value),
        }
    }

    fn to_line(&self) -> String {
        match self {
            Self::Piece(cell, piece) => format!("{} {} {}", cell.x, cell.y, piece.word()),
            Self::Map(settings) => serde_json::to_string(settings).expect("settings are plain data"),
        }
    }

    fn from_lines(text: &str) -> Vec<Self> {
        text.lines().filter_map(Self::from_line).collect()
    }

    fn channel(&self) -> Option<Channel> {
        let (group, end) = match self {
            Self::Piece(_, Piece::Prop(Prop::Plate(group))) => (group, End::Sender),
            Self::Piece(_, Piece::Prop(Prop::Gate(group))) => (group, End::Receiver),
            _ => return None,
        };
        Some(Channel { name: GROUPS[usize::from(*group)].into(), end })
    }

    fn map_size(&self) -> Option<IVec2> {
        if let Self::Map(settings) = self { Some(settings.size) } else { None }
    }

    fn set_map_size(&mut self, size: IVec2) {
        if let Self::Map(settings) = self {
            settings.size = size;
        }
    }
}
