//! The level format, and the levels that ship.

use crate::{level, npc, player};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use quintet_content::{Load, Problems, Request, Severity, Source, Trial, load};
use quintet_core::Bot;
use quintet_core::sync::random_inputs;
use quintet_core::{Game, Outcome, Start, vec2};
use quintet_notlink::catalog::Look;
use quintet_notlink::level::Level;
use quintet_notlink::{NotLink, NotLinkBot};
use std::path::Path;

fn open(path: &Path) -> (Option<Trial<NotLink>>, Problems) {
    let mut problems = Problems::default();
    let loaded = load::<NotLink>(&Request { file: Some(path.into()), ..Request::default() }, &mut problems);
    (loaded.map(|loaded| Trial::of(loaded.content)), problems)
}

fn form(name: &str) -> (Option<Trial<NotLink>>, Problems) {
    open(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/forms/{name}.txt")))
}

fn played(name: &str) -> serde_json::Value {
    form(name).0.unwrap().play("50 right; 1 attack; 80 down; 200").state()
}

fn problems_of(text: &str) -> Problems {
    let mut problems = Problems::default();
    Level::parse(&Source::new("test.txt", text), &Default::default(), &mut problems);
    problems
}

#[test]
fn a_clean_level_has_no_problem() {
    let (run, problems) = form("clean");
    let state = run.unwrap().state();
    assert_eq!(problems.list(), []);
    assert_eq!((state["tiles"].as_u64(), state["npcs"].as_array().map(Vec::len)), (Some(3), Some(2)));
}

#[test]
fn a_level_as_users_save_it_plays_as_the_clean_one() {
    for name in ["same-other-words", "same-tabs-comments", "same-utf16", "same-windows", "same-wrapped"] {
        assert_eq!(played(name), played("clean"), "{name}");
    }
}

#[test]
fn doubtful_levels_play_with_a_warning() {
    for name in ["warn-extra", "warn-no-player", "warn-unknown-animation"] {
        let (run, problems) = form(name);
        assert!(run.is_some() && problems.list()[0].severity == Severity::Warning, "{name}");
    }
    assert_eq!(player(&form("warn-no-player").0.unwrap()), vec2(640.0, 384.0));
    assert!(form("warn-unknown-animation").1.to_string().contains("did you mean"));
}

#[test]
fn the_old_form_gives_npcs_1_health_and_damage_and_the_player_3() {
    let run = form("old-form").0.unwrap();
    let level = run.game.level(&run.content);
    assert_eq!(level.player.health, 3);
    assert_eq!(level.npcs.iter().map(|npc| (npc.health, npc.damage)).collect::<Vec<_>>(), [(1, 1); 2]);
}

#[test]
fn a_bad_level_is_refused_with_the_line_and_what_was_expected() {
    for (name, line) in [("error-short-patrol", 5), ("error-word-for-number", 2), ("error-other-game", 1)] {
        let (run, problems) = form(name);
        let error = problems.list().iter().find(|problem| problem.severity == Severity::Error).unwrap();
        assert!(run.is_none() && error.file.contains(name) && error.message.contains("expected"), "{error}");
        assert_eq!(error.line, Some(line));
    }
}

#[test]
fn all_problems_are_told_at_once() {
    let problems =
        problems_of("Player 1 1 1 1 nan 1\nTile Bush 0 0 1 1 1 1\nTile Bush 0\nNPC Knight 0 0 1 1 0 0 1 1 Fly 2");
    assert_eq!(problems.list().iter().map(|problem| problem.line).collect::<Vec<_>>(), [Some(1), Some(3), Some(4)]);
}

#[test]
fn positions_are_cell_centres_counted_from_the_rooms_corner() {
    assert_eq!(npc(&level("NPC Knight 2 -1 3 4 0 0 1 1 Follow 0"), 0), vec2(2784.0, -480.0));
}

#[test]
fn a_level_holds_at_most_200000_records() {
    let tiles = |count| problems_of(&"Tile Bush 0 0 1 1 1 1\n".repeat(count));
    assert!(!tiles(200_000).has_errors());
    assert!(tiles(200_001).to_string().contains("limit of 200,000 records"));
}

#[test]
fn a_text_file_holds_at_most_32_mib() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((32 << 20) + 1).unwrap();
    assert!(open(file.path()).1.to_string().contains("limit of 32 MiB"));
}

#[test]
fn both_families_of_names_have_built_in_art() {
    let joined = |stem: &str, ends: &str| ends.split(' ').map(|end| format!("{stem}{end}")).collect::<Vec<_>>();
    let names = [
        joined("", "Bush Black Heart Tektite Knight TektiteStandFront ArmosStandFront ArmosStandBack"),
        joined("Rock", "TL TM TR BL BM BR"),
        joined("Water", "TL TM TR ML MM MR BL BM BR"),
        joined("Tree", "TL TM TR BL BR"),
        joined("Tile", "Bush Black Heart Stair"),
        joined("TileRock", "1 2 3 4 5 6"),
        joined("TileLake", "1 2 3 4 5 6 7 8 9"),
        joined("TileTreeMonster", "1 2 3 4 5 6"),
    ];
    let sheet = load::<NotLink>(&Request::default(), &mut Problems::default()).unwrap().sheet;
    for name in names.concat() {
        assert!(Look::of(&name) != Look::Unknown && sheet.sprites.contains_key(Look::of(&name).sprite()), "{name}");
    }
}

#[test]
fn a_real_level_plays_on_built_in_art() {
    let Some(path) = quintet_content::outside_case("notlink/real/level1.txt") else { return };
    let (run, problems) = open(&path);
    let state = run.unwrap().state();
    assert_eq!((state["tiles"].as_u64(), state["npcs"].as_array().map(Vec::len)), (Some(18), Some(7)));
    assert!(!problems.to_string().contains("placeholder"));
}

#[test]
fn the_bot_wins_the_three_levels() {
    let mut run = Trial::<NotLink>::new(&[]);
    run.restart(&Start { mode: "trials".into(), ..Start::default() })
        .let_play(NotLinkBot::default(), 40_000, |_| false);
    assert_eq!((run.game.outcome(), run.game.level.as_str()), (Outcome::Won, "3-ruins"));
}

#[test]
fn a_slow_player_clears_every_level() {
    let mut run = Trial::<NotLink>::new(&[]);
    for (level, seed) in ["1-meadow", "2-thicket", "3-ruins"].into_iter().flat_map(|level| [(level, 1), (level, 2)]) {
        let mut deaths = 0;
        let ticks = run.restart(&Start { seed, level: level.into(), ..Start::default() }).let_play(
            NotLinkBot::human(seed),
            30_000,
            |run| {
                deaths += run.heard("LinkDie");
                run.game.cleared_at.is_some()
            },
        );
        println!("{level}, seed {seed}: {} s, {deaths} deaths", ticks / 60);
        assert!(run.game.cleared_at.is_some() && (level != "1-meadow" || deaths == 0), "{level}, seed {seed}");
    }
}

/// Text made of the formats' own words, numbers at and past their limits, and noise.
fn near_miss() -> impl Strategy<Value = String> {
    let words =
        "Player Tile NPC Patrol Follow Goal Clear Texture Animation Font Sound Knight Black Heart # \n \r ../ \\";
    let numbers = "0 1 2 -1 0.5 500 -500 8192 10000 1000000 4294967296 1e39 nan inf";
    let record = "(Player [0-9] [0-9] [1-9]{1,3} 9 [0-9]{1,4} 1|Tile (Black|Heart|Bush) 0 0 [0-2] [0-2] [01] [01]|NPC Knight 0 0 [0-2] [0-2] [01] [01] 1 1 (Follow [0-9]{1,4}|Patrol [0-9]{1,4} 2 [0-2] 0 1 [0-2]))\n";
    let pick = |list: &'static str| prop::sample::select(list.split(' ').collect::<Vec<_>>()).prop_map(String::from);
    let piece = prop_oneof![2 => pick(words), 3 => pick(numbers), 1 => "\\PC{0,6}", 8 => record];
    prop::collection::vec(piece, 0..24).prop_map(|pieces| pieces.join(" "))
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(200) })]

    #[test]
    fn any_text_is_refused_at_a_real_line_or_plays(text in near_miss()) {
        let (source, mut problems) = (Source::new("test.txt", &text), Problems::default());
        let assets = NotLink::FORMATS.iter().find(|format| format.kind == "assets").unwrap();
        (assets.check)(&source, &Request::default(), &mut problems);
        let of_level = problems_of(&text);
        for problem in problems.list().iter().chain(of_level.list()) {
            prop_assert!(problem.line.is_none_or(|line| (1..=source.text.lines().count() as u32).contains(&line)));
        }
        if !of_level.has_errors() {
            let mut run = Trial::<NotLink>::on("levels/test.txt", &text, &[]);
            for input in random_inputs(NotLink::INFO, 1).take(40) {
                run.step(input);
            }
            prop_assert!(player(&run).is_finite() && run.game.npcs.iter().all(|npc| npc.place.now.is_finite()));
        }
    }
}
