//! Knight by touch.

use crate::Folder;
use crate::phone::{SIDEWAYS, UPRIGHT};
use crate::seat::Seat;
use quintet_content::Request;
use quintet_core::{Vec2, vec2};
use quintet_shell::Phase;

const ORIENTATIONS: [(&str, Vec2); 2] = [("upright", UPRIGHT), ("sideways", SIDEWAYS)];
const STICK: Vec2 = vec2(90.0, 250.0);

fn has_button(seat: &mut Seat, label: &str) -> bool {
    seat.targets().iter().any(|(text, _)| text == label)
}

fn push_right(seat: &mut Seat) {
    seat.finger(1, Phase::Start, STICK).finger(1, Phase::Move, STICK + Vec2::X * 40.0);
}

/// Runs right until a button appears.
#[track_caller]
fn run_to(seat: &mut Seat, label: &str) {
    push_right(seat);
    assert!((0..200).any(|_| has_button(seat.wait(3), label)), "{label} never appears");
    seat.finger(1, Phase::End, STICK).wait(10);
}

#[test]
fn one_finger_runs_while_another_jumps_and_the_map_opens_and_shuts() {
    for (name, size) in ORIENTATIONS {
        let mut seat = Seat::new().on_phone(size);
        seat.tap("Knight").wait(3).tap("Play").tap("New game").wait(30);
        let start = seat.place("player");
        let jump = seat.target("Jump");
        push_right(&mut seat);
        seat.wait(10).finger(2, Phase::Start, jump).wait(15).shoot(&format!("knight-jump-{name}"));
        let moved = seat.place("player") - start;
        assert!(moved.x > 80.0 && moved.y < -80.0, "he moved by {moved}");
        seat.finger(1, Phase::End, STICK).finger(2, Phase::End, jump).wait(60);
        assert!(!has_button(&mut seat, "Drink") && !has_button(&mut seat, "Rest"));
        seat.tap("Map").wait(3).shoot(&format!("knight-map-{name}"));
        assert!(seat.shows("0 of 26 secrets") && !has_button(&mut seat, "Jump"));
        assert!(has_button(seat.tap("Close").wait(3), "Jump"));
    }
}

/// A small world with a hoard, a shrine, a stall and a passage in a row.
fn at_market(size: Vec2) -> Seat {
    let things = [
        ("start", "", 200),
        ("hoard", "", 300),
        ("charm", "urchin", 360),
        ("shrine", "Market Cross", 520),
        ("merchant", "", 900),
        ("owl", "", 1150),
        ("wind", "", 1340),
        ("passage", "Away", 1700),
    ];
    let object = |(index, (class, name, x)): (usize, (&str, &str, i32))| {
        let price = if class == "owl" { 900 } else { 5 };
        let price = format!(r#"<properties><property name="price" value="{price}"/></properties>"#);
        let properties = if matches!(class, "owl" | "wind") { price.as_str() } else { "" };
        format!(r#"<object id="{}" type="{class}" name="{name}" x="{x}" y="576">{properties}</object>"#, index + 1)
    };
    let objects: String = things.into_iter().enumerate().map(object).collect();
    let cells = [["0"; 270].join(","), ["1"; 90].join(",")].join(",");
    let map = format!(
        r#"<map orientation="orthogonal" width="30" height="12" tilewidth="64" tileheight="64">
<tileset firstgid="1" name="t" tilewidth="64" tileheight="64" tilecount="1" columns="1"><tile id="0" type="stone"/></tileset>
<layer width="30" height="12"><data encoding="csv">{cells}</data></layer><objectgroup>{objects}</objectgroup></map>"#
    );
    let folder = Folder::new();
    let file = Some(folder.write("market.tmx", &map));
    Seat::at_game(folder, "knight", Request { file, ..Request::default() }).on_phone(size)
}

#[test]
fn a_finger_changes_charms_at_a_shrine_and_buys_from_the_merchants_list() {
    for (name, size) in ORIENTATIONS {
        let mut seat = at_market(size);
        assert!(!has_button(seat.wait(5), "Rest"));
        run_to(&mut seat, "Rest");
        seat.tap("Rest").wait(3).shoot(&format!("knight-travel-{name}"));
        assert_eq!(seat.shell.menu().items[1].label, "Market Cross");
        seat.tap("Charms").wait(4).shoot(&format!("knight-charms-{name}"));
        assert_eq!(seat.state()["charms"][0], "urchin");
        assert!(seat.tap("Urchin").wait(4).state()["charms"][0].is_null());
        seat.tap("Back").wait(3);

        run_to(&mut seat, "Shop");
        let gold = seat.state()["coins"].as_u64().unwrap();
        seat.shoot(&format!("knight-stall-{name}")).tap("Shop").wait(3).shoot(&format!("knight-shop-{name}"));
        assert_eq!(seat.tap("An owl").wait(5).shell.menu().title, "The satyr's stall");
        seat.tap("More stamina").wait(120);
        assert_eq!(seat.state()["coins"], gold - 5);
        assert_eq!(seat.state()["pet"], false);
    }
}

#[test]
fn a_boss_attack_has_a_caption_and_its_wound_brings_the_button_that_heals() {
    let set = [r#"campaign.shrine="The Maze Gate""#, r#"moves.known=["grapple"]"#, "gear.tortoises=0"];
    let request = Request { set: set.map(String::from).into(), ..Request::default() };
    let folder = Folder::new();
    folder.write("home/settings.toml", "format = 1\ncaptions = true\nhigh_contrast = true");
    let mut seat = Seat::at_game(folder, "knight", request).on_phone(SIDEWAYS);
    push_right(seat.tap("New game").wait(5));
    seat.wait(150).finger(1, Phase::End, STICK);
    assert!(!has_button(&mut seat, "Drink"));
    assert!((0..200).any(|_| has_button(seat.wait(5), "Drink")), "he is never hurt");
    assert!(seat.shows("[A beast snorts]") || seat.shows("[A roar]"));
    seat.shoot("knight-fight").tap("Stop time").wait(40);
    let health = |seat: &Seat| seat.state()["player"]["health"].as_i64().unwrap();
    let wounded = health(&seat);
    seat.tap("Drink").wait(80);
    assert!(health(&seat) > wounded);
}
