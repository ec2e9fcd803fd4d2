//! The panel that F1 opens over any game: its state, its tuning, its frame times, and any tab of its own.

mod sliders;
mod timing;
mod tree;

use crate::devices::Control;
use crate::ui::{Command, Signal};
use crate::{Session, Shell, Tool};
use eframe::egui;
use quintet_core::controls::Pad;
use quintet_core::{Canvas, Rect, Scene, hud};

#[derive(Default)]
pub struct Inspector {
    /// The id of the game that it was last shown for.
    game: &'static str,
    tab: Tab,
    tool: Option<Box<dyn Tool>>,
    sliders: sliders::Sliders,
    pub timing: timing::Timing,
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
    pub fn show(&mut self, ui: &mut egui::Ui, shell: &mut Shell) {
        let cx = shell.context();
        if !cx.inspecting {
            return;
        }
        if self.game != cx.info().id {
            (self.game, self.tool) = (cx.info().id, cx.shelf().cartridge.tool.map(|make| make()));
            self.tab = if self.tool.is_some() { Tab::Scene } else { Tab::State };
        }
        let mut open = true;
        let title = if self.tool.is_some() { "Scene Properties" } else { "Inspector" };
        let window = egui::Window::new(title)
            .open(&mut open)
            .default_pos([ui.viewport_rect().right() - 430.0, 90.0])
            .default_size([400.0, 480.0]);
        window.show(ui.ctx(), |ui| {
            transport(ui, shell);
            ui.horizontal(|ui| {
                for tab in [Tab::Scene, Tab::State, Tab::Tuning, Tab::Frames]
                    .into_iter()
                    .skip(usize::from(self.tool.is_none()))
                {
                    ui.selectable_value(&mut self.tab, tab, format!("{tab:?}"));
                }
            });
            ui.separator();
            self.show_tab(ui, shell);
        });
        shell.context().inspecting = open;
    }

    fn show_tab(&mut self, ui: &mut egui::Ui, shell: &mut Shell) {
        let (Some(session), mut scene) = (shell.session(), shell.scene()) else { return };
        match self.tab {
            Tab::Scene => {
                if let Some(tool) = &mut self.tool {
                    tool.ui(ui, session, &mut scene);
                }
                shell.context().shelf_mut().scene.switches = scene.switches;
            }
            Tab::State => tree::show(ui, session),
            Tab::Tuning if shell.screen() == Some("replay") => {
                _ = ui.label("Take the replay over to change its tuning.")
            }
            Tab::Tuning => {
                let paused = shell.is_paused();
                self.sliders.show(ui, shell.context(), paused);
            }
            Tab::Frames => self.timing.show(ui, session),
        }
    }

    /// Draws over the game, in pixels.
    pub fn draw(&self, session: &dyn Session, scene: &Scene, canvas: &mut Canvas) {
        let view = session.info().size;
        canvas.viewport(canvas.visible().fit(view), Rect::sized(view), |canvas| match self.tab {
            Tab::Scene if let Some(tool) = &self.tool => tool.draw(session, scene, canvas),
            Tab::Tuning => self.sliders.draw(canvas),
            Tab::Scene | Tab::State | Tab::Frames => {}
        });
    }
}

/// Pause, and a step either way.
fn transport(ui: &mut egui::Ui, shell: &mut Shell) {
    ui.horizontal(|ui| {
        let paused = shell.is_paused();
        if ui.button(if paused { "Resume" } else { "Pause" }).clicked() {
            shell.send(Signal::Press(Control::Pad(Pad::Start), Some(Command::Pause)));
        }
        for (name, forwards) in [("Step back", false), ("Step on", true)] {
            if ui.add_enabled(paused, egui::Button::new(name)).clicked() {
                shell.send(Signal::Step(forwards));
            }
        }
        let ticks = shell.session().map_or(0, Session::ticks);
        ui.monospace(format!("tick {ticks} ({})", hud::stopwatch(ticks)));
    });
}
