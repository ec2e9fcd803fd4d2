//! The menus as lists: by touch, in large text, and by keys and pads.

use crate::phone::{self, DESKTOP, LEAST_TARGET, SIDEWAYS, UPRIGHT};
use crate::seat::Seat;
use crate::{Folder, relay};
use quintet_core::controls::Pad;
use quintet_core::draw::DrawList;
use quintet_core::{Message, Rect, Vec2, message, vec2};
use quintet_net::relay::Options;
use quintet_runtime::store::{Runs, Store};
use quintet_shell::{DeviceEvent, Launch, Phase, Role, Shell};
use std::collections::BTreeMap;
use std::time::Duration;

const LARGE_AND_CLEAR: &str = "format = 1;text_size = 200;high_contrast = true";

/// Gives a data folder the first release's scores, and its runs of Invaders.
fn add_history(folder: &Folder) {
    folder.copy_in("fixtures/release-1/home", "old").copy_in("fixtures/release-1/home/replays", "home/replays");
    for name in ["runs.toml", "scores.toml"] {
        std::fs::copy(folder.path("old").join(name), folder.path("home").join(name)).unwrap();
    }
    let mut store = Store::new(folder.path("home"));
    let mut runs = store.open::<Runs>();
    // Another game's runs would make the launcher load that game, to count them.
    for run in runs.runs.iter().filter(|run| !run.file().contains("invaders")) {
        std::fs::remove_file(folder.path("home").join(run.file())).unwrap();
    }
    store.change(&mut runs, |runs| runs.runs.retain(|run| run.file().contains("invaders")));
}

/// A walk through the screens, which works in any language and layout.
struct Walk<'a> {
    seat: &'a mut Seat,
    look: &'a mut dyn FnMut(&mut Seat, &str),
}

impl Walk<'_> {
    fn has(&self, label: &Message) -> Option<usize> {
        let label = self.seat.shell.translate(label).to_uppercase();
        self.seat.shell.menu().items.iter().position(|item| item.label.to_uppercase() == label)
    }

    #[track_caller]
    fn choose(&mut self, label: impl Into<Message>) -> &mut Self {
        let label = label.into();
        let index = self.has(&label);
        self.choose_nth(index.unwrap_or_else(|| panic!("{label:?} is not in {:?}", self.seat.shell.menu())))
    }

    fn choose_nth(&mut self, index: usize) -> &mut Self {
        self.seat.shell.activate(index);
        self.seat.shell.end_cutscenes();
        self
    }

    /// Chooses the first item after the tabs, skipping some.
    fn choose_row(&mut self, skipped: usize) -> &mut Self {
        let items = self.seat.shell.menu().items;
        self.choose_nth(items.iter().take_while(|item| matches!(item.role, Role::Tab { .. })).count() + skipped)
    }

    fn back(&mut self) -> &mut Self {
        self.seat.shell.exit();
        self
    }

    #[track_caller]
    fn back_to(&mut self, screen: &str) -> &mut Self {
        assert!((0..6).any(|_| self.seat.screen() == screen || self.back().seat.screen() == screen), "no {screen}");
        self
    }

    /// Looks at a screen. Its name may be followed by a slash and the name of one of its pages.
    #[track_caller]
    fn see(&mut self, name: &str) -> &mut Self {
        assert_eq!(Some(self.seat.screen()), name.split('/').next(), "{:?}", Vec::from_iter(self.seat.shell.notices()));
        (self.look)(self.seat, &name.replace('/', "-"));
        self
    }

    fn wait(&mut self, frames: u32) -> &mut Self {
        self.seat.wait(frames);
        self
    }

    /// Lets frames pass while the relay answers.
    #[track_caller]
    fn until(&mut self, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let happened = (0..10_000).any(|_| {
            std::thread::sleep(Duration::from_millis(2));
            holds(self.wait(1))
        });
        assert!(happened, "still at {}", self.seat.screen());
        self
    }

    fn is_list(&self) -> bool {
        let settings = self.seat.shell.settings();
        self.seat.window != DESKTOP || settings.high_contrast || settings.text_size > 100
    }

    fn settings(&mut self) {
        self.choose(message!("launcher-settings")).see("settings");
        self.choose(message!("settings-access")).see_any("access").back();
        self.choose(message!("language-title")).see_any("languages").back();
        self.choose(message!("controls-title", game = "Invaders")).see("controls").back_to("launcher");
    }

    fn see_any(&mut self, name: &str) -> &mut Self {
        (self.look)(self.seat, name);
        self
    }

    fn collection(&mut self) {
        self.choose(message!("launcher-collection")).wait(1).see("collection");
        if self.is_list() {
            for (row, shelf) in ["goals", "trophies", "creatures", "music"].into_iter().enumerate() {
                self.choose_row(row).see(&format!("collection/{shelf}")).back();
            }
        }
        self.back().choose(message!("launcher-daily")).see("daily").back();
    }

    fn files(&mut self) {
        self.choose(message!("launcher-open")).see("open").back();
        self.seat.shell.open(&self.seat.folder.write("broken.replay", "This is no replay."));
        self.see("refusal").back_to("launcher");
        self.choose(message!("mods-title")).see("mods/none");
        self.seat.folder.write("tough/tuning.toml", "[game];lives = 7;[formation];columns = 4");
        self.seat.shell.open(&self.seat.folder.path("tough"));
        self.wait(1).see("mods");
        if self.is_list() {
            self.choose(message!("mods-details", name = "tough")).see("mods/details");
        }
        self.choose(message!("share-button")).see("share/mod").back();
        self.choose(message!("mods-remove")).see("confirm/remove").choose(message!("mods-remove"));
        self.wait(1).back_to("launcher");
    }

    fn replays(&mut self) {
        self.choose(message!("launcher-replays")).see("runs").choose_row(0);
        if self.is_list() {
            self.see("runs/one").choose(message!("hint-watch"));
        }
        self.wait(200).see("replay").choose(message!("share-button")).see("share/replay").back();
        self.choose(message!("viewer-clip")).wait(2).see("replay/clip").back().see("saving-clip").back_to("launcher");
    }

    fn play(&mut self) {
        self.choose(message!("launcher-play")).see("menu");
        self.choose(message!("menu-scores")).see("scores").back();
        self.choose(message!("opening-classic"));
        if self.seat.screen() == "confirm" {
            self.see("confirm/again").choose(message!("confirm-yes"));
        }
        // Losing the focus pauses, whichever device is in use.
        self.seat.wait(130).send(DeviceEvent::Focus(false)).send(DeviceEvent::Focus(true));
        self.see("pause").choose(message!("assists-title")).see("assists").back();
        self.choose(message!("pause-leave")).choose_nth(0);
        self.seat.wait_for("pause");
        self.choose(message!("pause-resume")).seat.key("Space", true).wait(400).key("Space", false).lose();
        // The key has put the touch screen out of use.
        if self.seat.window != DESKTOP {
            self.seat.shell.expect_touch();
        }
        self.see("ending").choose(message!("gameover-enter-name")).see_any("name");
        self.seat.shell.set_text("Ada", true);
        self.see("scores/new").back_to("launcher");
    }

    fn together(&mut self) {
        self.choose(message!("launcher-together")).see("together");
        self.choose(message!("together-sofa")).see("seats/empty").choose(message!("seats-add-bot"));
        if self.has(&message!("seats-join-by-touch")).is_some() {
            self.choose(message!("seats-join-by-touch"));
        }
        self.see("seats").back();
        // Not every mode can be played online.
        let mode = message!("together-mode", mode = message!("opening-classic"));
        assert!((0..6).any(|_| self.has(&mode).is_some() || self.choose_nth(3).has(&mode).is_some()));
        self.choose(message!("together-host")).see("confirm/host").back().back();

        self.choose(message!("launcher-settings")).choose(message!("settings-relay-here")).see_any("relay");
        self.seat.shell.set_text(&relay::start(Options::default()).to_string(), true);
        self.back().choose(message!("launcher-together"));
        assert!((0..6).any(|_| self.has(&mode).is_some() || self.choose_nth(3).has(&mode).is_some()));
        self.choose(message!("together-host")).see("lobby/connecting");
        self.until(|walk| walk.has(&message!("seats-add-bot")).is_some()).choose(message!("seats-add-bot"));
        self.until(|walk| walk.seat.shell.room().is_some_and(|room| room.can_start())).see("lobby");
        let mut link = self.choose(message!("lobby-copy")).seat.shell.take_copied().unwrap();
        self.choose(message!("seats-start")).until(|walk| walk.seat.screen() == "online");
        self.back().see("online-menu").choose(message!("online-leave")).wait(1).back_to("launcher");

        // With another last letter, the link is of a room that does not exist.
        let last = link.pop().unwrap();
        link.push(link.chars().rfind(|letter| *letter != last && letter.is_alphanumeric()).unwrap());
        self.choose(message!("launcher-together")).choose(message!("together-join")).see_any("join");
        self.seat.shell.set_text(&link, true);
        self.until(|walk| walk.seat.screen() == "disconnected").see("disconnected").back_to("launcher");
    }

    fn levels(&mut self) {
        self.choose(String::from("Snake")).choose(message!("levels-title"));
        self.choose(message!("levels-new")).see("my-levels/templates").choose_nth(0).back_to("my-levels");
        self.wait(1).see("my-levels").choose_nth(1).see("my-levels/one");
        self.choose(message!("share-button")).see("share/level").back_to("launcher");
    }
}

/// Walks through the shell's screens, and calls `look` with a name at each. It loads Invaders and Snake. The editor,
/// play itself, and the waits for a download, for an old run and for the system's file dialog are left out.
///
/// The seat must be new. It is started again with some scores and runs, and keeps its settings, language and window.
pub fn visit_every_screen(seat: &mut Seat, look: &mut dyn FnMut(&mut Seat, &str)) {
    let language = seat.shell.language().to_owned();
    add_history(&seat.folder);
    seat.shell = Shell::new(quintet::cartridges(), Store::new(seat.folder.path("home")), Launch::Launcher, 7);
    let window = seat.window;
    seat.send(DeviceEvent::Focus(true)).in_language(&language).turn(window);
    if window != DESKTOP {
        seat.shell.expect_touch();
    }
    let mut walk = Walk { seat, look };
    // The launcher opens on the game of the latest run.
    walk.wait(2).see("launcher");
    walk.settings();
    walk.collection();
    walk.files();
    walk.replays();
    walk.play();
    walk.together();
    walk.levels();
}

/// A frame of the screen in front alone. What shows dimly behind it must not count as its plates or its text.
pub fn typeset_front(seat: &Seat) -> DrawList {
    phone::typeset(&seat.shell.media(), seat.window, |canvas| seat.shell.draw_front(canvas))
}

/// A frame's parts that are clipped alike. A row that is scrolled out of sight is no plate for the text over it.
fn by_clip(frame: &DrawList) -> Vec<DrawList> {
    let mut parts: Vec<DrawList> = Vec::new();
    for text in &frame.texts {
        if parts.iter().any(|part| part.texts[0].clip == text.clip) {
            continue;
        }
        let mut part = frame.clone();
        part.texts.retain(|other| other.clip == text.clip);
        for layer in &mut part.layers {
            let batches = layer.batches.iter().filter(|batch| batch.clip == text.clip);
            let indices = batches.flat_map(|batch| batch.quads.clone());
            layer.quads = indices.map(|index| layer.quads[index as usize]).collect();
        }
        parts.push(part);
    }
    parts
}

/// What is wrong with a screen's text and targets. A list is scrolled through to its end.
pub fn faults(seat: &mut Seat) -> Vec<String> {
    let mut faults = Vec::new();
    let mut earlier = Vec::new();
    let mut sizes = BTreeMap::<String, Vec2>::new();
    loop {
        let frame = typeset_front(seat);
        faults.extend(by_clip(&frame).iter().flat_map(phone::overflows));
        let targets = seat.shell.touch_targets();
        for (label, place) in &targets {
            if place.within(Rect::sized(seat.window)) != *place {
                faults.push(format!("{label:?} is outside the window"));
            }
            // A row that is scrolled partly out of sight is whole in another frame.
            let size = sizes.entry(label.clone()).or_default();
            *size = size.max(place.size());
        }
        let places: Vec<_> = frame.texts.iter().map(|text| text.bounds).collect();
        if std::mem::replace(&mut earlier, places) == earlier {
            break;
        }
        seat.send(DeviceEvent::Wheel(0.5));
    }
    seat.send(DeviceEvent::Wheel(-1000.0));
    let small = sizes.iter().filter(|(_, size)| size.min_element() < LEAST_TARGET);
    faults.extend(small.map(|(label, size)| format!("{label:?} is only {size}")));
    faults.sort();
    faults.dedup();
    faults
}

fn with_settings(settings: &str) -> Seat {
    let folder = Folder::new();
    folder.write("home/settings.toml", settings);
    Seat::in_folder(folder)
}

fn check_every_screen(mut seat: Seat, layout: &str) {
    let mut all = Vec::new();
    visit_every_screen(&mut seat, &mut |seat, name| {
        seat.shoot(&format!("{layout}-{name}"));
        let has_title = !seat.shell.menu().title.is_empty();
        assert_eq!(has_title, seat.screen() != "replay", "{name}");
        all.extend(faults(seat).into_iter().map(|fault| format!("{name}: {fault}")));
    });
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn every_screen_fits_an_upright_phone() {
    check_every_screen(Seat::new().on_phone(UPRIGHT), "upright");
}

#[test]
fn every_screen_fits_a_phone_on_its_side() {
    check_every_screen(Seat::new().on_phone(SIDEWAYS), "sideways");
}

#[test]
fn every_screen_fits_an_upright_phone_in_the_largest_text() {
    check_every_screen(with_settings(LARGE_AND_CLEAR).on_phone(UPRIGHT), "large-upright");
}

#[test]
fn every_screen_fits_a_phone_on_its_side_in_the_largest_text() {
    check_every_screen(with_settings(LARGE_AND_CLEAR).on_phone(SIDEWAYS), "large-sideways");
}

#[test]
fn every_screens_text_fits_its_page() {
    check_every_screen(Seat::new(), "page");
}

fn with_history() -> Seat {
    let folder = Folder::new();
    add_history(&folder);
    Seat::in_folder(folder)
}

#[test]
fn keys_and_a_pad_work_a_list() {
    let folder = Folder::new();
    folder.write("home/settings.toml", LARGE_AND_CLEAR);
    add_history(&folder);
    let seat = &mut Seat::in_folder(folder);
    let focused = |seat: &mut Seat| {
        let menu = seat.shell.menu();
        let label = menu.items[menu.focused.unwrap()].label.clone();
        seat.typeset();
        assert!(seat.shell.touch_targets().iter().any(|(shown, _)| *shown == label), "{label} is out of sight");
        label
    };
    let starred = |seat: &Seat| seat.folder.runs().runs.iter().filter(|run| run.starred).count();
    assert_eq!(focused(seat.choose("Replays").keys("Up")), "Starred");
    let before = starred(seat);
    assert_eq!(focused(seat.keys("Down Enter")), "Watch");
    assert_eq!(focused(seat.pad(&[Pad::Down, Pad::South])), "Star");
    assert_eq!(starred(seat).abs_diff(before), 1);
    assert_eq!(seat.pad(&[Pad::East]).shell.menu().title, "Invaders replays");
    assert_eq!(seat.keys("Enter Enter").screen(), "replay");
}

#[test]
fn a_finger_pauses_scrubs_and_takes_over_a_replay() {
    for size in [UPRIGHT, SIDEWAYS] {
        let seat = &mut with_history().on_phone(size);
        let ticks = |seat: &mut Seat| seat.shell.session().unwrap().ticks();
        seat.tap("Replays").tap("Level").tap("Watch");
        assert_eq!(ticks(seat.wait(10).tap("Faster").wait(10).tap("Pause").wait(10).tap("Step on").wait(1)), 31);

        let middle = seat.target("Timeline");
        seat.finger(1, Phase::Start, middle - vec2(60.0, 0.0)).finger(1, Phase::Move, middle);
        seat.finger(1, Phase::End, middle);
        let half = seat.shell.session().unwrap().replay().ticks() / 2;
        assert!((0..500).any(|_| ticks(seat.wait(1)).abs_diff(half) <= 1));
        assert_eq!(seat.tap("Take over").screen(), "pause");
    }
}

#[test]
fn a_finger_takes_one_seat_and_plays_beside_a_bot() {
    let seat = &mut Seat::new().on_phone(UPRIGHT);
    seat.tap("Invaders").tap("Play together").tap("On this sofa").tap("Take a seat by touch");
    assert!(seat.shows("Player 1: Touch screen") && !seat.shows("Take a seat by touch"));
    assert_eq!(seat.tap("Add a bot").tap("Start").shell.session().unwrap().seats(), 2);
}

#[test]
fn a_notice_hides_no_row_and_a_tap_dismisses_it() {
    let seat = &mut Seat::new().on_phone(SIDEWAYS);
    seat.tap("Settings").shell.notify(message!("share-copied"));
    let targets = seat.targets();
    let notice = seat.typeset().texts.iter().find(|text| text.text == "The link is copied.").unwrap().bounds;
    assert!(targets.iter().all(|(_, place)| !place.overlaps(notice)));
    assert_eq!(seat.tap_at(notice.center()).shell.notices().count(), 0);
    assert_eq!(seat.targets()[..3], targets[..3]);
}

#[test]
fn a_finger_changes_a_setting_far_down_a_list_in_both_orientations() {
    for (name, size) in [("upright", UPRIGHT), ("sideways", SIDEWAYS)] {
        let mut seat = Seat::new().on_phone(size);
        seat.tap("Invaders").wait(3).shoot(&format!("launcher-{name}"));
        seat.tap("Settings").tap("Music -").shoot(&format!("settings-{name}")).tap("Accessibility").tap("at the left");
        assert_eq!((seat.shell.settings().music, seat.shell.settings().touch_left), (75, true));
        assert_eq!(seat.tap("Back").tap("Back").screen(), "launcher");
        seat.tap("Play").tap("Classic").wait(200).shoot(&format!("play-{name}"));
        assert_eq!(seat.tap("Pause").screen(), "pause");
    }
}
