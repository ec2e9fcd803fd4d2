//! The tour's moves and things, its maps, the arena and races together.

use crate::Run;
use quintet_core::{Bot, Buttons, Game, Outcome, Start};
use quintet_snake::map::Prop;
use quintet_snake::{Act, Event, Footing, Harm, SnakeBot, Tour, TourPhase};

/// A run on a sketch whose rows end in slashes, at the end of its countdown.
fn course(sketch: &str, set: &[&str]) -> Run {
    let words = |sign| match sign {
        'S' => "start_right + world1",
        '~' => "lvl0 + sea",
        '#' => "wall",
        'G' => "goal",
        'p' => "lvl0 + pip",
        '>' => "ramp_right",
        'a' => "lvl0 + plate_a",
        'A' => "lvl0 + gate_a",
        'l' => "lvl0 + creature_lamb",
        _ => "lvl0",
    };
    let csv: String =
        sketch.split('/').map(|row| row.chars().map(words).collect::<Vec<_>>().join(",") + "\n").collect();
    let mut run = Run::on("maps/1.csv", &csv, set);
    run.play("50");
    run
}

fn mode(mode: &str, seats: u8, set: &[&str]) -> Run {
    let mut run = Run::new(set);
    run.restart(&Start { mode: mode.into(), seats, ..Start::default() });
    run
}

fn tour(run: &Run) -> &Tour {
    run.game.tour.as_ref().unwrap()
}

fn did(run: &Run, wanted: Act) -> bool {
    run.events.iter().any(|event| matches!(event, Event::Act { act, .. } if *act == wanted))
}

#[test]
fn only_a_map_with_the_tours_words_is_played_by_its_rules() {
    assert!(course("S..G", &[]).game.tour.is_some());
    assert!(crate::map("S..G").game.tour.is_none());
    let titled = Run::on("maps/1.csv", "Ice,Gem\nstart_right,0,goal\n", &[]);
    assert!(titled.game.tour.is_none());
}

#[test]
fn a_boost_trades_length_for_speed() {
    let sketch = format!("S{}", ".".repeat(30));
    let [plain, boosted] = ["60", "60 faster"].map(|script| tour(course(&sketch, &[]).play(script)).racers[0].mover);
    assert!(boosted.at.x > plain.at.x + 2.0 && boosted.length < plain.length - 2.0);
}

#[test]
fn a_graze_costs_nothing_and_a_head_on_hit_costs_length() {
    let grazed = &mut course("S...................", &[]);
    grazed.play("8 left; 60");
    assert!(!did(grazed, Act::Bonk) && tour(grazed).racers[0].mover.at.x > 8.0);
    let bonked = &mut course("S..#", &[]);
    bonked.play("50");
    assert!(did(bonked, Act::Bonk) && tour(bonked).racers[0].mover.length < bonked.content.tuning.length.start);
}

#[test]
fn a_longer_snake_bridges_a_wider_gap() {
    let falls = |length| did(course("S..~~~~.......", &[length]).play("130"), Act::Hurt(Harm::Fall));
    assert_eq!(["length.start=10", "length.start=40"].map(falls), [true, false]);
}

#[test]
fn a_glide_crosses_a_gap_that_a_leap_does_not() {
    let sketch = "S...>>~~~~~~~~..............";
    assert!(did(course(sketch, &[]).play("170"), Act::Hurt(Harm::Fall)));
    let run = &mut course(sketch, &[]);
    run.play("70; 125 faster");
    assert!(!did(run, Act::Hurt(Harm::Fall)) && tour(run).racers[0].mover.footing == Footing::Ground);
}

#[test]
fn a_gate_opens_only_for_a_snake_that_lies_on_both_plates() {
    let opens = |length| did(course("S.a........a...A.", &[length]).play("160"), Act::Gate);
    assert_eq!(["length.start=10", "length.start=24"].map(opens), [false, true]);
}

#[test]
fn the_ring_is_shut_until_every_pip_is_taken() {
    assert_eq!(course("S.G...p...", &[]).play("60").game.outcome(), Outcome::Playing);
    assert_eq!(course("S.p.G.....", &[]).play("80").game.outcome(), Outcome::Won);
}

#[test]
fn the_bot_circles_a_lamb_to_open_the_ring() {
    let rows = "................/".repeat(6);
    let run = &mut course(&format!("{rows}S.......l......G/{rows}."), &["length.start=30"]);
    run.let_play(SnakeBot::default(), 3000, |_| false);
    assert!(run.game.outcome() == Outcome::Won && tour(run).herd.creatures[0].is_caught);
}

#[test]
fn the_world_map_does_not_pass_a_map_that_is_not_cleared() {
    let run = &mut mode("tour", 1, &[]);
    let first = tour(run).map.clone();
    assert_eq!(tour(run.play("1 right; 1")).map, first);
    run.play("1 stop; 5; 1 assist-skip; 230");
    assert!(tour(run).phase == TourPhase::Choosing && tour(run).map > first);
    assert_eq!(tour(run.play("1 left")).map, first);
}

#[test]
fn each_of_the_thirty_maps_hides_one_gem() {
    let worlds = Run::new(&[]).content.worlds;
    assert_eq!(worlds.len(), 30);
    for (id, map) in &worlds {
        assert_eq!(map.all_coords().filter(|&coords| map.get(coords).unwrap().prop == Prop::Gem).count(), 1, "{id}");
    }
}

#[test]
fn the_bot_wins_the_tour_in_no_less_than_25_minutes() {
    let run = &mut mode("tour", 1, &[]);
    let ticks = run.let_play(SnakeBot::default(), 300_000, |_| false);
    assert!(run.game.outcome() == Outcome::Won && ticks >= 90_000, "{}", run.state());
}

#[test]
fn a_human_like_bot_clears_the_first_world_on_most_seeds() {
    let clears = |&seed: &u64| {
        let run = &mut mode("tour", 1, &["start.maps=8"]);
        run.let_play(SnakeBot::human(seed), 100_000, |_| false);
        run.game.outcome() == Outcome::Won
    };
    assert!((0..3).filter(clears).count() >= 2);
}

#[test]
fn no_blind_script_beats_the_first_boss() {
    for script in ["6000", "6000 left", "6000 faster", "150; 6000 left slower"] {
        let run = &mut mode("tour", 1, &["start.map=8"]);
        assert!(!did(run.play(script), Act::Defeat), "{script}");
    }
}

#[test]
fn rivals_fill_the_arena_and_beat_a_player_who_does_nothing() {
    let run = &mut mode("arena", 1, &["start.maps=1"]);
    assert_eq!(tour(run).racers.len(), 4);
    assert_eq!(run.play("5000").game.outcome(), Outcome::Lost);
}

#[test]
fn each_seat_of_a_race_together_steers_its_own_snake() {
    let run = &mut mode("", 2, &[]);
    run.hold(110, &[Buttons::NONE, quintet_snake::SLOWER]);
    let racers = &tour(run).racers;
    assert!(racers[0].mover.speed > racers[1].mover.speed);
}

#[test]
fn an_island_that_is_flown_over_earns_no_medal() {
    let run = &mut Run::on("maps/1.csv", "Short,Hop,gold 60\nstart_right,0,0,goal\n", &[]);
    assert_eq!((run.play("120").game.outcome(), run.heard("medal")), (Outcome::Won, 0));
}
