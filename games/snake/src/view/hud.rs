//! Points, clock, speed, flight, what is hidden, and the minimap.

use super::Picture;
use super::camera::CAMERAS;
use super::land::FLOORS;
use crate::map::{self, CELL, Map};
use crate::{CAMERA, Content, HIDDEN_BY, PAUSES, PITCH_DOWN, PITCH_UP, Phase, Snake};
use quintet_core::color::palette::*;
use quintet_core::{
    Canvas, Color, Game, IVec2, Rect, Scene, Text, Vec2, Vec3Swizzles, hud, ivec2, lattice, math, ticks, vec2,
};

const MINIMAP: Rect = Rect::new(1092.0, 26.0, 162.0, 162.0);
/// The most cells a side that the minimap shows.
const MINIMAP_CELLS: i32 = 54;

impl Picture {
    pub(super) fn hud(&self, game: &Snake, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        let (map, sheet) = (game.map(content), &self.sheet);
        hud::vignette(canvas, sheet, SEA1.faded(0.3));
        hud::panel(canvas, Rect::new(20.0, 18.0, 210.0, 56.0));
        canvas.draw(
            sheet
                .get("apple")
                .at(vec2(50.0, 46.0))
                .scaled(0.85 + 0.4 * (1.0 - math::ease_out(self.since_apple / 14.0))),
        );
        canvas.text(Text::new("POINTS", vec2(78.0, 47.0), 12.0).color(STEEL3));
        canvas.text(Text::new(&game.points.to_string(), vec2(214.0, 47.0), 26.0).right().color(GOLD2).fit(66.0));
        hud::panel(canvas, Rect::new(20.0, 80.0, 210.0, if map.gold.is_some() { 68.0 } else { 48.0 }));
        canvas.draw(sheet.get("stopwatch").at(vec2(50.0, 104.0)).scaled(0.7));
        canvas.text(Text::new(&hud::stopwatch(game.clock), vec2(78.0, 105.0), 18.0));
        if let Some(gold) = map.gold {
            let apples = (map.apples as f32 * content.tuning.medals.gold_apples).ceil();
            canvas.text(
                Text::new(
                    &format!("GOLD: {apples} APPLES IN {}", hud::stopwatch(ticks(gold))),
                    vec2(125.0, 131.0),
                    10.5,
                )
                .centered()
                .color(GOLD2)
                .fit(186.0),
            );
        }
        self.gauges(game, content, scene, canvas);
        self.toggles(game, scene, canvas);
        self.minimap(game, map, canvas);
        self.camera_name(scene, canvas);
        let total = (game.banked > 0).then(|| (format!("TOTAL {}", hud::thousands(game.score())), GOLD2));
        let peeked = game.peeked.then(|| ("NO RECORD: WALLS OR MINES WERE HIDDEN".into(), ROSE3));
        for ((line, color), y) in total.into_iter().chain(peeked).zip([168.0, 190.0]) {
            canvas.text(Text::new(&line, vec2(24.0, y), 11.0).edged().color(color));
        }
        self.news(game, content, canvas);
    }

    fn camera_name(&self, scene: &Scene, canvas: &mut Canvas) {
        let (name, ..) = CAMERAS[usize::from(scene.switches[CAMERA.index()]) % CAMERAS.len()];
        let mut at = MINIMAP.point(0.0, 1.0) + vec2(0.0, 26.0);
        if let Some(&Some(control)) = scene.switch_prompts.get(CAMERA.index()) {
            at.x += hud::control(canvas, &self.sheet, control, at) + 8.0;
        }
        canvas.text(Text::new(&format!("{name} CAMERA"), at, 10.5).edged());
    }

    fn gauges(&self, game: &Snake, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        let (head, gears) = (&game.head, content.tuning.speed.gears);
        hud::panel(canvas, Rect::new(20.0, 618.0, 256.0, 84.0));
        canvas.text(
            Text::new(if head.stopped { "STOP" } else { "SPEED" }, vec2(36.0, 645.0), 12.5).color(if head.stopped {
                RED3
            } else {
                STEEL3
            }),
        );
        for gear in 1..=gears {
            let tip = vec2(100.0 + 158.0 * gear as f32 / gears as f32, 644.0);
            let on = gear <= head.gear;
            for arm in [-9.0, 9.0] {
                canvas.line(
                    tip + vec2(-8.0, arm * if on { 1.0 } else { 0.6 }),
                    tip,
                    5.5,
                    if on { SEA3 } else { NIGHT2 },
                );
            }
        }
        canvas.draw(self.sheet.get("wing").at(vec2(56.0, 677.0)).scaled(0.65));
        let left = if game.map(content).has_goal { head.flight / content.tuning.flight.meter.max(0.01) } else { 1.0 };
        hud::bar(canvas, Rect::new(86.0, 669.0, 116.0, 16.0), left, 0.0, SEA4);
        let width = hud::prompt(canvas, &self.sheet, scene, PITCH_UP, vec2(210.0, 677.0));
        hud::prompt(canvas, &self.sheet, scene, PITCH_DOWN, vec2(213.0 + width, 677.0));
    }

    fn toggles(&self, game: &Snake, scene: &Scene, canvas: &mut Canvas) {
        canvas.text(Text::new("HIDE", vec2(942.0, 666.0), 11.0).right().edged());
        for (i, ((action, things), name)) in
            HIDDEN_BY.into_iter().zip(["WALLS", "RAMPS", "APPLES", "MINES"]).enumerate()
        {
            let rect = Rect::new(954.0 + 78.0 * i as f32, 630.0, 72.0, 72.0);
            let hidden = game.hidden & things != 0;
            let at = rect.center() - Vec2::Y * 7.0;
            hud::panel(canvas, rect);
            match things {
                map::WALL => [(-15.0, -13.0, 30.0), (-15.0, -3.0, 14.0), (1.0, -3.0, 14.0), (-15.0, 7.0, 30.0)]
                    .into_iter()
                    .for_each(|(x, y, width)| canvas.rounded(Rect::new(x, y, width, 8.0).moved(at), 2.0, NIGHT4)),
                map::RAMPS => {
                    canvas.rounded(Rect::around(at, vec2(30.0, 28.0)), 5.0, SEA2);
                    for (x, y) in [(-8.0, -7.0), (8.0, -7.0), (-8.0, 2.0), (8.0, 2.0)] {
                        canvas.line(at + vec2(x, y + 6.0), at + vec2(0.0, y), 3.0, SEA4);
                    }
                }
                _ => {
                    canvas.draw(self.sheet.get(if things == map::APPLE { "apple" } else { "mine" }).at(at).scaled(0.75))
                }
            }
            canvas.text(Text::new(name, rect.point(0.5, 0.8), 9.5).centered());
            if hidden {
                canvas.rounded(rect, 13.0, INK.faded(0.55));
                canvas.line(at + vec2(-17.0, 15.0), at + vec2(17.0, -15.0), 5.0, RED3);
            }
            hud::prompt(canvas, &self.sheet, scene, action, rect.min + vec2(-3.0, 3.0));
        }
    }

    /// The sheet round the head, turned so that the way it began is roughly up.
    fn minimap(&self, game: &Snake, map: &Map, canvas: &mut Canvas) {
        hud::panel(canvas, MINIMAP.grown(7.0));
        let span = map.size.max_element().min(MINIMAP_CELLS);
        let flip = if map.start[1].y > 0 { -1.0 } else { 1.0 };
        let (head, half) = (game.head.at.xz() / CELL, Vec2::splat(span as f32 / 2.0));
        let middle = head.min(map.size.as_vec2() - half).max(half.min(map.size.as_vec2() / 2.0));
        let first = (middle - half).floor().as_ivec2();
        let spot = |at: Vec2| (at - middle) * flip;
        canvas.viewport(MINIMAP, Rect::around(Vec2::ZERO, half * 2.0), |canvas| {
            canvas.fill(SEA1);
            let color = |place: IVec2| {
                map.get(place)
                    .filter(|cell| !cell.has(map::WALL))
                    .map(|cell| if cell.has(map::RAMPS) { SEA3 } else { FLOORS[usize::from(cell.level)][1] })
            };
            for row in first.y..=first.y + span {
                let (colors, mut column): (Vec<Option<Color>>, _) =
                    ((first.x..=first.x + span).map(|column| color(ivec2(column, row))).collect(), first.x);
                for run in colors.chunk_by(|a, b| a == b) {
                    let (from, to) = (ivec2(column, row), ivec2(column + run.len() as i32, row + 1));
                    if let Some(color) = run[0] {
                        canvas.rect(Rect::spanning(spot(from.as_vec2()), spot(to.as_vec2())), color);
                    }
                    column = to.x;
                }
            }
            let dot = span as f32 / 60.0;
            for (place, cell) in lattice::cells(first, first + span)
                .filter_map(|place| Some((place, map.get(place)?)))
                .filter(|(place, _)| !game.gone.contains(&place.to_array()))
            {
                let at = spot(place.as_vec2() + 0.5);
                match cell.things & !game.hidden {
                    things if things & map::GOAL != 0 => canvas.draw(self.sheet.get("flag").at(at).scaled(dot * 0.16)),
                    things if things & map::APPLE != 0 => canvas.circle(at, dot, RED2),
                    things if things & map::MINE != 0 => [-dot, dot]
                        .into_iter()
                        .for_each(|x| canvas.line(at - vec2(x, dot) * 0.7, at + vec2(x, dot) * 0.7, dot * 0.5, INK)),
                    _ => {}
                }
            }
            let body = |part: u32| spot(head + game.trail.sample(self.length * part as f32 / 12.0)[0].xz() / CELL);
            for (color, width) in [(INK, 2.0), (GOLD2, 1.1)] {
                for part in 0..12 {
                    canvas.line(body(part), body(part + 1), dot * width, color);
                }
            }
            canvas.draw(
                self.sheet
                    .get("map-arrow")
                    .at(spot(head))
                    .scaled(dot * 0.11)
                    .facing((game.head.heading() * flip).perp()),
            );
        });
    }

    fn news(&self, game: &Snake, content: &Content, canvas: &mut Canvas) {
        let (map, center) = (game.map(content), vec2(640.0, 130.0));
        let announce = |canvas, age: u32| hud::banner(canvas, center, [&map.title, &map.hint], age as f32, 260.0);
        let age = match game.phase {
            Phase::Finished(left) => (PAUSES[0] - left) as f32,
            Phase::Won => 30.0,
            Phase::Ready(left) => return announce(canvas, PAUSES[1] - left),
            _ => return announce(canvas, game.clock + 20),
        };
        let medal = format!("{:?}", game.medal(content)).to_lowercase();
        canvas.draw(self.sheet.glow(center + vec2(0.0, 140.0), 130.0, GOLD2.faded(0.5)));
        canvas.draw(
            self.sheet
                .get(&format!("medal-{medal}"))
                .at(center + vec2(0.0, 140.0))
                .scaled(2.4 * math::ease_out(age / 20.0)),
        );
        let detail = format!("{} of {} apples in {}", game.points, map.apples, hud::stopwatch(game.clock));
        hud::banner(canvas, center, [&format!("{}!", medal.to_uppercase()), &detail], age, PAUSES[0] as f32);
    }
}
