//! The titles and hints of maps, and the world map as a menu.

use crate::Run;
use quintet_core::features::{Campaign, Menus};
use quintet_core::{Message, Progress, Sheet, Start};
use quintet_snake::{Event, Snake, TourPhase};

#[test]
fn every_built_in_title_and_hint_is_a_message() {
    let content = Run::new(&[]).content;
    for id in content.maps.keys().chain(content.worlds.keys()).chain(content.arenas.keys()) {
        for text in [content.title(id), content.hint(id)] {
            assert!(matches!(text, Message::Id { .. }), "en.ftl differs from {id}.csv: {text:?}");
        }
    }
}

#[test]
fn a_changed_title_or_hint_is_shown_as_it_was_written() {
    let content = Run::on("maps/02-slalom.csv", "Slalom,Mind the gap\nstart_right,0,goal\n", &[]).content;
    assert_eq!(content.title("02-slalom"), Message::id("map-02-slalom"));
    assert_eq!(content.hint("02-slalom"), Message::text("Mind the gap"));
}

#[test]
fn the_world_map_lists_the_open_maps_and_each_entry_enters_its_own() {
    let mut run = Run::new(&[]);
    let open: Vec<String> = run.content.worlds.keys().take(4).cloned().collect();
    let mut progress = Progress::default();
    for map in &open[..3] {
        Snake::update_progress(&Event::Passed { map: map.clone() }, &mut progress);
    }
    let start = Start { mode: "tour".into(), progress, ..Start::default() };
    for (index, map) in open.iter().rev().enumerate() {
        run.restart(&start).play("1 left; 1; 1 left");
        let menu = run.game.menu(&run.content, &Sheet::default(), 0).unwrap();
        assert_eq!(menu.entries.len(), open.len());
        for &input in &menu.entries[index].inputs {
            run.step(input);
        }
        let tour = run.game.tour.as_ref().unwrap();
        assert_eq!((&tour.map, tour.phase), (map, TourPhase::Ready));
    }
}
