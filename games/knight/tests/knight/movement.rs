//! How he moves, and how that feels.

use crate::{Run, feet, hall, map, motion, ticks_until, tuned};
use quintet_knight::animator::Motion;

fn peak(held: u32) -> f32 {
    let run = &mut hall(" k", &[]);
    (0..60).map(|tick| 384.0 - feet(run.play(if tick < held { "1 jump" } else { "1" })).y).fold(0.0, f32::max)
}

#[test]
fn a_held_jump_clears_three_tiles_and_a_tap_less_than_one() {
    assert!(
        peak(1) < 64.0 && peak(1) < peak(8) && peak(8) < peak(40) && (192.0..224.0).contains(&peak(40)),
        "{:?}",
        [1, 8, 40].map(peak)
    );
}

#[test]
fn a_jump_still_works_for_six_ticks_after_a_ledge() {
    let jumps = [5, 7].map(|wait| {
        let run = &mut map("//k/##     //////#######");
        ticks_until(run, "right", |run| !run.game.hero.grounded);
        run.play(&format!("{wait}; 1 jump")).heard("jump")
    });
    assert_eq!(jumps, [1, 0]);
}

#[test]
fn a_jump_pressed_just_before_landing_is_kept() {
    let fall = || map(" k/////###");
    let airborne = ticks_until(&mut fall(), "", |run| run.game.hero.grounded);
    assert_eq!([6, 12].map(|early| fall().play(&format!("{}; 30 jump", airborne - early)).heard("jump")), [1, 0]);
}

#[test]
fn his_head_slips_past_a_corner_that_it_clips() {
    let rises = [5.0, 30.0].map(|overlap| {
        let run = &mut map("//#/// k/###");
        run.game.hero.feet.now.x = 64.0 + 22.0 - overlap;
        feet(run.play("16 jump")).y < 280.0
    });
    assert_eq!(rises, [true, false]);
}

#[test]
fn nothing_is_passed_through_at_top_speed() {
    let run = &mut tuned("k/ / / / / / / /   #/   #/-###", &["run.speed=1500", "jump.fall=3000", "jump.gravity=20000"]);
    assert_eq!(feet(run.play("30; 30 right")), [192.0 - 22.0, 640.0].into());
}

#[test]
fn he_crouches_under_a_slab_and_cannot_stand_up_there() {
    let run = &mut map("    ##/    \"\"/ k/########");
    assert_eq!(feet(run.play("60 right")).x, 256.0 - 22.0);
    assert_eq!(motion(run.play("30 right crouch; 30 jump")), Motion::Crouch);
    assert!(feet(run.play("90 right")).x > 400.0 && motion(run) == Motion::Run);
}

#[test]
fn only_a_slide_gets_through_a_low_gap_however_long() {
    let gap = || map("   #########/   =========/ k/###############");
    assert!(["90 right crouch", "1 roll; 90 right"].iter().all(|script| feet(gap().play(script)).x == 192.0 - 22.0));
    assert!(feet(gap().play("1 slide; 120")).x > 768.0);
}

#[test]
fn he_climbs_a_ladder_hangs_on_it_stands_on_its_top_and_climbs_down() {
    let run = &mut map("/// H#/ H#/ H#/ H#/kH#/###");
    let hanging = feet(run.play("10 right; 30 up"));
    assert!(feet(run.play("30")) == hanging && run.state()["player"]["animation"] == "climb");
    assert!(feet(run.play("90 up; 20")).y == 192.0 && motion(run) == Motion::Idle);
    assert_eq!(feet(run.play("120 down")).y, 512.0);
}

#[test]
fn a_beam_is_jumped_through_and_stood_on() {
    assert_eq!(feet(map("/// -/ k/###").play("60 jump")).y, 192.0);
}

#[test]
fn tar_slows_him() {
    let [clear, tarred] = ["k", "k~~~~~~~~~"].map(|row| feet(hall(row, &[]).play("60 right")).x);
    assert!(tarred < clear * 0.6);
}

#[test]
fn frost_throws_him_back_and_freezes_him_and_only_a_roll_passes() {
    let run = &mut hall(" k v", &[]);
    ticks_until(run, "right", |run| run.game.hero.is_frozen());
    let frozen = feet(run.play("40"));
    assert!(feet(run.play("20 right jump")) == frozen && feet(run.play("300 right")).x < 224.0);
    assert!(feet(hall(" k v", &[]).play("8 right; 1 roll; 30")).x > 300.0);
}

#[test]
fn spikes_and_pits_hurt_and_put_him_back_on_safe_ground() {
    for floor in ["###   ##/###^^^##/########", "###   ##"] {
        let run = &mut map(&format!("// k/{floor}"));
        ticks_until(run, "right", |run| run.game.hero.health < 100);
        assert!(run.game.hero.health == 85 && feet(run.play("40")).y == 192.0 && feet(run).x < 150.0);
    }
}

#[test]
fn stamina_limits_him_and_refills_in_about_three_seconds() {
    let run = &mut hall("k", &[]);
    assert_eq!(run.play(&"1 roll; 23;".repeat(5)).heard("roll"), 4);
    let run: &mut Run = &mut hall("k", &["stamina.roll=100"]);
    assert!((170..190).contains(&ticks_until(run.play("1 roll"), "", |run| run.game.hero.stamina == 100.0)));
}
