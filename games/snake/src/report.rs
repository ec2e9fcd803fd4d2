//! The `state` of a report, and the last line of a tour.

use crate::content::Content;
use crate::rules::Snake;
use crate::rules::tour::{Circuit, Tour, TourPhase};
use quintet_core::{Message, TICK, Vec3, message};
use serde_json::{Value, json};

fn point(at: Vec3) -> Value {
    json!({ "x": at.x, "y": at.y, "z": at.z })
}

pub fn of_islands(game: &Snake, content: &Content) -> Value {
    json!({
        "players": [point(game.head.at)],
        "head": point(game.head.at),
        "level": game.head.level(),
        "map": game.map,
        "speed": game.head.speed,
        "points": game.points,
        "clock": game.clock,
        "flight": game.head.flight,
        "length": game.length(&content.tuning),
    })
}

pub fn of_tour(tour: &Tour, content: &Content) -> Value {
    let rows = &content.tuning.creatures;
    let first = &tour.racers[0];
    let players: Vec<Value> = tour.racers.iter().take(tour.seats).map(|racer| point(racer.center())).collect();
    let totals: Vec<u32> = (0..tour.racers.len()).map(|seat| tour.points(seat)).collect();
    let needed: Vec<Value> = tour
        .herd
        .needed(rows)
        .map(|(_, it)| json!({ "kind": rows.name(it.row), "at": point(it.at), "coils": it.coils }))
        .collect();
    let finishes: Vec<Value> = tour
        .finishes
        .iter()
        .map(|(map, finish)| json!({ "map": map, "seconds": finish.ticks as f32 * TICK, "hits": finish.hits }))
        .collect();
    json!({
        "players": players,
        "head": point(first.center()),
        "level": tour.course(content).cell_under(first.mover.at).level,
        "map": tour.map,
        "speed": first.mover.speed,
        "points": first.points,
        "clock": tour.clock,
        "length": first.mover.length,
        "phase": tour.phase,
        "footing": first.mover.footing,
        "hearts": first.hearts,
        "hits": first.hits,
        "pips_left": tour.map(content).layout.pips.len().saturating_sub(first.pips.len()),
        "needed": needed,
        "gem": first.has_gem,
        "open_gates": tour.open_gates,
        "tide": tour.tide,
        "totals": totals,
        "finishes": finishes,
    })
}

pub fn tour_ending(tour: &Tour) -> Message {
    match (tour.circuit, tour.phase) {
        (Circuit::Arenas, TourPhase::Lost) => message!("end-arena-lost"),
        (_, TourPhase::Lost) => message!("end-no-hearts"),
        (Circuit::Worlds, _) => message!("end-won-tour"),
        _ if tour.racers.len() > 1 => message!("result-winner", number = tour.winner + 1),
        _ => message!("end-won-map"),
    }
}
