//! The look of the place, its lights, and the walls that cast shadows. `lighting.toml` has the values.

use super::Frame;
use crate::level::{CELLS, Role, Theme, Thing, Tile};
use crate::{Attack, Enemy, EnemyState, MissileKind};
use quintet_core::draw::Look;
use quintet_core::{Canvas, Rect, Vec2, ivec2, math, vec2};

/// A light this far outside the view can still reach into it.
const LIGHT_MARGIN: f32 = 420.0;
/// Fires past this many cast no shadows.
const MAX_SHADOW_LIGHTS: usize = 8;
const MAX_ENEMY_LIGHTS: usize = 24;
const MAX_MISSILE_LIGHTS: usize = 16;
/// The share of a light's strength that shows in full daylight, and the darkness at which all of it does.
const DAYLIGHT_STRENGTH: f32 = 0.2;
const FULL_STRENGTH_DARKNESS: f32 = 0.35;
/// Where Medusa's eyes are, from her feet when she faces right.
const GAZE_ORIGIN: Vec2 = vec2(28.0, -230.0);

/// The kind of light that a thing gives, and its offset from the thing's foot.
fn lamp_of(thing: &Thing, is_used: bool) -> Option<(&'static str, Vec2)> {
    Some(match thing.role {
        Role::Prop("brazier") => ("fire", vec2(0.0, -96.0)),
        Role::Prop("anvil") => ("fire", vec2(0.0, -45.0)),
        Role::Prop("soul-lamp") => ("soul-lamp", vec2(0.0, -146.0)),
        Role::Prop("ferry") => ("soul-lamp", vec2(-88.0, -118.0)),
        Role::Prop("merchant") => ("lamp", vec2(0.0, -80.0)),
        Role::Prop("shell-lamp") => ("soul-lamp", vec2(0.0, -140.0)),
        Role::Prop("lantern-flower") => ("lamp", vec2(20.0, -140.0)),
        Role::Prop("crucible" | "furnace") => ("fire", vec2(0.0, -90.0)),
        Role::Prop("moon-gate") => ("cold-shrine", vec2(0.0, -160.0)),
        Role::Passage => ("lamp", vec2(0.0, -110.0)),
        Role::Prize { .. } if !is_used => ("treasure", vec2(0.0, -70.0)),
        Role::Shrine if is_used => ("fire", vec2(0.0, -140.0)),
        Role::Shrine => ("cold-shrine", vec2(0.0, -70.0)),
        Role::Exit => ("exit", vec2(0.0, -80.0)),
        Role::Tablet(_) => ("glimmer", vec2(0.0, -50.0)),
        Role::Ware { .. } if !is_used => ("treasure", vec2(0.0, -146.0)),
        Role::Lever | Role::Tortoise if !is_used => ("glimmer", vec2(0.0, -30.0)),
        Role::Coin if !is_used => ("coin", Vec2::ZERO),
        Role::Vent { .. } | Role::Rod { .. } => ("frost", vec2(0.0, -60.0)),
        _ => return None,
    })
}

impl Frame<'_> {
    pub(super) fn look(&self) -> Look {
        let theme = self.level.theme.name();
        let outdoors = self.sheet.look(theme).mix(self.sheet.look("sunrise"), math::smooth(self.view.sunrise));
        let indoors = self.sheet.look(&format!("{theme}-indoors"));
        let place = outdoors.mix(indoors, math::smooth(self.view.indoors));
        let stopped = Look { ambient: place.ambient, ..self.sheet.look("stopped-time") };
        place.mix(stopped, self.view.time_stopped)
    }

    /// Draws every light, in the world's units.
    pub(super) fn lights(&self, canvas: &mut Canvas, look: Look) {
        if !canvas.lit {
            return;
        }
        // Lights also fall on the sky, so they are weaker where the place is bright.
        let darkness = 1.0 - look.ambient.rgb().element_sum() / 3.0;
        let strength = math::lerp(DAYLIGHT_STRENGTH, 1.0, (darkness / FULL_STRENGTH_DARKNESS).min(1.0));
        let nearby = canvas.visible().grown(LIGHT_MARGIN);
        self.walls(canvas);
        self.thing_lights(canvas, nearby, strength);
        self.tile_lights(canvas, nearby, strength);

        let share = 1.0 / self.game.knights().count() as f32;
        for hero in self.game.knights() {
            let chest = hero.feet.blend(self.scene.blend) - Vec2::Y * 70.0;
            canvas.light(self.sheet.light("knight", chest).faded(strength * share));
        }
        if let Some(purse) = self.game.purse {
            canvas.light(self.sheet.light("treasure", purse.position - Vec2::Y * 24.0));
        }
        let enemies = self.game.enemies.iter().filter(|enemy| nearby.contains(enemy.feet.now));
        for enemy in enemies.take(MAX_ENEMY_LIGHTS) {
            self.enemy_lights(canvas, enemy, strength);
        }
        for missile in self.game.missiles.iter().take(MAX_MISSILE_LIGHTS) {
            let kind = match missile.kind {
                MissileKind::Fire | MissileKind::Ember | MissileKind::Wave => "flame",
                MissileKind::Bolt | MissileKind::ReturnedBolt | MissileKind::Lightning => "bolt",
                MissileKind::Venom => "venom",
                MissileKind::Bubble | MissileKind::Geyser | MissileKind::Crescent => "frost",
                MissileKind::Star | MissileKind::Moonbeam => "glimmer",
                MissileKind::Arrow | MissileKind::Boulder | MissileKind::Feather => continue,
            };
            canvas.light(self.sheet.light(kind, missile.position.blend(self.scene.blend)).faded(strength));
        }
    }

    /// The glow round the setting sun, in the view's units.
    pub(super) fn sun_light(&self, canvas: &mut Canvas, sun: Vec2) {
        if self.level.theme == Theme::Ruins {
            canvas.light(self.sheet.light("sun", sun).faded(1.0 - self.view.indoors));
        }
    }

    fn thing_lights(&self, canvas: &mut Canvas, nearby: Rect, strength: f32) {
        let mut fires = 0;
        for thing in self.level.things.iter().filter(|thing| nearby.contains(thing.foot())) {
            let Some((mut kind, offset)) = lamp_of(thing, self.game.used.contains(&thing.id)) else { continue };
            if matches!(kind, "fire" | "soul-lamp") {
                fires += 1;
                if fires > MAX_SHADOW_LIGHTS {
                    kind = "lamp";
                }
            }
            let at = thing.foot() + offset;
            canvas.light(self.sheet.light(kind, at).faded(strength).flickering(self.time + at.x));
        }
    }

    /// A row of lava or spikes has a light at its start, and then on every second tile.
    fn tile_lights(&self, canvas: &mut Canvas, nearby: Rect, strength: f32) {
        for cell in CELLS.under(nearby) {
            let tile = self.level.tile(cell);
            let kind = match tile {
                Tile::Lava if self.level.tile(cell - ivec2(0, 1)) != Tile::Lava => "lava",
                Tile::Spikes => "spikes",
                Tile::Gourd | Tile::Ring => "glimmer",
                _ => continue,
            };
            if cell.x % 2 == 0 || self.level.tile(cell - ivec2(1, 0)) != tile {
                let at = CELLS.bounds(cell).point(0.5, 0.3);
                canvas.light(self.sheet.light(kind, at).faded(strength).flickering(self.time * 0.4 + at.x));
            }
        }
    }

    fn enemy_lights(&self, canvas: &mut Canvas, enemy: &Enemy, strength: f32) {
        let row = &self.content.tuning.enemies[enemy.kind];
        let feet = enemy.feet.blend(self.scene.blend);
        let kind = if enemy.phase >= 2 && enemy.health > 0 {
            "enraged-boss"
        } else if row.is_boss() {
            "boss"
        } else {
            "enemy"
        };
        canvas.light(self.sheet.light(kind, feet - Vec2::Y * row.size.y * 0.55).faded(strength));
        let gaze = match enemy.state {
            EnemyState::Windup(Attack::Gaze) => 0.35,
            EnemyState::Strike(Attack::Gaze) => 1.0,
            _ => return,
        };
        let eyes = feet + GAZE_ORIGIN * vec2(enemy.facing, 1.0);
        canvas.light(self.sheet.light("gaze", eyes).facing(vec2(enemy.facing, 0.13).normalize()).faded(gaze));
    }

    /// Each run of stone in a row is one wall, and grows downwards while the rows below have the same run.
    fn walls(&self, canvas: &mut Canvas) {
        let visible = canvas.visible();
        let first = CELLS.at(visible.min);
        let last = CELLS.at(visible.max);
        let mut walls: Vec<Rect> = Vec::new();
        for y in first.y..=last.y {
            let is_solid =
                |x: &i32| matches!(self.game.tile(self.level, ivec2(*x, y)), Tile::Stone | Tile::Rough | Tile::Cracked);
            let mut next = first.x;
            while let Some(start) = (next..=last.x).find(is_solid) {
                next = (start..=last.x).find(|x| !is_solid(x)).unwrap_or(last.x + 1);
                let run = CELLS.bounds(ivec2(start, y)).union(CELLS.bounds(ivec2(next - 1, y)));
                let top_right = vec2(run.max.x, run.min.y);
                match walls.iter_mut().find(|wall| wall.min.x == run.min.x && wall.max == top_right) {
                    Some(above) => above.max = run.max,
                    None => walls.push(run),
                }
            }
        }
        for wall in walls {
            canvas.wall(wall, 0.0);
        }
    }
}
