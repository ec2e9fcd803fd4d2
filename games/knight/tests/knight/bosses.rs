//! What each boss asks of the knight.

use crate::{Run, hall, ticks_until};
use quintet_core::Bot;
use quintet_core::{Game, Outcome, Start};
use quintet_knight::level::FIRST_MAP;
use quintet_knight::{Attack, EnemyState, Event, KnightBot};
use std::collections::BTreeSet;

const BOSSES: [char; 5] = ['m', 'C', 'M', 'Y', 'Z'];
const SAFE: &str = "knight.health=100000";

fn duel(boss: char, set: &[&str]) -> Run {
    hall(&format!("     k           {boss}"), set)
}

fn until(run: &mut Run, state: EnemyState) {
    assert!((0..20_000).any(|_| run.play("1").game.enemies[0].state == state), "{state:?}");
}

/// The health that a script takes from the boss.
fn dealt(run: &mut Run, script: &str) -> i32 {
    let before = run.game.enemies[0].health;
    before - run.play(script).game.enemies[0].health
}

/// Stands the knight beside a boss that is asleep or busy, and facing it. A side of 1 is its front.
fn beside(run: &mut Run, side: f32) {
    let boss = &run.game.enemies[0];
    let x = boss.feet.now.x + side * boss.facing * (boss.bounds(&run.content.tuning).size().x / 2.0 + 50.0);
    run.game.hero.animator.faces_left = x > boss.feet.now.x;
    run.game.hero.feet.now.x = x;
}

#[test]
fn each_boss_has_three_attacks_of_its_own_and_a_second_phase_and_zeus_a_third() {
    for (boss, phases, count) in [('m', 2, 4), ('C', 2, 5), ('M', 2, 4), ('Y', 2, 4), ('Z', 3, 5)] {
        let (mut attacks, mut last) = (BTreeSet::new(), 0);
        for seed in 0..4 {
            duel(boss, &[SAFE]).seed(seed).let_play(KnightBot::human(seed), 30_000, |run| {
                attacks.extend(
                    run.events
                        .iter()
                        .filter_map(|it| if let Event::Struck(attack) = it { Some(*attack) } else { None }),
                );
                last = last.max(run.game.boss().map_or(0, |boss| boss.phase));
                false
            });
        }
        assert_eq!((last, attacks.len()), (phases, count), "{boss}: {attacks:?}");
    }
}

#[test]
fn holding_right_and_attack_beats_no_boss_and_nor_does_mashing() {
    for (boss, seed) in BOSSES.into_iter().flat_map(|boss| [(boss, 0), (boss, 1)]) {
        for script in ["6 right attack;", "3 right attack; 3 right;"] {
            let run = &mut duel(boss, &[]);
            assert!(
                run.seed(seed).play(&script.repeat(2000)).game.outcome() == Outcome::Playing && run.game.deaths > 1,
                "{boss}"
            );
        }
    }
}

#[test]
fn a_slow_player_beats_every_boss_and_not_always_at_the_first_try() {
    let tries = BOSSES.map(|boss| {
        (0..10)
            .map(|seed| {
                let run = &mut duel(boss, &[]);
                let ticks = run.seed(seed).let_play(KnightBot::human(seed), 120_000, |_| false);
                assert_eq!(run.game.outcome(), Outcome::Won, "{boss}, seed {seed}: {}", run.state());
                (run.game.deaths + 1, ticks / 60)
            })
            .collect::<Vec<_>>()
    });
    println!("tries and seconds: {tries:?}");
    assert!(tries.iter().flatten().any(|(tries, _)| *tries > 1));
}

#[test]
fn cerberus_is_hurt_only_from_behind() {
    let blow = |side| {
        let run = &mut duel('C', &[]);
        until(run, EnemyState::Roar);
        beside(run, side);
        (dealt(run, "1 attack; 20"), run.heard("clang"))
    };
    assert_eq!((blow(1.0), blow(-1.0)), ((0, 1), (10, 0)));
}

#[test]
fn medusas_gaze_turns_to_stone_only_a_knight_who_faces_it() {
    let gaze = |looks_at_her: bool| {
        let run = &mut duel('M', &[SAFE]);
        until(run, EnemyState::Windup(Attack::Gaze));
        run.game.hero.animator.faces_left = (run.game.enemies[0].facing > 0.0) == looks_at_her;
        run.play("100").heard("petrify")
    };
    assert_eq!((gaze(true), gaze(false)), (1, 0));
}

#[test]
fn the_cyclops_is_hurt_only_in_his_eye_and_his_beam_passes_over_a_crouch() {
    let run = &mut duel('Y', &[SAFE]);
    until(run, EnemyState::Roar);
    beside(run, 1.0);
    assert_eq!((dealt(run, "1 attack; 30"), dealt(run, "12 jump; 12 jump attack; 20")), (0, 10));
    let beam = |held: &str| {
        let run = &mut duel('Y', &[SAFE]);
        until(run, EnemyState::Windup(Attack::Beam));
        run.play(&format!("60 {held}")).play(&format!("60 {held}")).heard("hurt")
    };
    assert_eq!((beam(""), beam("crouch")), (1, 0));
}

#[test]
fn zeus_is_opened_to_the_sword_by_his_own_bolt() {
    let run = &mut duel('Z', &[SAFE]);
    until(run, EnemyState::Roar);
    beside(run, 1.0);
    assert_eq!(dealt(run, "1 attack; 20"), 0);
    let run = &mut duel('Z', &[SAFE]);
    ticks_until(run, "", |run| {
        run.game.missiles.iter().any(|bolt| bolt.position.now.x < run.game.hero.feet.now.x + 200.0)
    });
    assert_eq!(dealt(run, "1 attack; 70"), 30);
    beside(run, 1.0);
    assert_eq!(dealt(run, "1 attack; 20"), 10);
}

#[test]
fn the_easier_setting_changes_damage_and_timing_and_nothing_else() {
    let fight = |mode: &str| {
        let run = &mut hall("k s", &[]);
        run.restart(&Start { mode: mode.into(), ..Start::default() });
        (ticks_until(run, "", |run| run.heard("hurt") > 0), run.game.hero.health, run.game.enemies[0].health)
    };
    let (usual, easy) = (fight(""), fight("easy"));
    assert_eq!((easy.0 - usual.0, usual.1, easy.1, usual.2), (11, 86, 93, easy.2));
}

#[test]
fn a_retry_begins_within_three_seconds_and_a_dead_boss_stays_dead() {
    let run = &mut hall("k  m         &          e", &["enemies.minotaur.health=1", "hazards.lava=1000"]);
    run.play("12 right; 1 attack; 200").game.hero.health = 1;
    run.game.hero.feet.now.y += 1000.0;
    ticks_until(run, "", |run| run.heard("death") > 0);
    assert!(ticks_until(run, "", |run| run.game.deaths == 1) < 180 && run.game.enemies.is_empty());
}

#[test]
fn in_a_world_a_fallen_boss_takes_its_missiles_with_it() {
    let missiles_left = |row: &str| {
        let run = &mut hall(row, &[SAFE]);
        ticks_until(run, "", |run| !run.game.missiles.is_empty());
        run.game.enemies[0].health = 0;
        run.play("1").game.missiles.len()
    };
    assert_eq!([missiles_left("P    k           Z"), missiles_left("     k           Z")], [0, 1]);
}

/// How often the human-like bot dies to a boss over some seeds, with the gear that a player has when he meets it.
fn deaths_to(boss: &str) -> u32 {
    let map = std::fs::read_to_string(format!("{}/tests/duels/{boss}.tmx", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let deaths = |seed| {
        let run = &mut Run::on(FIRST_MAP, &map, &[]);
        run.seed(seed).let_play(KnightBot::human(seed), 100_000, |_| false);
        assert_eq!(run.game.outcome(), Outcome::Won, "{boss}, seed {seed}");
        run.game.deaths
    };
    (0..6).map(deaths).sum()
}

#[test]
fn a_slow_player_needs_more_tries_for_later_bosses() {
    let deaths = ["minotaur", "karkinos", "cerberus", "medusa", "cyclops", "talos", "zeus", "nyx"].map(deaths_to);
    let [minotaur, karkinos, cerberus, medusa, cyclops, talos, zeus, nyx] = deaths;
    let thirds = [minotaur + karkinos + cerberus, medusa + cyclops + talos, zeus + nyx];
    assert!(thirds[0] < thirds[1] && thirds[1] < thirds[2] && cyclops < zeus, "{deaths:?}");
}
