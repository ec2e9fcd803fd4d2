//! Text in the world: prices, and the signs of tablets, shrines, wares and levers. All are drawn in the world's units.

use super::Frame;
use crate::level::{Role, Thing};
use crate::{ACTIONS, INTERACT, Ware};
use quintet_core::color::palette::*;
use quintet_core::{Buttons, Canvas, Message, Rect, Text, Vec2, hud, message, tr, vec2};

/// How near he must be to read a tablet.
const READING_DISTANCE: f32 = 210.0;
/// The most room that a sign's words take, in the units that it is drawn in.
const SIGN_WIDTH: f32 = 480.0;
const SIGN_HEIGHT: f32 = 240.0;
const SIGN_LINES: usize = 14;
/// Signs are drawn this much larger than the world, so that they are as easy to read as the HUD.
const SIGN_SCALE: f32 = 1.7;

struct Sign {
    /// The point that it is drawn above.
    at: Vec2,
    text: String,
    /// The actions whose controls it shows.
    actions: Buttons,
}

fn describe(ware: Ware) -> Message {
    match ware {
        Ware::Owl => message!("ware-owl"),
        Ware::Vigour => message!("ware-vigour"),
        Ware::Edge => message!("ware-edge"),
        Ware::Wind => message!("ware-wind"),
        Ware::Flask => message!("ware-flask"),
    }
}

impl Frame<'_> {
    /// The price under each ware, in the world's units.
    pub(super) fn prices(&self, canvas: &mut Canvas) {
        for thing in &self.level.things {
            if let Role::Ware { price, .. } = thing.role
                && self.game.is_available(thing)
            {
                let color = if price > self.game.gold { ROSE3 } else { GOLD2 };
                canvas.text(
                    Text::new(&price.to_string(), thing.foot() + Vec2::Y * 28.0, 22.0)
                        .centered()
                        .outlined()
                        .color(color),
                );
            }
        }
    }

    /// The sign of a ware or a lever.
    fn interaction_sign(&self, thing: &Thing) -> Sign {
        let at = thing.foot() - Vec2::Y * 40.0;
        let gold = self.game.gold;
        match thing.role {
            Role::Ware { ware, price } if price > gold => {
                let text = tr!(self.sheet, "sign-ware-too-expensive", ware = describe(ware), missing = price - gold);
                Sign { at, text, actions: Buttons::NONE }
            }
            Role::Ware { ware, price } => {
                let text = tr!(self.sheet, "sign-ware", ware = describe(ware), price = price);
                Sign { at, text, actions: INTERACT }
            }
            _ => Sign { at, text: tr!(self.sheet, "sign-lever"), actions: INTERACT },
        }
    }

    /// Only one sign is shown at a time.
    fn current_sign(&self) -> Option<Sign> {
        if let Some(thing) = self.game.thing_in_reach(self.content) {
            return Some(self.interaction_sign(thing));
        }
        if let Some(shrine) = self.game.shrine_in_reach(self.content) {
            let at = shrine.foot() - Vec2::Y * 70.0;
            return Some(Sign { at, text: tr!(self.sheet, "sign-shrine"), actions: INTERACT });
        }
        let feet = self.game.hero.feet.now;
        let mut nearby = self.level.things.iter().filter(|thing| thing.foot().distance(feet) < READING_DISTANCE);
        nearby.find_map(|thing| match thing.role {
            Role::Tablet(actions) => Some(Sign { at: thing.foot(), text: thing.name.clone(), actions }),
            Role::Prop("merchant") => {
                Some(Sign { at: thing.foot(), text: tr!(self.sheet, "sign-merchant"), actions: Buttons::NONE })
            }
            _ => None,
        })
    }

    pub(super) fn signs(&self, canvas: &mut Canvas) {
        let Some(Sign { at, mut text, actions }) = self.current_sign() else { return };
        let controls: Vec<_> = (0..ACTIONS.len())
            .map(Buttons::nth)
            .filter(|action| actions.has(*action))
            .filter_map(|action| self.scene.prompt(action))
            .collect();
        // More lines than fit are run together, which reads better than tiny letters.
        if text.lines().count() > SIGN_LINES {
            text = text.replace('\n', "  ");
        }
        let visible = canvas.visible();
        let sign_space = Rect::sized(visible.size() / SIGN_SCALE).moved((visible.min - at) / SIGN_SCALE);
        canvas.viewport(visible, sign_space, |canvas| {
            let controls_width: f32 = controls.iter().map(|control| hud::control_width(canvas, *control) + 5.0).sum();
            let label = |at: Vec2| Text::new(&text, at, 12.0).wrap(SIGN_WIDTH).fit_height(SIGN_HEIGHT);
            let size = canvas.measure(label(Vec2::ZERO));
            let size = vec2(controls_width + size.x + 32.0, (size.y + 22.0).max(42.0));
            // The sign grows upwards, and slides to stay on the screen.
            let plate = Rect::around(vec2(0.0, -99.0 - size.y / 2.0), size).kept_within(canvas.visible().grown(-8.0));
            hud::panel(canvas, plate);
            let mut cursor = plate.min + vec2(14.0, 21.84);
            for control in &controls {
                cursor.x += hud::control(canvas, self.sheet, *control, cursor) + 5.0;
            }
            canvas.text(label(cursor + Vec2::X * 3.0));
        });
    }
}
