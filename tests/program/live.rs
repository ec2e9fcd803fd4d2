//! Files that are saved under a running game, and the inspector.

use crate::Folder;
use crate::seat::Seat;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use quintet_content::Request;
use std::fs;

/// Half a second.
const SOON: u32 = 30;

fn modded(id: &'static str) -> Seat {
    let folder = Folder::new();
    assert!(folder.run(&format!("new {id} mine")).status.success());
    let request = Request::of_mod(folder.path("mine"));
    let mut seat = Seat::at_game(folder, id, request);
    seat.keys("Enter").wait(5);
    seat
}

fn replace(seat: &Seat, name: &str, old: &str, new: &str) {
    let text = fs::read_to_string(seat.folder.path(name)).unwrap();
    assert!(text.contains(old));
    fs::write(seat.folder.path(name), text.replacen(old, new, 1)).unwrap();
}

#[test]
fn a_level_saved_by_rename_is_played_at_once_from_where_the_player_is_and_the_replay_verifies() {
    let seat = &mut Seat::in_level("");
    seat.key("D", true).wait(10).key("D", false);
    fs::rename(seat.folder.write("new", "Player 9 9 48 48 4 3; Tile Rock 0 0 9 5 1 1"), seat.folder.path("level.txt"))
        .unwrap();
    assert_eq!(seat.wait(SOON).place("player").x, 392.0);
    assert_eq!(seat.key("D", true).wait(100).place("player").x, 552.0);
    let played = seat.keys("P").shell.session().unwrap().report();
    fs::remove_file(seat.folder.path("level.txt")).unwrap();
    assert_eq!(seat.folder.report(&format!("replay home/{} --verify", seat.folder.runs().runs[0].file())), played);
}

#[test]
fn a_half_written_file_shows_its_problem_over_the_last_good_version_until_it_is_whole() {
    let seat = &mut Seat::in_level("Tile Rock 0 0 9 5 1 1");
    seat.folder.write("level.txt", "Player 352 352 48 48 4 3; Tile Rock 0 0");
    assert!(seat.wait(SOON).shows("level.txt:2: error") && seat.state()["tiles"] == 1);
    seat.folder.write("level.txt", "Player 352 352 48 48 4 3; Tile Rock 0 0 9 5 1 1; Tile Rock 0 0 9 6 1 1");
    assert!(!seat.wait(SOON).shows("error") && seat.state()["tiles"] == 2);
}

#[test]
fn a_misspelt_key_in_a_mod_is_named_with_its_line_and_the_mended_value_is_played() {
    let seat = &mut modded("knight");
    replace(seat, "mine/tuning.toml", "speed = 430.0", "sped = 430.0");
    assert!(seat.wait(SOON).shows("tuning.toml:5: error") && seat.shows("did you mean"));
    replace(seat, "mine/tuning.toml", "sped = 430.0", "speed = 0.0");
    let still = seat.wait(SOON).place("player");
    assert_eq!(seat.key("D", true).wait(30).place("player"), still);
}

#[test]
fn a_rewind_past_an_edit_keeps_the_edit() {
    let seat = &mut Seat::in_level("");
    seat.wait(60).folder.write("level.txt", "Player 352 352 48 48 4 3; Tile Rock 0 0 9 5 1 1");
    assert_eq!(seat.wait(SOON).key("Backspace", true).wait(60).state()["tiles"], 0);
    assert_eq!(seat.key("Backspace", false).wait(2).state()["tiles"], 1);
}

#[test]
fn the_inspector_steps_a_paused_game_foresees_a_changed_jump_and_saves_it_with_the_comments() {
    let mut seat = modded("knight");
    replace(&seat, "mine/tuning.toml", "[jump]", "# mine\n[jump]");
    seat.wait(SOON).key("Space", true).wait(40).key("Space", false).keys("F1");
    let harness = &mut Harness::builder()
        .with_size([1280.0, 1400.0])
        .build_ui_state(|ui, seat: &mut Seat| seat.shell.ui(ui), seat);
    let click = |harness: &mut Harness<Seat>, label: &str| {
        harness.get_by_label(label).click();
        harness.run_steps(3);
    };
    let before = harness.state().shell.session().unwrap().ticks();
    for label in ["Pause", "Step on", "Tuning"] {
        click(harness, label);
    }
    assert_eq!(harness.state().shell.session().unwrap().ticks(), before + 1);
    let path = harness.state().quads();
    harness.get_by_role_and_label(eframe::egui::Role::Slider, "gravity").click();
    harness.run_steps(3);
    assert!(harness.state().quads() != path);
    click(harness, "Save");
    let saved = fs::read_to_string(harness.state().folder.path("mine/tuning.toml")).unwrap();
    assert!(
        saved.contains("# mine\n[jump]")
            && saved.contains("# in px/s² (1 to 20000)")
            && !saved.contains("gravity = 2600.0")
    );
}

#[test]
fn a_mod_adds_a_level_or_a_map_under_a_new_name_in_any_letter_case() {
    let folder = Folder::new();
    folder.write("mine/levels/0-first.txt", "Player 352 352 48 48 4 3");
    folder.write("mine/levels/.0-first.txt", "an editor's copy");
    folder.write("mine/Maps/00-first.CSV", "start_right,lvl0,lvl0,lvl0");
    assert_eq!(folder.report("run notlink --mod mine --mode trials --ticks 1")["state"]["level"], "0-first");
    assert_eq!(folder.report("run snake --mod mine --ticks 1")["state"]["map"], "00-first");
}
