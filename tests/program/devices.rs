//! From keys, pads and the clock to a game's input.

use crate::seat::Seat;
use quintet_core::controls::Pad;
use quintet_core::{Vec2, vec2};
use quintet_shell::{DeviceEvent, Side};

const START: Vec2 = vec2(352.0, 352.0);

/// How far a key moves NotLink's player in ten ticks.
fn walk(seat: &mut Seat, place: &'static str, label: &'static str) -> Vec2 {
    let from = seat.place("player");
    seat.send(DeviceEvent::Key { place, label, down: true }).wait(10);
    seat.send(DeviceEvent::Key { place, label, down: false }).wait(1).place("player") - from
}

fn tilt(pad: usize, x: f32) -> DeviceEvent {
    DeviceEvent::PadStick { pad, side: Side::Left, tilt: vec2(x, 0.0) }
}

#[test]
fn zqsd_the_wasd_places_and_the_arrows_all_move() {
    let seat = &mut Seat::in_level("");
    for (keys, way) in [
        (["Z", "W", "Up"], -Vec2::Y),
        (["Q", "A", "Left"], -Vec2::X),
        (["S", "S", "Down"], Vec2::Y),
        (["D", "D", "Right"], Vec2::X),
    ] {
        for key in keys {
            assert_eq!(walk(seat, key, key), way * 40.0, "{key}");
        }
        assert_eq!(walk(seat, keys[1], keys[0]), way * 40.0, "on a French keyboard");
    }
}

#[test]
fn a_lost_focus_pauses_and_lets_go_of_every_key() {
    let seat = &mut Seat::in_level("");
    assert_eq!(seat.key("Right", true).wait(5).send(DeviceEvent::Focus(false)).screen(), "pause");
    seat.send(DeviceEvent::Focus(true)).keys("P").wait(30);
    assert_eq!((seat.screen(), seat.place("player")), ("play", START + vec2(20.0, 0.0)));
}

#[test]
fn the_speed_is_the_same_at_any_refresh_rate() {
    for rate in [30, 60, 144, 240] {
        let seat = &mut Seat::in_level("");
        seat.key("Right", true);
        for _ in 0..rate * 2 {
            seat.shell.update(1.0 / f64::from(rate));
        }
        assert_eq!(seat.place("player"), START + vec2(480.0, 0.0), "{rate} Hz");
    }
}

#[test]
fn a_tap_between_ticks_is_seen_exactly_once() {
    for rate in [30, 60, 144, 240] {
        let seat = &mut Seat::in_level("");
        for frame in 0..rate {
            if frame % 7 == 3 && frame < 25 {
                seat.keys("Right");
            }
            seat.shell.update(1.0 / f64::from(rate));
        }
        assert_eq!(seat.place("player"), START + vec2(4.0 * 4.0, 0.0), "{rate} Hz");
    }
}

#[test]
fn the_game_speed_setting_slows_the_ticks() {
    let seat = &mut Seat::in_level("");
    seat.keys("P Down Down Down Enter Down Down");
    for _ in 0..15 {
        seat.keys("Left");
    }
    seat.keys("Escape Escape").wait(60);
    assert_eq!((seat.shell.settings().speed, seat.shell.session().unwrap().ticks()), (50, 30));
}

#[test]
fn a_pad_works_when_plugged_in_late_and_again_after_being_unplugged() {
    let seat = &mut Seat::in_level("");
    assert_eq!(seat.wait(30).send(tilt(3, 1.0)).wait(10).place("player").x, START.x + 40.0);
    assert_eq!(seat.send(DeviceEvent::PadGone(3)).screen(), "pause");
    assert_eq!(seat.pad(&[Pad::Start]).wait(10).place("player").x, START.x + 40.0);
    assert_eq!(seat.send(tilt(4, -1.0)).wait(10).place("player"), START);
}

#[test]
fn a_resting_stick_does_not_drift() {
    let seat = &mut Seat::in_level("");
    seat.send(tilt(0, 0.18)).wait(60);
    let second = &seat.shell.session().unwrap().replay().seconds[0];
    assert!(second.inputs().all(|input| input == quintet_core::Input::default()));
}

#[test]
fn the_pointer_finds_a_button_in_a_letterboxed_window() {
    // The launcher's first button, which is at (188, 160) on a page of 1280 by 768.
    for (window, pixel) in [(vec2(2560.0, 768.0), vec2(828.0, 160.0)), (vec2(640.0, 1000.0), vec2(94.0, 388.0))] {
        let seat = &mut Seat::new();
        seat.shell.resize(window);
        assert_eq!(seat.click(pixel).screen(), "menu");
    }
}

#[test]
fn a_rebound_control_replaces_the_old_one_and_is_remembered() {
    let mut seat = Seat::new();
    seat.keys("Right Enter").choose("controls").keys("Enter J Right Enter").pad(&[Pad::LeftBumper]);
    let mut seat = seat.restart();
    seat.keys("Right Enter S").wait(120);
    assert_eq!(seat.keys("Left").pad(&[Pad::Left]).wait(9).place("ship").x, 400.0);
    let after_key = seat.keys("J").wait(9).place("ship").x;
    assert!(after_key < 400.0 && seat.pad(&[Pad::LeftBumper]).wait(9).place("ship").x < after_key);
}

#[test]
fn a_clash_between_controls_is_shown_in_words() {
    let seat = &mut Seat::new();
    assert!(!seat.keys("Right Enter").choose("controls").shows("Also:"));
    assert!(seat.keys("Enter Space").shows("Also: Fire") && seat.shows("Also: Move left"));
}

#[test]
fn prompts_name_a_key_as_the_layout_prints_it_once_it_has_been_pressed() {
    let has_cap = |seat: &Seat, cap: &str| seat.frame().1.0.iter().any(|(text, _)| text == cap);
    let mut seat = Seat::in_level("");
    assert!(has_cap(&seat, "W"));
    walk(&mut seat, "W", "Z");
    let seat = seat.restart();
    assert!(has_cap(&seat, "Z") && !has_cap(&seat, "W"));
}

#[test]
fn a_key_that_is_held_through_a_lost_focus_does_not_unpause() {
    let seat = &mut Seat::in_level("");
    // Its repeats come while the window is hidden, and again as it shows.
    seat.key("Space", true).wait(5).send(DeviceEvent::Focus(false)).key("Space", true).wait(600);
    seat.send(DeviceEvent::Focus(true)).wait(2).key("Space", true).wait(60).key("Space", true);
    assert_eq!(seat.screen(), "pause");
    assert_eq!(seat.key("Space", false).keys("Space").screen(), "play");
}

#[test]
fn a_key_that_was_let_go_elsewhere_works_at_its_first_press() {
    let seat = &mut Seat::in_level("");
    seat.key("Space", true).wait(5).send(DeviceEvent::Focus(false)).send(DeviceEvent::Focus(true)).wait(30);
    assert_eq!(seat.keys("Space").screen(), "play");
}

#[test]
fn on_dvorak_the_key_in_rs_place_plays_and_the_one_in_ps_place_pauses() {
    let tap = |seat: &mut Seat, place, label| {
        seat.send(DeviceEvent::Key { place, label, down: true }).wait(2);
        seat.send(DeviceEvent::Key { place, label, down: false }).screen()
    };
    let seat = &mut Seat::at_game(crate::Folder::new(), "knight", Default::default());
    assert_eq!(tap(seat.keys("Enter"), "R", "P"), "play");
    assert!(seat.shell.session().unwrap().replay().inputs(0).unwrap()[0].buttons.has(quintet_knight::FREEZE));
    assert_eq!([tap(seat, "P", "L"), tap(seat, "P", "L")], ["pause", "play"]);
    assert_eq!(tap(&mut Seat::in_invaders(), "R", "P"), "pause");
}

#[test]
fn no_action_has_shift_as_its_first_key_since_five_taps_of_it_call_up_sticky_keys() {
    use quintet_core::controls::Binding;
    for action in quintet::cartridges().iter().flat_map(|cartridge| cartridge.info.actions) {
        assert!(
            !matches!(action.bindings.first(), Some(Binding::Key(key)) if key.starts_with("Shift")),
            "{}",
            action.name
        );
    }
}

#[test]
fn a_pad_works_again_once_a_covered_window_shows_though_no_event_says_so() {
    let seat = &mut Seat::in_level("");
    assert_eq!(seat.send(DeviceEvent::Focus(false)).pad(&[Pad::Start]).screen(), "pause");
    seat.shell.sync_focus(true);
    assert_eq!(seat.pad(&[Pad::Start]).screen(), "play");
}
