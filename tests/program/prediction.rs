//! What a wrong prediction shows and sounds like, with no network.

use quintet_content::{Problems, Request};
use quintet_core::draw::{DrawList, Transcript};
use quintet_core::{Buttons, Canvas, Inputs, Rect, Scene, Start};
use quintet_invaders::{FIRE, Invaders, LEFT};
use quintet_runtime::{Cartridge, Session};

const NONE: Buttons = Buttons::NONE;

/// Two ships, just after the countdown.
fn invaders() -> Box<dyn Session> {
    let loaded = Cartridge::of::<Invaders>().load(&Request::default(), &mut Problems::default()).unwrap();
    let mut run = loaded.start(&Start { seats: 2, ..Start::default() });
    for _ in 0..120 {
        run.step_seats(&Inputs::default());
    }
    run.show();
    run
}

fn held(ticks: usize, first: Buttons, second: Buttons) -> Vec<Inputs> {
    vec![[first, second, NONE, NONE].map(Into::into); ticks]
}

fn hears_shot(run: &mut dyn Session, inputs: &[Inputs]) -> bool {
    run.predict(inputs).iter().any(|sound| sound.name == "shot")
}

#[test]
fn a_prediction_changes_neither_the_state_nor_the_replay() {
    let mut run = invaders();
    let before = (run.report(), run.replay().clone());
    run.predict(&held(30, FIRE, LEFT));
    assert_eq!((run.report(), run.replay().clone()), before);
}

#[test]
fn a_sound_is_heard_once_however_often_its_tick_is_played_again() {
    let run = &mut *invaders();
    assert!(hears_shot(run, &held(4, FIRE, NONE)));
    assert!(!hears_shot(run, &held(5, FIRE, LEFT)));
    assert!(!hears_shot(run, &held(6, FIRE, NONE)));
    // The same shot turns out to have come two ticks later.
    assert!(!hears_shot(run, &[held(2, NONE, NONE), held(5, FIRE, NONE)].concat()));
}

#[test]
fn a_friends_shot_that_was_not_predicted_is_heard_late_and_once() {
    let run = &mut *invaders();
    assert!(hears_shot(run, &held(4, FIRE, NONE)));
    assert!(hears_shot(run, &held(5, FIRE, FIRE)));
    for inputs in held(3, FIRE, FIRE) {
        run.step_seats(&inputs);
    }
    assert!(!hears_shot(run, &held(3, FIRE, FIRE)));
    assert!(hears_shot(run, &held(25, FIRE, FIRE)));
}

/// The x of the rightmost large thing that is drawn at the height of the ships.
fn second_ship_x(run: &dyn Session) -> f32 {
    let mut list = DrawList::default();
    let size = run.info().size;
    let scene = Scene { hud: false, shake: false, ..Scene::plain(run.info()) };
    run.draw(&scene, Rect::sized(size), &mut Canvas::new(&mut list, &mut Transcript::default(), size));
    let ship = run.loaded().sheet().get("ship").texels;
    let quads = list.quads().filter(|quad| quad.source == ship);
    quads.map(|quad| quad.origin[0] + (quad.across[0] + quad.down[0]) / 2.0).fold(0.0, f32::max)
}

#[test]
fn a_corrected_ship_glides_to_its_true_place() {
    let run = &mut *invaders();
    let truth = |ticks: usize| [held(10, NONE, LEFT), held(ticks - 10, NONE, NONE)].concat();
    run.predict(&held(10, NONE, NONE));
    let mut x = second_ship_x(run);
    let start = x;
    for ticks in 11..40 {
        run.predict(&truth(ticks));
        let step = x - second_ship_x(run);
        assert!((0.0..17.0).contains(&step), "{step} px at tick {ticks}");
        x -= step;
    }
    assert!((start - x - 78.3).abs() < 1.0, "{start} to {x}");
}
