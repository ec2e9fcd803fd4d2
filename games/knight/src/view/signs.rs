//! The prices of wares, and the signs of tablets, shrines, people and all that he can use.

use super::Frame;
use crate::level::{Role, Thing};
use crate::{ACTIONS, DOWN, Hero, INTERACT, UP, VIEW, shop, touch};
use quintet_core::color::palette::*;
use quintet_core::controls::Binding;
use quintet_core::{Buttons, Canvas, Least, Message, Rect, Text, Vec2, hud, tr, vec2};

/// How near he must be to read a tablet, or to hear a person.
const READING_DISTANCE: f32 = 210.0;
/// The most room that a sign's words take, in the units that it is drawn in.
const SIGN_WIDTH: f32 = 560.0;
const SIGN_HEIGHT: f32 = 200.0;
const SIGN_LINES: usize = 14;
/// The height of its capitals. They are larger by touch, to be read on a phone that is held sideways.
const TEXT_HEIGHT: f32 = 12.0;
const TOUCH_TEXT_HEIGHT: f32 = 13.0;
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

impl Frame<'_> {
    /// The price under each ware, in the world's units. One that he cannot pay shows how much of it he has.
    pub(super) fn prices(&self, canvas: &mut Canvas) {
        for thing in &self.level.things {
            if let Some(price) = thing.role.price()
                && canvas.visible().contains(thing.foot())
                && self.game.is_available(thing)
            {
                let gold = self.game.gold;
                let (text, color) =
                    if price > gold { (format!("{gold}/{price}"), ROSE3) } else { (price.to_string(), GOLD2) };
                canvas.text(
                    Text::new(&text, thing.foot() + Vec2::Y * 28.0, 22.0).centered().outlined().color(color).fit(150.0),
                );
            }
        }
    }

    /// The control that uses a thing. In a world, it is one of the basic eight, unless it has a touch button.
    fn use_action(&self) -> Buttons {
        if self.content.is_world && !self.uses_touch() { UP } else { INTERACT }
    }

    /// The sign of a lever, a passage or something for sale.
    fn interaction_sign(&self, thing: &Thing) -> Sign {
        let gold = self.game.gold;
        let ware = shop::describe(thing, &self.sheet.words);
        let text = match thing.role.price() {
            Some(price) if price > gold => {
                let text = tr!(self.sheet, "sign-ware-too-expensive", ware = ware, missing = price - gold);
                return Sign { text, actions: Buttons::NONE };
            }
            Some(price) => tr!(self.sheet, "sign-ware", ware = ware, price = price),
            None if thing.role == Role::Passage => self.sheet.translate(&thing.title()),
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
            Role::Tablet(actions) => return Some(Sign { text: self.sheet.translate(&thing.title()), actions }),
            Role::Prop("merchant") => tr!(self.sheet, "sign-merchant", moves = self.game.gear.move_names().count()),
            Role::Person { figure, .. } if self.game.is_present(thing) => {
                let line = Message::id(thing.name.clone());
                tr!(self.sheet, "sign-speech", name = self.sheet.words.title("speaker", figure), line = line)
            }
            _ => return None,
        };
        Some(Sign { text, actions: Buttons::NONE })
    }

    /// The controls to show for some actions. By touch, one button may stand for them all.
    fn controls(&self, actions: Buttons) -> Vec<Binding> {
        let touch_control = |actions| touch::icon_of(actions).filter(|_| self.uses_touch()).map(Binding::Touch);
        if let Some(control) = touch_control(actions) {
            return vec![control];
        }
        let named = (0..ACTIONS.len()).map(Buttons::nth).filter(|action| actions.has(*action));
        named.filter_map(|action| touch_control(action).or(self.scene.prompt(action))).collect()
    }

    /// Draws the sign in the units of the view, where it covers no knight.
    pub(super) fn signs(&self, canvas: &mut Canvas) {
        let Some(Sign { mut text, actions }) = self.current_sign() else { return };
        let controls = self.controls(actions);
        // Up or down with another action is a combination.
        let is_combination = actions.has(UP | DOWN) && controls.len() > 1;
        let gap = if is_combination { 18.0 } else { 5.0 };
        // More lines than fit are run together, which reads better than tiny letters.
        if text.lines().count() > SIGN_LINES {
            text = text.replace('\n', "  ");
        }
        let space = Rect::sized(VIEW / SIGN_SCALE);
        canvas.viewport(Rect::sized(VIEW), space, |canvas| {
            let controls_width: f32 = controls.iter().map(|control| hud::control_width(canvas, *control) + gap).sum();
            let height = if self.uses_touch() { TOUCH_TEXT_HEIGHT } else { TEXT_HEIGHT };
            let label = |at: Vec2| Text::new(&text, at, height).wrap(SIGN_WIDTH).fit_height(SIGN_HEIGHT);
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
                if index > 0 && is_combination {
                    canvas.text(Text::new("+", cursor - Vec2::X * gap / 2.0, 11.0).centered());
                }
                cursor.x += hud::control(canvas, self.sheet, *control, cursor) + gap;
            }
            canvas.text(label(cursor + Vec2::X * 3.0).story());
        });
    }
}
