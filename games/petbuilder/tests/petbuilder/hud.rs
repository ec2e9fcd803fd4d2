//! What the HUD may cover.

use crate::rows::*;
use crate::{Run, put, sheet, stage};
use quintet_core::draw::{DrawList, LayerId, Quad, Transcript};
use quintet_core::geometry::Track;
use quintet_core::{Canvas, Game, Rect, Scene, Sheet, Vec2, View, vec2};
use quintet_petbuilder::{Petbuilder, VIEW};
use std::sync::Arc;

/// The pieces that are drawn in front of the world, and those of the HUD.
fn layers(run: &Run, sheet: &Arc<Sheet>) -> (Vec<Quad>, Vec<Quad>) {
    let picture = <Petbuilder as Game>::View::new(&run.game, &run.content, sheet.clone());
    let [world, mut all] = [false, true].map(|hud| {
        let (mut list, scene) = (DrawList::default(), Scene { hud, ..Scene::plain(Petbuilder::INFO) });
        picture.draw(&run.game, &run.content, &scene, &mut Canvas::new(&mut list, &mut Transcript::default(), VIEW));
        list.layer(LayerId::Front).quads.clone()
    });
    let hud = all.split_off(world.len());
    (world, hud)
}

fn center(quad: &Quad) -> Vec2 {
    Vec2::from(quad.origin) + (Vec2::from(quad.across) + Vec2::from(quad.down)) / 2.0
}

/// The alpha of the most solid plate that lies over a point of the view.
fn cover(hud: &[Quad], point: Vec2) -> u8 {
    let is_over = |quad: &&Quad| Rect::around(center(quad), vec2(quad.across[0], quad.down[1])).contains(point);
    hud.iter().filter(|quad| quad.kind == Quad::ROUNDED).filter(is_over).map(|quad| quad.color[3]).max().unwrap_or(0)
}

#[test]
fn a_boss_shows_through_the_gun_bar() {
    let (run, sheet, bar) = (&mut Run::new(&[]), sheet(), vec2(512.0, 720.0));
    assert_eq!(cover(&layers(run, &sheet).1, bar), 255);
    assert!(cover(&layers(put(run, LICH, 40.0, 4.0), &sheet).1, bar) < 64);
}

#[test]
fn a_pet_shows_through_the_meters() {
    let (run, sheet, panel) = (&mut Run::new(&[]), sheet(), vec2(140.0, 55.0));
    assert_eq!(cover(&layers(run, &sheet).1, panel), 255);
    run.game.seats[0].pet.position = Track::at(vec2(11.0, 55.0));
    assert!(cover(&layers(run, &sheet).1, panel) < 64);
}

#[test]
fn no_panel_hides_the_warning_of_the_fog() {
    let sheet = sheet();
    for way in ["down", "up", "up left", "up right", "down right"] {
        let mut run = stage(&[]);
        run.play(&format!("120 {way}")).game.seats[0].speech = None;
        let (world, hud) = layers(&run, &sheet);
        let eye = center(world.iter().rfind(|quad| quad.source == sheet.get("eye").texels).unwrap());
        assert_eq!([cover(&hud, eye), cover(&hud, eye + vec2(0.0, 34.0))], [0, 0], "{way}");
    }
}
