//! The manual says what the code does.

use crate::{error_of, first_error, script, trial};
use quintet_cart::Cart;
use quintet_content::{Files, Load};
use std::collections::BTreeSet;

fn page(name: &str) -> String {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name);
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// What stands between backticks.
fn code_in(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

fn blocks_of(page: &str) -> Vec<&str> {
    page.split("```rhai\n").skip(1).filter_map(|rest| rest.split("```").next()).collect()
}

#[test]
fn the_api_page_lists_every_function_with_its_parameters_and_no_other() {
    let page = page("cart-api.md");
    let functions = page.split("\n## ").find(|section| section.starts_with("Functions")).unwrap();
    let first_cells = functions.lines().filter_map(|row| row.strip_prefix("| ")?.split(" | ").next());
    let listed: BTreeSet<_> = first_cells.flat_map(code_in).collect();
    assert_eq!(listed, BTreeSet::from_iter(quintet_cart::signatures()));
}

#[test]
fn the_api_page_names_all_of_the_kit_and_only_colors_that_exist() {
    let page = page("cart-api.md");
    let row = |title: &str| BTreeSet::from_iter(code_in(page.lines().find(|row| row.starts_with(title)).unwrap()));
    let (media, sheet) = quintet_content::Media::load(&Files::new(Cart::FILES, &[]), &mut Default::default());
    let own_sprites = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/art/sprites")).unwrap();
    for file in own_sprites.map(|entry| entry.unwrap().path()) {
        assert!(row("| Sprites").contains(file.file_prefix().unwrap().to_str().unwrap()), "{file:?}");
    }
    assert!(row("| Sprites").iter().all(|name| sheet.sprites.contains_key(*name)));
    assert!(row("| Sounds").into_iter().eq(media.sounds.keys().filter(|name| !name.starts_with("ui-"))));
    assert!(row("| Music").iter().all(|name| media.music.contains_key(*name)));
    for color in row("| Colors") {
        assert_eq!(error_of(&trial(&script("", "", &format!("background(\"{color}\");")))), None);
    }
}

#[test]
fn the_limits_in_the_manual_are_those_that_errors_name() {
    let page = page("formats.md");
    let cases =
        [("loop {}", ""), ("range(0, 999999);", ""), ("let a = []; loop { a = [a]; }", ""), ("this.step(0);", "")];
    for (step, draw) in cases.into_iter().chain([("loop { shake(1); }", ""), ("", "loop { background(\"red\"); }")]) {
        let error = first_error(&script("", step, draw));
        let limit = error.split("limit of ").nth(1).unwrap().split([' ', ';']).next().unwrap();
        let limit = quintet_core::hud::thousands(limit.parse().unwrap());
        assert!(page.lines().any(|row| row.contains("cart") && row.contains(&limit)), "{error}");
    }
}

#[test]
fn the_api_pages_example_runs() {
    let page = page("cart-api.md");
    let mut run = trial(blocks_of(&page)[0]);
    assert_eq!(error_of(run.play("60; 1 a; 90 right")), None);
    assert!(run.state()["hero"]["x"].as_f64() > Some(200.0));
}

/// Each block of the tutorial begins with a comment that says where it goes.
#[test]
fn each_step_of_the_tutorial_runs_and_the_last_is_a_game_that_can_be_lost() {
    let page = page("carts.md");
    let mut script = Cart::FILES.get_file("main.rhai").unwrap().contents_utf8().unwrap().replace("\r\n", "\n");
    for block in blocks_of(&page) {
        for part in block.split("\n\n") {
            let (place, code) = part.split_once('\n').unwrap();
            let line = place.strip_prefix("// Below the line: ").unwrap();
            assert_eq!(script.matches(line).count(), 1, "{line}");
            script = script.replace(line, &format!("{line}\n{code}"));
        }
        assert_eq!(error_of(trial(&script).play("200 right a; 200 left")), None);
    }
    let run = &mut trial(&script);
    assert_eq!(quintet_core::Game::outcome(&run.play("1800").game), quintet_core::Outcome::Lost);
}
