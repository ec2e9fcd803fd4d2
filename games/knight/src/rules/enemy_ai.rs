//! The behaviour that all enemies share: they notice the knight, walk to him and attack.

use super::enemy::EYE_HEIGHT;
use super::{Cause, Enemy, EnemyState, Event, Knight, Stunt, Tick};
use crate::animator::Motion;
use crate::level::is_in_arena;
use crate::{Attack, Content, Kind, Movement, Tuning};
use quintet_core::{IVec2, Rect, TICK, Vec2, math, tile_grid, vec2};
use std::collections::BTreeMap;

/// How far above or below itself an enemy sees the knight.
const VERTICAL_SIGHT: f32 = 200.0;
/// A flyer hovers this far above the knight's feet, and attacks when it is within the tolerance of that.
const HOVER_HEIGHT: f32 = 40.0;
const FLIGHT_TOLERANCE: f32 = 30.0;
/// A walking enemy stops this far behind another of its kind.
const QUEUE_GAP: f32 = 40.0;
/// How fast an enemy slows down, in px/s².
const FRICTION: f32 = 1800.0;
/// An enemy that falls off the map stops this far outside it.
const OUTSIDE_MAP_LIMIT: f32 = 1000.0;
/// The farthest that an enemy pushes the knight in one tick.
const MAX_PUSH: f32 = 10.0;

/// The enemies that have already moved in this tick. Checking a walker against all of them would be slow on a large
/// map, so they are sorted into cells.
#[derive(Default)]
struct EnemyGrid {
    /// Boxes by kind and cell. A cell is a little larger than a body, so only boxes in neighbouring cells can overlap.
    cells: BTreeMap<(Kind, [i32; 2]), Vec<Rect>>,
    /// How many enemies have been added.
    count: usize,
}

impl EnemyGrid {
    /// Whether an enemy of the walker's own kind is just ahead of it. `moved` is all that have moved in this tick.
    fn blocks(&mut self, moved: &[Enemy], walker: &Enemy, tuning: &Tuning) -> bool {
        let cell_of = |body: Rect, kind: Kind| -> IVec2 {
            let cell_size = tuning.enemies[kind].size + 1.0;
            (body.min / cell_size).floor().as_ivec2()
        };
        for other in &moved[self.count..] {
            let body = other.bounds(tuning);
            let cell = cell_of(body, other.kind);
            self.cells.entry((other.kind, cell.to_array())).or_default().push(body);
        }
        self.count = moved.len();
        let ahead = walker.bounds(tuning).moved(vec2(walker.facing * QUEUE_GAP, 0.0));
        let cell = cell_of(ahead, walker.kind);
        let neighbours = tile_grid::cells(cell - 1, cell + 1);
        let nearby = neighbours.filter_map(|cell| self.cells.get(&(walker.kind, cell.to_array())));
        nearby.flatten().any(|body| body.overlaps(ahead))
    }
}

impl Knight {
    /// The boss that is awake.
    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.phase > 0)
    }

    /// In a world, what a boss has thrown vanishes as it falls, so nothing hurts him while he watches.
    pub(super) fn clear_missiles_of_fallen_boss(&mut self, content: &Content) {
        if content.is_world && self.boss().is_some_and(|boss| boss.health == 0) {
            self.missiles.clear();
        }
    }

    pub(super) fn update_enemies(&mut self, tick: &mut Tick) {
        let mut grid = EnemyGrid::default();
        for mut enemy in std::mem::take(&mut self.enemies) {
            if self.gear.time_stop_ticks > 0 && enemy.health > 0 {
                enemy.feet.halt();
                self.enemies.push(enemy);
                continue;
            }
            enemy.time_scale = self.time_scale(tick.tuning);
            enemy.ticks += 1;
            let is_done = enemy.ticks >= enemy.duration(tick.tuning);
            match enemy.state {
                EnemyState::Idle | EnemyState::Walk => self.choose_state(&mut enemy, tick),
                EnemyState::Windup(attack) if is_done => self.start_strike(&mut enemy, attack, tick),
                EnemyState::Strike(attack) => self.update_strike(&mut enemy, attack, is_done, tick),
                EnemyState::Dying if is_done => continue,
                _ if is_done => enemy.set_state(EnemyState::Idle),
                _ => {}
            }
            let is_queued = enemy.state == EnemyState::Walk && grid.blocks(&self.enemies, &enemy, tick.tuning);
            let old_body = enemy.bounds(tick.tuning);
            self.move_enemy(&mut enemy, is_queued, tick.content);
            self.for_each_knight(tick, |game, tick| game.push_hero_away(&enemy, old_body, tick.content));
            self.enemies.push(enemy);
        }
    }

    /// An enemy in an arena notices him when its gates shut. Any other must see him, unless it is a boss that is awake.
    fn notices_hero(&self, enemy: &Enemy, content: &Content) -> bool {
        let hero = self.nearest_knight(enemy.feet.now);
        if hero.health <= 0 || hero.is_sheltered {
            return false;
        }
        let nearby = self.level(content).arenas.near(Rect::around(enemy.feet.now, Vec2::ZERO));
        let containing = nearby.filter(|(_, arena)| is_in_arena(arena.area, enemy.feet.now));
        if let Some((_, arena)) = containing.min_by_key(|(file_order, _)| *file_order) {
            return self.arena == Some(arena.area);
        }
        if enemy.phase > 0 {
            return true;
        }
        let offset = hero.feet.now - enemy.feet.now;
        let row = &content.tuning.enemies[enemy.kind];
        let vertical_sight = if row.flies { row.sight } else { VERTICAL_SIGHT };
        let is_in_range = offset.x.abs() < row.sight && offset.y.abs() < vertical_sight;
        is_in_range && self.has_clear_line(content, enemy.feet.now - Vec2::Y * EYE_HEIGHT, offset.x)
    }

    fn choose_state(&mut self, enemy: &mut Enemy, tick: &mut Tick) {
        let tuning = tick.tuning;
        if !self.notices_hero(enemy, tick.content) {
            enemy.state = EnemyState::Idle;
            return;
        }
        let offset = self.nearest_knight(enemy.feet.now).feet.now.x - enemy.feet.now.x;
        let hero_was_behind = enemy.facing != offset.signum();
        enemy.facing = offset.signum();
        let row = &tuning.enemies[enemy.kind];
        if row.is_boss() && enemy.phase < enemy.phase_for_health(tuning) {
            enemy.phase += 1;
            enemy.set_state(EnemyState::Roar);
            tick.events.push(Event::Roared(row.roar));
            return;
        }
        // A flyer first comes down, or up, to where its attack can hit him.
        let is_out_of_line = row.flies && self.height_to_fly(enemy).abs() > FLIGHT_TOLERANCE;
        let attack =
            if is_out_of_line { None } else { self.choose_attack(enemy, offset.abs(), hero_was_behind, tuning) };
        let Some(attack) = attack else {
            enemy.state = match row.moves {
                Movement::Chase => EnemyState::Walk,
                Movement::Stand => EnemyState::Idle,
            };
            return;
        };
        // A kick goes backwards, so the enemy keeps its back to the knight.
        if attack == Attack::Kick {
            enemy.facing = -enemy.facing;
        }
        enemy.last_attack = attack;
        enemy.set_state(EnemyState::Windup(attack));
        tick.events.push(Event::WoundUp(attack));
    }

    fn start_strike(&self, enemy: &mut Enemy, attack: Attack, tick: &mut Tick) {
        let stats = &tick.tuning.attacks[attack];
        enemy.set_state(EnemyState::Strike(attack));
        tick.events.push(Event::Struck(attack));
        if attack == Attack::Blink {
            self.blink(enemy, tick);
        }
        enemy.velocity = if attack.is_leap() {
            // The enemy lands where the knight is now, just as the strike ends.
            let distance = self.nearest_knight(enemy.feet.now).feet.now.x - enemy.feet.now.x;
            vec2(distance / stats.strike, -tick.tuning.jump.gravity * stats.strike / 2.0)
        } else if matches!(attack, Attack::Stomp | Attack::Pound | Attack::Quake) || stats.area == Vec2::ZERO {
            // The speed of these attacks belongs to their missiles.
            Vec2::ZERO
        } else {
            vec2(enemy.facing * stats.speed, 0.0)
        };
    }

    /// A charge ends at a wall, and a leap hurts only as it lands.
    fn update_strike(&mut self, enemy: &mut Enemy, attack: Attack, is_done: bool, tick: &mut Tick) {
        let hitbox = enemy.hitbox(attack, tick.tuning);
        let has_crashed = attack.is_charge() && enemy.velocity.x == 0.0;
        let can_hurt = hitbox.size() != Vec2::ZERO && (is_done || !attack.is_leap());
        self.for_each_knight(tick, |game, tick| {
            if can_hurt && hitbox.overlaps(game.hero.bounds()) {
                let direction = match attack {
                    Attack::Kick => -enemy.facing,
                    _ if attack.is_all_round() => (game.hero.feet.now.x - enemy.feet.now.x).signum(),
                    _ => enemy.facing,
                };
                game.hurt_hero(tick.tuning.attacks[attack].damage, direction, Cause::Attack(attack), tick);
            }
        });
        self.apply_attack_effects(enemy, attack, tick);
        if is_done || has_crashed {
            enemy.set_state(EnemyState::Recover(attack));
            enemy.velocity.x = 0.0;
            self.hit_ground(enemy, attack, has_crashed, tick);
            if attack == Attack::Burst && !tick.tuning.enemies[enemy.kind].is_boss() {
                enemy.health = 0;
                enemy.set_state(EnemyState::Dying);
            }
        }
    }

    /// How far down a flyer must go to hover at the knight's height. A negative distance is upwards.
    fn height_to_fly(&self, enemy: &Enemy) -> f32 {
        self.nearest_knight(enemy.feet.now).feet.now.y - HOVER_HEIGHT - enemy.feet.now.y
    }

    /// An enemy never walks off a ledge, and it waits while it is queued behind another.
    fn move_enemy(&self, enemy: &mut Enemy, is_queued: bool, content: &Content) {
        let tuning = &content.tuning;
        let body = enemy.bounds(tuning);
        let row = &tuning.enemies[enemy.kind];
        let is_leaping = matches!(enemy.state, EnemyState::Strike(attack) if attack.is_leap());
        let is_flying = row.flies && enemy.health > 0 && !is_leaping;
        enemy.velocity.x = match enemy.state {
            EnemyState::Walk if !is_queued => enemy.facing * row.speed,
            EnemyState::Strike(_) => enemy.velocity.x,
            _ => math::approach(enemy.velocity.x, 0.0, FRICTION * TICK),
        };
        enemy.velocity.y = if !is_flying {
            (enemy.velocity.y + tuning.jump.gravity * TICK).min(tuning.jump.fall)
        } else if enemy.state == EnemyState::Walk {
            (self.height_to_fly(enemy) / TICK).clamp(-row.speed, row.speed)
        } else {
            0.0
        };
        let front_foot = enemy.feet.now + Vec2::X * enemy.velocity.x.signum() * body.size().x / 2.0;
        let is_at_ledge = !is_flying && self.is_floor(content, enemy.feet.now) && !self.is_floor(content, front_foot);
        let horizontal =
            if is_at_ledge { Vec2::ZERO } else { self.sweep(content, body, enemy.velocity * Vec2::X * TICK, true) };
        let vertical = self.sweep(content, body.moved(horizontal), enemy.velocity * Vec2::Y * TICK, !is_flying);
        if horizontal.x == 0.0 {
            enemy.velocity.x = 0.0;
        }
        if vertical.y == 0.0 {
            enemy.velocity.y = 0.0;
        }
        let limit = self.level(content).bounds().max + OUTSIDE_MAP_LIMIT;
        enemy.feet.move_to((enemy.feet.now + horizontal + vertical).min(limit));
    }

    /// The knight cannot pass through an enemy's body, unless it strikes, he dashes, or he rolls and it lets him.
    fn push_hero_away(&mut self, enemy: &Enemy, body: Rect, content: &Content) {
        let hero = self.hero.bounds();
        let rolls_by = self.hero.animator.motion == Motion::Roll && !content.tuning.enemies[enemy.kind].bars_roll;
        let can_pass =
            rolls_by || matches!(self.hero.stunt, Stunt::Dash(_)) || matches!(enemy.state, EnemyState::Strike(_));
        if enemy.health > 0 && !can_pass && body.overlaps(hero) {
            let direction = (hero.center().x - body.center().x).signum();
            let distance = body.within(hero).size().x.min(MAX_PUSH);
            self.hero.feet.now += self.sweep(content, hero, vec2(direction * distance, 0.0), true);
        }
    }
}
