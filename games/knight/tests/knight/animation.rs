//! The controller, and atlases.

use crate::{Run, hall, motion, ticks_until};
use quintet_content::atlas::Atlas;
use quintet_content::{Load, Loaded, Problems, Request, Source, load, outside_case};
use quintet_core::animation::PlayMode;
use quintet_core::draw::{DrawList, Transcript};
use quintet_core::{Canvas, Vec2, vec2};
use quintet_knight::Knight;
use quintet_knight::animator::{Animator, Motion};

fn playing(motion: Motion, left: bool) -> Animator {
    let mut animator = Animator::default();
    animator.trigger(motion, left);
    animator
}

/// A test for each of the eleven events: its animations, their frame time and mode, and that the atlas has them.
macro_rules! events {
    ($($test:ident: $motion:ident, $names:expr, $ticks:literal, $mode:ident;)*) => {$(
        #[test]
        fn $test() {
            let timings = Run::new(&[]).content.timings;
            let atlas = parse(Knight::FILES.get_file("Knight.atlas").unwrap().contents_utf8().unwrap()).0;
            for (left, name) in [false, true].into_iter().zip($names) {
                let animator = playing(Motion::$motion, left);
                let frames = atlas.animations()[name].len() as u32;
                let timing = animator.timing(&timings);
                assert_eq!((animator.name(), timing.frames, timing.ticks_per_frame, timing.mode), (name, frames, $ticks, PlayMode::$mode));
            }
        }
    )*};
}

events! {
    idle_plays_idle: Idle, ["Idle", "LeftIdle"], 6, Loop;
    run_plays_run: Run, ["Run", "LeftRun"], 6, Loop;
    attacking_plays_attacks: Attack, ["Attacks", "LeftAttacks"], 6, Normal;
    sliding_plays_slide: Slide, ["Slide", "LeftSlide"], 6, Normal;
    crouching_plays_crouchidle: Crouch, ["crouchidle", "Leftcrouchidle"], 6, Loop;
    jumping_plays_jump: Jump, ["Jump", "LeftJump"], 6, Normal;
    rolling_plays_roll: Roll, ["Roll", "LeftRoll"], 6, Normal;
    dying_plays_death: Death, ["death", "leftdeath"], 6, Normal;
    healing_plays_health: Heal, ["health", "lefthealth"], 6, Normal;
    a_hit_plays_hurt: Hurt, ["hurt", "lefthurt"], 6, Normal;
    climbing_plays_climb: Climb, ["climb", "climb"], 9, Loop;
}

#[test]
fn he_faces_right_after_moving_right() {
    assert_eq!(hall(" k", &[]).play("3 left; 3 right; 9").game.hero.animator.name(), "Idle");
}

#[test]
fn he_faces_left_after_moving_left() {
    assert_eq!(hall(" k", &[]).play("3 left; 9").game.hero.animator.name(), "LeftIdle");
}

#[test]
fn any_other_animation_can_be_interrupted() {
    assert!(
        [Motion::Attack, Motion::Roll, Motion::Heal, Motion::Run]
            .into_iter()
            .all(|motion| playing(motion, false).trigger(Motion::Hurt, true))
    );
}

#[test]
fn nothing_interrupts_hurt_or_death_but_death_overrides_hurt() {
    for next in quintet_knight::animator::CLIPS.map(|clip| clip.motion) {
        assert_eq!(
            [Motion::Hurt, Motion::Death].map(|motion| playing(motion, false).trigger(next, true)),
            [next == Motion::Death, false]
        );
    }
}

/// What plays one tick before a motion's end, and at it.
fn around_the_end(motion: Motion, moving: bool) -> [Motion; 2] {
    let (timings, mut animator) = (Run::new(&[]).content.timings, playing(motion, false));
    [animator.timing(&timings).ticks() - 1, 1].map(|ticks| {
        for _ in 0..ticks {
            animator.advance(&timings, moving);
        }
        animator.motion
    })
}

#[test]
fn a_finished_jump_goes_to_run_when_he_is_moving() {
    assert_eq!(around_the_end(Motion::Jump, true), [Motion::Jump, Motion::Run]);
}

#[test]
fn a_finished_jump_at_rest_and_any_other_one_shot_go_to_idle() {
    for (motion, moving) in [(Motion::Jump, false), (Motion::Roll, true), (Motion::Attack, true), (Motion::Heal, false)]
    {
        assert_eq!(around_the_end(motion, moving), [motion, Motion::Idle]);
    }
}

#[test]
fn a_finished_hurt_lets_others_play_again() {
    assert_eq!(around_the_end(Motion::Hurt, false), [Motion::Hurt, Motion::Idle]);
}

#[test]
fn loops_and_death_go_on_playing() {
    assert!(
        [Motion::Run, Motion::Crouch, Motion::Climb, Motion::Death]
            .into_iter()
            .all(|motion| around_the_end(motion, false) == [motion; 2])
    );
}

#[test]
fn a_refused_roll_never_plays() {
    let run = &mut hall("k", &["stamina.roll=101"]);
    assert_eq!((run.play("1 roll").sounds(), motion(run)), (vec!["refused"], Motion::Idle));
}

#[test]
fn a_roll_or_slide_lasts_as_long_as_its_animation_and_held_movement_runs_on_the_same_tick() {
    for (action, ticks) in [("roll", 24), ("slide", 30)] {
        let run = &mut hall("k", &[]);
        let began = motion(run.play(&format!("1 right {action}")));
        assert_eq!((ticks_until(run, "right", |run| motion(run) != began), motion(run)), (ticks, Motion::Run));
    }
}

fn parse(text: &str) -> (Atlas, Problems) {
    let mut problems = Problems::default();
    (Atlas::parse(&Source::new("a.atlas", text), &mut problems), problems)
}

#[test]
fn real_atlases_read_as_libgdx_reads_them() {
    let files = outside_case("atlas")
        .into_iter()
        .flat_map(|folder| folder.read_dir().unwrap())
        .map(|entry| entry.unwrap().path());
    for file in files.filter(|file| file.extension().is_some_and(|it| it == "atlas")) {
        let expected: serde_json::Value =
            serde_json::from_slice(&std::fs::read(file.with_extension("expected.json")).unwrap()).unwrap();
        let request = Request { file: Some(file.clone()), ..Request::default() };
        let problems = &mut Problems::default();
        let summary =
            (quintet_content::atlas::FORMAT.check)(&Source::read(&file, problems).unwrap(), &request, problems);
        assert!(summary == expected && !problems.has_errors(), "{file:?}: {problems}");
    }
}

#[test]
fn frames_are_in_the_order_of_their_indexes_over_all_pages() {
    let atlas = parse("\na.png\nw\nxy: 1, 0\nw\nindex: 9\nxy: 2, 0\n\nb.png\nw\nindex: 2\nbounds: 3,0,1,1").0;
    assert_eq!(
        atlas.animations()["w"].iter().map(|region| (region.page, region.x)).collect::<Vec<_>>(),
        [(1, 3), (0, 2), (0, 1)]
    );
}

#[test]
fn a_bad_atlas_is_refused_with_each_line_and_what_was_expected() {
    let problems =
        parse("a.png\nformat: rgba8888\nw\nbounds: 9, 9\nrotate: True\nindex: 1.5\n\nv\nbounds: 1, 1, 1, 1").1;
    let expected =
        [(2, "RGBA8888"), (4, "4 whole numbers"), (5, "true, false"), (6, "a whole number"), (9, "blank line")];
    assert_eq!(problems.list().len(), expected.len());
    assert!(
        problems
            .list()
            .iter()
            .zip(expected)
            .all(|(problem, (line, cause))| problem.line == Some(line) && problem.message.contains(cause)),
        "{problems}"
    );
}

/// The game with a mod's atlas, whose 64 px page is painted all over.
fn modded(atlas: &str) -> (Loaded<Knight>, Problems) {
    let (folder, mut problems) = (tempfile::tempdir().unwrap(), Problems::default());
    image::RgbaImage::from_pixel(64, 64, image::Rgba([255; 4])).save(folder.path().join("mine.png")).unwrap();
    std::fs::write(folder.path().join("Knight.atlas"), atlas).unwrap();
    (load(&Request::of_mod(folder.path()), &mut problems).unwrap(), problems)
}

#[test]
fn a_mods_atlas_is_scaled_to_his_height_times_his_moves_and_gets_stand_ins() {
    let (loaded, problems) =
        modded(&format!("mine.png\nIdle\nbounds: 0, 0, 10, 23\n{}", "Slide\nbounds: 0, 0, 20, 9\n".repeat(10)));
    assert_eq!(loaded.sheet.custom["Attacks"].frame(0).bounds.size(), vec2(60.0, 138.0));
    assert!(
        ["no Attacks animation", "no LeftAttacks animation"]
            .iter()
            .all(|warning| problems.to_string().contains(warning))
    );
    let run = &mut Run::of(loaded.content);
    assert_eq!(ticks_until(run.play("1 slide"), "", |run| motion(run) != Motion::Slide), 60);
    assert_eq!(run.play("1 attack; 9").heard("swing"), 1);
}

#[test]
fn an_atlas_whose_image_is_missing_leaves_the_built_in_knight() {
    let (loaded, problems) = modded("gone.png\nIdle\nbounds: 0, 0, 10, 23");
    assert!(
        loaded.sheet.custom["Idle"].frames.len() == 8
            && problems.to_string().contains("gone.png is not beside the atlas")
    );
}

#[test]
fn rotated_and_trimmed_regions_are_drawn_upright_and_mirror_about_the_frames_middle() {
    // The page's pixel that holds the upright picture's pixel (1, 2), for a picture of 6 by 23 at (10, 20).
    for (degrees, texel) in [(0, [11, 22]), (90, [12, 24]), (180, [14, 40]), (270, [30, 21])] {
        let sheet =
            modded(&format!("mine.png\nIdle\nbounds: 10, 20, 6, 23\noffsets: 3, 5, 40, 40\nrotate: {degrees}")).0.sheet;
        for (name, side) in [("Idle", 1.0), ("LeftIdle", -1.0)] {
            let mut list = DrawList::default();
            Canvas::new(&mut list, &mut Transcript::default(), Vec2::splat(999.0))
                .draw(sheet.custom[name].frame(0).at(Vec2::splat(500.0)));
            let quad = list.quads().next().unwrap();
            let [left, top, right, bottom] = quad.source.map(f32::from);
            let share =
                (vec2(texel[0] as f32, texel[1] as f32) + 0.5 - vec2(left, top)) / vec2(right - left, bottom - top);
            let drawn = Vec2::from(quad.origin) + Vec2::from(quad.across) * share.x + Vec2::from(quad.down) * share.y;
            assert!(
                drawn.abs_diff_eq(500.0 + vec2((3.0 + 1.5 - 20.0) * side, 2.5 - 23.0) * 6.0, 0.01),
                "{name} at {degrees}: {drawn}"
            );
        }
    }
}
