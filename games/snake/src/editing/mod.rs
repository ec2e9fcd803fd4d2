//! Describes Snake to the level editor, which edits maps in CSV.

mod palette;
mod piece;
mod plan;
mod preview;
mod record;
mod sheet_text;

use crate::content::Content;
use crate::map::CELL;
use crate::rules::Snake;
use crate::rules::tour::Circuit;
use piece::Piece;
use preview::MapPreview;
use quintet_content::editing::{self, Editable, LevelFormat, LevelName, SwatchGroup, Template};
use quintet_content::{Loaded, Request};
use quintet_core::replay::Files;
use quintet_core::{IVec2, Vec2, Vec3Swizzles};
use record::SnakeRecord;
use sheet_text::{MAX_RECORDS, SheetText};

/// The index among the directions of the way to the right.
const RIGHT: u8 = 1;

impl Editable for Snake {
    const FORMAT: &'static LevelFormat = &LevelFormat {
        extensions: &["csv", "tsv"],
        rules_name: "maps/file.csv",
        templates: &[
            Template { id: "stroll", text: include_str!("templates/stroll.csv") },
            Template { id: "lagoon", text: include_str!("templates/lagoon.csv") },
            Template { id: "blank", text: include_str!("templates/blank.csv") },
        ],
        room_cells: None,
        max_records: MAX_RECORDS,
        has_3d_view: true,
        marks_blocking: false,
    };

    type Record = SnakeRecord;
    type Text = SheetText;
    type Preview = MapPreview;

    fn read_level(_: &Loaded<Self>, _: &Request, text: &str) -> Result<SheetText, String> {
        SheetText::read(text)
    }

    fn rules_with_level(loaded: &Loaded<Self>, _: &Request, text: String) -> Files {
        let others = loaded.files.iter().filter(|(name, _)| !name.ends_with(".csv"));
        let mut files: Files = others.map(|(name, text)| (name.clone(), text.clone())).collect();
        files.insert(Self::FORMAT.rules_name.into(), text);
        files
    }

    fn level_in_play(&self, _: &Content) -> LevelName {
        let file = match &self.tour {
            Some(tour) if tour.circuit == Circuit::Worlds => format!("worlds/{}.csv", tour.map),
            Some(tour) if tour.circuit == Circuit::Arenas => format!("arenas/{}.csv", tour.map),
            Some(tour) => format!("maps/{}.csv", tour.map),
            None => format!("maps/{}.csv", self.map),
        };
        LevelName { in_rules: file.clone(), file }
    }

    fn player_position(&self) -> Vec2 {
        let racer = self.tour.as_ref().and_then(|tour| tour.racers.first());
        racer.map_or(self.head.at, |racer| racer.mover.at).xz() * editing::CELL / CELL
    }

    fn palette(loaded: &Loaded<Self>) -> Vec<SwatchGroup<SnakeRecord>> {
        palette::groups(loaded)
    }

    fn player_start(cell: IVec2) -> SnakeRecord {
        SnakeRecord::Piece(cell, Piece::Start(RIGHT))
    }
}
