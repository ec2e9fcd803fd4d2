//! The meters, the guns, the wave and the pet's words.

use super::{Frame, gun_sprite, project};
use crate::{Mode, STORE, Store, VIEW};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, TICK_RATE, Text, Vec2, hud, math, vec2};

const METERS: Rect = Rect::new(16.0, 16.0, 250.0, 104.0);
const WAVE: Rect = Rect::new(427.0, 16.0, 170.0, 64.0);
const PURSE: Rect = Rect::new(868.0, 16.0, 140.0, 50.0);
const SLOT_PITCH: f32 = 76.0;
/// A sign that is centred in here stays clear of every panel.
pub(super) const CLEAR: Rect = Rect::new(70.0, 160.0, 884.0, 430.0);

impl Frame<'_> {
    pub(super) fn hud(&self, canvas: &mut Canvas) {
        let game = self.game;
        hud::vignette(
            canvas,
            self.sheet,
            RED2.faded(f32::from(game.player.smarting) / 30.0 * f32::from(canvas.flashes && game.loss.is_none())),
        );
        if !game.store.open {
            let bar = Rect::around(vec2(VIEW.x / 2.0, 720.0), vec2(game.slots.len() as f32 * SLOT_PITCH, 66.0));
            canvas.faded(self.opacity(bar), |canvas| self.slots(canvas));
        }
        canvas.faded(self.opacity(METERS), |canvas| self.meters(canvas));
        canvas.faded(self.opacity(PURSE), |canvas| self.purse(canvas));
        self.wave(canvas);
        if !game.store.open {
            let pet = project(game, game.pet.place.blend(self.blend));
            let (side, reach) = if pet.y - 44.0 < CLEAR.min.y { (Vec2::Y, 24.0) } else { (Vec2::NEG_Y, 44.0) };
            self.speech(canvas, pet + side * reach, side);
        }
    }

    /// The whole arena is in view, so a panel thins out as the player or a boss comes under it.
    fn opacity(&self, panel: Rect) -> f32 {
        let game = self.game;
        let boss = game.boss().map(|(at, _)| at);
        let actors = boss.into_iter().chain([game.player.place.blend(self.blend)]).map(|at| project(game, at));
        let gap = actors.map(|at| panel.nearest(at).distance(at)).fold(f32::MAX, f32::min);
        if game.store.open { 1.0 } else { math::lerp(0.2, 1.0, math::smooth(gap / 40.0)) }
    }

    fn purse(&self, canvas: &mut Canvas) {
        let game = self.game;
        hud::panel(canvas, PURSE);
        canvas.draw(self.sheet.get("coin").at(vec2(895.0, 41.0)));
        canvas.text(Text::new(&hud::thousands(game.quid), vec2(992.0, 42.0), 19.0).right().color(GOLD2).fit(78.0));
        canvas.text(
            Text::new(&format!("SCORE {}", hud::thousands(game.score)), vec2(1002.0, 82.0), 10.5)
                .right()
                .edged()
                .color(STEEL4),
        );
    }

    fn meters(&self, canvas: &mut Canvas) {
        let (game, tuning) = (self.game, self.tuning);
        hud::panel(canvas, METERS);
        let meters = [
            ("heart", "HEALTH", game.player.health / tuning.player.health, self.picture.trail, RED2),
            ("meat", "PET'S BELLY", game.pet.nourishment / tuning.pet.nourishment, 0.0, GOLD1),
            ("eye", "SANITY", game.player.sanity / tuning.player.sanity, 0.0, SEA3),
        ];
        for ((icon, name, share, trail, color), y) in meters.into_iter().zip([41.0, 69.0, 97.0]) {
            let throb = if share < 0.4 { 0.14 * math::wave(self.time, 24.0) } else { 0.0 };
            hud::bar(canvas, Rect::new(60.0, y - 10.0, 192.0, 20.0), share, trail, color);
            canvas.text(Text::new(name, vec2(70.0, y), 9.0).edged());
            canvas.draw(self.sheet.get(icon).at(vec2(41.0, y)).scaled(0.7 + throb));
        }
    }

    fn wave(&self, canvas: &mut Canvas) {
        let (game, wave) = (self.game, &self.game.wave);
        let title = format!("WAVE {}", wave.number);
        let left = hud::thousands(game.horde.count() as u64 + u64::from(wave.due));
        let detail = match wave.rest {
            _ if game.won => "DAWN".into(),
            Some(ticks) => format!("NEXT IN {} S", ticks.div_ceil(TICK_RATE)),
            None => format!("{left} {}", if game.mode == Mode::Swarm { "ALIVE" } else { "LEFT" }),
        };
        canvas.faded(self.opacity(WAVE), |canvas| {
            hud::panel(canvas, WAVE);
            canvas.text(Text::new(&title, vec2(512.0, 41.0), 21.0).centered().fit(146.0));
            canvas.text(Text::new(&detail, vec2(512.0, 64.0), 10.5).centered().color(STEEL3));
        });
        let boss = wave
            .boss(self.tuning)
            .filter(|_| game.mode != Mode::Swarm)
            .map_or(String::new(), |boss| format!("The {} rises", boss.key()));
        if let Some((_, enemy)) = game.boss() {
            hud::bar(
                canvas,
                Rect::new(332.0, 90.0, 360.0, 20.0),
                enemy.health / game.full_health(self.tuning, enemy.kind),
                0.0,
                ROSE2,
            );
            canvas.draw(self.sheet.get("skull").at(vec2(328.0, 100.0)).scaled(0.8));
        }
        match wave.rest {
            None => hud::banner(canvas, vec2(512.0, 190.0), [&title, &boss], wave.ticks as f32 + self.blend, 110.0),
            Some(_) if game.store.open || game.won => {}
            Some(ticks) => {
                let age = (self.tuning.waves.break_seconds * TICK_RATE as f32 - ticks as f32) + self.blend;
                hud::banner(canvas, vec2(512.0, 190.0), ["WAVE CLEAR", "The store is open"], age, 150.0);
                self.door(canvas);
            }
        }
    }

    fn door(&self, canvas: &mut Canvas) {
        let door = Store::DOOR.grown(1.5 * math::wave(self.time, 50.0));
        let left = Store::DOOR.point(0.0, 0.5);
        canvas.draw(self.sheet.glow(door.center(), 150.0, GOLD1.faded(0.5)).stretched(1.2, 0.5));
        hud::plate(canvas, door, GOLD2, NIGHT1);
        canvas.draw(self.sheet.get("store").at(left + vec2(36.0, 0.0)));
        canvas.text(Text::new("STORE", left + vec2(68.0, 1.0), 20.0).color(GOLD2));
        hud::prompt(canvas, self.sheet, self.scene, STORE, left + vec2(172.0, 0.0));
    }

    fn slots(&self, canvas: &mut Canvas) {
        for (place, slot) in self.game.slots.iter().enumerate() {
            let x = VIEW.x / 2.0 + (place as f32 - (self.game.slots.len() - 1) as f32 / 2.0) * SLOT_PITCH;
            let chosen = place == usize::from(self.game.selected);
            let rect = Rect::around(vec2(x, if chosen { 716.0 } else { 722.0 }), vec2(70.0, 62.0));
            let gun = self.sheet.get(gun_sprite(slot.gun));
            hud::plate(canvas, rect, if chosen { GOLD2 } else { NIGHT3 }, if chosen { NIGHT3 } else { NIGHT1 });
            canvas.draw(gun.at(rect.center() - gun.bounds.center() * 0.7).scaled(0.7).turned(-0.2));
            canvas.text(Text::new(&(place + 1).to_string(), rect.min + vec2(9.0, 14.0), 9.5).color(if chosen {
                GOLD2
            } else {
                STEEL3
            }));
            let ready = 1.0 - slot.cooling as f32 / slot.cooldown.max(1) as f32;
            hud::bar(
                canvas,
                Rect::new(rect.min.x + 8.0, rect.max.y - 15.0, 54.0, 8.0),
                ready,
                0.0,
                if slot.cooling == 0 { SEA3 } else { STEEL2 },
            );
        }
    }

    /// The pet's bubble, on one side of the tip of its tail.
    pub(super) fn speech(&self, canvas: &mut Canvas, tip: Vec2, side: Vec2) {
        let Some((message, text)) = self.game.message.and_then(|message| Some((message, message.text()?))) else {
            return;
        };
        let height = 11.5;
        let size = canvas.measure(Text::new(text, Vec2::ZERO, height)).with_y(height) + vec2(22.0, 17.0);
        let rise = 8.0 * math::ease_out(message.age as f32 / 8.0);
        let bubble = Rect::around(
            Rect::sized(VIEW).grown_by(-size / 2.0 - 6.0).nearest(tip + side * (size.y / 2.0 + rise)),
            size,
        );
        for (color, edge) in [(INK, 2.0), (CREAM, 0.0)] {
            canvas.line(bubble.nearest(tip), bubble.nearest(tip).move_towards(tip, 6.0), 6.0 + 2.0 * edge, color);
            canvas.rounded(bubble.grown(edge), 9.0 + edge, color);
        }
        canvas.text(Text::new(text, bubble.center(), height).centered().color(RED1));
    }

    /// The crosshair: under the pointer, or ahead of the gun for a pad.
    pub(super) fn pointer(&self, canvas: &mut Canvas) {
        let player = &self.game.player;
        let ahead = project(self.game, player.place.blend(self.blend)) + player.aim * vec2(150.0, -150.0);
        if let Some(at) =
            self.scene.pointer.or((!self.game.store.open).then_some(ahead)).filter(|_| self.game.loss.is_none())
        {
            canvas.draw(self.sheet.get("crosshair").at(at).scaled(0.9));
        }
    }
}
