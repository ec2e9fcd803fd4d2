//! Collision, tile maps and drawing.

use crate::{script, trial, value_of};
use quintet_cart::{Cart, CartView};
use quintet_core::draw::{DrawList, Transcript};
use quintet_core::{Canvas, Game, Scene, View};
use serde_json::json;

const ROOM: &str = r######"let map = #{ size: 10, rows: ["#####", "#..o#", "#...#", "#####"] };"######;

#[test]
fn circles_and_boxes_overlap_only_where_their_shapes_do() {
    let value = value_of(
        "let box = #{ x: 0, y: 0, w: 20, h: 20 };
        [#{ x: 14, y: 0, r: 5 }, #{ x: 14, y: 14, r: 5 }, #{ x: 19, y: 0, w: 20, h: 2 }, #{ x: 20, y: 0, w: 20, h: 2 },
         #{ x: 9, y: 9 }].map(|thing| overlaps(box, thing))",
    );
    assert_eq!(value, json!([true, false, true, false, true]));
}

#[test]
fn collisions_lists_the_pairs_that_testing_each_pair_finds() {
    let value = value_of(
        "let make = |i| if i % 2 == 0 { #{ x: random(0, 300), y: random(0, 99), r: random(1, 20) } }
            else { #{ x: random(0, 300), y: random(0, 99), w: random(1, 90), h: 9 } };
        let a = range(0, 60).map(make);
        let b = range(0, 40).map(make);
        let within = [];
        let between = [];
        for i in 0..60 {
            for j in i + 1..60 { if overlaps(a[i], a[j]) { within.push([i, j]); } }
            for j in 0..40 { if overlaps(a[i], b[j]) { between.push([i, j]); } }
        }
        [within.len() > 20, within == collisions(a), between == collisions(a, b)]",
    );
    assert_eq!(value, json!([true, true, true]));
}

#[test]
fn tiles_are_found_read_and_changed_by_points_of_the_world() {
    let steps = r#"let gems = map.find_tiles("o"); map.set_tile(39.9, 10, "x"); map.set_tile(-1, 0, "x");"#;
    let value = value_of(&format!("{ROOM} {steps} [gems, map.tile_at(35, 15), map.tile_at(50, 0), map.rows[0]]"));
    assert_eq!(value, json!([[{ "x": 35.0, "y": 15.0 }], "x", "", "#####"]));
}

#[test]
fn a_sliding_thing_stops_at_walls_however_fast_it_is_and_runs_along_floors() {
    let slide = |thing: &str| {
        value_of(&format!(
            "{ROOM} let t = #{{ w: 6, h: 6, {thing} }}; let hit = t.slide(map, \"#\"); [t.x, t.y, t.vy, hit.right, hit.down]"
        ))
    };
    assert_eq!(slide("x: 15, y: 15, vx: 5000, vy: 5000"), json!([37.0, 27.0, 0.0, true, true]));
    assert_eq!(slide("x: 15, y: 27, vx: 4, vy: 0.5"), json!([19.0, 27.0, 0.0, false, true]));
    assert_eq!(slide("x: 13, y: 27, vx: -1, vy: -3"), json!([13.0, 24.0, -3, false, false]));
}

#[test]
fn a_thousand_things_can_move_through_a_large_tile_map_in_one_call() {
    let value = value_of(
        "let row = \"\";
        for i in 0..500 { row += \".\"; }
        let map = #{ size: 10, rows: [] };
        map.rows.pad(500, row);
        let thing = #{ x: 5, y: 5, r: 2, vx: 1 };
        for i in 0..1000 { thing.slide(map, \"#\"); map.set_tile(thing.x, 5, map.tile_at(9, 9)); }
        thing.x",
    );
    assert_eq!(value, 1005.0);
}

#[test]
fn the_camera_moves_the_world_and_not_the_hud() {
    let draw =
        r#"background("red"); camera(1480, 270); rect(1100, 50, 9, 9, "red"); hud(); rect(30, 40, 9, 9, "red");"#;
    let run = trial(&script("", "", draw));
    let mut list = DrawList::default();
    let text = &mut Transcript::default();
    let view = CartView::new(&run.game, &run.content, Default::default());
    view.draw(&run.game, &run.content, &Scene::plain(Cart::INFO), &mut Canvas::new(&mut list, text, Cart::INFO.size));
    let corners = Vec::from_iter(list.quads().skip(1).map(|quad| quad.origin));
    assert_eq!(corners, [[100.0, 50.0], [30.0, 40.0]]);
}
