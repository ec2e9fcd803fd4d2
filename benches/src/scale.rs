//! Shows that a tick's cost does not grow with the size of the world.

use quintet_benches::{FRAME, judge, medians, time};
use quintet_content::Trial;
use quintet_core::Input;
use quintet_notlink::NotLink;
use quintet_snake::Snake;

/// 1,000 followers in the rooms round the player's, among tiles of which those near do not block sight.
fn woods(tiles: i32) -> Trial<NotLink> {
    let mut level = String::from("Player 672 416 48 48 4 3\n");
    for i in 0..1000 {
        level += &format!("NPC Knight -2 -2 {} {} 0 0 1 0 Follow 1\n", i % 40 * 5 / 2, i / 40 * 12 / 5);
    }
    // Every third cell of every third row, in a square round the player.
    let side = f64::from(tiles).sqrt().ceil() as i32;
    for i in 0..tiles {
        let (x, y) = ((i % side - side / 2) * 3, (i / side - side / 2) * 3 + 1);
        level += &format!("Tile Bush 0 0 {x} {y} 1 {}\n", u8::from(x.abs() > 64 || y.abs() > 40));
    }
    Trial::on("levels/woods.txt", &level, &[])
}

fn notlink() -> bool {
    let (mut few, mut many) = (woods(10_000), woods(100_000));
    let tick = |run: &mut Trial<NotLink>| time(|| _ = run.step(Input::default()));
    let [few_ms, many_ms] = medians(600, [&mut || tick(&mut few), &mut || tick(&mut many)]);
    assert!(many.game.npcs.iter().all(|npc| npc.chasing), "every follower sees the player");
    println!("NotLink, 1,000 followers: {few_ms:.3} ms a tick among 10,000 tiles, {many_ms:.3} ms among 100,000");
    judge("  ratio", many_ms / few_ms, ..1.5) & judge("  share of a frame", many_ms / FRAME, ..0.1)
}

/// A snake that circles among apples and walls.
fn field(columns: usize, rows: usize) -> Trial<Snake> {
    let cell = |x: usize, y: usize| {
        if (x, y) == (25, 100) {
            "4096"
        } else if x.abs_diff(25) < 9 && y.abs_diff(100) < 9 {
            "0"
        } else {
            ["0", "2", "0", "128"][(x + y) % 4]
        }
    };
    let row = |y| (0..columns).map(|x| cell(x, y)).collect::<Vec<_>>().join(",") + "\n";
    Trial::on("maps/field.csv", &(0..rows).map(row).collect::<String>(), &[])
}

fn snake() -> bool {
    let (mut small, mut large) = (field(50, 200), field(2000, 2000));
    let tick = |run: &mut Trial<Snake>| {
        time(|| (0..1000).for_each(|_| _ = run.step(quintet_snake::LEFT | quintet_snake::FASTER)))
    };
    let [small_us, large_us] = medians(101, [&mut || tick(&mut small), &mut || tick(&mut large)]);
    assert!([small, large].iter().all(|run| run.game.clock == 101_000), "neither has crashed");
    println!("Snake: {small_us:.3} µs a tick on 50 by 200 cells, {large_us:.3} µs on 2,000 by 2,000");
    judge("  ratio", large_us / small_us, ..1.5)
}

pub fn run() -> bool {
    notlink() & snake()
}
