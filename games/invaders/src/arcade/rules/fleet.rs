//! The aliens on the field, in their squads. A boss is a squad too, and its parts are aliens.

use super::event::Cause;
use super::flight::{Flight, Role, Strike};
use crate::FIELD;
use crate::arcade::content::{Attack, Boss, Colour, Guard, Kind, SquadPlan, Tuning};
use quintet_core::geometry::Track;
use quintet_core::{Rect, Rng, TICK, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// A longer move than this in one tick is a jump, and is not drawn as motion.
const MAX_STEP: f32 = 100.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Alien {
    /// No other alien on the field has the same.
    pub id: u32,
    pub kind: Kind,
    /// A boss's part and a saucer have none.
    pub colour: Option<Colour>,
    /// Its distance from the centre of its formation.
    pub slot: Vec2,
    /// The clock at which it sets out along its squad's path.
    pub entered: f32,
    pub position: Track,
    pub health: u32,
    pub strike: Option<Strike>,
    /// How many attacks it has begun. Its row's attacks take turns.
    pub strikes: usize,
    /// The clock from which it can attack again.
    pub rested: f32,
    /// The clock from which it can dodge again.
    pub recovered: f32,
    /// The clock when it was last hurt.
    pub wounded: Option<f32>,
    /// Whether a neighbour's veil lets bolts pass through it.
    pub is_veiled: bool,
    /// Whether it came out of another. Such an alien does not split again.
    pub is_offspring: bool,
}

impl Alien {
    pub fn bounds(&self, tuning: &Tuning) -> Rect {
        Rect::around(self.position.now, tuning.enemies[self.kind].size)
    }

    pub fn is_diving(&self, clock: f32) -> bool {
        self.strike.is_some_and(|strike| strike.is_active(Attack::Dive, clock))
    }
}

/// What an alien's guard would do to a bolt at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Defence {
    Open,
    /// Only one side is open: -1 for the left, and 1 for the right.
    Flank(f32),
    Mirror,
    Dodge,
    Sealed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Squad {
    pub flight: Flight,
    pub aliens: Vec<Alien>,
}

impl Squad {
    /// Where one of its aliens is at any time on the clock, as far as is settled now.
    pub fn position_of(&self, alien: &Alien, clock: f32) -> Vec2 {
        let home = self.flight.position(alien.slot, alien.entered, clock);
        alien.strike.map_or(home, |strike| strike.position(home, clock))
    }

    /// Where the middle of a boss's body is.
    pub fn center(&self, clock: f32) -> Vec2 {
        self.flight.position(Vec2::ZERO, self.flight.began, clock)
    }

    /// Whether a bolt can meet one of its aliens.
    pub fn is_solid(&self, alien: &Alien, clock: f32) -> bool {
        let is_making_entrance = self.flight.role == Role::Boss && !self.flight.has_arrived(alien.entered, clock);
        let is_on_field = clock >= alien.entered && Rect::sized(FIELD).contains(alien.position.now);
        alien.health > 0 && is_on_field && !alien.is_veiled && !is_making_entrance
    }

    /// Where one of its aliens dives or burns at any time on the clock, as far as is settled now.
    pub fn danger_of(&self, alien: &Alien, tuning: &Tuning, clock: f32) -> Option<Danger> {
        let strike = alien.strike?;
        if strike.is_active(Attack::Dive, clock) {
            let bounds = Rect::around(self.position_of(alien, clock), tuning.enemies[alien.kind].size);
            Some(Danger { bounds, cause: Cause::Dive })
        } else if strike.is_active(Attack::Beam, clock) {
            let top = self.position_of(alien, clock);
            let width = tuning.fleet.beam_width;
            Some(Danger { bounds: Rect::new(top.x - width / 2.0, top.y, width, FIELD.y), cause: Cause::Beam })
        } else {
            None
        }
    }

    pub fn defence_of(&self, alien: &Alien, tuning: &Tuning, clock: f32) -> Defence {
        let row = &tuning.enemies[alien.kind];
        // Neighbours have consecutive ids, so they take opposite turns.
        let is_first_turn = ((clock / row.guard_ticks) as u32).wrapping_add(alien.id).is_multiple_of(2);
        let is_seal = |other: &Alien| other.health > 0 && tuning.enemies[other.kind].guard != Guard::Sealed;
        match row.guard {
            Guard::Flank => Defence::Flank(if is_first_turn { -1.0 } else { 1.0 }),
            Guard::Mirror if is_first_turn => Defence::Mirror,
            Guard::Dodge if clock >= alien.recovered => Defence::Dodge,
            Guard::Sealed if self.aliens.iter().any(is_seal) => Defence::Sealed,
            Guard::None | Guard::Mirror | Guard::Dodge | Guard::Sealed => Defence::Open,
        }
    }
}

/// A diver or a beam.
#[derive(Clone, Copy, Debug)]
pub struct Danger {
    pub bounds: Rect,
    pub cause: Cause,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Fleet {
    /// The ticks since the field was last cleared. An assist slows it.
    pub clock: f32,
    pub squads: Vec<Squad>,
    /// The attacks that are owed. Each beat adds the attack rate, begins the whole attacks and keeps the fraction.
    pub urge: f32,
    next_id: u32,
}

impl Fleet {
    /// Every alien, with its squad.
    pub fn aliens(&self) -> impl Iterator<Item = (&Squad, &Alien)> {
        self.squads.iter().flat_map(|squad| squad.aliens.iter().map(move |alien| (squad, alien)))
    }

    pub fn squad(&self, role: Role) -> Option<&Squad> {
        self.squads.iter().find(|squad| squad.flight.role == role)
    }

    /// Whether any alien has formed up. Until one has, chains and guns do not run out.
    pub fn is_engaged(&self) -> bool {
        self.aliens().any(|(squad, alien)| squad.flight.has_arrived(alien.entered, self.clock))
    }

    /// A new alien, which is not yet in a squad.
    pub(super) fn new_alien(&mut self, tuning: &Tuning, kind: Kind, slot: Vec2, entered: f32) -> Alien {
        self.next_id = self.next_id.wrapping_add(1);
        Alien {
            id: self.next_id,
            kind,
            colour: None,
            slot,
            entered,
            position: Track::at(vec2(0.0, -FIELD.y)),
            health: tuning.enemies[kind].health,
            strike: None,
            strikes: 0,
            rested: 0.0,
            recovered: 0.0,
            wounded: None,
            is_veiled: false,
            is_offspring: false,
        }
    }

    /// Sends a squad, and its twin if it has one. The generator picks which colour each letter stands for.
    pub(super) fn send(&mut self, tuning: &Tuning, plan: &SquadPlan, role: Role, beat_ticks: u32, rng: &mut Rng) {
        let motion = plan.formation.motion;
        let squad_count = if plan.has_twin { 2 } else { 1 };
        for squad_index in 0..squad_count {
            let is_twin = squad_index == 1;
            let colour_shift = rng.below(Colour::ALL.len() as u32) as usize;
            let mut aliens = Vec::new();
            for (index, cell) in plan.formation.cells.iter().enumerate() {
                let kind = if cell.is_elite { plan.elite } else { plan.kind };
                let entered = self.clock + plan.path.gap * index as f32;
                let colour = (role != Role::Saucer).then_some(cell.colour.shifted(colour_shift));
                aliens.push(Alien { colour, ..self.new_alien(tuning, kind, cell.slot, entered) });
            }
            let flight = Flight {
                role,
                path: plan.path.as_ref().clone(),
                motion,
                center: plan.center,
                is_mirrored: plan.is_mirrored != is_twin,
                began: self.clock,
                beat_ticks: beat_ticks as f32,
                sink: if role == Role::Wave { tuning.fleet.sink * motion.sink * TICK } else { 0.0 },
            };
            self.squads.push(Squad { flight, aliens });
        }
    }

    pub(super) fn send_boss(&mut self, tuning: &Tuning, boss: &Boss, beat_ticks: u32) {
        let clock = self.clock;
        let mut aliens = Vec::new();
        for (index, part) in boss.parts.iter().enumerate() {
            // The parts join in two beats apart, so that they do not all strike at once.
            let rested = clock + boss.path.ticks + (2 * index as u32 * beat_ticks) as f32;
            aliens.push(Alien { rested, ..self.new_alien(tuning, part.kind, part.slot, clock) });
        }
        let flight = Flight {
            role: Role::Boss,
            path: boss.path.as_ref().clone(),
            motion: boss.motion,
            center: boss.center,
            is_mirrored: false,
            began: clock,
            beat_ticks: beat_ticks as f32,
            sink: 0.0,
        };
        self.squads.push(Squad { flight, aliens });
    }

    /// Moves every alien, and removes those that have flown past.
    pub(super) fn advance(&mut self, pace: f32) {
        self.clock += pace;
        let clock = self.clock;
        for squad in &mut self.squads {
            for index in 0..squad.aliens.len() {
                let position = squad.position_of(&squad.aliens[index], clock);
                let track = &mut squad.aliens[index].position;
                track.move_to(position);
                if track.travel().length() > MAX_STEP {
                    track.halt();
                }
            }
            let Squad { flight, aliens } = squad;
            if flight.role.flies_past() {
                aliens.retain(|alien| !flight.has_arrived(alien.entered, clock));
            }
        }
    }

    /// An alien that casts a veil is never under one, so there is always something to shoot.
    pub(super) fn cast_veils(&mut self, tuning: &Tuning) {
        let reach = |alien: &Alien| tuning.enemies[alien.kind].veil;
        let casters = self.aliens().map(|(_, alien)| alien).filter(|alien| reach(alien) > 0.0);
        let veils: Vec<(Vec2, f32)> = casters.map(|alien| (alien.position.now, reach(alien))).collect();
        for alien in self.squads.iter_mut().flat_map(|squad| &mut squad.aliens) {
            let is_covered = veils.iter().any(|&(center, radius)| center.distance(alien.position.now) < radius);
            alien.is_veiled = is_covered && reach(alien) == 0.0;
        }
    }

    pub(super) fn remove_dead(&mut self) {
        for squad in &mut self.squads {
            squad.aliens.retain(|alien| alien.health > 0);
        }
        self.squads.retain(|squad| !squad.aliens.is_empty());
    }
}
