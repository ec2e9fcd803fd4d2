//! Knight's rules and file formats.

mod animation;
mod assists;
mod bosses;
mod charms;
mod combat;
mod gear;
mod maps;
mod menus;
mod movement;
mod pair;
mod story;
mod stunts;
mod tiled;
mod world;

use quintet_content::Trial;
use quintet_core::Vec2;
use quintet_knight::Knight;
use quintet_knight::animator::Motion;

type Run = Trial<Knight>;

/// A Tiled map from a sketch whose rows end in slashes. Signs are tiles, and letters objects that stand in their cell.
fn tmx(sketch: &str) -> String {
    let classes = [
        ('#', "stone"),
        ('-', "beam"),
        ('H', "ladder"),
        ('^', "spikes"),
        ('~', "tar"),
        ('"', "slab"),
        ('=', "grate"),
        ('%', "cracked"),
        ('&', "lava"),
        ('.', "crumble"),
        ('|', "updraft"),
        ('R', "rough"),
        ('G', "gourd"),
        ('O', "ring"),
    ];
    let objects = [
        ('k', "start"),
        ('s', "skeleton"),
        ('a', "archer"),
        ('m', "minotaur"),
        ('c', "coin"),
        ('p', "amphora"),
        ('t', "shrine"),
        ('v', "vent"),
        ('e', "exit"),
        ('C', "cerberus"),
        ('M', "medusa"),
        ('Y', "cyclops"),
        ('Z', "zeus"),
        ('r', "rod"),
        ('o', "owl"),
        ('g', "vigour"),
        ('T', "tortoise"),
        ('l', "lever"),
        ('P', "passage"),
        ('h', "hoplite"),
        ('b', "crab"),
        ('A', "automaton"),
        ('w', "shade"),
    ];
    let rows: Vec<&str> = sketch.split('/').collect();
    let width = rows.iter().map(|row| row.len()).max().unwrap();
    let (mut cells, mut things) = (Vec::new(), String::new());
    for (place, sign) in rows.iter().flat_map(|row| format!("{row:width$}").chars().collect::<Vec<_>>()).enumerate() {
        cells.push(classes.iter().position(|class| class.0 == sign).map_or(0, |id| id + 1).to_string());
        if let Some((_, class)) = objects.iter().find(|object| object.0 == sign) {
            things += &format!(
                "<object id=\"{}\" type=\"{class}\" x=\"{}\" y=\"{}\"/>\n",
                place + 1,
                place % width * 64 + 32,
                place / width * 64 + 64
            );
        }
    }
    let tiles: String =
        classes.iter().enumerate().map(|(id, (_, class))| format!(r#"<tile id="{id}" type="{class}"/>"#)).collect();
    let size = format!(r#"width="{width}" height="{}""#, rows.len());
    let cells = cells.join(",");
    format!(
        r#"<map version="1.8" orientation="orthogonal" {size} tilewidth="64" tileheight="64">
<tileset firstgid="1" name="t" tilewidth="64" tileheight="64" tilecount="14" columns="14"><image source="t.png" width="896" height="64"/>{tiles}</tileset>
<layer id="1" name="ground" {size}><data encoding="csv">{cells}</data></layer>
<objectgroup id="2">
{things}</objectgroup></map>"#
    )
}

fn tuned(sketch: &str, set: &[&str]) -> Run {
    Run::on(quintet_knight::level::FIRST_MAP, &tmx(sketch), set)
}

fn map(sketch: &str) -> Run {
    tuned(sketch, &[])
}

/// One row of things on a long floor, whose top is at y = 384.
fn hall(row: &str, set: &[&str]) -> Run {
    tuned(&format!("/////{row}/{}", "#".repeat(24)), set)
}

fn feet(run: &Run) -> Vec2 {
    run.game.hero.feet.now
}

fn motion(run: &Run) -> Motion {
    run.game.hero.animator.motion
}

/// The ticks that pass, with some actions held, until something holds.
fn ticks_until(run: &mut Run, held: &str, done: impl Fn(&Run) -> bool) -> usize {
    (1..3000).find(|_| done(run.play(&format!("1 {held}")))).expect("it happens")
}
