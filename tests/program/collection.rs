//! Goals, trophies, the daily challenge and assists.

use crate::Folder;
use crate::seat::Seat;
use quintet_content::collection::Catalogue;
use quintet_content::{Load, Problems};
use quintet_runtime::Cartridge;
use quintet_runtime::daily::{Daily, today};
use quintet_runtime::store::{Collection, Scores, Store};
use std::collections::BTreeSet;

pub fn has_dailies<G: Load>() {
    let cartridge = Cartridge::of::<G>();
    let catalogue = Catalogue::load(&cartridge.files, &mut Problems::default());
    let of_day = |day: u32| Daily::of(G::INFO.id, &catalogue, &format!("2027-01-{day:02}")).unwrap();
    let pairs: BTreeSet<_> =
        (1..=31).map(|day| Vec::from_iter(of_day(day).twists.into_iter().map(|twist| twist.id))).collect();
    assert!(pairs.len() >= 15 && pairs.iter().all(|pair| pair.len() == 2 && pair[0] != pair[1]), "{pairs:?}");
    assert!(of_day(1) == of_day(1) && of_day(1).start.seed != of_day(2).start.seed);
    let mut untried: BTreeSet<_> = catalogue.twists.iter().map(|twist| twist.id.clone()).collect();
    for daily in (1..=99).map(of_day) {
        if daily.twists.iter().filter(|twist| untried.remove(&twist.id)).count() > 0 {
            let problems = &mut Problems::default();
            let loaded = cartridge.load(&daily.request, problems);
            assert!(problems.list().is_empty(), "{problems}");
            loaded.unwrap().start(&daily.start).step(Default::default());
        }
    }
    assert!(untried.is_empty());
}

fn stored(folder: &Folder) -> Collection {
    Store::new(folder.path("home")).read()
}

#[test]
fn what_a_run_finds_is_stored_and_shown_and_counted_once() {
    let mut seat = Seat::in_invaders();
    seat.lose();
    let seat = &mut seat.restart();
    let before = stored(&seat.folder);
    assert!(before.of("invaders").has_seen("met", "ray") && before.of("invaders").total("runs") == 1);
    assert_eq!(stored(&seat.wait(200).folder), before);
    assert!(seat.choose("collection").wait(1).shows("5 OF 24"));
}

#[test]
fn a_player_of_the_first_release_gets_credit_for_their_runs_and_their_saved_games() {
    let folder = Folder::new();
    folder.copy_in("fixtures/release-1", "");
    let mut seat = Seat::in_folder(folder);
    let runs = seat.folder.runs().runs;
    let fair_runs = runs.iter().filter(|run| !run.custom).count();
    assert!((0..500).any(|_| stored(&seat.wait(20).folder).counted_runs.len() == fair_runs));
    for cartridge in crate::five_games() {
        let finds = stored(&seat.folder).of(cartridge.info.id).clone();
        assert!(finds.total("runs") > 0 && finds.seen.iter().any(|moment| moment.starts_with("met/")), "{finds:?}");
    }
}

#[test]
fn a_stored_score_proves_an_award_unless_it_had_an_assist() {
    let earned = ["", "assisted = true"].map(|mark| {
        let folder = Folder::new();
        folder.write("home/scores.toml", &format!("format = 1;[[tables.invaders]];name = 'A';score = 15000;{mark}"));
        let mut seat = Seat::in_folder(folder);
        (stored(&seat.folder).of("invaders").earned.contains("sunrise"), seat.wait(1).shows("Earned in Invaders"))
    });
    assert_eq!(earned, [(true, true), (false, false)]);
}

#[test]
fn the_collection_goes_with_an_export_and_a_second_import_adds_nothing() {
    let mut seat = Seat::in_invaders();
    seat.wait(600).keys("Escape");
    let zip = seat.folder.path("all.zip");
    seat.folder.run("export all.zip");
    let other = Folder::new();
    std::fs::copy(zip, other.path("all.zip")).unwrap();
    for _ in 0..2 {
        other.run("import all.zip");
        assert!(stored(&other) == stored(&seat.folder) && stored(&other).of("invaders").total("time") == 12);
    }
}

#[test]
fn a_daily_challenge_has_one_seed_and_gives_a_line_and_a_replay_and_no_score() {
    let seat = &mut Seat::new();
    seat.keys("Right").choose("daily").choose("play").lose();
    let seed = |seat: &Seat| seat.shell.session().unwrap().replay().header.start.seed;
    let first_seed = seed(seat);
    assert_eq!(seed(seat.choose("again").lose()), first_seed);
    seat.choose("share").choose("copy").choose("replay");
    let line = seat.shell.take_copied().unwrap();
    assert!(line.contains(&today()) && line.contains("Invaders") && line.contains("0 points"), "{line}");
    let replay = format!("replay home/exports/invaders-daily-{}-1.replay --verify", today());
    assert_eq!(seat.folder.report(&replay)["outcome"], "lost");
    assert!(Store::new(seat.folder.path("home")).read::<Scores>().table("invaders").is_empty());
    assert_eq!(seat.keys("Escape").screen(), "launcher");
}

#[test]
fn assists_are_offered_after_three_losses_and_mark_the_score() {
    let seat = &mut Seat::in_invaders();
    let is_offered = |seat: &Seat| seat.shell.menu().items.iter().any(|item| item.label.contains("assist"));
    for _ in 0..2 {
        assert!(!is_offered(seat.lose()));
        seat.choose("again");
    }
    seat.lose().choose("assist").keys("Enter Escape").choose("again").lose();
    let scores: Scores = Store::new(seat.folder.path("home")).read();
    assert_eq!(
        Vec::from_iter(scores.table("invaders").iter().map(|entry| entry.assisted)),
        [false, false, false, true]
    );
    assert!(!is_offered(seat));
}

#[test]
fn the_assist_that_skips_is_pressed_once_from_the_pause_menu() {
    let seat = &mut Seat::in_invaders();
    seat.keys("P").choose("assists").choose("skip").wait(200);
    assert_eq!((seat.screen(), seat.state()["level"].as_u64()), ("play", Some(2)));
}
