//! NotLink by touch.

use crate::phone::{SIDEWAYS, UPRIGHT, overflows};
use crate::seat::Seat;
use quintet_core::{Vec2, vec2};
use quintet_shell::Phase;

const ORIENTATIONS: [(&str, Vec2); 2] = [("upright", UPRIGHT), ("sideways", SIDEWAYS)];
const STICK_FINGER: u64 = 1;

fn has_button(seat: &mut Seat, label: &str) -> bool {
    seat.targets().iter().any(|(text, _)| text == label)
}

fn push_stick(seat: &mut Seat, direction: Vec2) {
    let origin = seat.window * vec2(0.25, 0.75);
    seat.finger(STICK_FINGER, Phase::Start, origin).finger(STICK_FINGER, Phase::Move, origin + direction * 40.0);
}

fn walk(seat: &mut Seat, direction: Vec2, ticks: u32) {
    push_stick(seat, direction);
    seat.wait(ticks).finger(STICK_FINGER, Phase::End, Vec2::ZERO).wait(2);
}

fn in_adventure(size: Vec2) -> Seat {
    let mut seat = Seat::new().on_phone(size);
    seat.tap("Play").tap("New adventure").wait(40);
    seat
}

#[test]
fn one_finger_walks_diagonally_while_another_swings_the_sword() {
    for (name, size) in ORIENTATIONS {
        let mut seat = in_adventure(size);
        let start = seat.place("player");
        push_stick(&mut seat, vec2(1.0, 1.0));
        seat.wait(4).tap("Sword").wait(3).shoot(&format!("notlink-play-{name}"));
        assert!(!seat.state()["sword"].is_null());
        assert!(seat.place("player").cmpgt(start).all());
    }
}

#[test]
fn the_map_has_its_own_buttons_and_closes_where_it_opened() {
    for (name, size) in ORIENTATIONS {
        let mut seat = in_adventure(size);
        let corner = seat.target("Map");
        seat.tap("Map").wait(3).shoot(&format!("notlink-map-{name}"));
        assert!(has_button(&mut seat, "To camp") && has_button(&mut seat, "Reset"));
        assert!(!has_button(&mut seat, "Sword"));
        assert_eq!(overflows(&seat.typeset()), [""; 0]);
        assert_eq!(seat.target("Close"), corner);
        assert!(has_button(seat.tap("Close").wait(3), "Sword"));
    }
}

#[test]
fn a_button_appears_to_lift_a_jar_and_then_throws_it() {
    for (name, size) in ORIENTATIONS {
        let mut seat = Seat::in_level("Jar 0 0 7 5").on_phone(size);
        assert!(!has_button(seat.wait(2), "Lift") && !has_button(&mut seat, "Map"));
        walk(&mut seat, Vec2::X, 20);
        let place = seat.shoot(&format!("notlink-lift-{name}")).target("Lift");
        assert!(has_button(seat.tap_at(place).wait(3), "Throw"));
        seat.shoot(&format!("notlink-throw-{name}"));
        assert!(!has_button(seat.tap_at(place).wait(3), "Throw"));
    }
}

#[test]
fn a_shop_has_a_button_once_the_player_can_pay() {
    for (name, size) in ORIENTATIONS {
        let mut seat = Seat::in_level("Shop 0 0 6 4 Key 15; Item 0 0 7 5 Purse; Item 0 0 9 5 BossKey").on_phone(size);
        assert!(seat.wait(2).shows("too few coins") && !has_button(&mut seat, "Buy"));
        seat.shoot(&format!("notlink-shop-{name}"));
        walk(&mut seat, Vec2::X, 26);
        seat.tap("Buy").wait(3);
        assert_eq!([&seat.state()["coins"], &seat.state()["keys"]], [5, 1]);
    }
}

#[test]
fn tools_can_be_changed_once_there_are_two() {
    for (name, size) in ORIENTATIONS {
        let mut seat = Seat::in_level("Item 0 0 6 5 Lantern; Item 0 0 9 5 Hook").on_phone(size);
        walk(&mut seat, Vec2::X, 16);
        assert!(has_button(&mut seat, "Lantern") && !has_button(&mut seat, "Next tool"));
        walk(&mut seat, Vec2::X, 60);
        let had_hook = has_button(&mut seat, "Hook");
        seat.tap("Next tool").wait(3).shoot(&format!("notlink-tools-{name}"));
        assert_eq!([has_button(&mut seat, "Lantern"), has_button(&mut seat, "Hook")], [had_hook, !had_hook]);
    }
}
