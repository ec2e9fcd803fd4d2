//! Offers the screen in front to a desktop's screen reader, through AccessKit. A page has a mirror of its own.

use super::Shell;
use crate::ui::{Exit, Item, MenuDescription, Role};
use eframe::egui::accesskit::{self, Action, Live, Node, Toggled};
use eframe::egui::{self, Id, Sense};
use quintet_core::{Rect, tr};

fn describe(item: &Item, node: &mut Node) {
    node.set_label(item.label.as_str());
    if !item.value.is_empty() {
        node.set_description(item.value.as_str());
    }
    node.add_action(Action::Click);
    match item.role {
        Role::Button => node.set_role(accesskit::Role::Button),
        Role::Disabled => {
            node.set_role(accesskit::Role::Button);
            node.set_disabled();
        }
        Role::Toggle { is_on } => {
            node.set_role(accesskit::Role::Switch);
            node.set_toggled(if is_on { Toggled::True } else { Toggled::False });
        }
        Role::Tab { is_selected } => {
            node.set_role(accesskit::Role::Tab);
            node.set_selected(is_selected);
        }
        Role::Slider { value, min, max } => {
            node.set_role(accesskit::Role::Slider);
            node.set_numeric_value(value.into());
            node.set_min_numeric_value(min.into());
            node.set_max_numeric_value(max.into());
            node.add_action(Action::Increment);
            node.add_action(Action::Decrement);
        }
    }
}

/// Adds some text, which is read out whenever it changes.
fn announce(egui: &egui::Context, id: Id, role: accesskit::Role, text: &str) {
    egui.accesskit_node_builder(id, |node| {
        node.set_role(role);
        node.set_value(text);
        node.set_label(text);
        node.set_live(Live::Polite);
    });
}

/// Adds a control, and returns what the screen reader asks of it.
fn offer(ui: &egui::Ui, id: Id, item: &Item, place: Rect, has_focus: bool) -> Option<Action> {
    let place = egui::Rect::from_min_max(place.min.to_array().into(), place.max.to_array().into());
    let response = ui.interact(place, id, Sense::focusable_noninteractive());
    if has_focus {
        response.request_focus();
    }
    ui.ctx().accesskit_node_builder(id, |node| describe(item, node));
    let actions = [Action::Click, Action::Increment, Action::Decrement];
    actions.into_iter().find(|action| ui.input(|input| input.has_accesskit_action_request(id, *action)))
}

impl Shell {
    /// Describes the screen in front to a screen reader, if one is listening, and does what that asks. It reads out
    /// `news` whenever that changes.
    pub fn serve_screen_reader(&mut self, ui: &egui::Ui, news: &str) {
        let egui = ui.ctx();
        let screen = Id::unique(self.screen());
        let is_listening = egui.accesskit_node_builder(screen, |_| ()).is_some();
        if !is_listening || self.cx.inspecting {
            return;
        }
        let menu = self.menu();
        announce(egui, screen, accesskit::Role::Heading, &menu.title);
        announce(egui, screen.with("lines"), accesskit::Role::Label, &menu.lines.join("\n"));
        announce(egui, Id::unique("news"), accesskit::Role::Status, news);
        if let Some(field) = &menu.field {
            announce(egui, screen.with("field"), accesskit::Role::TextInput, &field.text);
        }
        self.offer_items(ui, screen, &menu);
    }

    fn offer_items(&mut self, ui: &egui::Ui, screen: Id, menu: &MenuDescription) {
        let mut request = None;
        for (index, item) in menu.items.iter().enumerate() {
            let place = self.item_place(menu, index);
            let action = offer(ui, screen.with(index), item, place, menu.focused == Some(index));
            request = request.or(action.map(|action| (index, action)));
        }
        let exit = Item { label: tr!(self, "hint-back"), ..Item::default() };
        let has_exit = menu.exit != Exit::None && !menu.title.is_empty();
        let exits = has_exit && offer(ui, screen.with("exit"), &exit, Rect::default(), false).is_some();
        match request {
            Some((index, Action::Click)) => self.activate(index),
            Some((index, action)) => self.adjust(index, action == Action::Increment),
            None if exits => self.exit(),
            None => return,
        }
        ui.ctx().request_repaint();
    }
}
