//! The players' ships, and the capsules that give them guns.

use super::streak::Streak;
use super::{Arcade, Cause, Event, MUZZLE_Y, SHIP_Y};
use crate::arcade::content::{Colour, Content, Gun, GunSource, Tuning};
use crate::{FIELD, FIRE, HURL, LEFT, RIGHT};
use quintet_core::geometry::Track;
use quintet_core::{Inputs, TICK, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// A ship's centre stays this far from the sides.
pub const SHIP_MARGIN: f32 = 26.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ship {
    pub position: Track,
    /// Ticks until it is back after a hit, or 0 while it is in play.
    pub out_ticks: u32,
    /// Ticks for which nothing can hit it, once it is back.
    pub safe_ticks: u32,
    /// The colour of the capsule whose gun it has.
    pub capsule: Option<Colour>,
    /// Ticks until that gun runs out.
    pub gun_ticks: u32,
    pub streak: Streak,
    /// Pulses until it can fire again.
    reload: u32,
    /// Whether Fire has been down since the last pulse, so that a tap between two is not lost.
    wants_to_fire: bool,
    was_hurl_held: bool,
}

impl Ship {
    /// The ships at the start of a run, spread evenly over the field.
    pub(super) fn line_up(count: usize) -> Vec<Self> {
        let x = |seat: usize| FIELD.x * (seat + 1) as f32 / (count + 1) as f32;
        (0..count).map(|seat| Self { position: Track::at(vec2(x(seat), SHIP_Y)), ..Self::default() }).collect()
    }

    pub fn is_in_play(&self) -> bool {
        self.out_ticks == 0
    }

    /// Ticks until it can be hit.
    pub fn protected_ticks(&self) -> u32 {
        self.out_ticks + self.safe_ticks
    }
}

/// A falling gun.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Capsule {
    pub position: Track,
    pub colour: Colour,
}

/// The gun in a capsule.
pub fn gun_of_colour(tuning: &Tuning, colour: Colour) -> Gun {
    tuning.gun_from(match colour {
        Colour::Red => GunSource::Red,
        Colour::Green => GunSource::Green,
        Colour::Blue => GunSource::Blue,
        Colour::Gold => GunSource::Gold,
    })
}

impl Arcade {
    /// The gun that a ship would fire now.
    pub(crate) fn gun(&self, tuning: &Tuning, seat: usize) -> Gun {
        if self.scoring.is_fever() {
            return tuning.gun_from(GunSource::Fever);
        }
        match self.ships[seat].capsule {
            Some(colour) => gun_of_colour(tuning, colour),
            None => tuning.gun_from(GunSource::Start),
        }
    }

    /// A ship that is out can be steered too, so its player chooses where it comes back.
    pub(super) fn move_ships(&mut self, tuning: &Tuning, inputs: &Inputs, events: &mut Vec<Event>) {
        for (seat, ship) in self.ships.iter_mut().enumerate() {
            let x = ship.position.now.x + inputs[seat].buttons.axis(LEFT, RIGHT) * tuning.fighter.speed * TICK;
            ship.position.move_to(vec2(x.clamp(SHIP_MARGIN, FIELD.x - SHIP_MARGIN), SHIP_Y));
            if ship.is_in_play() {
                ship.safe_ticks = ship.safe_ticks.saturating_sub(1);
            } else {
                ship.out_ticks -= 1;
                if ship.is_in_play() {
                    events.push(Event::ShipReturned { seat, at: ship.position.now });
                }
            }
        }
    }

    pub(super) fn use_weapons(&mut self, content: &Content, inputs: &Inputs, events: &mut Vec<Event>) {
        let is_pulse = self.beat(content).is_pulse();
        for (seat, input) in inputs.iter().enumerate().take(self.ships.len()) {
            let ship = &mut self.ships[seat];
            let hurls = input.buttons.has(HURL) && !ship.was_hurl_held && ship.is_in_play();
            ship.was_hurl_held = input.buttons.has(HURL);
            ship.wants_to_fire |= input.buttons.has(FIRE);
            if hurls {
                self.hurl_shield(content, seat, events);
            }
            if is_pulse {
                self.pulse_gun(content, seat, events);
            }
        }
    }

    fn pulse_gun(&mut self, content: &Content, seat: usize, events: &mut Vec<Event>) {
        let gun = self.gun(&content.tuning, seat);
        let row = &content.tuning.guns[gun];
        let ship = &mut self.ships[seat];
        ship.reload = ship.reload.saturating_sub(1);
        let wants_to_fire = std::mem::take(&mut ship.wants_to_fire);
        if wants_to_fire && ship.reload == 0 && ship.is_in_play() {
            ship.reload = row.pulses;
            let muzzle = ship.position.now.with_y(MUZZLE_Y);
            self.add_bolts(content, seat, gun, muzzle, row.hits);
            events.push(Event::Fired { seat, at: muzzle });
        }
    }

    pub(super) fn drop_capsule(&mut self, colour: Colour, from: Vec2) {
        self.capsules.push(Capsule { position: Track::at(from), colour });
    }

    pub(super) fn move_capsules(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        for mut capsule in std::mem::take(&mut self.capsules) {
            let at = capsule.position.now + Vec2::Y * tuning.fighter.capsule_speed * TICK;
            capsule.position.move_to(at);
            let catches =
                |ship: &Ship| ship.is_in_play() && ship.position.now.distance(at) < tuning.fighter.capsule_reach;
            if let Some(seat) = self.ships.iter().position(catches) {
                let colour = capsule.colour;
                self.ships[seat].capsule = Some(colour);
                self.ships[seat].gun_ticks = tuning.guns[gun_of_colour(tuning, colour)].ticks;
                events.push(Event::GunTaken { seat, colour, at });
            } else if at.y < FIELD.y {
                self.capsules.push(capsule);
            }
        }
    }

    /// A capsule's gun does not run down until a squad has formed up, nor during a fever.
    pub(super) fn count_down_guns(&mut self) {
        if !self.fleet.is_engaged() || self.scoring.is_fever() {
            return;
        }
        for ship in &mut self.ships {
            ship.gun_ticks = ship.gun_ticks.saturating_sub(1);
            if ship.gun_ticks == 0 {
                ship.capsule = None;
            }
        }
    }

    /// A hit costs the gun, the streak and the chain. Outside Blitz, it costs a life too.
    pub(super) fn destroy_ship(&mut self, content: &Content, seat: usize, cause: Cause, events: &mut Vec<Event>) {
        let fighter = &content.tuning.fighter;
        let position = self.ships[seat].position;
        self.ships[seat] =
            Ship { position, out_ticks: fighter.out_ticks, safe_ticks: fighter.safe_ticks, ..Ship::default() };
        self.scoring.chain = 0;
        self.scoring.fever_ticks = 0;
        self.route.losses += 1;
        if self.time_left.is_none() {
            self.lives = self.lives.saturating_sub(1);
        }
        events.push(Event::ShipHit { seat, at: position.now, cause });
    }
}
