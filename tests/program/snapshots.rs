//! Continue reads a snapshot, and falls back on the replay when it cannot.

use crate::Folder;
use crate::seat::Seat;
use quintet_content::{Problems, Request};
use quintet_core::{Input, Start};
use quintet_runtime::{Cartridge, Session};
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

fn played(cartridge: &Cartridge, seed: u64, ticks: u32) -> Box<dyn Session> {
    let loaded = cartridge.load(&Request::default(), &mut Problems::default()).unwrap();
    let mut run = loaded.start(&Start { seed, ..Start::default() });
    for _ in 0..ticks {
        let input = run.ask_bot();
        run.step(input);
    }
    run
}

fn reopened(run: &dyn Session) -> Box<dyn Session> {
    run.loaded().open(run.replay().clone())
}

fn hash(run: &dyn Session) -> serde_json::Value {
    run.report()["hash"].take()
}

/// A run of Invaders that was left after some play, with the path of its snapshot and the hash of its state.
fn left_run() -> (Folder, PathBuf, serde_json::Value) {
    let mut seat = Seat::in_invaders();
    let left = hash(seat.key("Space", true).wait(100).shell.session().unwrap());
    seat.keys("Escape Escape").shell.leave_screens();
    let snapshot = seat.folder.path("home").join(seat.folder.runs().runs[0].snapshot_file());
    (seat.folder, snapshot, left)
}

#[test]
fn each_game_goes_on_from_a_snapshot_as_from_its_replay_and_still_rewinds_to_its_start() {
    for cartridge in quintet::cartridges() {
        let mut run = played(&cartridge, 1, 1000);
        let mut restored = reopened(&*run);
        let at_start = hash(&*restored);
        restored.restore(&run.snapshot()).unwrap();
        assert_eq!(restored.ticks(), 1000);
        for _ in 0..300 {
            let input = run.ask_bot();
            run.step(input);
            restored.step(input);
        }
        assert_eq!(hash(&*restored), hash(&*run), "{}", cartridge.info.id);

        assert_eq!(restored.rebuild_history(Duration::MAX), 1.0);
        for tick in [1100, 500, 0] {
            assert!(run.seek(tick, Duration::MAX).unwrap() && restored.seek(tick, Duration::MAX).unwrap());
            assert_eq!(hash(&*restored), hash(&*run), "{} at {tick}", cartridge.info.id);
        }
        assert_eq!(hash(&*restored), at_start);
    }
}

#[test]
fn a_snapshot_of_another_run_or_of_a_past_that_was_rewound_away_is_refused() {
    let invaders = &quintet::cartridges()[1];
    let mut run = played(invaders, 1, 400);
    let snapshot = run.snapshot();
    assert!(reopened(&*played(invaders, 2, 400)).restore(&snapshot).is_err());

    run.seek(300, Duration::MAX).unwrap();
    for _ in 0..100 {
        run.step(Input::default());
    }
    let mut again = reopened(&*run);
    assert!(again.restore(&snapshot).is_err() && again.ticks() == 0);
}

#[test]
fn a_snapshot_with_any_byte_changed_or_missing_is_refused() {
    let run = played(&quintet::cartridges()[1], 1, 200);
    let snapshot = run.snapshot();
    let mut again = reopened(&*run);
    for index in 0..snapshot.len() {
        let mut damaged = snapshot.clone();
        damaged[index] ^= 0x10;
        assert!(again.restore(&damaged).is_err() && again.restore(&snapshot[..index]).is_err(), "{index}");
    }
}

#[test]
fn continue_plays_no_tick_that_the_snapshot_covers() {
    // Each tick that is played adds to the history.
    let [with_snapshot, without] = [true, false].map(|keeps_snapshot| {
        let (folder, snapshot, left) = left_run();
        if !keeps_snapshot {
            fs::remove_file(snapshot).unwrap();
        }
        let mut seat = Seat::in_folder(folder);
        let session = seat.keys("Enter").wait_for("pause").shell.session().unwrap();
        assert_eq!(hash(session), left);
        session.history_bytes()
    });
    assert!(with_snapshot * 2 < without, "{with_snapshot} and {without}");
}

#[test]
fn a_run_continues_from_its_replay_when_its_snapshot_is_damaged_or_gone() {
    for is_gone in [false, true] {
        let (folder, snapshot, left) = left_run();
        fs::remove_file(&snapshot).unwrap();
        if !is_gone {
            fs::write(snapshot, "not a snapshot").unwrap();
        }
        let mut seat = Seat::in_folder(folder);
        assert_eq!(hash(seat.keys("Enter").wait_for("pause").shell.session().unwrap()), left);
    }
}

#[test]
fn backspace_takes_a_continued_run_back_to_its_start() {
    let mut seat = Seat::in_folder(left_run().0);
    seat.keys("Enter").wait_for("pause").keys("P").key("Backspace", true).wait(400);
    assert_eq!(seat.shell.session().unwrap().ticks(), 0);
}
