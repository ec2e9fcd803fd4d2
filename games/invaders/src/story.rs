//! The names that `assets/cutscenes.toml` and `assets/collection.toml` use: moments, statistics, landmarks and figures.

use crate::content::Tuning;
use crate::rules::{Event, Invaders};
use crate::view::{InvadersView, SPECIES, Species};
use quintet_core::draw::Figure;
use quintet_core::features::Story;
use quintet_core::journal::{DEATH, MET};
use quintet_core::{Journal, Scene, Sheet, Vec2};

/// The sun rises when this level begins. That is the story's ending, and play goes on after it.
const SUNRISE_LEVEL: u32 = 4;
/// How long an alien's figure shows each of its two frames.
const FLAP_TICKS: f32 = 20.0;

impl Story for Invaders {
    fn note_moments(&self, tuning: &Tuning, events: &[Event], journal: &mut Journal) {
        if journal.count(MET) == 0 {
            for row in 0..tuning.formation.rows {
                journal.note_first(MET, Species::of_row(row).name);
            }
        }
        if self.ships.iter().any(|ship| ship.position.travel() != Vec2::ZERO) {
            journal.note("move");
        }
        for &event in events {
            note_event(self, tuning, event, journal);
        }
        // The loss of a ship is staged only before a countdown, so it never slows a second player who is still flying.
        if journal.is_now(DEATH) && self.countdown > 0 && !journal.is_now("cleared") {
            journal.note("turn-lost");
        }
        if self.level >= SUNRISE_LEVEL && journal.count("sunrise") == 0 {
            journal.note("sunrise");
        }
    }

    fn statistic(&self, tuning: &Tuning, name: &str) -> Option<u64> {
        match name {
            "level" => Some(self.level.into()),
            "players" => Some(self.ships.len() as u64),
            "shield-percent" => {
                let shields = &tuning.shields;
                let all_cells = u64::from(shields.count * shields.columns * shields.rows);
                let intact_cells = self.shields.cells(shields).count() as u64;
                Some(100 * intact_cells / all_cells.max(1))
            }
            _ => None,
        }
    }

    fn landmark(&self, tuning: &Tuning, view: &InvadersView, _: &Scene, name: &str) -> Option<Vec2> {
        match name {
            "player" => Some(self.ships[0].position.now),
            "formation" => self.formation.extent(&tuning.formation).map(|extent| extent.center()),
            "wreck" => view.wreck,
            _ => None,
        }
    }

    fn figure(_: &Tuning, sheet: &Sheet, name: &str, pose: &str, ticks: f32) -> Figure {
        match SPECIES.iter().find(|species| species.name == name) {
            Some(species) => Figure(vec![species.sprite(sheet, (ticks / FLAP_TICKS) as u32).at(Vec2::ZERO)]),
            None => Figure::of_sprite(sheet, name, pose, ticks),
        }
    }
}

fn note_event(game: &Invaders, tuning: &Tuning, event: Event, journal: &mut Journal) {
    match event {
        Event::Countdown(0) if !game.formation.alive.contains(&false) => journal.note("full-formation"),
        Event::Dropped => journal.note("drop"),
        Event::ShipFired { .. } => journal.note("shot"),
        Event::ShieldHit(_) => journal.note("shield-hit"),
        Event::AlienKilled { alien, at } => {
            journal.note_of("kill", Species::of_row(alien / tuning.formation.columns).name);
            if game.formation.alive.iter().filter(|&&alive| !alive).count() == 1 {
                journal.note("first-kill");
            }
            let bottom = at.y + tuning.formation.alien.y / 2.0;
            if bottom + tuning.formation.drop >= tuning.shields.top {
                journal.note("close-call");
            }
        }
        Event::ShipHit { .. } => journal.note(DEATH),
        Event::LevelCleared => journal.note("cleared"),
        Event::LevelSkipped => journal.note("skipped"),
        _ => {}
    }
}
