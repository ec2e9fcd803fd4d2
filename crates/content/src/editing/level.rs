//! What the level editor needs from a game.

use super::{Area, Record};
use crate::{Load, Loaded, Problem, Problems, Request, Source};
use quintet_core::draw::Figure;
use quintet_core::replay::Files;
use quintet_core::{Canvas, IVec2, Rect, Vec2};

/// A game whose levels open in the editor. Its positions are in the editor's [cells](super::CELLS).
pub trait Editable: Load {
    /// The fixed facts about its level files.
    const FORMAT: &'static LevelFormat;

    /// A tile, thing or setting of its levels.
    type Record: Record;
    /// A level's file, once it is read.
    type Text: LevelText<Self::Record>;
    /// A level as the game draws it.
    type Preview: Preview<Self>;

    /// Reads the text of the level that a request names.
    ///
    /// # Errors
    /// If it cannot be edited. The reason follows the file's name, as in "is not a map".
    fn read_level(loaded: &Loaded<Self>, request: &Request, text: &str) -> Result<Self::Text, String>;

    /// The game's rules, with this text in the place of the level that a request names.
    fn rules_with_level(loaded: &Loaded<Self>, request: &Request, text: String) -> Files;

    /// The level being played.
    fn level_in_play(&self, content: &Self::Content) -> LevelName;

    /// Where the player is.
    fn player_position(&self) -> Vec2;

    /// Everything that can be painted. The editor starts with the first swatch.
    fn palette(loaded: &Loaded<Self>) -> Vec<SwatchGroup<Self::Record>>;

    /// The record that starts the player in a cell.
    fn player_start(cell: IVec2) -> Self::Record;

    /// The settings that a level can do without, as each is first added. One that has a cell is a room's.
    fn optional_settings() -> Vec<OptionalSetting<Self::Record>> {
        Vec::new()
    }
}

/// The fixed facts about a game's level files.
pub struct LevelFormat {
    /// The extensions of its files, without a dot. New files get the first.
    pub extensions: &'static [&'static str],
    /// The name among the rules of a level that is played by itself.
    pub rules_name: &'static str,
    /// What a new level can begin as. A new file that the user names begins as the last.
    pub templates: &'static [Template],
    /// The columns and rows of a room, if its levels are made of rooms.
    pub room_cells: Option<IVec2>,
    /// The most records that a level can have in the editor.
    pub max_records: usize,
    /// Whether its preview has a [view in 3D](Preview::draw_3d).
    pub has_3d_view: bool,
    /// Whether its preview marks [what tiles block](Mark::Blocking).
    pub marks_blocking: bool,
}

/// A small level to start from.
pub struct Template {
    /// Its words are the messages `template-ID` and `template-ID-about`.
    pub id: &'static str,
    /// Its file.
    pub text: &'static str,
}

/// The names of one of a run's levels.
#[derive(PartialEq, Eq)]
pub struct LevelName {
    /// Its name among the rules.
    pub in_rules: String,
    /// Its name among the files of the game or of a mod, such as `levels/forest.txt`.
    pub file: String,
}

/// A level's file as it was read. It writes only what was changed, so all that the editor does not understand stays.
pub trait LevelText<R> {
    /// Its records. The index of each is its id.
    fn records(&self) -> &[R];
    /// The file with other records, by id. A removed one is `None`, and new ones follow those that were read.
    fn write(&self, records: &[Option<R>]) -> String;
    /// The cell that a problem of this file is about.
    fn locate(&self, problem: &Problem) -> Option<IVec2>;
}

/// A level that is being edited, as the game draws it.
///
/// It is told only of the part that is in view, so an edit costs the same however large the level is.
pub trait Preview<G: Editable> {
    /// A preview of nothing.
    fn new(loaded: &Loaded<G>) -> Self;

    /// Takes in all the records of an area. The level's settings, its start and the area's rooms are among them.
    fn show(&mut self, area: Area, records: &[&G::Record]);

    /// Takes in the whole level, once its author pauses. It adds the faults that loading does not look for.
    fn check(&mut self, content: &G::Content, level: &Source, problems: &mut Problems);

    /// Draws the level.
    fn draw(&self, canvas: &mut Canvas);

    /// What the game does not draw, in or near a rectangle.
    fn marks(&self, _visible: Rect) -> Vec<Mark> {
        Vec::new()
    }

    /// Points the camera of the view in 3D at a cell, from an angle in radians.
    fn aim_3d(&mut self, _cell: IVec2, _angle: f32) {}

    /// Draws that view.
    fn draw_3d(&self, _canvas: &mut Canvas, _place: Rect) {}
}

/// Something that the editor draws over a level.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields' names say what they hold")]
pub enum Mark {
    /// A few words, such as the channel of a switch.
    Label { at: Vec2, text: String },
    /// The name of a room.
    RoomName { corner: Vec2, text: String },
    /// The rectangle of something that has no picture of its size, such as an arena.
    Outline(Rect),
    /// What a tile blocks.
    Blocking { at: Vec2, movement: bool, sight: bool },
}

/// Draws something so that it fits a square.
pub type Picture = Box<dyn Fn(&mut Canvas, Rect)>;

/// One thing in the palette.
pub struct Swatch<R> {
    /// What it is called.
    pub name: String,
    /// What it looks like.
    pub picture: Picture,
    /// The record that painting with it writes.
    pub record: R,
}

impl<R> Swatch<R> {
    /// A swatch whose picture is a figure.
    pub fn of_figure(name: String, figure: Figure, record: R) -> Self {
        let frame = figure.bounds();
        Self { name, picture: Box::new(move |canvas, place| figure.draw(canvas, frame, place, false)), record }
    }
}

/// A tab of the palette.
pub struct SwatchGroup<R> {
    /// Its label is the message `palette-ID`.
    pub id: &'static str,
    /// What it holds.
    pub swatches: Vec<Swatch<R>>,
}

/// A record that a level or a room has at most once, and that a switch adds or removes.
pub struct OptionalSetting<R> {
    /// Its label is the message `setting-ID`.
    pub id: &'static str,
    /// The record as it is first added.
    pub record: R,
}
