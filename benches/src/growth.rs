//! Shows that ten times the things cost about ten times as much a tick, at most, in every game.

use quintet_benches::{judge, medians, time};
use quintet_content::{Load, Trial};
use quintet_core::{Input, Outcome, Start};
use quintet_invaders::Invaders;
use quintet_knight::Knight;
use quintet_notlink::NotLink;
use quintet_petbuilder::Petbuilder;
use quintet_snake::Snake;

/// Ten, with room for caches and for the logarithm of a search tree. A square law would give a hundred.
const MOST_RATIO: f64 = 16.0;

/// Times a game with some things, and with ten times as many.
fn compare<G: Load>(what: &str, few: usize, make: impl Fn(usize) -> Trial<G>) -> bool {
    let (mut small, mut large) = (make(few), make(few * 10));
    let tick = |run: &mut Trial<G>| time(|| _ = run.step(Input::default()));
    let [small_ms, large_ms] = medians(101, [&mut || tick(&mut small), &mut || tick(&mut large)]);
    assert!([small, large].iter().all(|run| run.game.outcome() == Outcome::Playing), "{what}: both are still playing");
    let line = format!("{}, {few} and {} {what}: {small_ms:.4} and {large_ms:.4} ms", G::INFO.title, few * 10);
    judge(&line, large_ms / small_ms, ..MOST_RATIO)
}

/// A floor of 2,048 tiles, with objects spread along it from beside the start. Their classes take turns.
fn hall(classes: &[&str], count: usize) -> Trial<Knight> {
    let cells = [["0"; 2048].join(",") + ",", ["1"; 2048].join(",")];
    let mut map = format!(
        r#"<map width="2048" height="8" tilewidth="64" tileheight="64"><tileset firstgid="1"/>
        <layer><data encoding="csv">{}{}</data></layer><objectgroup><object type="start" x="100" y="448"/>"#,
        cells[0].repeat(7),
        cells[1]
    );
    for (index, class) in classes.iter().cycle().take(count).enumerate() {
        let x = 400 + index * 120_000 / count;
        map += &format!(r#"<object type="{class}" name="a" x="{x}" y="384" width="64" height="64"/>"#);
    }
    Trial::on(quintet_knight::level::FIRST_MAP, &(map + "</objectgroup></map>"), &["knight.health=9999"])
}

/// A square of rooms, with a thing in each of `per_room` cells. In a record, `@` is its place and `$` a channel for
/// each two things. The records take turns.
fn rooms(records: &[&str], per_room: usize, count: usize) -> Trial<NotLink> {
    let side = (count / per_room).isqrt() + 1;
    let mut level = String::from("Player 32 32 44 44 4.5 99\n");
    for (index, record) in records.iter().cycle().take(count).enumerate() {
        let (room, cell) = (index / per_room, index % per_room);
        let place = format!("{} {} {} {}", room % side, room / side, cell % 18 + 1, cell / 18 + 1);
        level += &record.replace('@', &place).replace('$', &format!("c{}", index / 2));
        level.push('\n');
    }
    Trial::on("levels/rooms.txt", &level, &[])
}

fn swarm(count: usize) -> Trial<Petbuilder> {
    let set = [format!("swarm.first={count}"), format!("swarm.most={count}"), "swarm.health=1000000".into()];
    let mut run = Trial::new(&set.each_ref().map(String::as_str));
    run.restart(&Start { mode: "swarm".into(), ..Start::default() });
    run
}

/// As many columns in each shield as there are aliens.
fn invasion(aliens: usize) -> Trial<Invaders> {
    let rows = aliens.div_ceil(14);
    let set = [
        format!("formation.rows={rows}"),
        format!("formation.columns={}", aliens / rows),
        format!("shields.columns={aliens}"),
        "game.countdown_ticks=0".into(),
    ];
    Trial::new(&set.each_ref().map(String::as_str))
}

/// A long field whose every other cell has an apple.
fn orchard(apples: usize) -> Trial<Snake> {
    let row = ["0,2"; 50].join(",") + "\n";
    Trial::on("maps/orchard.csv", &format!("4096\n{}", row.repeat(apples / 50)), &[])
}

pub fn run() -> bool {
    let results = [
        compare("skeletons", 2000, |count| hall(&["skeleton"], count)),
        compare("archers", 2000, |count| hall(&["archer"], count)),
        compare("skeletons, doors, levers and arenas", 2000, |count| {
            hall(&["skeleton", "door", "lever", "arena"], count)
        }),
        compare("coins, pots, vents and rods", 2000, |count| hall(&["coin", "amphora", "vent", "rod"], count)),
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
        compare("apples", 10_000, orchard),
    ];
    !results.contains(&false)
}
