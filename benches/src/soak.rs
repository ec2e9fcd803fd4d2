//! Plays random input in each mode of each game, with each number of seats, and checks the first player after every tick.

use quintet_cart::Cart;
use quintet_content::{Load, Trial};
use quintet_core::sync::{is_finite, random_seat_inputs};
use quintet_core::{Bot, Game, Inputs, Outcome, Progress, Rect, Rng, Start, Vec3Swizzles};
use quintet_invaders::{Cabinet, FIELD};
use quintet_knight::Knight;
use quintet_notlink::NotLink;
use quintet_petbuilder::Petbuilder;
use quintet_snake::Snake;

/// For each mode and number of seats, unless the command line says otherwise.
pub const USUAL_TICKS: u64 = 10_000_000;
/// A horde of 100,000 would take hours.
const SMALL_SWARM: [&str; 2] = ["swarm.first=100", "swarm.most=300"];
/// The most ticks of random input that are played from one starting state.
const MAX_ROUND_TICKS: usize = 3000;
const MAX_BOT_TICKS: u32 = 45_000;
/// The ticks between the states that are kept from a bot's run.
const SNAPSHOT_INTERVAL: u32 = 200;
/// Checking every number of the state is slow, so it is done once in this many ticks.
const FINITE_CHECK_INTERVAL: u64 = 600;
/// A body may touch a wall, so it is made this much smaller before it is tested.
const WALL_TOLERANCE: f32 = 0.5;

/// States that the bots pass through, from each of a mode's openings.
fn bot_states<G: Load>(run: &mut Trial<G>, mode: &str, seats: u8) -> Vec<G> {
    let openings = G::openings(&run.content, &Progress::default()).into_iter();
    let mut starts: Vec<_> = openings.map(|opening| opening.start).filter(|start| start.mode == mode).collect();
    if starts.is_empty() {
        starts.push(Start { mode: mode.into(), ..Start::default() });
    }
    let mut states = Vec::new();
    for start in starts {
        run.restart(&Start { seed: 1, seats, ..start });
        let mut bots: Vec<G::Bot> = (0..seats).map(|_| G::Bot::default()).collect();
        for (seat, bot) in bots.iter_mut().enumerate() {
            (G::FEATURES.seat_bot)(bot, seat);
        }
        for tick in 0..MAX_BOT_TICKS {
            if tick.is_multiple_of(SNAPSHOT_INTERVAL) {
                states.push(run.game.clone());
            }
            let mut inputs = Inputs::default();
            for (input, bot) in inputs.iter_mut().zip(&mut bots) {
                *input = bot.play(&run.game, &run.content);
            }
            if !step(run, &inputs) {
                break;
            }
        }
    }
    states
}

/// Plays a tick, and returns whether the run goes on.
fn step<G: Load>(run: &mut Trial<G>, inputs: &Inputs) -> bool {
    run.events.clear();
    (G::FEATURES.step_seats)(&mut run.game, &run.content, inputs, &mut run.events);
    run.game.outcome() == Outcome::Playing
}

/// Which game to soak, or all of them, and for how many ticks in each mode and number of seats.
#[derive(Clone, Copy)]
pub struct Soak<'a> {
    pub game: Option<&'a str>,
    pub ticks: u64,
    /// The modes to soak, in which the game's usual one is `""`. If it is empty, all are soaked.
    pub modes: &'a [&'a str],
}

impl Soak<'_> {
    fn game<G: Load>(self, set: &[&str], is_valid: fn(&G, &G::Content) -> bool) -> bool {
        if self.game.is_some_and(|game| game != G::INFO.id) {
            return true;
        }
        let mut run = Trial::<G>::new(set);
        let mut has_passed = true;
        let all_modes = [&[""], G::INFO.modes].concat();
        if let Some(unknown) = self.modes.iter().find(|mode| !all_modes.contains(mode)) {
            eprintln!("{} has no mode {unknown:?}. Its modes are {all_modes:?}.", G::INFO.id);
            return false;
        }
        let modes = if self.modes.is_empty() { &all_modes } else { self.modes };
        for mode in modes {
            for seats in 1..=G::max_seats(&run.content, mode) {
                let failed_round = self.mode(&mut run, mode, seats, is_valid);
                match failed_round {
                    Some(round) => {
                        println!("{} {mode}, {seats} seats: FAILED in round {round}: {}", G::INFO.id, run.state())
                    }
                    None => println!("{} {mode}, {seats} seats: {} ticks", G::INFO.id, self.ticks),
                }
                has_passed &= failed_round.is_none();
            }
        }
        has_passed
    }

    /// Random input does not get far into a game, so each round starts from a state that the bots reached. Returns the
    /// round that failed, if one did.
    fn mode<G: Load>(
        self,
        run: &mut Trial<G>,
        mode: &str,
        seats: u8,
        is_valid: fn(&G, &G::Content) -> bool,
    ) -> Option<u64> {
        let starts = bot_states(run, mode, seats);
        let mut rng = Rng::new(1);
        let mut ticks: u64 = 0;
        let mut round = 0;
        while ticks < self.ticks {
            run.game = starts[rng.below(starts.len() as u32) as usize].clone();
            round += 1;
            for inputs in random_seat_inputs(G::INFO, round).take(MAX_ROUND_TICKS) {
                ticks += 1;
                let goes_on = step(run, &inputs);
                let has_bad_number = ticks.is_multiple_of(FINITE_CHECK_INTERVAL) && !is_finite(&run.game);
                if has_bad_number || !is_valid(&run.game, &run.content) {
                    return Some(round);
                }
                if !goes_on {
                    break;
                }
            }
        }
        None
    }

    pub fn run(self) -> bool {
        let games =
            [Snake::INFO, NotLink::INFO, Cabinet::INFO, Knight::INFO, Petbuilder::INFO, Cart::INFO].map(|info| info.id);
        if let Some(unknown) = self.game.filter(|game| !games.contains(game)) {
            eprintln!("There is no game {unknown:?}. The games are {games:?}.");
            return false;
        }
        let snake = self.game::<Snake>(&[], |game, content| {
            // The tour has snakes of its own, of which only the numbers are checked.
            let head = game.head.at;
            game.tour.is_some() || head.is_finite() && !game.terrain(content).blocks(head.xz(), head.xz(), head.y, 0.0)
        });
        let notlink = self.game::<NotLink>(&[], |game, content| {
            let level = game.level(content);
            let body = game.player.bounds(level).grown(-WALL_TOLERANCE);
            let is_in_world = level.rooms.is_empty() || level.rooms.contains_key(&game.visit.room.to_array());
            game.player.place.now.is_finite()
                && is_in_world
                && !level.tiles_near(body).any(|(_, tile)| tile.blocks.movement && tile.bounds.overlaps(body))
        });
        let invaders = self.game::<Cabinet>(&[], |cabinet, _| {
            let ship = match cabinet {
                Cabinet::Classic(game) => game.ships[0].position.now,
                Cabinet::Arcade(game) => game.ships[0].position.now,
            };
            Rect::sized(FIELD).contains(ship)
        });
        let knight = self.game::<Knight>(&[], |game, content| {
            let world = game.level(content).bounds();
            let body = game.hero.bounds();
            let is_in_world = (world.min.x..=world.max.x).contains(&body.center().x);
            let is_dead = game.hero.health == 0;
            is_in_world && (is_dead || game.fits(content, body.grown(-WALL_TOLERANCE)))
        });
        // The player can walk out of the arena into the fog, but only until their sanity runs out.
        let petbuilder = self.game::<Petbuilder>(&SMALL_SWARM, |game, _| {
            let arena_and_fog = Rect::sized(game.arena).grown_by(game.arena * 3.0);
            arena_and_fog.contains(game.seats[0].player.position.now)
        });
        let carts = self.game::<Cart>(&[], |game, content| game.script_error(content).is_none());
        notlink && invaders && knight && snake && petbuilder && carts
    }
}
