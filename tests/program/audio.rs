//! The mixer, on a device that keeps what it is given.

use crate::media_file;
use kira::AudioManagerSettings;
use kira::backend::{Backend, Renderer};
use quintet_content::staging::{Mixing, Piece, Role};
use quintet_content::{File, Media};
use quintet_core::Sound;
use quintet_core::features::Ambience;
use quintet_shell::audio::{Audio, Soundtrack, Speaker, State};
use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

#[derive(Default)]
struct Tape(Option<Renderer>);

impl Backend for Tape {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self::default(), 44_100))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// Whether anything is heard when some files are tried, in order, as an effect or as music. Also the notices.
fn hear(files: &[&str], as_music: bool, [music_volume, effects_volume]: [f32; 2]) -> (bool, Vec<String>) {
    let files = files.iter().map(|name| File::read(&media_file(name), 1 << 20).unwrap());
    let list = std::collections::BTreeMap::from([("beep".to_owned(), files.collect::<Vec<_>>())]);
    let media = vec![Arc::new(Media { sounds: list.clone(), music: list, ..Media::default() })];
    let (music, sounds) = if as_music { ("beep", vec![]) } else { ("", vec![Sound::note("beep")]) };
    let mut audio = Audio::<Tape>::new(AudioManagerSettings::default()).unwrap();
    let silence = Soundtrack { music_volume, effects_volume, ..Soundtrack::default() };
    let mut listen = |track: &Soundtrack| {
        audio.play(track);
        let renderer = audio.manager.backend_mut().0.as_mut().unwrap();
        let mut samples = [0.0; 4096];
        renderer.on_start_processing();
        renderer.process(&mut samples, 2);
        samples.iter().any(|sample| sample.abs() > 0.01)
    };
    listen(&silence);
    let track = Soundtrack { media, sounds, music: music.into(), ..silence };
    ((0..100).any(|_| listen(&track)), audio.notices)
}

#[test]
fn wav_ogg_and_mp3_play_as_effects_and_as_music() {
    for file in ["beep.wav", "beep.ogg", "beep.mp3"] {
        assert_eq!(
            [false, true].map(|as_music| hear(&[file], as_music, [1.0; 2])),
            [(true, vec![]), (true, vec![])],
            "{file}"
        );
    }
}

#[test]
fn effects_and_music_have_a_bus_each() {
    assert_eq!([false, true].map(|as_music| hear(&["beep.ogg"], as_music, [1.0, 0.0]).0), [false, true]);
    assert_eq!([false, true].map(|as_music| hear(&["beep.ogg"], as_music, [0.0, 1.0]).0), [true, false]);
}

#[test]
fn a_file_that_is_not_sound_is_reported_once_and_the_next_plays() {
    for as_music in [false, true] {
        let (heard, notices) = hear(&["boxes.ttf", "beep.ogg"], as_music, [1.0; 2]);
        assert!(heard && notices.len() == 1 && notices[0].contains("boxes.ttf is a TTF font"), "{notices:?}");
    }
}

#[test]
fn all_of_a_games_effects_at_once_do_not_clip() {
    for cartridge in quintet::cartridges() {
        let media = Arc::new(Media::load(&cartridge.files, &mut Default::default()).0);
        let sounds = media.sounds.keys().map(|name| Sound::note(name.clone().leak())).collect();
        let mut audio = Audio::<Tape>::new(AudioManagerSettings::default()).unwrap();
        audio.play(&Soundtrack { media: vec![media], sounds, effects_volume: 1.0, ..Soundtrack::default() });
        let renderer = audio.manager.backend_mut().0.as_mut().unwrap();
        let mut samples = vec![0.0; 88_200];
        renderer.on_start_processing();
        renderer.process(&mut samples, 2);
        let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        assert!((0.5..0.95).contains(&peak), "{}: {peak}", cartridge.info.id);
    }
}

/// Has a device ask for a twentieth of a second, and returns whether that had any sound in it.
fn pull(audio: &mut Audio<Tape>) -> bool {
    let renderer = audio.manager.backend_mut().0.as_mut().unwrap();
    let mut samples = [0.0; 4410];
    renderer.on_start_processing();
    renderer.process(&mut samples, 2);
    samples.iter().any(|sample| sample.abs() > 0.01)
}

fn tune(file: File) -> Soundtrack {
    let media = Media { music: [("tune".to_owned(), vec![file])].into(), ..Media::default() };
    Soundtrack { media: vec![Arc::new(media)], music: "tune".into(), music_volume: 1.0, ..Soundtrack::default() }
}

#[test]
fn music_that_is_shorter_than_its_header_says_still_loops() {
    let mp3 = std::fs::read(media_file("beep.mp3")).unwrap();
    let tone: Vec<i16> = (0..2000).map(|frame| if frame % 20 < 10 { 9000 } else { -9000 }).collect();
    for bytes in [mp3[..mp3.len() * 2 / 3].to_vec(), crate::media::wav(1, &tone, 1 << 20)] {
        let mut audio = Audio::<Tape>::new(AudioManagerSettings::default()).unwrap();
        audio.play(&tune(File::new("tune", bytes)));
        // Each is under a second long, so five seconds of sound are several rounds.
        assert_eq!((0..5000).filter(|_| pull(&mut audio)).take(100).count(), 100);
    }
}

#[test]
fn sound_begins_when_a_device_is_plugged_in_and_returns_after_it_was_unplugged() {
    let is_plugged = Rc::new(Cell::new(false));
    let seen = is_plugged.clone();
    let mut speaker = Speaker::new(move || Audio::<Tape>::new(AudioManagerSettings::default()).filter(|_| seen.get()));
    let track = tune(File::read(&media_file("beep.ogg"), 1 << 20).unwrap());
    let mut now = 0.0;
    speaker.wake();
    for plugged in [false, true, false, true] {
        is_plugged.set(plugged);
        let mut is_heard = false;
        for _ in 0..300 {
            now += 0.1;
            speaker.play(&track, now);
            is_heard |= speaker.audio.as_mut().filter(|_| plugged).is_some_and(pull);
        }
        assert_eq!((is_heard, speaker.state), (plugged, if plugged { State::Working } else { State::Silent }));
    }
}

/// A sound of one steady sample, whose level can be read off the mix.
fn steady(sample: i16, seconds: usize) -> Vec<File> {
    let samples = vec![sample; 8000 * seconds];
    vec![File::new("steady", crate::media::wav(1, &samples, 2 * samples.len() as u32))]
}

/// Plays a soundtrack for some twentieths of a second, and returns the left and right samples at the end of each.
fn record(audio: &mut Audio<Tape>, track: &Soundtrack, twentieths: usize) -> Vec<[f32; 2]> {
    audio.play(track);
    let renderer = audio.manager.backend_mut().0.as_mut().unwrap();
    let mut samples = [0.0; 4410];
    let mut next = || {
        renderer.on_start_processing();
        renderer.process(&mut samples, 2);
        [samples[4408], samples[4409]]
    };
    (0..twentieths).map(|_| next()).collect()
}

/// Music of two layers at 0.1 each with bars of two seconds, and three effects.
fn staged() -> (Audio<Tape>, Soundtrack) {
    let tenth = i16::MAX / 10;
    let media = Media {
        music: [("tune".into(), steady(tenth, 8)), ("tune.2".into(), steady(tenth, 8))].into(),
        pieces: [("tune".into(), Piece { bar_seconds: 2.0, ..Piece::default() })].into(),
        sounds: [("hum".into(), steady(tenth, 1)), ("alarm".into(), steady(0, 1))].into(),
        mix: [("alarm".into(), Mixing { role: Role::Warning, rumble: 0.5, ..Mixing::default() })].into(),
        ..Media::default()
    };
    let track =
        Soundtrack { media: vec![Arc::new(media)], music_volume: 1.0, effects_volume: 1.0, ..Soundtrack::default() };
    (Audio::new(AudioManagerSettings::default()).unwrap(), track)
}

#[test]
fn a_layer_enters_on_the_next_bar_and_stays_through_a_lull() {
    let (mut audio, track) = staged();
    let calm = Soundtrack { music: "tune".into(), ..track };
    let tense = Soundtrack { ambience: Ambience { danger: 1, reverb: 0.0, music_ticks: None }, ..calm.clone() };
    let heard =
        [record(&mut audio, &calm, 20), record(&mut audio, &tense, 40), record(&mut audio, &calm, 140)].concat();
    let layers_at = |seconds: f32| (heard[(seconds * 20.0) as usize - 1][0] * 10.0).round();
    assert_eq!([0.9, 1.95, 2.1, 7.9, 9.9].map(layers_at), [1.0, 1.0, 2.0, 2.0, 1.0]);
}

#[test]
fn music_falls_into_step_with_a_steady_beat_and_ignores_a_paused_one() {
    // The second layer enters on the bar, which shows where the music's bars are.
    let seconds_of_next_bar = |ticks_at: fn(u32) -> u32| {
        let (mut audio, track) = staged();
        let has_entered = |twentieth: &u32| {
            let ambience =
                Ambience { danger: u8::from(*twentieth >= 50), reverb: 0.0, music_ticks: Some(ticks_at(*twentieth)) };
            record(&mut audio, &Soundtrack { music: "tune".into(), ambience, ..track.clone() }, 1)[0][0] > 0.15
        };
        (0..100).find(has_entered).unwrap() as f32 / 20.0
    };
    let ahead = seconds_of_next_bar(|twentieth| 48 + 3 * twentieth);
    let paused = seconds_of_next_bar(|_| 48);
    assert!((ahead - 3.2).abs() < 0.06 && (paused - 4.0).abs() < 0.06, "{ahead} {paused}");
}

#[test]
fn a_warning_lowers_music_and_effects_by_9_db_until_it_is_over() {
    let (mut audio, track) = staged();
    let calm = Soundtrack { music: "tune".into(), ..track };
    record(&mut audio, &calm, 20);
    let alarmed = Soundtrack { sounds: vec![Sound::note("hum"), Sound::note("alarm")], rumbles: true, ..calm };
    let heard = record(&mut audio, &alarmed, 30);
    assert_eq!([heard[5][0], heard[29][0]].map(|level| (level * 1000.0).round()), [71.0, 100.0]);
    assert_eq!([alarmed.rumble(), Soundtrack { rumbles: false, ..alarmed }.rumble()], [0.5, 0.0]);
}

#[test]
fn an_effect_is_panned_and_echoes_only_in_a_room() {
    let [open, hall] = [0.0, 1.0].map(|reverb| {
        let (mut audio, track) = staged();
        let sounds = vec![Sound { pan: -0.7, ..Sound::note("hum") }];
        record(
            &mut audio,
            &Soundtrack { sounds, ambience: Ambience { danger: 0, reverb, music_ticks: None }, ..track },
            24,
        )
    });
    assert!(open[9][0] > 2.0 * open[9][1] && open[23][0] == 0.0 && hall[23][0].abs() > 0.001, "{open:?} {hall:?}");
}

#[test]
fn a_users_own_piece_plays_without_the_built_in_layers() {
    let folder = crate::Folder::new();
    folder.write("music/.keep", "");
    let cartridge = quintet_runtime::Cartridge::of::<quintet_invaders::Invaders>();
    let layers = || {
        Media::load(&cartridge.files.with_mod(&folder.path("")), &mut Default::default()).0.upper_layers("battle").len()
    };
    assert!(layers() > 0);
    std::fs::copy(media_file("beep.mp3"), folder.path("music/battle.mp3")).unwrap();
    assert_eq!(layers(), 0);
}
