//! Sound effects and music, each on a bus of its own.

mod decode;
mod speaker;

pub use speaker::{Speaker, State};

use kira::backend::{Backend, DefaultBackend};
use kira::clock::{ClockHandle, ClockSpeed, ClockTime};
use kira::effect::compressor::CompressorBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};
use quintet_content::{File, Media};
use quintet_core::{Rng, Sound, math};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

const CROSS_FADE: Duration = Duration::from_millis(1200);
const VOLUME_FADE: Duration = Duration::from_millis(150);
/// An effect that starts again fades out its old copy in this time, to avoid a click.
const EFFECT_FADE: Duration = Duration::from_millis(25);
/// How far an untuned effect's pitch varies at random, as a fraction.
const PITCH_SPREAD: f32 = 0.06;
/// The volume and the pitch of an effect are multiplied by these while it plays backwards.
const BACKWARDS_VOLUME: f32 = 0.7;
const BACKWARDS_PITCH: f32 = 1.5;

/// What should be heard in one frame.
#[derive(Clone, Debug, Default)]
pub struct Soundtrack {
    /// Where to look for each name, in order.
    pub media: Vec<Arc<Media>>,
    /// The effects to start.
    pub sounds: Vec<Sound>,
    /// Whether they are played backwards, and more softly.
    pub backwards: bool,
    /// The music to be playing, or nothing.
    pub music: &'static str,
    /// The volume of the music bus, from 0 to 1.
    pub music_volume: f32,
    /// The volume of the effects bus, from 0 to 1.
    pub effects_volume: f32,
}

/// An effect's file, decoded when it is first played.
struct Effect {
    /// Holding the file keeps its address, which is this entry's key, from being used again.
    file: File,
    data: Option<StaticSoundData>,
    playing: Option<StaticSoundHandle>,
}

type FadeOut = Box<dyn FnOnce()>;

#[derive(Clone, Copy, PartialEq)]
struct Volumes {
    music: f32,
    effects: f32,
}

/// The sound device.
pub struct Audio<B: Backend = DefaultBackend> {
    /// The device itself.
    pub manager: AudioManager<B>,
    /// It runs for as long as the device asks for sound.
    clock: ClockHandle,
    effects_bus: TrackHandle,
    music_bus: TrackHandle,
    volumes: Option<Volumes>,
    effects: BTreeMap<usize, Effect>,
    /// The media of the latest soundtrack.
    media: Vec<Arc<Media>>,
    /// The files of the current music. The first that can be decoded is playing.
    music_files: Vec<File>,
    fade_out_music: Option<FadeOut>,
    rng: Rng,
    /// Files that could not be decoded, for the player to be told.
    pub notices: Vec<String>,
}

fn address(file: &File) -> usize {
    file.bytes.as_ref().as_ptr().addr()
}

/// Loudness is heard as roughly the square of a slider's position.
fn decibels(volume: f32) -> Decibels {
    Decibels((40.0 * math::log10(volume)).max(Decibels::SILENCE.0))
}

fn tween(duration: Duration) -> Tween {
    Tween { duration, ..Tween::default() }
}

impl<B: Backend> Audio<B> {
    /// Opens the device, if there is one.
    pub fn new(mut settings: AudioManagerSettings<B>) -> Option<Self> {
        // A limiter, for the moments at which many loud things happen together.
        let limiter = CompressorBuilder::new().threshold(-3.0).ratio(20.0).attack_duration(Duration::ZERO);
        settings.main_track_builder.add_effect(limiter);
        let mut manager = AudioManager::new(settings).ok()?;
        let mut clock = manager.add_clock(ClockSpeed::TicksPerSecond(1.0)).ok()?;
        clock.start();
        Some(Self {
            clock,
            effects_bus: manager.add_sub_track(TrackBuilder::new()).ok()?,
            music_bus: manager.add_sub_track(TrackBuilder::new()).ok()?,
            manager,
            volumes: None,
            effects: BTreeMap::new(),
            media: Vec::new(),
            music_files: Vec::new(),
            fade_out_music: None,
            rng: Rng::new(0),
            notices: Vec::new(),
        })
    }

    /// How much sound the device has asked for.
    fn time(&self) -> ClockTime {
        self.clock.time()
    }

    /// Plays a frame's soundtrack.
    pub fn play(&mut self, track: &Soundtrack) {
        self.set_volumes(Volumes { music: track.music_volume, effects: track.effects_volume });
        self.forget_unused(&track.media);
        for sound in &track.sounds {
            let files = track.media.iter().find_map(|media| media.sounds.get(sound.name));
            for file in files.into_iter().flatten() {
                if self.start_effect(file, *sound, track.backwards) {
                    break;
                }
            }
        }
        let files = track.media.iter().find_map(|media| media.music.get(track.music)).map_or(&[][..], Vec::as_slice);
        self.set_music(files);
    }

    fn set_volumes(&mut self, volumes: Volumes) {
        if self.volumes != Some(volumes) {
            let fade = if self.volumes.is_some() { VOLUME_FADE } else { Duration::ZERO };
            self.volumes = Some(volumes);
            self.music_bus.set_volume(decibels(volumes.music), tween(fade));
            self.effects_bus.set_volume(decibels(volumes.effects), tween(fade));
        }
    }

    fn set_music(&mut self, files: &[File]) {
        if files.iter().map(address).eq(self.music_files.iter().map(address)) {
            return;
        }
        if let Some(fade_out) = self.fade_out_music.take() {
            fade_out();
        }
        self.music_files = files.to_vec();
        self.fade_out_music = files.iter().find_map(|file| self.start_music(file));
    }

    /// Frees the decoded effects of other games, and of a mod's earlier versions.
    fn forget_unused(&mut self, media: &[Arc<Media>]) {
        if !media.iter().map(Arc::as_ptr).eq(self.media.iter().map(Arc::as_ptr)) {
            let used: BTreeSet<_> =
                media.iter().flat_map(|media| media.sounds.values().flatten()).map(address).collect();
            self.effects.retain(|_, effect| used.contains(&address(&effect.file)));
            self.media = media.to_vec();
        }
    }

    /// Returns false if the file cannot be decoded. An effect that is still playing starts again, so that many copies
    /// never add up.
    fn start_effect(&mut self, file: &File, sound: Sound, backwards: bool) -> bool {
        let effect = self.effects.entry(address(file)).or_insert_with(|| {
            let data = decode::whole(file).map_err(|error| self.notices.push(format!("{} {error}", file.name)));
            Effect { file: file.clone(), data: data.ok(), playing: None }
        });
        let Some(data) = &effect.data else { return false };
        if let Some(old) = &mut effect.playing {
            old.stop(tween(EFFECT_FADE));
        }
        let pitch = if sound.tuned { 1.0 } else { self.rng.between(1.0 - PITCH_SPREAD, 1.0 + PITCH_SPREAD) };
        let pitch = if backwards { pitch * BACKWARDS_PITCH } else { pitch };
        let volume = if backwards { sound.volume * BACKWARDS_VOLUME } else { sound.volume };
        let data = data.volume(decibels(volume)).playback_rate(f64::from(pitch)).reverse(backwards);
        effect.playing = self.effects_bus.play(data).ok();
        true
    }

    fn start_music(&mut self, file: &File) -> Option<FadeOut> {
        let data = decode::music(file).map_err(|error| self.notices.push(format!("{} {error}", file.name))).ok()?;
        let mut playing = self.music_bus.play(data.loop_region(..).fade_in_tween(tween(CROSS_FADE / 3))).ok()?;
        Some(Box::new(move || playing.stop(tween(CROSS_FADE))))
    }
}
