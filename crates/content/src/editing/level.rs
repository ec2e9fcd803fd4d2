//! What the level editor needs from a game.

use super::{Illustrated, Record};
use crate::{Load, Loaded, Problems, Source};
use quintet_core::replay::Files;
use quintet_core::{Canvas, IVec2, Rect, Vec2};

/// A game whose levels open in the editor.
pub trait Editable: Load + Illustrated {
    /// A record of its level files.
    type Record: Record;
    /// A level as the game draws it.
    type Preview: Preview;

    /// The file name of the level being played, such as `levels/forest.txt`.
    fn level_file(&self) -> String;

    /// Where the player is. The editor opens on this place.
    fn player_position(&self) -> Vec2;

    /// Everything that can be painted.
    fn palette(loaded: &Loaded<Self>) -> Vec<SwatchGroup<Self::Record>>;

    /// The brush that the editor starts with.
    fn first_brush() -> Self::Record;

    /// The record that starts the player in a cell.
    fn player_start(cell: IVec2) -> Self::Record;

    /// A record that gives the room at the origin its usual settings.
    fn room_settings() -> Self::Record;

    /// The records that say something about the whole level.
    fn level_settings() -> Vec<LevelRecord<Self::Record>>;

    /// Reads a level's text. Whatever cannot be read is left out, and added to `problems`.
    fn preview(loaded: &Loaded<Self>, level: &Source, problems: &mut Problems) -> Self::Preview;

    /// The game's rules with this text as their only level.
    fn rules_with_level(loaded: &Loaded<Self>, level: String) -> Files;
}

/// A level that is being edited, as the game understands it.
pub trait Preview {
    /// Where the player starts.
    fn player_position(&self) -> Vec2;
    /// Draws the level, in the world's units.
    fn draw(&self, canvas: &mut Canvas);
    /// What the game does not draw, in or near an area.
    fn marks(&self, area: Rect) -> Vec<Mark>;
    /// The name of a room, if it has one.
    fn room_name(&self, room: IVec2) -> Option<&str>;
    /// Looks for faults that take long to find, such as a goal that cannot be reached.
    fn lint(&self, level: &Source, problems: &mut Problems);
}

/// Something that the editor draws over a level.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields' names say what they hold")]
pub enum Mark {
    /// A line, such as one leg of a patrol.
    Link { from: Vec2, to: Vec2 },
    /// A few words, such as the channel of a switch.
    Label { at: Vec2, text: String },
    /// What a tile blocks.
    Blocking { at: Vec2, movement: bool, sight: bool },
}

/// One thing in the palette.
pub struct Swatch<R> {
    /// What it is called.
    pub name: String,
    /// The name of its [picture](Illustrated::picture).
    pub picture: String,
    /// The record that painting with it writes.
    pub record: R,
}

/// A section of the palette.
pub struct SwatchGroup<R> {
    /// Its heading.
    pub name: &'static str,
    /// What it holds.
    pub swatches: Vec<Swatch<R>>,
}

/// A record that a level has at most once, and that a checkbox adds or removes.
pub struct LevelRecord<R> {
    /// The checkbox's label.
    pub name: &'static str,
    /// The record as it is first added.
    pub record: R,
}
