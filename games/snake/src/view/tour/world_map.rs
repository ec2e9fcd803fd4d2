//! Draws the world map: four lands, with a stop on the path for each map.

use super::theme::THEMES;
use crate::campaign::{medal_sprite, tour_notes};
use crate::content::Content;
use crate::map::{Map, WORLDS};
use crate::rules::records;
use crate::rules::tour::Tour;
use crate::{FASTER, LEFT, RIGHT, VIEW};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Scene, Sheet, Text, Vec2, hud, math, tr, vec2};
use std::f32::consts::PI;

/// The middle of each land in the picture `world-map`.
const LANDS: [Vec2; WORLDS] = [vec2(190.0, 400.0), vec2(490.0, 250.0), vec2(790.0, 400.0), vec2(1090.0, 250.0)];
/// How far the path goes from the middle of a land.
const PATH_REACH: Vec2 = vec2(118.0, 52.0);
const PANEL: Rect = Rect::new(240.0, 574.0, 800.0, 128.0);

/// Where each map's stop is. The path winds across each land from left to right.
fn stops(maps: &[(&String, &Map)]) -> Vec<Vec2> {
    let mut stops = Vec::new();
    for land in maps.chunk_by(|a, b| a.1.layout.world == b.1.layout.world) {
        for (index, (_, map)) in land.iter().enumerate() {
            let along = (index as f32 + 0.5) / land.len() as f32;
            stops.push(LANDS[map.layout.world] + vec2(2.0 * along - 1.0, math::cos(along * 3.0 * PI)) * PATH_REACH);
        }
    }
    stops
}

pub fn draw(sheet: &Sheet, tour: &Tour, content: &Content, scene: &Scene, time: f32, canvas: &mut Canvas) {
    let maps: Vec<(&String, &Map)> = tour.circuit.maps(content).iter().collect();
    let stops = stops(&maps);
    let is_cleared = |index: usize| records::is_cleared(&tour.records, maps[index].0);
    canvas.draw(sheet.get("world-map").over(Rect::sized(VIEW)));
    canvas.dim_scenery();
    for (index, leg) in stops.windows(2).enumerate() {
        let dots = (leg[0].distance(leg[1]) / 11.0) as u32;
        for dot in 1..dots {
            let at = leg[0].lerp(leg[1], dot as f32 / dots as f32);
            canvas.circle(at, 3.6, INK.faded(0.6));
            canvas.circle(at, 2.4, if is_cleared(index) { CREAM } else { STEEL2 });
        }
    }
    for (index, (&at, (id, map))) in stops.iter().zip(&maps).enumerate() {
        let is_open = index == 0 || is_cleared(index - 1);
        let ends_world = maps.get(index + 1).is_none_or(|next| next.1.layout.world != map.layout.world);
        let radius = if ends_world { 17.0 } else { 12.0 };
        canvas.circle(at, radius + 3.0, INK);
        canvas.circle(at, radius, if is_open { CREAM } else { NIGHT3 });
        if ends_world {
            canvas.ring(at, radius - 3.0, 4.0, RED2);
        }
        if records::has_gem(&tour.records, id) {
            canvas.turned_box(at + vec2(13.0, 13.0), Vec2::splat(13.0), Vec2::ONE.normalize(), 2.0, INK);
            canvas.turned_box(at + vec2(13.0, 13.0), Vec2::splat(9.0), Vec2::ONE.normalize(), 1.0, SEA3);
        }
        if records::best_ticks(&tour.records, id).is_some() {
            canvas.draw(sheet.get(medal_sprite(records::best_medal(&tour.records, id))).at(at).scaled(0.6));
        }
    }
    if let Some(index) = maps.iter().position(|(id, _)| **id == tour.map) {
        let hop = 5.0 * math::wave(time, 50.0).abs();
        canvas.ring(stops[index], 24.0, 4.0, GOLD2);
        canvas.draw(sheet.get("snake").at(stops[index] - Vec2::Y * (14.0 + hop)).scaled(0.5));
    }
    if scene.hud {
        for (land, theme) in LANDS.iter().zip(&THEMES) {
            let name = sheet.words.title("world", theme.hour.place).to_uppercase();
            canvas.text(Text::new(&name, *land + Vec2::Y * 128.0, 15.0).centered().outlined().fit(290.0));
        }
        draw_panel(sheet, tour, content, scene, canvas);
    }
}

fn draw_panel(sheet: &Sheet, tour: &Tour, content: &Content, scene: &Scene, canvas: &mut Canvas) {
    let map = tour.map(content);
    hud::panel(canvas, PANEL);
    let title = sheet.translate(&content.title(&tour.map));
    canvas.text(Text::new(&title, PANEL.min + vec2(24.0, 32.0), 24.0).color(GOLD2).fit(480.0));
    let hint = sheet.translate(&content.hint(&tour.map));
    canvas.text(Text::new(&hint, PANEL.min + vec2(24.0, 68.0), 13.0).fit(750.0).story());

    let notes: Vec<String> =
        tour_notes(&tour.records, &tour.map, map).iter().map(|note| sheet.translate(note)).collect();
    canvas.text(Text::new(&notes.join("     "), PANEL.min + vec2(24.0, 102.0), 13.0).color(SEA4).fit(750.0));

    let mut at = PANEL.min + vec2(540.0, 32.0);
    let prompts = [(LEFT, String::new()), (RIGHT, tr!(sheet, "atlas-choose")), (FASTER, tr!(sheet, "atlas-enter"))];
    for (action, label) in prompts {
        at.x += hud::prompt(canvas, sheet, scene, action, at) + 5.0;
        if !label.is_empty() {
            at.x += canvas.text(Text::new(&label, at, 12.0).fit(66.0)).x + 14.0;
        }
    }
}
