//! The prices of wares, and the signs of tablets, shrines, people and all that he can use.

use super::Frame;
use crate::level::{Role, Thing};
use crate::{ACTIONS, DOWN, Hero, INTERACT, Prize, UP, VIEW, Ware};
use quintet_core::color::palette::*;
use quintet_core::{Buttons, Canvas, Least, Message, Rect, Text, Vec2, hud, message, tr, vec2};

/// How near he must be to read a tablet, or to hear a person.
const READING_DISTANCE: f32 = 210.0;
/// The most room that a sign's words take, in the units that it is drawn in.
const SIGN_WIDTH: f32 = 560.0;
const SIGN_HEIGHT: f32 = 200.0;
const SIGN_LINES: usize = 14;
/// Signs are drawn this much larger than the HUD.
const SIGN_SCALE: f32 = 1.25;
/// A sign keeps this far from the bottom of the view, or from its top if a knight is down there.
const BOTTOM_MARGIN: f32 = 24.0;
const TOP_MARGIN: f32 = 104.0;

struct Sign {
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
            if let Some(price) = thing.role.price()
                && canvas.visible().contains(thing.foot())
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

    /// What something for sale is.
    fn offer(&self, thing: &Thing) -> Message {
        match thing.role {
            Role::Ware { ware, .. } => describe(ware),
            Role::Prize { prize: Prize::Charm, .. } => {
                let about = Message::id(format!("charm-{}-about", thing.name));
                message!("ware-charm", name = self.sheet.words.title("charm", &thing.name), about = about)
            }
            Role::Prize { prize: Prize::Clasp, .. } => message!("ware-clasp"),
            _ => Message::text(&thing.name),
        }
    }

    /// The control that uses a thing. In a world, it is one of the basic eight.
    fn use_action(&self) -> Buttons {
        if self.content.is_world { UP } else { INTERACT }
    }

    /// The sign of a lever, a passage or something for sale.
    fn interaction_sign(&self, thing: &Thing) -> Sign {
        let gold = self.game.gold;
        let text = match thing.role.price() {
            Some(price) if price > gold => {
                let text = tr!(self.sheet, "sign-ware-too-expensive", ware = self.offer(thing), missing = price - gold);
                return Sign { text, actions: Buttons::NONE };
            }
            Some(price) => tr!(self.sheet, "sign-ware", ware = self.offer(thing), price = price),
            None if thing.role == Role::Passage => thing.name.clone(),
            None => tr!(self.sheet, "sign-lever"),
        };
        Sign { text, actions: self.use_action() }
    }

    /// Only one sign is shown at a time, and none in a fight that he is locked in.
    fn current_sign(&self) -> Option<Sign> {
        if self.game.arena.is_some() || self.game.round.is_some() {
            return None;
        }
        if let Some(thing) = self.game.thing_in_reach(self.content) {
            return Some(self.interaction_sign(thing));
        }
        if self.game.shrine_in_reach(self.content).is_some() {
            let can_travel = self.game.can_roam(self.content);
            let text = if can_travel { tr!(self.sheet, "sign-shrine-book") } else { tr!(self.sheet, "sign-shrine") };
            return Some(Sign { text, actions: self.use_action() });
        }
        let distance = |thing: &Thing| thing.foot().distance(self.game.leader().feet.now);
        let nearby = self.level.things.iter().filter(|thing| distance(thing) < READING_DISTANCE);
        let signs = nearby.filter_map(|thing| Some((self.sign_of(thing)?, distance(thing))));
        signs.least(|(_, distance)| *distance).map(|(sign, _)| sign)
    }

    fn sign_of(&self, thing: &Thing) -> Option<Sign> {
        let text = match thing.role {
            Role::Tablet(actions) => return Some(Sign { text: thing.name.clone(), actions }),
            Role::Prop("merchant") => tr!(self.sheet, "sign-merchant", moves = self.game.gear.move_names().count()),
            Role::Person { figure, .. } if self.game.is_present(thing) => {
                let line = Message::id(thing.name.clone());
                tr!(self.sheet, "sign-speech", name = self.sheet.words.title("speaker", figure), line = line)
            }
            _ => return None,
        };
        Some(Sign { text, actions: Buttons::NONE })
    }

    /// Draws the sign in the units of the view, where it covers no knight.
    pub(super) fn signs(&self, canvas: &mut Canvas) {
        let Some(Sign { mut text, actions }) = self.current_sign() else { return };
        let named = (0..ACTIONS.len()).map(Buttons::nth).filter(|action| actions.has(*action));
        let controls: Vec<_> = named.filter_map(|action| self.scene.prompt(action)).collect();
        // Up or down with another action is a combination.
        let gap = if actions.has(UP | DOWN) && controls.len() > 1 { 18.0 } else { 5.0 };
        // More lines than fit are run together, which reads better than tiny letters.
        if text.lines().count() > SIGN_LINES {
            text = text.replace('\n', "  ");
        }
        let space = Rect::sized(VIEW / SIGN_SCALE);
        canvas.viewport(Rect::sized(VIEW), space, |canvas| {
            let controls_width: f32 = controls.iter().map(|control| hud::control_width(canvas, *control) + gap).sum();
            let label = |at: Vec2| Text::new(&text, at, 12.0).wrap(SIGN_WIDTH).fit_height(SIGN_HEIGHT);
            let size = canvas.measure(label(Vec2::ZERO));
            let size = vec2(controls_width + size.x + 32.0, (size.y + 22.0).max(42.0));
            let low = Rect::around(vec2(space.center().x, space.max.y - BOTTOM_MARGIN - size.y / 2.0), size);
            let high = Rect::around(vec2(space.center().x, TOP_MARGIN + size.y / 2.0), size);
            let covers =
                |hero: &Hero| self.view.point_in_view(hero.feet.now, self.scene.blend).y / SIGN_SCALE > low.min.y;
            let plate = if self.game.knights().any(covers) { high } else { low };
            hud::panel(canvas, plate);
            let mut cursor = plate.min + vec2(14.0, 21.84);
            for (index, control) in controls.iter().enumerate() {
                if index > 0 && gap > 10.0 {
                    canvas.text(Text::new("+", cursor - Vec2::X * gap / 2.0, 11.0).centered());
                }
                cursor.x += hud::control(canvas, self.sheet, *control, cursor) + gap;
            }
            canvas.text(label(cursor + Vec2::X * 3.0));
        });
    }
}
