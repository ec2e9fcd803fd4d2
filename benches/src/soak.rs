//! Ten million ticks of random input for each game, with the player's place checked on every one.

use quintet_content::{Load, Trial};
use quintet_core::sync::random_inputs;
use quintet_core::{Bot, Outcome, Progress, Rect, Rng, Start, Vec3Swizzles};
use quintet_invaders::{FIELD, Invaders};
use quintet_knight::Knight;
use quintet_notlink::NotLink;
use quintet_petbuilder::Petbuilder;
use quintet_snake::Snake;

const TICKS: u64 = 10_000_000;

/// Random input gets nowhere, so each spell of it begins at one of the states that the bot passed through.
fn soak<G: Load>(is_sound: fn(&G, &G::Content) -> bool) -> bool {
    let (mut run, mut starts, mut rng) = (Trial::<G>::new(&[]), Vec::new(), Rng::new(1));
    for opening in G::openings(&run.content, &Progress::default()).iter().filter(|it| it.start.mode != "swarm") {
        let mut bot = G::Bot::default();
        run.restart(&Start { seed: 1, ..opening.start.clone() });
        for tick in 0..45_000 {
            if run.game.outcome() == Outcome::Playing {
                starts.extend((tick % 200 == 0).then(|| run.game.clone()));
                let input = bot.play(&run.game, &run.content);
                run.step(input);
            }
        }
    }
    let (mut ticks, mut spells) = (0, 0);
    while ticks < TICKS {
        run.game = starts[rng.below(starts.len() as u32) as usize].clone();
        spells += 1;
        for input in random_inputs(G::INFO, spells).take(3000) {
            ticks += 1;
            run.step(input);
            if !is_sound(&run.game, &run.content) || ticks % 600 == 0 && !quintet_core::sync::is_finite(&run.game) {
                println!("{}: FAILED in spell {spells}: {}", G::INFO.id, run.state());
                return false;
            }
            if run.game.outcome() != Outcome::Playing {
                break;
            }
        }
    }
    println!("{}: {ticks} ticks in {spells} spells", G::INFO.id);
    true
}

pub fn run() -> bool {
    let snake = soak::<Snake>(|game, content| {
        let at = game.head.at;
        at.is_finite() && !game.terrain(content).blocks(at.xz(), at.xz(), at.y, 0.0)
    });
    let notlink = soak::<NotLink>(|game, content| {
        let (level, at) = (game.level(content), game.player.place.now);
        let body = game.player.bounds(level).grown(-0.5);
        let is_in_world = level.rooms.is_empty() || level.rooms.contains_key(&game.visit.room.to_array());
        at.is_finite()
            && is_in_world
            && !level.tiles_near(body).any(|(_, tile)| tile.blocks.movement && tile.bounds.overlaps(body))
    });
    let invaders = soak::<Invaders>(|game, _| Rect::sized(FIELD).contains(game.ship.now));
    let knight = soak::<Knight>(|game, content| {
        let (world, body) = (game.level(content).bounds(), game.hero.bounds());
        (world.min.x..=world.max.x).contains(&body.center().x)
            && (game.hero.health == 0 || game.fits(content, body.grown(-0.5)))
    });
    // The fog round the arena is a place too, which ends where sanity runs out.
    let petbuilder = soak::<Petbuilder>(|game, _| {
        Rect::sized(game.arena).grown_by(game.arena * 3.0).contains(game.player.place.now)
    });
    notlink & invaders & knight & snake & petbuilder
}
