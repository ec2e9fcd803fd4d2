//! Invaders and the carts by touch.

use crate::Folder;
use crate::phone::{DESKTOP, SIDEWAYS, UPRIGHT, overflows};
use crate::seat::Seat;
use quintet_content::Request;
use quintet_core::draw::Quad;
use quintet_core::{Vec2, vec2};
use quintet_shell::Phase;

const PHONES: [(&str, Vec2); 2] = [("upright", UPRIGHT), ("sideways", SIDEWAYS)];
/// The finger that steers, and the one that presses buttons.
const STEERING: u64 = 1;
const PRESSING: u64 = 2;

/// A run that a finger has started from the launcher.
fn start(size: Vec2, game: &str, mode: &str) -> Seat {
    let mut seat = Seat::new().on_phone(size);
    seat.tap(game).wait(3).tap("Play").tap(mode).wait(2);
    seat
}

/// Where the steering finger lands.
fn thumb(size: Vec2) -> Vec2 {
    size * vec2(0.3, 0.8)
}

fn has_button(seat: &mut Seat, label: &str) -> bool {
    seat.targets().iter().any(|(text, _)| text == label)
}

fn ship_shots(seat: &Seat) -> usize {
    seat.state()["shots"].as_array().unwrap().iter().filter(|shot| shot["by"] == "player").count()
}

#[test]
fn one_finger_drags_the_ship_and_keeps_it_firing_in_every_mode() {
    for (name, size) in PHONES {
        for mode in ["Classic", "Arcade", "Blitz"] {
            let mut seat = start(size, "Invaders", mode);
            assert!((0..300).any(|_| seat.wait(1).state()["phase"] == "play"));
            assert_eq!(ship_shots(&seat), 0);

            // Either way, the finger's travel takes the ship from under a shield to the gap beside it.
            let travel = size.x.min(size.y * 4.0 / 3.0) * 0.1;
            seat.finger(STEERING, Phase::Start, thumb(size));
            seat.finger(STEERING, Phase::Move, thumb(size) + Vec2::X * travel).wait(20);
            let x = seat.place("ship").x;
            assert!((500.0..540.0).contains(&x), "{mode}, {name}: {x}");

            let most_shots = (0..60).map(|_| ship_shots(seat.wait(1))).max();
            assert!(most_shots >= Some(2), "{mode}, {name}: {most_shots:?}");
            assert_eq!(seat.place("ship").x, x);
            seat.shoot(&format!("invaders-{mode}-{name}"));
            seat.finger(STEERING, Phase::End, thumb(size)).wait(80);
            assert_eq!(ship_shots(&seat), 0);
        }
    }
}

#[test]
fn hurl_shows_under_a_shield_and_a_second_finger_presses_it() {
    for (name, size) in PHONES {
        assert!(!has_button(&mut start(size, "Invaders", "Classic"), "Hurl"));
        let mut seat = start(size, "Invaders", "Arcade");
        let shields = seat.state()["shield_cells"].as_u64().unwrap();
        seat.wait(30).shoot(&format!("invaders-hurl-{name}"));
        seat.finger(STEERING, Phase::Start, thumb(size));
        seat.finger(STEERING, Phase::Move, thumb(size) + Vec2::X * 35.0).wait(30);
        assert!(!has_button(&mut seat, "Hurl"));

        seat.finger(STEERING, Phase::Move, thumb(size)).wait(30);
        let button = seat.target("Hurl");
        seat.finger(PRESSING, Phase::Start, button);
        seat.finger(STEERING, Phase::Move, thumb(size) - Vec2::X * 8.0).wait(6);
        assert!(seat.state()["shield_cells"].as_u64().unwrap() <= shields * 2 / 3);
        assert!(seat.place("ship").x < 390.0);
        assert!(!has_button(&mut seat, "Hurl"));
    }
}

#[test]
fn a_tap_on_the_forks_list_chooses_the_next_sector() {
    // The run begins at the first boss, whom the assist skips.
    let set = ["arcade.first_wave=7", "arcade.branch_chain=0", "arcade.tally_ticks=1", "arcade.fork_ticks=180"];
    for (name, size) in PHONES {
        for (taps, sector) in [(&["The Trench"][..], "trench"), (&["The Trench", "Ring Reef"], "reef")] {
            let request = Request { set: set.map(String::from).into(), ..Request::default() };
            let mut seat = Seat::at_game(Folder::new(), "invaders", request).on_phone(size);
            seat.wait(2).tap("Arcade").wait(2);
            seat.tap("Pause").tap("Assists").choose("Skip").wait(5);
            assert_eq!(seat.state()["part"], "fork");
            for label in taps {
                seat.tap(label).wait(60);
                assert!(seat.shows(&format!("Heading for: {label}")));
            }
            seat.shoot(&format!("invaders-fork-{name}")).wait(120);
            assert_eq!(seat.state()["sector"], sector);
        }
    }
}

#[test]
fn a_waves_hint_is_repeated_where_it_is_too_small_to_read() {
    let times_shown = |size| {
        let frame = start(size, "Invaders", "Arcade").wait(40).typeset();
        assert_eq!(overflows(&frame), [""; 0]);
        frame.texts.iter().filter(|text| text.text.starts_with("Four of one colour")).count()
    };
    assert_eq!([DESKTOP, UPRIGHT].map(times_shown), [1, 2]);
}

#[test]
fn high_contrast_dims_the_scenery_of_each_mode() {
    for mode in ["Classic", "Blitz"] {
        let mut seat = Seat::new().on_phone(SIDEWAYS);
        seat.tap("Settings").tap("Accessibility").tap("High contrast").tap("Back").tap("Back");
        seat.tap("Invaders").wait(3).tap("Play").tap(mode).wait(260).shoot(&format!("invaders-contrast-{mode}"));
        let plain = start(SIDEWAYS, "Invaders", mode).wait(258).quads();
        let veils = |quads: &[Quad]| quads.iter().filter(|quad| quad.bounds().size().y >= SIDEWAYS.y - 1.0).count();
        assert_eq!(veils(&seat.quads()), veils(&plain) + 1);
    }
}

#[test]
fn a_sample_cart_has_a_stick_and_names_its_one_button() {
    for (name, size) in PHONES {
        let mut seat = start(size, "Carts", "Deep Well");
        let standing = seat.wait(40).place("hero");
        assert!(!has_button(&mut seat, "Button B"));
        let button = seat.target("Jump");
        seat.finger(STEERING, Phase::Start, thumb(size)).finger(PRESSING, Phase::Start, button);
        seat.finger(STEERING, Phase::Move, thumb(size) + Vec2::X * 40.0).wait(6).shoot(&format!("cart-{name}"));
        let moved = seat.place("hero") - standing;
        assert!(moved.x > 0.0 && moved.y < 0.0, "{moved}");
    }
}

#[test]
fn a_users_cart_gets_the_stick_and_both_buttons_at_once() {
    for (name, size) in PHONES {
        let folder = Folder::new();
        let script = "fn start() {} fn step(inputs) { this.input = inputs[0] } fn draw() {}";
        let file = folder.write("mine/main.rhai", script);
        let request = Request::of_mod(file.parent().unwrap().to_owned());
        let mut seat = Seat::at_game(folder, "cart", request).on_phone(size);
        seat.wait(2);
        for (finger, label) in [(PRESSING, "Button A"), (PRESSING + 1, "Button B")] {
            let button = seat.target(label);
            seat.finger(finger, Phase::Start, button);
        }
        seat.finger(STEERING, Phase::Start, thumb(size));
        seat.finger(STEERING, Phase::Move, thumb(size) + vec2(-30.0, -30.0)).wait(2);
        let input = seat.shoot(&format!("cart-own-{name}")).state()["input"].take();
        let held = ["a", "b", "left", "up", "right", "down"].map(|action| input[action] == true);
        assert_eq!(held, [true, true, true, true, false, false]);
    }
}
