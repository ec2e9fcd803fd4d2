//! What fingers do: one presses a button, scrolls the palette or uses the tool, and two move and zoom the level.

use crate::level::action::Panel;
use crate::level::input::FingerPhase;
use crate::level::tool::Tool;
use crate::level::widget::List;
use crate::level::{EditorRequest, LevelEditor};
use quintet_content::editing::{Area, Editable};
use quintet_core::{IVec2, Vec2};
use std::collections::BTreeMap;

/// A finger that stays this near to where it landed is tapping. Its wobble must not paint the next cell.
const TAP_DISTANCE: f32 = 10.0;

/// The fingers that are down.
#[derive(Default)]
pub struct Fingers {
    places: BTreeMap<u64, Vec2>,
    /// Where the first one landed, until it moves away.
    tap: Option<Vec2>,
    gesture: Gesture,
}

#[derive(Clone, Copy, Default)]
enum Gesture {
    /// The fingers do nothing until all are lifted.
    #[default]
    None,
    /// One finger is on the bar or on the palette.
    Widgets,
    /// One finger uses the tool. It keeps what to go back to if it turns out to be half of a pinch.
    Tool { cursor: IVec2, selection: Option<Area> },
    /// The fingers move and zoom the level.
    View,
}

impl Fingers {
    /// The point amid them, and how far they are from it in all.
    fn middle_and_spread(&self) -> (Vec2, f32) {
        let middle = self.places.values().sum::<Vec2>() / self.places.len() as f32;
        (middle, self.places.values().map(|place| place.distance(middle)).sum())
    }
}

/// Whether a tool does all its work at once. It then waits until the finger is lifted, since a second may yet land.
fn waits_for_lift(tool: Tool) -> bool {
    matches!(tool, Tool::Fill | Tool::Pick)
}

impl<G: Editable> LevelEditor<G> {
    pub(in crate::level) fn take_finger(&mut self, id: u64, phase: FingerPhase, at: Vec2) -> Option<EditorRequest> {
        let is_known = self.touch.fingers.places.contains_key(&id);
        match phase {
            FingerPhase::Down => self.land_finger(id, at),
            _ if !is_known => {}
            FingerPhase::Moved => self.move_finger(id, at),
            FingerPhase::Up => {
                self.move_finger(id, at);
                return self.lift_finger(id, at);
            }
        }
        None
    }

    /// Forgets every finger, and takes back a stroke that one had begun.
    pub(in crate::level) fn cancel_fingers(&mut self) {
        self.cancel_gesture();
        self.touch.fingers = Fingers::default();
    }

    fn cancel_gesture(&mut self) {
        self.hovered = None;
        if let Gesture::Tool { cursor, selection } = std::mem::take(&mut self.touch.fingers.gesture) {
            self.drag = None;
            self.document.abandon();
            self.cursor = cursor;
            self.selection = selection;
            self.status = None;
        }
    }

    fn land_finger(&mut self, id: u64, at: Vec2) {
        self.cancel_gesture();
        self.status = None;
        let is_on_stage = self.is_on_stage(at);
        let fingers = &mut self.touch.fingers;
        fingers.places.insert(id, at);
        if fingers.places.len() > 1 {
            fingers.gesture = if self.touch.panel.is_none() { Gesture::View } else { Gesture::None };
            return;
        }
        fingers.tap = Some(at);
        if !is_on_stage {
            fingers.gesture = Gesture::Widgets;
            self.hovered = self.widget_at(at).and_then(|widget| widget.action);
            return;
        }
        fingers.gesture = Gesture::Tool { cursor: self.cursor, selection: self.selection };
        self.move_cursor(self.camera.cell_at(at));
        if !waits_for_lift(self.tool) {
            self.press(false);
        }
    }

    fn move_finger(&mut self, id: u64, at: Vec2) {
        let fingers = &mut self.touch.fingers;
        let (old_middle, old_spread) = fingers.middle_and_spread();
        fingers.places.insert(id, at);
        let (middle, spread) = fingers.middle_and_spread();
        fingers.tap.take_if(|start| start.distance(at) > TAP_DISTANCE);
        match fingers.gesture {
            Gesture::View => {
                self.camera.pan(middle - old_middle);
                if old_spread.min(spread) > TAP_DISTANCE {
                    self.camera.zoom_at(middle, spread / old_spread);
                }
            }
            _ if fingers.tap.is_some() => {}
            Gesture::Tool { .. } => self.move_cursor(self.camera.cell_at(at)),
            Gesture::Widgets if self.touch.panel == Some(Panel::Palette) => {
                self.hovered = None;
                self.scroll_by(List::Swatches, old_middle.y - middle.y);
            }
            Gesture::Widgets | Gesture::None => {}
        }
    }

    fn lift_finger(&mut self, id: u64, at: Vec2) -> Option<EditorRequest> {
        self.touch.fingers.places.remove(&id);
        if !self.touch.fingers.places.is_empty() {
            return None;
        }
        let Fingers { gesture, tap, .. } = std::mem::take(&mut self.touch.fingers);
        match gesture {
            Gesture::Tool { .. } if waits_for_lift(self.tool) => self.press(false),
            Gesture::Tool { .. } => self.release(),
            Gesture::Widgets => {
                // A finger that slides off a button does not press it.
                let pressed = self.hovered.take()?;
                if self.widget_at(tap.unwrap_or(at))?.action == Some(pressed) {
                    self.sound = Some("ui-select");
                    return self.perform(pressed);
                }
            }
            Gesture::View | Gesture::None => {}
        }
        None
    }
}
