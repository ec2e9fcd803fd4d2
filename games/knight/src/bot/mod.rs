//! A player that finds its own way through any map, takes what it can reach, and fights what it meets.

mod distance_field;
mod errand;
mod fight;
mod route;
mod traveller;

use crate::{ACTIONS, CROUCH, Cause, Content, DOWN, Enemy, Event, JUMP, Knight, LEFT, Missile, RIGHT, UP};
use fight::Fight;
use quintet_core::{Bot, Buttons, Input, Reflexes};
use traveller::Traveller;

/// Ticks for which the button is held for a full jump.
const FULL_JUMP_TICKS: u32 = 26;
/// A human-like bot draws a new timing error this often, between these limits. All are in ticks.
const TIMING_ERROR_PERIOD: u32 = 150;
const MIN_TIMING_ERROR: f32 = -20.0;
const MAX_TIMING_ERROR: f32 = 16.0;

/// Knight's bot.
#[derive(Clone, Debug, Default)]
pub struct KnightBot {
    /// A human-like bot sees enemies and missiles late, and its fingers miss the ticks that its plans ask for.
    reflexes: Reflexes<(Vec<Enemy>, Vec<Missile>)>,
    /// The ticks by which it misjudges when an attack will land.
    timing_error: f32,
    /// Ticks for which it will still hold the jump button.
    jump_ticks_left: u32,
    traveller: Traveller,
    previous_buttons: Buttons,
    /// Whether it plays the second knight.
    pub(crate) is_partner: bool,
}

impl KnightBot {
    /// The buttons that it wants held, for the knight who is the game's `hero`.
    fn choose_buttons(&mut self, game: &Knight, content: &Content) -> Buttons {
        self.traveller.observe(game, content);
        if let Some(book) = game.book {
            return self.traveller.read_book(book, game, content).when(!self.is_partner);
        }
        let delay = self.reflexes.late();
        let (enemies, missiles) = &self.reflexes.see((game.enemies.clone(), game.missiles.clone()));
        let fight = Fight { game, content, enemies, missiles, delay, timing_error: self.timing_error };
        let wanted = if self.traveller.is_in_jump(game) { None } else { fight.choose_buttons() };
        if wanted.is_some() || self.jump_ticks_left > 0 || game.round.is_some() {
            self.traveller.interrupt();
            self.press(wanted.unwrap_or(Buttons::NONE))
        } else {
            self.traveller.travel(game, content, !self.is_partner)
        }
    }

    /// Turns what the fight asks for into buttons. A move needs a new press, so its button is released in between. A
    /// jump is held until its top.
    fn press(&mut self, wanted: Buttons) -> Buttons {
        let taps = wanted.without(LEFT | RIGHT | UP | DOWN | CROUCH);
        let buttons = wanted.without(taps) | taps.without(self.previous_buttons);
        if buttons.has(JUMP) {
            self.jump_ticks_left = FULL_JUMP_TICKS;
        } else {
            self.jump_ticks_left = self.jump_ticks_left.saturating_sub(1);
        }
        buttons | JUMP.when(self.jump_ticks_left > 0)
    }
}

impl Bot<Knight> for KnightBot {
    fn play(&mut self, game: &Knight, content: &Content) -> Input {
        if game.ticks.is_multiple_of(TIMING_ERROR_PERIOD)
            && let Some(rng) = self.reflexes.errors()
        {
            self.timing_error = rng.between(MIN_TIMING_ERROR, MAX_TIMING_ERROR);
        }
        let buttons = if self.is_partner {
            let mut as_partner = game.clone();
            as_partner.swap_knights();
            self.choose_buttons(&as_partner, content)
        } else {
            self.choose_buttons(game, content)
        };
        self.previous_buttons = self.reflexes.press(buttons, ACTIONS.len());
        self.previous_buttons.into()
    }

    fn human(seed: u64) -> Self {
        Self { reflexes: Reflexes::human(seed), ..Self::default() }
    }

    fn cause_of_death(_: &Knight, _: &Content, events: &[Event]) -> Option<String> {
        let cause = events.iter().find_map(|event| match event.plain() {
            Event::Died(Cause::Attack(attack)) => Some(format!("{attack:?}")),
            Event::Died(Cause::Missile(missile)) => Some(format!("{missile:?}")),
            Event::Died(Cause::Trap(trap)) => Some(format!("{trap:?}")),
            Event::Died(hazard) => Some(format!("{hazard:?}")),
            _ => None,
        });
        cause.map(|cause| cause.to_lowercase())
    }
}
