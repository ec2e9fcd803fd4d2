//! Whole games through a real relay on the loopback address.

use crate::phone::UPRIGHT;
use crate::seat::Seat;
use crate::{Folder, Process, relay};
use quintet_content::{Problems, Request};
use quintet_core::{Start, vec2};
use quintet_net::relay::Options;
use quintet_net::{Content, Offer, Profile, Room, RoomAddress, Stop};
use quintet_runtime::Session;
use quintet_runtime::store::{Scores, Store};
use quintet_shell::{DeviceEvent, Phase};
use serde_json::Value;
use std::io::{BufRead, BufReader, Read};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::process::Stdio;
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// Does some work again and again, until it returns true.
#[track_caller]
fn until(what: &str, mut work: impl FnMut() -> bool) {
    let happened = (0..120_000).any(|_| {
        std::thread::sleep(Duration::from_millis(1));
        work()
    });
    assert!(happened, "still waiting for {what}");
}

impl Folder {
    fn spawn(&self, line: &str) -> Process {
        Process(self.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }

    /// Starts `quintet serve`, and returns the address that it prints.
    fn serve(&self) -> (Process, String) {
        let mut relay = self.spawn("serve --port 0");
        let address = BufReader::new(relay.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        assert!(address.starts_with("ws://127.0.0.1:"), "{address}");
        (relay, address)
    }
}

impl Process {
    fn has_ended(&mut self) -> bool {
        self.0.try_wait().unwrap().is_some()
    }

    fn errors(&mut self) -> String {
        until("a process to end", || self.has_ended());
        std::io::read_to_string(self.0.stderr.take().unwrap()).unwrap()
    }

    fn report(&mut self) -> Value {
        assert_eq!(self.errors(), "");
        serde_json::from_reader(self.0.stdout.take().unwrap()).unwrap()
    }
}

/// A member with no window, which the test moves a step at a time.
struct Member {
    room: Room,
    run: Option<Box<dyn Session>>,
}

impl Member {
    fn guest(url: &str) -> Self {
        Self::join(url, None)
    }

    /// It has opened the room when this returns.
    fn host(url: &str, game: &str, seats: u8, request: &Request) -> Self {
        let cartridge = quintet::cartridges().into_iter().find(|cartridge| cartridge.info.id == game).unwrap();
        let loaded = cartridge.load(request, &mut Problems::default()).unwrap();
        let content = Content::of_host(&cartridge, loaded, request).unwrap();
        let start = Start { seats, seed: 5, ..Start::default() };
        let mut host = Self::join(url, Some(Offer { content, start, starts_when_full: true }));
        until("the room", || host.step(0).room.seat().is_some());
        host
    }

    fn join(url: &str, offer: Option<Offer>) -> Self {
        let profile = Profile { key: quintet_net::secret_number(), ..Profile::default() };
        Self {
            room: Room::join(RoomAddress::parse(url, None).unwrap(), quintet::cartridges(), profile, offer),
            run: None,
        }
    }

    /// Reads the network, and lets the bot play a few ticks. The run is not played past `last_tick`.
    fn step(&mut self, last_tick: u32) -> &mut Self {
        self.room.receive();
        self.run = self.room.take_new_run().or(self.run.take());
        if let Some(run) = &mut self.run {
            for _ in 0..4 {
                if run.ticks() < last_tick {
                    self.room.advance(&mut **run, |run, seat, _| run.ask_seat_bot(seat));
                }
            }
            while run.ticks() < last_tick && self.room.confirm(&mut **run) {}
        }
        self.room.send();
        self
    }

    fn ticks(&self) -> u32 {
        self.run.as_ref().map_or(0, |run| run.ticks())
    }

    fn players(&self) -> usize {
        self.room.table().map_or(0, |table| table.players().count())
    }

    fn report(&self) -> Value {
        self.run.as_ref().unwrap().report()
    }
}

fn new_room() -> String {
    format!("ws://{}/ROOM", relay::start(Options::default()))
}

/// Steps some members until all are at a tick, and checks that they agree.
fn play_to(tick: u32, members: &mut [&mut Member]) {
    until("the tick", || members.iter_mut().fold(true, |all, member| (member.step(tick).ticks() == tick) & all));
    for member in &*members {
        assert_eq!((member.room.stop(), member.report()), (None, members[0].report()));
    }
}

#[test]
fn two_programs_with_scripts_end_as_the_same_scripts_do_on_one_machine() {
    let folder = Folder::new();
    folder.write("a", &"7 left fire; 13 right; 9 fire;".repeat(40));
    folder.write("b", &"11 right fire; 5; 17 left;".repeat(30));
    let (_relay, address) = folder.serve();
    let game = "run invaders --players 2 --seed 4 --input a --input b";
    let mut seats =
        [1, 2].map(|number| folder.spawn(&format!("{game} --online {address}/room --record {number}.replay")));
    let offline = folder.report(game);
    assert_eq!(seats.each_mut().map(Process::report), [offline.clone(), offline.clone()]);
    assert_eq!(folder.report("replay 2.replay --verify"), offline);
    assert!(!folder.path("home").exists());
}

#[test]
fn a_guest_who_has_no_copy_of_a_cart_plays_the_hosts() {
    let url = new_room();
    let request = Request::of_mod(concat!(env!("CARGO_MANIFEST_DIR"), "/games/cart/assets/samples/ice-sumo"));
    let host = &mut Member::host(&url, "cart", 2, &request);
    let guest = &mut Member::guest(&url);
    play_to(500, &mut [host, guest]);
    let state = guest.report()["state"].take();
    assert!(state["wins"].as_array().unwrap().len() == 2 && state["score"].as_u64() > Some(0), "{state}");
}

#[test]
fn four_seats_end_on_one_hash_though_one_is_killed_and_comes_back() {
    const END: u32 = 2400;
    let folder = Folder::new();
    let (_relay, address) = folder.serve();
    let url = format!("{address}/FOUR");
    // The others can go no faster than this seat, so each step below happens in the middle of the game.
    let mut own = Member::host(&url, "petbuilder", 4, &Request::default());
    let line = format!("run petbuilder --bot --players 4 --ticks {END} --online {url}");
    let mut others = [(); 3].map(|()| folder.spawn(&line));
    until("play", || own.step(400).ticks() == 400);

    others[1].0.kill().unwrap();
    until("the game to go on without it", || own.step(900).ticks() == 900 && own.players() == 3);
    others[1] = folder.spawn(&line);
    until("its return", || own.step(900).players() == 4);
    until("the end", || own.step(END).ticks() == END);
    until("the others", || own.step(END).players() == 1);
    for other in &mut others {
        assert_eq!(other.report(), own.report());
    }
    assert!(own.report()["score"].as_u64() > Some(0));
}

#[test]
fn a_late_arrival_watches_and_the_others_play_on_when_the_host_leaves() {
    let url = new_room();
    let mut host = Member::host(&url, "petbuilder", 3, &Request::default());
    let [first, second] = &mut [(); 2].map(|()| Member::guest(&url));
    play_to(1500, &mut [&mut host, first, second]);
    let watcher = &mut Member::guest(&url);
    play_to(1800, &mut [&mut host, first, second, watcher]);

    host.room.leave();
    play_to(2200, &mut [first, second, watcher]);
    assert_eq!((watcher.room.seat(), watcher.players()), (None, 2));
    watcher.room.profile.takes_any_seat = true;
    until("a seat", || [&mut *first, second, watcher].map(|member| member.step(2200).players()) == [3; 3]);
    play_to(2500, &mut [first, second, watcher]);
    assert_eq!(watcher.room.seat(), Some(0));
}

/// Passes connections on to a relay. Returns its own address, and every stream that it holds.
fn proxy(relay: SocketAddr) -> (SocketAddr, Arc<Mutex<Vec<TcpStream>>>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let streams = Arc::new(Mutex::new(Vec::new()));
    let held = streams.clone();
    std::thread::spawn(move || {
        for near in listener.incoming().flatten() {
            let far = TcpStream::connect(relay).unwrap();
            for (from, to) in [(&near, &far), (&far, &near)] {
                let [mut from, mut to] = [from, to].map(|stream| stream.try_clone().unwrap());
                to.set_nodelay(true).unwrap();
                std::thread::spawn(move || std::io::copy(&mut from, &mut to));
            }
            held.lock().unwrap().extend([near, far]);
        }
    });
    (address, streams)
}

#[test]
fn a_player_whose_connection_breaks_gets_the_same_seat_and_the_same_game_back() {
    let relay = relay::start(Options::default());
    let (near, streams) = proxy(relay);
    let flaky = &mut Member::host(&format!("ws://{near}/A"), "petbuilder", 3, &Request::default());
    let [first, second] = &mut [(); 2].map(|()| Member::guest(&format!("ws://{relay}/A")));
    for end in [600, 1200] {
        until("play", || [&mut *flaky, first, second].map(|member| member.step(end).ticks())[0] > end - 400);
        for stream in streams.lock().unwrap().drain(..) {
            stream.shutdown(Shutdown::Both).ok();
        }
        until("the drop", || [&mut *flaky, first, second].map(|member| member.step(end - 100).players())[1] == 2);
        until("the return", || [&mut *flaky, first, second].map(|member| member.step(end - 100).players()) == [3; 3]);
        play_to(end, &mut [flaky, first, second]);
        assert_eq!(flaky.room.seat(), Some(0));
    }
}

#[test]
fn the_hosts_mod_reaches_the_guest_and_its_other_files_do_not() {
    let folder = Folder::new();
    folder.copy_in("../examples/mods/petbuilder-bat", "mod").write("mod/diary.txt", "private words");
    folder.write("mod/words/en.ftl", "hud-health = Vigour");
    let url = new_room();
    let request = Request::of_mod(folder.path("mod"));
    let host = &mut Member::host(&url, "petbuilder", 2, &request);
    let guest = &mut Member::guest(&url);
    play_to(600, &mut [host, guest]);

    let content = guest.room.content().unwrap();
    let sheet = content.loaded.sheet();
    assert!(!content.is_built_in && content.loaded.paths().is_empty());
    assert_eq!(
        (sheet.animation("bat"), sheet.translate(&"hud-health".into())),
        (host.run.as_ref().unwrap().loaded().sheet().animation("bat"), "Vigour".into())
    );
    assert!(!sheet.animation("bat").frames.is_empty());
    let (files, loaded) = (&quintet::cartridges()[2].files, host.run.as_ref().unwrap().loaded());
    let packed = quintet_content::mods::pack_media(files, &[folder.path("mod")], loaded.media()).unwrap();
    assert!(!format!("{packed:?}").contains("diary"));
}

#[test]
fn a_mismatch_stops_both_sides_and_each_saves_both_states() {
    let folder = Folder::new();
    let url = new_room();
    let mut own = Member::host(&url, "invaders", 2, &Request::default());
    let mut other = folder.spawn(&format!("run invaders --bot --online {url}"));
    until("play", || own.step(200).ticks() == 200);
    // This tick is played on one side only. It moves a ship, so the states differ at whichever ticks the two stop.
    own.run.as_mut().unwrap().step(quintet_invaders::LEFT.into());
    until("the mismatch", || own.step(u32::MAX).room.stop().is_some());
    assert_eq!(own.room.stop(), Some(&Stop::Mismatch(240)));

    let mut evidence = None;
    until("the evidence", || {
        own.step(0);
        evidence = own.room.collect_evidence(&mut **own.run.as_mut().unwrap());
        evidence.is_some()
    });
    let own_folder = evidence.unwrap().save(&mut Store::new(folder.path("own")));
    own.room.leave();
    assert!(other.errors().contains("games differ at second 4") && other.0.wait().unwrap().code() == Some(1));
    let read = |path: std::path::PathBuf| std::fs::read_to_string(path).unwrap();
    let theirs = read(folder.path("home/crashes/mismatch-1/mine.json"));
    assert_eq!(read(own_folder.join("seat-2.json")), theirs);
    assert_eq!(read(own_folder.join("mine.json")), read(folder.path("home/crashes/mismatch-1/seat-1.json")));
    assert!(theirs.contains("formation") && theirs != read(own_folder.join("mine.json")));
    folder.report("replay home/crashes/mismatch-1/seat-1.replay --verify");
}

/// Lets frames pass for two players, until something holds.
#[track_caller]
fn both_until(what: &str, seats: [&mut Seat; 2], holds: impl Fn(&Seat, &Seat) -> bool) {
    let [host, guest] = seats;
    until(what, || holds(host.wait(2), guest.wait(2)));
}

/// A host in the lobby of Invaders, and its link.
fn host_in_lobby() -> (Seat, String) {
    let mut host = Seat::new();
    let relay = relay::start(Options::default()).to_string();
    host.choose("Settings").choose("Relay").send(DeviceEvent::Text(relay)).keys("Enter Escape Right");
    host.choose("together").choose_classic().choose("Host");
    until("the lobby", || host.wait(1).shows("(you)"));
    let link = host.choose("Copy").shell.take_copied().unwrap();
    (host, link)
}

#[test]
fn a_pasted_link_leads_to_a_game_whose_score_and_replay_both_players_keep() {
    let (mut host, link) = host_in_lobby();
    let (host, guest) = (&mut host, &mut Seat::new());
    guest.send(DeviceEvent::Text(link));
    both_until("the guest", [host, guest], |_, guest| guest.shows("(you)"));
    guest.choose("Your name").send(DeviceEvent::Text("{ $x }<b>\n".into())).keys("Enter");
    both_until("its name", [host, guest], |host, _| host.shows("{ $x }<b>") && host.shell.room().unwrap().can_start());
    assert!(host.shows("ms delay") && guest.shows("Waiting for the host"));

    host.choose("Start");
    both_until("play", [host, guest], |host, guest| [host.screen(), guest.screen()] == ["online"; 2]);
    guest.key("Right", true).key("Space", true);
    both_until("the guest's move", [host, guest], |host, _| host.xs() == [267, 765]);
    assert_eq!(host.keys("Escape").screen(), "online-menu");
    guest.key("Right", false).key("Left", true);
    both_until("the end", [host, guest], |host, guest| host.shows("Play again") && guest.shows("The host can start"));

    let report = host.shell.session().unwrap().report();
    for seat in [&*host, guest] {
        let scores: Scores = Store::new(seat.folder.path("home")).read();
        assert_eq!(scores.best("invaders-2p"), report["score"]);
        assert_eq!(seat.folder.report(&format!("replay home/{} --verify", seat.folder.runs().runs[0].file())), report);
    }
    host.choose("Play again");
    both_until("another run", [host, guest], |_, guest| {
        guest.screen() == "online" && guest.shell.session().unwrap().ticks() > 9
    });
}

#[test]
fn a_player_who_starts_the_program_again_gets_their_seat_back_and_a_stranger_only_watches() {
    let (mut host, link) = host_in_lobby();
    let host = &mut host;
    let mut guest = Seat::new();
    guest.shell.join(&link);
    both_until("the guest", [host, &mut guest], |host, _| host.shell.room().unwrap().can_start());
    host.choose("Start");
    both_until("play", [host, &mut guest], |_, guest| guest.shell.session().is_some_and(|run| run.ticks() > 30));

    let guest = &mut guest.restart();
    let stranger = &mut Seat::new();
    stranger.shell.join(&link);
    both_until("the stranger", [host, stranger], |_, stranger| stranger.shows("You are watching"));
    assert!(host.shell.notices().any(|line| line.starts_with("Player 2 has dropped out")));
    guest.shell.join(&link);
    both_until("the seat", [host, guest], |_, guest| guest.shell.room().unwrap().seat() == Some(1));
}

#[test]
fn the_screen_names_the_cause_when_a_room_cannot_be_joined() {
    // This relay reads each request, and hangs up.
    let mute = TcpListener::bind("127.0.0.1:0").unwrap();
    let mute_link = format!("ws://{}/A", mute.local_addr().unwrap());
    std::thread::spawn(move || mute.incoming().flatten().for_each(|mut stream| _ = stream.read(&mut [0; 999])));
    for (link, cause) in [(new_room(), "no such room"), (mute_link, "no answer")] {
        let seat = &mut Seat::new();
        seat.choose("together").choose("Join").send(DeviceEvent::Text(link)).keys("Enter");
        until(cause, || seat.wait(1).screen() == "disconnected");
        assert!(seat.shows(cause) && seat.keys("Escape").screen() == "launcher", "{cause}");
    }
    assert!(
        Seat::new()
            .choose("together")
            .choose("Join")
            .send(DeviceEvent::Text("ABC".into()))
            .keys("Enter")
            .wait(1)
            .shows("needs a relay")
    );
}

#[test]
fn a_guest_on_a_phone_steers_their_own_ship_with_a_finger() {
    let (mut host, link) = host_in_lobby();
    let (host, guest) = (&mut host, &mut Seat::new().on_phone(UPRIGHT));
    guest.send(DeviceEvent::Text(link));
    both_until("the guest", [host, guest], |host, _| host.shell.room().unwrap().can_start());
    host.choose("Start");
    let is_playing = |seat: &Seat| seat.screen() == "online" && seat.state()["phase"] == "play";
    both_until("the countdown's end", [host, guest], |host, guest| is_playing(host) && is_playing(guest));
    let ships = |seat: &Seat| [0, 1].map(|ship| seat.state()["players"][ship]["x"].as_f64().unwrap());
    let before = ships(host);
    let thumb = UPRIGHT * vec2(0.3, 0.8);
    guest.wait(1).finger(1, Phase::Start, thumb).finger(1, Phase::Move, thumb + vec2(40.0, 0.0));
    both_until("the guest's ship", [host, guest], |host, _| ships(host)[1] > before[1] + 50.0);
    assert_eq!(ships(host)[0], before[0]);
}

#[test]
fn host_asks_before_it_opens_this_machine_to_the_network() {
    let seat = &mut Seat::new();
    seat.keys("Right").choose("together").choose_classic().choose("Host");
    assert!(seat.shows("opens a port of this machine to your network") && seat.shell.room().is_none());
    assert_eq!(seat.keys("Enter").screen(), "together");
}

#[test]
fn a_guest_in_the_hosts_adventure_keeps_their_own_saved_game() {
    let relay = relay::start(Options::default());
    let with_save = |entries: &str| {
        let folder = Folder::new();
        folder.write("home/settings.toml", &format!("format = 1;relay = '{relay}'"));
        folder.write("home/progress.toml", &format!("format = 2;[games.notlink];{entries}"));
        Seat::in_folder(folder)
    };
    let saves = |seat: &Seat| Store::new(seat.folder.path("home")).read::<quintet_runtime::store::Saves>();
    // The run begins at the host's camp, and resting there saves it.
    let (host, guest) = (&mut with_save("coins = 5;'camp camp_32_32' = 1"), &mut with_save("coins = 777"));
    host.choose("together").choose("Host");
    until("the lobby", || host.wait(1).shows("(you)"));
    guest.send(DeviceEvent::Text(host.choose("Copy").shell.take_copied().unwrap()));
    both_until("the guest", [host, guest], |host, _| host.shell.room().unwrap().can_start());
    host.choose("Start");
    both_until("a save", [host, guest], |_, guest| saves(guest).games["notlink"].count("coins", 999) == 5);
    assert_eq!(saves(guest).others["notlink"][0].count("coins", 999), 777);
    assert!(saves(host).others.is_empty());
}
