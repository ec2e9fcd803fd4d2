//! NotLink's F1 panel, driven through egui.

use crate::seat::Seat;
use eframe::egui::epaint::Shape;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use quintet_core::draw::{DrawList, Transcript};
use quintet_core::{Canvas, Scene, Vec2, vec2};
use quintet_editor::{ScenePanel, Tool};
use quintet_notlink::{GRID, ROOM};

type SceneProperties = ScenePanel<quintet_notlink::NotLink>;

fn panel() -> Harness<'static, (SceneProperties, Seat, Scene)> {
    let seat = Seat::in_level("Tile Bush 0 0 1 1 1 1; NPC Tektite 0 0 9 5 0 0 3 2 Patrol 0 1 9 5");
    let scene = seat.shell.scene();
    Harness::builder().with_step_dt(0.05).build_ui_state(
        |ui, (panel, seat, scene): &mut (SceneProperties, Seat, Scene)| {
            panel.ui(ui, seat.shell.session().unwrap(), scene)
        },
        (SceneProperties::default(), seat, scene),
    )
}

fn click<T>(harness: &mut Harness<T>, label: &str) {
    harness.get_by_label_contains(label).click();
    harness.run_steps(3);
}

#[test]
fn the_debug_tab_works_the_same_switches_as_the_keys() {
    let harness = &mut panel();
    click(harness, "Grid");
    assert!(harness.state().2.is_on(GRID));
}

#[test]
fn the_animations_tab_has_thumbnails_that_play() {
    let harness = &mut panel();
    harness.input_mut().max_texture_side = Some(8192);
    click(harness, "Animations");
    let mut pictures = || {
        harness.state_mut().1.wait(9);
        harness.run_steps(3);
        let meshes = harness
            .output()
            .shapes
            .iter()
            .filter_map(|it| if let Shape::Mesh(mesh) = &it.shape { Some(mesh.clone()) } else { None });
        meshes.collect::<Vec<_>>()
    };
    let first = pictures();
    assert!(first.len() > 10 && first != pictures());
}

#[test]
fn the_entity_manager_lists_by_tag_shows_components_and_marks_the_picked_one() {
    let harness = &mut panel();
    click(harness, "Entity Manager");
    assert!(["player (1)", "npc (1)", "tile (1)"].iter().all(|tag| harness.query_by_label(tag).is_some()));
    click(harness, "#0 Tektite");
    assert!(harness.query_by_label("3 of 3").is_some());
    let ((panel, seat, scene), mut list) = (harness.state(), DrawList::default());
    panel.draw(seat.shell.session().unwrap(), scene, &mut Canvas::new(&mut list, &mut Transcript::default(), ROOM));
    let quad = list.quads().next().unwrap();
    let [origin, across, down] = [quad.origin, quad.across, quad.down].map(Vec2::from);
    assert_eq!(origin + (across + down) / 2.0, vec2(608.0, 352.0));
}
