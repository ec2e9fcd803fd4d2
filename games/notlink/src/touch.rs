//! The controls on a touch screen.

use crate::level::{Level, Loot};
use crate::rules::Interaction;
use crate::{ATTACK, CAMERA, Content, DOWN, EIGHT_WAY, INTERACT, LEFT, MAP, NEXT_TOOL, NotLink, RIGHT, UP, catalog};
use quintet_core::features::Touch;
use quintet_core::touch::{Directions, Slot, Steering, TouchButton, TouchControls};
use quintet_core::{Message, message};

const MAP_SLOT: Slot = Slot::Corner(0);

impl Touch for NotLink {
    fn touch_controls(&self, content: &Content, seat: usize) -> TouchControls {
        let level = self.level(content);
        if self.map_open {
            return TouchControls { buttons: map_buttons(self, level), ..TouchControls::default() };
        }
        let buttons = if seat == self.seat() {
            play_buttons(self, level)
        } else {
            let mut as_partner = self.clone();
            as_partner.swap_players();
            play_buttons(&as_partner, level)
        };
        TouchControls {
            steering: Steering::Stick(Directions { left: LEFT, right: RIGHT, up: UP, down: DOWN }),
            buttons,
            // A thumb is seldom square to the axes, so the player walks the way that it points.
            held: EIGHT_WAY,
            ..TouchControls::default()
        }
    }
}

fn play_buttons(game: &NotLink, level: &Level) -> Vec<TouchButton> {
    let mut buttons = Vec::new();
    if game.kit.has_jar {
        buttons.push(TouchButton::new(Slot::Thumb, ATTACK, "touch-throw", message!("touch-throw")));
    } else {
        buttons.push(TouchButton::new(Slot::Thumb, ATTACK, "touch-sword", message!("touch-sword")));
    }
    if let Some((icon, label)) = interaction_face(game, level) {
        buttons.push(TouchButton::new(Slot::Near(0), INTERACT, icon, label));
    }
    if game.quest.tools().count() > 1 {
        buttons.push(TouchButton::new(Slot::Near(2), NEXT_TOOL, "touch-next-tool", message!("touch-next-tool")));
    }
    if !level.rooms.is_empty() {
        buttons.push(TouchButton::new(MAP_SLOT, MAP, "touch-map", message!("guide-map")));
    }
    let camera = TouchButton::new(Slot::Corner(1), CAMERA, "touch-camera", message!("touch-follow"));
    buttons.push(TouchButton { is_switch: true, ..camera });
    buttons
}

/// The icon and label of what the interact button would do now, if it would do anything.
fn interaction_face(game: &NotLink, level: &Level) -> Option<(&'static str, Message)> {
    Some(match game.interaction(level) {
        Interaction::Throw => ("touch-throw", message!("touch-throw")),
        Interaction::Lift(_) => ("touch-lift", message!("touch-lift")),
        Interaction::Buy { loot, price, .. } if game.refusal(level, loot, price).is_some() => return None,
        Interaction::Buy { .. } => ("coin", message!("shop-buy")),
        Interaction::Accept { gift, .. } => (catalog::icon(gift), message!("touch-accept")),
        Interaction::UseTool if !game.quest.owns(game.kit.tool) => return None,
        Interaction::UseTool => (catalog::icon(game.kit.tool), tool_label(game.kit.tool)),
    })
}

fn tool_label(tool: Loot) -> Message {
    match tool {
        Loot::Pods => message!("touch-pods"),
        Loot::Hook => message!("touch-hook"),
        Loot::Mirror => message!("touch-mirror"),
        _ => message!("touch-lantern"),
    }
}

/// Travel costs coins and starting again undoes a puzzle, so both are far from a thumb that was swinging the sword.
fn map_buttons(game: &NotLink, level: &Level) -> Vec<TouchButton> {
    let mut buttons = vec![TouchButton::new(MAP_SLOT, MAP, "touch-close", message!("map-close"))];
    if game.can_travel(level) {
        buttons.push(TouchButton::new(Slot::Corner(1), ATTACK, "campfire", message!("touch-travel")));
    }
    if level.toll.is_some() {
        buttons.push(TouchButton::new(Slot::Corner(2), INTERACT, "touch-reset-room", message!("touch-start-again")));
    }
    buttons
}
