//! Connects the inspector to the run on screen.

use super::Shell;
use crate::devices::Control;
use crate::ui::{Command, Signal};
use quintet_core::controls::Pad;
use quintet_editor::{Inspected, InspectedRun, InspectorRequest};

impl Shell {
    pub(super) fn show_inspector(&mut self, ui: &mut eframe::egui::Ui) {
        let mut scene = self.scene();
        let is_paused = self.is_paused();
        let cartridge = self.cx.selected().cartridge.clone();
        let store = self.cx.store.clone();
        let run = if self.screen() == Some("replay") {
            self.screens.last().and_then(|screen| screen.session(&self.cx)).map(InspectedRun::Watched)
        } else {
            self.cx
                .run
                .as_mut()
                .map(|run| InspectedRun::Played { session: &mut *run.session, request: &mut run.request })
        };
        let Some(run) = run else { return };
        let inspected = Inspected { run, cartridge: &cartridge, store: &store, scene: &mut scene, is_paused };
        let request = self.inspector.show(ui, inspected);
        self.cx.selected_mut().scene.switches = scene.switches;
        match request {
            Some(InspectorRequest::Close) => self.cx.inspecting = false,
            Some(InspectorRequest::TogglePause) => {
                self.send(Signal::Press(Control::Pad(Pad::Start), Some(Command::Pause)));
            }
            Some(InspectorRequest::Step { forwards }) => {
                self.send(Signal::Step { forwards });
            }
            Some(InspectorRequest::Saved(notice)) => {
                self.cx.reload();
                self.notify(notice);
            }
            Some(InspectorRequest::NotSaved(notice)) => self.notify(notice),
            None => {}
        }
    }

    /// Records the milliseconds that the latest frame took to draw.
    pub fn record_draw_time(&mut self, milliseconds: f32) {
        self.inspector.timing.record_draw_time(milliseconds);
    }
}
