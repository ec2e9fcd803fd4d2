//! How the bot dodges each attack, and when it attacks. Times are in ticks, and distances in px.

use crate::level::is_in_arena;
use crate::{
    ATTACK, Attack, CROUCH, Content, Enemy, EnemyRow, EnemyState, FREEZE, GRAPPLE, HEAL, JUMP, Knight, LEFT, Missile,
    MissileKind, Move, RIGHT, ROLL, SPECIAL, Weakness,
};
use quintet_core::{Buttons, Least, TICK, Vec2, vec2};

// How long before it is hit the bot answers each danger.
const ROLL_BEFORE_BLOW: f32 = 7.0;
const ROLL_BEFORE_MISSILE: f32 = 8.0;
const JUMP_BEFORE_WAVE: f32 = 13.0;
const CROUCH_BEFORE_ARROW: f32 = 15.0;
const PARRY_BEFORE_BOLT: f32 = 17.0;
const LEAVE_BEFORE_COLUMN: f32 = 26.0;
const HIDE_BEFORE_RAY: f32 = 34.0;
/// The bot hides for this long after a gaze or a beam should have ended.
const HIDE_AFTER_RAY: f32 = 2.0;
/// The time that it keeps free for turning away from a gaze.
const TIME_TO_TURN_AWAY: f32 = 20.0;

// The safe time that the bot wants before it starts each move.
const TIME_TO_ATTACK: f32 = 30.0;
const TIME_TO_ROLL_BEHIND: f32 = 30.0;
const TIME_FOR_SPECIAL: f32 = 45.0;
const TIME_FOR_JUMP_ATTACK: f32 = 50.0;
const TIME_TO_HEAL: f32 = 55.0;

/// How far into the future the bot follows a missile.
const MISSILE_LOOKAHEAD: u32 = 50;
/// A missile is easier to judge than a blow, so the timing error is divided by this.
const MISSILE_ERROR_DIVISOR: f32 = 3.0;
/// The bot dodges a missile or a blow that would miss by less than this.
const MISSILE_MARGIN: f32 = 6.0;
const BLOW_MARGIN: f32 = 50.0;
const HERO_HALF_WIDTH: f32 = 22.0;

/// The bot fights an enemy that is within this distance on each axis.
const ENEMY_RANGE: Vec2 = vec2(200.0, 80.0);
const BOSS_RANGE: Vec2 = vec2(900.0, 80.0);
/// It looks for holes in the floor, at this many points, on the way to an enemy that is farther than `SWORD_RANGE`.
const FLOOR_SAMPLES: u32 = 5;
const SWORD_RANGE: f32 = 130.0;
/// A wall at this height hides an enemy.
const SIGHT_HEIGHT: f32 = 90.0;
/// A step at this height keeps the knight from walking up to one.
const STEP_HEIGHT: f32 = 30.0;

// The gaps to an enemy's body at which the bot rolls through it, attacks it, and waits for Zeus's bolt.
const ROLL_GAP: f32 = 30.0;
const ATTACK_GAP: f32 = 100.0;
const ZEUS_GAP: f32 = 380.0;
/// The room that it needs behind the knight to step back.
const RETREAT_ROOM: f32 = 40.0;
/// A weak spot above this height needs a jump. The bot attacks it when the knight is `JUMP_ATTACK_HEIGHT` up.
const HIGH_WEAK_SPOT: f32 = 150.0;
const JUMP_ATTACK_HEIGHT: f32 = 90.0;

/// The bot heals at this health or less, if the enemy is busy or farther than `HEAL_DISTANCE`.
const LOW_HEALTH: i32 = 45;
const HEAL_DISTANCE: f32 = 400.0;
/// It always keeps the stamina for a roll, and this much more against a boss.
const BOSS_STAMINA_RESERVE: f32 = 4.0;
const STAMINA_TO_ATTACK: f32 = 12.0;

/// What the bot knows in one tick.
pub struct Fight<'a> {
    pub game: &'a Knight,
    pub content: &'a Content,
    /// The enemies and missiles as they were `delay` ticks ago.
    pub enemies: &'a [Enemy],
    pub missiles: &'a [Missile],
    pub delay: u32,
    /// The ticks by which it misjudges when an attack will land.
    pub timing_error: f32,
}

/// An enemy or a missile that is about to hurt the knight.
struct Threat<'a, T> {
    ticks: f32,
    source: &'a T,
}

fn towards(offset: f32) -> Buttons {
    if offset < 0.0 { LEFT } else { RIGHT }
}

impl Fight<'_> {
    /// The buttons for this tick, or `None` if there is nothing to fight or to dodge.
    pub fn choose_buttons(&self) -> Option<Buttons> {
        let target = self.target();
        let mut safe_ticks = f32::INFINITY;
        if let Some(buttons) = self.enemies.iter().find_map(|enemy| self.back_away(enemy)) {
            return Some(buttons);
        }
        if let Some(blow) = self.next_blow() {
            if blow.ticks < ROLL_BEFORE_BLOW && target.is_some() {
                return Some(ROLL | towards(blow.source.feet.now.x - self.feet().x));
            }
            safe_ticks = blow.ticks;
        }
        if let Some(missile) = self.next_missile(target.is_some()) {
            if let Some(buttons) = self.dodge_missile(&missile, target) {
                return Some(buttons);
            }
            safe_ticks = safe_ticks.min(missile.ticks);
        }
        if let Some(buttons) = target.and_then(|enemy| self.dodge_ray(enemy)) {
            return Some(buttons);
        }
        if self.should_heal(target, safe_ticks) {
            return Some(HEAL);
        }
        let target = target?;
        if self.should_stop_time(target) {
            return Some(FREEZE);
        }
        if target.state == EnemyState::Windup(Attack::Gaze) {
            safe_ticks = self.ticks_left(target) - TIME_TO_TURN_AWAY;
        }
        Some(self.attack(target, safe_ticks))
    }

    fn row(&self, enemy: &Enemy) -> &EnemyRow {
        &self.content.tuning.enemies[enemy.kind]
    }

    fn feet(&self) -> Vec2 {
        self.game.hero.feet.now
    }

    /// The button for the way that he faces.
    fn ahead(&self) -> Buttons {
        towards(self.game.hero.animator.facing())
    }

    /// The button that turns the knight towards an x, or none if he already faces it.
    fn face(&self, x: f32) -> Buttons {
        let offset = x - self.feet().x;
        towards(offset).when(offset * self.game.hero.animator.facing() < 0.0)
    }

    /// The ticks until an enemy's current state ends.
    fn ticks_left(&self, enemy: &Enemy) -> f32 {
        let elapsed = (enemy.ticks + self.delay) as f32;
        enemy.duration(&self.content.tuning) as f32 - elapsed + self.game.gear.time_stop_ticks as f32
    }

    /// The ticks until an enemy's attack would hit the knight, if it is aimed at him.
    fn ticks_to_blow(&self, enemy: &Enemy) -> Option<f32> {
        let (EnemyState::Windup(attack) | EnemyState::Strike(attack)) = enemy.state else { return None };
        let tuning = &self.content.tuning;
        let stats = &tuning.attacks[attack];
        let is_windup = enemy.state == EnemyState::Windup(attack);
        let ticks_left = self.ticks_left(enemy);
        if attack.is_charge() {
            let ahead = (self.feet().x - enemy.feet.now.x) * enemy.facing;
            let running_ticks = (ahead - stats.area.x - HERO_HALF_WIDTH).max(0.0) / (stats.speed * TICK);
            let ticks = if is_windup { ticks_left + running_ticks } else { running_ticks - self.delay as f32 };
            (ahead > 0.0).then_some(ticks)
        } else if attack.is_leap() {
            Some(if is_windup { ticks_left + stats.strike / TICK } else { ticks_left })
        } else if is_windup && stats.area != Vec2::ZERO {
            let is_in_range = enemy.hitbox(attack, tuning).grown(BLOW_MARGIN).overlaps(self.game.hero.bounds());
            is_in_range.then_some(ticks_left)
        } else {
            None
        }
    }

    /// The ticks until a missile would hit him where he stands.
    fn ticks_to_impact(&self, mut missile: Missile) -> Option<f32> {
        let body = self.game.hero.bounds().grown(MISSILE_MARGIN);
        for tick in 0..self.delay + MISSILE_LOOKAHEAD {
            missile.fly();
            if tick >= self.delay && missile.is_harmful(&self.content.tuning) && missile.bounds().overlaps(body) {
                return Some((tick - self.delay) as f32 + self.timing_error / MISSILE_ERROR_DIVISOR);
            }
        }
        None
    }

    fn next_blow(&self) -> Option<Threat<'_, Enemy>> {
        self.enemies
            .iter()
            .filter_map(|source| Some(Threat { ticks: self.ticks_to_blow(source)? + self.timing_error, source }))
            .filter(|threat| threat.ticks > 0.0)
            .least(|threat| threat.ticks)
    }

    /// Outside a fight, the route already avoids lightning, so this ignores it.
    fn next_missile(&self, is_fighting: bool) -> Option<Threat<'_, Missile>> {
        self.missiles
            .iter()
            .filter(|missile| is_fighting || !missile.kind.is_column())
            .filter_map(|source| Some(Threat { ticks: self.ticks_to_impact(*source)?, source }))
            .least(|threat| threat.ticks)
    }

    /// The nearest enemy that the bot should fight.
    fn target(&self) -> Option<&Enemy> {
        self.enemies.iter().filter(|enemy| self.should_fight(enemy)).least(|enemy| enemy.feet.now.distance(self.feet()))
    }

    fn should_fight(&self, enemy: &Enemy) -> bool {
        let game = self.game;
        if enemy.health <= 0 || game.enemies.iter().all(|current| current.id != enemy.id) {
            return false;
        }
        let is_awake_boss = game.boss().is_some_and(|boss| boss.id == enemy.id);
        let is_shut_in = game.arena.is_some_and(|arena| is_in_arena(arena, enemy.feet.now));
        let is_sleeping_boss = self.row(enemy).is_boss() && enemy.phase == 0;
        let is_round_boss = game.round.is_some();
        is_awake_boss || is_shut_in || is_round_boss || (!is_sleeping_boss && self.can_walk_to(enemy))
    }

    fn can_walk_to(&self, enemy: &Enemy) -> bool {
        let feet = self.feet();
        let offset = enemy.feet.now - feet;
        let range = if self.row(enemy).is_boss() { BOSS_RANGE } else { ENEMY_RANGE };
        let has_floor = |sample: u32| {
            let point = feet + offset * Vec2::X * sample as f32 / FLOOR_SAMPLES as f32;
            self.game.is_floor(self.content, point)
        };
        let is_level = self.game.has_clear_line(self.content, feet - Vec2::Y * STEP_HEIGHT, offset.x);
        offset.abs().cmplt(range).all()
            && (offset.x.abs() < SWORD_RANGE || ((0..FLOOR_SAMPLES).all(has_floor) && is_level))
            && self.game.has_clear_line(self.content, feet - Vec2::Y * SIGHT_HEIGHT, offset.x)
    }

    fn dodge_missile(&self, threat: &Threat<'_, Missile>, target: Option<&Enemy>) -> Option<Buttons> {
        let ticks = threat.ticks;
        match threat.source.kind {
            MissileKind::Arrow if ticks < CROUCH_BEFORE_ARROW => Some(CROUCH),
            MissileKind::Wave | MissileKind::Fire if ticks < JUMP_BEFORE_WAVE => Some(JUMP),
            MissileKind::Bolt => Some(self.face(threat.source.position.now.x) | ATTACK.when(ticks < PARRY_BEFORE_BOLT)),
            MissileKind::Bubble if ticks < PARRY_BEFORE_BOLT => Some(self.face(threat.source.position.now.x) | ATTACK),
            MissileKind::Geyser | MissileKind::Moonbeam if ticks < LEAVE_BEFORE_COLUMN => {
                let middle = self.game.arena.map_or(0.0, |arena| arena.center().x);
                Some(towards(middle - threat.source.position.now.x) | ROLL.when(ticks < ROLL_BEFORE_MISSILE))
            }
            MissileKind::Ember
            | MissileKind::Venom
            | MissileKind::Boulder
            | MissileKind::Lightning
            | MissileKind::Star
                if ticks < ROLL_BEFORE_MISSILE =>
            {
                Some(ROLL | target.map_or(self.ahead(), |enemy| towards(enemy.feet.now.x - self.feet().x)))
            }
            _ => None,
        }
    }

    /// An attack that goes all round outlasts a roll, so the bot gets out of its reach.
    fn back_away(&self, enemy: &Enemy) -> Option<Buttons> {
        let (EnemyState::Windup(attack) | EnemyState::Strike(attack)) = enemy.state else { return None };
        let reach = enemy.hitbox(attack, &self.content.tuning);
        let body = self.game.hero.bounds();
        if !attack.is_all_round() || !reach.grown(2.0 * BLOW_MARGIN).overlaps(body) {
            return None;
        }
        let away = (self.feet().x - enemy.feet.now.x).signum();
        let way_out = reach.size().x / 2.0 + 2.0 * HERO_HALF_WIDTH - (self.feet().x - enemy.feet.now.x).abs();
        if !self.game.has_clear_line(self.content, body.center(), away * way_out.max(0.0)) {
            // In a corner, the way out is through the enemy.
            return Some(towards(-away) | ROLL.when(enemy.state == EnemyState::Windup(attack)));
        }
        let has_floor = self.game.is_floor(self.content, self.feet() + Vec2::X * away * 2.0 * RETREAT_ROOM);
        let is_in_reach = reach.grown(BLOW_MARGIN / 2.0).overlaps(body);
        Some((towards(away) | ROLL.when(!self.game.hero.is_free())).when(is_in_reach && has_floor))
    }

    /// Turns away from Medusa's gaze, and crouches under the cyclops's beam.
    fn dodge_ray(&self, enemy: &Enemy) -> Option<Buttons> {
        let attack = match enemy.state {
            EnemyState::Windup(attack) if self.ticks_left(enemy) + self.timing_error < HIDE_BEFORE_RAY => attack,
            EnemyState::Strike(attack) if self.ticks_left(enemy) > -HIDE_AFTER_RAY => attack,
            _ => return None,
        };
        match attack {
            Attack::Gaze => {
                let opposite_x = 2.0 * self.feet().x - enemy.feet.now.x;
                Some(self.face(opposite_x))
            }
            Attack::Beam => Some(CROUCH),
            _ => None,
        }
    }

    fn should_heal(&self, target: Option<&Enemy>, safe_ticks: f32) -> bool {
        let hero = &self.game.hero;
        let is_left_alone = target.is_none_or(|enemy| {
            let is_busy = matches!(enemy.state, EnemyState::Recover(_) | EnemyState::Roar | EnemyState::Stunned);
            is_busy || enemy.feet.now.distance(self.feet()) > HEAL_DISTANCE
        });
        hero.health <= LOW_HEALTH && hero.flasks > 0 && hero.grounded && safe_ticks > TIME_TO_HEAL && is_left_alone
    }

    fn should_stop_time(&self, target: &Enemy) -> bool {
        let tuning = &self.content.tuning;
        let gear = &self.game.gear;
        let is_ready = gear.can_stop_time(tuning) && gear.time_stop_cooldown == 0;
        is_ready && target.phase > 1 && target.weak_spot(self.feet().x, tuning).is_some()
    }

    /// Goes for an enemy's weak spot. Nothing will hit the knight for `safe_ticks`.
    fn attack(&self, enemy: &Enemy, safe_ticks: f32) -> Buttons {
        let tuning = &self.content.tuning;
        let hero = &self.game.hero;
        let feet = self.feet();
        let offset = enemy.feet.now.x - feet.x;
        let gap = offset.abs() - self.row(enemy).size.x / 2.0;
        let Some(weak_spot) = enemy.weak_spot(feet.x, tuning) else { return self.find_opening(enemy, gap) };
        if gap >= ATTACK_GAP {
            return towards(offset);
        }
        let reserve = if self.row(enemy).is_boss() { BOSS_STAMINA_RESERVE } else { 0.0 };
        let spare_stamina = hero.stamina - tuning.stamina.roll - reserve;
        let can_attack = spare_stamina > STAMINA_TO_ATTACK;
        let can_use_special = hero.cooldowns.special == 0 && spare_stamina > tuning.blows.special.stamina;
        let blow = if can_use_special && safe_ticks > TIME_FOR_SPECIAL {
            SPECIAL
        } else {
            ATTACK.when(can_attack && safe_ticks > TIME_TO_ATTACK)
        };
        let needs_jump = weak_spot.max.y < enemy.feet.now.y - HIGH_WEAK_SPOT;
        let action = if !needs_jump {
            blow
        } else if hero.grounded {
            JUMP.when(can_attack && safe_ticks > TIME_FOR_JUMP_ATTACK)
        } else {
            blow.when(enemy.feet.now.y - feet.y > JUMP_ATTACK_HEIGHT)
        };
        self.face(enemy.feet.now.x) | action
    }

    /// The chain opens any guard, and the special attack a shield. With neither, the bot waits for the enemy to attack.
    fn break_guard(&self, enemy: &Enemy) -> Buttons {
        let hero = &self.game.hero;
        let is_rested = hero.stamina > self.content.tuning.stamina.most / 2.0;
        if !is_rested || !matches!(enemy.state, EnemyState::Idle | EnemyState::Walk) {
            Buttons::NONE
        } else if self.game.gear.moves[Move::Grapple] && hero.yank_cooldown == 0 {
            GRAPPLE
        } else {
            SPECIAL.when(self.row(enemy).hurt == Weakness::PastItsShield && hero.cooldowns.special == 0)
        }
    }

    /// For an enemy that cannot be hurt now. The bot backs away from Zeus so that he throws a bolt, and it rolls behind
    /// Cerberus.
    fn find_opening(&self, enemy: &Enemy, gap: f32) -> Buttons {
        let offset = enemy.feet.now.x - self.feet().x;
        if self.row(enemy).hurt == Weakness::WhenUnshielded {
            let one_step_back = self.game.hero.bounds().moved(Vec2::X * -offset.signum() * RETREAT_ROOM);
            let should_retreat = gap < ZEUS_GAP && self.game.fits(self.content, one_step_back);
            return if should_retreat { towards(-offset) } else { self.face(enemy.feet.now.x) };
        }
        if matches!(self.row(enemy).hurt, Weakness::PastItsShield | Weakness::WhenOpen) {
            return if gap >= ATTACK_GAP {
                towards(offset)
            } else {
                self.face(enemy.feet.now.x) | self.break_guard(enemy)
            };
        }
        let is_busy = matches!(enemy.state, EnemyState::Recover(_) | EnemyState::Windup(Attack::Breath | Attack::Howl));
        if gap >= ROLL_GAP {
            towards(offset)
        } else if is_busy && self.ticks_left(enemy) > TIME_TO_ROLL_BEHIND {
            ROLL | towards(offset)
        } else {
            Buttons::NONE
        }
    }
}
