//! Passes the events of the window and the gamepads to the shell.

use super::Window;
use crate::devices::{DeviceEvent, Touch, backend};
use eframe::egui;
use quintet_runtime::IS_WEB;

impl Window {
    /// Tells a page whether it is visible and has the keyboard focus.
    pub fn set_page_focus(&mut self, has_focus: bool) {
        self.page_has_focus = has_focus;
        if !has_focus {
            self.shell.handle(&DeviceEvent::Focus(false));
        }
    }

    /// Handles a finger on a page. Eframe passes on only some of a second finger's events, so the page sends them all here.
    pub fn touch(&mut self, touch: Touch) {
        let event = DeviceEvent::Touch(touch);
        if event.is_press() {
            self.speaker.wake();
        }
        self.shell.handle(&event);
    }

    /// While there is a text field, lets an input method put Japanese or Chinese together. A page has a real field for that.
    pub(super) fn allow_input_method(&self, egui: &egui::Context) {
        if IS_WEB || !matches!(self.shell.screen(), Some("name" | "prompt")) {
            return;
        }
        let Some(place) = self.shell.field_place() else { return };
        let rect = egui::Rect::from_min_max(place.min.to_array().into(), place.max.to_array().into());
        let purpose = Default::default();
        let output = egui::output::IMEOutput { purpose, rect, cursor_rect: rect, should_interrupt_composition: false };
        egui.output_mut(|platform| platform.ime = Some(output));
    }

    pub(super) fn handle_input(&mut self, egui: &egui::Context) {
        // Clicks on the inspector and text typed into it must not reach the game.
        let inspecting = self.shell.context().inspecting;
        let is_over_inspector = inspecting && egui.is_pointer_over_egui();
        let is_typing_in_inspector = inspecting && egui.text_edit_focused();

        let egui_events = egui.input(|input| input.raw.events.clone());
        let mut events: Vec<_> =
            egui_events.iter().filter_map(|event| backend::from_egui(event, egui.pixels_per_point())).collect();
        // The canvas loses the focus to the page's text field and to its mirror for screen readers, while the page keeps it.
        if IS_WEB {
            events.retain(|event| !matches!(event, DeviceEvent::Focus(_)));
        }
        // The first finger is reported as the mouse too.
        if events.iter().any(|event| matches!(event, DeviceEvent::Touch(_))) {
            events.retain(|event| !matches!(event, DeviceEvent::Pointer(_) | DeviceEvent::Mouse { .. }));
        }
        let had_focus = self.shell.is_focused();
        let pad_events = self.pads.poll();
        // A browser lets a page make sound only after a press.
        if IS_WEB && events.iter().chain(&pad_events).any(DeviceEvent::is_press) {
            self.speaker.wake();
        }
        for event in events {
            let is_for_inspector = match event {
                DeviceEvent::Mouse { down: true, .. } => is_over_inspector,
                DeviceEvent::Key { down: true, .. } => is_typing_in_inspector,
                _ => false,
            };
            if !is_for_inspector {
                self.shell.handle(&event);
            }
        }
        self.shell.sync_focus(if IS_WEB { self.page_has_focus } else { egui.input(|input| input.focused) });
        for event in &pad_events {
            self.shell.handle(event);
        }
        // The player may have plugged in a sound device while another window had the focus.
        let regained_focus = self.has_drawn && self.shell.is_focused() && !had_focus;
        if !IS_WEB && regained_focus {
            self.speaker.wake();
        }
        let dropped_files = egui.input(|input| input.raw.dropped_files.clone());
        if !IS_WEB && let Some(file) = dropped_files.first() {
            self.shell.open(file.path());
        }
    }
}
