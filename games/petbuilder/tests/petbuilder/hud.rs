//! What the HUD may cover.

use crate::{Run, put};
use quintet_content::{Problems, Request, load};
use quintet_core::draw::{DrawList, Transcript};
use quintet_core::{Canvas, Game, Rect, Scene, Vec2, View, vec2};
use quintet_petbuilder::{Kind, Petbuilder, VIEW};

/// The alpha of the most solid piece of the HUD that begins near a point of the view.
fn cover(run: &Run, point: Vec2) -> u8 {
    let sheet = load::<Petbuilder>(&Request::default(), &mut Problems::default()).unwrap().sheet;
    let picture = <Petbuilder as Game>::View::new(&run.game, &run.content, sheet);
    let [world, all] = [false, true].map(|hud| {
        let (mut list, scene) = (DrawList::default(), Scene { hud, ..Scene::plain(Petbuilder::INFO) });
        picture.draw(&run.game, &run.content, &scene, &mut Canvas::new(&mut list, &mut Transcript::default(), VIEW));
        list.quads
    });
    let near = Rect::around(point, Vec2::splat(90.0));
    all[world.len()..].iter().filter(|quad| near.contains(quad.origin.into())).map(|quad| quad.color[3]).max().unwrap()
}

#[test]
fn a_boss_shows_through_the_gun_bar() {
    let (run, bar) = (&mut Run::new(&[]), vec2(512.0, 720.0));
    assert_eq!(cover(run, bar), 255);
    assert!(cover(put(run, Kind::Lich, 40.0, 4.0), bar) < 64);
}
