//! Shows that a tick's cost does not grow with the size of the world.

use quintet_benches::{FRAME, check_target, medians, time};
use quintet_content::Trial;
use quintet_core::Input;
use quintet_notlink::NotLink;
use quintet_snake::Snake;
use quintet_snake::map::{APPLE, WALL};

/// The cell of a Snake map where the snake starts, heading down.
pub const SNAKE_START: u16 = 4096;

/// A NotLink level with 1,000 followers in the rooms round the player, and `tiles` bushes.
fn woods(tiles: i32) -> Trial<NotLink> {
    const FOLLOWERS: i32 = 1000;
    const FOLLOWERS_PER_ROW: i32 = 40;

    let mut level = String::from("Player 672 416 48 48 4 3\n");
    for index in 0..FOLLOWERS {
        let x = index % FOLLOWERS_PER_ROW * 5 / 2;
        let y = index / FOLLOWERS_PER_ROW * 12 / 5;
        level += &format!("NPC Knight -2 -2 {x} {y} 0 0 1 0 Follow 1\n");
    }
    // The bushes are in every third cell of every third row, in a square round the player.
    let side = f64::from(tiles).sqrt().ceil() as i32;
    for index in 0..tiles {
        let x = (index % side - side / 2) * 3;
        let y = (index / side - side / 2) * 3 + 1;
        // Every follower must see the player, so only the bushes beyond the followers block sight.
        let blocks_sight = x.abs() > 64 || y.abs() > 40;
        level += &format!("Tile Bush 0 0 {x} {y} 1 {}\n", u8::from(blocks_sight));
    }
    Trial::on("levels/woods.txt", &level, &[])
}

fn notlink() -> bool {
    const ROUNDS: usize = 600;

    let mut few = woods(10_000);
    let mut many = woods(100_000);
    let tick = |run: &mut Trial<NotLink>| time(|| _ = run.step(Input::default()));
    let [few_ms, many_ms] = medians(ROUNDS, [&mut || tick(&mut few), &mut || tick(&mut many)]);
    assert!(many.game.npcs.iter().all(|npc| npc.chasing), "every follower sees the player");
    println!("NotLink, 1,000 followers: {few_ms:.3} ms a tick among 10,000 tiles, {many_ms:.3} ms among 100,000");
    check_target("  ratio", many_ms / few_ms, ..1.5) & check_target("  share of a frame", many_ms / FRAME, ..0.1)
}

/// A Snake map full of apples and walls, with a clearing in which the snake can circle.
fn snake_map(columns: usize, rows: usize) -> Trial<Snake> {
    const START_COLUMN: usize = 25;
    const START_ROW: usize = 100;
    const CLEARING_RADIUS: usize = 9;
    const EMPTY: u8 = 0;
    const PATTERN: [u8; 4] = [EMPTY, APPLE, EMPTY, WALL];

    let cell = |x: usize, y: usize| {
        if x == START_COLUMN && y == START_ROW {
            SNAKE_START
        } else if x.abs_diff(START_COLUMN) < CLEARING_RADIUS && y.abs_diff(START_ROW) < CLEARING_RADIUS {
            u16::from(EMPTY)
        } else {
            u16::from(PATTERN[(x + y) % PATTERN.len()])
        }
    };
    let mut map = String::new();
    for y in 0..rows {
        let cells: Vec<String> = (0..columns).map(|x| cell(x, y).to_string()).collect();
        map += &cells.join(",");
        map.push('\n');
    }
    Trial::on("maps/field.csv", &map, &[])
}

/// The microseconds that a tick takes. One tick is too short to time, so this takes the milliseconds of 1,000.
fn snake_tick_microseconds(run: &mut Trial<Snake>) -> f64 {
    time(|| {
        for _ in 0..1000 {
            run.step(quintet_snake::LEFT | quintet_snake::FASTER);
        }
    })
}

fn snake() -> bool {
    const ROUNDS: usize = 101;

    let mut small = snake_map(50, 200);
    let mut large = snake_map(2000, 2000);
    let [small_us, large_us] =
        medians(ROUNDS, [&mut || snake_tick_microseconds(&mut small), &mut || snake_tick_microseconds(&mut large)]);
    assert!([small, large].iter().all(|run| run.game.clock as usize == ROUNDS * 1000), "neither has crashed");
    println!("Snake: {small_us:.3} µs a tick on 50 by 200 cells, {large_us:.3} µs on 2,000 by 2,000");
    check_target("  ratio", large_us / small_us, ..1.5)
}

pub fn run() -> bool {
    notlink() & snake()
}
