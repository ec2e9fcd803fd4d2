//! Draws the horde, and the warnings of its attacks.

use super::{Frame, draw_lane, draw_warning_ring, project};
use crate::{BossAttack, EnemyRow, Size, VIEW};
use quintet_core::color::palette::*;
use quintet_core::draw::{Animation, SpriteInstance};
use quintet_core::{Canvas, Rect, Sheet, TICK, Vec2, math, vec2};

/// With more enemies than this, they get no shadows and are not sorted. The crowd's own order is close enough.
const MAX_DETAILED: usize = 2500;
/// On a coarse canvas, a horde of more than this is thinned: only some enemies are drawn, but larger.
const MAX_IF_COARSE: usize = 5000;
/// Enemies within this many pixels of the player are never thinned.
const ALWAYS_DRAWN_RADIUS: f32 = 70.0;
/// An enemy shows the second frame of its wind-up for this many ticks before it attacks.
const LATE_WINDUP_TICKS: u16 = 24;
/// About how long a boss's charge lasts.
const CHARGE_SECONDS: f32 = 0.67;

/// The commonest figure comes in three costumes, so that a crowd looks varied.
const SHAMBLER_COSTUMES: [&str; 3] = ["shambler", "gent", "granny"];

/// The radius of the body in an enemy's sprites, in pixels.
pub(super) fn sprite_radius(size: Size) -> f32 {
    match size {
        Size::Common => 27.5,
        Size::Brute => 50.0,
        Size::Boss => 82.0,
    }
}

/// The sprites of one kind of enemy, looked up once for a whole horde.
pub(super) struct Figure {
    /// One for each costume.
    pub walks: Vec<Animation>,
    pub windup: Animation,
    pub strike: Animation,
    frame_ticks: f32,
    flies: bool,
}

impl Figure {
    fn new(sheet: &Sheet, row: &EnemyRow) -> Self {
        Self { frame_ticks: row.frame_ticks, flies: row.flies, ..Self::of(sheet, &row.sprite, sprite_radius(row.size)) }
    }

    /// The figure whose sprites' names begin with `sprite`, and whose body has a radius in pixels.
    pub fn of(sheet: &Sheet, sprite: &str, radius: f32) -> Self {
        /// A mod's picture is drawn this many times as large as the enemy's radius.
        const PICTURE_SCALE: f32 = 3.0;
        let size = Vec2::splat(radius * PICTURE_SCALE);
        let animation = |figure: &str, poses: &[&str]| {
            let name = sheet.pose(figure, poses);
            let count = sheet.animation(&name).frames.len() as u32;
            Animation { frames: (0..count).map(|index| sheet.figure(&name, index, size)).collect(), ticks_per_frame: 0 }
        };
        let own = [sprite];
        let costumes = if sprite == SHAMBLER_COSTUMES[0] { &SHAMBLER_COSTUMES[..] } else { &own };
        Self {
            walks: costumes.iter().map(|costume| animation(costume, &["walk"])).collect(),
            windup: animation(sprite, &["windup", "walk"]),
            strike: animation(sprite, &["strike", "walk"]),
            frame_ticks: 1.0,
            flies: false,
        }
    }
}

impl Frame<'_> {
    pub(super) fn draw_blasts(&self, canvas: &mut Canvas) {
        let scale = 1.0 / self.game.scale();
        for blast in &self.game.blasts {
            let at = project(self.game, blast.at);
            let radius = blast.radius * self.zoom;
            let color = if blast.is_burst { LEAF5 } else { RED3 };
            let filled = (1.0 - (blast.ticks_left as f32 - self.blend) / 60.0).clamp(0.0, 1.0);
            canvas.circle(at, radius * filled, color.faded(0.35));
            canvas.in_front(|canvas| draw_warning_ring(canvas, at, radius, 4.5 * scale.sqrt(), color));
        }
    }

    /// Marks the path that a boss is about to charge along.
    pub(super) fn draw_charge_warning(&self, canvas: &mut Canvas) {
        let game = self.game;
        let Some((at, boss)) = game.boss() else { return };
        if game.boss_attack(self.tuning) == Some(BossAttack::Charge) && boss.windup_ticks > 0 {
            let end = at + game.charge_direction * self.tuning.attacks.charge_speed * CHARGE_SECONDS;
            let width = self.tuning.crowd.radius(Size::Boss) * self.zoom * 2.0;
            let opacity = 0.4 - 0.004 * f32::from(boss.windup_ticks.min(60));
            canvas.in_front(|canvas| draw_lane(canvas, project(game, at), project(game, end), width, opacity));
        }
    }

    pub(super) fn draw_enemies(&self, canvas: &mut Canvas) {
        let game = self.game;
        let figures: Vec<_> = self.tuning.enemies.iter().map(|(_, row)| Figure::new(self.sheet, row)).collect();
        let boss_is_striking = game.boss_is_striking(self.tuning);
        let is_detailed = game.horde.count() <= MAX_DETAILED;
        let visible = Rect::sized(VIEW).grown(160.0);
        // A thinned horde shows one enemy in this many.
        let thinning =
            if canvas.coarse { game.horde.count().div_ceil(MAX_IF_COARSE).next_power_of_two().min(4) } else { 1 };
        // The dawn burns a swarm away, from the last beacon outwards.
        let sunlit_from = game.beacon.filter(|_| game.won).map(|beacon| beacon.at);
        let sunlit_radius = self.view.dawn * game.arena.length();
        let mut by_depth: Vec<(f32, SpriteInstance)> = Vec::new();
        for size in Size::ALL {
            let crowd = game.horde.crowd(size);
            let radius = crowd.radius() * self.zoom;
            let base_scale = radius / sprite_radius(size);
            for (member, enemy) in crowd.members().iter().enumerate().rev() {
                let position = crowd.position(member) + crowd.velocity(member) * TICK * self.blend;
                let player = game.nearest_player(position).now;
                let foot = project(game, position) + vec2(0.0, radius * 1.05);
                let is_thinned =
                    thinning > 1 && size == Size::Common && position.distance(player) * self.zoom > ALWAYS_DRAWN_RADIUS;
                let is_skipped = is_thinned && usize::from(enemy.variant) % thinning != 0;
                let is_sunlit = sunlit_from.is_some_and(|at| at.distance(position) < sunlit_radius);
                if is_skipped || is_sunlit || !visible.contains(foot) {
                    continue;
                }

                let variant = f32::from(enemy.variant);
                let figure = &figures[enemy.kind.index()];
                let walk = &figure.walks[usize::from(enemy.variant) % figure.walks.len()];
                let sprite = if enemy.windup_ticks >= LATE_WINDUP_TICKS {
                    figure.windup.frame(0)
                } else if enemy.windup_ticks > 0 {
                    figure.windup.frame(1)
                } else if size == Size::Boss && boss_is_striking {
                    figure.strike.frame(0)
                } else {
                    walk.frame((self.time / figure.frame_ticks + variant * 0.37) as u32)
                };
                let height =
                    if figure.flies { radius * (1.2 + 0.3 * math::wave(self.time + variant, 30.0)) } else { 0.0 };
                let scale = base_scale * (0.95 + variant / 2550.0);
                let sprite = sprite.at(foot - vec2(0.0, height)).scaled(scale).flipped(position.x > player.x);
                if !is_detailed {
                    canvas.draw(sprite.scaled(if is_thinned { (thinning as f32).sqrt() } else { 1.25 }));
                    continue;
                }

                let was_hit = self.view.hit_flashes.iter().any(|hit| hit.at.distance(position) < crowd.radius() + 0.6);
                let flash = if was_hit { 12.0 / radius.max(15.0) } else { 0.0 };
                let sway = math::wave(self.time + variant, 46.0) * 2.0 / radius.max(20.0);
                if !canvas.coarse {
                    canvas.draw(self.sheet.shadow(foot, radius, INK.faded(0.5)));
                }
                by_depth.push((foot.y, sprite.turned(sway).flashed(flash)));
            }
        }
        by_depth.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        for (_, sprite) in by_depth {
            canvas.draw(sprite);
        }
    }
}
