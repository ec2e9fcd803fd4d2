//! Where the touch controls go.

use crate::context::Context;
use quintet_core::touch::Slot;
use quintet_core::{Buttons, Least, Message, Rect, Vec2, message, vec2};
use quintet_runtime::store::Settings;

/// Sizes at the usual setting. The buttons lie on arcs round the one under the thumb.
const STICK_RADIUS: f32 = 44.0;
const THUMB_SIZE: f32 = 76.0;
const NEAR_SIZE: f32 = 58.0;
const NEAR_DISTANCE: f32 = 76.0;
const FAR_SIZE: f32 = 52.0;
const FAR_DISTANCE: f32 = 142.0;
/// From the window's corner to the middle of the button under the thumb.
const THUMB_INSET: f32 = 62.0;
/// The buttons along the top keep their size.
const CORNER_SIZE: f32 = 46.0;
const CORNER_SPACING: f32 = 52.0;
const CORNER_INSET: f32 = 30.0;
/// A finger that misses a button by this much still presses it.
const REACH: f32 = 12.0;

/// What a button on the screen does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    Action(Buttons),
    Switch(Buttons),
    Pause,
    Rewind,
}

pub(super) struct Placed {
    pub button: PadButton,
    pub place: Rect,
    pub icon: &'static str,
    pub label: Message,
}

pub(super) struct Layout {
    pub buttons: Vec<Placed>,
    pub stick_radius: f32,
    window: Vec2,
    scale: f32,
    is_mirrored: bool,
}

fn scale(cx: &Context) -> f32 {
    Settings::fraction(cx.data.settings.touch_size, Settings::TOUCH_SIZES)
}

pub(super) fn stick_radius(cx: &Context) -> f32 {
    STICK_RADIUS * scale(cx)
}

impl Layout {
    pub fn new(cx: &Context) -> Self {
        let mut layout = Self {
            buttons: Vec::new(),
            stick_radius: stick_radius(cx),
            window: cx.points(),
            scale: scale(cx),
            is_mirrored: cx.data.settings.touch_left,
        };
        let pause = layout.corner(0);
        layout.add(PadButton::Pause, pause, "icon-pause", message!("hint-pause"));
        if cx.online.is_none() {
            layout.add(PadButton::Rewind, layout.mirrored(pause), "icon-rewind", message!("hint-rewind"));
        }
        for button in &cx.touch_controls.buttons {
            let kind = if button.is_switch { PadButton::Switch } else { PadButton::Action };
            layout.add(kind(button.action), layout.place_of(button.slot), button.icon, button.label.clone());
        }
        layout
    }

    /// Adds a button whose place is given for a right thumb.
    fn add(&mut self, button: PadButton, place: Rect, icon: &'static str, label: Message) {
        let place = if self.is_mirrored { self.mirrored(place) } else { place };
        self.buttons.push(Placed { button, place, icon, label });
    }

    fn mirrored(&self, place: Rect) -> Rect {
        Rect::around(vec2(self.window.x - place.center().x, place.center().y), place.size())
    }

    /// They go down the side of a wide window, and along the top of an upright one.
    fn corner(&self, index: u8) -> Rect {
        let step = if self.window.x > self.window.y { Vec2::Y } else { Vec2::NEG_X };
        let first = vec2(self.window.x - CORNER_INSET, CORNER_INSET);
        Rect::around(first + step * CORNER_SPACING * f32::from(index), Vec2::splat(CORNER_SIZE))
    }

    fn place_of(&self, slot: Slot) -> Rect {
        // The angle is in degrees, from the left of the thumb's button towards above it.
        let (size, distance, degrees) = match slot {
            // In a wide window these go down the other side, under Rewind, since the thumb's buttons reach high.
            Slot::Corner(index) if self.window.x > self.window.y => return self.mirrored(self.corner(index + 1)),
            Slot::Corner(index) => return self.corner(index + 1),
            Slot::Thumb => (THUMB_SIZE, 0.0, 0.0),
            Slot::Near(index) => (NEAR_SIZE, NEAR_DISTANCE, -8.0 + 53.0 * f32::from(index)),
            Slot::Far(index) => (FAR_SIZE, FAR_DISTANCE, -7.0 + 26.0 * f32::from(index)),
        };
        let offset = Vec2::from_angle(degrees.to_radians()) * distance + THUMB_INSET;
        Rect::around(self.window - offset * self.scale, Vec2::splat(size * self.scale))
    }

    pub fn button_at(&self, point: Vec2) -> Option<PadButton> {
        let miss = |placed: &Placed| placed.place.center().distance(point) - placed.place.size().x / 2.0;
        let nearest = self.buttons.iter().least(|placed| miss(placed))?;
        (miss(nearest) <= REACH).then_some(nearest.button)
    }

    pub fn is_on_buttons_side(&self, point: Vec2) -> bool {
        (point.x < self.window.x / 2.0) == self.is_mirrored
    }

    /// Where a stick is shown while no finger is on it.
    pub fn resting_place(&self, is_for_aiming: bool) -> Vec2 {
        let inset = vec2(84.0, 96.0) * self.scale.sqrt();
        let x = if is_for_aiming == self.is_mirrored { inset.x } else { self.window.x - inset.x };
        let rise = if is_for_aiming { 130.0 * self.scale } else { 0.0 };
        vec2(x, self.window.y - inset.y - rise)
    }
}
