//! The level editor. It edits the records of a level, and shows them as the game does.
//!
//! ```text
//! Input -> widget or tool -> Action -> Document -> journal, and the preview of what is in view
//!                                          \-> after a pause: text -> draft, problems
//! ```

mod action;
mod camera;
mod commands;
mod document;
mod draw_level;
mod draw_panels;
mod edits;
mod fields;
mod file;
mod input;
mod journal;
pub mod library;
mod panels;
mod recovery;
mod saving;
mod side_panel;
mod strokes;
mod thumbnail;
mod tool;
mod touch;
mod trail;
mod widget;

pub use input::{FingerPhase, Input, Shortcut};
pub use thumbnail::Subject as ThumbnailOf;
pub use touch::ListPanel;

use action::{Action, Owner, Question, Tab};
use anyhow::{Context, Result};
use camera::Camera;
use document::{Document, Id};
use file::LevelFile;
use quintet_content::editing::{
    Area, CELLS, Editable, LevelFormat, LevelName, OptionalSetting, Picture, Preview, SwatchGroup,
};
use quintet_content::{Loaded, Media, Problems, Request, assets};
use quintet_core::{Canvas, IVec2, Message, Rect, Sheet, message};
use quintet_runtime::store::Store;
use quintet_runtime::{LoadedGame, Run, Session};
use saving::PlacedProblem;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use strokes::Drag;
use tool::Tool;
use touch::TouchState;
use trail::Trail;
use widget::{Layout, List, Style, Widget};

/// The page that the editor is laid out on until it is [resized](Editor::resize).
const PAGE: Rect = Rect::new(0.0, 0.0, 1280.0, 768.0);
/// The most columns and rows of a map that the editor opens on.
const FIRST_VIEW_CELLS: IVec2 = IVec2::new(26, 20);
/// The seconds without an edit after which the whole level is checked, and its draft is written.
const PAUSE_SECONDS: f64 = 0.5;
/// The preview is told of this many cells beyond the view, and again when fewer than the second number are left.
const SHOWN_MARGIN: i32 = 14;
const MIN_SHOWN_MARGIN: i32 = 6;

/// The extension that gives a cartridge a level editor.
#[derive(Clone, Copy)]
pub struct LevelEditing {
    /// The facts about the game's level files.
    pub format: &'static LevelFormat,
    /// See [`open_editor`].
    pub open: fn(&Request, &Store) -> Result<Box<dyn Editor>>,
    /// The level that a run of the game is on.
    pub level_in_play: fn(&dyn Session) -> Option<LevelName>,
    /// Makes a small picture of a level, from the art of a loaded game.
    pub thumbnail: fn(&dyn LoadedGame, ThumbnailOf) -> Result<Picture>,
}

impl LevelEditing {
    /// The editor for a game.
    pub fn of<G: Editable>() -> Self {
        Self {
            format: G::FORMAT,
            open: open_editor::<G>,
            level_in_play: |session| Run::<G>::of(session).map(|run| run.game.level_in_play(&run.loaded.content)),
            thumbnail: thumbnail::make::<G>,
        }
    }
}

/// What an [`Editor`] asks of the shell.
pub enum EditorRequest {
    /// Play this content, and then return to the editor.
    Play(Rc<dyn LoadedGame>),
    /// Offer the ways to share the level, which has been saved at this path.
    Share(PathBuf),
    /// Put text on the clipboard.
    Copy(String),
    /// Let the author type some text, and send it as [`Input::Typed`].
    Ask {
        /// What the text is for.
        title: String,
        /// The text as it is now.
        text: String,
    },
    /// Close the editor.
    Close,
}

/// Something in the editor that can be chosen, for ways of input that need a list.
#[derive(Default)]
pub struct Choice {
    /// What it is called.
    pub label: String,
    /// Its value in words. It may be empty.
    pub value: String,
    /// The name of its icon among the shell's sprites.
    pub icon: Option<&'static str>,
    /// Whether it is only there to be read, as a heading in a list is.
    pub is_inert: bool,
    /// Where it is, unless it is in a list.
    pub rect: Rect,
    /// For a switch, whether it is on.
    pub is_on: Option<bool>,
    /// For one of a row of choices, whether it is the chosen one.
    pub is_selected: Option<bool>,
    /// Whether [`Input::Choose`] would choose it.
    pub has_focus: bool,
}

/// An open level editor, with its game's type erased. It fills the whole window.
pub trait Editor {
    /// Lays it out for a mouse, keys and pads, in the part of the page that the window shows.
    fn resize(&mut self, window: Rect);
    /// Lays it out for fingers, in a window that is measured in points.
    fn resize_for_touch(&mut self, window: Rect);
    /// The panel or question that the shell must show as a list. There is one only in the layout for fingers.
    fn list(&self) -> Option<ListPanel>;
    /// Takes one input.
    fn handle(&mut self, input: Input) -> Option<EditorRequest>;
    /// Lets time pass, and gets ready to draw.
    fn update(&mut self, seconds: f64);
    /// Whether it has work that waits for time to pass.
    fn is_waiting(&self) -> bool;
    /// Draws the level and the panels. `icons` has the shell's sprites.
    fn draw(&self, canvas: &mut Canvas, icons: &Sheet, is_using_pad: bool);
    /// What is in sight and can be chosen. The last is the cursor's cell.
    fn choices(&self) -> Vec<Choice>;
    /// The name of the sound that the latest input made. It is returned once.
    fn take_sound(&mut self) -> Option<&'static str>;
    /// The images and fonts that it draws from.
    fn media(&self) -> Arc<Media>;
    /// Draws the path of a run that the editor asked for over the level.
    fn show_test_run(&mut self, run: &dyn Session);
    /// Does the same for the run that the editor was opened from, and puts the cursor where its player is.
    fn go_to_player(&mut self, run: &dyn Session);
    /// Saves the level. Returns false if it could not, or must ask the author first.
    fn save(&mut self) -> bool;
    /// Keeps any unsaved work as a draft, because the editor is being closed from outside.
    fn leave(&mut self);
    /// How many of the level's records it has looked at so far. This is the measure of what an edit costs.
    fn work(&self) -> u64;
}

struct LevelEditor<G: Editable> {
    request: Request,
    file: LevelFile,
    document: Document<G>,
    /// The game's tuning, art, sound and words.
    loaded: Loaded<G>,
    palette: Vec<SwatchGroup<G::Record>>,
    /// The tag of the language that the palette's names and the problems are in.
    language: String,
    settings: Vec<OptionalSetting<G::Record>>,

    preview: G::Preview,
    /// The area that the preview was last told of, and the document's revision then.
    shown: Option<(Area, u64)>,
    problems: Vec<PlacedProblem>,
    /// The seconds since the last edit, unless the level has been checked since.
    seconds_since_edit: Option<f64>,
    is_saved: bool,
    trail: Trail,

    camera: Camera,
    cursor: IVec2,
    angle_3d: f32,
    shows_blocking: bool,
    tool: Tool,
    /// The record that painting places, and the tab and the index of the swatch that it came from.
    brush: G::Record,
    brush_swatch: Option<(usize, usize)>,
    drag: Option<Drag>,
    selection: Option<Area>,
    /// The records of the selection, and the selection and revision that they were found for.
    selected: Vec<Id>,
    selected_for: (Option<Area>, u64),
    clipboard: String,

    layout: Layout,
    touch: TouchState,
    /// The open tab of the palette, and that of the side panel.
    group: usize,
    tab: Tab,
    /// How far each [`List`] is scrolled.
    scroll: [f32; 2],
    /// The widget that keys and pads work on. With none, they work on the level.
    focus: Option<Action>,
    hovered: Option<Action>,
    /// The field whose value the author was asked to type.
    typing_in: Option<(Owner, usize)>,
    question: Option<Question>,
    /// The result of the last action.
    status: Option<Message>,
    sound: Option<&'static str>,
}

/// The tabs of a game's palette that hold something.
fn palette_of<G: Editable>(loaded: &Loaded<G>) -> Vec<SwatchGroup<G::Record>> {
    G::palette(loaded).into_iter().filter(|group| !group.swatches.is_empty()).collect()
}

/// Opens the editor on a request's file, which need not exist yet.
///
/// # Errors
/// If the file exists but is not a level, or the mod or the assets file has errors.
pub fn open_editor<G: Editable>(request: &Request, store: &Store) -> Result<Box<dyn Editor>> {
    let path = request.file.as_ref().context("there is no file to edit")?;
    let mut file = LevelFile::open(path, store)?;

    // The game is loaded without the level, so that a level with errors can still be edited.
    let takes_assets = G::FORMATS.iter().any(|format| format.kind == assets::FORMAT.kind);
    let assets_file = request.assets.clone().or_else(|| assets::beside(path).filter(|_| takes_assets));
    let without_level = Request { file: None, assets: assets_file, ..request.clone() };
    let mut problems = Problems::default();
    let loaded = quintet_content::load::<G>(&without_level, &mut problems).with_context(|| problems.to_string())?;
    let (document, status) = recovery::open(&loaded, request, &mut file)?;

    let palette = palette_of(&loaded);
    let layout = Layout::new(PAGE, G::FORMAT.has_3d_view, palette.len());
    let cursor = camera::first_cell(&document);
    let mut editor = LevelEditor {
        camera: Camera::showing(camera::surroundings(&document, cursor, FIRST_VIEW_CELLS), layout.stage),
        preview: G::Preview::new(&loaded),
        brush: palette.first().context("the game has nothing to paint")?.swatches[0].record.clone(),
        language: loaded.sheet.words.language().into(),
        request: request.clone(),
        file,
        document,
        loaded,
        palette,
        settings: G::optional_settings(),
        shown: None,
        problems: Vec::new(),
        seconds_since_edit: None,
        is_saved: false,
        trail: Trail::default(),
        cursor,
        angle_3d: 0.0,
        shows_blocking: false,
        tool: Tool::Paint,
        brush_swatch: Some((0, 0)),
        drag: None,
        selection: None,
        selected: Vec::new(),
        selected_for: (None, 0),
        clipboard: String::new(),
        layout,
        touch: TouchState::default(),
        group: 0,
        tab: Tab::Details,
        scroll: [0.0; 2],
        focus: None,
        hovered: None,
        typing_in: None,
        question: None,
        status,
        sound: None,
    };
    editor.write_draft_and_check();
    Ok(Box::new(editor))
}

impl<G: Editable> LevelEditor<G> {
    fn translate(&self, message: &Message) -> String {
        self.loaded.sheet.translate(message)
    }

    /// Tells the author why something was not done.
    fn refuse(&mut self, reason: Message) {
        if self.status.as_ref() != Some(&reason) {
            self.sound = Some("ui-deny");
        }
        self.status = Some(reason);
    }

    fn selected_records(&self) -> impl Iterator<Item = (Id, &G::Record)> {
        self.selected.iter().filter_map(|&id| Some((id, self.document.get(id)?)))
    }

    /// Brings the selection's records, the focus and the side panel's scroll up to date after a change.
    fn refresh_panels(&mut self) {
        let wanted = (self.selection, self.document.revision());
        if self.selected_for != wanted {
            self.selected_for = wanted;
            self.selected =
                self.selection.iter().flat_map(|area| self.document.selected_by(*area)).map(|(id, _)| id).collect();
        }
        if self.focus.is_some() && !self.widgets().iter().any(|widget| widget.action == self.focus) {
            self.focus = Some(Action::Tab(self.tab));
        }
        if self.scroll[List::Rows as usize] > 0.0 {
            self.scroll_by(List::Rows, 0.0);
        }
    }

    /// The language can be changed from the pause menu of a test run.
    fn refresh_language(&mut self) {
        if self.language != self.loaded.sheet.words.language() {
            self.language = self.loaded.sheet.words.language().into();
            self.palette = palette_of(&self.loaded);
            self.seconds_since_edit = Some(0.0);
        }
    }

    fn choice_of(&self, widget: Widget) -> Choice {
        let is_one_of_a_row = matches!(
            widget.action,
            Some(Action::Tool(_) | Action::Tab(_) | Action::Group(_) | Action::Swatch(_) | Action::Option(..))
        );
        Choice {
            icon: match widget.style {
                Style::Icon(icon) | Style::Tool { icon, .. } => Some(icon),
                Style::Problem(_) => Some("icon-warning"),
                _ => None,
            },
            is_inert: widget.action.is_none(),
            has_focus: widget.action.is_some() && widget.action == self.focus,
            is_on: (widget.style == Style::Toggle).then_some(widget.is_on),
            is_selected: is_one_of_a_row.then_some(widget.is_on),
            label: widget.label,
            value: widget.value,
            rect: widget.rect,
        }
    }

    /// Tells the preview of what is in view, if that has changed.
    fn refresh_preview(&mut self) {
        let visible = Area::under(self.camera.visible());
        let needed = visible.grown(MIN_SHOWN_MARGIN);
        let revision = self.document.revision();
        if !self.shown.is_some_and(|(area, shown)| shown == revision && needed.within(area) == needed) {
            let area = visible.grown(SHOWN_MARGIN);
            self.preview.show(area, &self.document.records_to_show(area));
            self.shown = Some((area, revision));
        }
        self.preview.aim_3d(self.cursor.clamp(visible.min, visible.max), self.angle_3d);
    }
}

impl<G: Editable> Editor for LevelEditor<G> {
    fn resize(&mut self, window: Rect) {
        self.set_layout(Layout::new(window, G::FORMAT.has_3d_view, self.palette.len()));
    }

    fn resize_for_touch(&mut self, window: Rect) {
        self.lay_out_for_touch(window);
    }

    fn list(&self) -> Option<ListPanel> {
        let ListPanel { title, lines, rows } = self.open_list()?;
        Some(ListPanel { title, lines, rows: rows.into_iter().map(|row| self.choice_of(row)).collect() })
    }

    fn handle(&mut self, input: Input) -> Option<EditorRequest> {
        let request = self.take_input(input);
        // A whole drag is one undo step.
        if self.drag.is_none() {
            self.commit();
        }
        self.refresh_panels();
        request
    }

    fn update(&mut self, seconds: f64) {
        self.refresh_language();
        if self.drag.is_none()
            && let Some(waited) = &mut self.seconds_since_edit
        {
            *waited += seconds;
            if *waited >= PAUSE_SECONDS {
                self.write_draft_and_check();
                self.refresh_panels();
            }
        }
        self.refresh_preview();
    }

    fn is_waiting(&self) -> bool {
        self.seconds_since_edit.is_some() && self.drag.is_none()
    }

    fn draw(&self, canvas: &mut Canvas, icons: &Sheet, is_using_pad: bool) {
        if self.layout.is_for_touch {
            self.draw_for_touch(canvas, icons);
        } else {
            self.draw_stage(canvas, icons);
            self.draw_panels(canvas, icons, is_using_pad);
        }
    }

    fn choices(&self) -> Vec<Choice> {
        let mut widgets = self.widgets();
        widgets.retain(|widget| widget.action.is_some() && widget.shows_at(widget.rect.center(), &self.layout));
        let cursor = Choice {
            label: self.translate(&message!("editor-cursor")),
            value: format!("{}, {}", self.cursor.x, self.cursor.y),
            rect: self.camera.on_page(CELLS.bounds(self.cursor)),
            has_focus: self.focus.is_none(),
            ..Choice::default()
        };
        widgets.into_iter().map(|widget| self.choice_of(widget)).chain([cursor]).collect()
    }

    fn take_sound(&mut self) -> Option<&'static str> {
        self.sound.take()
    }

    fn media(&self) -> Arc<Media> {
        self.loaded.media.clone()
    }

    fn show_test_run(&mut self, run: &dyn Session) {
        let Some(run) = Run::<G>::of(run) else { return };
        self.trail = Trail::of(run, G::FORMAT.rules_name);
        self.focus = None;
        if let Some(end) = self.trail.end() {
            self.camera.reveal(camera::reachable(CELLS.at(end)));
        }
    }

    fn go_to_player(&mut self, run: &dyn Session) {
        let Some(run) = Run::<G>::of(run) else { return };
        self.trail = Trail::of(run, &run.game.level_in_play(&run.loaded.content).in_rules);
        self.cursor = camera::reachable(CELLS.at(run.game.player_position()));
        self.camera.center = camera::surroundings(&self.document, self.cursor, FIRST_VIEW_CELLS).center();
    }

    fn save(&mut self) -> bool {
        self.save_or_ask()
    }

    fn leave(&mut self) {
        self.release();
        self.commit();
        self.write_draft();
    }

    fn work(&self) -> u64 {
        self.document.work()
    }
}
