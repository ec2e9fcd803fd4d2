//! Guns, bullets, enemies and the pet's parts.

use crate::rows::*;
use crate::{Run, assert_near, healths, put, stage};
use quintet_core::{Vec2, vec2};
use quintet_petbuilder::{Event, Gun, Part, Slot};

const STILL: [&str; 3] = ["enemies.shambler.speed=0", "enemies.shambler.health=100", "enemies.bearer.speed=0"];
const TRUE_PISTOL: [&str; 3] =
    ["guns.pistol.spread=[0, 0]", "guns.pistol.damage=[4, 4]", "guns.pistol.cooldown=[9, 9]"];

fn range(set: &[&str]) -> Run {
    stage(&[&STILL[..], &TRUE_PISTOL, set].concat())
}

fn arm(run: &mut Run, gun: Gun) -> &mut Run {
    run.game.seats[0].slots.push(Slot { gun, level: 1, cooldown_left: 0, cooldown: 0 });
    run
}

fn with_parts(parts: &[Part]) -> Run {
    let mut run = range(&[]);
    for part in parts {
        run.game.seats[0].pet.built[*part] = true;
    }
    run
}

#[test]
fn each_gun_fires_its_count_of_bullets_within_its_ranges() {
    for (gun, count) in GUNS.into_iter().zip([1, 1, 5, 2, 4000, 5]) {
        let run = &mut stage(&["bullets.homing=0"]);
        arm(run, gun).play("1 gun2 fire");
        let tuned = &run.content.guns[gun];
        let within = |value: f32, [low, high]: [f32; 2]| (low - 0.01..=high + 0.01).contains(&value);
        assert!(
            run.game.bullets.len() == count
                && within(run.game.seats[0].slots[1].cooldown_left as f32 / 60.0, tuned.cooldown),
            "{gun:?}"
        );
        for bullet in &run.game.bullets {
            assert!(
                within(bullet.damage, tuned.damage)
                    && within(bullet.velocity.length(), tuned.speed)
                    && within(bullet.velocity.to_angle(), tuned.spread)
            );
        }
    }
}

#[test]
fn a_gun_waits_for_its_cooldown_which_runs_while_another_is_held() {
    let run = &mut stage(&["guns.pistol.cooldown=[1, 1]"]);
    assert_eq!(arm(run, HANDGUN).play("121 fire").heard("pistol"), 3);
    assert_eq!(run.play("59 gun2; 1 gun1 fire").heard("pistol"), 1);
}

#[test]
fn keys_1_to_9_switch_only_to_a_gun_that_is_owned() {
    let run = &mut stage(&[]);
    arm(arm(run, RING), SHOTGUN);
    let held = ["gun3", "gun4", "gun9", "next-gun", "previous-gun", "gun2"]
        .map(|key| run.play(&format!("1 {key}")).game.seats[0].gun());
    assert_eq!(held, [SHOTGUN, SHOTGUN, SHOTGUN, PISTOL, SHOTGUN, RING]);
}

#[test]
fn auto_fire_shoots_while_there_are_enemies() {
    assert_eq!([stage(&[]), crate::at_break(0)].map(|mut run| run.play("5 auto-fire").heard("pistol")), [1, 0]);
}

#[test]
fn a_bullet_hits_the_nearest_enemy_on_its_path_at_any_speed() {
    for speed in [20, 300, 1000] {
        let run = &mut range(&[&format!("guns.pistol.speed=[{speed}, {speed}]"), "guns.pistol.knockback=[0, 0]"]);
        assert_eq!(put(put(run, SHAMBLER, 55.0, 30.0), SHAMBLER, 50.0, 30.0).play("60 fire").heard("hit"), 1);
        assert_eq!(healths(run), [96.0, 100.0]);
    }
}

#[test]
fn a_bullet_that_kills_goes_on_with_what_is_left_and_the_dead_stop_nothing() {
    let run = &mut range(&["enemies.shambler.health=3", "guns.pistol.speed=[1000, 1000]"]);
    assert_eq!(healths(put(put(run, SHAMBLER, 45.0, 30.0), SHAMBLER, 50.0, 30.0).play("1 fire")), [2.0]);
}

#[test]
fn a_hit_knocks_an_enemy_back() {
    let run = &mut range(&["guns.pistol.knockback=[0.3, 0.3]"]);
    assert!(put(run, SHAMBLER, 50.0, 30.0).play("40 fire").game.horde.crowds[0].position(0).x > 51.0);
}

#[test]
fn homing_bullets_bend_towards_an_enemy_and_others_do_not() {
    let hits = [HOMING, MACHINE].map(|gun| {
        put(arm(&mut range(&[]), gun), SHAMBLER, 40.0, 45.0).play("1 gun2 fire aim=60,35; 170").heard("hit")
    });
    assert!(hits[0] > 0 && hits[1] == 0, "{hits:?}");
}

#[test]
fn enemies_speed_up_towards_the_player_as_far_as_their_top_speed() {
    let run = &mut stage(&[]);
    let speeds = ["1", "60"].map(|ticks| {
        if run.game.ticks == 0 {
            put(run, SHAMBLER, 70.0, 30.0);
        }
        run.play(ticks).game.horde.crowds[0].velocity(0)
    });
    assert!(
        speeds[0].abs_diff_eq(vec2(-3.0, 0.0), 0.01)
            && speeds[1].abs_diff_eq(-Vec2::X * run.content.enemies[SHAMBLER].speed, 0.01)
    );
}

#[test]
fn contact_damage_is_by_the_second_and_an_enemy_on_the_player_stays_finite() {
    let run = &mut stage(&[]);
    assert_near(
        put(run, SHAMBLER, 40.0, 30.0).play("60").game.seats[0].player.health,
        10.0 - run.content.enemies[SHAMBLER].contact,
    );
    assert_eq!(run.game.horde.crowds[0].position(0), vec2(40.0, 30.0));
}

#[test]
fn a_brute_shoulders_common_enemies_aside() {
    let run = &mut range(&["enemies.brute.speed=0"]);
    let [common, brutes, _] = &put(put(run, SHAMBLER, 61.0, 30.0), BRUTE, 60.0, 30.0).play("60").game.horde.crowds;
    assert!(common.position(0).x - brutes.position(0).x >= 3.8 && (58.0..60.0).contains(&brutes.position(0).x));
}

#[test]
fn a_spitter_keeps_its_distance_and_swells_before_it_spits() {
    let run = &mut stage(&[]);
    put(run, SPITTER, 75.0, 30.0);
    let swollen = (0..600)
        .map(|_| (run.play("1").game.horde.crowds[0].members()[0].windup_ticks, run.heard("spit")))
        .take_while(|seen| seen.1 == 0);
    assert_eq!(swollen.filter(|seen| seen.0 > 0).count(), 45);
    assert_near(run.play("90").game.seats[0].player.health, 10.0 - run.content.attacks.shot_damage);
    assert!(run.game.horde.crowds[0].position(0).x > 64.0);
}

#[test]
fn a_dead_bloater_bursts_on_those_near_it() {
    let run = &mut range(&["enemies.bloater.health=1", "enemies.bloater.speed=0"]);
    put(put(put(run, BLOATER, 45.0, 30.0), SHAMBLER, 48.0, 33.0), SHAMBLER, 60.0, 40.0).play("60 fire");
    assert_eq!((healths(run), run.game.seats[0].player.health), (vec![75.0, 100.0], 8.0));
}

#[test]
fn a_bearers_lid_stops_most_of_a_straight_bullet() {
    let run = &mut range(&[]);
    assert_eq!(put(run, BEARER, 50.0, 30.0).play("30 fire").heard("blocked"), 1);
    assert_near(healths(run)[0], run.content.enemies[BEARER].health - 1.2);
}

#[test]
fn every_boss_winds_up_for_most_of_a_second_and_then_hurts_a_player_who_stands_still() {
    for boss in [DIGGER, BANSHEE, BUTCHER, LICH] {
        let run = &mut Run::new(&[
            &format!("enemies.{}.speed=0", Run::new(&[]).content.enemies.name(boss)),
            "attacks.minions=0",
            "pet.hunger=0",
        ]);
        run.game.wave.enemies_to_spawn = 0;
        put(run, boss, 52.0, 30.0);
        let mut ticks_until = |event| (0..3000).position(|_| run.play("1").events.contains(&event));
        assert!(ticks_until(Event::BossWindup).is_some() && ticks_until(Event::Hurt(0)) >= Some(45), "{boss:?}");
    }
}

#[test]
fn the_pet_follows_the_player() {
    let game = stage(&[]).play("60 right; 40 up; 60").game.clone();
    assert_near(game.seats[0].pet.position.now.distance(game.seats[0].player.position.now), 5.5);
}

#[test]
fn each_biting_part_adds_damage_and_a_bare_pet_does_none() {
    let dealt = [0, 1, 2, 3].map(|count| {
        let run = &mut with_parts(&Vec::from_iter(Part::all())[..count]);
        200.0 - healths(put(put(run, SHAMBLER, 50.0, 30.0), SHAMBLER, 50.0, 34.0).play("50")).iter().sum::<f32>()
    });
    assert!(dealt[0] == 0.0 && dealt.is_sorted_by(|a, b| a < b), "{dealt:?}");
}

#[test]
fn each_fetching_part_brings_a_far_coin_sooner() {
    let ticks = [3, 4, 5, 6].map(|end| {
        let run = &mut with_parts(&Vec::from_iter(Part::all())[3..end]);
        run.game.coins.push(quintet_petbuilder::Coin {
            position: quintet_core::geometry::Track::at(vec2(75.0, 55.0)),
            quid: 1,
            attracted: false,
        });
        (0..600).take_while(|_| run.play("1").game.seats[0].quid == 0).count()
    });
    assert!(ticks[0] == 600 && ticks.is_sorted_by(|a, b| a > b), "{ticks:?}");
}

#[test]
fn each_guarding_part_spares_the_player_more() {
    let left = [6, 7, 8, 9].map(|end| {
        let run = &mut with_parts(&Vec::from_iter(Part::all())[6..end]);
        run.content.enemies = range(&["enemies.shambler.speed=12"]).content.enemies;
        put(run, SHAMBLER, 42.0, 30.0).play("300").game.seats[0].player.health
    });
    assert!(left.is_sorted_by(|a, b| a < b), "{left:?}");
}

#[test]
fn every_part_makes_the_pet_hungrier() {
    for part in Part::all() {
        assert!(with_parts(&[part]).play("240").game.seats[0].pet.nourishment < 8.9, "{part:?}");
    }
}
