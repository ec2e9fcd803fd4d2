//! Several players on one machine.

use crate::Folder;
use crate::seat::Seat;
use quintet_core::controls::Pad;
use quintet_runtime::store::{Scores, Store};
use quintet_shell::DeviceEvent;

impl Seat {
    /// On the screen that gives out the seats. `keys` choose the game, and its mode is Classic.
    fn at_seats(keys: &'static str) -> Self {
        let mut seat = Self::new();
        seat.keys(keys).choose("together").choose_classic().choose("sofa");
        seat
    }

    /// Steps through the modes of the screen for playing together until it offers Classic.
    pub fn choose_classic(&mut self) -> &mut Self {
        assert!((0..4).any(|_| self.choose("Mode").shows("Classic")));
        self
    }

    /// Each player's x, rounded.
    pub fn xs(&self) -> Vec<i64> {
        self.state()["players"]
            .as_array()
            .unwrap()
            .iter()
            .map(|player| player["x"].as_f64().unwrap().round() as i64)
            .collect()
    }

    fn hold_pad(&mut self, pad: usize, button: Pad, down: bool) -> &mut Self {
        self.send(DeviceEvent::PadButton { pad, button, down })
    }
}

#[test]
fn each_half_of_the_keyboard_and_each_pad_joins_with_one_press_and_moves_only_its_own_player() {
    let seat = &mut Seat::at_seats("Right Right");
    seat.nth_pad(7, &[Pad::South]).keys("Enter Space").nth_pad(3, &[Pad::West]).choose("Start");
    assert_eq!(seat.wait(1).xs(), [22, 34, 46, 58]);
    assert_eq!(seat.key("Left", true).wait(4).key("Left", false).wait(1).xs(), [22, 32, 46, 58]);
    assert_eq!(seat.key("D", true).wait(4).key("D", false).wait(1).xs(), [22, 32, 48, 58]);
    assert_eq!(seat.hold_pad(3, Pad::Right, true).hold_pad(7, Pad::Left, true).wait(4).xs(), [20, 32, 48, 60]);
}

#[test]
fn unplugging_a_pad_pauses_and_plugging_it_in_gives_its_seat_back() {
    let seat = &mut Seat::at_seats("Right");
    seat.nth_pad(0, &[Pad::South]).keys("Space Space").wait(125).keys("A");
    assert_eq!(seat.send(DeviceEvent::PadGone(0)).wait(1).screen(), "pause");
    assert!(seat.shows("Player 1's pad is unplugged"));

    let before = seat.send(DeviceEvent::PadFound(5)).keys("P").wait(3).xs();
    let after = seat.hold_pad(5, Pad::Left, true).wait(6).xs();
    assert_eq!([after[0] - before[0], after[1] - before[1]], [-47, 0]);
}

#[test]
fn a_seats_own_binding_changes_no_other_seats_and_not_a_lone_players() {
    let seat = &mut Seat::at_seats("Right");
    seat.keys("Enter Space").choose("Controls").keys("Enter J Escape").choose("Start").wait(121);
    assert_eq!(seat.key("J", true).key("A", true).wait(6).xs(), [220, 486]);
    assert_eq!(Vec::from_iter(seat.shell.settings().bindings.keys()), ["invaders-right-keys"]);
}

#[test]
fn a_run_for_two_rewinds_continues_and_enters_a_table_of_its_own() {
    let mut seat = Seat::at_seats("Right");
    seat.keys("Space Enter Enter").wait(121).key("Right", true).wait(20).key("Right", false);
    assert_eq!(seat.key("Backspace", true).wait(40).key("Backspace", false).xs(), [267, 533]);
    let left = seat.key("Space", true).wait(200).keys("P").shell.session().unwrap().report();

    let mut seat = seat.restart();
    seat.keys("Enter").wait_for("pause").keys("P").wait_for("seats");
    assert_eq!(seat.shell.session().unwrap().report(), left);
    seat.keys("Space Enter Enter").lose();
    let scores: Scores = Store::new(seat.folder.path("home")).read();
    assert!(scores.best("invaders-2p") > 0 && scores.table("invaders").is_empty());
}

#[test]
fn a_bot_fills_a_seat_and_keeps_the_run_out_of_the_tables() {
    let seat = &mut Seat::at_seats("Right");
    assert_eq!(seat.keys("Space").choose("Start").screen(), "seats");
    seat.choose("Add a bot").choose("Start").lose();
    assert!(seat.shell.session().unwrap().status().score > 1000 && seat.shows("A run with a bot"));
    assert_eq!(Store::new(seat.folder.path("home")).read::<Scores>(), Scores::default());
}

#[test]
fn the_command_line_takes_a_script_for_each_seat_and_records_them_all() {
    let folder = Folder::new();
    folder.write("a", "120; 6 left");
    folder.write("b", "120; 12 right");
    let report = folder.report("run invaders --players 2 --input a --input b --record two.replay");
    assert_eq!(report["tick"], 132);
    assert_eq!([0, 1].map(|seat| report["state"]["players"][seat]["x"].as_f64().unwrap().round()), [220.0, 627.0]);
    assert_eq!(folder.report("replay two.replay --verify"), report);
    assert_eq!(
        folder.report("run invaders --players 1 --bot --ticks 400"),
        folder.report("run invaders --bot --ticks 400")
    );

    for wrong in [
        "invaders --players 3",
        "knight --players 3",
        "invaders --input a --input b",
        "petbuilder --mode swarm --online ws://127.0.0.1:1/A",
    ] {
        assert_eq!(folder.run(&format!("run {wrong}")).status.code(), Some(2), "{wrong}");
    }
}

#[test]
fn a_friend_is_invited_from_the_pause_menu_into_the_adventure_as_it_stands() {
    let seat = &mut Seat::new();
    let ticks = seat.keys("Enter Enter").wait(30).keys("P").shell.session().unwrap().state()["ticks"].take();
    seat.choose("invite").choose("sofa").keys("Space Enter").choose("Start");
    assert_eq!((seat.xs().len(), &seat.shell.session().unwrap().state()["ticks"]), (2, &ticks));
}
