//! The four moves that the knight earns: the dash, the wall jump, the plunge and the grapple.

use super::{EnemyState, Event, Knight, Stunt, Tick};
use crate::animator::Motion;
use crate::level::{CELLS, Tile};
use crate::{ATTACK, Content, DOWN, GRAPPLE, JUMP, Move, ROLL, Tuning, Weakness};
use quintet_core::{Buttons, IVec2, Least, Rect, TICK, Vec2, ticks, tile_grid, vec2};

/// How far from a wall he can still kick off it.
const WALL_REACH: f32 = 14.0;
/// The box under his feet in which a plunge strikes.
const PLUNGE_SIZE: Vec2 = vec2(96.0, 56.0);
const PLUNGE_HIT_STOP: u32 = 4;
/// He lets go of the chain this near to its ring, or after this many ticks.
const RELEASE_DISTANCE: f32 = 30.0;
const MAX_PULL_TICKS: u32 = 40;
/// A ring may be this far behind him.
const RING_SLACK: f32 = 48.0;
/// The chain catches an enemy within this distance above or below his chest.
const YANK_HEIGHT: f32 = 150.0;
/// A pulled enemy starts towards him at this many px/s for each px that it is away.
const YANK_SPEED: f32 = 2.2;

impl Knight {
    /// Ends, goes on with or starts an earned move. One that starts takes the buffered press.
    pub(super) fn update_stunt(&mut self, direction: f32, tick: &mut Tick) {
        let hero = &mut self.hero;
        let is_supported = hero.grounded || hero.animator.motion == Motion::Climb;
        if is_supported {
            hero.has_dashed = false;
            hero.last_ring = None;
        }
        if is_supported || !hero.is_free() || hero.is_frozen() {
            self.end_stunt(tick.tuning);
            return;
        }
        match hero.stunt {
            Stunt::Dash(ticks_left @ 2..) => hero.stunt = Stunt::Dash(ticks_left - 1),
            Stunt::Pull { ring, ticks_left } => self.update_pull(ring, ticks_left, tick),
            _ => {
                self.end_stunt(tick.tuning);
                self.start_stunt(direction, tick);
            }
        }
    }

    /// He does not keep the speed of a dash or of a pull.
    fn end_stunt(&mut self, tuning: &Tuning) {
        let hero = &mut self.hero;
        if matches!(hero.stunt, Stunt::Dash(_) | Stunt::Pull { .. }) {
            hero.velocity.x = hero.velocity.x.clamp(-tuning.run.speed, tuning.run.speed);
        }
        hero.stunt = Stunt::None;
    }

    fn start_stunt(&mut self, direction: f32, tick: &mut Tick) {
        let moves = self.gear.moves;
        let hero = &self.hero;
        let wanted = hero.buffered.button.when(hero.buffered.ticks_left > 0);
        let wants_jump = wanted == JUMP && hero.coyote_ticks == 0;
        let wall = self.wall_beside(tick.content);
        if let Some(side) = wall.filter(|_| wants_jump) {
            self.kick_off_wall(side, tick);
        } else if (wants_jump || tick.pressed.has(GRAPPLE))
            && let Some(cell) = self.ring_in_reach(tick.content)
        {
            self.hook_ring(cell, tick);
        } else if wanted == ROLL && moves[Move::Dash] && !hero.has_dashed {
            self.dash(direction, tick);
        } else if moves[Move::Plunge] && tick.held.has(DOWN) && tick.held.has(ATTACK) {
            self.hero.stunt = Stunt::Plunge;
            if wanted == ATTACK {
                self.hero.buffered.button = Buttons::NONE;
            }
        } else if wall == Some(direction) && hero.velocity.y >= 0.0 {
            self.hero.stunt = Stunt::Cling;
            self.hero.has_dashed = false;
            self.hero.last_ring = None;
        }
    }

    /// Overrides the velocity that running and gravity gave him.
    pub(super) fn steer_stunt(&mut self, tuning: &Tuning) {
        let hero = &mut self.hero;
        match hero.stunt {
            Stunt::Dash(_) => hero.velocity = vec2(hero.animator.facing() * tuning.moves.dash_speed, 0.0),
            Stunt::Cling => hero.velocity.y = hero.velocity.y.min(tuning.moves.slide),
            Stunt::Pull { ring, .. } => {
                hero.velocity = ((ring - hero.bounds().center()) / TICK).clamp_length_max(tuning.moves.pull);
            }
            Stunt::None | Stunt::Plunge => {}
        }
    }

    fn dash(&mut self, direction: f32, tick: &mut Tick) {
        let hero = &mut self.hero;
        if direction != 0.0 {
            hero.animator.faces_left = direction < 0.0;
        }
        hero.stunt = Stunt::Dash(ticks(tick.tuning.moves.dash_time));
        hero.has_dashed = true;
        hero.can_cut_jump = false;
        hero.buffered.ticks_left = 0;
        hero.enemies_hit.clear();
        tick.events.push(Event::Dashed);
    }

    /// The side, -1 or 1, on which he has a wall that he can hold.
    fn wall_beside(&self, content: &Content) -> Option<f32> {
        if !self.gear.moves[Move::WallJump] {
            return None;
        }
        [-1.0, 1.0].into_iter().find(|side| {
            let probe = self.hero.bounds().grown(-1.0).moved(Vec2::X * *side * WALL_REACH);
            self.level(content).find(Tile::Rough, probe).is_some() || self.gates().any(|gate| gate.overlaps(probe))
        })
    }

    /// Throws him upwards, as a new jump, with his dash ready again.
    fn rebound(&mut self, speed: f32, events: &mut Vec<Event>) {
        let hero = &mut self.hero;
        hero.velocity.y = -speed;
        hero.has_dashed = false;
        hero.can_cut_jump = false;
        hero.coyote_ticks = 0;
        hero.animator.trigger(Motion::Jump, hero.animator.faces_left);
        events.push(Event::MotionStarted(Motion::Jump));
    }

    fn kick_off_wall(&mut self, side: f32, tick: &mut Tick) {
        let tuning = tick.tuning;
        self.rebound(tuning.jump.speed, tick.events);
        self.grant_bonus(tuning.moves.kick_bonus, tuning);
        let hero = &mut self.hero;
        hero.velocity.x = -side * tuning.moves.kick;
        hero.animator.faces_left = side > 0.0;
        hero.last_ring = None;
        hero.buffered.ticks_left = 0;
        tick.events.push(Event::Kicked);
    }

    /// The cell of the nearest ring that his chain can catch.
    pub fn ring_in_reach(&self, content: &Content) -> Option<IVec2> {
        if !self.gear.moves[Move::Grapple] {
            return None;
        }
        let level = self.level(content);
        let chest = self.hero.bounds().center();
        let length = content.tuning.moves.chain;
        let can_catch = |cell: &IVec2| {
            let offset = CELLS.center(*cell) - chest;
            Some(*cell) != self.hero.last_ring
                && offset.length() <= length
                && offset.x * self.hero.animator.facing() > -RING_SLACK
                && tile_grid::path(CELLS.at(chest), *cell).all(|between| !level.tile(between).is_rock())
        };
        let nearby = CELLS.under(Rect::around(chest, Vec2::splat(2.0 * length)));
        let rings = nearby.filter(|cell| level.tile(*cell) == Tile::Ring);
        rings.filter(can_catch).least(|cell| CELLS.center(*cell).distance(chest))
    }

    fn hook_ring(&mut self, cell: IVec2, tick: &mut Tick) {
        let hero = &mut self.hero;
        hero.stunt = Stunt::Pull { ring: CELLS.center(cell), ticks_left: MAX_PULL_TICKS };
        hero.last_ring = Some(cell);
        hero.buffered.ticks_left = 0;
        tick.events.push(Event::Hooked(CELLS.center(cell)));
    }

    fn update_pull(&mut self, ring: Vec2, ticks_left: u32, tick: &mut Tick) {
        if ticks_left == 0 {
            self.end_stunt(tick.tuning);
        } else if self.hero.bounds().center().distance(ring) < RELEASE_DISTANCE {
            self.end_stunt(tick.tuning);
            self.rebound(tick.tuning.moves.bounce, tick.events);
            tick.events.push(Event::Released);
        } else {
            self.hero.stunt = Stunt::Pull { ring, ticks_left: ticks_left - 1 };
        }
    }

    /// A falling plunge bounces off a gourd, or off an enemy while he has the stamina.
    pub(super) fn apply_plunge(&mut self, tick: &mut Tick) {
        let tuning = tick.tuning;
        if self.hero.stunt != Stunt::Plunge || self.hero.velocity.y < 0.0 {
            return;
        }
        let blade = Rect::around(self.hero.feet.now + Vec2::Y * PLUNGE_SIZE.y / 4.0, PLUNGE_SIZE);
        let can_strike = self.hero.stamina >= tuning.moves.plunge_stamina;
        let struck = self.enemies.iter().position(|enemy| enemy.health > 0 && enemy.bounds(tuning).overlaps(blade));
        let at = if let Some(index) = struck.filter(|_| can_strike) {
            self.plunge_into(index, blade.center(), tick);
            blade.center()
        } else if let Some(cell) = self.level(tick.content).find(Tile::Gourd, blade) {
            CELLS.center(cell)
        } else {
            return;
        };
        self.rebound(tuning.moves.bounce, tick.events);
        self.hero.last_ring = None;
        tick.events.push(Event::Bounced(at));
    }

    fn plunge_into(&mut self, index: usize, at: Vec2, tick: &mut Tick) {
        let tuning = tick.tuning;
        self.hero.stamina -= tuning.moves.plunge_stamina;
        self.hero.stamina_delay = ticks(tuning.stamina.rest);
        let enemy = &self.enemies[index];
        let resists_plunge = matches!(tuning.enemies[enemy.kind].hurt, Weakness::WhenUnshielded | Weakness::WhenOpen);
        if resists_plunge && enemy.weak_spot(at.x, tuning).is_none() {
            tick.events.push(Event::Blocked(at));
            return;
        }
        let damage = self.blow_damage(tuning.moves.plunge_damage, tuning);
        self.damage_enemy(index, damage, at, false, tick);
        self.hit_stop = PLUNGE_HIT_STOP;
    }

    /// The chain pulls the nearest enemy ahead of him off its guard. Of the bosses, it only opens one in armour.
    pub(super) fn throw_chain(&mut self, tick: &mut Tick) {
        let tuning = tick.tuning;
        let hero = &self.hero;
        let can_throw = hero.is_free() && !hero.is_frozen() && hero.stunt == Stunt::None;
        if !tick.pressed.has(GRAPPLE) || !self.gear.moves[Move::Grapple] || !can_throw {
            return;
        }
        let chest = hero.bounds().center();
        let is_ready = hero.yank_cooldown == 0 && hero.stamina >= tuning.moves.yank_stamina;
        let Some(index) = self.enemy_to_pull(tick.content).filter(|_| is_ready) else {
            tick.events.push(Event::Refused);
            return;
        };
        self.hero.stamina -= tuning.moves.yank_stamina;
        self.hero.stamina_delay = ticks(tuning.stamina.rest);
        let enemy = &mut self.enemies[index];
        enemy.set_state(EnemyState::Stunned);
        if tuning.enemies[enemy.kind].is_boss() {
            self.hero.yank_cooldown = ticks(tuning.moves.yank_cooldown);
        } else {
            enemy.velocity.x = (chest.x - enemy.feet.now.x) * YANK_SPEED;
        }
        tick.events.push(Event::Hooked(enemy.bounds(tuning).center()));
    }

    fn enemy_to_pull(&self, content: &Content) -> Option<usize> {
        let tuning = &content.tuning;
        let chest = self.hero.bounds().center();
        let far_end = chest + vec2(self.hero.animator.facing() * tuning.moves.chain, YANK_HEIGHT);
        let area = Rect::spanning(chest - Vec2::Y * YANK_HEIGHT, far_end);
        let catchable = self.enemies.iter().enumerate().filter(|(_, enemy)| {
            let row = &tuning.enemies[enemy.kind];
            let gives_way = !row.is_boss() || (row.hurt == Weakness::WhenOpen && enemy.state != EnemyState::Roar);
            enemy.health > 0
                && gives_way
                && enemy.bounds(tuning).overlaps(area)
                && self.has_clear_line(content, chest, enemy.feet.now.x - chest.x)
        });
        catchable.least(|(_, enemy)| enemy.feet.now.distance(chest)).map(|(index, _)| index)
    }
}
