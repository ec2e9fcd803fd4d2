//! Pixels, from a real graphics adapter or Mesa's software one.

use crate::media_file;
use crate::seat::Seat;
use image::{Rgba, RgbaImage};
use quintet_content::{File, Files, Image, Media, Problems};
use quintet_core::draw::FontId;
use quintet_core::{Canvas, Color, Rect, Sprite, Text, UVec2, Vec2, vec2};
use quintet_render::{Detail, Gpu, Renderer};
use std::sync::LazyLock;

const RED: [u8; 4] = [200, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 200, 255];
const USER_FONT: FontId = FontId(5);

static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::headless().unwrap());

/// A renderer that knows the shared media, a user's font, and a sprite that is red on the left and blue on the right.
pub fn easel() -> (Renderer, Sprite) {
    let folder = crate::Folder::new();
    RgbaImage::from_fn(8, 8, |x, _| Rgba(if x < 4 { RED } else { BLUE })).save(folder.path("a.png")).unwrap();
    let image = Image::new(File::read(&folder.path("a.png"), 999).unwrap(), false).unwrap();
    let mut media = Media::load(&Files::shared(), &mut Problems::default()).0;
    let mut renderer = Renderer::new(GPU.clone());
    media.images.push(image.clone());
    media.fonts.insert(USER_FONT, File::read(&media_file("boxes.otf"), 1 << 20).unwrap());
    renderer.use_media(&[&media], &mut Problems::default());
    (renderer, image.sprite())
}

pub fn paint(renderer: &mut Renderer, size: [u32; 2], draw: impl FnOnce(&mut Canvas)) -> RgbaImage {
    renderer.frame(size, draw);
    renderer.picture().unwrap()
}

#[test]
fn sprites_tint_flip_turn_glow_and_flash() {
    let (mut renderer, sprite) = easel();
    let plain = sprite.at(Vec2::splat(4.0));
    let cases = [
        (plain, RED),
        (plain.tinted(Color::hex(0x80ffff)), [100, 0, 0, 255]),
        (plain.flipped(true), BLUE),
        (plain.facing(-Vec2::Y), BLUE),
        (plain.additive(), [200, 90, 0, 255]),
        (plain.flashed(1.0), [255; 4]),
    ];
    for (stamp, top_left) in cases {
        let picture = paint(&mut renderer, [8, 8], |canvas| {
            canvas.fill(Color::hex(0x005a00));
            canvas.draw(stamp);
        });
        assert_eq!(picture[(1, 1)].0, top_left, "{stamp:?}");
    }
}

#[test]
fn tiles_meet_without_seams_at_any_scale_and_the_rest_is_letterboxed() {
    let (mut renderer, sprite) = easel();
    let tile = Sprite { texels: [0, 0, 4, 8], ..sprite };
    for size in [[333, 517], [1001, 400], [640, 384]] {
        let view = Rect::new(9000.37, -13.61, 1280.0, 768.0);
        let place = Rect::sized(UVec2::from(size).as_vec2()).fit(view.size());
        let picture = paint(&mut renderer, size, |canvas| {
            canvas.viewport(place, view, |canvas| {
                for i in 0..900 {
                    canvas.draw(tile.over(Rect::new(
                        (138 + i % 30) as f32 * 64.0,
                        (i / 30 - 2) as f32 * 64.0,
                        64.0,
                        64.0,
                    )));
                }
            })
        });
        let inside = Rect { min: place.min.round(), max: place.max.round() };
        for (x, y, pixel) in picture.enumerate_pixels() {
            assert_eq!(
                pixel.0,
                if inside.contains(vec2(x as f32, y as f32) + 0.5) { RED } else { [0, 0, 0, 255] },
                "{x},{y} of {size:?}"
            );
        }
        assert!(
            renderer.list().batches().count() == 1 && renderer.list().quads().count() <= 21 * 13,
            "batched and culled"
        );
    }
}

#[test]
fn text_is_drawn_in_any_script_that_the_fonts_cover() {
    let mut renderer = easel().0;
    let mut ink = |text, font| {
        let picture =
            paint(&mut renderer, [60, 60], |canvas| _ = canvas.text(Text::new(text, vec2(5.0, 30.0), 30.0).font(font)));
        picture.pixels().filter(|pixel| pixel[0] > 128).count()
    };
    let missing = ink("\u{10fffd}", FontId::default());
    for text in ["L", "é", "Ж", "λ", "🎮"] {
        assert!(![0, missing].contains(&ink(text, FontId::default())), "{text}");
    }
    assert!(ink("L", USER_FONT) > 2 * ink("L", FontId::default()), "the user's font draws letters as boxes");
}

#[test]
fn a_window_of_any_size_draws_and_takes_clicks() {
    let mut renderer = easel().0;
    for size in [[0, 0], [1, 1], [1, 2000], [2000, 1]] {
        let seat = &mut Seat::new();
        seat.shell.resize(UVec2::from(size).as_vec2());
        for keys in ["Down", "Up Enter", "Enter", "P"] {
            seat.keys(keys).click(Vec2::ZERO).wait(2);
            let picture = paint(&mut renderer, size, |canvas| seat.shell.draw(canvas));
            assert_eq!(<[u32; 2]>::from(picture.dimensions()), size.map(|side| side.max(1)));
        }
    }
}

#[test]
fn an_invincible_player_is_drawn_half_clear() {
    let half_clear = |seat: &Seat| seat.quads().iter().filter(|quad| quad.color == [128; 4]).count();
    let seat = &mut Seat::in_level("NPC Tektite 0 0 5 5 0 0 1 1 Patrol 0 1 5 5");
    assert_eq!([half_clear(seat), half_clear(seat.wait(1))], [0, 1]);
}

#[test]
fn a_stage_has_depth_shadows_fog_smooth_edges_and_skinning_under_the_2d() {
    use quintet_core::space::{Bone, Builder, Camera3d, Environment, Instance, MAX_BONES, Material, Stage};
    use quintet_core::{Quat, Vec3, vec3};
    let air =
        Environment { sun: vec3(1.0, 1.0, 0.0), fog: Color(BLUE), fog_range: [30.0, 10.0], sky: [Color(BLUE); 3] };
    let mut stage = Stage::new(Camera3d { eye: vec3(0.0, 8.0, 12.0), target: Vec3::ZERO, fov: 1.3 }, Vec2::ONE, air);
    let [mut ball, mut floor, mut skin] = [Material::Unlit, Material::Matte, Material::Unlit].map(Builder::new);
    ball.ball(Vec3::Y * 3.0, Vec3::splat(1.5), 16, Color(RED));
    floor.tile(vec3(-400.0, 0.0, -400.0), Vec2::splat(800.0), Color::WHITE);
    skin.skinned(
        [vec3(-1.0, -1.0, 0.0), vec3(1.0, -1.0, 0.0), Vec3::Y].map(|at| (at, Vec3::Z, 0.5)),
        Color::hex(0x00ff00),
    );
    for mesh in [ball, floor] {
        stage.add(&mesh.plain(), [Instance::IN_PLACE, Instance::new(Vec3::X * 9000.0, Quat::IDENTITY, 1.0)]);
    }
    let bone = |index: usize| Bone { at: vec3(4.0 + 4.0 * index as f32, 2.0, 0.0), girth: 1.0, facing: Quat::IDENTITY };
    stage.add_skinned(&skin.plain(), Vec3::ZERO, (0..MAX_BONES).map(bone).collect());
    assert!(stage.groups.iter().all(|group| group.seen.len() == 1), "culled");
    let picture = paint(&mut easel().0, [200, 200], |canvas| {
        canvas.stage(canvas.visible(), stage.clone());
        canvas.rect(Rect::new(0.0, 190.0, 10.0, 10.0), Color(RED));
    });
    let at = |point: Vec3| {
        let spot = stage.view.project_point3(point - stage.eye());
        picture[((spot.x * 100.0 + 100.0) as u32, (100.0 - spot.y * 100.0) as u32)].0
    };
    assert_eq!(
        [at(Vec3::Y * 3.0), at(vec3(6.0, 2.0, 0.0)), at(vec3(0.0, 0.0, -300.0)), picture[(5, 195)].0],
        [RED, [0, 255, 0, 255], BLUE, RED]
    );
    assert!(at(vec3(3.0, 0.0, 2.0))[0] > 230 && at(vec3(-3.0, 0.0, 0.0))[0] < 160, "the ball shades the floor");
    assert!(picture.pixels().any(|pixel| pixel[0] > 200 && (40..210).contains(&pixel[1])), "its edge is blended");
}

#[test]
fn each_level_of_detail_draws_much_the_same_picture() {
    // Without light there is no grade either, which moves every pixel a little. Snake's world has no sprites to coarsen.
    let cases = [
        ("snake", "Down Down Enter", [Detail::Full, Detail::Plain], 15),
        ("notlink", "Enter", [Detail::Full, Detail::Plain], 15),
        ("notlink", "Enter", [Detail::Plain, Detail::Coarse], 6),
    ];
    let mut renderer = Renderer::new(GPU.clone());
    for (game, keys, details, most) in cases {
        let mut seat = Seat::at_game(crate::Folder::new(), game, Default::default());
        seat.keys(keys).wait(30);
        renderer.use_media(&Vec::from_iter(seat.shell.media().iter().map(AsRef::as_ref)), &mut Problems::default());
        let [better, worse] = details.map(|detail| {
            renderer.detail = detail;
            paint(&mut renderer, [1280, 768], |canvas| seat.shell.draw(canvas))
        });
        let change: usize = better.iter().zip(worse.iter()).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
        let mean_change = change as f32 / better.len() as f32;
        assert!((1..better.len() * most).contains(&change), "{game}: {mean_change} a channel");
    }
}

#[test]
fn every_game_draws_on_an_adapter_whose_textures_stop_at_4096_px() {
    let gpu = Gpu::headless_with(|mut offered| {
        offered.max_texture_dimension_2d = 4096;
        Gpu::needed_limits(offered)
    });
    let mut renderer = Renderer::new(gpu.unwrap());
    for cartridge in quintet::cartridges() {
        let problems = &mut Problems::default();
        let mut run = cartridge.load(&Default::default(), problems).unwrap().start(&Default::default());
        run.show();
        renderer.use_media(&[run.loaded().media()], problems);
        let place = Rect::sized(vec2(320.0, 200.0));
        let picture = paint(&mut renderer, [320, 200], |canvas| {
            run.draw(&quintet_core::Scene::plain(cartridge.info), place, canvas)
        });
        assert!(
            problems.list().is_empty() && picture.pixels().all(|pixel| pixel.0 != [255, 0, 255, 255]),
            "{problems}"
        );
    }
}

#[test]
fn latin_keeps_its_direction_after_hebrew() {
    use quintet_core::draw::Typesetter;
    let mut fonts = quintet_render::Fonts::default();
    let mut heights = |text: &str| {
        let mut glyphs = Vec::new();
        fonts.set(text, FontId::default(), 60.0, f32::INFINITY, &mut glyphs);
        glyphs.sort_by(|a, b| a.bounds.min.x.total_cmp(&b.bounds.min.x));
        Vec::from_iter(glyphs.iter().map(|glyph| glyph.bounds.size().y))
    };
    let latin = heights("Hxj");
    // A line that begins in Hebrew runs from the right, so the Latin word is at its left end.
    assert_eq!(heights("שלום Hxj")[..3], latin);
    assert!(heights("a שלום Hxj").ends_with(&latin));
}

/// Whether all the text of a frame lies within it.
fn text_fits(seat: &Seat) -> bool {
    let (mut renderer, size) = (easel().0, vec2(1280.0, 768.0));
    renderer.frame([1280, 768], |canvas| seat.shell.draw(canvas));
    let list = renderer.list();
    let list = list.layer(quintet_core::draw::LayerId::Front);
    let glyphs = list.batches.iter().filter(|batch| batch.image == Some(quintet_core::draw::ImageId::GLYPHS));
    let quads = glyphs.flat_map(|batch| &list.quads[batch.quads.start as usize..batch.quads.end as usize]);
    // Panels and fills are drawn in the same batches, and are far wider than a letter.
    let letters: Vec<_> = quads.filter(|quad| quad.across[0] < 100.0).collect();
    let room = Rect::sized(size).grown(-4.0);
    let fits = |at: Vec2, across: f32| room.contains(at) && room.contains(at + Vec2::X * across);
    letters.len() > 400 && letters.iter().all(|quad| fits(quad.origin.into(), quad.across[0]))
}

#[test]
fn long_signs_tablets_and_titles_stay_on_the_screen() {
    let words = "Wide WORDS wander ".repeat(33);
    let map = |name: &str| {
        let twin = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/reported/tiled-json/twin.tmx"))
            .unwrap();
        twin.replace(
            "</objectgroup>",
            &format!(r#"<object type="tablet" x="100" y="448" name="{name}"/></objectgroup>"#),
        )
    };
    let cases = [
        ("notlink", format!("Player 352 352 48 48 4 3\nSign 0 0 5 6 Post {words}")),
        ("knight", map(&words)),
        ("knight", map(&"A line of words&#10;".repeat(36))),
        ("snake", format!("{0},{0}\n8192{1}", &words[..200], ",0".repeat(40))),
    ];
    for (game, text) in cases {
        let folder = crate::Folder::new();
        std::fs::write(folder.path("level"), text).unwrap();
        folder.write("home/settings.toml", &format!("format = 1;introduced = ['{game}.keys']"));
        let request = quintet_content::Request { file: Some(folder.path("level")), ..Default::default() };
        assert!(text_fits(Seat::at_game(folder, game, request).wait(40)), "{game}");
    }
}
