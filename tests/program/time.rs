//! Rewinding, the list of runs, the viewer, ghosts, clips and the replay that a panic leaves.

use crate::Folder;
use crate::seat::Seat;
use quintet_content::{Problems, Request};
use quintet_core::{Input, Start, vec2};
use quintet_runtime::store::{Entry, Record, Runs, Scores, Store};
use quintet_runtime::{guarded, read_replay};
use std::fs;

fn ticks(seat: &Seat) -> u32 {
    seat.shell.session().unwrap().ticks()
}

/// Watching ten seconds of Invaders.
fn viewer() -> Seat {
    let mut seat = Seat::new();
    seat.folder.report("run invaders --bot --ticks 600 --record game.replay");
    seat.shell.open(&seat.folder.path("game.replay"));
    seat
}

#[test]
fn backspace_runs_the_game_back_as_far_as_its_start_and_play_goes_on_from_there() {
    let seat = &mut Seat::in_level("");
    seat.key("D", true).wait(100).key("D", false).key("Backspace", true).wait(30);
    assert!((60..=70).contains(&ticks(seat)) && seat.place("player").x == 352.0 + 4.0 * ticks(seat) as f32);
    assert_eq!(ticks(seat.wait(100)), 0);
    seat.key("Backspace", false).key("S", true).wait(10);
    assert_eq!(seat.place("player"), vec2(352.0, 392.0));
}

#[test]
fn a_lost_game_can_be_rewound_and_its_score_is_marked_and_leads_to_its_replay() {
    let seat = &mut Seat::in_invaders();
    assert_eq!(seat.lose().key("Backspace", true).wait(30).key("Backspace", false).wait(1).screen(), "play");
    seat.lose().keys("Enter Enter");
    let scores: Scores = Store::new(seat.folder.path("home")).read();
    assert!(scores.table("invaders")[0].rewound && seat.screen() == "scores");
    assert_eq!(seat.keys("Down Enter").screen(), "replay");
}

#[test]
fn a_program_that_ends_without_saving_loses_less_than_a_second() {
    let mut seat = Seat::in_invaders();
    seat.wait(59);
    assert_eq!(ticks(Seat::in_folder(seat.folder).keys("Enter").wait(30)), 120);
}

#[test]
fn the_list_keeps_starred_and_ranked_runs_and_bounds_the_rest() {
    let (mut runs, mut scores) = (Runs::default(), Scores::default());
    scores.add("game", Entry { run: Some(3), ..Entry::default() });
    for id in 0..100 {
        runs.put(Record { id, game: "game".into(), ..Record::default() }, &[]);
        let spare = runs.removable("game", &scores);
        runs.runs.retain(|run| !spare.contains(run));
        runs.runs[0].starred = id == 7;
    }
    assert!(runs.runs.iter().map(|run| run.id).eq((80..100).rev().chain([7, 3])));
}

#[test]
fn the_launcher_lists_a_run_and_stars_it() {
    let seat = &mut Seat::in_invaders();
    seat.keys("Escape Escape").choose("replays");
    assert!(seat.keys("F").shows("Level 1 – 0:02") && seat.folder.runs().runs[0].starred);
    assert_eq!(seat.keys("Enter").screen(), "replay");
}

#[test]
fn the_viewer_pauses_steps_scrubs_and_plays_from_a_quarter_to_sixteen_times_the_speed() {
    let seat = &mut viewer();
    assert_eq!(ticks(seat.wait(10).keys("Space").wait(10).keys("Right").wait(1)), 11);
    assert_eq!(ticks(seat.keys("Left").wait(1).keys("Down Down Down Space").wait(40)), 20);
    assert_eq!(ticks(seat.keys("Up Up Up Up Up Up Up").wait(10)), 180);
    assert_eq!(ticks(seat.keys("Space").click(vec2(555.0, 693.0)).wait(30)), 300);
}

#[test]
fn a_replay_can_be_taken_over_and_then_enters_no_table() {
    let seat = &mut viewer();
    assert_eq!(ticks(seat.wait(200).keys("T Enter").wait(10)), 210);
    assert!(seat.lose().shows("from a replay or the editor enters no table"));
}

#[test]
fn a_finished_map_of_snake_leaves_a_ghost_that_the_next_run_shows() {
    let folder = Folder::new();
    let map = format!("0,8192,0,0,0,0,0,0,{},0", quintet_snake::map::GOAL);
    let request = Request { file: Some(folder.write("map.csv", &map)), ..Request::default() };
    let mut seat = Seat::at_game(folder, "snake", request);
    let models = |seat: &mut Seat| format!("{:?}", seat.wait(60).stage()).len();
    let alone = models(&mut seat);
    assert!(seat.lose().shows("VICTORY") && seat.folder.path("home/ghosts").read_dir().unwrap().count() == 1);
    assert!(models(seat.keys("Down Enter")) > alone + 500);
}

#[test]
fn a_clip_is_a_gif_of_the_seconds_asked_for() {
    use image::AnimationDecoder;
    let folder = Folder::new();
    folder.report("run invaders --bot --ticks 300 --record game.replay");
    folder.reports("replay game.replay --gif clip.gif --from 180 --to 240 --width 200");
    let file = std::io::BufReader::new(fs::File::open(folder.path("clip.gif")).unwrap());
    let frames = image::codecs::gif::GifDecoder::new(file).unwrap().into_frames().collect_frames().unwrap();
    let length: std::time::Duration = frames.iter().map(|frame| std::time::Duration::from(frame.delay())).sum();
    assert!((950..=1100).contains(&length.as_millis()) && frames[0].buffer() != frames[9].buffer());
    assert_eq!(frames[0].buffer().dimensions(), (200, 150));
}

#[test]
fn a_panic_leaves_the_replay_that_reaches_it() {
    let folder = Folder::new();
    let loaded = quintet::cartridges()[1].load(&Request::default(), &mut Problems::default());
    let mut run = loaded.unwrap().start(&Start::default());
    let store = Store::new(folder.path("home"));
    let crash = std::panic::AssertUnwindSafe(|| {
        guarded(
            &mut *run,
            |run| Some((run, store)),
            |run| {
                for _ in 0..77 {
                    run.step(Input::default());
                }
                panic!("a planted fault");
            },
        )
    });
    assert!(std::panic::catch_unwind::<_, ()>(crash).is_err());
    assert_eq!(read_replay(&folder.path("home/crashes/invaders-1.replay")).unwrap().ticks(), 77);
}
