//! Files that a release wrote. They are never made again: each later release must open them as they are.

use crate::Folder;
use crate::seat::Seat;
use quintet_content::Request;
use quintet_runtime::store::{Saves, Scores, Store};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fs;

/// How each of some runs ended, by its name in a folder's file.
fn endings(folder: &Folder, file: &str) -> BTreeMap<String, Value> {
    serde_json::from_slice(&fs::read(folder.path(file)).unwrap()).unwrap()
}

fn ending(report: &Value) -> Value {
    json!({ "tick": report["tick"], "outcome": report["outcome"], "score": report["score"] })
}

#[test]
fn each_games_replay_ends_with_the_outcome_and_score_that_it_did() {
    let folder = Folder::new();
    folder.copy_in("fixtures", "");
    for set in [".", "release-1"] {
        let endings = endings(&folder, &format!("{set}/replays.json"));
        assert!(crate::five_games().iter().all(|cartridge| endings.contains_key(cartridge.info.id)));
        for (name, recorded) in endings {
            assert_eq!(
                ending(&folder.report(&format!("replay {set}/{name}.replay --verify"))),
                recorded,
                "{set}/{name}"
            );
        }
    }
}

#[test]
fn each_games_unfinished_run_of_release_1_continues_where_it_was_left() {
    let folder = Folder::new();
    folder.copy_in("fixtures/release-1", "");
    let left = endings(&folder, "unfinished.json");
    let mut seat = Seat::in_folder(folder);
    // The launcher opens on Snake, and the booth of the carts lies between that and the first game.
    seat.keys("Right");
    for cartridge in crate::five_games() {
        seat.keys("Right Enter").wait_for("pause");
        assert_eq!(ending(&seat.shell.session().unwrap().report()), left[cartridge.info.id]);
        seat.keys("Escape Escape Escape");
    }
    assert!(seat.wait(1).shell.notices().all(|notice| notice.starts_with("Earned in")));
}

#[test]
fn the_scores_star_saved_games_ghost_and_draft_of_release_1_are_all_there() {
    let folder = Folder::new();
    folder.copy_in("fixtures/release-1", "");
    let mut store = Store::new(folder.path("home"));
    let scores = store.read::<Scores>();
    let starred: Vec<_> = folder.runs().runs.into_iter().filter(|run| run.starred).collect();
    assert_eq!((scores.best("invaders"), scores.best("petbuilder")), (32_300, 129_050));
    assert_eq!(Vec::from_iter(starred.iter().map(|run| Some(run.id))), [scores.table("invaders")[0].run]);

    let request = Request { file: Some("no-such-folder/quest.txt".into()), ..Request::default() };
    quintet_editor::open_editor::<quintet_notlink::NotLink>(&request, &store).unwrap().leave();
    let draft = store.read_bytes(&Store::draft_name(request.file.as_ref().unwrap()), 999).unwrap();
    assert!(draft.ends_with(b"Tile Bush 0 0 2 3 1 1\nTile Bush 0 0 4 3 1 1\n"));

    let seat = &mut Seat::in_folder(folder);
    seat.choose("Carts");
    let saved_games =
        ["From the last camp", "Classic", "On from your last victory", "From the last shrine", "Map 2 of 10"];
    for offer in saved_games {
        assert!(seat.keys("Right Down Enter").shows(offer), "{offer}");
        seat.keys("Escape");
    }
    assert_eq!((seat.shell.settings().music, store.notices.len()), (70, 0));
}

#[test]
fn a_data_folder_of_format_1_opens_whole() {
    let folder = Folder::new();
    folder.copy_in("fixtures/home", "home");
    let mut store = Store::new(folder.path("home"));
    let mut seat = Seat::in_folder(folder);
    let settings = seat.shell.settings();
    let scores = store.read::<Scores>();
    let saves = store.read::<Saves>();
    assert_eq!((settings.music, settings.shake, &settings.bindings["invaders"]["left"][2][..]), (75, false, "key:J"));
    assert!(matches!(scores.table("invaders"), [entry] if entry.name == "Zoë" && entry.score > 0 && entry.rewound));
    assert!(saves.games["notlink"].count("coins", 99) == 4 && saves.games["knight"].count("shrine", 99) == 18);
    assert!(seat.keys("Enter").wait(30).screen() == "pause" && seat.state()["coins"] == 11);
    assert_eq!(seat.keys("Escape Escape Escape Left Left Enter H Down Enter").screen(), "replay");
    assert_eq!((seat.shell.notices().count(), store.notices.len()), (0, 0));
}

#[test]
fn a_ghost_of_format_1_still_races() {
    let groups = |ghosts: Option<&str>| {
        let folder = Folder::new();
        if let Some(ghosts) = ghosts {
            folder.copy_in(ghosts, "home/ghosts");
        }
        Seat::in_folder(folder).keys("Left Left Enter Down Down Enter").wait(60).stage().groups.len()
    };
    for ghosts in ["fixtures/home/ghosts", "fixtures/release-1/home/ghosts"] {
        assert!(groups(Some(ghosts)) > groups(None), "{ghosts}");
    }
}
