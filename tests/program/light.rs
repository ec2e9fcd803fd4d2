//! Light, bloom and layers, in pixels.

use crate::render::{easel, paint};
use image::RgbaImage;
use quintet_core::draw::{Lamp, Light, Look};
use quintet_core::{Canvas, Color, Rect, Text, vec2};
use quintet_render::Detail;

const GREY: Color = Color::hex(0xc8c8c8);
const DUSK: Color = Color::hex(0x404040);

/// A grey floor in a quarter of the light, with whatever else `draw` puts in the world.
fn room(detail: Detail, look: Look, draw: impl FnOnce(&mut Canvas)) -> RgbaImage {
    let mut renderer = easel().0;
    renderer.detail = detail;
    paint(&mut renderer, [400, 400], |canvas| {
        canvas.world(Look { ambient: DUSK, ..look }, |canvas| {
            canvas.fill(GREY);
            draw(canvas);
        });
    })
}

fn torch(cone: f32) -> Light {
    Light::new(Lamp { radius: 300.0, shadows: true, cone, flicker: 0.5, ..Lamp::default() }, vec2(200.0, 200.0))
}

fn red(picture: &RgbaImage, x: u32, y: u32) -> u8 {
    picture[(x, y)][0]
}

#[test]
fn a_light_fades_with_distance_and_a_wall_casts_a_shadow_with_a_soft_edge() {
    let picture = room(Detail::Full, Look::default(), |canvas| {
        canvas.light(torch(360.0));
        canvas.wall(Rect::new(240.0, 180.0, 40.0, 40.0), 0.0);
    });
    let (near, far, shaded) = (red(&picture, 170, 200), red(&picture, 60, 200), red(&picture, 340, 200));
    // At 140 px of 300, the floor gets (1 - (140 / 300)²)² of the light, and a quarter more from the ambient: 172.
    assert!(near > 195 && (169..176).contains(&far) && (48..56).contains(&shaded), "{near} {far} {shaded}");
    let half_shaded = (200..300).filter(|y| (65..110).contains(&red(&picture, 340, *y))).count();
    assert!(half_shaded > 8, "{half_shaded}");
}

#[test]
fn a_cone_lights_only_what_it_faces() {
    let picture = room(Detail::Full, Look::default(), |canvas| canvas.light(torch(60.0).facing(vec2(0.0, 1.0))));
    assert!(
        red(&picture, 200, 300) > 150 && [red(&picture, 200, 100), red(&picture, 300, 200)].iter().all(|red| *red < 55)
    );
}

#[test]
fn what_is_in_front_is_never_dimmed_and_with_light_off_nothing_is() {
    let draw = |canvas: &mut Canvas| canvas.in_front(|canvas| canvas.rect(Rect::new(0.0, 0.0, 20.0, 20.0), GREY));
    let [lit, plain] = [Detail::Full, Detail::Plain].map(|detail| room(detail, Look::default(), draw));
    assert_eq!([red(&lit, 9, 9), red(&lit, 99, 99), red(&plain, 99, 99)], [200, 50, 200]);
}

#[test]
fn a_bright_thing_blooms_and_the_grade_changes_colours() {
    let spot = |canvas: &mut Canvas| {
        canvas.light(torch(360.0));
        canvas.fill(Color::hex(0));
        canvas.rect(Rect::new(180.0, 180.0, 40.0, 40.0), Color::WHITE);
    };
    let [without, with] = [0.0, 1.0].map(|bloom| room(Detail::Full, Look { bloom, ..Look::default() }, spot));
    assert!(red(&without, 226, 200) == 0 && red(&with, 226, 200) > 20 && red(&with, 300, 200) == 0);
    let graded = room(
        Detail::Full,
        Look { shadows: Color::hex(0x000040), highlights: Color::hex(0xff8000), ..Look::default() },
        spot,
    );
    assert_eq!([graded[(9, 9)].0, graded[(200, 200)].0], [[0, 0, 64, 255], [255, 128, 0, 255]]);
}

#[test]
fn with_flashes_off_a_flame_is_steady_and_nothing_ripples() {
    let frames = |flashes: bool| {
        [0.0, 9.0].map(|time| {
            room(Detail::Full, Look::default(), |canvas| {
                canvas.flashes = flashes;
                canvas.light(torch(360.0).flickering(time));
                canvas.ripple(vec2(200.0, 200.0), time / 30.0);
            })
        })
    };
    assert!(matches!([frames(true), frames(false)], [[a, b], [c, d]] if a != b && c == d));
}

#[test]
fn text_keeps_every_pixel_when_the_world_loses_some() {
    let [full, low] = [1.0, 0.4].map(|scale| {
        let mut renderer = easel().0;
        renderer.detail = Detail::Plain;
        renderer.world_scale = scale;
        paint(&mut renderer, [200, 200], |canvas| {
            canvas.world(Look::default(), |canvas| {
                canvas.text(Text::new("Sharp", vec2(20.0, 40.0), 14.0));
                canvas.circle(vec2(100.0, 150.0), 30.0, GREY);
            });
        })
    });
    let half = full.len() / 2;
    let (full, low) = (full.as_raw(), low.as_raw());
    assert!(full[..half].contains(&246) && full[..half] == low[..half] && full[half..] != low[half..]);
}
