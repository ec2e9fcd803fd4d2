//! NotLink's rules and file formats.

mod adventure;
mod assets;
mod assists;
mod combat;
mod editor;
mod enemies;
mod levels;
mod npcs;
mod partners;
mod player;
mod quest;
mod story;
mod tools;
mod words;

use quintet_content::Trial;
use quintet_core::Vec2;
use quintet_notlink::NotLink;

/// A player with a 48 px box, speed 4 and health 3, in the middle of cell (5, 5).
const PLAYER: &str = "Player 352 352 48 48 4 3";

/// A run of a level whose records end in semicolons.
fn level(records: &str) -> Trial<NotLink> {
    Trial::on("levels/test.txt", &records.replace(';', "\n"), &[])
}

/// The same, round the usual player.
fn with(records: &str) -> Trial<NotLink> {
    level(&format!("{PLAYER}; {records}"))
}

/// Plays a tick at a time until something holds.
fn until(run: &mut Trial<NotLink>, done: impl Fn(&NotLink) -> bool) {
    assert!((0..3000).any(|_| done(&run.play("1").game)));
}

fn player(run: &Trial<NotLink>) -> Vec2 {
    run.game.player.place.now
}

fn npc(run: &Trial<NotLink>, index: usize) -> Vec2 {
    run.game.npcs[index].place.now
}
