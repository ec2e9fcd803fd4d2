//! 1,000 moving, colliding things in a cart. `peers/balls.py` is the same in Pyxel, and counts the same bounces.

use quintet_benches::{FRAME, check_target, percentile, time};
use quintet_cart::Cart;
use quintet_content::{Problems, Request};
use quintet_core::draw::{DrawList, Transcript};
use quintet_core::{Canvas, Game, Input, Rect, Scene, Start};
use quintet_runtime::Cartridge;

const SCRIPT: &str = include_str!("../peers/balls.rhai");
const TICKS: u32 = 600;

fn measure(label: &str, script: String) -> bool {
    let problems = &mut Problems::default();
    let rules = [("main.rhai".to_owned(), script)].into();
    let loaded = Cartridge::of::<Cart>().load_recorded(&rules, &Request::default(), problems);
    let mut run = loaded.unwrap_or_else(|| panic!("{problems}")).start(&Start::default());
    run.show();
    let size = Cart::INFO.size;
    let scene = Scene::plain(Cart::INFO);
    let mut list = DrawList::default();
    let mut steps = Vec::new();
    let mut draws = Vec::new();
    for _ in 0..TICKS {
        steps.push(time(|| run.step(Input::default())));
        let text = &mut Transcript::default();
        draws.push(time(|| run.draw(&scene, Rect::sized(size), &mut Canvas::new(&mut list, text, size))));
    }
    assert_eq!(run.script_error(), None);
    let mut frames = Vec::from_iter(steps.iter().zip(&draws).map(|(step, draw)| (step + draw) / FRAME));
    let [step, draw] = [&mut steps, &mut draws].map(|samples| percentile(samples, 0.5));
    println!("A cart, {label}: step {step:.2} ms, draw {draw:.2} ms, {} bounces", run.report()["state"]["hits"]);
    check_target("  share of a frame, 99th percentile", percentile(&mut frames, 0.99), ..1.0)
}

pub fn run() -> bool {
    let own_grid = SCRIPT.replace("USES_COLLISIONS = true", "USES_COLLISIONS = false");
    measure("with collisions()", SCRIPT.into()) & measure("a grid in the script", own_grid)
}
