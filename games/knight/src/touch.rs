//! Knight's controls on a touch screen. Each move that keys make with a combination has a button of its own.

use crate::level::{Role, TILE, Tile};
use crate::{
    AREA, ATTACK, Book, Content, DOWN, Enemy, FREEZE, GRAPPLE, HEAL, INTERACT, JUMP, Knight, LEFT, MAP, Move, Page,
    RIGHT, ROLL, SLIDE, SPECIAL, UP,
};
use quintet_core::features::Touch;
use quintet_core::touch::{Directions, Slot, Steering, TouchButton, TouchControls};
use quintet_core::{Buttons, Vec2, vec2};

const STICK: Steering = Steering::SidewaysStick(Directions { left: LEFT, right: RIGHT, up: UP, down: DOWN });
const PLUNGE: Buttons = DOWN.with(ATTACK);
/// The button for whatever he stands at.
const PLACE_SLOT: Slot = Slot::Far(0);
/// The slide has a button while a grate is this near to his body.
const GRATE_RANGE: Vec2 = vec2(4.0 * TILE, 0.0);
/// The chain has a button while an enemy is within this many of its lengths, so that a thumb has time to find it.
const CHAIN_LENGTHS: f32 = 1.5;

/// The icon of each move, and the sets of actions that make it.
const ICONS: &[(&str, &[Buttons])] = &[
    ("touch-jump", &[JUMP]),
    ("touch-attack", &[ATTACK]),
    ("touch-roll", &[ROLL]),
    ("touch-slide", &[SLIDE]),
    ("icon-special", &[SPECIAL]),
    ("icon-area", &[AREA, DOWN.with(SPECIAL)]),
    ("flask", &[HEAL, UP.with(SPECIAL)]),
    ("icon-freeze", &[FREEZE, UP.with(ROLL)]),
    ("relic-grapple", &[GRAPPLE, UP.with(ATTACK)]),
    ("relic-plunge", &[PLUNGE]),
    ("touch-steer", &[LEFT.with(RIGHT)]),
    ("touch-push-up", &[UP]),
    ("touch-push-down", &[DOWN, crate::CROUCH]),
];

/// The icon of the one touch control that does what some actions do together, even while its button is hidden.
pub fn icon_of(actions: Buttons) -> Option<&'static str> {
    ICONS.iter().find(|(_, ways)| ways.contains(&actions)).map(|(icon, _)| *icon)
}

fn move_button(slot: Slot, action: Buttons, label: &'static str) -> TouchButton {
    TouchButton::new(slot, action, icon_of(action).unwrap_or_default(), label)
}

fn map_button() -> TouchButton {
    TouchButton::new(Slot::Corner(0), MAP, "touch-map", "book-map")
}

impl Touch for Knight {
    fn touch_controls(&self, content: &Content, seat: usize) -> TouchControls {
        let game = self.seen_from(seat);
        let (steering, buttons) = match game.book {
            Some(book) => (Steering::None, game.book_buttons(book, content)),
            None => (STICK, game.play_buttons(content)),
        };
        TouchControls { steering, buttons, ..TouchControls::default() }
    }
}

impl Knight {
    fn play_buttons(&self, content: &Content) -> Vec<TouchButton> {
        let mut buttons = vec![
            move_button(Slot::Thumb, JUMP, "action-jump"),
            move_button(Slot::Near(0), ATTACK, "action-attack"),
            move_button(Slot::Near(1), ROLL, "action-roll"),
        ];
        if self.hero.health <= 0 {
            return buttons;
        }
        buttons.extend(self.ready_moves(content));
        buttons.extend(self.place_button(content));
        // At a shrine or a stall the book opens as a list, which the place's own button offers.
        let opens_list = self.shrine_in_reach(content).is_some() || !self.stock(content).is_empty();
        if self.can_open_book(content) && !opens_list {
            buttons.push(map_button());
        }
        buttons
    }

    fn can_open_book(&self, content: &Content) -> bool {
        self.can_roam(content) && self.arena.is_none()
    }

    /// The moves that he has earned and can make now.
    fn ready_moves(&self, content: &Content) -> Vec<TouchButton> {
        let (hero, gear, tuning) = (&self.hero, &self.gear, &content.tuning);
        let mut buttons = Vec::new();
        if hero.cooldowns.special == 0 {
            buttons.push(move_button(Slot::Near(2), SPECIAL, "button-special"));
        }
        // The area attack needs the ground, so in the air the plunge has its place.
        if gear.moves[Move::Plunge] && !hero.grounded {
            buttons.push(move_button(Slot::Far(1), PLUNGE, "button-plunge"));
        } else if hero.cooldowns.area == 0 {
            buttons.push(move_button(Slot::Far(1), AREA, "button-area"));
        }
        let range = tuning.moves.chain * CHAIN_LENGTHS;
        let is_near = |enemy: &Enemy| enemy.health > 0 && enemy.feet.now.distance(hero.feet.now) < range;
        if gear.moves[Move::Grapple] && hero.yank_cooldown == 0 && self.enemies.iter().any(is_near) {
            buttons.push(move_button(Slot::Far(2), GRAPPLE, "button-chain"));
        }
        if gear.can_stop_time(tuning) && gear.time_stop_cooldown == 0 {
            buttons.push(move_button(Slot::Far(3), FREEZE, "button-freeze"));
        }
        if hero.flasks > 0 && hero.health < gear.max_health(tuning) {
            buttons.push(move_button(Slot::Far(4), HEAL, "action-heal"));
        }
        buttons
    }

    /// The button for the lever, passage, ware, shrine, stall or low gap that he stands at.
    fn place_button(&self, content: &Content) -> Option<TouchButton> {
        let (action, icon, label) = if let Some(thing) = self.thing_in_reach(content) {
            match thing.role {
                Role::Lever => (INTERACT, "touch-pull", "sign-lever"),
                Role::Passage => (INTERACT, "touch-enter", "button-enter"),
                role if role.price() > Some(self.gold) => return None,
                _ => (INTERACT, "coin", "button-buy"),
            }
        } else if self.round.is_none() && self.shrine_in_reach(content).is_some() {
            (INTERACT, "flame", "sign-shrine")
        } else if self.can_open_book(content) && !self.stock(content).is_empty() {
            (MAP, "purse", "button-shop")
        } else if self.level(content).find(Tile::Grate, self.hero.bounds().grown_by(GRATE_RANGE)).is_some() {
            return Some(move_button(PLACE_SLOT, SLIDE, "action-slide"));
        } else {
            return None;
        };
        Some(TouchButton::new(PLACE_SLOT, action, icon, label))
    }

    /// These are for the map. The shell shows the rest of the book as lists.
    fn book_buttons(&self, book: Book, content: &Content) -> Vec<TouchButton> {
        let mut buttons = vec![
            map_button(),
            TouchButton::new(Slot::Thumb, ROLL, "touch-close", "book-close"),
            TouchButton::new(Slot::Near(2), UP, "clasp", "book-charms"),
        ];
        let shrines = self.entries(Page::Map, content);
        if shrines.len() > 1 {
            buttons.push(TouchButton::new(Slot::Near(0), LEFT, "touch-previous", "button-previous"));
            buttons.push(TouchButton::new(Slot::Near(1), RIGHT, "touch-next", "button-next"));
        }
        let chosen = shrines.get(book.cursor).filter(|_| book.page == Page::Map);
        if chosen.is_some_and(|shrine| self.can_travel_to(shrine, book)) {
            buttons.push(TouchButton::new(PLACE_SLOT, JUMP, "touch-travel", "button-travel"));
        }
        buttons
    }
}
