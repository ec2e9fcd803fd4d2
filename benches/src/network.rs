//! Four players over a bad network, in real time: how often the game waits, and whether all end alike.
//!
//! Each player reaches the relay through a proxy that delays TCP's bytes. TCP never loses bytes, so a lost segment is a
//! stall: it comes again after Linux's retransmission timeout, and all that follows waits behind it.

use quintet_benches::check_target;
use quintet_content::{Problems, Request};
use quintet_core::clock::Clock;
use quintet_core::{Rng, Start, TICK, TICK_RATE};
use quintet_net::relay::{Options, Relay};
use quintet_net::{Content, Offer, Profile, Room, RoomAddress};
use quintet_runtime::{Session, Stopwatch};
use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread::{sleep, spawn};
use std::time::Duration;

const SEATS: u8 = 4;
/// Linux waits this much longer than a round trip before it sends a segment again.
const MIN_RETRANSMISSION_TIMEOUT: f64 = 0.2;

/// The segments and the bytes that the players have sent to the relay.
static SEGMENTS_SENT: AtomicU64 = AtomicU64::new(0);
static BYTES_SENT: AtomicU64 = AtomicU64::new(0);

#[derive(Clone, Copy)]
struct Network {
    /// Seconds from one player to another and back. A message crosses four links in that time.
    round_trip: f64,
    /// The chance that a link loses a segment.
    loss: f32,
    /// A link takes up to this many seconds longer.
    jitter: f32,
}

impl Network {
    /// The seconds that a segment takes over one link. The timeout doubles each time that it is lost again.
    fn crossing(self, rng: &mut Rng) -> f64 {
        let mut seconds = self.round_trip / 4.0 + f64::from(rng.between(0.0, self.jitter));
        let mut timeout = self.round_trip / 2.0 + MIN_RETRANSMISSION_TIMEOUT;
        while rng.chance(self.loss) {
            seconds += timeout;
            timeout *= 2.0;
        }
        seconds
    }

    /// Carries one direction of a connection.
    fn carry(self, mut from: TcpStream, mut to: TcpStream, seed: u64, is_upstream: bool) {
        let (queue, segments) = mpsc::channel::<(Stopwatch, Duration, Vec<u8>)>();
        spawn(move || {
            let mut rng = Rng::new(seed);
            let mut segment = [0; 1448];
            while let Ok(length @ 1..) = from.read(&mut segment) {
                if is_upstream {
                    SEGMENTS_SENT.fetch_add(1, Ordering::Relaxed);
                    BYTES_SENT.fetch_add(length as u64, Ordering::Relaxed);
                }
                queue
                    .send((
                        Stopwatch::start(),
                        Duration::from_secs_f64(self.crossing(&mut rng)),
                        segment[..length].into(),
                    ))
                    .ok();
            }
        });
        spawn(move || {
            to.set_nodelay(true).ok();
            for (since_sent, crossing, bytes) in segments {
                sleep(crossing.saturating_sub(since_sent.elapsed()));
                to.write_all(&bytes).ok();
            }
            to.shutdown(std::net::Shutdown::Both).ok();
        });
    }

    /// Starts a relay behind this network, and returns where players reach it.
    fn start(self) -> SocketAddr {
        let relay = Relay::bind(Options { address: (Ipv4Addr::LOCALHOST, 0).into(), ..Options::default() })
            .expect("a port is free");
        let far_address = relay.address();
        spawn(|| relay.run());
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).expect("a port is free");
        let address = listener.local_addr().expect("it has an address");
        spawn(move || {
            for (number, near) in (0..).zip(listener.incoming().flatten()) {
                let far = TcpStream::connect(far_address).expect("the relay listens");
                let copy = |stream: &TcpStream| stream.try_clone().expect("there are files to spare");
                self.carry(copy(&near), copy(&far), 2 * number, true);
                self.carry(far, near, 2 * number + 1, false);
            }
        });
        address
    }
}

struct Player {
    room: Room,
    run: Option<Box<dyn Session>>,
    clock: Clock,
    frames: u32,
    waiting_frames: u32,
}

impl Player {
    /// Plays a frame as the window does.
    fn frame(&mut self, last_tick: u32) {
        self.room.receive();
        assert_eq!(self.room.stop(), None);
        if let Some(mut run) = self.room.take_new_run() {
            run.use_human_bot();
            self.run = Some(run);
        }
        if let Some(run) = self.run.as_mut().filter(|run| run.ticks() < last_tick) {
            let due = self.clock.advance(TICK.into(), self.room.speed());
            let waits =
                (0..due).any(|_| self.room.advance(&mut **run, |run, seat, _| run.ask_seat_bot(seat)).is_none());
            while run.ticks() < last_tick && self.room.confirm(&mut **run) {}
            if run.ticks() > 0 {
                self.frames += 1;
                self.waiting_frames += u32::from(waits);
            }
        }
        self.room.send();
    }

    fn ticks(&self) -> u32 {
        self.run.as_ref().map_or(0, |run| run.ticks())
    }
}

/// Plays Petbuilder for some minutes. Returns the percentage of frames that waited, and whether the hashes are equal.
fn play(network: Network, minutes: u32) -> (f64, bool) {
    let last_tick = minutes * 60 * TICK_RATE;
    let address = RoomAddress::parse(&format!("ws://{}/BENCH", network.start()), None).expect("it is an address");
    let cartridge = quintet::cartridges().into_iter().find(|game| game.info.id == "petbuilder").expect("it is a game");
    // The run must last, whatever the bots do.
    let request = Request {
        set: ["player.health=1000000", "player.sanity=1000000", "pet.hunger=0"].map(Into::into).into(),
        ..Request::default()
    };
    let loaded = cartridge.load(&request, &mut Problems::default()).expect("it loads");
    let content = Content::of_host(&cartridge, loaded, &request).expect("it is small");
    let offer = Offer {
        content,
        start: Start { seats: SEATS, mode: "endless".into(), ..Start::default() },
        starts_when_full: true,
    };
    let join = |key: u8| {
        let room = Room::join(
            address.clone(),
            quintet::cartridges(),
            Profile { key: key.into(), ..Profile::default() },
            Some(offer.clone()),
        );
        Player { room, run: None, clock: Clock::default(), frames: 0, waiting_frames: 0 }
    };
    let mut players: Vec<_> = (0..SEATS).map(join).collect();

    let stopwatch = Stopwatch::start();
    let mut next_frame = Duration::ZERO;
    while players.iter().any(|player| player.ticks() < last_tick) {
        for player in &mut players {
            player.frame(last_tick);
        }
        next_frame = (next_frame + Duration::from_secs_f32(TICK)).max(stopwatch.elapsed());
        sleep(next_frame.saturating_sub(stopwatch.elapsed()));
    }

    let player_seconds = stopwatch.elapsed().as_secs_f64() * f64::from(SEATS);
    let [segments, bytes] =
        [&SEGMENTS_SENT, &BYTES_SENT].map(|count| count.swap(0, Ordering::Relaxed) as f64 / player_seconds);
    println!(
        "  it took {:.0} s; each player sent {segments:.0} messages and {bytes:.0} bytes a second",
        stopwatch.elapsed().as_secs_f64()
    );
    let hashes: Vec<_> = players.iter().flat_map(|player| &player.run).map(|run| run.hash()).collect();
    let total = |count: fn(&Player) -> u32| f64::from(players.iter().map(count).sum::<u32>());
    (
        100.0 * total(|player| player.waiting_frames) / total(|player| player.frames),
        hashes.iter().all(|hash| *hash == hashes[0]),
    )
}

pub fn run() -> bool {
    println!("150 ms, 1% loss, for 3 minutes:");
    let (waiting, are_equal) = play(Network { round_trip: 0.15, loss: 0.01, jitter: 0.0 }, 3);
    let is_smooth = check_target("  percent of frames that wait", waiting, ..1.0) && are_equal;
    println!("  the hashes are equal: {are_equal}");

    println!("300 ms, 5% loss and up to 30 ms of jitter on each link, for 10 minutes:");
    let (waiting, are_equal) = play(Network { round_trip: 0.3, loss: 0.05, jitter: 0.03 }, 10);
    println!("  percent of frames that wait: {waiting:.1}\n  the hashes are equal: {are_equal}");
    is_smooth && are_equal
}
