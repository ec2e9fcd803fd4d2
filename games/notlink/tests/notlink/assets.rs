//! A user's own textures, animations, fonts and sounds.

use crate::player;
use quintet_content::{File, Loaded, Problems, Request, Severity, Trial, load};
use quintet_core::draw::FontId;
use quintet_core::vec2;
use quintet_notlink::NotLink;
use std::fs;
use std::path::Path;

/// Loads a level with a bush to the player's right, in a folder that holds `assets` at `place` and some media.
fn skinned(place: &str, assets: &str) -> (Loaded<NotLink>, Problems) {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    for name in ["levels", "Art"] {
        fs::create_dir(at(name)).unwrap();
    }
    for file in Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/media").read_dir().unwrap().flatten() {
        fs::copy(file.path(), at("Art").join(file.file_name())).unwrap();
    }
    image::RgbaImage::new(100, 20).save(at("Art/Strip.png")).unwrap();
    image::RgbaImage::new(8193, 1).save(at("Art/wide.png")).unwrap();
    fs::write(at("levels/one.txt"), format!("{}\nTile Bush 0 0 7 5 1 1", crate::PLAYER)).unwrap();
    fs::write(at(place), assets.replace(';', "\n")).unwrap();
    let mut problems = Problems::default();
    let loaded = load(&Request { file: Some(at("levels/one.txt")), ..Request::default() }, &mut problems);
    (loaded.unwrap_or_else(|| panic!("{problems}")), problems)
}

fn first_choice(files: &[File]) -> &str {
    files[0].name.rsplit(['/', '\\']).next().unwrap()
}

#[test]
fn a_users_frames_set_box_sizes_and_draw_unsmoothed() {
    let (loaded, _) =
        skinned("assets.txt", "Texture T Art/Strip.png; Animation Bush T 4 10; Animation SwordRight T 1 0");
    let bush = &loaded.sheet.custom["Bush"];
    assert_eq!([0, 9, 10, 40].map(|ticks| bush.after(ticks).texels[0]), [0, 0, 25, 0]);
    assert!(loaded.media.images.iter().any(|image| image.id == bush.frame(0).image && !image.smooth));
    let sword = loaded.content.sword_sizes;
    assert_eq!([sword.right, sword.up], [vec2(100.0, 20.0), vec2(20.0, 100.0)]);
    assert_eq!(player(Trial::of(loaded.content).play("60 right")).x, 480.0 - 12.5 - 24.0);
}

#[test]
fn paths_start_from_the_files_folder_or_the_one_above_in_any_case() {
    for place in ["assets.txt", "levels/Assets.TXT"] {
        let (loaded, problems) = skinned(place, r"Animation Bush T 1 0; Texture T art\STRIP.png");
        assert!(problems.list().is_empty() && loaded.sheet.custom.contains_key("Bush"), "{problems}");
    }
}

#[test]
fn a_missing_or_unusable_file_falls_back_to_built_in_art_with_a_warning() {
    for (file, cause) in [("gone.png", "is not in"), ("Art/beep.wav", "PNG"), ("Art/wide.png", "8,192")] {
        let (loaded, problems) = skinned("assets.txt", &format!("Texture T {file}; Animation Bush T 1 0"));
        assert!(loaded.sheet.custom.is_empty() && problems.to_string().contains(cause), "{problems}");
        assert_eq!(player(Trial::of(loaded.content).play("60 right")).x, 424.0);
    }
}

#[test]
fn a_users_font_draws_the_menu() {
    for file in ["boxes.ttf", "boxes.otf"] {
        let (loaded, _) = skinned("assets.txt", &format!("Font Any Art/{file}"));
        assert_ne!(loaded.sheet.menu_font, FontId::default());
        assert!(loaded.media.fonts[&loaded.sheet.menu_font].name.ends_with(file));
    }
}

#[test]
fn a_users_sounds_and_music_win_over_the_built_in_ones() {
    let assets = "Sound Slash Art/beep.wav; Sound MusicTitle Art/beep.ogg; Sound MusicLevel Art/beep.mp3";
    let media = skinned("assets.txt", assets).0.media;
    let chosen = [&media.sounds["Slash"], &media.music["title"], &media.music["meadow"], &media.sounds["LinkDie"]];
    assert_eq!(chosen.map(|files| first_choice(files)), ["beep.wav", "beep.ogg", "beep.mp3", "LinkDie.ogg"]);
}

#[test]
fn the_second_familys_names_and_link_hurt_fill_the_same_roles() {
    let assets = "Texture T Art/Strip.png; Animation LinkMoveUp T 2 5; Sound LinkHurt Art/beep.wav; Sound SSwordSlash Art/beep.ogg";
    let (loaded, _) = skinned("assets.txt", assets);
    assert_eq!(loaded.sheet.custom["RunUp"].frames.len(), 2);
    assert_eq!(["LinkHit", "Slash"].map(|role| first_choice(&loaded.media.sounds[role])), ["beep.wav", "beep.ogg"]);
}

#[test]
fn an_odd_assets_file_loads_with_warnings() {
    let (_, problems) = skinned("assets.txt", include_str!("../forms/odd-assets.txt"));
    let mut lines: Vec<_> = problems.list().iter().map(|problem| (problem.line, problem.severity)).collect();
    lines.sort_by_key(|(line, _)| *line);
    assert_eq!(lines, [1, 2, 5, 6, 7].map(|line| (Some(line), Severity::Warning)));
}
