//! Links that hold a level, a replay or a mod, and the sites that are exported from them.

use crate::Folder;
use crate::seat::Seat;
use quintet_content::disk;
use quintet_core::replay::Replay;
use quintet_runtime::package::Package;
use quintet_runtime::share::{Body, Shared, link};
use quintet_shell::DeviceEvent;
use std::fs;

/// The goal is five cells to the player's right.
const LEVEL: &str = "Player 352 352 48 48 4 3; Goal At 0 0 10 5";

fn share(folder: &Folder, line: &str) -> String {
    let output = folder.run(&format!("share {line}"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let link = String::from_utf8(output.stdout).unwrap();
    assert_eq!(link.lines().count(), 1);
    link.trim().into()
}

/// A folder with the level and a replay that wins it after half a second's wait.
fn with_cleared_level() -> Folder {
    let folder = Folder::new();
    folder.write("walk.txt", LEVEL);
    folder.write("script", "30; 900 right");
    assert_eq!(folder.report("run notlink walk.txt --input script --record won.replay")["outcome"], "won");
    folder
}

fn pasted(link: &str) -> Seat {
    let mut seat = Seat::new();
    seat.send(DeviceEvent::Text(link.into()));
    seat
}

#[test]
fn a_link_plays_as_its_file_does_in_each_game_that_has_levels() {
    let folder = Folder::new();
    folder.write("walk.txt", LEVEL);
    folder.run("new snake snake");
    folder.write("tiny.tmx", KNIGHTS_MAP);
    for (game, file) in [("notlink", "walk.txt"), ("snake", "snake/maps/01-orchard-run.csv"), ("knight", "tiny.tmx")] {
        let link = share(&folder, file);
        assert!(link.starts_with("http://127.0.0.1:7455/#play1."), "{link}");
        let elsewhere = Folder::new();
        let from_link = elsewhere.report(&format!("run {game} {link} --bot --ticks 90"));
        assert_eq!(from_link, folder.report(&format!("run {game} {file} --bot --ticks 90")));
        assert_eq!(elsewhere.report(&format!("check --json {link}"))["ok"], true);
        assert!(disk::list(&elsewhere.path("")).unwrap().is_empty());
    }
}

#[test]
fn a_replay_in_a_link_verifies_and_opens_in_the_viewer() {
    let folder = Folder::new();
    let played = folder.report("run invaders --bot --ticks 300 --record run.replay");
    let link = share(&folder, "run.replay --page https://example.org/games");
    assert!(link.starts_with("https://example.org/games/#"));
    assert_eq!(Folder::new().report(&format!("replay {link} --verify")), played);
    assert_eq!(pasted(&link).screen(), "replay");
    assert!(folder.said(&format!("run invaders {link}")).contains("holds a replay"));
}

#[test]
fn a_link_survives_a_sentence_round_it_and_a_mail_programs_line_breaks() {
    let link = share(&with_cleared_level(), "walk.txt");
    let (head, tail) = link.split_at(link.len() - 30);
    for text in [format!("Try <{link}>, it's good."), format!("{head}\r\n> {tail}"), link.replace('#', "%23")] {
        assert_eq!(link::decode(&text).unwrap(), link::decode(&link).unwrap(), "{text}");
    }
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_says_so() {
    let folder = with_cleared_level();
    let link = share(&folder, "walk.txt --clear won.replay");
    let data_start = link.rfind('.').unwrap() + 1;
    for place in data_start..link.len() {
        assert!(link::decode(&link[..place]).unwrap_err().to_string().contains("cut short"), "{place}");
        let other = if &link[place..=place] == "A" { "Q" } else { "A" };
        let changed = format!("{}{other}{}", &link[..place], &link[place + 1..]);
        assert!(link::decode(&changed).unwrap_err().to_string().contains("damaged"), "{place}");
    }
    let cut = &link[..link.len() - 5];
    assert!(folder.said(&format!("run notlink {cut}")).contains("cut short"));
    assert!(pasted(cut).shows("cut short"));
    assert!(pasted(&link.replace("#play1.", "#play2.")).shows("newer Quintet"));
    assert!(folder.said(&format!("run snake {link}")).contains("is for \"notlink\""));
}

#[test]
fn a_link_of_format_1_still_opens() {
    let folder = Folder::new();
    folder.copy_in("fixtures/links", "");
    assert_eq!(folder.report("check --json walk.quintet")["summary"]["tiles"], 0);
    assert_eq!(folder.report("run invaders lives.quintet --ticks 1")["state"]["lives"], 7);
}

#[test]
fn past_the_limit_a_link_goes_in_a_file_that_opens_the_same() {
    let folder = Folder::new();
    let mut rng = quintet_core::Rng::new(1);
    let noise: String = (0..20_000).map(|_| format!("# {:08x};", rng.bits())).collect();
    folder.write("big.txt", &format!("{LEVEL};{noise}"));
    let refusal = folder.run("share big.txt");
    assert!(refusal.stdout.is_empty() && String::from_utf8_lossy(&refusal.stderr).contains("the limit is 64000"));
    assert!(folder.run("share big.txt --out big.quintet").status.success());
    assert_eq!(folder.report("run notlink big.quintet"), folder.report("run notlink big.txt"));

    let mut seat = Seat::in_folder(folder);
    seat.shell.open(&seat.folder.path("big.txt"));
    seat.keys("P").choose("share").choose("save it as a file");
    seat.shell.open(&seat.folder.path("home/exports/big-1.quintet"));
    assert_eq!(seat.screen(), "play");
}

#[test]
fn a_level_is_cleared_shared_and_raced_by_somebody_else() {
    let maker = &mut Seat::in_level("Goal At 0 0 10 5");
    assert!(maker.keys("P").choose("share").shows("not cleared"));
    maker.keys("Escape P").wait(30).key("D", true).wait_for("ending").key("D", false).wait(200);
    assert!(maker.choose("share").shows("Cleared in"));
    let link = maker.choose("copy").shell.take_copied().unwrap();

    let friend = &mut pasted(&link);
    assert!(friend.wait(1).shows("Race their ghost") && friend.shows("Maker"));
    assert!(friend.key("D", true).wait_for("ending").wait(200).shows("You beat the maker"));
}

#[test]
fn a_win_in_the_editor_is_a_clear_until_the_level_is_changed_against_it() {
    let seat = &mut Seat::new();
    seat.choose("my levels").choose("new level").choose("stroll").keys("P");
    seat.key("D", true).wait_for("ending").key("D", false).wait(200).keys("Escape").wait(1);
    assert!(seat.keys("L").shows("Cleared in"));
    // The brush is a bush, and this puts one on the path.
    assert!(seat.keys("Escape Right Right Space L").shows("not cleared"));
}

#[test]
fn a_slower_or_assisted_win_does_not_replace_the_best_clear() {
    let seat = &mut Seat::in_level("Goal At 0 0 10 5");
    let best = |seat: &Seat| {
        let store = quintet_runtime::store::Store::new(seat.folder.path("home"));
        quintet_runtime::share::clear::best(&store, "notlink", &seat.folder.path("level.txt")).unwrap().ticks()
    };
    let win_after = |seat: &mut Seat, frames| {
        seat.wait(frames).key("D", true).wait_for("ending").key("D", false).wait(200).choose("again");
    };
    win_after(seat, 20);
    let first = best(seat);
    win_after(seat, 40);
    assert_eq!(best(seat), first);
    win_after(seat, 10);
    assert_eq!(best(seat), first - 10);

    seat.folder.write("script", "900 right assist-damage");
    assert_eq!(seat.folder.report("run notlink level.txt --input script --record easy.replay")["outcome"], "won");
    assert!(seat.folder.said("share level.txt --clear easy.replay").contains("no assist"));
}

#[test]
fn a_clear_that_was_made_on_other_rules_is_found_out() {
    let folder = with_cleared_level();
    let honest = share(&folder, "walk.txt --clear won.replay");
    let ticks = Replay::decode(&fs::read(folder.path("won.replay")).unwrap()).unwrap().ticks();
    assert_eq!(folder.report(&format!("check --json {honest}"))["summary"]["clear_ticks"], ticks);

    let mut forged = link::decode(&honest).unwrap();
    let Body::Level { bytes, clear } = &mut forged.body else { panic!() };
    bytes.extend(b"\nTile Rock 0 0 8 5 1 1\n");
    *clear = Some(fs::read(folder.path("won.replay")).unwrap());
    let forged = link::encode("", &forged).unwrap();
    assert!(folder.said(&format!("check {forged}")).contains("the clear does not win this level"));
    let friend = &mut pasted(&forged);
    assert!(friend.wait(1).shows("is not shown") && !friend.shows("Maker"));
}

#[test]
fn a_run_on_a_link_is_continued_and_its_files_go_once_no_run_needs_them() {
    let folder = with_cleared_level();
    let mut seat = pasted(&share(&folder, "walk.txt --clear won.replay"));
    let place = seat.key("D", true).wait(10).key("D", false).keys("P").place("player");
    seat.shell.join(&share(&folder, "won.replay"));
    let seat = &mut seat.restart();
    assert_eq!(disk::children(&seat.folder.path("home/dropped")).len(), 1);
    assert_eq!(seat.keys("Enter").wait_for("pause").place("player"), place);
    assert!(seat.shows("Maker"));
}

#[test]
fn a_level_that_needs_other_files_is_not_shared_without_them() {
    let folder = Folder::new();
    folder.write("walk.txt", LEVEL);
    folder.write("assets.txt", "Texture A a.png");
    assert!(folder.said("share walk.txt").contains("it also needs"));
}

#[test]
fn a_link_reads_and_writes_nothing_outside_its_own_folder() {
    let folder = Folder::new();
    let secret = folder.write("secret.tsx", "<tileset>hidden words");
    let map = KNIGHTS_MAP.replace("tiles.tsx", &secret.display().to_string());
    folder.write("map.tmx", &map);
    assert!(folder.said("check map.tmx").contains("secret.tsx:1"));
    let body = Body::Level { bytes: map.into(), clear: None };
    let shared = Shared { game: "knight".into(), name: "../../../map.tmx".into(), body };
    let said = folder.said(&format!("check {}", link::encode("", &shared).unwrap()));
    assert!(said.contains("is not there") && !said.contains("hidden words"), "{said}");

    let unpacked = shared.unpack(&folder.path("in")).unwrap();
    assert!(unpacked.canonicalize().unwrap().starts_with(folder.path("in").canonicalize().unwrap()));
    for name in ["../a", "/a", "c:/a", "a\\..\\b", "maps/nul.tmx"] {
        assert!(
            Package::try_from(std::collections::BTreeMap::from([(name.to_owned(), Vec::new())])).is_err(),
            "{name}"
        );
    }
}

#[test]
fn a_site_has_the_page_one_games_media_and_the_level() {
    let folder = Folder::new();
    folder.write("a&walk.txt", LEVEL);
    folder.write("page/contents.txt", "index.html;media/a.png notlink;media/b.png snake");
    folder.write("page/media/a.png", "");
    fs::write(folder.path("page/index.html"), include_str!("../../web/index.html")).unwrap();
    assert!(folder.run("site a&walk.txt out --site page").status.success());
    let names = disk::children(&folder.path("out"));
    assert_eq!(names, ["game.quintet", "index.html", "media"]);
    let index = fs::read_to_string(folder.path("out/index.html")).unwrap();
    assert!(index.contains("<title>a-walk</title>") && index.contains("content=\"game.quintet\""), "{index}");
    assert_eq!(folder.report("run notlink out/game.quintet"), folder.report("run notlink a&walk.txt"));
    assert!(folder.said("site a&walk.txt out --site page").contains("not empty"));
    assert!(folder.run("site a&walk.txt out.zip --site page").status.success());
    assert_eq!(Package::of_mod(&folder.path("out.zip")).unwrap(), Package::of_mod(&folder.path("out")).unwrap());
}

#[test]
fn the_viewer_saves_what_played_between_two_presses_as_a_clip() {
    use image::AnimationDecoder;
    let mut seat = Seat::in_folder(with_cleared_level());
    seat.shell.open(&seat.folder.path("won.replay"));
    seat.wait(6).keys("C").wait(12).keys("C");
    while seat.wait(1).screen() == "saving-clip" {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let gif = std::io::Cursor::new(fs::read(seat.folder.path("home/exports/notlink-1.gif")).unwrap());
    assert_eq!(image::codecs::gif::GifDecoder::new(gif).unwrap().into_frames().count(), 4);
}

/// A floor, a start and an exit. It names the game's own tileset, which is not beside it.
const KNIGHTS_MAP: &str = r#"<map orientation="orthogonal" width="8" height="3" tilewidth="64" tileheight="64">
 <tileset firstgid="1" source="tiles.tsx"/>
 <layer name="ground" width="8" height="3"><data encoding="csv">0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1</data></layer>
 <objectgroup name="things">
  <object id="1" type="start" x="96" y="128"/>
  <object id="2" type="exit" x="448" y="0" width="64" height="128"/>
 </objectgroup>
</map>"#;
