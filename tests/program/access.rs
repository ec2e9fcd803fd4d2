//! Rebinding pause and rewind, toggles, captions, large text, and screen readers.

use crate::Folder;
use crate::seat::Seat;
use egui_kittest::kittest::{NodeT, Queryable};
use quintet_content::staging::Role;
use quintet_content::{Media, Problems, Request};

/// At the launcher, with some lines in the settings.
fn with_settings(lines: &str) -> Seat {
    let folder = Folder::new();
    folder.write("home/settings.toml", &format!("format = 1;{lines}"));
    Seat::in_folder(folder)
}

fn ticks(seat: &Seat) -> u32 {
    seat.shell.session().unwrap().ticks()
}

#[test]
fn pause_and_rewind_can_be_rebound_but_not_to_a_control_of_the_game() {
    let mut seat = Seat::in_invaders();
    seat.keys("P").choose("Controls").choose("Pause").keys("Space").wait(1);
    assert!(seat.shows("The game uses that one"));
    seat.keys("K").choose("Rewind").keys("J").keys("Escape K");
    assert_eq!(seat.keys("P").screen(), "play");
    let before = ticks(&seat);
    assert!(ticks(seat.key("Backspace", true).wait(10)) > before);
    assert!(ticks(seat.key("J", true).wait(30)) < before);
    assert_eq!(seat.key("J", false).keys("K").screen(), "pause");
    let mut seat = seat.restart();
    assert_eq!(seat.choose("Continue").wait_for("pause").keys("K").screen(), "play");
}

#[test]
fn with_toggles_one_press_starts_a_hold_and_the_next_ends_it() {
    let mut seat = with_settings("toggles = true");
    seat.keys("Right Enter S").wait(120);
    let shots = |seat: &mut Seat| {
        (0..200)
            .filter(|_| seat.wait(1).shell.session().unwrap().sounds().iter().any(|sound| sound.name == "shot"))
            .count()
    };
    assert!(shots(seat.keys("Space")) > 1);
    assert_eq!(shots(seat.keys("Space")), 0);

    let before = ticks(&seat);
    let rewound = ticks(seat.keys("Backspace").wait(30));
    assert!(rewound < before - 20);
    assert!(ticks(seat.keys("Backspace").wait(30)) > rewound + 20);
}

#[test]
fn with_toggles_every_press_swings_notlinks_sword() {
    let folder = Folder::new();
    folder.write("home/settings.toml", "format = 1;toggles = true");
    let file = Some(folder.write("level.txt", "Player 352 352 48 48 4 3"));
    let mut seat = Seat::at_game(folder, "notlink", Request { file, ..Request::default() });
    for _ in 0..2 {
        assert!(seat.wait(20).state()["sword"].is_null());
        assert!(!seat.keys("Space").wait(3).state()["sword"].is_null());
    }
}

#[test]
fn every_sound_that_warns_has_a_caption() {
    for cartridge in crate::five_games() {
        let (media, sheet) = Media::load(&cartridge.files, &mut Problems::default());
        let warnings: Vec<_> = media.mix.iter().filter(|(_, mixing)| mixing.role == Role::Warning).collect();
        assert!(!warnings.is_empty(), "{}", cartridge.info.id);
        for (name, _) in warnings {
            assert!(sheet.words.has(&format!("caption-{name}")), "{}: {name}", cartridge.info.id);
        }
    }
}

#[test]
fn a_caption_shows_for_a_while_and_only_if_captions_are_on() {
    for is_on in [true, false] {
        let folder = Folder::new();
        folder.write("home/settings.toml", &format!("format = 1;captions = {is_on}"));
        folder.write("mod/words/en.ftl", "caption-shot = [A shot]");
        let request = Request::of_mod(folder.path("mod"));
        let mut seat = Seat::at_game(folder, "invaders", request);
        assert_eq!(seat.keys("S").wait(120).keys("Space").wait(5).shows("[A shot]"), is_on);
        assert!(!seat.wait(200).shows("[A shot]"));
    }
}

#[test]
fn a_line_of_a_cutscene_can_wait_for_its_reader() {
    for is_patient in [true, false] {
        let mut seat = with_settings(&format!("patient_text = {is_patient}"));
        seat.watches_cutscenes = true;
        seat.choose("Play").choose("New adventure").wait(40 * 60);
        assert_eq!(ticks(&seat) == 0, is_patient);
        for _ in 0..20 {
            seat.keys("Enter").wait(30);
        }
        assert!(ticks(&seat) > 0);
    }
}

#[test]
fn at_twice_the_text_size_a_menus_labels_are_larger() {
    let height = |seat: Seat| seat.typeset().texts.iter().find(|text| text.text == "PLAY").unwrap().cap_height;
    assert!(height(with_settings("text_size = 200")) > 1.7 * height(Seat::new()));
}

#[test]
fn a_screen_reader_can_work_the_menus() {
    let serve = |ui: &mut eframe::egui::Ui, seat: &mut Seat| seat.shell.serve_screen_reader(ui, "");
    let mut harness = egui_kittest::Harness::new_ui_state(serve, Seat::new());
    harness.step();
    assert!(harness.get_by_label("PLAY").accesskit_node().is_focused());
    for label in ["SETTINGS", "Screen shake"] {
        harness.get_by_label(label).click_accesskit();
        harness.run_steps(2);
    }
    assert!(!harness.state().shell.settings().shake);
    assert_eq!(harness.get_by_label("Music").accesskit_node().numeric_value(), Some(80.0));
}
