//! Petbuilder by touch.

use crate::Folder;
use crate::phone::{SIDEWAYS, UPRIGHT};
use crate::seat::Seat;
use quintet_content::{Problems, Request};
use quintet_core::input::Stick;
use quintet_core::{Aim, Vec2, vec2};
use quintet_shell::{Launch, Phase};

const ORIENTATIONS: [(&str, Vec2); 2] = [("upright", UPRIGHT), ("sideways", SIDEWAYS)];

fn from_launcher(size: Vec2, mode: &str) -> Seat {
    let mut seat = Seat::new().on_phone(size);
    seat.tap("Petbuilder").wait(3).tap("Play").tap(mode).wait(5);
    seat
}

fn has_target(seat: &mut Seat, label: &str) -> bool {
    seat.targets().iter().any(|(text, _)| text == label)
}

/// Puts a finger down at a share of the window's width, and pushes it some way.
fn push(seat: &mut Seat, finger: u64, across: f32, way: Vec2) {
    let start = seat.window * vec2(across, 0.55);
    seat.finger(finger, Phase::Start, start).finger(finger, Phase::Move, start + way * 50.0);
}

fn quid(seat: &Seat) -> u64 {
    seat.state()["quid"].as_u64().unwrap()
}

/// The assist pays for the wave, and is quicker than a fight.
fn skip_wave(seat: &mut Seat) {
    seat.tap("Pause").choose("Assists").choose("Skip this wave").wait(100);
}

/// Taps an entry of the game's list, and lets its inputs play.
fn pick(seat: &mut Seat, label: &str) {
    seat.tap(label).wait(4);
}

#[test]
fn a_second_finger_changes_the_gun_while_the_first_steers() {
    for (name, size) in ORIENTATIONS {
        let seat = &mut from_launcher(size, "Swarm");
        let (start, gun) = (seat.place("player"), seat.state()["gun"].clone());
        push(seat, 1, 0.2, Vec2::X);
        seat.wait(2).tap("Next gun").wait(3).shoot(&format!("petbuilder-swarm-{name}"));
        assert!(seat.place("player").x > start.x);
        assert_ne!(seat.state()["gun"], gun);
    }
}

#[test]
fn the_gun_fires_by_itself_until_a_second_finger_aims() {
    let seat = &mut from_launcher(SIDEWAYS, "Classic");
    assert!((0..300).any(|_| seat.wait(1).state()["bullets"] != 0));
    push(seat, 2, 0.7, Vec2::NEG_Y);
    let session = seat.wait(5).shell.session().unwrap();
    let input = session.replay().inputs(session.ticks() - 1).unwrap()[0];
    assert_eq!(input.buttons, quintet_petbuilder::FIRE);
    assert_eq!(input.aim, Aim::Along(Stick::new(Vec2::NEG_Y)));
}

#[test]
fn the_store_opens_in_a_break_and_its_list_buys_and_sheds() {
    for (name, size) in ORIENTATIONS {
        let seat = &mut from_launcher(size, "Classic");
        assert!(!has_target(seat, "Store") && !has_target(seat, "Next gun"));
        skip_wave(seat);
        while quid(seat) < 90 {
            skip_wave(seat.wait(520));
        }
        seat.shoot(&format!("petbuilder-break-{name}"));
        pick(seat, "Store");
        seat.shoot(&format!("petbuilder-store-{name}"));
        pick(seat, "Handgun");
        pick(seat, "Fangs");
        assert_eq!(seat.state()["parts"][0], "fangs");
        pick(seat, "Fangs: Built");
        seat.shoot(&format!("petbuilder-shed-{name}"));
        pick(seat, "Fangs: Shed it?");
        assert!(seat.state()["parts"][0].is_null());
        pick(seat, "Back to the night");
        assert!(has_target(seat, "Next gun"));
    }
}

#[test]
fn the_hunts_lists_choose_a_pet_and_lock_reroll_buy_and_shed_an_offer() {
    for (name, size) in ORIENTATIONS {
        let seat = &mut from_launcher(size, "The Hunt");
        let first_pet = seat.shoot(&format!("petbuilder-setup-{name}")).state()["pet"].clone();
        pick(seat, "Pet:");
        assert_ne!(seat.state()["pet"], first_pet);
        while seat.state()["pet"] != first_pet {
            pick(seat, "Pet:");
        }
        pick(seat, "Begin the hunt");
        skip_wave(seat);
        while quid(seat) < 70 {
            pick(seat, "On to");
            skip_wave(seat);
        }
        seat.shoot(&format!("petbuilder-offers-{name}"));

        let offers = seat.state()["offers"].clone();
        let [offer, lock] = [0, 1].map(|index| seat.shell.menu().items[index].label.clone());
        pick(seat, &lock);
        let before_reroll = quid(seat);
        pick(seat, "Reroll");
        assert!(quid(seat) < before_reroll);
        pick(seat, &offer);
        assert!(seat.state()["mutations"].as_array().unwrap().contains(&offers[0]));

        let owned = lock.replace("Lock", "Yours:");
        pick(seat, &owned);
        seat.shoot(&format!("petbuilder-build-{name}"));
        assert!(seat.state()["mutations"].as_array().unwrap().contains(&offers[0]));
        pick(seat, &owned);
        assert!(!seat.state()["mutations"].as_array().unwrap().contains(&offers[0]));
    }
}

#[test]
fn the_treat_appears_once_the_pet_is_hungry() {
    // A small belly is half empty in a few seconds.
    let request = Request { set: vec!["pet.nourishment=1".into(), "player.quid=50".into()], ..Request::default() };
    let cartridge = quintet::cartridges().into_iter().find(|cartridge| cartridge.info.id == "petbuilder").unwrap();
    let launch = Launch::Game {
        id: "petbuilder",
        loaded: cartridge.load(&request, &mut Problems::default()).unwrap(),
        request: Box::new(request),
        seed: Some(1),
        mode: "hunt".into(),
        seats: None,
        room: None,
        record: None,
    };
    let seat = &mut Seat::launch(Folder::new(), launch).on_phone(SIDEWAYS);
    pick(seat.wait(5), "Begin the hunt");
    assert!(!has_target(seat, "Treat"));
    assert!((0..40).any(|_| has_target(seat.wait(15), "Treat")));
    let belly = seat.shoot("petbuilder-treat").state()["nourishment"].as_f64();
    assert!(seat.tap("Treat").wait(3).state()["nourishment"].as_f64() > belly);
}

#[test]
fn the_hunts_fog_warns_in_words() {
    for (name, size) in ORIENTATIONS {
        let seat = &mut from_launcher(size, "The Hunt");
        pick(seat, "Begin the hunt");
        assert!(!seat.shows("COME BACK"));
        push(seat, 1, 0.2, Vec2::NEG_X);
        assert!(seat.wait(170).shoot(&format!("petbuilder-fog-{name}")).shows("COME BACK"));
    }
}

#[test]
fn high_contrast_dims_the_ground_of_each_mode() {
    for mode in ["Classic", "The Hunt"] {
        let seat = &mut from_launcher(SIDEWAYS, mode);
        if mode == "The Hunt" {
            pick(seat, "Begin the hunt");
        }
        let shades = |seat: &Seat| seat.quads().iter().filter(|quad| quad.color[..3] == [0; 3]).count();
        let usual = shades(seat.wait(300));
        seat.tap("Pause").tap("Settings").tap("Accessibility").tap("High contrast");
        seat.tap("Back").tap("Back").tap("Resume").shoot(&format!("petbuilder-contrast-{mode}"));
        assert!(shades(seat) > usual);
    }
}
