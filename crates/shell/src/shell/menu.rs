//! Operates the screen in front through its [`MenuDescription`]: for a list, a screen reader or a test.

use super::Shell;
use crate::devices::Control;
use crate::ui::{self, Command, Exit, List, MenuDescription, Role, Signal, Target, Trigger};
use quintet_core::controls::Mouse;
use quintet_core::{Buttons, Rect, Vec2};

/// A line of the wheel scrolls a list by this many points.
const WHEEL_STEP: f32 = 48.0;

impl Shell {
    /// What the screen in front says and offers.
    pub fn menu(&self) -> MenuDescription {
        let Some(screen) = self.screens.last() else { return MenuDescription::default() };
        let mut menu = screen.menu(&self.cx);
        if self.is_list(&menu) {
            menu.focused = self.list.borrow().focused(&menu);
        }
        menu
    }

    fn is_list(&self, menu: &MenuDescription) -> bool {
        self.cx.wants_lists() && !self.cx.inspecting && !menu.title.is_empty()
    }

    /// The description of the screen in front, if it is shown as a list.
    pub(super) fn listed_menu(&self) -> Option<MenuDescription> {
        self.cx.wants_lists().then(|| self.menu()).filter(|menu| self.is_list(menu))
    }

    /// Tells the devices of the game's open menu and suspended holds. Each of its menus begins a new list.
    pub(super) fn follow_game_menu(&mut self) {
        if !self.is_in_play() {
            return;
        }
        // Describing the menu takes time, and only lists and toggles need to know.
        let is_needed = self.cx.wants_lists() || self.settings().toggles;
        let is_open = is_needed && !self.menu().title.is_empty();
        self.cx.devices.is_in_game_menu = is_open;
        self.cx.devices.suspended_holds = self.session().map_or(Buttons::NONE, |session| session.suspended_holds());
        self.cx.devices.is_game_covered = is_open && self.cx.wants_lists();
        if !is_open {
            *self.list.get_mut() = List::default();
        }
    }

    /// Chooses the item at an index of [`menu`](Self::menu), as a tap or a screen reader does.
    pub fn activate(&mut self, index: usize) {
        let menu = self.menu();
        let Some(item) = menu.items.get(index) else { return };
        self.list.get_mut().set_focus(&menu, index);
        match item.trigger {
            _ if item.role == Role::Disabled => self.cx.play_sound("ui-deny"),
            Trigger::Click => {
                self.send(Signal::Press(Control::Mouse(Mouse::Left), Some(Command::Click(item.rect.center()))));
            }
            Trigger::Key(name) => {
                self.point_at(item.rect);
                self.tap_key(name);
            }
            Trigger::Entry(number) => _ = self.send(Signal::Entry(number)),
        }
    }

    /// Moves the slider at an index of [`menu`](Self::menu) by a step.
    pub fn adjust(&mut self, index: usize, upwards: bool) {
        if let Some(item) = self.menu().items.get(index).filter(|item| matches!(item.role, Role::Slider { .. })) {
            self.point_at(item.rect);
            self.send(Signal::Press(Control::Tap, Some(Command::Move(if upwards { Vec2::X } else { Vec2::NEG_X }))));
        }
    }

    /// Leaves the screen in front by its [exit](MenuDescription::exit).
    pub fn exit(&mut self) {
        match self.menu().exit {
            Exit::Back => self.tap_key("Escape"),
            Exit::Pause => _ = self.send(Signal::Press(Control::Tap, Some(Command::Pause))),
            Exit::None => {}
        }
    }

    /// Replaces all of the text that is being typed. With `is_done`, that is then entered.
    pub fn set_text(&mut self, text: &str, is_done: bool) {
        if !self.send(Signal::SetText(text)) && is_done && self.menu().field.is_some() {
            self.tap_key("Enter");
        }
    }

    /// Where the text field is, in points.
    pub fn field_place(&self) -> Option<Rect> {
        let menu = self.menu();
        if self.is_list(&menu) {
            return self.list.borrow().field();
        }
        Some(self.in_points(menu.field?.rect))
    }

    /// Where the item at an index of a description is, in points. In a list, it may be out of sight.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn item_place(&self, menu: &MenuDescription, index: usize) -> Rect {
        if !self.is_list(menu) {
            return self.in_points(menu.items[index].rect);
        }
        let shown = self.list.borrow().targets().find(|(target, _)| *target == Target::Item(index));
        shown.map(|(_, place)| place).unwrap_or_default()
    }

    fn in_points(&self, on_page: Rect) -> Rect {
        let page = Rect::sized(self.cx.points()).fit(ui::SIZE);
        let scale = page.size().x / ui::SIZE.x;
        Rect { min: page.min + on_page.min * scale, max: page.min + on_page.max * scale }
    }

    fn point_at(&mut self, place: Rect) {
        if place != Rect::default() {
            self.send(Signal::PointerMoved(place.center()));
        }
    }

    pub(super) fn tap_key(&mut self, name: &'static str) {
        let key = Control::Key { place: name, label: name };
        self.send(Signal::Press(key, Command::of(key, Vec2::ZERO)));
    }

    pub(super) fn choose(&mut self, target: Target) {
        match target {
            Target::Exit => self.exit(),
            Target::Item(index) => self.activate(index),
            Target::Less(index) => self.adjust(index, false),
            Target::More(index) => self.adjust(index, true),
        }
    }

    /// Sends a signal from a device. While the screen is a list, the list takes those that move through it.
    /// Returns whether the press is consumed, so that the game must not see it.
    pub(super) fn send_from_device(&mut self, signal: Signal) -> bool {
        let Some(menu) = self.listed_menu() else { return self.send(signal) };
        let pointer = self.cx.devices.pointer / self.cx.pixels_per_point;
        let under_pointer = self.list.get_mut().target_at(pointer);
        let focused = menu.focused.filter(|_| !menu.takes_every_press);
        // Keys reach the text above the first item by scrolling.
        let has_text_above = focused == Some(0) && self.list.get_mut().is_scrolled();
        match (signal, signal.command(), focused) {
            (Signal::Wheel(lines), ..) => self.list.get_mut().scroll_by(lines * WHEEL_STEP),
            (Signal::PointerMoved(_), ..) => {}
            (_, Some(Command::Click(_)), _) if !menu.items.is_empty() || under_pointer.is_some() => {
                if let Some(target) = under_pointer {
                    self.choose(target);
                }
                return true;
            }
            (_, Some(Command::Select), Some(index)) => {
                self.activate(index);
                return true;
            }
            (_, Some(Command::Move(Vec2::NEG_Y)), _) if has_text_above => {
                self.list.get_mut().scroll_by(-WHEEL_STEP);
                return self.is_in_play();
            }
            (_, Some(Command::Move(direction)), Some(index)) => {
                if direction.x != 0.0 && matches!(menu.items[index].role, Role::Slider { .. }) {
                    self.adjust(index, direction.x > 0.0);
                } else {
                    let is_forwards = direction.x > 0.0 || direction.y > 0.0;
                    self.list.get_mut().set_focus(&menu, ui::cycle(index, menu.items.len(), is_forwards));
                    self.cx.play_sound("ui-move");
                }
                // A run goes on behind its own menu, and must not hear the press.
                return self.is_in_play();
            }
            _ => return self.send(signal),
        }
        false
    }
}
