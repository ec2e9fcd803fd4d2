//! Shows that ten times the things cost about ten times as much a tick, at most, in every game.

use crate::scale::SNAKE_START;
use quintet_benches::{check_target, medians, time};
use quintet_content::{Load, Trial};
use quintet_core::{Input, Outcome, Start};
use quintet_invaders::Invaders;
use quintet_knight::Knight;
use quintet_notlink::NotLink;
use quintet_petbuilder::Petbuilder;
use quintet_snake::Snake;
use quintet_snake::map::APPLE;

/// Linear growth gives 10, and quadratic growth 100. The margin above 10 allows for caches and search trees.
const MAX_RATIO: f64 = 16.0;
/// The length of the floor in the longest Knight level, in px, less a margin.
const WHOLE_HALL: usize = 120_000;
const ROUNDS: usize = 101;

/// Times a game with `few` things, and with ten times as many. Returns whether the ratio meets its target.
fn compare<G: Load>(things: &str, few: usize, make_run: impl Fn(usize) -> Trial<G>) -> bool {
    let many = few * 10;
    let mut small = make_run(few);
    let mut large = make_run(many);
    let tick = |run: &mut Trial<G>| time(|| _ = run.step(Input::default()));
    let [small_ms, large_ms] = medians(ROUNDS, [&mut || tick(&mut small), &mut || tick(&mut large)]);
    let are_playing = [small, large].iter().all(|run| run.game.outcome() == Outcome::Playing);
    assert!(are_playing, "{things}: both are still playing");
    let label = format!("{}, {few} and {many} {things}: {small_ms:.4} and {large_ms:.4} ms", G::INFO.title);
    check_target(&label, large_ms / small_ms, ..MAX_RATIO)
}

/// A long, flat Knight level with `count` objects along `spread` px of its floor. The objects cycle through `classes`.
fn hall(classes: &[&str], count: usize, spread: usize) -> Trial<Knight> {
    const COLUMNS: usize = 2048;
    /// The objects start near the player.
    const FIRST_X: usize = 400;

    let empty_rows = "0,".repeat(COLUMNS * 7);
    let floor = ["1"; COLUMNS].join(",");
    let mut map = format!(
        r#"<map width="{COLUMNS}" height="8" tilewidth="64" tileheight="64"><tileset firstgid="1"/>
        <layer><data encoding="csv">{empty_rows}{floor}</data></layer>
        <objectgroup><object type="start" x="100" y="448"/>"#
    );
    for (index, class) in classes.iter().cycle().take(count).enumerate() {
        let x = FIRST_X + index * spread / count;
        map += &format!(r#"<object type="{class}" name="a" x="{x}" y="384" width="64" height="64"/>"#);
    }
    map += "</objectgroup></map>";
    Trial::on(quintet_knight::level::FIRST_MAP, &map, &["knight.health=9999"])
}

/// A square of NotLink rooms with `count` things, `per_room` in each room. The things cycle through `records`.
///
/// In a record, `@` stands for the thing's room and cell, and `$` for a channel that each pair of things shares.
fn rooms(records: &[&str], per_room: usize, count: usize) -> Trial<NotLink> {
    /// The columns of a room, without those at its edges.
    const INNER_COLUMNS: usize = 18;

    let side = (count / per_room).isqrt() + 1;
    let mut level = String::from("Player 32 32 44 44 4.5 99\n");
    for (index, record) in records.iter().cycle().take(count).enumerate() {
        let room = index / per_room;
        let cell = index % per_room;
        let column = cell % INNER_COLUMNS + 1;
        let row = cell / INNER_COLUMNS + 1;
        let position = format!("{} {} {column} {row}", room % side, room / side);
        let channel = format!("c{}", index / 2);
        level += &record.replace('@', &position).replace('$', &channel);
        level.push('\n');
    }
    Trial::on("levels/rooms.txt", &level, &[])
}

fn swarm(count: usize) -> Trial<Petbuilder> {
    let overrides = [format!("swarm.first={count}"), format!("swarm.most={count}"), "swarm.health=1000000".into()];
    let mut run = Trial::new(&overrides.each_ref().map(String::as_str));
    run.restart(&Start { mode: "swarm".into(), ..Start::default() });
    run
}

/// Each shield has as many columns as there are aliens.
fn invasion(aliens: usize) -> Trial<Invaders> {
    const MAX_COLUMNS: usize = 14;

    let rows = aliens.div_ceil(MAX_COLUMNS);
    let overrides = [
        format!("formation.rows={rows}"),
        format!("formation.columns={}", aliens / rows),
        format!("shields.columns={aliens}"),
        "game.countdown_ticks=0".into(),
    ];
    Trial::new(&overrides.each_ref().map(String::as_str))
}

/// A long Snake map with an apple in every second cell.
fn apple_map(apples: usize) -> Trial<Snake> {
    const APPLES_PER_ROW: usize = 50;

    let row = vec![format!("0,{APPLE}"); APPLES_PER_ROW].join(",") + "\n";
    Trial::on("maps/orchard.csv", &format!("{SNAKE_START}\n{}", row.repeat(apples / APPLES_PER_ROW)), &[])
}

pub fn run() -> bool {
    let results = [
        compare("skeletons", 2000, |count| hall(&["skeleton"], count, WHOLE_HALL)),
        compare("archers", 2000, |count| hall(&["archer"], count, WHOLE_HALL)),
        compare("skeletons, doors, levers and arenas", 2000, |count| {
            // A skeleton looks at each door and arena that it touches, so both levels pack them equally densely.
            hall(&["skeleton", "door", "lever", "arena"], count, count * 6)
        }),
        compare("coins, pots, vents and rods", 2000, |count| {
            hall(&["coin", "amphora", "vent", "rod"], count, WHOLE_HALL)
        }),
        compare("followers", 2000, |count| rooms(&["NPC Knight @ 0 0 2 0 Follow 1.6"], 100, count)),
        compare("enemies", 2000, |count| rooms(&["Enemy Bramble @ 2 0 1.5", "Enemy Beetle @ 2 0 1.5"], 8, count)),
        compare("enemies and blocks", 2000, |count| rooms(&["Enemy Beetle @ 2 0 1.5", "Block @"], 8, count)),
        compare("plates, gates and enemies", 2000, |count| {
            rooms(&["Switch @ Plate all", "Gate @ all", "Enemy Beetle @ 2 0 1.5"], 12, count)
        }),
        compare("crystals, gates and items", 2000, |count| {
            rooms(&["Switch @ Crystal $", "Gate @ $", "Item @ Coin", "Item @ Key"], 12, count)
        }),
        compare("aliens, with shields to match", 10, invasion),
        compare("enemies", 10_000, swarm),
        compare("apples", 10_000, apple_map),
    ];
    results.into_iter().all(|is_met| is_met)
}
