//! Tiled maps.

use crate::{Run, hall, tmx};
use quintet_content::{Load, Problems, Request, load};
use quintet_core::{Game, Outcome, Rng};
use quintet_knight::Knight;
use quintet_knight::level::Level;

fn open(text: &str) -> Result<Level, String> {
    let (folder, mut problems) = (tempfile::tempdir().unwrap(), Problems::default());
    let file = folder.path().join("mine.tmx");
    std::fs::write(&file, text).unwrap();
    let loaded = load::<Knight>(&Request { file: Some(file), ..Request::default() }, &mut problems);
    loaded.map(|loaded| loaded.content.levels[0].clone()).ok_or(problems.to_string())
}

#[test]
fn a_copy_of_the_shipped_map_plays_from_any_folder_as_users_save_it() {
    let text = Knight::FILES.get_file("maps/ruins.tmx").unwrap().contents_utf8().unwrap();
    let shipped = Run::new(&[]).content.levels.remove(0);
    assert!(shipped.bounds().size().x >= 8.0 * 1710.0, "eight screens");
    for copy in
        [format!("\u{feff}{}", text.replace('\n', "\r\n")), text.replace("type=\"skeleton\"", "class=\"Skeleton\"")]
    {
        assert!(open(&copy) == Ok(shipped.clone()));
    }
}

#[test]
fn a_bad_map_is_refused_with_what_is_wrong_named() {
    let good = tmx("k s/###");
    let cases = [
        (
            "skeleton",
            "skelton",
            "mine.tmx:6: error: object 3 is of the unknown class \"skelton\"; did you mean skeleton?",
        ),
        ("start", "coin", "there is no start"),
        ("\"stone\"", "\"mud\"", "unknown class mud"),
        ("x=\"160\"", "x=\"1e9\"", "outside the map"),
        ("1,1,1<", "1,1<", "mine.tmx:3: error: this layer has 5 cells: expected 6"),
        ("width=\"3\"", "width=\"3000\"", "2,048"),
        ("</map>", "", "not a Tiled map"),
    ];
    for (from, to, cause) in cases {
        let said = open(&good.replace(from, to)).unwrap_err();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_map_with_any_few_characters_changed_is_refused_or_loads() {
    let (good, mut rng) = (tmx("k s/###"), Rng::new(1));
    let refused = (0..60).filter(|_| {
        let (mut text, place) = (good.clone(), rng.below(good.len() as u32 - 2) as usize);
        text.replace_range(place..place + 2, rng.one_of(["", "-1", "99", "<", "\"", ","]));
        open(&text).inspect_err(|said| assert!(said.contains("mine.tmx"), "{said}")).is_err()
    });
    assert!((10..60).contains(&refused.count()));
}

#[test]
fn an_exit_wins() {
    assert_eq!(hall("k  e", &[]).play("60 right").game.outcome(), Outcome::Won);
}
