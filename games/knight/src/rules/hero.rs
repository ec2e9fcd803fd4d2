//! How the knight moves. A tick reads from top to bottom: timers, a new move, speed, collision, and then his pose.

use super::{Event, Knight, Tick};
use crate::animator::{Animator, Motion};
use crate::level::{CELLS, Level, Tile, standing};
use crate::{AREA, ATTACK, CROUCH, DOWN, HEAL, JUMP, LEFT, RIGHT, ROLL, SLIDE, SPECIAL, UP};
use quintet_core::geometry::Track;
use quintet_core::{Buttons, Rect, TICK, Vec2, math, ticks, vec2};
use serde::{Deserialize, Serialize};

const WIDTH: f32 = 44.0;
/// His height when he stands, crouches or rolls, and slides.
pub(crate) const HEIGHTS: [f32; 3] = [116.0, 84.0, 56.0];

/// The knight.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hero {
    /// The middle of his soles.
    pub feet: Track,
    /// In px/s.
    pub velocity: Vec2,
    /// What he is doing, and which way he faces.
    pub animator: Animator,
    /// Whether he stands on something.
    pub grounded: bool,
    /// What is left.
    pub health: i32,
    /// What is left.
    pub stamina: f32,
    /// The drinks that are left.
    pub flasks: u32,
    /// Ticks for which nothing hurts him.
    pub safe: u32,
    /// Ticks for which frost or a gaze holds him.
    pub frozen: u32,
    /// Whether it is a gaze.
    pub stone: bool,
    /// Ticks until the combo, the special and the area attack can be used.
    pub cooldowns: [u32; 3],
    /// The enemies that this blow has already hit.
    pub(super) struck: Vec<u32>,
    /// Where he last stood with floor on both sides and no harm near.
    pub(super) safe_ground: Vec2,
    height: f32,
    /// Ticks until stamina refills.
    winded: u32,
    /// Ticks left in which he can jump.
    coyote: u32,
    /// Whether letting go of the button would still cut this jump short.
    rising: bool,
    /// The latest press of a move, and the ticks that it will still wait for its chance.
    wish: (Buttons, u32),
}

impl Hero {
    pub(super) fn new(at: Vec2) -> Self {
        Self {
            feet: Track::at(at),
            velocity: Vec2::ZERO,
            animator: Animator::default(),
            grounded: false,
            health: 0,
            stamina: 0.0,
            flasks: 0,
            stone: false,
            safe: 0,
            frozen: 0,
            cooldowns: [0; 3],
            struck: Vec::new(),
            safe_ground: at,
            height: HEIGHTS[0],
            winded: 0,
            coyote: 0,
            rising: false,
            wish: (Buttons::NONE, 0),
        }
    }

    /// His box.
    pub fn bounds(&self) -> Rect {
        self.bounds_at(self.height)
    }

    fn bounds_at(&self, height: f32) -> Rect {
        standing(self.feet.now, vec2(WIDTH, height))
    }

    /// Whether no move has hold of him.
    pub fn is_free(&self) -> bool {
        use Motion::*;
        matches!(self.animator.motion, Idle | Run | Jump | Fall | Land | Crouch | CrouchWalk | Climb)
    }

    /// Notes a press, even during a hit-stop. One for the combo's next blow waits for as long as this one lasts.
    pub(super) fn listen(&mut self, tick: &Tick) {
        if let Some(press) =
            [ROLL, JUMP, SLIDE, SPECIAL, AREA, ATTACK, HEAL].into_iter().find(|press| tick.pressed.has(*press))
        {
            let chains = press == ATTACK && matches!(self.animator.motion, Motion::Attack | Motion::Attack2);
            self.wish = (press, ticks(tick.tuning.jump.buffer) + if chains { 12 } else { 0 });
        }
    }

    fn count_down(&mut self, most_stamina: f32, tick: &mut Tick) {
        tick.events.extend((self.frozen == 1).then_some(Event::Thawed));
        for timer in [&mut self.safe, &mut self.frozen, &mut self.winded, &mut self.coyote]
            .into_iter()
            .chain(&mut self.cooldowns)
        {
            *timer = timer.saturating_sub(1);
        }
        self.stamina =
            (self.stamina + f32::from(self.winded == 0) * tick.tuning.stamina.refill * TICK).min(most_stamina);
    }

    /// Triggers the controller, and tells of a motion that began.
    pub(super) fn begin(&mut self, motion: Motion, left: bool, events: &mut Vec<Event>) {
        events.extend(self.animator.trigger(motion, left).then_some(Event::Began(motion)));
    }
}

impl Knight {
    pub(super) fn hero_acts(&mut self, tick: &mut Tick) {
        let (hero, way) = (&mut self.hero, tick.held.axis(LEFT, RIGHT));
        hero.count_down(self.gear.stamina(tick.tuning), tick);
        let still = hero.animator.motion == Motion::Climb && hero.velocity.y == 0.0
            || hero.frozen > 0 && hero.animator.can_animate();
        if !still {
            hero.animator.advance(&tick.content.timings, way != 0.0);
        }
        if hero.frozen == 0 {
            self.start_move(way, tick);
        }
        self.hero.wish.1 = self.hero.wish.1.saturating_sub(1);
        self.set_speed(way, tick);
        self.travel(tick);
        if self.hero.is_free() && self.hero.frozen == 0 {
            self.settle(way, tick);
        }
    }

    fn has_room(&self, height: f32, tick: &Tick) -> bool {
        height <= self.hero.height || self.fits(tick.content, self.hero.bounds_at(height))
    }

    fn start_move(&mut self, way: f32, tick: &mut Tick) {
        let (hero, tuning) = (&self.hero, tick.tuning);
        let left = if way == 0.0 { hero.animator.left } else { way < 0.0 };
        let current = hero.animator.motion;
        // A slide that would end under something too low goes on.
        if hero.is_free() && !self.has_room(HEIGHTS[1], tick) {
            return self.hero.begin(Motion::Slide, left, tick.events);
        }
        let follows_through = self.blow_is_spent(tick.content);
        let upright = self.has_room(HEIGHTS[0], tick);
        let (free, footed) = (hero.is_free() && current != Motion::Climb, hero.grounded);
        let (motion, cost, cooldown) = match if hero.wish.1 > 0 { hero.wish.0 } else { Buttons::NONE } {
            JUMP if (hero.is_free() || follows_through) && upright && (hero.coyote > 0 || footed) => {
                (Motion::Jump, 0.0, 0)
            }
            ROLL if (free || follows_through) && footed => (Motion::Roll, tuning.stamina.roll, 0),
            SLIDE if free && footed => (Motion::Slide, tuning.stamina.slide, 0),
            ATTACK if current == Motion::Attack && follows_through => (Motion::Attack2, tuning.blows.second.stamina, 0),
            ATTACK if current == Motion::Attack2 && follows_through => (Motion::Attack3, tuning.blows.third.stamina, 0),
            ATTACK if free && upright && hero.cooldowns[0] == 0 => (Motion::Attack, tuning.blows.first.stamina, 0),
            SPECIAL if (free || follows_through) && upright => {
                (Motion::Special, tuning.blows.special.stamina, hero.cooldowns[1])
            }
            AREA if (free || follows_through) && upright && footed => {
                (Motion::Area, tuning.blows.area.stamina, hero.cooldowns[2])
            }
            HEAL if free && upright && footed => {
                (Motion::Heal, 0.0, u32::from(hero.flasks == 0 || hero.health >= self.gear.health(tuning)))
            }
            _ => return self.grab_ladder(tick),
        };
        let hero = &mut self.hero;
        hero.wish.1 = 0;
        if hero.stamina < cost || cooldown > 0 {
            return tick.events.push(Event::Refused);
        }
        hero.begin(motion, left, tick.events);
        hero.struck.clear();
        if cost > 0.0 {
            (hero.stamina, hero.winded) = (hero.stamina - cost, ticks(tuning.stamina.rest));
        }
        if let Some((blow, slot)) = tuning.blows.of(motion) {
            hero.cooldowns[slot] = ticks(blow.cooldown);
        }
        if motion == Motion::Jump {
            hero.velocity.y = -tuning.jump.speed;
            hero.coyote = 0;
            hero.rising = true;
            hero.grounded = false;
        }
    }

    /// The ladder that his middle is on, or that he stands on top of if he means to go `down`.
    fn ladder(&self, level: &Level, down: bool) -> Option<Rect> {
        let spine = standing(
            self.hero.feet.now + vec2(0.0, if down { 2.0 } else { -1.0 }),
            vec2(12.0, if down { 1.0 } else { 60.0 }),
        );
        level.find(Tile::Ladder, spine).map(|cell| CELLS.bounds(cell))
    }

    fn grab_ladder(&mut self, tick: &mut Tick) {
        let (hero, climb) = (&self.hero, tick.held.axis(UP, DOWN));
        let may =
            climb != 0.0 && hero.is_free() && hero.animator.motion != Motion::Jump && self.has_room(HEIGHTS[0], tick);
        if may && self.ladder(self.level(tick.content), climb > 0.0).is_some() {
            self.hero.begin(Motion::Climb, self.hero.animator.left, tick.events);
        }
    }

    fn set_speed(&mut self, way: f32, Tick { content, tuning, held, events, .. }: &mut Tick) {
        let level = self.level(content);
        let run = &tuning.run;
        let jump = &tuning.jump;
        let ladder = self.ladder(level, false).or(self.ladder(level, true));
        let hero = &mut self.hero;
        let (motion, facing) = (hero.animator.motion, hero.animator.facing());
        if let Some(ladder) = ladder.filter(|_| motion == Motion::Climb && hero.frozen == 0) {
            let climb = held.axis(UP, DOWN);
            let across = if climb == 0.0 { way * run.climb } else { (ladder.center().x - hero.feet.now.x) * 15.0 };
            (hero.velocity, hero.coyote) = (vec2(across, climb * run.climb), 2);
            return;
        }
        // Effects on his speed multiply, and frost's is 0.
        let in_tar = hero.grounded && level.find(Tile::Tar, hero.bounds_at(8.0)).is_some();
        let effects = if in_tar { run.in_tar } else { 1.0 } * f32::from(hero.frozen == 0);
        let (wanted, grip) = match motion {
            Motion::Roll => (facing * run.roll, f32::INFINITY),
            Motion::Slide => (facing * run.slide, f32::INFINITY),
            Motion::Hurt | Motion::Death => (0.0, 0.3),
            Motion::Crouch | Motion::CrouchWalk => (way * run.speed * run.crouched, 1.0),
            _ if !hero.grounded => (way * run.speed, run.air_control),
            _ if hero.is_free() => (way * run.speed, 1.0),
            _ => (0.0, 0.7),
        };
        hero.velocity.x = math::approach(hero.velocity.x, wanted * effects, grip * run.acceleration * TICK);
        if hero.rising && (!held.has(JUMP) || hero.velocity.y >= 0.0) {
            hero.velocity.y = hero.velocity.y.max(hero.velocity.y * jump.release);
            hero.rising = false;
        }
        if level.find(Tile::Updraft, hero.bounds_at(60.0).grown_by(vec2(-16.0, 0.0))).is_some() {
            events.extend((0.0..2.0 * jump.gravity * TICK).contains(&hero.velocity.y).then_some(Event::Lifted));
            hero.velocity.y = math::approach(hero.velocity.y, -tuning.hazards.updraft, 2.0 * jump.gravity * TICK);
            return;
        }
        let floats = held.has(JUMP) && hero.velocity.y.abs() < jump.apex;
        hero.velocity.y = (hero.velocity.y + jump.gravity * TICK * if floats { 0.5 } else { 1.0 }).min(jump.fall);
    }

    /// The smallest shift along `aside`, either way, after which a blocked move can be made whole.
    fn corner(&self, by: Vec2, aside: &[Vec2], tick: &Tick) -> Option<Vec2> {
        let (body, clear) = (self.hero.bounds(), |body, by| self.sweep(tick.content, body, by, false) == by);
        let shifts = (1..=tick.tuning.jump.corner as u32).flat_map(|px| aside.iter().map(move |way| *way * px as f32));
        shifts.into_iter().find(|shift| clear(body, *shift) && clear(body.moved(*shift), by))
    }

    fn travel(&mut self, tick: &mut Tick) {
        let motion = self.hero.animator.motion;
        let height = HEIGHTS[usize::from(matches!(motion, Motion::Crouch | Motion::CrouchWalk | Motion::Roll))
            + 2 * usize::from(motion == Motion::Slide)];
        if self.has_room(height, tick) {
            self.hero.height = height;
        }
        self.hero.feet.halt();
        let (fall, was_grounded) = (self.hero.velocity.y, self.hero.grounded);
        for (axis, by) in
            [self.hero.velocity * Vec2::X * TICK, self.hero.velocity * Vec2::Y * TICK].into_iter().enumerate()
        {
            let allowed = self.sweep(tick.content, self.hero.bounds(), by, motion != Motion::Climb);
            let aside: &[Vec2] = if axis == 0 && !was_grounded {
                &[Vec2::NEG_Y]
            } else if by.y < 0.0 {
                &[Vec2::X, Vec2::NEG_X]
            } else {
                &[]
            };
            let slip = (allowed != by).then(|| self.corner(by, aside, tick)).flatten();
            self.hero.feet.now += slip.map_or(allowed, |shift| shift + by);
            self.hero.velocity[axis] *= f32::from(allowed == by || slip.is_some());
            self.hero.grounded = by.y > allowed.y;
        }
        let hero = &mut self.hero;
        if hero.grounded {
            hero.coyote = ticks(tick.tuning.jump.coyote) + 2;
        }
        if hero.grounded && !was_grounded && fall > 500.0 {
            tick.events.push(Event::Landed);
            if hero.is_free() {
                hero.begin(Motion::Land, hero.animator.left, tick.events);
            }
        }
    }

    /// Between moves, his animation is whatever his body is doing.
    fn settle(&mut self, way: f32, tick: &mut Tick) {
        let (hero, level) = (&self.hero, self.level(tick.content));
        let (current, moving) = (hero.animator.motion, way != 0.0);
        let motion = match current {
            Motion::Climb if !hero.grounded && self.ladder(level, false).is_some() => Motion::Climb,
            Motion::Jump if !hero.grounded => Motion::Jump,
            _ if hero.grounded && tick.held.has(CROUCH | DOWN) || !self.has_room(HEIGHTS[0], tick) => {
                [Motion::Crouch, Motion::CrouchWalk][usize::from(moving)]
            }
            _ if !hero.grounded => Motion::Fall,
            _ if moving => Motion::Run,
            Motion::Land => Motion::Land,
            _ => Motion::Idle,
        };
        let hero = &mut self.hero;
        hero.animator.left = if moving { way < 0.0 } else { hero.animator.left };
        if motion != current {
            hero.begin(motion, hero.animator.left, tick.events);
            // The top of a ladder ends the climb, and is no springboard.
            hero.velocity.y *= f32::from(current != Motion::Climb);
        }
        let strides =
            matches!(motion, Motion::Run | Motion::CrouchWalk | Motion::Climb) && hero.feet.travel() != Vec2::ZERO;
        tick.events.extend((strides && hero.animator.ticks % 18 == 3).then_some(Event::Stepped));
    }
}
