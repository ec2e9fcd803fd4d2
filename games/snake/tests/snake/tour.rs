//! The tour's moves and things, its maps, the arena and races together.

use crate::Run;
use quintet_core::features::{Campaign, Story};
use quintet_core::{Bot, Buttons, Game, Journal, Outcome, Rng, Start, ivec2};
use quintet_snake::map::{APPLE, Ground, Prop};
use quintet_snake::{Act, Event, Footing, Harm, Medal, SnakeBot, Tour, TourPhase};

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
fn a_step_in_a_curved_wall_is_a_graze_unless_the_way_round_it_is_sea() {
    let run = &mut course("############/S...########/............", &[]);
    run.play("110");
    assert!(did(run, Act::Graze) && !did(run, Act::Bonk) && tour(run).racers[0].mover.at.x > 12.0);
    assert!(did(course("############/S...########/~~~~~~~~~~~~", &[]).play("60"), Act::Bonk));
}

#[test]
fn a_tree_that_is_hit_in_its_middle_bounces_the_snake() {
    assert!(did(course("......../S...#.../........", &[]).play("60"), Act::Bonk));
}

#[test]
fn the_sea_costs_a_heart_and_sends_the_snake_back() {
    let run = &mut course("S..~~~~~~~~~~~~", &[]);
    let start = tour(run).racers[0].mover.at;
    let racer = &tour(run.play("100")).racers[0];
    assert_eq!((racer.hearts, racer.mover.at), (3, start));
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
fn the_bot_wins_every_gold_of_the_tour_with_no_less_than_25_minutes_on_the_clocks() {
    let run = &mut mode("tour", 1, &[]);
    run.let_play(SnakeBot::default(), 300_000, |_| false);
    let raced: u32 = tour(run).finishes.values().map(|finish| finish.ticks).sum();
    assert!(run.game.outcome() == Outcome::Won && raced >= 90_000, "{}", run.state());
    assert_eq!(run.game.statistic(&run.content, "tour-golds"), Some(30));
}

#[test]
fn a_snake_of_full_length_can_fetch_every_gem() {
    let run = &mut mode("tour", 1, &["bot.gems=true", "length.start=48", "fast.reserve=200"]);
    run.let_play(SnakeBot::default(), 300_000, |_| false);
    assert_eq!(run.game.statistic(&run.content, "tour-gems"), Some(30), "{}", run.state());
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
    let mut scripts = vec!["6000".to_owned(), "6000 faster".to_owned()];
    for circling in ["left", "right", "left slower", "right slower", "left faster", "right faster"] {
        scripts.extend((50..350).step_by(30).map(|approach| format!("{approach}; 3000 {circling}")));
    }
    let mut rng = Rng::new(1);
    for _ in 0..10 {
        let keys = ["left", "right", "faster", "left slower", "right slower"];
        let mashing: Vec<String> = (0..200).map(|_| format!("30 {}", rng.one_of(keys))).collect();
        scripts.push(mashing.join("; "));
    }
    let run = &mut Run::new(&["start.map=8"]);
    for script in scripts {
        run.restart(&Start { mode: "tour".into(), ..Start::default() });
        assert!(!did(run.play(&script), Act::Defeat), "{script}");
    }
}

#[test]
fn a_beaten_boss_leaves_no_shell_in_the_air() {
    let run = &mut mode("tour", 1, &["start.map=30", "creatures.vesper.coils=2"]);
    run.let_play(SnakeBot::default(), 6000, |run| did(run, Act::Defeat));
    assert!(did(run, Act::Defeat) && tour(run).herd.shells.is_empty());
}

#[test]
fn a_retry_leaves_out_the_entrance_of_a_boss() {
    let entrances = |run: &mut Run| {
        let mut journal = Journal::default();
        run.play("1");
        run.game.note_moments(&run.content, &run.events, &mut journal);
        journal.count("entrance/pincer")
    };
    let run = &mut mode("tour", 1, &["start.map=8"]);
    assert_eq!(entrances(run), 1);
    let retry = run.game.retry().unwrap();
    assert_eq!(entrances(run.restart(&retry)), 0);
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
fn gold_needs_the_boost_or_the_drift() {
    let medal = |move_cost| {
        let run = &mut mode("tour", 1, &["start.map=1", "start.maps=1", move_cost]);
        run.let_play(SnakeBot::default(), 6000, |_| false);
        assert_eq!(run.game.outcome(), Outcome::Won);
        tour(run).medal(&run.content)
    };
    assert_eq!(["bot.move_cost=0", "bot.move_cost=100"].map(medal), [Medal::Gold, Medal::Silver]);
}

#[test]
fn a_formula_of_the_map_maker_joins_a_word_to_a_sum() {
    let run = Run::on("maps/1.csv", "8192,514+ice,256+lvl4_+pip\n", &[]);
    let map = tour(&run).map(&run.content);
    let [icy, high] = [1, 2].map(|column| map.get(ivec2(column, 0)).unwrap());
    assert!(icy.level == 1 && icy.has(APPLE) && icy.ground == Ground::Ice);
    assert!(high.level == 4 && high.prop == Prop::Pip);
}
