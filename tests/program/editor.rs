//! The level editor and My levels.

use crate::Folder;
use crate::seat::Seat;
use eframe::egui::{self, Event, Key, Modifiers};
use quintet_content::Request;
use quintet_core::controls::{Mouse, Pad};
use quintet_core::{IVec2, Vec2, ivec2};
use quintet_editor::{Editor, Input, LevelEditing, library};
use quintet_runtime::share::clear;
use quintet_runtime::store::Store;
use quintet_shell::{DeviceEvent, Launch};
use std::fs;
use std::path::PathBuf;
use xxhash_rust::xxh3::xxh3_64;

const PLAYER: &str = "Player 32 32 44 44 4 3\n";
const GAMES: [&str; 3] = ["notlink", "knight", "snake"];

fn editing(game: &str) -> LevelEditing {
    *quintet::cartridges().iter().find(|cartridge| cartridge.info.id == game).unwrap().extension().unwrap()
}

fn template(game: &str, id: &str) -> &'static str {
    editing(game).format.templates.iter().find(|template| template.id == id).unwrap().text
}

/// Opens a file of a folder as `quintet edit` does.
fn open(folder: &Folder, name: &str) -> (&'static str, Box<dyn Editor>) {
    let cartridges = quintet::cartridges();
    let id = cartridges[library::game_of(&Vec::from_iter(&cartridges), &folder.path(name)).unwrap()].info.id;
    (id, (editing(id).open)(&Request::of_level(folder.path(name)), &Store::new(folder.path("home"))).unwrap())
}

/// An author, with an editor open.
struct Desk {
    seat: Seat,
    name: String,
}

impl Desk {
    fn new(folder: Folder, name: &str) -> Self {
        let (id, editor) = open(&folder, name);
        Self { seat: Seat::launch(folder, Launch::Editor { id, editor }), name: name.into() }
    }

    fn of_file(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let folder = Folder::new();
        fs::write(folder.path(name), bytes).unwrap();
        Self::new(folder, name)
    }

    fn of(bytes: impl AsRef<[u8]>) -> Self {
        Self::of_file("level.txt", bytes)
    }

    fn of_template(game: &str, id: &str) -> Self {
        Self::of_file(&format!("level.{}", editing(game).format.extensions[0]), template(game, id))
    }

    /// Stops the program with no warning, and opens the file again.
    fn crash(mut self) -> Self {
        Self::new(std::mem::replace(&mut self.seat.folder, Folder::new()), &self.name)
    }

    fn keys(&mut self, names: &'static str) -> &mut Self {
        self.seat.keys(names);
        self
    }

    #[track_caller]
    fn click(&mut self, label: &str) -> &mut Self {
        let items = self.seat.shell.menu().items;
        let index = items.iter().position(|item| item.label == label);
        self.seat.shell.activate(index.unwrap_or_else(|| panic!("there is no {label}: {items:?}")));
        self
    }

    /// Steps through the palette to a swatch.
    #[track_caller]
    fn brush(&mut self, name: &str) -> &mut Self {
        let is_in_sight = |desk: &Self| desk.seat.shell.menu().items.iter().any(|item| item.label == name);
        assert!((0..300).any(|_| is_in_sight(self) || is_in_sight(self.keys("W"))), "there is no {name}");
        self.click(name)
    }

    fn egui_event(&mut self, event: Event) -> &mut Self {
        let input = egui::RawInput { events: vec![event], ..Default::default() };
        _ = egui::Context::default().run_ui(input, |ui| self.seat.shell.ui(ui));
        self
    }

    fn ctrl(&mut self, key: Key) -> &mut Self {
        let modifiers = Modifiers::COMMAND;
        self.egui_event(Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers })
    }

    fn cursor(&self) -> IVec2 {
        let value = self.seat.shell.menu().items.pop().unwrap().value;
        let (x, y) = value.split_once(", ").unwrap();
        ivec2(x.parse().unwrap(), y.parse().unwrap())
    }

    /// Moves the cursor by the arrow keys: along, and then up or down.
    fn go(&mut self, cell: [i32; 2]) -> &mut Self {
        let way = IVec2::from(cell) - self.cursor();
        for (key, steps) in [("Right", way.x), ("Left", -way.x), ("Down", way.y), ("Up", -way.y)] {
            for _ in 0..steps {
                self.keys(key);
            }
        }
        self
    }

    fn drag(&mut self, from: [i32; 2], to: [i32; 2]) -> &mut Self {
        self.go(from).seat.key("Space", true);
        self.go(to).seat.key("Space", false);
        self
    }

    fn dab(&mut self, cell: [i32; 2]) -> &mut Self {
        self.drag(cell, cell)
    }

    /// Where a cell is in the window.
    fn point(&self, cell: [i32; 2]) -> Vec2 {
        let rect = self.seat.shell.menu().items.pop().unwrap().rect;
        rect.center() + (IVec2::from(cell) - self.cursor()).as_vec2() * rect.size()
    }

    fn saved(&mut self) -> Vec<u8> {
        self.ctrl(Key::S);
        fs::read(self.seat.folder.path(&self.name)).unwrap()
    }

    fn text(&mut self) -> String {
        String::from_utf8(self.saved()).unwrap()
    }

    /// The problems that are listed after a pause.
    fn problems(&mut self) -> Vec<String> {
        self.seat.wait(40).choose("Problems");
        let labels = self.seat.shell.menu().items.into_iter().map(|item| item.label);
        labels
            .skip_while(|label| !label.starts_with("Problems"))
            .skip(1)
            .take_while(|label| label != "Zoom out")
            .collect()
    }
}

#[test]
fn a_level_of_two_rooms_is_built_by_keys_saved_and_played() {
    let desk = &mut Desk::of(PLAYER);
    desk.brush("Rock").keys("R").drag([0, 0], [39, 11]).keys("E").drag([2, 6], [37, 6]);
    desk.brush("Door").dab([20, 6]).brush("Goal").dab([36, 6]).brush("Start").dab([3, 6]);
    assert!(desk.problems().concat().contains("no key for this door can be reached"));
    assert_eq!(
        desk.click(&desk.seat.shell.menu().items.iter().find(|item| item.label.contains("no key")).unwrap().label)
            .cursor(),
        ivec2(20, 6)
    );
    desk.brush("Key").dab([8, 6]).brush("Beetle").dab([30, 6]).saved();
    assert_eq!(desk.problems(), [""; 0]);
    let report = desk.seat.folder.report("run notlink level.txt --bot --ticks 3000");
    assert_eq!((&report["outcome"], &report["state"]["room"]), (&"won".into(), &serde_json::json!([1, 0])));

    let seat = &mut desk.go([25, 6]).keys("F2").seat;
    assert_eq!((seat.wait(1).screen(), seat.place("player").x), ("play", 25.5 * 64.0));
    assert_eq!(seat.keys("F2").screen(), "editor");
}

#[test]
fn each_template_has_no_problem_is_saved_as_it_was_and_is_won() {
    for game in GAMES {
        for template in editing(game).format.templates {
            let desk = &mut Desk::of_template(game, template.id);
            assert_eq!(desk.problems(), [""; 0], "{game} {}", template.id);
            assert_eq!(desk.text(), template.text);
            let report = desk.seat.folder.report(&format!("run {game} {} --bot --ticks 6000", desk.name));
            assert_eq!(report["outcome"], "won", "{game} {}", template.id);
        }
    }
}

#[test]
fn a_file_that_does_not_exist_is_the_blank_level_of_its_extensions_game() {
    for (game, name) in GAMES.into_iter().zip(["new.txt", "new.TMX", "new.csv"]) {
        assert_eq!(Desk::new(Folder::new(), name).text(), template(game, "blank"));
    }
}

#[test]
fn a_map_that_the_editor_cannot_write_is_refused_and_left_alone() {
    let folder = Folder::new();
    folder.run("new snake mine");
    let before = fs::read(folder.path("mine/map-maker.xlsx")).unwrap();
    let said = String::from_utf8(folder.run("edit mine/map-maker.xlsx").stderr).unwrap();
    assert!(said.contains("CSV"), "{said}");
    assert_eq!(fs::read(folder.path("mine/map-maker.xlsx")).unwrap(), before);
}

#[test]
fn saving_changes_no_byte_and_an_edit_keeps_the_encoding_and_line_ends() {
    let text = "# Zoë\r\nplayer  32 32\r\n 44 44 4 3 // me\r\nWeather rain\r\n";
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.chars().map(|c| c as u8).collect(),
    ];
    for encode in encodings {
        let desk = &mut Desk::of(encode(text));
        assert_eq!(desk.saved(), encode(text));
        assert_eq!(desk.dab([3, 4]).saved(), encode(&format!("{text}Tile Bush 0 0 3 4 1 1\r\n")));
    }
}

#[test]
fn an_edit_keeps_comments_order_spacing_and_unknown_records() {
    let before =
        "# é\r\ntile  Bush 0 0 1 1 1 1 // mine\r\nWeather rain\r\n  Tile Rock 0 0 2 2 1 0\r\nPlayer 352 352 48 48 4 3";
    let after = "# é\r\ntile  Bush 0 0 3 1 1 1 // mine\r\nWeather rain\r\nPlayer 352 352 48 48 4 3";
    let desk = &mut Desk::of(before);
    desk.keys("E").dab([2, 2]).keys("S").dab([1, 1]).drag([1, 1], [3, 1]);
    assert_eq!(desk.text(), after);
    assert_eq!(desk.ctrl(Key::Z).ctrl(Key::Z).text(), before);
}

/// A map as Tiled writes it, with much that Knight does not read.
const TILED_MAP: &str = r##"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="6" height="4" tilewidth="64" tileheight="64" backgroundcolor="#102030" nextlayerid="5" nextobjectid="4">
 <editorsettings><export target="out.json" format="json"/></editorsettings>
 <properties>
  <property name="author" value="Zoë &amp; me"/>
 </properties>
 <tileset firstgid="1" source="tiles.tsx"/>
 <!-- a comment -->
 <imagelayer id="4" name="sketch" opacity="0.5"/>
 <layer id="1" name="ground" width="6" height="4" locked="1">
  <data encoding="csv">
0,0,0,0,0,0,
0,0,0,0,0,0,
0,0,0,0,0,0,
1,2147483649,1,1,1,1
</data>
 </layer>
 <objectgroup id="2" name="things" color="#ff0000">
  <object id="1" type="start" x="32" y="192">
   <point/>
  </object>
  <object id="2" type="coin" x="160" y="150.5">
   <properties>
    <property name="note" value="mine"/>
   </properties>
   <point/>
  </object>
  <object id="3" type="exit" x="320" y="64" width="64" height="128"/>
 </objectgroup>
</map>
"##;

#[test]
fn an_edit_to_a_tiled_map_changes_only_its_own_cells_and_attributes() {
    let desk = &mut Desk::of_file("map.tmx", TILED_MAP);
    desk.brush("Ladder").dab([1, 2]).keys("S").dab([2, 2]).drag([2, 2], [3, 2]);
    let expected = TILED_MAP.replace("0,0,0,0,0,0,\n1,", "0,3,0,0,0,0,\n1,").replace(r#"x="160""#, r#"x="224""#);
    assert_eq!(desk.text(), expected);
    assert_eq!(desk.ctrl(Key::Z).ctrl(Key::Z).text(), TILED_MAP);
}

#[test]
fn each_built_in_map_is_saved_as_it_was() {
    let folder = Folder::new();
    for (game, extension) in [("knight", "tmx"), ("snake", "csv")] {
        folder.run(&format!("new {game} {game}"));
        let paths = fs::read_dir(folder.path(&format!("{game}/maps"))).unwrap().map(|entry| entry.unwrap().path());
        for path in paths.filter(|path| path.extension().unwrap() == extension) {
            let before = fs::read(&path).unwrap();
            assert!(open(&folder, path.to_str().unwrap()).1.save());
            assert!(fs::read(&path).unwrap() == before, "{}", path.display());
        }
    }
}

#[test]
fn an_edit_to_a_snake_map_keeps_its_separator_and_its_other_cells() {
    let map = "Yard;Go;gold 9\r\n384;384;384;384;384\r\n384;Start_Right;256;goal + LVL0;384\r\n384;384;384;384;384\r\n";
    let desk = &mut Desk::of_file("map.csv", map);
    assert_eq!(desk.brush("Apple").dab([2, 1]).text(), map.replace(";256;", ";apple;"));
    assert_eq!(desk.ctrl(Key::Z).text(), map);
    assert!(desk.seat.wait(1).frame().0.world.is_some(), "there is no view in 3D");
}

#[test]
fn a_map_grows_when_it_is_painted_past_its_edge() {
    for game in ["knight", "snake"] {
        let desk = &mut Desk::of_template(game, "blank");
        assert_ne!(desk.dab([27, 16]).text(), template(game, "blank"));
        assert_eq!(desk.seat.folder.report(&format!("check --json {}", desk.name))["ok"], true);
        assert_eq!(desk.ctrl(Key::Z).text(), template(game, "blank"));
    }
}

#[test]
fn fill_pick_and_both_flags_paint_what_they_say_and_each_is_undone() {
    let walls = "Tile Rock 0 0 2 0 1 1\nTile Rock 0 0 0 1 1 1\nTile Rock 0 0 1 1 1 1\n";
    let desk = &mut Desk::of(format!("{PLAYER}{walls}"));
    desk.click("Pick").dab([2, 0]).click("Blocks movement").dab([5, 5]);
    desk.click("Blocks sight").click("Fill").dab([1, 0]);
    let added = "Tile Rock 0 0 5 5 0 1\nTile Rock 0 0 1 0 0 0\nTile Rock 0 0 0 0 0 0\n";
    assert_eq!(desk.text(), format!("{PLAYER}{walls}{added}"));
    assert_eq!(desk.click("Undo").click("Undo").text(), format!("{PLAYER}{walls}"));
    assert_eq!(desk.click("Redo").click("Redo").text(), format!("{PLAYER}{walls}{added}"));
}

#[test]
fn a_selection_is_moved_with_its_patrol_and_pasted_in_another_room_and_a_point_is_dragged() {
    let desk = &mut Desk::of(format!("{PLAYER}NPC Knight 0 0 3 3 0 0 Patrol 1 2 3 3 8 3 # guard\n"));
    desk.keys("S").drag([2, 2], [4, 4]).drag([2, 2], [22, 3]).drag([28, 4], [28, 9]);
    assert_eq!(desk.text(), format!("{PLAYER}NPC Knight 1 0 3 4 0 0 Patrol 1 2 3 4 8 9 # guard\n"));
    let copied = desk.egui_event(Event::Copy).seat.shell.take_copied().unwrap();
    let text = desk.go([-5, 0]).egui_event(Event::Paste(copied)).text();
    assert!(text.ends_with("NPC Knight -1 0 16 1 0 0 Patrol 1 2 16 1 21 6\n"), "{text}");
}

#[test]
fn a_drag_of_the_mouse_paints_every_cell_that_it_crosses() {
    let desk = &mut Desk::of(PLAYER);
    let [from, to] = [[2, 3], [4, 3]].map(|cell| DeviceEvent::Pointer(desk.point(cell)));
    let button = |down| DeviceEvent::Mouse { button: Mouse::Left, down };
    desk.seat.send(from).send(button(true)).send(to).send(button(false));
    assert_eq!(desk.text(), format!("{PLAYER}Tile Bush 0 0 2 3 1 1\nTile Bush 0 0 3 3 1 1\nTile Bush 0 0 4 3 1 1\n"));
    assert_eq!(desk.ctrl(Key::Z).text(), PLAYER);
}

#[test]
fn a_pad_alone_paints_erases_undoes_plays_and_saves() {
    let desk = &mut Desk::of(PLAYER);
    let seat = &mut desk.seat;
    seat.pad(&[Pad::Down, Pad::South, Pad::Down, Pad::South, Pad::West, Pad::Right, Pad::South, Pad::Select]);
    assert_eq!(seat.pad(&[Pad::Start]).wait(1).screen(), "play");
    assert_eq!(seat.pad(&[Pad::Start]).wait(1).screen(), "editor");
    assert_eq!(seat.pad(&[Pad::East, Pad::South]).screen(), "launcher");
    assert_eq!(fs::read_to_string(seat.folder.path("level.txt")).unwrap(), format!("{PLAYER}Tile Bush 0 0 0 1 1 1\n"));
}

#[test]
fn a_field_is_typed_in() {
    let desk = &mut Desk::of(PLAYER);
    desk.brush("Signpost").click("Says").seat.send(DeviceEvent::Text("Mind the gap".into())).keys("Enter");
    assert_eq!(desk.dab([3, 4]).text(), format!("{PLAYER}Sign 0 0 3 4 Post Mind the gap\n"));
}

#[test]
fn the_path_of_a_test_run_is_drawn_over_the_level() {
    for game in GAMES {
        let seat = &mut Desk::of_template(game, "blank").seat;
        let before = seat.wait(1).quads().len();
        assert_eq!(seat.keys("F2").key("Right", true).wait(200).key("Right", false).keys("F2").screen(), "editor");
        assert!(seat.wait(1).quads().len() > before + 5, "{game}");
    }
}

#[test]
fn a_stroke_looks_at_no_more_records_in_a_large_level_than_in_a_small_one() {
    let level = |game: &str, side: usize| match game {
        "notlink" => {
            let cells = (0..side * side).map(|index| (index % side, index / side));
            let tiles = cells.map(|(x, y)| format!("Tile Path {} {} {} {} 0 0\n", x / 20, y / 12, x % 20, y % 12));
            format!("{PLAYER}{}", String::from_iter(tiles))
        }
        "knight" => format!(
            r#"<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="64" tileheight="64">
            <tileset firstgid="1" source="tiles.tsx"/>
            <layer name="ground" width="{side}" height="{side}"><data encoding="csv">{}</data></layer>
            <objectgroup><object id="1" type="start" x="32" y="64"/></objectgroup></map>"#,
            vec!["2"; side * side].join(",")
        ),
        _ => format!("start_right{}", &format!("{}\n", vec!["258"; side].join(",")).repeat(side)[3..]),
    };
    for game in GAMES {
        let work_of_stroke = |side| {
            let (folder, name) = (Folder::new(), format!("level.{}", editing(game).format.extensions[0]));
            fs::write(folder.path(&name), level(game, side)).unwrap();
            let mut editor = open(&folder, &name).1;
            editor.handle(Input::Move(IVec2::Y));
            editor.update(0.0);
            let before = editor.work();
            let stroke = [Input::Choose { is_shift_down: false }].into_iter().chain([Input::Move(IVec2::X); 10]);
            for input in stroke.chain([Input::Release]) {
                editor.handle(input);
                editor.update(1.0 / 60.0);
            }
            assert!(editor.is_waiting(), "nothing was painted");
            editor.work() - before
        };
        let small = work_of_stroke(80);
        assert!(small > 0);
        assert_eq!(work_of_stroke(320), small, "{game}");
    }
}

#[test]
fn unsaved_work_survives_a_crash_at_once_and_after_a_pause() {
    for game in GAMES {
        let expected = Desk::of_template(game, "blank").dab([5, 4]).dab([6, 4]).text();
        let mut desk = Desk::of_template(game, "blank");
        desk.dab([5, 4]).seat.wait(40);
        desk.dab([6, 4]);
        let desk = &mut desk.crash();
        assert!(desk.seat.shows("Your unsaved work is back"));
        assert_eq!(desk.text(), expected);
        assert_ne!(expected, template(game, "blank"));
    }
}

fn write_draft_of_format_1(folder: &Folder, level: &str, saved: &str, draft: &str) {
    let name = xxh3_64(folder.path(level).canonicalize().unwrap().as_os_str().as_encoded_bytes());
    folder
        .write(&format!("home/drafts/{name:016x}.txt"), &format!("# draft of {}\n{draft}", xxh3_64(saved.as_bytes())));
}

#[test]
fn a_draft_of_format_1_is_recovered() {
    let folder = Folder::new();
    folder.write("level.txt", PLAYER);
    let text = format!("{PLAYER}Tile Rock 0 0 3 4 1 1\n");
    write_draft_of_format_1(&folder, "level.txt", PLAYER, &text);
    assert_eq!(Desk::new(folder, "level.txt").text(), text);
}

#[test]
fn the_brush_is_named_as_its_swatch_is() {
    assert!(Desk::of(PLAYER).brush("Timed crystal").seat.shows("Brush: Timed crystal"));
}

#[test]
fn a_file_changed_on_the_disk_is_overwritten_only_when_its_author_says_so() {
    let desk = &mut Desk::of(PLAYER);
    desk.dab([3, 4]).seat.folder.write("level.txt", "Player 1 1 9 9 1 1");
    assert!(desk.text() == "Player 1 1 9 9 1 1" && desk.seat.shows("Another program"));
    assert!(desk.click("Save over it").text().contains("Bush"));
}

#[test]
fn with_a_users_tiles_a_new_level_has_the_floor_that_it_will_play_on() {
    let folder = Folder::new();
    folder
        .copy_in("reported/assets-path-space/art", "art")
        .write("assets.txt", "Texture T art/bush.png;Animation Bush T 1 0");
    let desk = &mut Desk::new(folder, "level.txt");
    let quads = |desk: &mut Desk| desk.seat.wait(1).quads().len();
    let empty = quads(desk);
    // Grass would be hundreds of quads more than plain ground.
    assert!(quads(desk.dab([2, 3])).abs_diff(empty) < 20);
}

/// In a game's My levels.
fn my_levels(folder: Folder, game: &str) -> Seat {
    let mut seat = Seat::in_folder(folder);
    for _ in 0..quintet::cartridges().iter().position(|cartridge| cartridge.info.id == game).unwrap() {
        seat.keys("Right");
    }
    assert_eq!(seat.choose("My levels").screen(), "my-levels");
    seat
}

fn labels(seat: &mut Seat) -> Vec<String> {
    seat.wait(1).shell.menu().items.into_iter().map(|item| item.label).collect()
}

fn own_level(seat: &Seat, name: &str) -> PathBuf {
    seat.folder.path("home/levels").join(name)
}

#[test]
fn keys_alone_make_a_level_paint_a_cell_and_share_it() {
    let seat = &mut Seat::new();
    assert_eq!(seat.keys("Up Up Up Enter Enter Enter Up Space L").screen(), "share");
    let saved = fs::read_to_string(own_level(seat, "My level.txt")).unwrap();
    assert_eq!(saved, format!("{}Tile Bush 0 0 2 5 1 1\n", template("notlink", "stroll")));
}

#[test]
fn each_games_first_template_is_cleared_by_holding_one_key_and_shows_its_best_time() {
    for (game, key) in GAMES.into_iter().zip(["Right", "Right", "Up"]) {
        let seat = &mut my_levels(Folder::new(), game);
        assert_eq!(seat.keys("Enter Enter Escape").wait(1).screen(), "my-levels");
        assert!(seat.shows("Not cleared yet"));
        seat.keys("Enter").choose("Play").key(key, true).wait_for("ending").key(key, false).wait(200).keys("Escape");
        let level = own_level(seat, &format!("My level.{}", editing(game).format.extensions[0]));
        let best = clear::best(&Store::new(seat.folder.path("home")), game, &level);
        assert!(best.is_some_and(|best| best.ticks() < 600), "{game}");
        assert!(seat.wait(1).shows("Best time"), "{game}");
    }
}

#[test]
fn a_level_is_renamed_copied_deleted_and_brought_back_with_its_unsaved_work() {
    let folder = Folder::new();
    folder.write("home/levels/my-level.txt", PLAYER);
    folder.write("home/levels/other game.csv", template("snake", "blank"));
    let draft = format!("{PLAYER}Tile Rock 0 0 3 4 1 1\n");
    write_draft_of_format_1(&folder, "home/levels/my-level.txt", PLAYER, &draft);
    let seat = &mut my_levels(folder, "notlink");
    assert_eq!(labels(seat), ["New level", "my-level", "Back"]);

    let rename = |seat: &mut Seat, name: &str| {
        seat.choose("Rename").send(DeviceEvent::Text(name.into())).keys("Enter").wait(1);
    };
    rename(seat.choose("my-level"), "Cave");
    assert_eq!(labels(seat.choose("Make a copy")), ["New level", "Cave", "Cave 2", "Back"]);
    seat.keys("Enter");
    for refused in ["Cave", "../out", " "] {
        rename(seat, refused);
        assert!(own_level(seat, "Cave 2.txt").exists());
    }
    assert_eq!(labels(seat.choose("Delete")), ["New level", "Cave", "Back", "Bring back Cave 2"]);
    assert_eq!(labels(seat.choose("Bring back")), ["New level", "Cave", "Cave 2", "Back"]);
    assert_eq!(seat.keys("Enter").choose("Play").screen(), "play");
    assert_eq!(fs::read_to_string(own_level(seat, "Cave 2.txt")).unwrap(), draft);
}

#[test]
fn the_first_releases_level_is_listed_even_if_it_was_never_saved() {
    let folder = Folder::new();
    let level = folder.path("home/levels/my-level.txt");
    fs::create_dir_all(level.parent().unwrap()).unwrap();
    folder.write(&format!("home/{}", Store::draft_name(&level)), &format!("# draft of {}\n{PLAYER}", xxh3_64(b"")));
    assert_eq!(my_levels(folder, "notlink").choose("my-level").choose("Edit").keys("L").screen(), "share");
}

#[test]
fn the_list_scrolls_to_its_last_level() {
    let folder = Folder::new();
    for letter in 'a'..='m' {
        folder.write(&format!("home/levels/{letter}.txt"), PLAYER);
    }
    let seat = &mut my_levels(folder, "notlink");
    assert_eq!(labels(seat.keys("Down Down Down")), ["h", "i", "j", "k", "l", "m", "Back"]);
}

#[test]
fn f2_edits_a_copy_of_a_built_in_level() {
    for game in GAMES {
        let seat = &mut Seat::at_game(Folder::new(), game, Request::default());
        assert_eq!(seat.keys("Enter").wait_for("play").wait(1).keys("F2").screen(), "editor", "{game}");
        assert_eq!(fs::read_dir(own_level(seat, "")).unwrap().count(), 1);
        assert_eq!(seat.keys("P").wait(1).screen(), "play", "{game}");
    }
}

#[test]
fn a_level_from_a_link_is_remixed_under_a_free_name() {
    for game in GAMES {
        let (folder, extension) = (Folder::new(), editing(game).format.extensions[0]);
        folder.write(&format!("home/levels/gift.{extension}"), "my own");
        fs::write(folder.path(&format!("gift.{extension}")), template(game, "stroll")).unwrap();
        let link = String::from_utf8(folder.run(&format!("share gift.{extension}")).stdout).unwrap();
        let seat = &mut Seat::in_folder(folder);
        seat.send(DeviceEvent::Text(link.trim().into())).wait_for("play");
        assert_eq!(seat.keys("P").choose("Remix").screen(), "editor");
        let read = |name: &str| fs::read_to_string(own_level(seat, &format!("{name}.{extension}"))).unwrap();
        assert_eq!([read("gift"), read("gift 2")], ["my own", template(game, "stroll")]);
    }
}
