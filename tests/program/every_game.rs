//! What must hold for each game.

use crate::Folder;
use quintet_content::{Files, Load, Media, Problems, Request, Trial, tuning};
use quintet_core::controls::Binding;
use quintet_core::draw::{DrawList, ImageId, Transcript};
use quintet_core::reflexes::SHORTEST_PRESS;
use quintet_core::sync::{first_desync, random_inputs, random_seat_inputs};
use quintet_core::{
    Bot, Buttons, Canvas, Game, Info, Input, Outcome, Progress, Rect, Rng, Scene, Sheet, Sound, Start, View,
};
use quintet_runtime::{Cartridge, Session};
use std::collections::BTreeSet;
use std::sync::Arc;

fn is_pure<G: Load>() {
    let content = Trial::<G>::new(&[]).content;
    for (seed, opening) in (0..).zip(G::openings(&content, &Progress::default())) {
        for seats in BTreeSet::from([1, G::INFO.max_seats()]) {
            let inputs = random_seat_inputs(G::INFO, seed).take(900);
            let start = Start { seed, seats, ..opening.start.clone() };
            assert_eq!(first_desync::<G>(&content, &start, inputs), None, "{:?} for {seats}", opening.title);
        }
    }
}

/// The plain game, and then each of its modes.
fn modes<G: Load>() -> impl Iterator<Item = String> + Clone {
    [""].iter().chain(G::INFO.modes).map(|mode| mode.to_string())
}

fn rewinds<G: Load>() {
    let loaded = Cartridge::of::<G>().load(&Request::default(), &mut Problems::default()).unwrap();
    let mut rng = Rng::new(8);
    let first_offered = loaded.openings(&Progress::default()).remove(0).start.mode;
    for (seed, mode) in (0..).zip(["", "", &first_offered, &first_offered]) {
        let seats = if seed % 2 == 0 { 1 } else { G::INFO.max_seats() };
        let mut run = loaded.clone().start(&Start { seed, seats, mode: mode.into(), ..Start::default() });
        let mut inputs = Vec::new();
        let mut hashes = vec![run.report()["hash"].take()];
        for input in random_seat_inputs(G::INFO, seed).take(500) {
            if run.outcome() == Outcome::Playing {
                run.step_seats(&input);
                inputs.push(input);
                hashes.push(run.report()["hash"].take());
            }
        }
        for back_to in [rng.below(run.ticks()), rng.below(run.ticks()), run.ticks() - 1, 0] {
            assert!(run.seek(back_to, std::time::Duration::MAX).unwrap());
            assert_eq!(run.report()["hash"], hashes[back_to as usize]);
            assert!(quintet_core::sync::is_finite(&quintet_runtime::Run::<G>::of(&*run).unwrap().game));
            for input in &inputs[back_to as usize..] {
                run.step_seats(input);
            }
            assert_eq!(Some(&run.report()["hash"]), hashes.last());
        }
    }
}

fn has_ranges<G: Load>() {
    assert_eq!(tuning::keys_without_range::<G>(), [""; 0]);
}

/// Plays each opening by the bot, then at random, and looks at all that is drawn and heard.
fn lacks_no_media<G: Load>() {
    let loaded = Cartridge::of::<G>().load(&Request::default(), &mut Problems::default()).unwrap();
    let (media, mut list) = (loaded.media(), DrawList::default());
    assert!(media.music.contains_key("title") && Files::new(G::FILES, &[]).built_in("card.png").is_some());
    for opening in loaded.openings(&Progress::default()) {
        let mut run = loaded.clone().start(&opening.start);
        let mut random = random_inputs(G::INFO, 1);
        run.show();
        while run.ticks() < 3000 && run.outcome() == Outcome::Playing {
            let input = if run.ticks() < 2400 { run.ask_bot() } else { random.next().unwrap() };
            run.step(input);
            for sound in &run.sounds() {
                assert!(media.sounds.contains_key(sound.name), "{}", sound.name);
            }
            assert!(media.music.contains_key(run.status().music), "{}", run.status().music);
            if run.ticks().is_multiple_of(10) {
                let text = &mut Transcript::default();
                run.draw(
                    &Scene::plain(G::INFO),
                    Rect::sized(G::INFO.size),
                    &mut Canvas::new(&mut list, text, G::INFO.size),
                );
                // With no HUD, what is left is the world.
                let mut world = DrawList::default();
                let scene = Scene { hud: false, ..Scene::plain(G::INFO) };
                run.draw(&scene, Rect::sized(G::INFO.size), &mut Canvas::new(&mut world, text, G::INFO.size));
                let mut images = Vec::from_iter(world.batches().filter_map(|batch| batch.image));
                images.dedup();
                let counts = (images.len(), world.batches().count());
                assert!(counts.0 <= 24 && counts.1 <= 100, "{counts:?} images and batches at {}", run.ticks());
                assert!(
                    list.batches().all(|batch| batch.image != Some(ImageId::MISSING)),
                    "{:?} at {}",
                    opening.title,
                    run.ticks()
                );
            }
        }
    }
}

/// Plays and draws with a few numbers at a time at an end of their ranges.
fn survives_extremes<G: Load>() {
    let text = G::FILES.get_file(tuning::FILE).unwrap().contents_utf8().unwrap();
    let mut rng = Rng::new(1);
    for (round, mode) in (0..30).zip(modes::<G>().cycle()) {
        let (mut table, mut set) = ("", Vec::new());
        for line in text.lines() {
            table = line.strip_prefix('[').map_or(table, |name| name.trim_end_matches(']'));
            let ends = line.strip_suffix(')').and_then(|line| line.rsplit_once('(')?.1.split_once(" to "));
            if let Some(((key, value), (low, high))) = line.split_once(" = ").zip(ends).filter(|_| rng.chance(0.12)) {
                let end = rng.one_of([low, high]);
                let count = value.split('#').next().unwrap().split(',').count();
                set.push(if count > 1 {
                    format!("{table}.{key}=[{}]", vec![end; count].join(","))
                } else {
                    format!("{table}.{key}={end}")
                });
            }
        }
        let mut problems = Problems::default();
        let loaded = Cartridge::of::<G>().load(&Request { set: set.clone(), ..Request::default() }, &mut problems);
        let seats = rng.one_of([1, G::INFO.max_seats()]);
        let mut run = loaded.unwrap_or_else(|| panic!("{problems}")).start(&Start { seats, mode, ..Start::default() });
        run.show();
        println!("{set:?}");
        for random in random_inputs(G::INFO, round).take(200) {
            // The same values are put in and taken out under the running game.
            if run.ticks() == 120 || run.ticks() == 160 {
                let request =
                    Request { set: if run.ticks() == 120 { Vec::new() } else { set.clone() }, ..Request::default() };
                assert!(run.reload(Cartridge::of::<G>().load(&request, &mut problems).unwrap()));
                assert!(draws_soundly(&*run));
            }
            let input = if round < 15 { random } else { run.ask_bot() };
            run.step(input);
        }
        assert!(draws_soundly(&*run) && !run.report().to_string().contains(r#""x":null"#));
    }
}

fn draws_soundly(run: &dyn Session) -> bool {
    let (mut list, size) = (DrawList::default(), run.info().size);
    run.draw(
        &Scene::plain(run.info()),
        Rect::sized(size),
        &mut Canvas::new(&mut list, &mut Transcript::default(), size),
    );
    list.quads().all(|quad| quad.origin[0].is_finite())
}

/// The human-like bot sends no stick, holds each key as long as a finger must, and errs as its seed says.
fn has_human_bot<G: Load>() {
    let inputs = |bot_seed| {
        let mut trial = Trial::<G>::new(&[]);
        let mut bot = G::Bot::human(bot_seed);
        let mut inputs = Vec::new();
        while inputs.len() < 2000 && trial.game.outcome() == Outcome::Playing {
            let input = bot.play(&trial.game, &trial.content);
            trial.step(input);
            inputs.push(input);
        }
        inputs
    };
    let sent = inputs(1);
    assert!(sent == inputs(1) && sent != inputs(4));
    assert!(sent.iter().all(|input| input.stick == Input::default().stick));
    for (index, action) in G::INFO.actions.iter().enumerate() {
        let held: Vec<bool> = sent.iter().map(|input| input.buttons.has(Buttons::nth(index))).collect();
        let presses = held.chunk_by(|a, b| a == b).rev().skip(1).filter(|ticks| ticks[0]);
        assert!(presses.map(<[bool]>::len).all(|ticks| ticks >= SHORTEST_PRESS as usize), "{}", action.name);
    }
}

fn has_controls<G: Load>() {
    assert_eq!(G::INFO.aims, G::FEATURES.point_in_world.is_some());
    let sheet = Media::load(&Files::shared(), &mut Problems::default()).1;
    for binding in G::INFO.actions.iter().chain(G::INFO.switches).flat_map(|action| action.bindings) {
        match binding {
            Binding::Key(name) | Binding::Label(name) => {
                assert_eq!(eframe::egui::Key::from_name(name).map(|key| key.name()), Some(*name))
            }
            Binding::Pad(pad) => assert!(sheet.sprites.contains_key(pad.glyph())),
            _ => {}
        }
    }
    for (name, actions) in modes::<G>().flat_map(|mode| G::INFO.guide_of(&mode)) {
        let bindings = G::INFO.actions[actions.index()].bindings;
        assert!(bindings.iter().any(|it| it.is_pad()) && bindings.iter().any(|it| !it.is_pad()), "{name}");
    }
}

fn replays<G: Load>() {
    let folder = Folder::new();
    let recorded = folder.report(&format!("run {} --bot --seed 3 --ticks 500 --record game.replay", G::INFO.id));
    assert_eq!(folder.report("replay game.replay --verify --shot last.png"), recorded);
    let state = &recorded["state"];
    let first_player = ["player", "ship", "head"].into_iter().find_map(|name| state.get(name)).unwrap();
    assert!(state["players"].as_array().unwrap().len() == 1 && state["players"][0]["x"] == first_player["x"]);
    assert_eq!(image::image_dimensions(folder.path("last.png")).unwrap(), G::INFO.size.as_uvec2().into());
}

macro_rules! for_each_game {
    ($($id:ident: $game:ty),*) => {
        $(mod $id {
            #[test]
            fn a_restored_snapshot_plays_the_same_at_every_tick() { super::is_pure::<$game>() }
            #[test] fn rewinding_and_playing_the_same_input_gives_the_same_hash() { super::rewinds::<$game>() }
            #[test] fn every_tuning_number_has_a_range() { super::has_ranges::<$game>() }
            #[test]
            fn no_tuning_within_its_ranges_breaks_it() { super::survives_extremes::<$game>() }
            #[test]
            fn all_that_is_drawn_and_heard_exists() { super::lacks_no_media::<$game>() }
            #[test]
            fn all_that_its_cutscenes_and_collection_name_exists() { crate::ceremony::names_exist::<$game>() }
            #[test]
            fn a_month_of_its_daily_challenges_differ_and_load() { crate::collection::has_dailies::<$game>() }
            #[test]
            fn its_human_bot_has_only_fingers_and_its_errors_follow_the_seed() { super::has_human_bot::<$game>() }
            #[test]
            fn it_has_a_keyboard_and_a_pad_layout() { super::has_controls::<$game>() }
            #[test]
            fn a_recorded_run_verifies_and_shoots_at_the_games_size() { super::replays::<$game>() }
        })*

        #[test]
        fn no_game_is_left_out_of_these_tests() {
            assert_eq!(crate::five_games().iter().map(|it| it.info.id).collect::<Vec<_>>(), [$(stringify!($id)),*]);
        }
    };
}

for_each_game!(notlink: quintet_notlink::NotLink, invaders: quintet_invaders::Cabinet, petbuilder: quintet_petbuilder::Petbuilder, knight: quintet_knight::Knight, snake: quintet_snake::Snake);

/// The samples have no tuning, cutscenes, dailies or human-like bot.
mod cart {
    use quintet_cart::Cart;

    #[test]
    fn a_restored_snapshot_plays_the_same_at_every_tick() {
        super::is_pure::<Cart>()
    }

    #[test]
    fn rewinding_and_playing_the_same_input_gives_the_same_hash() {
        super::rewinds::<Cart>()
    }

    #[test]
    fn all_that_is_drawn_and_heard_exists() {
        super::lacks_no_media::<Cart>()
    }

    #[test]
    fn it_has_a_keyboard_and_a_pad_layout() {
        super::has_controls::<Cart>()
    }
}

/// A game with a planted fault: a part of its state is missing from its snapshots.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
struct Forgetful {
    score: u64,
    #[serde(skip)]
    ticks: u64,
}

impl Game for Forgetful {
    const INFO: &'static Info = &Info::PLAIN;
    type Content = ();
    type Event = ();
    type View = Self;
    type Bot = ();

    fn start((): &(), _: &Start) -> Self {
        Self::default()
    }
    fn step(&mut self, (): &(), _: Input, _: &mut Vec<()>) {
        self.ticks += 1;
        self.score += self.ticks / 50;
    }
    fn outcome(&self) -> Outcome {
        Outcome::Playing
    }
    fn score(&self) -> u64 {
        self.score
    }
    fn sound((): &()) -> Option<Sound> {
        None
    }
}

impl View<Self> for Forgetful {
    fn new(game: &Self, (): &(), _: Arc<Sheet>) -> Self {
        game.clone()
    }
    fn update(&mut self, _: &Self, (): &(), _: &[()]) {}
    fn draw(&self, _: &Self, (): &(), _: &Scene, _: &mut Canvas) {}
}

#[test]
fn the_sync_test_finds_a_planted_fault() {
    assert_eq!(
        first_desync::<Forgetful>(&(), &Start::default(), random_seat_inputs(Forgetful::INFO, 0).take(99)),
        Some(50)
    );
}
