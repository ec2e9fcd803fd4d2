//! Snake by touch.

use crate::phone::{SIDEWAYS, UPRIGHT};
use crate::seat::Seat;
use quintet_core::{Vec2, vec2};
use quintet_shell::Phase;

const ORIENTATIONS: [(&str, Vec2); 2] = [("upright", UPRIGHT), ("sideways", SIDEWAYS)];

/// Goes from the launcher to an entry of Snake's menu.
fn start(size: Vec2, opening: &str) -> Seat {
    let mut seat = Seat::new().on_phone(size);
    seat.tap("Snake").wait(3).tap("Play").tap(opening).wait(2);
    seat
}

fn has_button(seat: &mut Seat, label: &str) -> bool {
    seat.targets().iter().any(|(text, _)| text == label)
}

/// Puts the first finger down, and slides it to the right.
fn steer(seat: &mut Seat, points: f32) {
    let origin = seat.window * vec2(0.2, 0.8);
    seat.finger(1, Phase::Start, origin).finger(1, Phase::Move, origin + Vec2::X * points);
}

/// Puts the second finger on a button.
fn hold(seat: &mut Seat, label: &str) {
    let at = seat.target(label);
    seat.finger(2, Phase::Start, at);
}

fn number(seat: &Seat, name: &str) -> f64 {
    seat.state()[name].as_f64().unwrap()
}

/// Where the head is over the ground.
fn head(seat: &Seat) -> Vec2 {
    ["x", "z"].map(|axis| seat.state()["head"][axis].as_f64().unwrap() as f32).into()
}

fn heading(seat: &mut Seat) -> Vec2 {
    let before = head(seat);
    head(seat.wait(2)) - before
}

#[test]
fn the_tour_is_entered_from_a_list_and_steered_with_a_second_finger_on_the_boost() {
    for (name, size) in ORIENTATIONS {
        let mut seat = start(size, "Grand Tour");
        assert!(!has_button(&mut seat, "Clover Leaf"));
        seat.shoot(&format!("snake-list-{name}")).tap("Open Pasture").wait(70);
        assert_eq!(seat.state()["phase"], "Racing");
        let length = number(&seat, "length");
        let before = heading(&mut seat);
        steer(&mut seat, 44.0);
        hold(&mut seat, "Faster");
        seat.wait(20).shoot(&format!("snake-tour-{name}"));
        assert!(before.angle_to(heading(&mut seat)) > 0.3);
        assert!(number(&seat, "length") < length);
    }
}

#[test]
fn half_a_slide_turns_less_than_a_whole_one() {
    let [half, whole] = [22.0, 44.0].map(|points| {
        let mut seat = start(SIDEWAYS, "Practice Yard");
        let before = heading(seat.wait(20));
        steer(&mut seat, points);
        before.angle_to(heading(seat.wait(20)))
    });
    assert!(half > 0.0 && half < whole * 0.75, "{half} and {whole}");
}

#[test]
fn dive_appears_in_the_air_and_the_toggles_at_a_stop() {
    for (name, size) in ORIENTATIONS {
        let mut seat = start(size, "Orchard Run");
        assert!(!has_button(seat.wait(30), "Dive") && !has_button(&mut seat, "Hide apples"));
        seat.tap("Stop").wait(3).tap("Hide apples").wait(3).shoot(&format!("snake-stopped-{name}"));
        assert_eq!(number(&seat, "speed"), 0.0);
        seat.tap("Show apples").wait(3).tap("Go").wait(20);
        hold(&mut seat, "Fly");
        seat.wait(20).shoot(&format!("snake-flying-{name}"));
        assert!(has_button(&mut seat, "Dive") && !has_button(&mut seat, "Hide apples"));
    }
}

#[test]
fn the_arena_has_the_tours_buttons_and_a_camera() {
    let mut seat = start(SIDEWAYS, "Arena");
    assert!(has_button(seat.wait(60), "Slower") && !has_button(&mut seat, "Fly"));
    let chase_height = seat.stage().eye().y;
    assert!(seat.tap("Camera").wait(2).stage().eye().y > chase_height + 1.0);
}

#[test]
fn with_toggles_a_tap_changes_one_gear_on_the_islands_and_holds_a_boost_in_the_tour() {
    let with_toggles = |opening: &str| {
        let mut seat = Seat::new().on_phone(SIDEWAYS);
        seat.tap("Settings").tap("Accessibility").tap("Toggles in place of holds").tap("Back").tap("Back");
        seat.tap("Snake").wait(3).tap("Play").tap(opening).wait(2);
        seat
    };
    let is_at_speed = |seat: &Seat, speed: f64| (number(seat, "speed") - speed).abs() < 0.01;

    let mut islands = with_toggles("Practice Yard");
    assert!(is_at_speed(islands.wait(5).tap("Faster").wait(30), 7.8), "the fourth gear");

    let mut tour = with_toggles("Grand Tour");
    tour.tap("Open Pasture").wait(70);
    assert!(is_at_speed(tour.tap("Faster").wait(20), 15.0), "a boost");
    assert!(is_at_speed(tour.tap("Faster").wait(20), 10.0), "cruising");
}

#[test]
fn high_contrast_darkens_the_sky_in_every_mode() {
    for opening in ["Orchard Run", "Arena"] {
        let mut usual = start(SIDEWAYS, opening);
        let mut contrasted = Seat::new().on_phone(SIDEWAYS);
        contrasted.tap("Settings").tap("Accessibility").tap("High contrast").tap("Back").tap("Back");
        contrasted.tap("Snake").wait(3).tap("Play").tap(opening);
        contrasted.wait(130).shoot(&format!("snake-contrast-{opening}"));
        let [bright, dark] = [usual.wait(2), &mut contrasted].map(|seat| seat.stage().air.sky[0].rgb().length());
        assert!(dark < bright * 0.6);
    }
}
