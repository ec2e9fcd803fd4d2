//! Carts on the command line and in the shell.

use crate::Folder;
use crate::seat::Seat;
use quintet_content::Request;
use std::fs;

/// It fails on its tick 30, on line 5.
const FAULTY: &str = "const TITLE = \"Tally\";\nfn start() { this.count = 0; }\nfn step(inputs) {\n    this.count += 1;\n    \
                      if this.count == 30 { this.cuont += 1; }\n}\nfn draw() { text(this.count, 9, 9); }\n";

fn with_cart(script: &str) -> Folder {
    let folder = Folder::new();
    fs::create_dir(folder.path("mine")).unwrap();
    fs::write(folder.path("mine/main.rhai"), script).unwrap();
    folder
}

#[test]
fn a_new_cart_is_one_script_that_plays_the_same_from_its_folder_zip_link_and_replay() {
    let folder = Folder::new();
    assert!(folder.said("new cart mine").contains("play cart"));
    assert_eq!(quintet_content::disk::list(&folder.path("mine")).unwrap(), [folder.path("mine/main.rhai")]);
    folder.write("walk", "40 right; 30 up a");
    let played = folder.report("run cart mine --input walk --record run.replay");
    assert_eq!(played["state"]["players"][0]["x"], 580.0);

    assert!(folder.run("pack mine mine.zip").status.success());
    let link = folder.said("share mine");
    for source in ["mine.zip", "mine/main.rhai", link.trim()] {
        assert_eq!(folder.report(&format!("run cart {source} --input walk")), played);
        assert_eq!(folder.report(&format!("check --json {source}"))["kind"], "cart");
    }
    fs::remove_dir_all(folder.path("mine")).unwrap();
    assert_eq!(folder.report("replay run.replay --verify"), played);
}

#[test]
fn a_folder_with_a_script_is_a_cart_whatever_its_other_files_are_called() {
    let folder = with_cart(FAULTY);
    folder.run("new invaders theirs");
    fs::rename(folder.path("theirs/sounds"), folder.path("mine/sounds")).unwrap();
    let report = folder.report("check --json mine");
    assert!(report["kind"] == "cart" && report["problems"] == serde_json::json!([]), "{report}");
}

#[test]
fn run_prints_a_scripts_error_with_its_line_and_fails() {
    let output = with_cart(FAULTY).run("run cart mine");
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains("main.rhai:5: error") && message.contains("did you mean count?"), "{message}");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    let faulty_draw = FAULTY.replace("9, 9", "9, \"9\"");
    assert!(with_cart(&faulty_draw).said("run cart mine --ticks 1").contains("main.rhai:7: error"));
}

#[test]
fn a_cart_takes_no_more_players_than_it_says() {
    let folder = with_cart(&format!("const SEATS = 2;{FAULTY}"));
    let status = |players: u8| folder.run(&format!("run cart mine --ticks 1 --players {players}")).status.code();
    assert_eq!([status(2), status(3)], [Some(0), Some(2)]);
}

#[test]
fn an_error_stops_the_game_until_it_is_rewound_or_a_fix_is_saved() {
    let folder = with_cart(FAULTY);
    let request = Request::of_mod(folder.path("mine"));
    let seat = &mut Seat::at_game(folder, "cart", request);
    assert!(seat.wait(90).shows("main.rhai:5") && seat.shows("did you mean count?"));
    assert_eq!((seat.state()["count"].as_u64(), seat.shell.session().unwrap().ticks()), (Some(29), 30));

    seat.key("Backspace", true).wait(10);
    assert!(!seat.shows("main.rhai") && seat.state()["count"].as_u64() < Some(29));
    assert!(seat.key("Backspace", false).wait(60).shows("main.rhai:5"));

    fs::write(seat.folder.path("mine/main.rhai"), FAULTY.replace("cuont += 1", "count += 1000")).unwrap();
    assert!(!seat.wait(40).shows("main.rhai") && seat.state()["count"].as_u64() > Some(1030));
    let played = seat.keys("Escape").wait(1).folder.runs().runs[0].file();
    assert!(seat.shows("TALLY"));
    assert!(seat.folder.report(&format!("replay home/{played} --verify"))["state"]["count"].as_u64() > Some(1030));
}

#[test]
fn the_last_booth_offers_the_samples() {
    let mut seat = Seat::new();
    assert!(seat.wait(2).shows("FIVE GAMES"));
    seat.keys("Left Enter").choose("Ice Sumo").wait(5);
    assert_eq!(seat.state()["penguins"].as_array().map(Vec::len), Some(3));
}
