//! The level editor by touch.

use crate::phone::{DESKTOP, LEAST_TARGET, SIDEWAYS, UPRIGHT};
use crate::seat::Seat;
use quintet_core::{Rect, Vec2, vec2};
use quintet_shell::Phase;
use std::fs;

/// At the editor, on a new level that was made by fingers from the launcher.
fn new_level(game: &str, template: &str, size: Vec2) -> Seat {
    let mut seat = Seat::new().on_phone(size);
    // The launcher begins on NotLink, and a tap on the selected game would play it.
    if game != "NotLink" {
        seat.tap(game).wait(3);
    }
    seat.tap("My levels").tap("New level").tap(template).wait(1);
    assert_eq!(seat.screen(), "editor");
    seat
}

/// The text of the one level in the data folder.
fn file(seat: &Seat) -> String {
    let level = fs::read_dir(seat.folder.path("home/levels")).unwrap().next().unwrap().unwrap();
    fs::read_to_string(level.path()).unwrap()
}

fn saved(seat: &mut Seat) -> String {
    file(seat.tap("More").tap("Save"))
}

/// Where the cursor's cell is, in points.
fn cursor(seat: &Seat) -> Rect {
    let on_page = seat.shell.menu().items.pop().unwrap().rect;
    let page = Rect::sized(seat.window).fit(vec2(1280.0, 768.0));
    let scale = page.size().x / 1280.0;
    Rect { min: page.min + on_page.min * scale, max: page.min + on_page.max * scale }
}

fn drag(seat: &mut Seat, from: Vec2, to: Vec2) {
    seat.finger(1, Phase::Start, from).finger(1, Phase::Move, to).finger(1, Phase::End, to).wait(1);
}

/// Two fingers land side by side, and end twice as near. The first slips before the second lands.
fn pinch(seat: &mut Seat, middle: Vec2) {
    let reach = vec2(60.0, 0.0);
    seat.finger(1, Phase::Start, middle).finger(1, Phase::Move, middle - reach).wait(2);
    seat.finger(2, Phase::Start, middle + reach);
    seat.finger(1, Phase::Move, middle - reach / 2.0).finger(2, Phase::Move, middle + reach / 2.0);
    seat.finger(1, Phase::End, middle - reach / 2.0).finger(2, Phase::End, middle + reach / 2.0).wait(1);
}

/// Checks that the editor's own buttons are in the window, apart, and large enough.
#[track_caller]
fn assert_fits_fingers(seat: &mut Seat) {
    let targets = seat.targets();
    for (index, (label, place)) in targets.iter().enumerate() {
        assert!(place.size().min_element() >= LEAST_TARGET, "{label} is {place:?}");
        assert!(Rect::sized(seat.window).contains(place.center()), "{label} is {place:?}");
        assert!(targets[..index].iter().all(|(_, other)| !other.contains(place.center())), "{label} is covered");
    }
}

fn make_a_level(game: &str, template: &str) {
    for (orientation, size) in [("upright", UPRIGHT), ("sideways", SIDEWAYS)] {
        let name = |step: &str| format!("editor-{game}-{orientation}-{step}");
        let seat = &mut new_level(game, template, size);
        assert_fits_fingers(seat.shoot(&name("new")));
        let blank = saved(seat);
        let cell = cursor(seat);
        let beside_start = cell.center() + vec2(2.0, -1.0) * cell.size();

        drag(seat, beside_start, beside_start + Vec2::X * cell.size());
        let painted = saved(seat);
        assert_ne!(painted, blank);
        assert_eq!(saved(seat.tap("Undo")), blank);
        assert_eq!(saved(seat.tap("Redo")), painted);

        pinch(seat, size * vec2(0.4, 0.45));
        assert!((cursor(seat).size().x - cell.size().x / 2.0).abs() < 0.1);
        assert_eq!(saved(seat), painted);

        assert_fits_fingers(seat.tap("Brush").shoot(&name("palette")));
        let (_, swatch) = seat.targets().into_iter().filter(|(_, place)| place.size().y > 60.0).nth(3).unwrap();
        let painted_cell = cursor(seat).center();
        seat.tap_at(swatch.center()).tap_at(painted_cell);

        assert_eq!(seat.tap("Play").wait(5).screen(), "play");
        assert_eq!(seat.tap("Pause").tap("Edit this level").wait(1).screen(), "editor");
        seat.shoot(&name("back")).tap("Close");
        assert_eq!(file(seat), painted);
        assert_ne!(seat.tap("Save and close").screen(), "editor");
        assert!(![blank, painted].contains(&file(seat)));
    }
}

#[test]
fn fingers_make_a_notlink_level_in_both_orientations() {
    make_a_level("NotLink", "Empty field");
}

#[test]
fn fingers_make_a_knight_level_in_both_orientations() {
    make_a_level("Knight", "Level ground");
}

#[test]
fn fingers_make_a_snake_level_in_both_orientations() {
    make_a_level("Snake", "Empty lawn");
}

#[test]
fn a_pinch_or_a_cancelled_finger_changes_nothing_with_any_tool() {
    let seat = &mut new_level("NotLink", "Meadow stroll", UPRIGHT);
    let before = saved(seat);
    for tool in ["Erase", "Box", "Fill", "Pick", "Select", "Paint"] {
        seat.tap("Tool").tap(tool);
        let middle = UPRIGHT / 2.0;
        seat.finger(1, Phase::Start, middle).finger(1, Phase::Cancel, middle);
        pinch(seat, middle);
        assert_eq!(saved(seat), before, "{tool}");
    }
    seat.tap("Tool").shoot("editor-tools").tap("Fill").tap_at(UPRIGHT / 2.0);
    assert_ne!(saved(seat), before);
}

#[test]
fn a_finger_sets_a_things_fields_and_the_levels_from_lists() {
    let seat = &mut new_level("NotLink", "Empty field", UPRIGHT);
    let place = cursor(seat).center() + vec2(88.0, 0.0);
    seat.tap("Brush").tap("Quest").tap("Chest").tap_at(place);
    seat.tap("Tool").tap("Select").tap_at(place).tap("Details").shoot("editor-details");
    let field = seat.shell.menu().items.into_iter().find(|item| item.value == "Key").unwrap();
    seat.tap(&field.label).shoot("editor-options").tap("Heart").tap("Back");
    seat.tap("More").shoot("editor-more").tap("Level").tap("Toll").shoot("editor-level").tap("Coins");
    seat.shell.set_text("25", true);
    let text = saved(seat.wait(1).tap("Back"));
    assert!(text.lines().any(|line| line.starts_with("Chest") && line.contains("Heart")), "{text}");
    assert!(text.contains("Toll 25"), "{text}");
}

#[test]
fn a_drag_scrolls_the_palette_and_chooses_nothing() {
    let seat = &mut new_level("NotLink", "Empty field", SIDEWAYS);
    let before = seat.tap("Brush").tap("Quest").targets();
    drag(seat, vec2(60.0, 330.0), vec2(60.0, 130.0));
    let after = seat.targets();
    assert_eq!(after[0].0, "Back");
    assert!(after.iter().any(|(label, _)| before.iter().all(|(seen, _)| seen != label)));
}

#[test]
fn the_layout_follows_the_device_and_keeps_the_work() {
    let seat = &mut new_level("NotLink", "Empty field", SIDEWAYS);
    let before = file(seat);
    seat.tap_at(SIDEWAYS / 2.0).tap("More").keys("B").wait(1).choose("Save");
    assert!(seat.shows("PANELS"));
    assert_ne!(file(seat), before);
    seat.turn(DESKTOP).wait(1).keys("Down Space Escape").wait(1).shoot("editor-question");
    // The first finger only changes the layout, and the open question becomes a list.
    seat.turn(SIDEWAYS).tap_at(SIDEWAYS / 2.0);
    assert_eq!(seat.tap("Drop them").screen(), "my-levels");
}
