//! The characters, as cutscenes and the collection show them.

use crate::Tuning;
use quintet_core::draw::Figure;
use quintet_core::{Sheet, Vec2, math, vec2};

/// The sprites of a pet with most of its parts, from back to front.
const GROWN_PET: [&str; 7] =
    ["part-wings", "part-tail", "part-lantern", "pet-body", "part-horns", "pet-happy", "part-fangs"];
/// Where the player's hand is, from the feet.
const HAND: Vec2 = vec2(9.0, -20.0);
/// A player who stands breathes at this share of an animation's usual pace.
const BREATHING_PACE: f32 = 0.25;

/// A character, or any sprite, after some ticks in a pose. The pet's pose is its face, or `walk`.
pub(crate) fn figure(tuning: &Tuning, sheet: &Sheet, name: &str, pose: &str, ticks: f32) -> Figure {
    match (name, pose) {
        ("pet" | "player", "portrait") => Figure::of_sprite(sheet, name, pose, ticks),
        ("pet", _) => pet(sheet, &["pet-body", sheet.pose("pet", &[pose, "happy"]).as_str()], pose, ticks),
        ("grown-pet", _) => pet(sheet, &GROWN_PET, pose, ticks),
        ("player", "run") => player(sheet, "run", ticks),
        ("player", _) => player(sheet, "stand", ticks * BREATHING_PACE),
        _ => {
            let sprite = tuning.enemies.find(name).map_or(name, |kind| tuning.enemies[kind].sprite.as_str());
            Figure::of_sprite(sheet, &sheet.pose(sprite, &[pose, "walk"]), "", ticks)
        }
    }
}

fn pet(sheet: &Sheet, sprites: &[&str], pose: &str, ticks: f32) -> Figure {
    let hop = if pose == "walk" { 9.0 * math::wave(ticks, 36.0).abs() } else { 0.0 };
    let breath = 0.03 * math::wave(ticks, 70.0);
    let layers = sprites.iter().map(|name| sheet.get(name).at(vec2(0.0, -hop)).stretched(1.0 + breath, 1.0 - breath));
    Figure(layers.collect())
}

fn player(sheet: &Sheet, pose: &str, ticks: f32) -> Figure {
    let mut figure = Figure::of_sprite(sheet, "player", pose, ticks);
    figure.0.extend(["gun-pistol", "hand"].map(|name| sheet.get(name).at(HAND)));
    figure
}
