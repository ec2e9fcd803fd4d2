//! The enemies of `Enemy` records, their warnings and their shots.

use super::scenery::SHADOW;
use super::{DrawQueue, Frame, TICKS_PER_FRAME};
use crate::level::{Attack, Behaviour, EnemyRow, Movement, Weakness};
use crate::{Facing, Npc, NpcState};
use quintet_content::tuning::RowId;
use quintet_core::color::palette::*;
use quintet_core::draw::SpriteInstance;
use quintet_core::{Canvas, Sheet, Vec2, math, vec2};

/// From a boss's centre to its foot.
pub const BOSS_FOOT: Vec2 = vec2(0.0, 51.0);
/// From the Watcher's foot to its eye.
pub const WATCHER_EYE: Vec2 = vec2(0.0, -115.0);

/// The angle between the stars over a stunned enemy, in radians.
const THIRD_OF_A_TURN: f32 = 2.094;

/// A bubble swells over its first ticks, and fades over its last.
const BUBBLE_SWELL_TICKS: f32 = 8.0;
const BUBBLE_FADE_TICKS: f32 = 30.0;

/// A mod's picture is drawn this many times as large as the enemy's box.
const PICTURE_SCALE: f32 = 1.5;
/// The poses to look for when an enemy is doing nothing special.
const USUAL_POSES: [&str; 6] = ["walk", "run", "front-walk", "float", "idle", "shut"];

/// The sprite that stands for a type of enemy.
pub fn portrait(sheet: &Sheet, row: &EnemyRow) -> String {
    sheet.pose(&row.sprite, &USUAL_POSES)
}

/// The sprite for what an enemy is doing. A figure needs only the poses that it wants.
fn sprite(sheet: &Sheet, row: &EnemyRow, npc: &Npc, facing: Facing, is_buried: bool) -> String {
    const SPIT_TICKS: u32 = 14;
    let for_state: &[&str] = match npc.state {
        _ if is_buried => &["buried"],
        NpcState::WindingUp => &["windup", "crouch", "open"],
        NpcState::Attacking => &["charge", "leap", "open"],
        NpcState::Aiming => &["windup", "spit"],
        NpcState::Recovering if npc.ticks < SPIT_TICKS => &["spit"],
        NpcState::Stunned => &["dazed", "lit"],
        NpcState::Idle if npc.place.travel() == Vec2::ZERO => &["idle"],
        NpcState::Idle | NpcState::Recovering => &[],
    };
    let for_facing = match facing {
        Facing::Up => "back-walk",
        Facing::Down => "front-walk",
        Facing::Left | Facing::Right => "side-walk",
    };
    let is_charging_along_column =
        npc.state == NpcState::Attacking && row.behaviour.attacks == Attack::Charge && facing.direction().x == 0.0;
    let first: &[&str] = if is_charging_along_column { &[for_facing] } else { &[] };
    sheet.pose(&row.sprite, &[first, for_state, &[for_facing], &USUAL_POSES].concat())
}

impl Frame<'_> {
    /// How far above the ground an enemy is, in px.
    pub(super) fn leap_height(&self, npc: &Npc) -> f32 {
        let progress = (npc.ticks as f32 + self.scene.blend) / self.content.tuning.bosses.leap as f32;
        if npc.is_leaping(self.level) { 190.0 * math::wave(progress.min(1.0), 2.0) } else { 0.0 }
    }

    /// Draws what lies on the ground under an enemy, adds what it carries to `queue`, and returns its body.
    pub(super) fn creature(
        &self,
        canvas: &mut Canvas,
        queue: &mut DrawQueue,
        npc: &Npc,
        row: RowId<EnemyRow>,
        foot: Vec2,
    ) -> SpriteInstance {
        let sheet = self.sheet;
        let travel = npc.place.travel();
        let ticks = npc.ticks as f32 + self.scene.blend;
        let bosses = &self.content.tuning.bosses;
        let to_player = self.game.player.place.now - foot;
        let row = &self.content.tuning.enemies[row];
        let behaviour = npc.behaviour(self.level).unwrap_or(row.behaviour);
        let Behaviour { moves, flies, attacks, hurt, .. } = behaviour;
        let holds_facing = matches!(moves, Movement::Guard | Movement::Echo) || attacks == Attack::Spit;
        let facing = if holds_facing || (attacks == Attack::Charge && npc.state != NpcState::Idle) {
            npc.facing
        } else if travel.length() > 0.2 {
            // A diagonal counts as sideways, so that the sprite does not flicker between two.
            Facing::from_direction(travel * vec2(1.3, 1.0))
        } else {
            Facing::from_direction(to_player)
        };
        let is_buried = npc.is_buried(self.level);
        let name = sprite(sheet, row, npc, facing, is_buried);
        let stands_in_walk = travel == Vec2::ZERO && npc.state == NpcState::Idle && name.ends_with("-walk");
        // A boss goes on breathing while its cutscene holds the run.
        let clock = if behaviour.is_boss() { self.view.clock } else { self.game.ticks };
        let frame = if stands_in_walk { 0 } else { clock / TICKS_PER_FRAME + npc.id };
        let is_left = if facing.direction().x == 0.0 {
            !name.ends_with("-walk") && !behaviour.is_boss() && to_player.x < 0.0
        } else {
            facing == Facing::Left && (!behaviour.is_boss() || name.ends_with("-walk"))
        };
        let mut at = foot;
        canvas.draw(sheet.shadow(foot, npc.size(self.level).x * 0.56, SHADOW));
        if moves == Movement::Guard {
            let direction = npc.facing.direction();
            let (color, kind) =
                if npc.chasing { (RED3.faded(0.4), "sentry-alarm") } else { (GOLD2.faded(0.25), "sentry-sight") };
            let eye = foot - vec2(0.0, 16.0);
            canvas.draw(sheet.glow(eye + direction * 110.0, 60.0, color).stretched(2.2, 1.0).facing(direction));
            canvas.light(sheet.light(kind, eye).facing(direction).faded(self.gloom));
        }
        if hurt == Weakness::FromBehind {
            let direction = npc.facing.direction();
            let (name, offset) = if direction.x == 0.0 {
                ("sentry-shield", vec2(0.0, direction.y * 8.0 - 30.0))
            } else {
                ("sentry-shield-side", vec2(24.0 * direction.x, -26.0))
            };
            queue.push(
                foot.y + direction.y * 0.2 + 0.1,
                sheet.get(name).at(foot + offset * row.scale).scaled(row.scale).flipped(is_left),
            );
        }
        if flies {
            at.y += 4.0 * math::wave(self.time + npc.id as f32 * 17.0, 80.0);
        }
        if hurt == Weakness::InLight {
            let kind = if npc.state == NpcState::Stunned { "wisp-lit" } else { "wisp" };
            self.shine(canvas, queue, kind, at - vec2(0.0, 34.0));
        }
        match (attacks, npc.state) {
            (Attack::Charge, NpcState::WindingUp) => {
                let direction = npc.facing.direction();
                let warning = sheet.glow(foot + direction * 150.0 - vec2(0.0, 20.0), 44.0, RED3.faded(0.5));
                queue.push_unlit(warning.stretched(4.0, 1.0).facing(direction));
                at.x += 2.0 * math::wave(ticks, 4.0);
            }
            (Attack::Leap, NpcState::Attacking) => {
                at.y -= self.leap_height(npc);
                canvas.draw(sheet.shadow(npc.leap_target + vec2(0.0, 30.0), 96.0, RED2.faded(0.45)));
                self.shine_in_dark(canvas, "landing", npc.leap_target + vec2(0.0, 30.0));
            }
            (Attack::Gaze, NpcState::WindingUp | NpcState::Attacking) => {
                let iris = foot + WATCHER_EYE + to_player.normalize_or_zero() * vec2(18.0, 10.0);
                queue.push(foot.y + 0.1, sheet.get("watcher-iris").at(iris));
                let charge = if npc.state == NpcState::WindingUp { (ticks / bosses.gaze as f32).min(1.0) } else { 0.0 };
                let eye = foot + WATCHER_EYE;
                let player = self.game.player.place.blend(self.scene.blend);
                self.glow(queue, eye, 60.0 + 40.0 * charge, RED3);
                let gaze = sheet.light("gaze", eye).facing((player - eye).normalize_or(Vec2::Y));
                canvas.light(gaze.faded(0.4 + 0.6 * charge));
                if npc.chasing && charge > 0.0 {
                    let color = RED3.faded(0.25 + 0.5 * charge);
                    canvas.in_front(|canvas| canvas.line(eye, player, 2.0 + 6.0 * charge, color));
                }
            }
            (Attack::Ambush, NpcState::WindingUp) => {
                let radius = row.size.x * 0.9;
                queue.push_unlit(sheet.shadow(foot - vec2(0.0, 14.0), radius, RED2.faded(0.4)).stretched(1.0, 1.5));
                at.x += 3.0 * math::wave(ticks, 4.0);
            }
            (Attack::Pulse | Attack::Lob, NpcState::Aiming) => {
                self.glow(queue, foot - vec2(0.0, row.size.y * 0.7), (row.size.x * 0.7 + ticks).min(150.0), ROSE2);
                at.x += 2.0 * math::wave(ticks, 4.0);
            }
            (Attack::Gaze, NpcState::Aiming) => {
                self.glow(queue, foot + WATCHER_EYE, (60.0 + 2.0 * ticks).min(150.0), ROSE2)
            }
            _ => {}
        }
        if npc.state == NpcState::Stunned && hurt != Weakness::InLight {
            let over = foot - vec2(0.0, if behaviour.is_boss() { 140.0 } else { 62.0 });
            for star in 0..3 {
                let angle = self.time / 9.0 + star as f32 * THIRD_OF_A_TURN;
                let position = over + Vec2::from_angle(angle) * vec2(26.0, 8.0);
                queue.push_unlit(sheet.get("star").at(position).scaled(0.32));
            }
        }
        if npc.is_in_bubble() && !is_buried {
            self.bubble(canvas, npc, at);
        }
        sheet.figure(&name, frame, row.size * PICTURE_SCALE).at(at).scaled(row.scale).flipped(is_left)
    }

    /// The bubble round a boss that stands at `foot`.
    fn bubble(&self, canvas: &mut Canvas, npc: &Npc, foot: Vec2) {
        let ticks_left = npc.bubble_ticks as f32;
        let age = self.content.tuning.bosses.bubble as f32 - ticks_left + self.scene.blend;
        let full_radius = npc.size(self.level).x * 0.9;
        let center = foot - vec2(0.0, full_radius * 0.7);
        let radius = full_radius * math::ease_out(age / BUBBLE_SWELL_TICKS) + 2.0 * math::wave(self.time, 24.0);
        let opacity = math::smooth(ticks_left / BUBBLE_FADE_TICKS);
        let glint = self.sheet.glow(center - Vec2::splat(radius * 0.52), radius * 0.16, CREAM.faded(opacity));
        canvas.in_front(|canvas| {
            canvas.circle(center, radius.max(1.0), SEA4.faded(0.16 * opacity));
            canvas.ring(center, radius.max(1.0), 7.0, SEA2.faded(0.7 * opacity));
            canvas.ring(center, radius.max(1.0), 3.0, SEA4.faded(opacity));
            canvas.draw(glint.stretched(1.8, 1.0).facing(vec2(1.0, -1.0).normalize()));
        });
    }

    pub(super) fn shots(&self, canvas: &mut Canvas, queue: &mut DrawQueue) {
        for shot in &self.game.shots {
            let at = shot.place.blend(self.scene.blend);
            let is_orb = self.level.npcs[shot.from as usize].behaviour().is_some_and(|it| {
                matches!(it.attacks, Attack::Gaze | Attack::Pulse | Attack::Ambush) || it.hurt.is_armour() || it.flies
            });
            canvas.draw(self.sheet.shadow(at + vec2(0.0, 20.0), 10.0, SHADOW));
            self.glow(queue, at, 36.0, if shot.parried { GOLD2 } else { RED3 });
            self.shine_in_dark(canvas, "shot", at);
            queue.push_unlit(self.sheet.get(if is_orb { "orb" } else { "seed" }).at(at).turned(self.time * 0.2));
        }
    }
}
