//! The panel that F1 opens over any game: its state, its tuning, its frame times, and its scene if it describes one.

mod scene;
mod sliders;
mod thumbnails;
mod timing;
mod tree;

pub use scene::{SceneInspection, ScenePanel, Tool};

use quintet_content::Request;
use quintet_core::{Canvas, Rect, Scene, hud};
use quintet_runtime::store::Store;
use quintet_runtime::{Cartridge, Session};

/// The inspector's window. It keeps its tab and its frame times between frames.
#[derive(Default)]
pub struct Inspector {
    /// The id of the game that it was last shown for.
    game_id: &'static str,
    tab: Tab,
    /// The Scene tab, if the game has one.
    scene_panel: Option<Box<dyn Tool>>,
    sliders: sliders::Sliders,
    /// The time that the latest frames took.
    pub timing: timing::Timing,
}

/// What the inspector looks at in one frame.
pub struct Inspected<'a> {
    /// The run.
    pub run: InspectedRun<'a>,
    /// Its game.
    pub cartridge: &'a Cartridge,
    /// Where changed tuning is saved as a mod.
    pub store: &'a Store,
    /// The settings that the run is drawn with. The inspector may toggle their switches.
    pub scene: &'a mut Scene,
    /// Whether the run is paused.
    pub is_paused: bool,
}

/// The run that is inspected.
pub enum InspectedRun<'a> {
    /// A replay, which cannot be changed.
    Watched(&'a dyn Session),
    /// A run that is being played, whose tuning can be changed.
    Played {
        /// The run.
        session: &'a mut dyn Session,
        /// The request that its content was loaded with. The inspector adds changed values to it.
        request: &'a mut Request,
    },
}

impl InspectedRun<'_> {
    fn session(&self) -> &dyn Session {
        match self {
            Self::Watched(session) => *session,
            Self::Played { session, .. } => *session,
        }
    }
}

/// What the inspector asks of the shell.
pub enum InspectorRequest {
    /// Close the inspector.
    Close,
    /// Pause the run, or resume it.
    TogglePause,
    /// Move the paused run by one tick.
    Step {
        /// False for a step back.
        forwards: bool,
    },
    /// The tuning was saved in a mod. Reload the run, and show this notice.
    Saved(String),
    /// The tuning could not be saved. Show this notice.
    NotSaved(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Tab {
    Scene,
    #[default]
    State,
    Tuning,
    Frames,
}

impl Inspector {
    /// Shows the window, and takes its input.
    pub fn show(&mut self, ui: &mut egui::Ui, mut inspected: Inspected) -> Option<InspectorRequest> {
        let cartridge = inspected.cartridge;
        if self.game_id != cartridge.info.id {
            self.game_id = cartridge.info.id;
            self.scene_panel = cartridge.extension().map(SceneInspection::make_panel);
            self.tab = if self.scene_panel.is_some() { Tab::Scene } else { Tab::State };
        }
        let mut is_open = true;
        let mut request = None;
        let title = if self.scene_panel.is_some() { "Scene Properties" } else { "Inspector" };
        let window = egui::Window::new(title)
            .open(&mut is_open)
            .default_pos([ui.viewport_rect().right() - 430.0, 90.0])
            .default_size([400.0, 480.0]);
        window.show(ui.ctx(), |ui| {
            let from_controls = show_playback_controls(ui, &inspected);
            ui.horizontal(|ui| {
                for tab in [Tab::Scene, Tab::State, Tab::Tuning, Tab::Frames] {
                    if tab != Tab::Scene || self.scene_panel.is_some() {
                        ui.selectable_value(&mut self.tab, tab, format!("{tab:?}"));
                    }
                }
            });
            ui.separator();
            request = self.show_tab(ui, &mut inspected).or(from_controls);
        });
        if is_open { request } else { Some(InspectorRequest::Close) }
    }

    fn show_tab(&mut self, ui: &mut egui::Ui, inspected: &mut Inspected) -> Option<InspectorRequest> {
        let session = inspected.run.session();
        match self.tab {
            Tab::Scene => self.scene_panel.as_mut()?.ui(ui, session, inspected.scene),
            Tab::State => tree::show(ui, session),
            Tab::Tuning => return self.sliders.show(ui, inspected),
            Tab::Frames => self.timing.show(ui, session),
        }
        None
    }

    /// Draws over the game, in pixels.
    pub fn draw(&self, session: &dyn Session, scene: &Scene, canvas: &mut Canvas) {
        let view_size = session.info().size;
        canvas.viewport(canvas.visible().fit(view_size), Rect::sized(view_size), |canvas| match self.tab {
            Tab::Scene if let Some(panel) = &self.scene_panel => panel.draw(session, scene, canvas),
            Tab::Tuning => self.sliders.draw(canvas),
            Tab::Scene | Tab::State | Tab::Frames => {}
        });
    }
}

/// Shows the buttons that pause the run, and step it forwards or back.
fn show_playback_controls(ui: &mut egui::Ui, inspected: &Inspected) -> Option<InspectorRequest> {
    let mut request = None;
    ui.horizontal(|ui| {
        if ui.button(if inspected.is_paused { "Resume" } else { "Pause" }).clicked() {
            request = Some(InspectorRequest::TogglePause);
        }
        for (label, forwards) in [("Step back", false), ("Step on", true)] {
            if ui.add_enabled(inspected.is_paused, egui::Button::new(label)).clicked() {
                request = Some(InspectorRequest::Step { forwards });
            }
        }
        let ticks = inspected.run.session().ticks();
        ui.monospace(format!("tick {ticks} ({})", hud::stopwatch(ticks)));
    });
    request
}
