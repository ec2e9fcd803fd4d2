//! The names that `assets/cutscenes.toml` and `assets/collection.toml` use for Arcade and Blitz.

use super::content::Content;
use super::rules::{Arcade, Event, Role};
use super::view::ArcadeView;
use crate::{ARCADE, BLITZ};
use quintet_core::features::Story;
use quintet_core::journal::{DEATH, LOST, MET, WON};
use quintet_core::{Journal, Outcome, Scene, Vec2};

impl Story for Arcade {
    fn note_moments(&self, content: &Content, events: &[Event], journal: &mut Journal) {
        // Looking once a bar is soon enough, and keeps the other ticks quick.
        if self.beat(content).is_every(4) {
            for (_, alien) in self.fleet.aliens().filter(|(squad, _)| squad.flight.role != Role::Boss) {
                journal.note_first(MET, content.tuning.enemies.name(alien.kind));
            }
        }
        for &event in events {
            note_event(self, content, event, journal);
        }
        // The engine notes the outcome itself. A subject gives each mode a cutscene of its own.
        let mode = if self.time_left.is_some() { BLITZ } else { ARCADE };
        match self.outcome {
            Outcome::Playing => {}
            Outcome::Won => journal.note(&format!("{WON}/{mode}")),
            Outcome::Lost => journal.note(&format!("{LOST}/{mode}")),
        }
    }

    fn statistic(&self, _: &Content, name: &str) -> Option<u64> {
        match name {
            "wave" => Some(self.route.waves_done.into()),
            "best-chain" => Some(self.scoring.best_chain.into()),
            "players" => Some(self.ships.len() as u64),
            _ => None,
        }
    }

    fn landmark(&self, _: &Content, view: &ArcadeView, _: &Scene, name: &str) -> Option<Vec2> {
        match name {
            "player" => Some(self.ships[0].position.now),
            "boss" => view.boss.map(|track| track.now),
            "wreck" => view.wreck,
            _ => None,
        }
    }
}

fn note_event(game: &Arcade, content: &Content, event: Event, journal: &mut Journal) {
    let sector = game.sector(content);
    let boss = sector.boss.as_ref().map_or("", |boss| boss.name.as_str());
    match event {
        Event::SectorBegan => journal.note_of("sector", &sector.name),
        Event::WaveCleared => journal.note("wave-cleared"),
        Event::BonusWon => journal.note("bonus-won"),
        Event::BossArrived => {
            journal.note_first(MET, boss);
            journal.note_of("boss", boss);
        }
        Event::BossFell => journal.note_of("boss-fell", boss),
        Event::BranchTaken => journal.note("branch"),
        Event::Fired { .. } => journal.note("shot"),
        Event::Hurled { .. } => journal.note("hurl"),
        Event::Killed { kind, .. } => {
            let name = content.tuning.enemies.name(kind);
            journal.note_first(MET, name);
            journal.note_of("kill", name);
        }
        Event::FeverBegan => journal.note("fever"),
        Event::ShipHit { .. } => journal.note(DEATH),
        _ => {}
    }
}
