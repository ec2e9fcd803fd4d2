//! Puts aliens and bosses together from their sprites.

use super::colours;
use crate::arcade::content::{Boss, Colour, Content, EnemyRow};
use quintet_core::draw::Figure;
use quintet_core::{Color, Rect, Sheet, Vec2, vec2};

/// How long a figure outside play shows each of its frames.
const FLAP_TICKS: f32 = 20.0;
/// An alien's emblem is large enough to be told from the others by its shape alone, on a phone.
const EMBLEM_SCALE: f32 = 0.85;

/// An alien's body in its colour, then its face if it has one, and then its colour's emblem.
pub fn alien(sheet: &Sheet, row: &EnemyRow, colour: Option<Colour>, frame: u32) -> Figure {
    let mut body = sheet.frame(&row.sprite, frame);
    if sheet.loose.contains(&row.sprite) {
        body.bounds = Rect::around(Vec2::ZERO, row.size).fit(body.bounds.size());
    }
    let mut sprites = vec![body.at(Vec2::ZERO).tinted(colour.map_or(Color::WHITE, colours::tint))];
    if let Some(face) = sheet.sprites.get(&format!("{}-face", row.sprite)) {
        sprites.push(face.frame(frame).at(Vec2::ZERO));
    }
    if let Some(colour) = colour {
        sprites.push(colours::emblem(sheet, colour).at(vec2(0.0, -row.size.y / 2.0 + 2.0)).scaled(EMBLEM_SCALE));
    }
    Figure(sprites)
}

fn whole_boss(content: &Content, sheet: &Sheet, boss: &Boss, frame: u32) -> Figure {
    let mut sprites = vec![sheet.get(&boss.sprite).at(Vec2::ZERO)];
    for part in &boss.parts {
        let figure = alien(sheet, &content.tuning.enemies[part.kind], None, frame);
        sprites.extend(figure.0.into_iter().map(|sprite| sprite.moved(part.slot)));
    }
    Figure(sprites)
}

/// The boss or the kind of alien with a name, for cutscenes and the collection.
pub fn named(content: &Content, sheet: &Sheet, name: &str, ticks: f32) -> Option<Figure> {
    let frame = (ticks / FLAP_TICKS) as u32;
    if let Some(boss) = content.bosses.iter().find(|boss| boss.name == name) {
        return Some(whole_boss(content, sheet, boss, frame));
    }
    let kind = content.tuning.enemies.find(name)?;
    let row = &content.tuning.enemies[kind];
    // Only a body that is drawn for tinting keeps its face apart.
    let is_tinted = sheet.sprites.contains_key(&format!("{}-face", row.sprite));
    Some(alien(sheet, row, is_tinted.then(|| Colour::Red.shifted(kind.index())), frame))
}
