//! Shows that a tick's cost does not grow with the size of the world.

use quintet_benches::{FRAME, judge, medians, time};
use quintet_content::Trial;
use quintet_core::Input;
use quintet_notlink::NotLink;
use std::process::ExitCode;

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

fn main() -> ExitCode {
    ExitCode::from(u8::from(!notlink()))
}
