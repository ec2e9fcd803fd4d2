//! NotLink's level editor, driven through egui.

use crate::Folder;
use crate::seat::Seat;
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use quintet_content::Request;
use quintet_runtime::store::Store;
use quintet_shell::Launch;
use std::fs;
use xxhash_rust::xxh3::xxh3_64;

struct Desk(Harness<'static, Seat>);

impl Desk {
    /// Editing `level.txt` in a folder.
    fn new(folder: Folder) -> Self {
        let request = Request { file: Some(folder.path("level.txt")), ..Request::default() };
        let editor =
            quintet_editor::open_editor::<quintet_notlink::NotLink>(&request, &Store::new(folder.path("home")))
                .unwrap();
        let seat = Seat::launch(folder, Launch::Editor { id: "notlink", editor });
        let mut harness = Harness::builder()
            .with_size([2600.0, 1200.0])
            .build_ui_state(|ui, seat: &mut Seat| seat.shell.ui(ui), seat);
        harness.run_steps(2);
        Self(harness)
    }

    fn of(bytes: &[u8]) -> Self {
        let folder = Folder::new();
        fs::write(folder.path("level.txt"), bytes).unwrap();
        Self::new(folder)
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.0.input_mut().events.push(event);
        self.0.run_steps(2);
        self
    }

    fn click(&mut self, label: &str) -> &mut Self {
        self.0.get_by_label(label).click();
        self.0.run_steps(3);
        self
    }

    fn key(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.0.key_press_modifiers(modifiers, key);
        self.0.run_steps(2);
        self
    }

    /// It opens on the middle of room (0, 0), at half size.
    fn point(&self, [x, y]: [i32; 2]) -> Pos2 {
        self.0.get_by_label("Stage").rect().center() + vec2(x as f32 - 9.5, y as f32 - 5.5) * 32.0
    }

    fn hover(&mut self, cell: [i32; 2]) -> &mut Self {
        self.send(Event::PointerMoved(self.point(cell)))
    }

    fn drag(&mut self, from: [i32; 2], to: [i32; 2]) -> &mut Self {
        for (cell, pressed) in [(from, true), (to, false)] {
            let (pos, modifiers) = (self.point(cell), Modifiers::NONE);
            self.hover(cell).send(Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers });
        }
        self
    }

    fn dab(&mut self, cell: [i32; 2]) -> &mut Self {
        self.drag(cell, cell)
    }

    fn saved(&mut self) -> Vec<u8> {
        fs::read(self.key(Modifiers::COMMAND, Key::S).0.state().folder.path("level.txt")).unwrap()
    }

    fn text(&mut self) -> String {
        String::from_utf8(self.saved()).unwrap()
    }

    fn shows(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }
}

const PLAYER: &str = "Player 32 32 44 44 4 3\n";

#[test]
fn a_level_of_two_rooms_is_built_saved_and_played() {
    let desk = &mut Desk::new(Folder::new());
    desk.click("Rock").click("Rectangle (R)").drag([0, 0], [39, 11]).click("Erase (E)").drag([2, 6], [37, 6]);
    desk.click("Door").dab([20, 6]).click("Goal").dab([36, 6]).click("Player's start").dab([3, 6]);
    assert!(desk.shows("no key for this door can be reached"));
    desk.click("Item Key").dab([8, 6]).click("Enemy Beetle").dab([30, 6]).saved();
    assert!(desk.shows("No problems"));
    let report = desk.0.state().folder.report("run notlink level.txt --bot --ticks 3000");
    assert_eq!((&report["outcome"], &report["state"]["room"]), (&"won".into(), &serde_json::json!([1, 0])));

    let seat = desk.hover([25, 6]).key(Modifiers::NONE, Key::F2).0.state_mut();
    assert_eq!((seat.wait(1).screen(), seat.place("player").x), ("play", 25.5 * 64.0));
    assert_eq!(seat.keys("F2").screen(), "editor");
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
        let desk = &mut Desk::of(&encode(text));
        assert_eq!(desk.saved(), encode(text));
        assert_eq!(desk.dab([3, 4]).saved(), encode(&format!("{text}Tile Bush 0 0 3 4 1 1\r\n")));
    }
}

#[test]
fn fill_pick_and_both_flags_paint_what_they_say_and_each_is_undone() {
    let walls = "Tile Rock 0 0 2 0 1 1\nTile Rock 0 0 0 1 1 1\nTile Rock 0 0 1 1 1 1\n";
    let desk = &mut Desk::of(format!("{PLAYER}{walls}").as_bytes());
    desk.click("Pick (I)")
        .dab([2, 0])
        .click("Blocks movement")
        .dab([5, 5])
        .click("Blocks sight")
        .click("Fill (F)")
        .dab([1, 0]);
    let added = "Tile Rock 0 0 5 5 0 1\nTile Rock 0 0 1 0 0 0\nTile Rock 0 0 0 0 0 0\n";
    assert_eq!(desk.text(), format!("{PLAYER}{walls}{added}"));
    assert_eq!(desk.click("Undo").click("Undo").text(), format!("{PLAYER}{walls}"));
    assert_eq!(desk.click("Redo").click("Redo").text(), format!("{PLAYER}{walls}{added}"));
}

#[test]
fn a_selection_is_moved_with_its_patrol_and_pasted_in_another_room_and_a_point_is_dragged() {
    let desk = &mut Desk::of(format!("{PLAYER}NPC Knight 0 0 3 3 0 0 Patrol 1 2 3 3 8 3 # guard\n").as_bytes());
    desk.click("Select (S)").drag([2, 2], [4, 4]).drag([2, 2], [22, 3]).drag([28, 4], [28, 9]);
    assert_eq!(desk.text(), format!("{PLAYER}NPC Knight 1 0 3 4 0 0 Patrol 1 2 3 4 8 9 # guard\n"));
    desk.0.input_mut().events.push(Event::Copy);
    desk.0.step();
    let [eframe::egui::OutputCommand::CopyText(copied)] = &desk.0.output().platform_output.commands.clone()[..] else {
        panic!()
    };
    assert!(
        desk.hover([-5, 0])
            .send(Event::Paste(copied.clone()))
            .text()
            .ends_with("NPC Knight -1 0 16 1 0 0 Patrol 1 2 16 1 21 6\n")
    );
}

#[test]
fn unsaved_work_survives_a_crash() {
    let mut desk = Desk::of(PLAYER.as_bytes());
    desk.dab([3, 4]);
    let folder = std::mem::replace(&mut desk.0.state_mut().folder, Folder::new());
    assert_eq!(Desk::new(folder).text(), format!("{PLAYER}Tile Bush 0 0 3 4 1 1\n"));
}

#[test]
fn a_draft_of_format_1_is_recovered() {
    let folder = Folder::new();
    folder.write("level.txt", PLAYER);
    let name = xxh3_64(folder.path("level.txt").canonicalize().unwrap().as_os_str().as_encoded_bytes());
    let text = format!("{PLAYER}Tile Rock 0 0 3 4 1 1\n");
    folder
        .write(&format!("home/drafts/{name:016x}.txt"), &format!("# draft of {}\n{text}", xxh3_64(PLAYER.as_bytes())));
    assert_eq!(Desk::new(folder).text(), text);
}

#[test]
fn the_brush_is_named_as_its_swatch_is() {
    assert!(Desk::of(PLAYER.as_bytes()).click("Timed crystal").shows("Brush: Timed crystal"));
}

#[test]
fn a_file_changed_on_the_disk_is_overwritten_only_when_its_author_says_so() {
    let desk = &mut Desk::of(PLAYER.as_bytes());
    desk.dab([3, 4]).0.state().folder.write("level.txt", "Player 1 1 9 9 1 1");
    assert!(desk.text() == "Player 1 1 9 9 1 1" && desk.shows("Another program"));
    assert!(desk.click("Save over it").text().contains("Bush"));
}

#[test]
fn the_launcher_and_play_both_lead_to_the_editor() {
    assert_eq!(Seat::new().keys("Up Up Enter").screen(), "editor");
    let seat = &mut Seat::new();
    assert_eq!(seat.keys("Enter Enter").wait(1).keys("F2").screen(), "editor");
    assert!(seat.folder.path("home/levels/adventure.txt").exists());
}

#[test]
fn a_drag_within_one_frame_begins_where_it_was_pressed() {
    let desk = &mut Desk::of(PLAYER.as_bytes());
    let [from, to] = [[2, 3], [4, 3]].map(|cell| desk.point(cell));
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    desk.hover([9, 9]).0.input_mut().events.extend([
        Event::PointerMoved(from),
        button(from, true),
        Event::PointerMoved(to),
    ]);
    let bushes = "Tile Bush 0 0 2 3 1 1\nTile Bush 0 0 3 3 1 1\nTile Bush 0 0 4 3 1 1\n";
    assert_eq!(desk.send(button(to, false)).text(), format!("{PLAYER}{bushes}"));
}

#[test]
fn with_a_users_tiles_a_new_level_has_the_floor_that_it_will_play_on() {
    let folder = Folder::new();
    folder
        .copy_in("reported/assets-path-space/art", "art")
        .write("assets.txt", "Texture T art/bush.png;Animation Bush T 1 0");
    let desk = &mut Desk::new(folder);
    let quads = |desk: &Desk| desk.0.state().quads().len();
    let empty = quads(desk);
    // Grass would be hundreds of quads more than plain ground.
    assert!(quads(desk.dab([2, 3])).abs_diff(empty) < 20);
}

#[test]
fn an_edit_keeps_comments_order_spacing_and_unknown_records() {
    let before =
        "# é\r\ntile  Bush 0 0 1 1 1 1 // mine\r\nWeather rain\r\n  Tile Rock 0 0 2 2 1 0\r\nPlayer 352 352 48 48 4 3";
    let after = "# é\r\ntile  Bush 0 0 3 1 1 1 // mine\r\nWeather rain\r\nPlayer 352 352 48 48 4 3";
    let desk = &mut Desk::of(before.as_bytes());
    desk.key(Modifiers::NONE, Key::E).dab([2, 2]);
    desk.key(Modifiers::NONE, Key::S).dab([1, 1]).drag([1, 1], [3, 1]);
    assert_eq!(desk.text(), after);
    assert_eq!(desk.key(Modifiers::COMMAND, Key::Z).key(Modifiers::COMMAND, Key::Z).text(), before);
}
