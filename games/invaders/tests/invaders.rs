//! Invaders' rules.

use quintet_content::Trial;
use quintet_core::Bot;
use quintet_core::geometry::Track;
use quintet_core::{Buttons, Game, Outcome, Rect, Vec2, vec2};
use quintet_invaders::{ASSIST_DAMAGE, ASSIST_SKIP, Event, FIRE, Invaders, InvadersBot, Shot, Side};
use std::collections::BTreeSet;

const PEACE: &str = "formation.shot_ticks=100000";
const STILL: &str = "formation.speed=0";

/// A run with no countdowns.
fn start(set: &[&str]) -> Trial<Invaders> {
    Trial::new(&[&["game.countdown_ticks=0"], set].concat())
}

fn extent(run: &Trial<Invaders>) -> Rect {
    run.game.formation.extent(&run.content.formation).unwrap()
}

fn cells(run: &Trial<Invaders>) -> usize {
    run.game.shields.cells(&run.content.shields).count()
}

fn aliens(run: &Trial<Invaders>) -> usize {
    run.game.formation.aliens(&run.content.formation).count()
}

fn shoot(run: &mut Trial<Invaders>, by: Side, at: Vec2) {
    run.game.shots.push(Shot { position: Track::at(at), by });
}

fn play_until(run: &mut Trial<Invaders>, event: Event) {
    assert!((0..20_000).any(|_| run.step(Buttons::NONE).events.contains(&event)), "no {event:?}");
}

/// Leaves one alien, with a shot about to hit it.
fn nearly_clear(run: &mut Trial<Invaders>) {
    run.game.formation.alive[1..].fill(false);
    shoot(run, Side::Player, extent(run).center());
}

#[test]
fn the_field_is_800_by_600_and_the_ship_stays_in_it() {
    let mut run = start(&[PEACE]);
    assert_eq!(Invaders::INFO.size, vec2(800.0, 600.0));
    assert_eq!(run.play("90 left").game.ships[0].position.now, vec2(35.0, 566.0));
    assert_eq!(run.play("120 right").game.ships[0].position.now, vec2(765.0, 566.0));
}

#[test]
fn there_are_10_by_5_aliens_of_40_by_30_with_10_px_gaps() {
    let run = start(&[]);
    let bounds = |alien| run.game.formation.bounds(&run.content.formation, alien);
    assert_eq!((aliens(&run), extent(&run).size(), bounds(0).size()), (50, vec2(490.0, 190.0), vec2(40.0, 30.0)));
    assert_eq!(bounds(11).min - bounds(0).max, vec2(10.0, 10.0));
}

#[test]
fn at_an_edge_the_formation_drops_turns_and_gains_10_percent() {
    let mut run = start(&[PEACE]);
    for (y, velocity) in [(95.0, -82.5), (120.0, 90.75)] {
        play_until(&mut run, Event::Dropped);
        assert_eq!(extent(&run).min.y, y);
        assert!((run.game.formation.velocity - velocity).abs() < 1e-3);
    }
}

#[test]
fn edges_are_judged_by_the_outermost_living_alien() {
    let mut run = start(&[PEACE]);
    for (alien, alive) in run.game.formation.alive.iter_mut().enumerate() {
        *alive = alien == 14;
    }
    play_until(&mut run, Event::Dropped);
    assert!((extent(&run).max.x - 800.0).abs() < 1e-3);
    play_until(&mut run, Event::Dropped);
    assert!(extent(&run).min.x.abs() < 1e-3);
}

#[test]
fn a_life_is_lost_when_the_lowest_alien_reaches_shield_height_with_or_without_shields() {
    for shields in ["shields.count=3", "shields.count=0"] {
        let mut run = start(&[PEACE, shields]);
        for _ in 0..9 {
            play_until(&mut run, Event::Dropped);
        }
        assert_eq!((extent(&run).max.y, run.game.lives), (485.0, 3));
        play_until(&mut run, Event::Dropped);
        assert_eq!(run.game.lives, 2);
    }
}

#[test]
fn every_30_ticks_the_lowest_alien_of_a_random_living_column_fires() {
    let mut run = start(&[STILL]);
    for (alien, alive) in run.game.formation.alive.iter_mut().enumerate() {
        *alive = [0, 20, 2, 3, 43].contains(&alien);
    }
    let mut muzzles = BTreeSet::new();
    for _ in 0..40 {
        assert_eq!(run.play("29").heard("alien-shot"), 0);
        assert_eq!(run.play("1").heard("alien-shot"), 1);
        muzzles.insert(run.game.shots.last().unwrap().position.now.as_ivec2().to_array());
    }
    assert_eq!(muzzles, BTreeSet::from([[70, 184], [170, 104], [220, 264]]));
}

#[test]
fn an_alien_absorbs_an_alien_shot_unharmed() {
    let mut run = start(&[PEACE, STILL]);
    shoot(&mut run, Side::Alien, vec2(70.0, 40.0));
    assert_eq!(run.play("10").sounds(), ["absorb"]);
    assert_eq!((aliens(&run), run.game.shots.len()), (50, 0));
}

#[test]
fn the_player_fires_at_most_every_21_ticks_held_or_tapped() {
    let mut run = start(&[PEACE]);
    let fired: Vec<_> = (0..64).filter(|_| run.step(FIRE).heard("shot") > 0).collect();
    assert_eq!(fired, [0, 21, 42, 63]);
    assert_eq!(start(&[PEACE]).play(&"1 fire; 1;".repeat(11)).heard("shot"), 1);
}

#[test]
fn a_players_shot_kills_one_alien_for_100_points() {
    let mut run = start(&[PEACE, STILL]);
    shoot(&mut run, Side::Player, vec2(70.0, 400.0));
    run.play("60");
    assert_eq!((aliens(&run), run.game.formation.alive[40], run.game.score()), (49, false, 100));
}

#[test]
fn shots_from_both_sides_make_small_holes_in_shields() {
    for (by, y, hole) in [(Side::Player, 540.0, 512.5), (Side::Alien, 400.0, 502.5)] {
        let mut run = start(&[PEACE, STILL]);
        let before = cells(&run);
        shoot(&mut run, by, vec2(401.0, y));
        assert_eq!(run.play("60").events, [Event::ShieldHit(vec2(402.5, hole))]);
        assert_eq!(cells(&run), before - 1);
    }
}

#[test]
fn no_shot_passes_through_a_shield_cell_at_any_speed() {
    for speed in [30, 350, 1000, 7777, 100_000] {
        let speeds = [format!("formation.shot_speed={speed}"), format!("ship.shot_speed={speed}")];
        let mut run = start(&[PEACE, STILL, "shields.rows=1", &speeds[0], &speeds[1]]);
        shoot(&mut run, Side::Alien, vec2(390.0, 480.0));
        assert_eq!(run.play("1 fire; 120").heard("shield-hit"), 2, "{speed}");
        assert_eq!((run.game.lives, aliens(&run)), (3, 50));
    }
}

#[test]
fn a_hit_costs_a_life_and_resets_the_aliens_but_not_the_shields() {
    let mut run = start(&[PEACE]);
    run.play("1 fire; 300").game.formation.alive[7] = false;
    let worn = cells(&run);
    shoot(&mut run, Side::Alien, vec2(400.0, 550.0));
    run.play("1");
    assert_eq!((run.game.lives, extent(&run).min, run.game.formation.velocity), (2, vec2(50.0, 70.0), 75.0));
    assert_eq!((cells(&run), aliens(&run)), (worn, 49));
    assert!(worn < cells(&start(&[])));
}

#[test]
fn the_game_ends_after_3_lives() {
    let mut run = start(&[PEACE]);
    for outcome in [Outcome::Playing, Outcome::Playing, Outcome::Lost] {
        shoot(&mut run, Side::Alien, vec2(400.0, 550.0));
        assert_eq!(run.play("1").game.outcome(), outcome);
    }
}

#[test]
fn levels_never_end_and_each_is_faster_with_new_shields() {
    let mut run = start(&[PEACE]);
    let whole = cells(&run);
    assert_eq!(cells(run.play("1 fire; 20")), whole - 1);
    for level in 2..20 {
        let speed = run.game.formation.velocity;
        nearly_clear(&mut run);
        run.play("1");
        assert_eq!((run.game.level, aliens(&run), cells(&run)), (level, 50, whole));
        assert!((run.game.formation.velocity / speed - 1.2).abs() < 1e-4 && run.game.outcome() == Outcome::Playing);
    }
}

#[test]
fn each_turn_begins_with_a_countdown_in_which_nothing_moves() {
    let mut run = Trial::<Invaders>::new(&[]);
    for _turn in 0..2 {
        assert_eq!(run.state()["phase"], "countdown");
        assert_eq!(run.play("120 left fire").events, [3, 2, 1, 0].map(Event::Countdown));
        assert_eq!(
            (run.game.ships[0].position.now.x, extent(&run).min.x, &run.state()["phase"]),
            (400.0, 50.0, &"play".into())
        );
        nearly_clear(&mut run);
        run.play("1");
    }
}

#[test]
fn the_march_quickens_as_the_aliens_thin() {
    let beats = |living: usize| {
        let mut run = start(&[PEACE]);
        run.game.formation.alive[living..].fill(false);
        run.play("200").events.iter().filter(|event| matches!(event, Event::Beat(_))).count()
    };
    assert!(beats(1) >= beats(50) * 2);
}

#[test]
fn the_bot_reaches_level_4() {
    let mut run = Trial::<Invaders>::new(&[]);
    for seed in 0..3 {
        run.seed(seed).let_play(InvadersBot::default(), 30_000, |run| run.game.level == 4);
        assert_eq!(run.game.level, 4, "seed {seed}");
    }
}

#[test]
fn a_slow_player_clears_the_first_level_and_loses_later() {
    let mut run = Trial::<Invaders>::new(&[]);
    for seed in 0..5 {
        run.seed(seed).let_play(InvadersBot::human(seed), 60_000, |_| false);
        assert!(run.game.level > 1, "seed {seed}");
        assert_eq!(run.game.outcome(), Outcome::Lost, "seed {seed}");
    }
}

#[test]
fn a_countdown_that_is_tuned_shorter_while_it_runs_never_shows_more_than_3() {
    let mut run = Trial::<Invaders>::new(&[]);
    let short = Trial::<Invaders>::new(&["game.countdown_ticks=30"]);
    run.game.adapt(&run.content, &short.content);
    assert_eq!(run.game.countdown_number(&short.content), 3);
}

#[test]
fn an_alarm_sounds_one_drop_before_a_landing() {
    let mut run = start(&[PEACE]);
    play_until(&mut run, Event::AboutToLand);
    assert_eq!(run.game.lives, 3);
    play_until(&mut run, Event::Dropped);
    assert_eq!(run.game.lives, 2);
}

#[test]
fn with_the_damage_assist_shots_pass_the_wings_but_not_the_cockpit() {
    for (x, buttons, lives) in [(430.0, Buttons::NONE, 2), (430.0, ASSIST_DAMAGE, 3), (400.0, ASSIST_DAMAGE, 2)] {
        let mut run = start(&[PEACE]);
        shoot(&mut run, Side::Alien, vec2(x, 550.0));
        assert_eq!(run.step(buttons).game.lives, lives);
    }
}

#[test]
fn the_time_assist_slows_the_aliens_and_their_shots_but_not_the_players() {
    let mut run = start(&["assists.pace=0.5", "formation.speed=60", "formation.shot_speed=60", "ship.shot_speed=60"]);
    shoot(&mut run, Side::Alien, vec2(10.0, 300.0));
    shoot(&mut run, Side::Player, vec2(10.0, 300.0));
    assert_eq!(run.play("59 assist-time").heard("alien-shot"), 0);
    assert_eq!(run.play("1 assist-time").heard("alien-shot"), 1);
    assert_eq!(extent(&run).min.x, 80.0);
    assert_eq!([0, 1].map(|shot| run.game.shots[shot].position.now.y), [330.0, 240.0]);
}

#[test]
fn the_skip_assist_begins_the_next_level_for_no_points_in_play_or_in_a_countdown() {
    for wait in ["1", "130"] {
        let mut run = Trial::<Invaders>::new(&[]);
        run.play(wait);
        assert!(!run.step(ASSIST_SKIP).events.contains(&Event::LevelCleared));
        assert_eq!((run.game.level, run.game.lives, run.game.score(), aliens(&run)), (2, 3, 0, 50));
        assert!(run.game.countdown > 0);
    }
}

mod together {
    use quintet_content::Trial;
    use quintet_core::geometry::Track;
    use quintet_core::{Buttons, Start, vec2};
    use quintet_invaders::{ASSIST_SKIP, FIRE, Invaders, LEFT, RIGHT, Shot, Side};

    /// Two ships just after the countdown, under aliens that do not fire.
    fn two_ships() -> Trial<Invaders> {
        let mut run = Trial::<Invaders>::new(&["formation.shot_ticks=100000", "formation.speed=0"]);
        run.restart(&Start { seats: 2, ..Start::default() }).hold(120, &[]);
        run
    }

    fn shoot(run: &mut Trial<Invaders>, seat: usize) {
        let above = run.game.ships[seat].position.now - vec2(0.0, 18.0);
        run.game.shots.push(Shot { position: Track::at(above), by: Side::Alien });
        run.hold(1, &[]);
    }

    #[test]
    fn each_ship_moves_and_fires_by_its_own_input() {
        let mut run = two_ships();
        run.hold(6, &[LEFT, RIGHT | FIRE]);
        let xs = run.game.ships.iter().map(|ship| ship.position.now.x.round());
        assert_eq!(Vec::from_iter(xs), [220.0, 580.0]);
        assert!(matches!(run.game.shots[..], [shot] if shot.position.now.x > 530.0));
    }

    #[test]
    fn a_hit_costs_a_shared_life_and_the_ship_returns_safely_if_the_other_holds_out() {
        let run = &mut two_ships();
        shoot(run, 1);
        assert_eq!((run.game.lives, run.game.countdown, run.game.ships[1].is_in_play()), (4, 0, false));
        assert_eq!(run.hold(149, &[Buttons::NONE, FIRE]).heard("shot"), 0);
        assert!(run.hold(1, &[]).game.ships[1].is_in_play());
        shoot(run, 1);
        assert_eq!(run.game.lives, 4);
    }

    #[test]
    fn either_seat_can_use_an_assist() {
        assert_eq!(two_ships().hold(1, &[Buttons::NONE, ASSIST_SKIP]).game.level, 2);
    }

    #[test]
    fn the_turn_ends_when_both_ships_are_out() {
        let run = &mut two_ships();
        shoot(run, 0);
        shoot(run, 1);
        assert_eq!((run.game.lives, run.game.countdown), (3, 120));
        assert!(run.game.ships.iter().all(|ship| ship.is_in_play()));
    }
}
