//! Whole runs, by bots that use only a player's inputs.

use crate::{Run, mode};
use quintet_core::{Bot, Game, Least, Outcome};
use quintet_petbuilder::{Loss, PetbuilderBot};

/// A run to its end or to some wave.
fn played(seed: u64, bot: PetbuilderBot, last_wave: u32) -> Run {
    let mut run = Run::new(&[]);
    run.seed(seed).let_play(bot, 200_000, |run| run.game.wave.number >= last_wave);
    run
}

#[test]
fn the_first_kill_comes_within_five_seconds_even_for_a_slow_player() {
    for seed in 0..12 {
        assert!(Run::new(&[]).seed(seed).let_play(PetbuilderBot::human(seed), 999, |run| run.game.score() > 0) < 300);
    }
}

#[test]
fn the_bot_reaches_wave_10_on_most_seeds() {
    assert!((0..4).filter(|&seed| played(seed, PetbuilderBot::default(), 10).game.loss.is_none()).count() >= 3);
}

#[test]
fn a_slow_player_wins_against_about_150_enemies_at_once_on_wave_10_and_500_on_wave_20() {
    let (run, mut most) = (&mut Run::new(&[]), [0; 21]);
    run.let_play(PetbuilderBot::human(0), 200_000, |run| {
        let wave = run.game.wave.number as usize;
        most[wave] = run.game.horde.count().max(most[wave]);
        false
    });
    assert!(
        run.game.outcome() == Outcome::Won && (120..220).contains(&most[10]) && (400..650).contains(&most[20]),
        "{most:?}"
    );
}

#[test]
fn standing_still_loses_by_wave_3_and_circling_with_fire_held_by_wave_8() {
    let circle = "30 right fire aim=40,30; 24 up fire aim=40,30; 60 left fire aim=40,30; 48 down fire aim=40,30; 60 right fire aim=40,30; 24 up fire aim=40,30; 30 left fire aim=40,30;";
    for (script, last_wave) in [("276;", 3), ("276 fire aim=60,30;", 3), (circle, 8)] {
        for seed in 0..3 {
            let game = Run::new(&[]).seed(seed).play(&script.repeat(100)).game.clone();
            assert!(game.loss.is_some() && game.wave.number <= last_wave);
        }
    }
}

#[test]
fn circling_with_perfect_aim_and_no_purchases_loses_by_wave_8() {
    let run = &mut Run::new(&[]);
    while run.game.loss.is_none() {
        let way = ["right", "up", "left", "down"][(run.game.ticks as usize + 20) / 40 % 4];
        let at = run.game.seats[0].player.position.now;
        let nearest = run
            .game
            .horde
            .crowds
            .iter()
            .flat_map(|crowd| crowd.positions())
            .least(|other| other.distance(at))
            .unwrap_or(at);
        run.play(&format!("1 {way} fire aim={},{}", nearest.x, nearest.y));
    }
    assert!(run.game.wave.number <= 8);
}

#[test]
fn buying_every_part_starves_and_buying_none_is_overrun() {
    let all = PetbuilderBot::shopping(
        "fangs handgun snout shotgun shell horns wings quills machine tail magnet lantern ring homing",
    );
    let none = PetbuilderBot::shopping("handgun shotgun shotgun machine machine ring homing");
    assert_eq!(
        [all, none].map(|bot| played(0, bot.with_human_reflexes(0), 99).game.loss),
        [Some(Loss::Hunger), Some(Loss::Health)]
    );
}

#[test]
fn no_line_of_the_pet_and_no_gun_is_a_trap() {
    let lists = [
        "fangs handgun shotgun horns shotgun machine tail machine ring homing",
        "snout handgun shotgun wings shotgun machine magnet machine ring homing",
        "shell handgun shotgun quills shotgun machine lantern machine ring homing",
        "fangs snout handgun shell horns quills handgun",
        "fangs handgun snout shotgun shell horns quills shotgun",
    ];
    for list in lists {
        assert!(
            (0..3).any(|seed| played(seed, PetbuilderBot::shopping(list).with_human_reflexes(seed), 12)
                .game
                .loss
                .is_none()),
            "{list}"
        );
    }
}

#[test]
fn with_no_beacons_the_swarm_grows_past_20000_and_overruns_the_player() {
    let (run, mut most) = (&mut Run::new(&["swarm.beacons=0", "swarm.most=26000", "swarm.rate=420"]), 0);
    let ticks = run.restart(&mode("swarm")).let_play(PetbuilderBot::default(), 18_000, |run| {
        most = run.game.horde.count().max(most);
        false
    });
    assert!(most > 20_000 && run.game.loss == Some(Loss::Health), "{most} by tick {ticks}");
}
