//! Snake's rules, body and maps.

mod assists;
mod campaign;
mod maps;
mod moving;
mod story;
mod things;
mod tour;
mod words;

use quintet_content::Trial;
use quintet_core::Vec3;
use quintet_snake::Snake;

type Run = Trial<Snake>;

/// A map's text from a sketch whose rows end in slashes.
fn csv(sketch: &str) -> String {
    let words = |sign| match sign {
        '#' => "wall",
        'o' => "apple",
        '*' => "mine",
        'G' => "goal",
        'S' => "start_right",
        'T' => "start_right + lvl1",
        '1' => "lvl1",
        '2' => "lvl2",
        'H' => "goal + lvl1",
        '>' => "ramp_right",
        '<' => "ramp_left",
        'v' => "ramp_down",
        _ => "lvl0",
    };
    sketch.split('/').map(|row| row.chars().map(words).collect::<Vec<_>>().join(",") + "\n").collect()
}

fn tuned(sketch: &str, set: &[&str]) -> Run {
    Run::on("maps/1.csv", &csv(sketch), set)
}

fn map(sketch: &str) -> Run {
    tuned(sketch, &[])
}

/// Open floor with no goal, and the start in its middle.
fn yard() -> Run {
    let row = ".".repeat(61) + "/";
    map(&format!("{0}{1}S/{0}", row.repeat(30), ".".repeat(30)))
}

fn head(run: &Run) -> Vec3 {
    run.game.head.at
}
