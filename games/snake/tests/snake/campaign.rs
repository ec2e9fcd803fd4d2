//! The ten maps, medals, progress and the bots.

use crate::{Run, map};
use quintet_core::Bot;
use quintet_core::features::Campaign;
use quintet_core::{Game, Outcome, Progress, Rng, Start};
use quintet_snake::map::GOAL;
use quintet_snake::{Event, Medal, Phase, Snake, SnakeBot};

/// The ticks and medal of each map of the campaign that a bot finishes.
fn results(run: &mut Run, bot: impl Fn() -> SnakeBot) -> Vec<Option<(u32, Medal)>> {
    let ids: Vec<String> = run.content.campaign().cloned().collect();
    let result = |level| {
        run.restart(&Start { level, ..Start::default() })
            .let_play(bot(), 20_000, |run| run.game.phase != Phase::Racing);
        run.events
            .iter()
            .find_map(|event| if let Event::Medal { ticks, medal, .. } = event { Some((*ticks, *medal)) } else { None })
    };
    ids.into_iter().map(result).collect()
}

#[test]
fn the_bot_wins_the_ten_maps_in_order() {
    let run = &mut Run::new(&[]);
    run.let_play(SnakeBot::default(), 100_000, |_| false);
    assert_eq!(
        (run.game.outcome(), run.game.map.as_str(), run.content.campaign().count()),
        (Outcome::Won, "10-summit", 10)
    );
}

#[test]
fn each_map_lasts_45_to_120_seconds_and_gold_needs_near_top_speed() {
    let run = &mut Run::new(&[]);
    let [fast, steady] = [7, 5].map(|gear| results(run, || SnakeBot::up_to(gear)));
    let fits = |results: &[Option<(u32, Medal)>], gold| {
        results
            .iter()
            .all(|it| it.is_some_and(|(ticks, medal)| (2700..7200).contains(&ticks) && (medal == Medal::Gold) == gold))
    };
    assert!(fits(&fast, true) && fits(&steady, false), "{fast:?}\n{steady:?}");
}

#[test]
fn gold_needs_the_apples_so_no_straight_flight_earns_it() {
    let run = &mut Run::new(&[]);
    for map in run.content.maps.values().filter(|map| map.gold.is_some()) {
        let goal = map.all_coords().find(|place| map.get(*place).unwrap().has(GOAL)).unwrap();
        let from = map.start.coords.as_vec2();
        let way = (goal - map.start.coords).as_vec2().normalize();
        let on_the_line = map.all_coords().filter(|place| {
            map.get(*place).unwrap().has(quintet_snake::map::APPLE) && way.perp_dot(place.as_vec2() - from).abs() < 1.0
        });
        assert!(
            (on_the_line.count() as f32) < map.apples as f32 * run.content.tuning.medals.gold_apples,
            "{}",
            map.title
        );
    }
    assert_eq!(run.game.medal(&run.content), Medal::Bronze, "no time is good enough with no apples");
}

#[test]
fn a_slow_player_clears_the_opening_and_sometimes_loses_later() {
    let run = &mut Run::new(&[]);
    let runs: Vec<Vec<bool>> =
        (0..6).map(|seed| results(run, || SnakeBot::human(seed)).iter().map(Option::is_some).collect()).collect();
    let cleared: Vec<usize> = (0..10).map(|map| runs.iter().filter(|run| run[map]).count()).collect();
    assert!(
        cleared[0] == 6 && cleared.iter().all(|count| *count > 0) && cleared.iter().any(|count| *count < 6),
        "{cleared:?}"
    );
}

#[test]
fn a_finish_unlocks_the_next_map_and_only_a_better_one_replaces_it() {
    let (content, mut progress) = (Run::new(&[]).content, Progress::default());
    let words = quintet_content::words::load(
        &quintet_content::Files::new(<Snake as quintet_content::Load>::FILES, &[]),
        &mut Default::default(),
    );
    let titles = |progress: &Progress| {
        Snake::openings(&content, progress)
            .into_iter()
            .filter(|it| it.start.mode.is_empty())
            .map(|it| format!("{} {}", words.translate(&it.title), words.translate(&it.detail)))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        titles(&progress),
        [
            "Orchard Run Map 1 of 10",
            "Four Storeys An extra map: csvMap2.csv",
            "Practice Yard An extra map: csvMap3.csv"
        ]
    );
    for (ticks, medal) in [(4000, Medal::Silver), (3660, Medal::Bronze), (5000, Medal::Bronze)] {
        Snake::update_progress(&Event::Medal { map: "01-orchard-run".into(), ticks, medal }, &mut progress);
    }
    assert_eq!(titles(&progress)[..2], ["Slalom Map 2 of 10", "Orchard Run Map 1 of 10 – Silver, 1:01.0"]);
}

#[test]
fn a_csv_map_from_the_working_folder_is_offered_first() {
    let mut content = Run::new(&[]).content;
    content.maps.insert("csvMap".into(), content.maps["csvMap3"].clone());
    assert_eq!(Snake::openings(&content, &Progress::default())[0].start.level, "csvMap");
}

#[test]
fn the_bot_wins_any_map_whose_goal_can_be_reached_on_the_ground() {
    let mut rng = Rng::new(2);
    let mut random = || {
        let mut cells: Vec<char> = (0..9 * 9)
            .map(|_| rng.one_of(['.', '.', '.', '.', '.', '.', '#', '#', '1', '1', '>', '<', 'v', 'o']))
            .collect();
        (cells[10], cells[11], cells[70]) = ('S', '.', rng.one_of(['G', 'H']));
        cells.chunks(9).map(String::from_iter).collect::<Vec<_>>().join("/")
    };
    let mazes = ["S..#G/##.#./...#./.###./.....", "G..S..#", "S.o*.G"].map(String::from);
    let mut won = 0;
    for sketch in mazes.into_iter().chain((0..300).map(|_| random())) {
        let run = &mut map(&sketch);
        let map = run.game.map(&run.content);
        if map.leads_to(GOAL)[map.index(map.start.coords)] {
            run.let_play(SnakeBot::default(), 30_000, |_| false);
            assert_eq!(run.game.outcome(), Outcome::Won, "{sketch} at {}", run.game.head.at);
            won += 1;
        }
    }
    assert!(won > 40);
}
