//! The translations: that they are whole, can be drawn and fit, and how a language is chosen.

use crate::Folder;
use crate::phone::{self, DESKTOP, UPRIGHT};
use crate::seat::Seat;
use crate::touch::menus::{typeset_front, visit_every_screen};
use quintet_content::{Files, Problems, Request, words};
use quintet_core::{Message, Words, language};
use std::collections::{BTreeMap, BTreeSet};

const TAGS: [&str; 7] = ["de", "es", "fr", "ja", "pt-BR", "ru", "zh-CN"];

/// The shared files, and then each game's.
fn all_files() -> impl Iterator<Item = Files> {
    [Files::shared()].into_iter().chain(quintet::cartridges().into_iter().map(|cartridge| cartridge.files))
}

fn file_of(files: &Files, tag: &str) -> String {
    files.text(&format!("words/{tag}.ftl"), &mut Problems::default()).unwrap().text
}

/// The text of each message of a file, with all of its variants.
fn messages(file: &str) -> BTreeMap<&str, String> {
    let mut messages = BTreeMap::new();
    let mut id = "";
    for line in file.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split([' ', '=']).next().unwrap();
        }
        *messages.entry(id).or_insert_with(String::new) += line;
    }
    messages.remove("");
    messages
}

fn variables(text: &str) -> BTreeSet<&str> {
    text.split('$').skip(1).filter_map(|rest| rest.split([' ', '}', ',', ')']).next()).collect()
}

#[test]
fn each_language_has_every_message_and_no_other_with_the_same_variables() {
    for files in all_files() {
        let english = file_of(&files, "en");
        let english = messages(&english);
        assert!(Words::errors(&file_of(&files, "en")).is_empty());
        for tag in TAGS {
            let file = file_of(&files, tag);
            assert!(Words::errors(&file).is_empty(), "{tag}: {:?}", Words::errors(&file));
            assert_eq!(words::load(&files, &mut Problems::default()).untranslated(tag), [""; 0], "{tag}");
            for (id, text) in messages(&file) {
                let original = english.get(id).unwrap_or_else(|| panic!("{tag}: English has no {id}"));
                assert_eq!(variables(&text), variables(original), "{tag}: {id}");
            }
        }
    }
}

#[test]
fn the_fonts_have_every_character_of_every_language_in_both_cases() {
    Seat::new().typeset();
    assert_eq!(phone::missing_glyphs("aя語语\u{e000}"), "\u{e000}");
    for files in all_files() {
        for tag in TAGS {
            let text: String = messages(&file_of(&files, tag)).into_values().collect();
            assert_eq!(phone::missing_glyphs(&format!("{text}{}", text.to_uppercase())), "", "{tag}");
        }
    }
}

#[test]
fn russian_has_its_three_plural_forms() {
    let words = words::load(&Files::shared(), &mut Problems::default());
    let form = |count: u32| {
        let text = words.translate_into("ru", &Message::id("share-copy-detail").with("count", count));
        text.replace(&count.to_string(), "N")
    };
    assert_eq!(BTreeSet::from([21, 23, 25].map(form)).len(), 3);
    assert_eq!(form(11), form(25));
}

#[test]
fn no_screens_text_overflows_in_any_language() {
    let mut faults = BTreeSet::new();
    for (layout, mut seat) in [("page", Seat::new()), ("phone", Seat::new().on_phone(UPRIGHT))] {
        visit_every_screen(&mut seat, &mut |seat, screen| {
            for tag in TAGS {
                let found = phone::overflows(&typeset_front(seat.in_language(tag)));
                faults.extend(found.iter().map(|fault| format!("{tag} {layout} {screen}: {fault}")));
                seat.shoot(&format!("{tag}-{layout}-{}", screen.replace('/', "-")));
            }
            seat.in_language("en");
        });
    }
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn the_language_is_the_systems_until_one_is_chosen_and_changes_at_once() {
    let mut seat = Seat::in_invaders();
    seat.shell.set_languages(None, vec!["nl-NL".into(), "fr-CA".into()]);
    assert_eq!(seat.shell.language(), "fr");
    seat.in_language("en").keys("P").choose("Settings").choose("Language").choose("Deutsch").keys("Escape Escape P");
    assert!(seat.shows("PUNKTE"), "{:?}", seat.frame().1);
    let mut seat = seat.restart();
    assert_eq!(seat.in_language("ja").shell.language(), "de");
    seat.shell.set_languages(Some("ru".into()), Vec::new());
    assert_eq!(seat.shell.language(), "ru");
}

#[test]
fn a_mod_adds_a_language_however_its_file_is_saved() {
    for (name, start, line_end) in [("it.ftl", "", "\n"), ("IT.FTL", "\u{feff}", "\r\n")] {
        let folder = Folder::new();
        let text = format!("{start}language-name = Italiano{line_end}menu-scores = Punteggi{line_end}");
        folder.write(&format!("mod/words/{name}"), &text);
        assert!(!folder.said("check mod --game invaders").contains("warning"));
        let request = Request::of_mod(folder.path("mod"));
        let mut seat = Seat::at_game(folder, "invaders", request);
        assert!(seat.in_language("it-CH").shows("Punteggi") && seat.shows("Controls"));
    }
    let folder = Folder::new();
    folder.write("mod/words/italian.ftl", "menu-scores = Punteggi");
    assert!(folder.said("check mod --game invaders").contains("name it by its language's tag"));
}

#[test]
fn lang_never_changes_a_report_and_an_unknown_one_is_refused() {
    let folder = Folder::new();
    for cartridge in crate::five_games() {
        let run = format!("run {} --bot --ticks 200", cartridge.info.id);
        assert_eq!(folder.report(&run), folder.report(&format!("{run} --lang ja")));
    }
    assert!(
        folder.said("run invaders --ticks 1 --lang nl").contains("choose from de, en, es, fr, ja, pt-BR, ru, zh-CN")
    );
    assert!(folder.said("run invaders --ticks 1 --lang french").contains("expected a language's tag"));
}

#[test]
fn a_name_can_be_typed_in_any_of_the_languages() {
    let mut seat = Seat::in_invaders();
    seat.key("Space", true).lose().key("Space", false).choose("Enter your name");
    seat.send(quintet_shell::DeviceEvent::Text("さくら李Жéñ".into())).keys("Enter");
    assert!(seat.typeset().texts.iter().any(|text| text.text == "さくら李Жéñ"));
    assert_eq!(phone::missing_glyphs("さくら李Жéñ"), "");
}

/// Lets a game's bot play a mode, and looks at a frame every few seconds in each language.
fn overflows_in_play(game: &str, mode: &str, faults: &mut BTreeSet<String>) {
    const FRAMES: u32 = 24;
    const TICKS_APART: u32 = 250;
    let cartridge = quintet::cartridges().into_iter().find(|cartridge| cartridge.info.id == game).unwrap();
    let loaded = cartridge.load(&Request::default(), &mut Problems::default()).unwrap();
    let mut session = loaded.start(&quintet_core::Start { mode: mode.into(), ..Default::default() });
    session.show();
    for _ in 0..FRAMES {
        for _ in 0..TICKS_APART {
            let input = session.ask_bot();
            session.step(input);
        }
        // Things in the world carry labels wherever they go, so only what English gets right is asked of the others.
        let count_in = |tag: &str| {
            language::set_preferred(vec![tag.into()]);
            let scene = quintet_core::Scene::plain(session.info());
            let draw =
                |canvas: &mut quintet_core::Canvas| session.draw(&scene, quintet_core::Rect::sized(DESKTOP), canvas);
            phone::overflows(&phone::typeset(&[session.loaded().media().clone()], DESKTOP, draw))
        };
        let in_english = count_in("en").len();
        for tag in TAGS {
            let found = count_in(tag);
            if found.len() > in_english {
                faults.insert(format!("{tag} {game} {mode}: {}", found.join(", ")));
            }
        }
        if session.outcome() != quintet_core::Outcome::Playing {
            break;
        }
    }
}

#[test]
fn no_games_text_overflows_in_play_in_any_language() {
    let mut faults = BTreeSet::new();
    let modes = [("notlink", ""), ("invaders", "arcade"), ("petbuilder", "hunt"), ("knight", ""), ("snake", "tour")];
    for (game, mode) in modes {
        overflows_in_play(game, mode, &mut faults);
    }
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}
