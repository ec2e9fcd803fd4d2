//! Movement, hunger, fog, losing, coins, warnings, messages, waves and music.

use crate::rows::*;
use crate::{Run, assert_near, at_break, mode, put, stage};
use quintet_core::features::Campaign;
use quintet_core::input::Stick;
use quintet_core::{Aim, Game, Input, Outcome, Progress, Start, Vec2, vec2};
use quintet_petbuilder::{Event, Mood, Petbuilder, Topic, Wave};

#[test]
fn movement_is_no_faster_on_a_diagonal() {
    for (keys, way) in [("up", Vec2::Y), ("left", -Vec2::X), ("down right", vec2(1.0, -1.0).normalize())] {
        assert_near(
            stage(&[]).play(&format!("30 {keys}")).game.seats[0]
                .player
                .position
                .now
                .distance(vec2(40.0, 30.0) + way * 15.0),
            0.0,
        );
    }
}

#[test]
fn the_player_looks_at_the_pointer_or_along_the_right_stick() {
    let run = &mut stage(&[]);
    assert_eq!(run.play("1 aim=40,10; 1 aim=40,30; 1").game.seats[0].player.aim, -Vec2::Y);
    assert_eq!(
        run.step(Input { aim: Aim::Along(Stick::new(-Vec2::Y)), ..Input::default() }).game.seats[0].player.aim,
        Vec2::Y
    );
}

#[test]
fn hunger_takes_a_quarter_a_second_in_waves_and_breaks() {
    for mut run in [stage(&[]), at_break(0)] {
        assert_near(run.play("240").game.seats[0].pet.nourishment, 9.0);
    }
}

#[test]
fn a_kill_feeds_the_pet_and_feeds_it_less_as_waves_grow() {
    let meals = [1, 10, 20].map(|wave| {
        let run = &mut stage(&["pet.hunger=0", "guns.pistol.damage=[99, 99]"]);
        run.game.wave.number = wave;
        run.game.wave.ticks = 1;
        run.game.seats[0].pet.nourishment = 5.0;
        put(run, SHAMBLER, 44.0, 30.0).play("9 fire").game.seats[0].pet.nourishment - 5.0
    });
    assert!(meals[0] > 5.0 * meals[1] && meals[1] > 2.0 * meals[2] && meals[2] > 0.0, "{meals:?}");
}

#[test]
fn fog_takes_sanity_only_outside_the_view_and_faster_farther_out() {
    let run = &mut stage(&[]);
    assert_eq!(run.play("79 right; 60").game.seats[0].player.sanity, 10.0);
    let before = run.play("21 right").game.seats[0].player.sanity;
    assert_near(before - run.play("60").game.seats[0].player.sanity, 50.0 / 25.0);
}

#[test]
fn health_hunger_and_sanity_each_lose_the_game() {
    let (mut mauled, mut starved, mut lost) = (Run::new(&[]), stage(&[]), stage(&[]));
    for (run, loss) in
        [(mauled.play("2000"), "health"), (starved.play("2500"), "hunger"), (lost.play("600 up"), "sanity")]
    {
        assert!(run.game.outcome() == Outcome::Lost && run.state()["loss"] == loss, "{loss}");
    }
}

#[test]
fn a_kill_drops_a_coin_that_is_picked_up_by_touch() {
    let run = &mut stage(&["enemies.shambler.speed=0", "guns.pistol.spread=[0, 0]"]);
    put(run, SHAMBLER, 55.0, 30.0).play("20 fire");
    assert_eq!((run.game.coins.len(), run.game.seats[0].quid), (1, 0));
    assert!(
        run.play("30 right").heard("coin") == 1
            && run.game.coins.is_empty()
            && (1..=2).contains(&run.game.seats[0].quid)
    );
}

#[test]
fn a_kill_in_the_fog_leaves_its_coin_in_view() {
    let run = &mut stage(&["enemies.shambler.speed=0", "guns.pistol.spread=[0, 0]"]);
    assert_eq!(put(run, SHAMBLER, 95.0, 30.0).play("60 fire").game.coins[0].position.now, vec2(76.0, 30.0));
}

#[test]
fn the_pet_warns_when_hungry_and_shows_its_mood() {
    let run = &mut stage(&[]);
    let seen = ["60", "1300", "200", "500"]
        .map(|ticks| (run.play(ticks).heard("pet-growl") > 0, run.game.seats[0].pet.mood(&run.content)));
    assert_eq!(seen, [(false, Mood::Happy), (false, Mood::Calm), (true, Mood::Hungry), (true, Mood::Furious)]);
}

#[test]
fn the_heartbeat_grows_louder_as_health_falls() {
    let loudest = [10.0, 6.0, 1.0].map(|health| {
        let run = &mut stage(&[]);
        run.game.seats[0].player.health = health;
        let sounds = run.play("100").events.iter().filter_map(Petbuilder::sound);
        sounds.filter(|sound| sound.name == "heartbeat").map(|sound| sound.volume).fold(0.0, f32::max)
    });
    assert!(loudest[0] == 0.0 && 0.0 < loudest[1] && loudest[1] < loudest[2]);
}

#[test]
fn a_message_disappears_after_three_seconds() {
    let run = &mut stage(&[]);
    assert!(run.play("1").events.contains(&Event::Said(Topic::NewEnemy(SHAMBLER))));
    assert_eq!(["179", "1"].map(|ticks| run.play(ticks).game.seats[0].speech.unwrap().is_active()), [true, false]);
}

#[test]
fn a_wave_ends_only_when_all_have_come_and_died() {
    let run = &mut Run::new(&["player.most_contact=0"]);
    assert!(run.play("1").game.wave.enemies_to_spawn > 0 && !run.play("900").game.wave.in_break());
    assert_eq!((run.game.wave.enemies_to_spawn, run.game.horde.count() as u32), (0, Wave::size(&run.content, 1)));
}

#[test]
fn a_break_lasts_ten_seconds() {
    let run = &mut at_break(0);
    assert!(run.play("599").state()["in_break"] == true && run.play("1").state()["in_break"] == false);
    assert_eq!(run.state()["wave"], 2);
}

#[test]
fn enemies_keep_getting_more_stronger_and_faster_to_come() {
    let run = &mut Run::new(&[]);
    let figures = [1, 10, 20, 40, 80].map(|wave| {
        run.game.wave.number = wave;
        let [base, each] = run.content.waves.seconds;
        (
            Wave::size(&run.content, wave) as f32 / (base + each * wave as f32),
            run.game.full_health(&run.content, SHAMBLER),
        )
    });
    assert!(figures.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1));
}

/// The first tick of a wave, reached by hacks.
fn skip_to(run: &mut Run, wave: u32) -> &mut Run {
    while run.game.wave.number < wave {
        run.play("1 cheat-wave; 1 cheat-break");
    }
    run
}

#[test]
fn every_fifth_wave_has_a_boss_of_its_own() {
    let run = &mut Run::new(&[]);
    let bosses: Vec<_> = (2..=20).filter_map(|wave| Some((wave, skip_to(run, wave).game.boss()?.1.kind))).collect();
    assert_eq!(bosses, [(5, DIGGER), (10, BANSHEE), (15, BUTCHER), (20, LICH)]);
}

#[test]
fn wave_20_wins_and_endless_play_goes_on_from_it() {
    let (run, mut progress) = (&mut Run::new(&[]), Progress::default());
    skip_to(run.play("1 cheat-quid; 1 cheat-wave; 1 buy=fangs; 1 buy=shotgun; 1 cheat-break"), 20).play("1 cheat-wave");
    assert_eq!(run.game.outcome(), Outcome::Won);
    for event in &run.events {
        Petbuilder::update_progress(event, &mut progress);
    }
    let state = run.restart(&Start { progress, ..mode("endless") }).play("600").state();
    assert!(state["wave"] == 21 && state["gun"] == "shotgun" && state["parts"][0] == "fangs", "{state}");
}

#[test]
fn the_music_changes_by_wave_and_never_runs_out() {
    let run = &mut Run::new(&[]);
    run.restart(&mode("endless"));
    let heard = [4, 5, 6, 11, 16, 21, 26].map(|wave| skip_to(run, wave).game.music(&Run::new(&[]).content));
    assert_eq!(heard, ["night-1", "boss", "night-2", "night-3", "night-4", "night-1", "night-2"]);
}
