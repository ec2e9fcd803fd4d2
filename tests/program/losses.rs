//! Nothing is pruned, replaced or forgotten because something could not be read or written.

use crate::Folder;
use crate::seat::Seat;
use quintet_content::Request;
use quintet_core::replay::Replay;
use quintet_runtime::store::{Saves, Scores, Settings, Store};
use std::fs;
use std::path::{Path, PathBuf};

/// A file that cannot be read or written for a while, even by root: a folder stands in its place.
struct Blocked(PathBuf);

impl Blocked {
    fn new(path: &Path) -> Self {
        fs::rename(path, path.with_extension("away")).ok();
        fs::create_dir_all(path).unwrap();
        Self(path.into())
    }
}

impl Drop for Blocked {
    fn drop(&mut self) {
        fs::remove_dir(&self.0).unwrap();
        fs::rename(self.0.with_extension("away"), &self.0).ok();
    }
}

fn scores(folder: &Folder) -> Scores {
    Store::new(folder.path("home")).read()
}

fn replay_of_latest(folder: &Folder) -> PathBuf {
    folder.path("home").join(folder.runs().runs[0].file())
}

/// Begins and leaves more runs of Invaders than the list keeps, and returns how many it then has.
fn play_many(folder: Folder) -> (Folder, usize) {
    let mut seat = Seat::at_game(folder, "invaders", Request::default());
    for _ in 0..24 {
        seat.keys("S").wait(2).keys("Escape");
    }
    let count = seat.folder.runs().runs.len();
    (seat.folder, count)
}

#[test]
fn a_high_scores_replay_outlasts_a_score_file_that_is_damaged_unreadable_or_newer() {
    for trouble in ["none", "garbled", "format = 99", "blocked"] {
        let mut seat = Seat::in_invaders();
        let replay = replay_of_latest(&seat.lose().folder);
        let _blocked = (trouble == "blocked").then(|| Blocked::new(&seat.folder.path("home/scores.toml")));
        if !["none", "blocked"].contains(&trouble) {
            seat.folder.write("home/scores.toml", trouble);
        }
        let (_folder, count) = play_many(seat.folder);
        assert_eq!((replay.exists(), count), (true, if trouble == "none" { 21 } else { 25 }), "{trouble}");
        drop(_blocked);
    }
}

#[test]
fn a_run_whose_replay_cannot_be_read_for_now_stays_under_continue() {
    let mut seat = Seat::in_invaders().restart();
    let blocked = Blocked::new(&replay_of_latest(&seat.folder));
    assert!(seat.keys("Enter").wait(1).shows("cannot be continued") && seat.folder.runs().runs[0].suspended);
    drop(blocked);
    assert_eq!(seat.keys("Enter").wait_for("pause").shell.session().unwrap().ticks(), 120);
}

#[test]
fn a_run_whose_replay_has_a_damaged_tail_continues_from_before_the_damage() {
    let mut seat = Seat::in_invaders();
    seat.wait(60);
    let file = replay_of_latest(&seat.folder);
    let bytes = [fs::read(&file).unwrap(), vec![0; 40]].concat();
    fs::write(&file, &bytes).unwrap();
    let seat = &mut Seat::in_folder(seat.folder);
    assert_eq!(seat.keys("Enter").wait_for("pause").shell.session().unwrap().ticks(), 180);
    assert_eq!(fs::read(file.with_extension("replay.damaged-1")).unwrap(), bytes);
}

#[test]
fn runs_come_back_from_their_replays_when_the_list_is_damaged() {
    let folder = Seat::in_invaders().restart().folder;
    let before = folder.runs().runs.remove(0);
    folder.write("home/runs.toml", "garbled");
    let seat = &mut Seat::in_folder(folder);
    let after = seat.folder.runs().runs.remove(0);
    assert_eq!((after.id, after.ticks, after.custom, after.starred), (before.id, before.ticks, false, true));
    assert_eq!(seat.keys("Enter").wait_for("pause").shell.session().unwrap().ticks(), 120);
}

#[test]
fn a_change_that_could_not_be_saved_survives_the_next_and_is_saved_later() {
    let seat = &mut Seat::new();
    seat.keys("Up Enter Left");
    let blocked = Blocked::new(&seat.folder.path("home/lock"));
    seat.keys("Left Down Right").wait(1);
    assert_eq!((seat.shell.settings().music, seat.shell.settings().effects), (70, 85));
    assert!(seat.shows("quitting would lose them"));
    drop(blocked);
    assert!(seat.wait(200).shows("Everything is saved now") && !seat.shows("quitting would lose them"));
    let stored: Settings = Store::new(seat.folder.path("home")).read();
    assert_eq!((stored.music, stored.effects), (70, 85));
}

#[test]
fn a_run_that_could_not_be_saved_is_told_of_once_and_saved_later() {
    let folder = Folder::new();
    let in_the_way = folder.write("home/replays", "a file where the folder should be");
    let mut seat = Seat::in_folder(folder);
    seat.keys("Right Enter S").wait(130);
    assert_eq!(seat.shell.notices().filter(|line| line.contains("Not saved")).count(), 1);
    assert_eq!(seat.wait(480).shell.notices().count(), 0);
    seat.keys("Escape");
    fs::remove_file(in_the_way).unwrap();
    seat.wait(200);
    let seat = &mut Seat::in_folder(seat.folder);
    assert_eq!(seat.keys("Enter").wait_for("pause").shell.session().unwrap().ticks(), 610);
}

#[test]
fn a_file_that_is_damaged_while_the_program_runs_is_written_again_from_memory() {
    let seat = &mut Seat::new();
    seat.keys("Up Enter Left").folder.write("home/settings.toml", "garbled");
    let stored: Settings = Store::new(seat.keys("Down Right").folder.path("home")).read();
    assert_eq!((stored.music, stored.effects), (75, 85));
}

/// Presses the keys that Knight's bot did.
fn walk_to_the_first_shrine(seat: &mut Seat) {
    let way = quintet_runtime::read_replay(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/knight.replay"))
        .unwrap();
    for tick in 0..700 {
        seat.hold(way.inputs(tick).unwrap()[0].buttons).wait(1);
    }
}

#[test]
fn a_run_that_the_command_line_starts_keeps_the_saved_game() {
    let folder = Folder::new();
    folder.write("home/progress.toml", "format = 1;[games.knight];gold = 777");
    let seat = &mut Seat::in_mode(folder, "knight", Request::default(), "easy");
    walk_to_the_first_shrine(seat);
    let saves = Store::new(seat.folder.path("home")).read::<Saves>();
    assert_eq!(saves.others["knight"][0].count("gold", 999), 777);
}

#[test]
fn a_saved_game_that_could_not_be_read_is_not_written_over_by_a_new_one() {
    let folder = Folder::new();
    let blocked = Blocked::new(&folder.write("home/progress.toml", "format = 1;[games.knight];gold = 777"));
    let seat = &mut Seat::at_game(folder, "knight", Request::default());
    seat.keys("Enter");
    drop(blocked);
    let saves = |seat: &Seat| Store::new(seat.folder.path("home")).read::<Saves>();
    walk_to_the_first_shrine(seat);
    assert_eq!(saves(seat).others["knight"][0].count("gold", 999), 777);
    seat.hold(Default::default()).keys("Escape");
    assert!(seat.shows("Change to the next saved game"));
    assert_eq!(saves(seat.choose("next saved game")).games["knight"].count("gold", 999), 777);
}

#[test]
fn a_score_is_stored_before_the_end_screen_shows_and_renamed_afterwards() {
    let seat = &mut Seat::in_invaders();
    seat.key("Space", true);
    assert!((0..40_000).any(|_| seat.wait(1).screen() == "ending"));
    assert!(matches!(scores(&seat.folder).table("invaders"), [entry] if entry.name == "Player" && entry.score > 0));
    seat.key("Space", false).wait(200).keys("Enter").send(quintet_shell::DeviceEvent::Text("Ada".into())).keys("Enter");
    assert!(matches!(scores(&seat.folder).table("invaders"), [entry] if entry.name == "Ada"));
}

#[test]
fn rewinding_from_the_end_screen_takes_the_score_back() {
    let seat = &mut Seat::in_invaders();
    seat.lose().key("Backspace", true).wait(120).key("Backspace", false).wait(1).keys("P");
    assert!(scores(&seat.folder).table("invaders").is_empty() && seat.folder.runs().runs[0].suspended);
}

#[test]
fn opening_a_level_never_takes_the_place_of_a_long_run() {
    let folder = Folder::new();
    let level = folder.write("level.txt", "Player 352 352 48 48 4 3");
    folder.write("mine/tuning.toml", "[sword];damage = 2");
    let request = Request::of_mod(folder.path("mine"));
    let seat = &mut Seat::at_game(folder, "notlink", request);
    seat.keys("Enter").wait(3700);
    for ticks in [3700, 70, 70] {
        seat.shell.open(&level);
        seat.wait(ticks);
    }
    seat.keys("Escape");
    let kept: Vec<_> = seat.folder.runs().runs.iter().filter(|run| run.suspended).map(|run| run.ticks).collect();
    assert_eq!(kept, [70, 3700, 3700]);
    assert!(seat.shows("Continue: mine") && seat.shows("Continue: level.txt"));
}

#[test]
fn any_unfinished_run_continues_from_the_list_of_replays() {
    let seat = &mut Seat::in_invaders();
    seat.keys("Escape S").wait(70).keys("Escape Escape").choose("replays").keys("Down C").wait_for("pause");
    assert_eq!(seat.shell.session().unwrap().ticks(), 120);
}

#[test]
fn a_ghost_that_no_longer_plays_is_left_as_it_is() {
    let folder = Folder::new();
    let request = Request { file: Some(folder.write("map.csv", "0,8192,0,0,0,0,0,0,1,0")), ..Request::default() };
    let mut seat = Seat::at_game(folder, "snake", request.clone());
    let ghosts = |seat: &Seat| quintet_content::disk::list(&seat.folder.path("home/ghosts")).unwrap();
    let ghost = ghosts(seat.lose()).remove(0);
    let mut replay = Replay::decode(&fs::read(&ghost).unwrap()).unwrap();
    replay.seconds[0].sync_values[1] += 1;
    fs::write(&ghost, replay.encode()).unwrap();
    let seat = &mut Seat::at_game(seat.folder, "snake", request);
    assert_eq!(ghosts(seat.lose().keys("Down Enter").lose()).len(), 2);
    assert_eq!(fs::read(ghost).unwrap(), replay.encode());
}

#[test]
fn a_draft_that_cannot_be_read_is_not_written_over() {
    let folder = Folder::new();
    let store = Store::new(folder.path("home"));
    let level = folder.path("level.txt");
    let draft = folder.write(&format!("home/{}", Store::draft_name(&level)), "my work, with its first line lost");
    let open = || {
        quintet_editor::open_editor::<quintet_notlink::NotLink>(
            &Request { file: Some(level.clone()), ..Request::default() },
            &store,
        )
    };
    let blocked = Blocked::new(&draft);
    assert!(open().is_err_and(|error| error.to_string().contains("unsaved work")));
    drop(blocked);
    open().unwrap().leave();
    assert_eq!(fs::read(draft.with_extension("txt.damaged-1")).unwrap(), b"my work, with its first line lost");
}

#[test]
fn a_misspelt_setting_is_named_and_kept() {
    let folder = Folder::new();
    let file = folder.write("home/settings.toml", "format = 1;Musik = 35;speed = 500");
    let seat = &mut Seat::in_folder(folder);
    assert!(seat.wait(1).shows("did you mean music?") && seat.shows("speed is 500"));
    seat.keys("F11");
    assert!(fs::read_to_string(file).unwrap().contains("Musik = 35"));
}

#[test]
fn every_notice_gets_its_turn() {
    let seat = &mut Seat::new();
    for number in 1..=6 {
        seat.shell.notify(format!("Notice {number}"));
    }
    assert!(seat.wait(1).shows("Notice 1") && seat.shows("2 more to come"));
    assert_eq!(Vec::from_iter(seat.wait(430).shell.notices()), ["Notice 5", "Notice 6"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_whose_name_is_not_utf_8_is_listed_and_continued() {
    use std::os::unix::ffi::OsStrExt;
    let folder = Folder::new();
    let odd = folder.path("mine/maps").join(std::ffi::OsStr::from_bytes(b"00-for\xeat.csv"));
    fs::rename(
        folder.write("mine/maps/plain.csv", &"8192,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1".replace(",0", ",0,0,0")),
        &odd,
    )
    .unwrap();
    assert_eq!(folder.report("run snake --mod mine --ticks 1")["state"]["map"], "00-for\u{fffd}t");
    let mut seat = Seat::at_game(folder, "snake", Request { file: Some(odd.clone()), ..Request::default() });
    seat.wait(70);
    let mut seat = seat.restart();
    assert_eq!(seat.folder.runs().runs[0].request.file, Some(odd));
    assert_eq!(seat.keys("Enter").wait_for("pause").shell.notices().count(), 0);
}

#[test]
fn dropped_files_are_kept_only_while_a_run_is_on_them() {
    let folder = Folder::new();
    let [used, spare] =
        ["used", "spare"].map(|name| folder.write(&format!("home/dropped/{name}/a.txt"), "Player 9 9 9 9 1 1"));
    let listed = format!("format = 1;[[runs]];game = 'notlink';request.file = {:?}", used.display().to_string());
    folder.write("home/runs.toml", &listed);
    let _seat = Seat::in_folder(folder);
    assert_eq!((used.exists(), spare.exists()), (true, false));
}

#[test]
fn after_the_graphics_device_is_lost_the_run_is_taken_up_at_its_very_tick() {
    let mut seat = Seat::in_invaders();
    let was_playing = seat.wait(17).shell.prepare_to_restart();
    let seat = &mut Seat::in_folder(seat.folder);
    seat.shell.recover(was_playing);
    assert_eq!(seat.wait_for("pause").shell.session().unwrap().ticks(), 137);
    assert!(seat.shows("The graphics device was lost"));
}
