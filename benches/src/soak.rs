//! Plays ten million ticks of random input in each game, and checks the player's position after every tick.

use quintet_content::{Load, Trial};
use quintet_core::sync::{is_finite, random_inputs};
use quintet_core::{Bot, Outcome, Progress, Rect, Rng, Start, Vec3Swizzles};
use quintet_invaders::{FIELD, Invaders};
use quintet_knight::Knight;
use quintet_notlink::NotLink;
use quintet_petbuilder::Petbuilder;
use quintet_snake::Snake;

const TOTAL_TICKS: u64 = 10_000_000;
/// The most ticks of random input that are played from one starting state.
const MAX_ROUND_TICKS: usize = 3000;
const MAX_BOT_TICKS: u32 = 45_000;
/// The ticks between the states that are kept from a bot's run.
const SNAPSHOT_INTERVAL: u32 = 200;
/// Checking every number of the state is slow, so it is done once in this many ticks.
const FINITE_CHECK_INTERVAL: u64 = 600;
/// A body may touch a wall, so it is made this much smaller before it is tested.
const WALL_TOLERANCE: f32 = 0.5;

/// States that the bot passes through, from each of the game's openings.
fn bot_states<G: Load>(run: &mut Trial<G>) -> Vec<G> {
    let mut states = Vec::new();
    for opening in G::openings(&run.content, &Progress::default()) {
        if opening.start.mode == "swarm" {
            continue;
        }
        let mut bot = G::Bot::default();
        run.restart(&Start { seed: 1, ..opening.start.clone() });
        for tick in 0..MAX_BOT_TICKS {
            if run.game.outcome() != Outcome::Playing {
                break;
            }
            if tick.is_multiple_of(SNAPSHOT_INTERVAL) {
                states.push(run.game.clone());
            }
            let input = bot.play(&run.game, &run.content);
            run.step(input);
        }
    }
    states
}

/// Random input does not get far into a game, so each round starts from a state that the bot reached.
fn soak<G: Load>(is_valid: fn(&G, &G::Content) -> bool) -> bool {
    let mut run = Trial::<G>::new(&[]);
    let starts = bot_states(&mut run);
    let mut rng = Rng::new(1);
    let mut ticks: u64 = 0;
    let mut rounds = 0;
    while ticks < TOTAL_TICKS {
        run.game = starts[rng.below(starts.len() as u32) as usize].clone();
        rounds += 1;
        for input in random_inputs(G::INFO, rounds).take(MAX_ROUND_TICKS) {
            ticks += 1;
            run.step(input);
            let has_bad_number = ticks.is_multiple_of(FINITE_CHECK_INTERVAL) && !is_finite(&run.game);
            if has_bad_number || !is_valid(&run.game, &run.content) {
                println!("{}: FAILED in spell {rounds}: {}", G::INFO.id, run.state());
                return false;
            }
            if run.game.outcome() != Outcome::Playing {
                break;
            }
        }
    }
    println!("{}: {ticks} ticks in {rounds} rounds", G::INFO.id);
    true
}

pub fn run() -> bool {
    let snake = soak::<Snake>(|game, content| {
        let head = game.head.at;
        head.is_finite() && !game.terrain(content).blocks(head.xz(), head.xz(), head.y, 0.0)
    });
    let notlink = soak::<NotLink>(|game, content| {
        let level = game.level(content);
        let body = game.player.bounds(level).grown(-WALL_TOLERANCE);
        let is_in_world = level.rooms.is_empty() || level.rooms.contains_key(&game.visit.room.to_array());
        game.player.place.now.is_finite()
            && is_in_world
            && !level.tiles_near(body).any(|(_, tile)| tile.blocks.movement && tile.bounds.overlaps(body))
    });
    let invaders = soak::<Invaders>(|game, _| Rect::sized(FIELD).contains(game.ships[0].position.now));
    let knight = soak::<Knight>(|game, content| {
        let world = game.level(content).bounds();
        let body = game.hero.bounds();
        let is_in_world = (world.min.x..=world.max.x).contains(&body.center().x);
        let is_dead = game.hero.health == 0;
        is_in_world && (is_dead || game.fits(content, body.grown(-WALL_TOLERANCE)))
    });
    // The player can walk out of the arena into the fog, but only until their sanity runs out.
    let petbuilder = soak::<Petbuilder>(|game, _| {
        let arena_and_fog = Rect::sized(game.arena).grown_by(game.arena * 3.0);
        arena_and_fog.contains(game.seats[0].player.position.now)
    });
    notlink && invaders && knight && snake && petbuilder
}
