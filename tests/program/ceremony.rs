//! Cutscenes.

use crate::Folder;
use crate::seat::Seat;
use quintet_content::collection::Catalogue;
use quintet_content::{Load, Problems, Request};
use quintet_core::draw::ImageId;
use quintet_core::{Canvas, Outcome, Rect, Start};
use quintet_runtime::{Cartridge, Director, Session};

pub fn names_exist<G: Load>() {
    let cartridge = Cartridge::of::<G>();
    let problems = &mut Problems::default();
    let loaded = cartridge.load(&Request::default(), problems).unwrap();
    let catalogue = Catalogue::load(&cartridge.files, problems);
    assert!(problems.list().is_empty(), "{problems}");
    assert!(catalogue.goals.len() == 3 && catalogue.trophies.len() >= 10 && !catalogue.creatures.is_empty());

    let (media, sheet) = (loaded.media(), loaded.sheet());
    let mut messages = Vec::new();
    let mut figures = Vec::new();
    let mut describe =
        |kind: &str, id: &str| messages.extend(["", "-about"].map(|end| format!("{kind}-{}{end}", id.to_lowercase())));
    for award in catalogue.awards() {
        describe("award", &award.id);
        figures.push((award.figure.as_str(), ""));
    }
    for creature in &catalogue.creatures {
        describe("creature", &creature.id);
        figures.push((creature.figure.as_ref().unwrap_or(&creature.id), ""));
    }
    for twist in &catalogue.twists {
        describe("twist", &twist.id);
    }
    messages.extend(catalogue.statistics.iter().map(|name| format!("statistic-{}", name.to_lowercase())));
    for shot in media.cutscenes.values().flat_map(|cutscene| &cutscene.shots) {
        messages.extend([&shot.title, &shot.subtitle, &shot.say].map(String::clone));
        messages.extend(shot.statistics.iter().map(|name| format!("statistic-{}", name.to_lowercase())));
        figures.push((&shot.speaker, "portrait"));
        figures.extend(shot.actors.iter().map(|actor| (actor.figure.as_str(), actor.pose.as_str())));
        let emotes = shot.emotes.values().chain(shot.actors.iter().map(|actor| &actor.emote));
        let sprites = emotes.filter(|emote| !emote.is_empty()).map(|emote| format!("emote-{emote}"));
        for sprite in sprites.chain([shot.picture.clone()]) {
            assert!(sprite.is_empty() || sheet.sprites.contains_key(&sprite), "{sprite}");
        }
        assert!(shot.sound.is_empty() || media.sounds.contains_key(&shot.sound), "{}", shot.sound);
        assert!(shot.music.as_ref().is_none_or(|name| name.is_empty() || media.music.contains_key(name)));
    }
    messages.retain(|id| !id.is_empty() && !sheet.words.has(id));
    assert_eq!(messages, [""; 0]);
    for (name, pose) in figures.into_iter().filter(|(name, _)| !name.is_empty()) {
        let figure = loaded.figure(name, pose, 0.0);
        let (mut list, mut text) = Default::default();
        let place = Rect::new(0.0, 0.0, 99.0, 99.0);
        let typesetter: &mut quintet_core::draw::Transcript = &mut text;
        figure.draw(&mut Canvas::new(&mut list, typesetter, place.size()), figure.bounds(), place, false);
        assert!(
            list.quads().count() > 0 && list.batches().all(|batch| batch.image != Some(ImageId::MISSING)),
            "{name}"
        );
    }
    assert!(media.mix.keys().all(|name| media.sounds.contains_key(name)));
    let shots = || media.cutscenes.values().flat_map(|cutscene| &cutscene.shots);
    assert!(
        media.cutscenes.contains_key("opening")
            && shots().any(|shot| shot.credits)
            && shots().any(|shot| !shot.statistics.is_empty())
    );
}

fn play_tick(run: &mut dyn Session) {
    let input = run.ask_bot();
    run.step(input);
}

#[test]
fn a_run_ends_on_the_same_hash_with_its_cutscenes_as_without() {
    let loaded =
        Cartridge::of::<quintet_invaders::Invaders>().load(&Request::default(), &mut Problems::default()).unwrap();
    let [mut plain, mut staged] = [0, 1].map(|_| loaded.clone().start(&Start::default()));
    while plain.outcome() == Outcome::Playing {
        play_tick(&mut *plain);
    }
    let mut director = Director::default();
    let mut watched_ticks = 0;
    staged.show();
    director.follow(&*staged);
    while staged.outcome() == Outcome::Playing || director.is_playing() {
        watched_ticks += 1;
        if director.advance(&mut *staged) {
            play_tick(&mut *staged);
            director.follow(&*staged);
        }
    }
    assert_eq!((staged.hash(), staged.replay()), (plain.hash(), plain.replay()));
    assert!(watched_ticks > plain.ticks() + 600 && director.has_finale());
}

fn at_the_opening() -> Seat {
    let mut seat = Seat::new();
    seat.watches_cutscenes = true;
    seat.keys("Right Enter").choose("classic").wait(40);
    seat
}

fn ticks(seat: &Seat) -> u32 {
    seat.shell.session().unwrap().ticks()
}

#[test]
fn an_opening_holds_the_run_until_it_is_skipped_and_a_retry_has_none() {
    let seat = &mut at_the_opening();
    assert!(ticks(seat) == 0 && seat.shows("SKIP"));
    assert_eq!((ticks(seat.keys("Escape").wait(10)), seat.screen()), (10, "play"));
    seat.lose();
    assert_eq!((ticks(seat.keys("R").wait(10)), seat.screen()), (10, "play"));
}

#[test]
fn a_cutscene_runs_backwards() {
    let seat = &mut at_the_opening();
    assert!(seat.shows("GARDENER") && !seat.wait(300).shows("GARDENER"));
    seat.key("Backspace", true);
    assert!((0..200).any(|_| seat.wait(1).shows("GARDENER")));
}

#[test]
fn cutscenes_can_be_turned_off() {
    let folder = Folder::new();
    folder.write("home/settings.toml", "format = 1;cutscenes = false");
    let mut seat = Seat::in_folder(folder);
    seat.watches_cutscenes = true;
    assert_eq!(ticks(seat.keys("Right Enter").choose("classic").wait(40)), 40);
}

#[test]
fn the_journal_goes_back_with_the_run() {
    let loaded =
        Cartridge::of::<quintet_invaders::Invaders>().load(&Request::default(), &mut Problems::default()).unwrap();
    let mut run = loaded.start(&Start::default());
    let journals = [500, 500].map(|ticks| {
        (0..ticks).for_each(|_| play_tick(&mut *run));
        run.journal().clone()
    });
    run.seek(500, std::time::Duration::MAX).unwrap();
    assert!(journals[0].count("kill") < journals[1].count("kill") && *run.journal() == journals[0]);
}

#[test]
fn a_mods_cutscene_with_a_mistake_is_named_and_the_game_still_plays() {
    let folder = Folder::new();
    folder.write("mine/cutscenes.toml", "[[opening]];seconds = 1;zooom = 2");
    let said = folder.said("run invaders --mod mine --ticks 5");
    assert!(said.contains("cutscenes.toml:3") && said.contains("zooom") && said.contains("\"tick\":5"), "{said}");
}

#[test]
fn a_sheet_has_twelve_frames_and_shows_cutscenes_only_if_asked() {
    let folder = Folder::new();
    folder.report("run invaders --ticks 60 --record a.replay");
    let [plain, staged] = ["", "--cutscenes"].map(|option| {
        folder.reports(&format!("replay a.replay --sheet a.png --width 80 {option}"));
        image::open(folder.path("a.png")).unwrap().into_rgba8()
    });
    assert!(plain.dimensions() == (240, 240) && plain != staged);
}
