//! The player, the pet, the horde, and all that flies or lies between them.

use super::{Frame, gun_sprite, project};
use crate::{Gun, Horde, Kind, Loss, Mood, Part, VIEW};
use quintet_core::color::palette::*;
use quintet_core::draw::{Animation, Stamp};
use quintet_core::{Canvas, Color, Rect, TICK, Vec2, math, vec2};

/// For each size of enemy, the radius of the body in its drawings.
const DRAWN_RADIUS: [f32; 3] = [27.5, 50.0, 82.0];
/// With more enemies than this, they are too small for shadows, and the crowd's own order is back to front enough.
const MOST_IN_DETAIL: usize = 2500;
/// On a coarse canvas, a horde of more than this is drawn as one in every few, each larger to cover as much ground.
const MOST_IF_COARSE: usize = 5000;
/// Those within this many px of the player are always drawn.
const CLOSE: f32 = 70.0;
/// The pet's layers from back to front. No part means its body, and then its face.
const PET_LAYERS: [Option<Part>; 11] = {
    use Part::*;
    [
        Some(Wings),
        Some(Quills),
        Some(Tail),
        Some(Lantern),
        Some(Magnet),
        None,
        Some(Shell),
        Some(Horns),
        None,
        Some(Fangs),
        Some(Snout),
    ]
};

impl Frame<'_> {
    /// The player and the pet stay large enough to find in a swarm.
    fn hero_size(&self) -> f32 {
        0.7 / math::pow(self.game.scale(), 0.375)
    }

    pub(super) fn actors(&self, canvas: &mut Canvas) {
        let (game, size) = (self.game, 1.0 / self.game.scale().sqrt());
        for (coin, phase) in game.coins.iter().zip(0..) {
            let at = project(game, coin.place.blend(self.blend));
            let width = math::wave(self.time + phase as f32 * 11.0, 90.0).abs().max(0.25);
            let scale = (0.45 + 0.06 * (coin.quid as f32).sqrt()).min(1.2) * size;
            canvas.draw(self.sheet.glow(at, 30.0 * scale, GOLD1.faded(0.4)));
            canvas.draw(self.sheet.get("coin").at(at).stretched(scale * width, scale));
        }
        if let Some((at, boss)) = game.boss().filter(|(_, boss)| boss.kind == Kind::Butcher && boss.winding > 0) {
            let reach = game.charge * self.tuning.attacks.charge_speed * 0.67;
            canvas.line(
                project(game, at),
                project(game, at + reach),
                self.tuning.crowd.radii[Horde::BOSSES] * self.zoom * 2.0,
                RED3.faded(0.4 - 0.004 * f32::from(boss.winding.min(60))),
            );
        }
        self.horde(canvas);
        let (pet, hero) = (project(game, game.pet.place.blend(self.blend)), self.hero_size());
        if game.pet.has(Part::Lantern) {
            canvas.ring(
                project(game, game.player.place.blend(self.blend)),
                self.tuning.parts.lantern.reach * self.zoom,
                2.0,
                SEA4.faded(0.25),
            );
        }
        let eating = game.loss == Some(Loss::Hunger);
        let pet = if eating {
            pet.lerp(project(game, game.player.place.now), math::ease_out(self.picture.since_bite / 10.0))
        } else {
            pet
        };
        let hop = math::wave(self.time, 24.0).abs() * (game.pet.place.travel().length() * 20.0).min(6.0);
        canvas.draw(self.sheet.shadow(pet + vec2(0.0, 28.0 * hero), 36.0 * hero, INK.faded(0.55)));
        self.pet(canvas, pet + vec2(0.0, 28.0 * hero - hop), hero * if eating { 1.6 } else { 0.95 }, None);

        self.missiles(canvas);
    }

    fn horde(&self, canvas: &mut Canvas) {
        let (game, player) = (self.game, self.game.player.place.now);
        let clip = |name: &str, clip: &str| self.sheet.animation(&format!("{name}-{clip}"));
        let walks: [&Animation; 10] = Kind::ALL.map(|kind| clip(kind.key(), "walk"));
        let shamblers = [walks[0], clip("gent", "walk"), clip("granny", "walk")];
        let detailed = game.horde.count() <= MOST_IN_DETAIL;
        let (mut standing, seen): (Vec<(f32, Stamp)>, _) = (Vec::new(), Rect::sized(VIEW).grown(160.0));
        let stride =
            if canvas.coarse { game.horde.count().div_ceil(MOST_IF_COARSE).next_power_of_two().min(4) } else { 1 };
        for (crowd, drawn) in game.horde.crowds.iter().zip(DRAWN_RADIUS) {
            let radius = crowd.radius() * self.zoom;
            for (member, enemy) in crowd.members().iter().enumerate().rev() {
                let place = crowd.position(member) + crowd.velocity(member) * TICK * self.blend;
                let foot = project(game, place) + vec2(0.0, radius * 1.05);
                let look = f32::from(enemy.look);
                let is_thinned =
                    stride > 1 && enemy.kind.size() == Horde::COMMON && place.distance(player) * self.zoom > CLOSE;
                if !seen.contains(foot) || is_thinned && usize::from(enemy.look) % stride != 0 {
                    continue;
                }
                let step = (self.time / if enemy.kind == Kind::Runner { 4.5 } else { 10.0 } + look * 0.37) as u32;
                let sprite = match enemy.kind {
                    kind if enemy.winding > 0 => clip(kind.key(), "windup").frame(u32::from(enemy.winding < 24)),
                    kind if kind.is_boss() && game.boss_strikes(self.tuning) => clip(kind.key(), "strike").frame(0),
                    Kind::Shambler => shamblers[usize::from(enemy.look % 3)].frame(step),
                    kind => walks[kind as usize].frame(step),
                };
                let stamp = sprite.at(foot).scaled(radius / drawn * (0.95 + look / 2550.0)).flipped(place.x > player.x);
                if !detailed {
                    canvas.draw(stamp.scaled(if is_thinned { (stride as f32).sqrt() } else { 1.25 }));
                    continue;
                }
                let struck = self.picture.hits.iter().any(|(hit, _)| hit.distance(place) < crowd.radius() + 0.6);
                let dusk = ((foot - VIEW / 2.0) / VIEW).length() * 2.2 - 0.6;
                let stamp = stamp
                    .turned(math::wave(self.time + look, 46.0) * 2.0 / radius.max(20.0))
                    .flashed(f32::from(struck) * 12.0 / radius.max(15.0));
                canvas.draw(self.sheet.shadow(foot, radius, INK.faded(0.5)));
                standing.push((foot.y, stamp.tinted(Color::WHITE.mix(NIGHT4, dusk.clamp(0.0, 0.6)))));
            }
        }
        standing.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, stamp) in standing {
            canvas.draw(stamp);
        }
    }

    /// The pet as it is built, standing at `foot`, perhaps trying on one more part.
    pub(super) fn pet(&self, canvas: &mut Canvas, foot: Vec2, size: f32, trying: Option<Part>) {
        let pet = &self.game.pet;
        let bit = self.picture.since_bite;
        let grew = self.picture.since_growth;
        let mood = pet.mood(self.tuning);
        let face = if bit < 9.0 || self.game.loss == Some(Loss::Hunger) {
            "pet-chomp"
        } else {
            ["pet-happy", "pet-calm", "pet-hungry", "pet-furious"][mood as usize]
        };
        let swell = 1.0 + 0.25 * (1.0 - math::ease_out(bit.min(grew / 2.0) / 12.0));
        let breath = 0.03 * math::wave(self.time, 70.0);
        let tremble = f32::from(mood == Mood::Furious) * 2.0 * math::wave(self.time, 5.0);
        let mut own = ["pet-body", face].into_iter();
        for layer in
            PET_LAYERS.into_iter().filter(|layer| layer.is_none_or(|part| pet.has(part) || trying == Some(part)))
        {
            let sprite = layer.map_or_else(
                || self.sheet.get(own.next().unwrap_or_default()),
                |part| self.sheet.get(&format!("part-{}", part.key())),
            );
            let flap = if layer == Some(Part::Wings) { 1.0 + 0.12 * math::wave(self.time, 14.0) } else { 1.0 };
            let stamp = sprite
                .at(foot + vec2(tremble, 0.0))
                .scaled(size * swell)
                .stretched((1.0 + breath) * flap, 1.0 - breath);
            canvas.draw(stamp.flipped(self.picture.pet_faces_left).faded(if layer.is_none_or(|part| pet.has(part)) {
                1.0
            } else {
                0.65
            }));
        }
    }

    /// Over all else and on a dark ground, so that no crowd or blast can hide them.
    pub(super) fn player(&self, canvas: &mut Canvas) {
        if self.game.loss.is_some() {
            return;
        }
        let player = &self.game.player;
        let size = self.hero_size();
        let fired = self.picture.since_shot;
        let center = project(self.game, player.place.blend(self.blend));
        let aim = player.aim * vec2(1.0, -1.0);
        let foot = center + vec2(0.0, 30.0 * size);
        let left = aim.x < 0.0;
        let running = player.place.travel() != Vec2::ZERO && !self.game.store.open;
        canvas.draw(self.sheet.get("glow").at(center).scaled(1.5 * size).tinted(INK.faded(0.8)));
        if self.game.scale() > 1.0 {
            canvas.ring(center, 70.0 * size, 5.0, INK);
            canvas.ring(center, 70.0 * size - 1.0, 3.0, SEA4);
        }
        canvas.draw(self.sheet.shadow(foot, 26.0 * size, INK.faded(0.6)));
        canvas.draw(self.sheet.get("ring").at(foot).stretched(size, size * 0.45).tinted(SEA4.faded(0.8)));
        let body = if running {
            self.sheet.frame("player-run", (self.time / 4.0) as u32)
        } else {
            self.sheet.frame("player-stand", (self.time / 30.0) as u32)
        };
        canvas.draw(body.at(foot).scaled(size).flipped(left).flashed(f32::from(player.smarting > 13) * 0.8));
        let grip = center + vec2(0.0, 8.0 * size) + aim * (11.0 - (5.0 - fired).max(0.0) * 1.5) * size;
        let held = |name: &str, at: Vec2| {
            self.sheet.get(name).at(at).stretched(size, if left { -size } else { size }).facing(aim)
        };
        canvas.draw(held(gun_sprite(self.game.gun()), grip));
        canvas.draw(held("hand", grip));
        if fired < 3.0 {
            let muzzle = grip + aim * self.sheet.get(gun_sprite(self.game.gun())).bounds.max.x * size * 0.9
                - vec2(0.0, 6.0 * size * aim.x.abs());
            canvas.draw(self.sheet.glow(muzzle, 110.0 * size, GOLD1.faded(0.55)));
            canvas.draw(held("flash", muzzle).scaled(1.0 - 0.2 * fired));
        }
    }

    fn missiles(&self, canvas: &mut Canvas) {
        let game = self.game;
        let size = 1.0 / self.game.scale().sqrt();
        let streak = self.sheet.get("bullet");
        let heading = |velocity: Vec2| (velocity * vec2(1.0, -1.0)).normalize_or(Vec2::X);
        for bullet in &game.bullets {
            let (color, scale) = match bullet.gun {
                Gun::Ring => (GOLD1.faded(0.5), 0.6),
                Gun::Homing => (SEA4, 0.5),
                _ => (GOLD2, 0.75),
            };
            let at = project(game, bullet.place.blend(self.blend));
            if game.bullets.len() < 300 {
                canvas.draw(self.sheet.glow(at, 16.0 * size, color.faded(0.5)));
            }
            canvas.draw(streak.at(at).scaled(scale * size).facing(heading(bullet.velocity)).tinted(color));
        }
        for shot in &game.shots {
            let at = project(game, shot.place.blend(self.blend));
            let (name, color) = if shot.is_orb { ("orb", ROSE2) } else { ("spit", LEAF5) };
            canvas.draw(self.sheet.glow(at, 30.0 * size, color.faded(0.7)));
            canvas.draw(self.sheet.get(name).at(at).scaled(0.7 * size).facing(heading(shot.velocity)));
        }
    }
}
