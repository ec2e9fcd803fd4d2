//! The `state` of a report.

use super::content::Content;
use super::rules::{Arcade, Phase, Role};
use quintet_core::{TICK_RATE, Vec2};
use serde_json::{Value, json};

fn point(at: Vec2) -> Value {
    json!({ "x": at.x, "y": at.y })
}

fn shot(at: Vec2, by: &str) -> Value {
    json!({ "x": at.x, "y": at.y, "by": by })
}

pub fn state(game: &Arcade, content: &Content) -> Value {
    let tuning = &content.tuning;
    let route = &game.route;
    let mut aliens = Vec::new();
    let mut speed = 0.0_f32;
    for (_, alien) in game.fleet.aliens() {
        let at = alien.position.now;
        let kind = tuning.enemies.name(alien.kind);
        aliens.push(json!({ "x": at.x, "y": at.y, "kind": kind, "colour": alien.colour, "health": alien.health }));
        speed = speed.max(alien.position.travel().length() * TICK_RATE as f32);
    }
    let bolts = game.bolts.iter().map(|bolt| shot(bolt.position.now, "player"));
    let shots: Vec<Value> = bolts.chain(game.shots.iter().map(|it| shot(it.position.now, "alien"))).collect();
    let players: Vec<Value> = game.ships.iter().map(|ship| point(ship.position.now)).collect();
    let guns: Vec<&str> = (0..game.ships.len()).map(|seat| tuning.guns.name(game.gun(tuning, seat))).collect();
    let boss_health = game.fleet.squad(Role::Boss).map(|boss| boss.aliens.iter().map(|part| part.health).sum::<u32>());
    let is_waiting = route.phase == Phase::Wave && route.squads_sent == 0;
    let phase = if is_waiting { "countdown" } else { "play" };
    let scoring = &game.scoring;
    let figures = json!({
        "chain": scoring.chain,
        "best_chain": scoring.best_chain,
        "multiplier": scoring.multiplier(tuning),
        "fever_ticks": scoring.fever_ticks,
        "fevers": scoring.fevers,
        "kills": scoring.kills,
    });
    json!({
        "phase": phase,
        "part": route.phase,
        "level": route.sectors_done + 1,
        "sector": game.sector(content).name,
        "sector_losses": route.losses,
        "wave": game.wave_number(),
        "wave_name": game.wave(content).map(|wave| &wave.name),
        "lives": game.lives,
        "ticks_left": game.time_left,
        "speed": speed,
        "ship": point(game.ships[0].position.now),
        "players": players,
        "guns": guns,
        "aliens": aliens,
        "boss_health": boss_health,
        "shots": shots,
        "shield_cells": game.shields.iter().sum::<u32>(),
        "scoring": figures,
        "defeated": game.defeated,
    })
}
