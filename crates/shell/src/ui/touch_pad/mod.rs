//! A game's [touch controls](TouchControls) on the screen: follows each finger, and says what they ask for. Its units
//! are points.

mod draw;
mod layout;

pub use layout::PadButton;

use crate::context::Context;
use crate::devices::{Drag, Phase, Touch, TouchInput};
use layout::Layout;
use quintet_core::touch::{Directions, Steering};
use quintet_core::{Buttons, Rect, Vec2};
use std::collections::BTreeMap;

/// A stick holds no direction below this tilt.
const DEAD_ZONE: f32 = 0.25;
/// The sine of half of the angle between two of eight directions.
const DIAGONAL: f32 = 0.383;
/// A sideways stick holds up or down above this tilt.
const FIRM_PUSH: f32 = 0.7;
/// While it does, left and right need this tilt, so that a push that is nearly straight does not walk.
const SIDEWAYS_DURING_FIRM_PUSH: f32 = FIRM_PUSH * 0.7;
/// A dragged player goes this many times as far as the finger, so that a thumb can cross the field.
const DRAG_GAIN: f32 = 1.5;

/// What a finger was put down for.
#[derive(Clone, Copy, PartialEq)]
enum Job {
    Steer,
    Aim,
    Press(PadButton),
}

#[derive(Clone, Copy)]
struct Finger {
    job: Job,
    /// The middle of its stick, or where its drag began.
    origin: Vec2,
    at: Vec2,
}

#[derive(Default)]
pub struct TouchPad {
    fingers: BTreeMap<u64, Finger>,
    /// For each button that has been shown, by its icon, the seconds for which it has.
    seconds_shown: BTreeMap<&'static str, f32>,
    /// The games in which the player has steered, and aimed. Until then, a hint says how to.
    has_steered: Vec<&'static str>,
    has_aimed: Vec<&'static str>,
}

fn held_directions(to: Directions, tilt: Vec2, threshold: Vec2) -> Buttons {
    to.left.when(tilt.x < -threshold.x)
        | to.right.when(tilt.x > threshold.x)
        | to.up.when(tilt.y < -threshold.y)
        | to.down.when(tilt.y > threshold.y)
}

impl TouchPad {
    /// Each button, with its label and its place.
    pub fn buttons(cx: &Context) -> Vec<(String, Rect)> {
        let buttons = Layout::new(cx).buttons.into_iter();
        buttons.map(|button| (cx.translate(&button.label), button.place)).collect()
    }

    /// How far a finger goes for a stick's full tilt, and for dragging the player by one unit of the view.
    pub fn scales(cx: &Context) -> (f32, f32) {
        let points_per_unit = cx.game_area().size().x / cx.pixels_per_point / cx.info().size.x;
        (layout::stick_radius(cx), points_per_unit / DRAG_GAIN)
    }

    /// Forgets the fingers that are down. They do nothing until they land again.
    pub fn release(&mut self) {
        self.fingers.clear();
    }

    pub fn update(&mut self, cx: &Context, seconds: f32) {
        for button in &cx.touch_controls.buttons {
            *self.seconds_shown.entry(button.icon).or_default() += seconds;
        }
    }

    fn finger_for(&self, job: Job) -> Option<&Finger> {
        self.fingers.values().find(|finger| finger.job == job)
    }

    /// Follows a finger, whose place is in points. Returns the button that it has landed on.
    pub fn touch(&mut self, cx: &Context, Touch { finger: id, phase, at }: Touch) -> Option<PadButton> {
        let layout = Layout::new(cx);
        match phase {
            Phase::Start => return self.land(cx, &layout, id, at),
            Phase::Move => self.slide(cx, &layout, id, at),
            Phase::End | Phase::Cancel => _ = self.fingers.remove(&id),
        }
        None
    }

    fn land(&mut self, cx: &Context, layout: &Layout, id: u64, at: Vec2) -> Option<PadButton> {
        let button = layout.button_at(at);
        let aims = cx.touch_controls.held_while_aiming != Buttons::NONE && layout.is_on_buttons_side(at);
        let job = match button {
            Some(button) => Job::Press(button),
            None if aims => Job::Aim,
            None => Job::Steer,
        };
        if self.finger_for(job).is_none() {
            self.fingers.insert(id, Finger { job, origin: at, at });
        }
        button
    }

    fn slide(&mut self, cx: &Context, layout: &Layout, id: u64, at: Vec2) {
        let Some(finger) = self.fingers.get_mut(&id) else { return };
        finger.at = at;
        match finger.job {
            // A thumb may roll from one of the game's buttons to the next.
            Job::Press(PadButton::Action(_)) => {
                if let Some(button @ PadButton::Action(_)) = layout.button_at(at) {
                    finger.job = Job::Press(button);
                }
            }
            Job::Press(_) => {}
            Job::Steer | Job::Aim => {
                let is_drag = finger.job == Job::Steer && matches!(cx.touch_controls.steering, Steering::Drag { .. });
                if !is_drag {
                    // The stick follows a finger that goes past its edge, so that turning round is always quick.
                    finger.origin = at - (at - finger.origin).clamp_length_max(layout.stick_radius);
                }
                let games = if finger.job == Job::Aim { &mut self.has_aimed } else { &mut self.has_steered };
                if !games.contains(&cx.info().id) {
                    games.push(cx.info().id);
                }
            }
        }
    }

    /// What the fingers ask for now.
    pub fn input(&self, cx: &Context) -> TouchInput {
        let controls = &cx.touch_controls;
        let (radius, drag_per_unit) = Self::scales(cx);
        let mut input = TouchInput { implied: controls.held, ..TouchInput::default() };
        if let Some(finger) = self.finger_for(Job::Aim)
            && finger.at.distance(finger.origin) > radius * DEAD_ZONE
        {
            input.aim = (finger.at - finger.origin).normalize();
            input.implied = controls.held_while_aiming;
        }
        for finger in self.fingers.values() {
            match finger.job {
                Job::Press(PadButton::Action(action)) => input.buttons |= action,
                Job::Press(PadButton::Rewind) => input.rewinds = true,
                _ => {}
            }
        }
        let Some(finger) = self.finger_for(Job::Steer) else { return input };
        let tilt = (finger.at - finger.origin) / radius;
        match controls.steering {
            Steering::Stick(directions) if tilt.length() > DEAD_ZONE => {
                input.stick = tilt;
                input.implied |= held_directions(directions, tilt.normalize(), Vec2::splat(DIAGONAL));
            }
            Steering::SidewaysStick(directions) if tilt.length() > DEAD_ZONE => {
                let is_firm = tilt.y.abs() > FIRM_PUSH;
                input.stick = if is_firm { tilt } else { tilt.with_y(0.0) };
                let sideways = if is_firm { SIDEWAYS_DURING_FIRM_PUSH } else { DEAD_ZONE };
                input.implied |= held_directions(directions, tilt, Vec2::new(sideways, FIRM_PUSH));
            }
            Steering::Drag { directions, step, held } => {
                let ticks = (finger.at.x - finger.origin.x) / (drag_per_unit * step.max(0.01));
                input.drag = Some(Drag { ticks, left: directions.left, right: directions.right });
                input.implied |= held;
            }
            Steering::None | Steering::Stick(_) | Steering::SidewaysStick(_) => {}
        }
        input
    }
}
