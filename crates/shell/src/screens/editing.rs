//! A game's level editor, as a screen. This turns the devices' signals into the editor's input.

use super::{Music, Screen};
use crate::context::Context;
use crate::devices::{Control, Phase, Side, Source, Touch};
use crate::route::{Answer, Route, Subject, Transition};
use crate::ui::{self, Command, Item, MenuDescription, Role, Signal, Trigger};
use eframe::egui::{self, Event, Key};
use quintet_content::{Media, Request};
use quintet_core::controls::{Mouse, Pad};
use quintet_core::{Canvas, IVec2, Rect, Start, Vec2, math};
use quintet_editor::{Choice, Editor, EditorRequest, FingerPhase, Input, Shortcut};
use std::sync::Arc;

/// The seconds before a held direction repeats, and between its repeats.
const REPEAT_DELAY: f64 = 0.25;
const REPEAT_INTERVAL: f64 = 0.06;
/// A slow frame counts as at most this many seconds of holding a direction or a stick.
const MAX_HOLD_STEP: f64 = 0.05;
/// A stick that is tilted all the way multiplies the zoom by e this many times a second.
const STICK_ZOOM_RATE: f32 = 1.5;

pub struct Editing {
    editor: Box<dyn Editor>,
    /// Whether the editor is laid out for fingers. Its units are then points, and otherwise those of the page.
    is_for_touch: bool,
    /// The control that began a stroke, until it is let go.
    stroke_control: Option<Control>,
    /// Where the pointer last was, in the editor's units.
    pointer: Vec2,
    seconds_to_repeat: f64,
    /// Whether a direction or the zoom's stick is held.
    is_steered: bool,
    /// Whether the current run is one that the editor asked for, and has not shown yet.
    has_test_run: bool,
    typed: Answer,
}

/// The step that a control moves the cursor by. The letters that move in menus are the editor's shortcuts.
fn direction(control: Control) -> Option<IVec2> {
    Some(match control {
        Control::Key { place: "Up", .. } | Control::Pad(Pad::Up | Pad::StickUp) => IVec2::NEG_Y,
        Control::Key { place: "Down", .. } | Control::Pad(Pad::Down | Pad::StickDown) => IVec2::Y,
        Control::Key { place: "Left", .. } | Control::Pad(Pad::Left | Pad::StickLeft) => IVec2::NEG_X,
        Control::Key { place: "Right", .. } | Control::Pad(Pad::Right | Pad::StickRight) => IVec2::X,
        _ => return None,
    })
}

/// Whether either of a pair of keys, such as `ShiftLeft` and `ShiftRight`, is down.
fn is_modifier_down(cx: &Context, name: &str) -> bool {
    cx.devices.held().any(|control| matches!(control, Control::Key { place, .. } if place.starts_with(name)))
}

fn shortcut(event: &Event) -> Option<Input<'_>> {
    Some(match event {
        Event::Copy => Input::Shortcut(Shortcut::Copy),
        Event::Cut => Input::Shortcut(Shortcut::Cut),
        Event::Paste(text) => Input::Paste(text),
        Event::Zoom(factor) => Input::Zoom(*factor),
        Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => Input::Shortcut(match key {
            Key::S => Shortcut::Save,
            Key::Z if modifiers.shift => Shortcut::Redo,
            Key::Z => Shortcut::Undo,
            Key::Y => Shortcut::Redo,
            Key::A => Shortcut::SelectAll,
            _ => return None,
        }),
        _ => return None,
    })
}

fn input_of_touch(cx: &Context, touch: Touch) -> Input<'static> {
    let phase = match touch.phase {
        Phase::Start => FingerPhase::Down,
        Phase::Move => FingerPhase::Moved,
        Phase::End => FingerPhase::Up,
        Phase::Cancel => return Input::CancelFingers,
    };
    Input::Finger { id: touch.finger, phase, at: touch.at / cx.pixels_per_point }
}

/// A choice of the editor as an item that has no place yet.
fn item_of(cx: &Context, choice: Choice) -> Item {
    let role = match (choice.is_on, choice.is_selected) {
        _ if choice.is_inert => Role::Disabled,
        (Some(is_on), _) => Role::Toggle { is_on },
        (None, Some(is_selected)) => Role::Tab { is_selected },
        (None, None) => Role::Button,
    };
    let icon = choice.icon.map(|name| cx.sheet.get(name));
    Item { value: choice.value, icon, ..Item::new(choice.label, role, Rect::default()) }
}

impl Editing {
    pub fn new(cx: &mut Context, editor: Box<dyn Editor>) -> Self {
        cx.editing = true;
        cx.inspecting = false;
        let mut screen = Self {
            editor,
            is_for_touch: false,
            stroke_control: None,
            pointer: cx.pointer_in(ui::SIZE),
            seconds_to_repeat: REPEAT_DELAY,
            is_steered: false,
            has_test_run: false,
            typed: Answer::default(),
        };
        screen.update(cx, 0.0);
        screen
    }

    /// Fits the editor to the window, and to the device in use.
    fn lay_out(&mut self, cx: &Context) {
        self.is_for_touch = cx.devices.is_using_touch;
        if self.is_for_touch {
            self.editor.resize_for_touch(Rect::sized(cx.points().max(Vec2::ONE)));
        } else {
            self.editor.resize(ui::page_in(cx.window));
        }
    }

    /// A place on the page, in the editor's units.
    fn in_editor(&self, cx: &Context, place: Vec2) -> Vec2 {
        let page = ui::page_in(cx.window);
        if self.is_for_touch { (place - page.min) / page.size() * cx.points() } else { place }
    }

    /// A rectangle in the editor's units, on the page.
    fn on_page(&self, cx: &Context, rect: Rect) -> Rect {
        if !self.is_for_touch {
            return rect;
        }
        let page = ui::page_in(cx.window);
        let scale = page.size() / cx.points().max(Vec2::ONE);
        Rect { min: page.min + rect.min * scale, max: page.min + rect.max * scale }
    }

    /// Gives the editor an input, and does what it asks for.
    fn send(&mut self, cx: &mut Context, input: Input) -> Transition {
        let request = self.editor.handle(input);
        if let Some(sound) = self.editor.take_sound() {
            cx.play_sound(sound);
        }
        match request {
            Some(EditorRequest::Play(loaded)) => {
                cx.start_run(loaded, Request::default(), &Start::default());
                if let Some(run) = &mut cx.run {
                    run.from_replay_or_editor = true;
                    run.watcher = Default::default();
                }
                self.has_test_run = true;
                Transition::open(Route::Play)
            }
            Some(EditorRequest::Share(path)) => {
                cx.keep_test_run_if_clear(&path);
                Transition::open(Route::Share(Subject::Level { path, can_play: true }))
            }
            Some(EditorRequest::Copy(text)) => {
                cx.copied = Some(text);
                Transition::Stay
            }
            Some(EditorRequest::Ask { title, text }) => {
                Transition::open(Route::Prompt { title, text, answer: self.typed.clone() })
            }
            Some(EditorRequest::Close) => {
                cx.editing = false;
                Transition::back(cx)
            }
            None => Transition::Stay,
        }
    }

    fn input_of_press(&mut self, cx: &Context, control: Control, command: Option<Command>) -> Option<Input<'static>> {
        if let Some(step) = direction(control) {
            self.seconds_to_repeat = REPEAT_DELAY;
            return Some(Input::Move(step));
        }
        let is_shift_down = is_modifier_down(cx, "Shift");
        let stroke = match (control, command) {
            (Control::Key { .. }, _) if is_modifier_down(cx, "Control") || is_modifier_down(cx, "Super") => {
                return None;
            }
            (_, Some(Command::Click(at))) => Input::Click { at: self.in_editor(cx, at), is_shift_down },
            (_, Some(Command::Select)) => Input::Choose { is_shift_down },
            (Control::Pad(Pad::West), _) => Input::Erase,
            (Control::Pad(button), _) => return Some(Input::Pad(button)),
            (Control::Key { label, .. }, _) => return Some(Input::Key(label)),
            (Control::Mouse(_) | Control::Tap, _) => return None,
        };
        self.stroke_control = Some(control);
        Some(stroke)
    }

    fn input_of_pointer(&mut self, cx: &Context, point: Vec2) -> Input<'static> {
        let moved = point - std::mem::replace(&mut self.pointer, point);
        let is_panning =
            [Mouse::Right, Mouse::Middle].into_iter().any(|button| cx.devices.is_held(Control::Mouse(button)));
        if is_panning { Input::Pan(moved) } else { Input::Pointer(point) }
    }

    fn end_stroke_if_let_go(&mut self, cx: &mut Context) {
        if self.stroke_control.take_if(|control| !cx.devices.is_held(*control)).is_some() {
            self.send(cx, Input::Release);
        }
    }

    /// Takes what a screen that was in front has left for the editor.
    fn take_results(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.has_test_run)
            && let Some(run) = &cx.run
        {
            self.editor.show_test_run(&*run.session);
        }
        if let Some(text) = self.typed.take() {
            self.send(cx, Input::Typed(&text));
        }
    }

    /// Repeats the directions that are held, and zooms by the right stick.
    fn steer(&mut self, cx: &mut Context, seconds: f64) {
        let step = cx.devices.held().filter_map(direction).sum::<IVec2>().signum();
        let tilt = cx.devices.stick(Source::All, Side::Right).y;
        self.is_steered = step != IVec2::ZERO || tilt != 0.0;
        if step != IVec2::ZERO {
            self.seconds_to_repeat -= seconds;
            if self.seconds_to_repeat <= 0.0 {
                self.seconds_to_repeat = REPEAT_INTERVAL;
                self.send(cx, Input::Move(step));
            }
        }
        if tilt != 0.0 {
            self.send(cx, Input::Zoom(math::exp(-tilt * STICK_ZOOM_RATE * seconds as f32)));
        }
    }
}

impl Screen for Editing {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        self.take_results(cx);
        let input = match signal {
            Signal::Press(control, command) => self.input_of_press(cx, control, command),
            Signal::PointerMoved(point) => Some(self.input_of_pointer(cx, self.in_editor(cx, point))),
            Signal::Wheel(lines) => Some(Input::Wheel { at: self.in_editor(cx, cx.pointer_in(ui::SIZE)), lines }),
            Signal::Touch(touch) if self.is_for_touch => Some(input_of_touch(cx, touch)),
            Signal::Interrupted if self.is_for_touch => Some(Input::CancelFingers),
            Signal::Entry(index) => Some(Input::Row(index)),
            _ => None,
        };
        let transition = input.map_or(Transition::Stay, |input| self.send(cx, input));
        self.end_stroke_if_let_go(cx);
        transition
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        if let Some(list) = self.editor.list() {
            let item = |(index, row)| Item { trigger: Trigger::Entry(index), ..item_of(cx, row) };
            let items = list.rows.into_iter().enumerate().map(item).collect();
            let menu = MenuDescription { items, page: list.title.clone(), ..MenuDescription::default() };
            return menu.titled(list.title).with_lines(list.lines);
        }
        let choices = self.editor.choices();
        let focused = choices.iter().position(|choice| choice.has_focus);
        let items =
            choices.into_iter().map(|choice| Item { rect: self.on_page(cx, choice.rect), ..item_of(cx, choice) });
        MenuDescription { items: items.collect(), focused, ..MenuDescription::default() }
    }

    fn touch_targets(&self, _cx: &Context) -> Vec<(String, Rect)> {
        let mut choices = self.editor.choices();
        // The last is the cursor's cell, which is no button.
        choices.pop();
        choices.into_iter().map(|choice| (choice.label, choice.rect)).collect()
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Transition {
        self.lay_out(cx);
        self.take_results(cx);
        self.end_stroke_if_let_go(cx);
        self.steer(cx, seconds.min(MAX_HOLD_STEP));
        self.editor.update(seconds);
        Transition::Stay
    }

    /// The system's shortcuts and its clipboard come through egui, which knows what they are on each system.
    fn ui(&mut self, cx: &mut Context, ui: &mut egui::Ui) -> Transition {
        for input in ui.input(|input| input.events.clone()).iter().filter_map(shortcut) {
            self.send(cx, input);
        }
        self.editor.update(0.0);
        Transition::Stay
    }

    fn backdrop(&self, cx: &Context, canvas: &mut Canvas) -> bool {
        let draw = |canvas: &mut Canvas| self.editor.draw(canvas, &cx.sheet, cx.devices.is_using_pad);
        if self.is_for_touch {
            ui::in_points(cx, canvas, draw);
        } else {
            ui::in_page(canvas, draw);
        }
        true
    }

    fn draw(&self, _cx: &Context, _canvas: &mut Canvas) {}

    fn media(&self) -> Option<Arc<Media>> {
        Some(self.editor.media())
    }

    fn is_moving(&self) -> bool {
        self.is_steered || self.has_test_run || self.editor.is_waiting()
    }

    fn music(&self, _cx: &Context) -> Option<Music> {
        Some(Music::NONE)
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.editing = false;
        self.editor.leave();
    }
}
