//! Blows, enemies, gold, shrines and the whole game.

use crate::{Run, feet, hall, map, motion, ticks_until};
use quintet_core::Bot;
use quintet_core::features::Campaign;
use quintet_core::{Game, Outcome, Progress, Start};
use quintet_knight::animator::Motion;
use quintet_knight::{Attack, EnemyState, Event, Knight, KnightBot};

const DUMMY: [&str; 4] =
    ["enemies.skeleton.sight=0", "enemies.skeleton.health=1000", "blows.first.knockback=0", "blows.second.knockback=0"];

fn dealt(run: &Run) -> Vec<i32> {
    run.game.enemies.iter().map(|enemy| 1000 - enemy.health).collect()
}

#[test]
fn a_blow_lands_once_in_its_striking_frame_and_holds_the_game() {
    let run = &mut hall("k s", &DUMMY);
    assert_eq!((dealt(run.play("6 attack")), dealt(run.play("1 attack"))), (vec![0], vec![10]));
    assert_eq!(run.play("3 attack").game.hero.animator.ticks, 6);
    assert_eq!(dealt(run.play("99 attack")), [10]);
}

#[test]
fn presses_made_early_chain_a_combo_of_three() {
    let run = &mut hall("k s", &DUMMY);
    assert_eq!(
        run.play("1 attack; 5; 1 attack; 15; 1 attack; 60").sounds(),
        ["swing", "hit", "swing", "hit", "swing-heavy", "hit-heavy"]
    );
    assert_eq!(dealt(run), [42]);
}

#[test]
fn the_special_hits_hard_ahead_and_the_area_attack_all_round_and_each_cools_down() {
    for (action, damage, cooldown) in [("special", [0, 32], 180), ("area", [22, 22], 300)] {
        let run = &mut hall(" s  k  s", &DUMMY);
        assert_eq!(dealt(run.play(&format!("1 {action}; 60"))), damage);
        assert_eq!(run.play(&format!("1 {action}")).sounds(), ["refused"]);
        assert_eq!(run.play(&format!("{cooldown}; 1 {action}; 30")).heard(action), 1);
    }
}

#[test]
fn only_the_special_breaks_a_cracked_wall_and_only_the_area_attack_a_cracked_floor() {
    let broken = ["attack", "special", "area"]
        .map(|action| Vec::from_iter(map("/#k % #/#%####").play(&format!("1 {action}; 40")).game.broken.clone()));
    assert_eq!(broken, [vec![], vec![[3, 1]], vec![[1, 2]]]);
}

#[test]
fn a_hit_throws_him_back_and_then_nothing_hurts_for_a_second() {
    let run = &mut hall(
        "     k s",
        &["attacks.slash.recover=0", "attacks.slash.windup=0.4", "attacks.slash.area=[900, 200]"],
    );
    ticks_until(run, "", |run| run.heard("hurt") > 0);
    assert!(
        motion(run) == Motion::Hurt && ticks_until(run, "", |run| run.heard("hurt") > 0) >= 60 && feet(run).x < 300.0
    );
}

#[test]
fn a_roll_passes_through_an_attack_and_its_attacker() {
    let run = &mut hall("    k s", &[]);
    ticks_until(run, "", |run| {
        run.game.enemies[0].ticks == 32 && run.game.enemies[0].state == EnemyState::Windup(Attack::Slash)
    });
    assert!(
        run.play("1 roll; 30").heard("skeleton-swing") == 1
            && run.game.hero.health == 100
            && feet(run).x > run.game.enemies[0].feet.now.x
    );
}

#[test]
fn an_arrow_hits_him_standing_and_flies_over_a_crouch() {
    assert_eq!(["150", "150 crouch"].map(|script| hall("k       a", &[]).play(script).game.hero.health), [90, 100]);
}

#[test]
fn the_flask_heals_three_times() {
    let run = &mut hall("k", &["knight.health=500"]);
    run.game.hero.health = 1;
    assert_eq!((run.play(&"1 heal; 60;".repeat(4)).heard("refused"), run.game.hero.health), (1, 136));
}

#[test]
fn gold_is_dropped_at_death_and_won_back_and_the_enemies_return() {
    let run = &mut hall("kccc p  s", &["knight.health=1", "enemies.skeleton.sight=130"]);
    assert_eq!(run.play("35 right; 1 attack; 80").game.gold, 5);
    ticks_until(run, "right", |run| run.game.deaths == 1);
    assert!(run.game.gold == 0 && feet(run).x == 32.0 && run.game.enemies[0].feet.now.x == 544.0);
    ticks_until(run, "right", |run| run.game.purse.is_none());
    assert_eq!(run.game.gold, 5);
}

#[test]
fn a_shrine_refills_and_saves() {
    let (run, mut progress) = (&mut hall("kc  t", &[]), Progress::default());
    run.game.hero.health = 5;
    run.game.hero.flasks = 0;
    for event in &run.play("40 right").events {
        Knight::update_progress(event, &mut progress);
    }
    assert_eq!((run.game.hero.health, run.game.hero.flasks), (100, 3));
    let onward: Start = Knight::openings(&run.content, &progress).remove(0).start;
    assert_eq!((feet(run.restart(&onward)).x, run.game.gold), (288.0, 1));
}

#[test]
fn every_attack_is_heard_and_seen_for_at_least_24_ticks_and_leaves_an_opening() {
    let mut seen = Vec::new();
    for (row, health) in [("k  s", 38), ("k  a", 20), ("        k  m", 640), ("        k  m", 99)] {
        let run = &mut hall(row, &["knight.health=1000000", "boss.haste=0.6", "attacks.sweep.windup=0.4"]);
        run.game.enemies[0].health = health;
        for _ in 0..25 {
            ticks_until(run, "", |run| matches!(run.game.enemies[0].state, EnemyState::Windup(_)));
            let EnemyState::Windup(attack) = run.game.enemies[0].state else { unreachable!() };
            assert!(run.events.contains(&Event::WoundUp(attack)) && !run.sounds().is_empty());
            assert!(ticks_until(run, "", |run| run.game.enemies[0].state != EnemyState::Windup(attack)) >= 24);
            ticks_until(run, "", |run| run.game.enemies[0].state == EnemyState::Recover(attack));
            assert!(ticks_until(run, "", |run| run.game.enemies[0].state != EnemyState::Recover(attack)) >= 30);
            seen.push((attack, run.game.enemies[0].phase));
        }
    }
    let expected = [
        (Attack::Slash, 0),
        (Attack::Shot, 0),
        (Attack::Chop, 1),
        (Attack::Sweep, 1),
        (Attack::Charge, 1),
        (Attack::Leap, 2),
    ];
    assert!(expected.iter().all(|attack| seen.contains(attack)) && !seen.contains(&(Attack::Leap, 1)), "{seen:?}");
}

/// The shipped game, from the shrine before the minotaur.
fn at_the_maze_gate(seed: u64) -> Run {
    let mut run = Run::new(&[]);
    let shrine = run.content.levels[0]
        .all(quintet_knight::level::Role::Shrine)
        .find(|shrine| shrine.name == "The Maze Gate")
        .unwrap()
        .id;
    let mut start = Start { seed, ..Start::default() };
    start.progress.mark(format!("shrine ruins:{shrine}"));
    run.restart(&start);
    run
}

#[test]
fn gates_shut_him_in_with_the_minotaur() {
    let run = &mut at_the_maze_gate(0);
    ticks_until(run, "right", |run| run.heard("gate") > 0);
    assert_eq!(feet(run.play("80 left")).x, run.game.arena.unwrap().min.x + 22.0);
}

#[test]
fn the_bot_wins_the_campaign_finds_every_secret_and_needs_every_move_on_the_way() {
    let (run, mut used) = (&mut Run::new(&[]), Vec::new());
    let ticks = run.let_play(KnightBot::default(), 200_000, |run| {
        used.push(motion(run));
        false
    });
    assert_eq!(
        (run.game.outcome(), run.game.defeated.len(), run.game.gear.secrets),
        (Outcome::Won, 20, 26),
        "{}",
        run.state()
    );
    let moves =
        [Motion::Jump, Motion::Slide, Motion::Climb, Motion::Roll, Motion::Attack3, Motion::Special, Motion::Area];
    assert!(moves.iter().all(|it| used.contains(it)) && run.game.gear.owl.is_some());
    assert!(ticks > 25 * 3600 && run.game.ending(&run.content) == quintet_knight::Ending::Moonrise);
}

#[test]
fn a_slow_player_clears_the_opening_and_gets_through_the_cistern() {
    let run = &mut Run::new(&[]);
    run.seed(1).let_play(KnightBot::human(1), 80_000, |run| {
        assert!(run.game.deaths == 0 || run.game.level_index > 0 || feet(run).x > 8000.0);
        run.game.gear.moves[quintet_knight::Move::WallJump]
    });
    assert_eq!(run.state()["moves"], serde_json::json!(["dash", "wall-jump"]));
}

#[test]
fn a_shrine_stands_within_three_seconds_of_every_boss() {
    use quintet_knight::level::Role;
    let content = Run::new(&[]).content;
    for level in &content.levels {
        for boss in level
            .things
            .iter()
            .filter(|it| matches!(it.role, Role::Enemy(kind) if content.tuning.enemies[kind].is_boss()))
        {
            let arena = level.all(Role::Arena).find(|arena| arena.area.grown(1.0).contains(boss.foot())).unwrap().area;
            assert!(
                level
                    .all(Role::Shrine)
                    .any(|shrine| arena.nearest(shrine.foot()).distance(shrine.foot()) < 3.0 * 430.0),
                "{:?}",
                boss.role
            );
        }
    }
}

#[test]
fn a_gate_never_shuts_on_the_other_knight() {
    let run = &mut at_the_maze_gate(0);
    ticks_until(run, "right", |run| run.heard("gate") > 0);
    let gate = run.game.arena.take().unwrap().min.x;
    let mut partner = run.game.hero.clone();
    partner.feet = quintet_core::geometry::Track::at(feet(run).with_x(gate + 10.0));
    run.game.partner = Some(partner);
    run.hold(1, &[]);
    assert!(run.game.arena.is_some() && run.game.knights().all(|knight| run.game.fits(&run.content, knight.bounds())));
}
