//! A player that heads right, reads the ground ahead, and rolls through what is swung at it.

use crate::level::{TILE, Tile, standing};
use crate::{
    AREA, ATTACK, Act, Attack, CROUCH, Content, Enemy, HEAL, JUMP, Kind, Knight, LEFT, Missile, RIGHT, ROLL, SLIDE,
    SPECIAL, UP,
};
use quintet_core::delay::{Delay, HUMAN_REACTION};
use quintet_core::{Bot, Buttons, Input, Rng, TICK, Vec2, vec2};

/// Knight's bot.
#[derive(Clone, Debug, Default)]
pub struct Squire {
    sight: Delay<(Vec<Enemy>, Vec<Missile>)>,
    /// A person's bot sees enemies late, and mistimes its rolls.
    human: Option<Rng>,
    /// The ticks by which its next roll is off.
    error: f32,
    /// Ticks for which it still holds the jump.
    leaping: u32,
    last: Buttons,
}

fn towards(way: f32) -> Buttons {
    if way < 0.0 { LEFT } else { RIGHT }
}

impl Squire {
    /// A bot that plays as a person does, to balance the game with.
    pub fn human(seed: u64) -> Self {
        Self { sight: Delay::new(HUMAN_REACTION), human: Some(Rng::new(seed)), ..Self::default() }
    }
}

/// The ticks until an enemy's attack would land on the knight, if it is coming at him.
fn ticks_to_harm(enemy: &Enemy, game: &Knight, content: &Content, late: f32) -> Option<f32> {
    let (tuning, left) = (&content.tuning, enemy.duration(&content.tuning) as f32 - enemy.ticks as f32 - late);
    let ahead = (game.hero.feet.now.x - enemy.feet.now.x) * enemy.facing;
    let run_up = (ahead - tuning.attacks.charge.area.x - 22.0).max(0.0) / (tuning.attacks.charge.speed * TICK);
    match enemy.act {
        Act::Windup(Attack::Charge) if ahead > 0.0 => Some(left + run_up),
        Act::Strike(Attack::Charge) if ahead > 0.0 => Some(run_up - late),
        Act::Strike(Attack::Leap) => Some(left),
        Act::Windup(Attack::Leap) => Some(left + tuning.attacks.leap.strike / TICK),
        Act::Windup(Attack::Shot) => None,
        Act::Windup(attack) => enemy.reach(attack, tuning).grown(50.0).overlaps(game.hero.bounds()).then_some(left),
        _ => None,
    }
}

/// What gets him over, under or through whatever is next to the right.
fn travel(game: &Knight, content: &Content) -> Buttons {
    let (hero, level) = (&game.hero, &content.level);
    let feet = hero.feet.now;
    let tile = |x: f32, y: f32| game.tile(level, ((feet + vec2(x, y)) / TILE).floor().as_ivec2());
    let clear = |height: f32, lift: f32, reach: f32| {
        game.fits(content, standing(feet + vec2(reach, -lift), vec2(44.0, height)))
    };
    let frost = level.things.iter().filter_map(|thing| {
        Some((thing.foot().x - feet.x, thing.foot().y)).filter(|_| matches!(thing.role, crate::level::Role::Vent(_)))
    });
    let floor_at = |x: f32| game.is_floor(content, feet + vec2(x, 0.0));
    let spikes_below = |x: f32| (0..8).any(|row| tile(x, row as f32 * TILE + 8.0) == Tile::Spikes);
    match () {
        () if tile(0.0, -8.0) == Tile::Ladder => UP,
        () if !hero.grounded => RIGHT.when(
            !(hero.velocity.y > 0.0
                && spikes_below(70.0)
                && !floor_at(0.0)
                && (1..4).any(|row| tile(0.0, row as f32 * TILE - 32.0) == Tile::Beam)
                && tile(70.0, 32.0) != Tile::Beam
                && tile(70.0, 96.0) != Tile::Beam),
        ),
        () if [-60.0, 0.0].into_iter().all(|x| tile(x, 8.0) == Tile::Cracked) => AREA.when(hero.cooldowns[2] == 0),
        () if tile(70.0, -32.0) == Tile::Cracked => SPECIAL.when(hero.cooldowns[1] == 0),
        () if frost.into_iter().any(|(x, y)| (0.0..95.0).contains(&x) && (y - feet.y).abs() < TILE) => {
            (RIGHT | ROLL).when(hero.stamina >= content.tuning.stamina.roll)
        }
        () if !clear(116.0, 0.0, 30.0) && clear(84.0, 0.0, 30.0) => RIGHT | CROUCH,
        () if !clear(116.0, 0.0, 30.0) && clear(56.0, 0.0, 30.0) => RIGHT | SLIDE,
        () if !clear(116.0, 0.0, 50.0) && !clear(56.0, 0.0, 50.0) && clear(116.0, 3.0 * TILE, 50.0) => RIGHT | JUMP,
        () if !floor_at(4.0) && spikes_below(30.0) => RIGHT | JUMP,
        () => RIGHT,
    }
}

impl Bot<Knight> for Squire {
    fn play(&mut self, game: &Knight, content: &Content) -> Input {
        let (hero, tuning, feet) = (&game.hero, &content.tuning, game.hero.feet.now);
        if let Some(rng) = self.human.as_mut().filter(|_| game.ticks.is_multiple_of(150)) {
            self.error = rng.between(-20.0, 16.0);
        }
        let late = if self.human.is_some() { HUMAN_REACTION as f32 } else { 0.0 };
        let (enemies, missiles) = self.sight.see((game.enemies.clone(), game.missiles.clone()));
        let harm = enemies
            .iter()
            .filter_map(|enemy| Some((ticks_to_harm(enemy, game, content, late)? + self.error, enemy)))
            .filter(|(ticks, _)| *ticks > 0.0)
            .min_by(|a, b| a.0.total_cmp(&b.0));
        let incoming = |missile: &Missile| {
            (4.0..15.0).contains(&((feet.x - missile.place.now.x) / (missile.speed * TICK) - late))
                && (missile.place.now.y - feet.y).abs() < 130.0
        };
        let reachable = |enemy: &&Enemy| {
            let offset = enemy.feet.now - feet;
            let unwalled = || game.sweep(content, hero.bounds(), offset * Vec2::X, false).x == offset.x;
            enemy.health > 0
                && (game.arena.is_some_and(|arena| arena.grown(1.0).contains(enemy.feet.now))
                    || offset.abs().cmplt(vec2(200.0, 80.0)).all() && unwalled())
        };
        let foe = enemies
            .iter()
            .filter(reachable)
            .min_by(|a, b| a.feet.now.distance(feet).total_cmp(&b.feet.now.distance(feet)));
        let time = harm.map_or(f32::INFINITY, |(ticks, _)| ticks);
        let wanted = match (harm, foe) {
            (Some((ticks, enemy)), _) if ticks < 7.0 => ROLL | towards(-enemy.facing),
            _ if missiles.iter().any(incoming) => JUMP,
            _ if hero.health <= 45
                && hero.flasks > 0
                && time > 55.0
                && foe.is_none_or(|foe| {
                    matches!(foe.act, Act::Recover(_) | Act::Roar) || foe.feet.now.distance(feet) > 400.0
                }) =>
            {
                HEAL
            }
            (_, Some(foe)) => {
                let offset = foe.feet.now.x - feet.x;
                let in_reach = offset.abs() < tuning.enemies.of(foe.kind).size.x / 2.0 + 100.0;
                let spare = hero.stamina - tuning.stamina.roll - if foe.kind == Kind::Minotaur { 4.0 } else { 0.0 };
                let blow = if hero.cooldowns[1] == 0 && spare > tuning.blows.special.stamina && time > 45.0 {
                    SPECIAL
                } else {
                    ATTACK.when(spare > 12.0 && time > 30.0)
                };
                towards(offset).when(!in_reach || offset * hero.animator.facing() < 0.0) | blow.when(in_reach)
            }
            _ => travel(game, content),
        };
        // A move needs a fresh press, and a jump is held to its top.
        let taps = wanted.since(LEFT | RIGHT | UP | CROUCH);
        let mut buttons = wanted.since(taps) | taps.since(self.last);
        self.leaping = if buttons.has(JUMP) { 26 } else { self.leaping.saturating_sub(1) };
        buttons |= JUMP.when(self.leaping > 0);
        self.last = buttons;
        buttons.into()
    }
}
