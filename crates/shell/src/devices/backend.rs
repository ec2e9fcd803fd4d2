//! Converts the events of egui and gilrs to [`DeviceEvent`]s.

use super::{DeviceEvent, Phase, Side, Touch};
use eframe::egui;
use quintet_core::controls::{Mouse, Pad};
use quintet_core::vec2;

const RUMBLE_MILLISECONDS: u32 = 150;
/// A touchpad scrolls in points. This many count as one line.
const POINTS_PER_LINE: f32 = 40.0;
/// A page gets no events from a pad, so it asks this often while one is plugged in.
#[cfg(target_family = "wasm")]
const PAD_POLL_SECONDS: f32 = 0.03;
/// The least time between two resets of the screen saver.
#[cfg(not(target_family = "wasm"))]
const SCREEN_SAVER_RESET_SECONDS: u64 = 30;

/// egui gives positions in points, and the shell works in pixels.
pub fn from_egui(event: &egui::Event, pixels_per_point: f32) -> Option<DeviceEvent> {
    use egui::{Event, MouseWheelUnit, PointerButton};
    Some(match *event {
        Event::Key { key, physical_key, pressed, modifiers, .. } => {
            let place = physical_key.unwrap_or(key);
            // With Shift, a key that is not a letter reports another symbol than its usual label.
            let shifted = modifiers.shift && !(egui::Key::A..=egui::Key::Z).contains(&key);
            DeviceEvent::Key { place: place.name(), label: if shifted { place } else { key }.name(), down: pressed }
        }
        Event::Text(ref text) | Event::Paste(ref text) | Event::Ime(egui::ImeEvent::Commit(ref text)) => {
            DeviceEvent::Text(text.clone())
        }
        Event::Ime(egui::ImeEvent::Preedit { ref text, .. }) => DeviceEvent::Composing(text.clone()),
        Event::Touch { id, phase, pos, .. } => {
            let phase = match phase {
                egui::TouchPhase::Start => Phase::Start,
                egui::TouchPhase::Move => Phase::Move,
                egui::TouchPhase::End => Phase::End,
                egui::TouchPhase::Cancel => Phase::Cancel,
            };
            DeviceEvent::Touch(Touch { finger: id.0, phase, at: vec2(pos.x, pos.y) * pixels_per_point })
        }
        Event::PointerMoved(point) => DeviceEvent::Pointer(vec2(point.x, point.y) * pixels_per_point),
        Event::PointerButton { button, pressed, .. } => {
            let button = match button {
                PointerButton::Primary => Mouse::Left,
                PointerButton::Secondary => Mouse::Right,
                PointerButton::Middle => Mouse::Middle,
                _ => return None,
            };
            DeviceEvent::Mouse { button, down: pressed }
        }
        Event::MouseWheel { unit, delta, .. } => {
            let lines = if unit == MouseWheelUnit::Point { delta.y / POINTS_PER_LINE } else { delta.y };
            DeviceEvent::Wheel(-lines)
        }
        Event::WindowFocused(focused) => DeviceEvent::Focus(focused),
        _ => return None,
    })
}

fn open_pads() -> Option<gilrs::Gilrs> {
    let gilrs = gilrs::GilrsBuilder::new().build();
    gilrs.map_err(|error| eprintln!("quintet: gamepads will not work: {error}")).ok()
}

/// Linux and macOS start the screen saver even while a pad is in use. This runs their command that resets its timer.
#[cfg(not(target_family = "wasm"))]
fn reset_screen_saver() {
    use std::process::{Command, Stdio};
    let (program, argument) = match std::env::consts::OS {
        "macos" => ("caffeinate", "-u"),
        "linux" => ("xdg-screensaver", "reset"),
        _ => return,
    };
    Command::new(program).arg(argument).stdout(Stdio::null()).stderr(Stdio::null()).status().ok();
}

#[cfg(not(target_family = "wasm"))]
fn make_rumbles(gilrs: &mut gilrs::Gilrs) -> Vec<gilrs::ff::Effect> {
    use gilrs::ff::{BaseEffect, BaseEffectType, EffectBuilder, Repeat, Replay, Ticks};
    let length = Ticks::from_ms(RUMBLE_MILLISECONDS);
    let motor = |kind| BaseEffect {
        kind,
        scheduling: Replay { play_for: length, ..Replay::default() },
        ..BaseEffect::default()
    };
    let mut rumble = EffectBuilder::new();
    rumble.add_effect(motor(BaseEffectType::Strong { magnitude: u16::MAX }));
    rumble.add_effect(motor(BaseEffectType::Weak { magnitude: u16::MAX / 2 }));
    rumble.repeat(Repeat::For(length));
    let pads: Vec<_> = gilrs.gamepads().filter(|(_, pad)| pad.is_ff_supported()).map(|(id, _)| id).collect();
    pads.into_iter().filter_map(|pad| rumble.gamepads(&[pad]).finish(gilrs).ok()).collect()
}

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    /// Gilrs has no rumble in a page, so the page's own script makes it.
    #[wasm_bindgen(js_name = quintetRumble)]
    fn rumble_in_page(strength: f32, milliseconds: u32);
}

/// The gamepads. A thread sleeps until one of them has an event.
#[cfg(not(target_family = "wasm"))]
pub struct Pads {
    receiver: std::sync::mpsc::Receiver<DeviceEvent>,
    /// A short rumble for each pad that can make one.
    rumbles: std::sync::Arc<std::sync::Mutex<Vec<gilrs::ff::Effect>>>,
}

#[cfg(not(target_family = "wasm"))]
impl Pads {
    pub fn new(egui: egui::Context) -> Self {
        let (sender, receiver) = std::sync::mpsc::channel();
        let rumbles = std::sync::Arc::new(std::sync::Mutex::default());
        let shared_rumbles = rumbles.clone();
        std::thread::spawn(move || -> Option<()> {
            let mut gilrs = open_pads()?;
            *shared_rumbles.lock().ok()? = make_rumbles(&mut gilrs);
            let mut since_reset = quintet_runtime::Stopwatch::start();
            loop {
                if let Some(event) = gilrs.next_event_blocking(None).and_then(|event| from_gilrs(event, &gilrs)) {
                    if matches!(event, DeviceEvent::PadFound(_) | DeviceEvent::PadGone(_)) {
                        *shared_rumbles.lock().ok()? = make_rumbles(&mut gilrs);
                    }
                    let is_press = matches!(event, DeviceEvent::PadButton { down: true, .. });
                    sender.send(event).ok()?;
                    egui.request_repaint();
                    if is_press && since_reset.elapsed().as_secs() >= SCREEN_SAVER_RESET_SECONDS {
                        since_reset = quintet_runtime::Stopwatch::start();
                        std::thread::spawn(reset_screen_saver);
                    }
                }
            }
        });
        Self { receiver, rumbles }
    }

    /// Makes every pad rumble briefly, with a strength from 0 to 1. A pad that has just gone is no error.
    pub fn rumble(&self, strength: f32) {
        for effect in self.rumbles.lock().iter().flat_map(|rumbles| rumbles.iter()) {
            effect.set_gain(strength).and_then(|()| effect.play()).ok();
        }
    }

    pub fn poll(&mut self) -> Vec<DeviceEvent> {
        self.receiver.try_iter().collect()
    }
}

/// The gamepads, which a page has to poll.
#[cfg(target_family = "wasm")]
pub struct Pads {
    gilrs: Option<gilrs::Gilrs>,
    egui: egui::Context,
}

#[cfg(target_family = "wasm")]
impl Pads {
    pub fn new(egui: egui::Context) -> Self {
        Self { gilrs: open_pads(), egui }
    }

    pub fn rumble(&self, strength: f32) {
        rumble_in_page(strength, RUMBLE_MILLISECONDS);
    }

    pub fn poll(&mut self) -> Vec<DeviceEvent> {
        let Some(gilrs) = &mut self.gilrs else { return Vec::new() };
        let events =
            std::iter::from_fn(|| gilrs.next_event().map(|event| from_gilrs(event, gilrs))).flatten().collect();
        if gilrs.gamepads().next().is_some() {
            self.egui.request_repaint_after_secs(PAD_POLL_SECONDS);
        }
        events
    }
}

fn from_gilrs(event: gilrs::Event, gilrs: &gilrs::Gilrs) -> Option<DeviceEvent> {
    use gilrs::{Axis, EventType};
    let pad = usize::from(event.id);
    let stick = |side, x, y| {
        let gamepad = gilrs.gamepad(event.id);
        DeviceEvent::PadStick { pad, side, tilt: vec2(gamepad.value(x), -gamepad.value(y)) }
    };
    Some(match event.event {
        EventType::ButtonPressed(button, _) => DeviceEvent::PadButton { pad, button: pad_button(button)?, down: true },
        EventType::ButtonReleased(button, _) => {
            DeviceEvent::PadButton { pad, button: pad_button(button)?, down: false }
        }
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            stick(Side::Left, Axis::LeftStickX, Axis::LeftStickY)
        }
        EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
            stick(Side::Right, Axis::RightStickX, Axis::RightStickY)
        }
        EventType::Connected => DeviceEvent::PadFound(pad),
        EventType::Disconnected => DeviceEvent::PadGone(pad),
        _ => return None,
    })
}

fn pad_button(button: gilrs::Button) -> Option<Pad> {
    use gilrs::Button;
    Some(match button {
        Button::South => Pad::South,
        Button::East => Pad::East,
        Button::West => Pad::West,
        Button::North => Pad::North,
        Button::DPadUp => Pad::Up,
        Button::DPadDown => Pad::Down,
        Button::DPadLeft => Pad::Left,
        Button::DPadRight => Pad::Right,
        Button::LeftTrigger => Pad::LeftBumper,
        Button::RightTrigger => Pad::RightBumper,
        Button::LeftTrigger2 => Pad::LeftTrigger,
        Button::RightTrigger2 => Pad::RightTrigger,
        Button::Select => Pad::Select,
        Button::Start => Pad::Start,
        _ => return None,
    })
}

#[test]
fn the_pointer_is_in_pixels_at_any_scale() {
    for scale in [1.0, 1.25, 2.0] {
        let event = egui::Event::PointerMoved(egui::pos2(400.0 / scale, 200.0 / scale));
        assert_eq!(from_egui(&event, scale), Some(DeviceEvent::Pointer(vec2(400.0, 200.0))));
    }
}
