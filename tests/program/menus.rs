//! The screens round a game.

use crate::seat::Seat;
use crate::{Folder, media_file};
use quintet_content::Request;
use quintet_core::controls::Pad;
use quintet_core::draw::FontId;
use quintet_core::{Rng, vec2};
use quintet_notlink::{CAMERA, DEBUG, GRID, NO_TEXTURES};
use quintet_runtime::store::{Scores, Store};
use quintet_shell::DeviceEvent;

fn names(seat: &Seat) -> Vec<String> {
    let scores: Scores = Store::new(seat.folder.path("home")).read();
    scores.table("invaders").iter().map(|entry| entry.name.clone()).collect()
}

#[test]
fn escape_steps_back_from_play_to_the_menu_to_the_launcher_to_quitting() {
    let seat = &mut Seat::in_invaders();
    assert_eq!([(); 3].map(|()| seat.keys("Escape").screen()), ["menu", "launcher", "none"]);
}

#[test]
fn a_run_that_was_left_continues_from_the_same_tick_after_a_restart() {
    let mut seat = Seat::in_invaders();
    let left = seat.key("Space", true).wait(100).shell.session().unwrap().report();
    seat.keys("Escape Escape");
    let mut seat = seat.restart();
    assert!(seat.shows("CONTINUE"));
    assert_eq!(seat.keys("Enter").wait(30).screen(), "pause");
    let continued = seat.shell.session().unwrap().report();
    assert_eq!((&continued["tick"], &continued["hash"]), (&left["tick"], &left["hash"]));
}

#[test]
fn p_pauses_and_a_paused_game_asks_for_no_frames() {
    let seat = &mut Seat::in_invaders();
    assert_eq!(seat.shell.next_frame_in(), Some(0.0));
    assert_eq!(seat.keys("P").wait(60).shell.session().unwrap().ticks(), 120);
    assert_eq!(seat.shell.next_frame_in(), None);
    assert_eq!(seat.keys("P").wait(60).shell.session().unwrap().ticks(), 180);
}

#[test]
fn restart_begins_the_run_again() {
    assert_eq!(Seat::in_invaders().keys("P Down Enter").wait(1).shell.session().unwrap().ticks(), 1);
}

#[test]
fn a_long_run_is_given_up_only_once_the_player_has_agreed() {
    let seat = &mut Seat::new();
    let ticks = |seat: &Seat| seat.shell.session().unwrap().ticks();
    assert_eq!(seat.keys("Enter Enter").wait(3600).keys("P Down Enter").screen(), "confirm");
    assert_eq!(ticks(seat.keys("Enter")), 3600);
    assert_eq!(seat.keys("Escape Escape Down Enter").screen(), "confirm");
    assert_eq!((seat.keys("Down Enter").screen(), ticks(seat)), ("play", 0));
}

#[test]
fn each_mode_keeps_an_unfinished_run_of_its_own_and_continues_it_paused() {
    let seat = &mut Seat::new();
    seat.keys("Enter Enter").wait(70).keys("Escape Down Down Enter").wait(80).keys("Escape");
    assert!(seat.shows("Continue: Trials"));
    assert_eq!((seat.keys("Enter").screen(), seat.shell.session().unwrap().ticks()), ("pause", 80));
    assert_eq!(seat.keys("Escape Escape Down Enter").wait(9).shell.session().unwrap().ticks(), 70);
}

#[test]
fn escape_closes_the_map_before_it_leaves_the_run() {
    let seat = &mut Seat::new();
    assert!(seat.keys("Enter Enter M").wait(2).shows("Travel to camp"));
    assert!(!seat.keys("Escape").wait(2).shows("Travel to camp") && seat.screen() == "play");
    assert_eq!(seat.keys("Escape").screen(), "menu");
}

#[test]
fn escape_on_the_end_screen_keeps_the_score_and_steps_back() {
    let seat = &mut Seat::in_invaders();
    assert_eq!((seat.key("Space", true).lose().keys("Escape").screen(), names(seat)), ("menu", vec!["Player".into()]));
}

#[test]
fn no_points_are_not_called_a_high_score() {
    assert!(!Seat::in_invaders().lose().shows("A high score"));
    assert!(Seat::in_invaders().key("Space", true).lose().shows("A high score"));
}

#[test]
fn s_starts_h_shows_the_scores_and_q_quits_the_games_menu() {
    assert_eq!(
        ["S", "H", "Q"].map(|key| Seat::new().keys("Right Enter").keys(key).screen()),
        ["play", "scores", "launcher"]
    );
}

#[test]
fn the_level_menu_moves_by_z_and_s_and_plays_by_d() {
    assert_eq!(
        Seat::new().keys("Enter S S S Z D").shell.session().unwrap().status().stage,
        quintet_core::Message::id("level-name-thicket")
    );
}

#[test]
fn a_users_font_draws_the_level_menu() {
    let folder = Folder::new();
    std::fs::copy(media_file("boxes.ttf"), folder.path("boxes.ttf")).unwrap();
    let assets = Some(folder.write("assets.txt", "Font Mine boxes.ttf"));
    let text = Seat::at_game(folder, "notlink", Request { assets, ..Request::default() }).frame().1.0;
    assert!(text.iter().any(|(text, font)| text == "Trial: Fox Hollow" && *font != FontId::default()));
}

#[test]
fn c_t_g_and_y_each_change_the_view_and_not_the_game() {
    for (key, switch) in [("C", DEBUG), ("T", NO_TEXTURES), ("G", GRID), ("Y", CAMERA)] {
        let seat = &mut Seat::in_level("Tile Bush 0 0 7 5 1 1");
        let (before, state) = (seat.quads(), seat.state());
        assert!(seat.keys(key).shell.scene().is_on(switch) && seat.quads() != before, "{key}");
        assert!(seat.keys(key).quads() == before && seat.state() == state, "{key}");
    }
}

#[test]
fn a_key_already_down_does_not_dismiss_the_end_screen() {
    let seat = &mut Seat::in_invaders();
    assert_eq!(seat.key("Space", true).lose().key("Space", true).wait(60).screen(), "ending");
    assert_eq!(seat.key("Space", false).keys("Space").screen(), "name");
}

#[test]
fn a_pad_alone_goes_from_the_launcher_to_the_score_table() {
    let seat = &mut Seat::new();
    assert_eq!(seat.pad(&[Pad::Right, Pad::South, Pad::Down, Pad::Down, Pad::South]).screen(), "play");
    assert!(seat.wait(30).shows("FIRE"), "the layout is shown on a first play");
    seat.lose().pad(&[Pad::South, Pad::Right, Pad::South, Pad::Down, Pad::South, Pad::South, Pad::West, Pad::Start]);
    assert_eq!((seat.screen(), names(seat)), ("scores", vec!["BL".into()]));
}

#[test]
fn a_mouse_alone_goes_from_the_end_screen_to_the_score_table() {
    let seat = &mut Seat::in_invaders();
    seat.lose().click(vec2(640.0, 485.0)).click(vec2(380.0, 335.0)).click(vec2(800.0, 560.0));
    assert_eq!((seat.screen(), names(seat)), ("scores", vec!["A".into()]));
}

#[test]
fn quotes_newlines_and_emoji_in_a_name_break_nothing() {
    let mut seat = Seat::in_invaders();
    seat.lose().keys("Enter").send(DeviceEvent::Text("\"Zoë\"\n'🎮'\\\u{7}".into())).keys("Enter");
    let mut seat = seat.restart();
    assert_eq!(names(&seat), ["\"Zoë\" '🎮'\\"]);
    assert!(seat.keys("Enter H").shows("\"Zoë\" '🎮'\\"));
}

#[test]
fn closing_the_window_on_the_end_screen_keeps_the_score() {
    let mut seat = Seat::in_invaders();
    seat.lose();
    assert_eq!(names(&seat.restart()), ["Player"]);
}

#[test]
fn a_run_on_changed_tuning_enters_no_table() {
    let request = Request { set: vec!["game.lives=1".into()], ..Request::default() };
    let seat = &mut Seat::at_game(Folder::new(), "invaders", request);
    assert_eq!((seat.keys("S").lose().keys("Enter").screen(), names(seat)), ("scores", vec![]));
}

#[test]
fn open_plays_a_level_or_a_replay_and_says_what_is_wrong_with_another_file() {
    let seat = &mut Seat::new();
    seat.folder.report("run invaders --ticks 5 --record game.replay");
    let files = [
        seat.folder.write("a", "Player 1 1 9 9 1 1"),
        seat.folder.path("game.replay"),
        seat.folder.write("b", "Player 1 x"),
    ];
    for (file, screen) in files.iter().zip(["play", "replay", "refusal"]) {
        seat.shell.open(file);
        assert_eq!(seat.screen(), screen);
    }
    assert!(seat.shows(":1: error: expected the player's y"));
}

#[test]
fn no_run_of_presses_breaks_a_screen() {
    let (mut rng, mut seat) = (Rng::new(4), Seat::new());
    for _ in 0..1500 {
        match rng.below(8) {
            0 => seat.click(vec2(rng.unit() * 1280.0, rng.unit() * 768.0)),
            1 => seat.pad(&[rng.one_of([Pad::South, Pad::Start, Pad::Down, Pad::Left])]),
            _ => seat.keys(rng.one_of(["Up", "Down", "Down", "Left", "Right", "Enter", "Enter", "Escape", "P", "F1"])),
        };
        if matches!(seat.wait(2).screen(), "none" | "open") {
            seat = seat.restart();
        }
        assert!(!seat.quads().is_empty(), "{}", seat.screen());
    }
}

#[test]
fn a_shrine_is_stored_as_progress_and_offered_after_a_restart() {
    let folder = Folder::new();
    let run = &mut quintet_content::Trial::<quintet_knight::Knight>::new(&[]);
    let mut seat = Seat::in_folder(folder);
    let mut bot = quintet_knight::KnightBot::default();
    seat.keys("Left Left Left Enter Enter");
    while run.game.shrine(&run.content).is_none() {
        let input = quintet_core::Bot::play(&mut bot, &run.game, &run.content);
        run.step(input);
        seat.hold(input.buttons).wait(1);
    }
    let mut seat = seat.restart();
    assert!(seat.keys("Down Enter").shows("From the last shrine") && seat.shows("The Outer Court"));
}

#[test]
fn a_hack_works_typed_in_order_or_held_together() {
    let seat = &mut Seat::new();
    seat.keys("Right Right Enter Enter").wait(1);
    assert_eq!(seat.keys("B I N X G O").wait(2).state()["quid"], 0);
    assert_eq!(seat.keys("B I N G O").wait(2).state()["quid"], 10_000);
    assert_eq!(
        ["O", "N", "B", "G", "I"].into_iter().fold(seat, |seat, key| seat.key(key, true)).wait(9).state()["quid"],
        20_000
    );
}

#[test]
fn the_pointer_aims_at_the_world_point_under_it_in_a_letterboxed_window() {
    let seat = &mut Seat::new();
    seat.shell.resize(vec2(2000.0, 600.0));
    seat.keys("Right Right Enter Enter").send(DeviceEvent::Pointer(vec2(700.0, 100.0))).wait(1);
    let aim = seat.shell.session().unwrap().replay().seconds[0].inputs().next().unwrap().aim;
    assert_eq!(aim, quintet_core::Aim::At(quintet_core::input::Point::new(vec2(10.0, 50.0))));
}

#[test]
fn a_stall_does_not_make_a_key_repeat() {
    let seat = &mut Seat::new();
    seat.key("Right", true).shell.update(2.0);
    assert_eq!(seat.key("Right", false).keys("Enter S").shell.session().unwrap().info().id, "invaders");
}

#[test]
fn a_pointer_chooses_a_button_only_once_it_has_moved() {
    let after = |moves: &[f32]| {
        let mut seat = Seat::new();
        for x in moves {
            seat.send(DeviceEvent::Pointer(vec2(*x, 205.0)));
        }
        seat.keys("Enter").screen()
    };
    assert_eq!((after(&[180.0]), after(&[180.0, 181.0])), ("menu", "together"));
    assert_eq!(after(&[180.0, 180.0]), "menu");
}

#[test]
fn a_menus_description_is_enough_to_work_it() {
    use quintet_shell::Role;
    let choose = |seat: &mut Seat, label: &str| {
        let menu = seat.shell.menu();
        let index = menu.items.iter().position(|item| item.label.eq_ignore_ascii_case(label));
        seat.shell.activate(index.unwrap_or_else(|| panic!("{label} is not in {menu:?}")));
    };
    let seat = &mut Seat::new();
    choose(seat, "Settings");
    assert_eq!(seat.screen(), "settings");

    let toggle =
        |seat: &Seat| seat.shell.menu().items.into_iter().find(|item| matches!(item.role, Role::Toggle { .. }));
    let before = toggle(seat).unwrap();
    choose(seat, &before.label);
    let after = toggle(seat).unwrap();
    assert!(after.role != before.role && after.value != before.value);
    let menu = seat.shell.menu();
    assert_eq!(menu.items[menu.focused.unwrap()], after);
    assert!(menu.items.iter().any(|item| matches!(item.role, Role::Slider { max: 100, .. })));
}

#[test]
fn a_file_that_is_dropped_as_the_program_ends_is_ignored() {
    let mut seat = Seat::new();
    let level = seat.folder.write("level.txt", "Player 352 352 48 48 4 3");
    assert_eq!(seat.keys("Escape").screen(), "none");
    seat.shell.open(&level);
    assert_eq!(seat.screen(), "none");
}

#[test]
fn the_launcher_and_a_games_menu_ask_for_no_frames_and_no_music_without_the_focus() {
    let seat = &mut Seat::new();
    for keys in ["Right", "Enter"] {
        assert_eq!(
            seat.send(quintet_shell::DeviceEvent::Focus(true)).keys(keys).wait(60).shell.next_frame_in(),
            Some(0.0)
        );
        seat.send(quintet_shell::DeviceEvent::Focus(false));
        assert_eq!((seat.shell.next_frame_in(), seat.shell.soundtrack().music), (None, String::new()));
    }
}
