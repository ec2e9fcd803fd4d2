//! Steering, height, flight, the body and the cameras.

use crate::{Run, head, map, tuned, yard};
use quintet_content::{Problems, Request, load};
use quintet_core::draw::{DrawList, Transcript};
use quintet_core::input::Stick;
use quintet_core::space::Bone;
use quintet_core::{Canvas, Game, Input, Outcome, Scene, Vec2, Vec3, View, vec2};
use quintet_snake::view::IslandsView;
use quintet_snake::view::skin::{self, Pose};
use quintet_snake::{CAMERA, Movement, Snake, VIEW};

#[test]
fn left_and_right_turn_and_a_stick_steers_in_proportion() {
    let turned = |input: Input| (0..10).fold(&mut yard(), |run, _| run.step(input)).game.head.heading().to_angle();
    let [left, right] = [quintet_snake::LEFT, quintet_snake::RIGHT].map(|key| turned(key.into()));
    assert!(left < -0.5 && (left + right).abs() < 1e-4, "heading right, its left is up the sheet");
    assert!(
        (turned(Input { stick: Stick::new(vec2(0.5, 0.0)), ..quintet_snake::RIGHT.into() }) / right - 0.5).abs() < 0.01
    );
}

#[test]
fn up_and_down_change_the_speed_within_its_gears() {
    let run = &mut yard();
    assert_eq!(
        ["1", "1 faster; 9", "90 left faster", "120 left slower"]
            .map(|script| (run.play(script).game.head.speed * 10.0).round() / 10.0),
        [5.5, 7.8, 14.7, 0.9]
    );
}

#[test]
fn space_stops_and_restarts_while_the_clock_runs_on() {
    let run = &mut yard();
    let stood = head(run.play("10; 1 stop"));
    assert!(
        head(run.play("99 left")) == stood && run.game.clock == 110 && head(run.play("1 stop; 20")).x > stood.x + 1.0
    );
}

#[test]
fn a_ramp_climbs_a_level_and_works_downhill_too() {
    for (sketch, level) in [("S.>11111", 1), ("S.>>>111", 1), ("T1<.....", 0)] {
        let run = &mut map(sketch);
        assert_eq!((run.play("130").sounds(), run.game.head.level()), (vec!["start", "ramp"], level), "{sketch}");
    }
}

#[test]
fn off_a_ledge_it_falls() {
    let run = &mut map("T1......");
    assert!(
        matches!(run.play("40").game.head.movement, Movement::Falling { .. })
            && run.play("40").heard("land") == 1
            && run.game.head.level() == 0
    );
}

#[test]
fn a_wall_of_any_level_the_face_of_a_higher_level_and_the_edge_all_lose_at_any_speed() {
    for (sketch, speed) in ["S...#...", "T111#111", "S...1111", "S.>12222", "S..."]
        .into_iter()
        .flat_map(|sketch| [(sketch, 2), (sketch, 600)])
    {
        let run = &mut tuned(sketch, &[&format!("speed.slowest={speed}")]);
        assert!(
            run.play("200").heard("wall") == 1
                && run.game.outcome() == Outcome::Lost
                && (7.0..8.0).contains(&head(run).x),
            "{sketch} at {speed}"
        );
    }
}

#[test]
fn a_long_wall_or_ramp_has_no_gaps() {
    for (sign, outcome) in [("#.........", Outcome::Lost), (">111111111", Outcome::Playing)] {
        for turn in 0..12 {
            let row = format!("......{sign}/");
            let run = &mut map(&format!("S.....{sign}/{}", row.repeat(12)));
            run.play(&format!("{turn} right; 200"));
            assert!(run.game.outcome() == outcome && (outcome == Outcome::Lost || run.game.head.level() == 1));
        }
    }
}

fn bones(run: &Run) -> Vec<Bone> {
    skin::bones(
        &run.game.trail,
        Pose { length: run.game.length(&run.content.tuning), lag: 0.0, bulges: &[], time: 0.0 },
    )
}

/// No gap, fold or twist between neighbouring bones.
fn is_smooth(bones: &[Bone]) -> bool {
    bones.windows(2).all(|pair| {
        (0.03..0.12).contains(&pair[0].at.distance(pair[1].at)) && pair[0].facing.angle_between(pair[1].facing) < 0.2
    })
}

#[test]
fn the_body_is_laid_out_whole_at_the_start_and_clear_of_walls() {
    assert!(is_smooth(&bones(&yard())));
    assert!(bones(&yard()).last().unwrap().at.length() > 7.5);
    let cramped = &map("######/#....#/#.S..#/#....#/######");
    assert!(
        bones(cramped)
            .iter()
            .map(|bone| head(cramped) + bone.at)
            .all(|at| (1.9..10.1).contains(&at.x) && (1.9..8.1).contains(&at.z))
    );
}

#[test]
fn the_body_follows_the_heads_path_and_may_cross_itself() {
    let run = &mut yard();
    run.content.tuning.body.length = 30.0;
    let path: Vec<Vec3> = (0..400).map(|tick| head(run.play(if tick % 200 < 130 { "1 left" } else { "1" }))).collect();
    let body = (0..30).map(|distance| head(run) + run.game.trail.sample(distance as f32).offset);
    assert!(
        run.game.outcome() == Outcome::Playing
            && body.into_iter().all(|at| path.iter().any(|been| been.distance(at) < 0.06))
    );
}

#[test]
fn the_body_looks_the_same_4000_units_from_the_origin() {
    let [near, far] = [20, 2020].map(|column| {
        let row = ".".repeat(column + 20) + "/";
        bones(map(&format!("{0}{1}S/{0}", row.repeat(12), ".".repeat(column))).play("30 left; 40 right; 40 pitch-up"))
    });
    assert!(near.iter().zip(far).all(|(a, b)| a.at.distance(b.at) < 0.02 && a.facing.angle_between(b.facing) < 0.02));
}

fn picture(run: &Run) -> IslandsView {
    IslandsView::new(
        &run.game,
        &run.content,
        load::<Snake>(&Request::default(), &mut Problems::default()).unwrap().sheet,
    )
}

fn stage(picture: &IslandsView, run: &Run, scene: &Scene) -> quintet_core::space::Stage {
    let mut list = DrawList::default();
    picture.draw(&run.game, &run.content, scene, &mut Canvas::new(&mut list, &mut Transcript::default(), VIEW));
    list.world.unwrap().stages.remove(0).0
}

#[test]
fn it_flies_a_full_loop_with_no_roll_broken_skin_or_flipped_camera() {
    let run = &mut yard();
    let mut picture = picture(run.play("120"));
    let mut highest = 0.0_f32;
    let mut upside_down = false;
    for _ in 0..157 {
        picture.update(&run.play("1 pitch-up").game.clone(), &run.content, &[]);
        highest = highest.max(head(run).y);
        upside_down = upside_down || (run.game.head.facing * Vec3::Y).y < -0.99;
        assert!((run.game.head.facing * Vec3::X).distance(-Vec3::Z) < 1e-3 && is_smooth(&bones(run)));
        let stage = stage(&picture, run, &Scene::plain(Snake::INFO));
        assert!(stage.view.row(1).y > 1.0 && stage.eye().x < head(run).x - 10.0);
    }
    assert!(highest > 4.5 && upside_down && run.game.head.heading().distance(Vec2::X) < 0.01 && head(run).y < 0.7);
}

#[test]
fn pitching_down_lands_it() {
    let run = &mut yard();
    assert!(
        head(run.play("15 pitch-up; 60")).y > 3.0
            && run.play("30 pitch-down; 90").heard("land") == 1
            && run.game.head.level() == 0
    );
}

#[test]
fn flight_is_unlimited_with_no_goal_and_else_runs_off_a_meter_that_apples_refill() {
    assert_eq!(yard().play("20 pitch-up; 600 left").game.head.movement, Movement::Flying);
    let run = &mut map("S...........o.......G");
    assert!(run.play("5 pitch-up; 200").heard("flight-out") == 1 && run.play("9 pitch-up").heard("take-off") == 0);
    assert_eq!(run.play("80").game.head.flight, 0.5);
}

#[test]
fn o_cycles_the_chase_overhead_and_side_cameras() {
    let (run, mut scene) = (&yard(), Scene::plain(Snake::INFO));
    let picture = picture(run);
    let [chase, overhead, side, again] = [(); 4].map(|()| {
        let eye = stage(&picture, run, &scene).eye() - head(run);
        scene.press(CAMERA);
        eye
    });
    assert!(chase.x < -10.0 && overhead.y > 25.0 && side.z > 10.0 && again == chase);
}

#[test]
fn what_is_drawn_does_not_grow_with_the_map() {
    let [small, large] = [150, 700].map(|side| {
        let run = &map(&format!("S{}", ("o.#....".repeat(side / 7) + "/").repeat(side)));
        let stage = stage(&picture(run), run, &Scene::plain(Snake::INFO));
        stage
            .groups
            .iter()
            .filter(|group| group.mesh.indices.len() < 3000 || !group.shading.is_empty())
            .map(|group| group.seen.len() * group.mesh.indices.len())
            .sum::<usize>()
    });
    assert!(small > 0 && large < small * 11 / 10);
}
