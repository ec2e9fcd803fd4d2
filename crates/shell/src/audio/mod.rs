//! Sound effects and music.

mod beat;
mod buses;
mod duck;
mod music;
mod soundtrack;
mod speaker;

pub use soundtrack::Soundtrack;
pub use speaker::{Speaker, State};

use buses::{Buses, Levels, decibels, tween};
use kira::backend::{Backend, DefaultBackend};
use kira::clock::{ClockHandle, ClockSpeed, ClockTime};
use kira::effect::compressor::CompressorBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, Panning};
use music::{Music, MusicHandle};
use quintet_content::staging::{Mixing, Role};
use quintet_content::{File, Media, SoundReader};
use quintet_core::{Rng, Sound};
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

/// An effect that starts again fades out its old copy in this time, to avoid a click.
const EFFECT_FADE: Duration = Duration::from_millis(25);
/// How far an untuned effect's pitch varies at random, as a fraction.
const PITCH_SPREAD: f32 = 0.06;
/// The volume and the pitch of an effect are multiplied by these while it plays backwards.
const BACKWARDS_VOLUME: f32 = 0.7;
const BACKWARDS_PITCH: f32 = 1.5;
/// The most that `mix.toml` can raise an effect by, in decibels.
const MAX_GAIN_DB: f32 = 18.0;

/// An effect's file, decoded when it is first played.
struct Effect {
    /// Holding the file keeps its address, which is this entry's key, from being used again.
    file: File,
    data: Option<StaticSoundData>,
    playing: Option<StaticSoundHandle>,
}

/// The sound device.
pub struct Audio<B: Backend = DefaultBackend> {
    /// The device itself.
    pub manager: AudioManager<B>,
    /// It runs for as long as the device asks for sound.
    clock: ClockHandle,
    buses: Buses,
    effects: BTreeMap<usize, Effect>,
    /// The media of the latest soundtrack.
    media: Vec<Arc<Media>>,
    /// The files of the current music's first layer. The first that can be decoded is playing.
    music_files: Vec<File>,
    music: Option<MusicHandle>,
    /// Whether that music has yet to start. A page may be waiting for its files.
    is_music_due: bool,
    rng: Rng,
    /// Files that could not be decoded, for the player to be told.
    pub notices: Vec<String>,
}

fn address(file: &File) -> usize {
    file.bytes.as_ref().as_ptr().addr()
}

/// Some files with their contents, once a page has them all.
fn fetch_all(files: &[File]) -> Option<Vec<File>> {
    files.iter().map(File::fetch).collect()
}

fn decode(file: &File) -> Result<StaticSoundData, String> {
    let (frames, sample_rate) = SoundReader::decode_whole(file, |[left, right]| Frame::new(left, right))?;
    Ok(StaticSoundData { sample_rate, frames: frames.into(), settings: Default::default(), slice: None })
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
            buses: Buses::new(&mut manager)?,
            manager,
            effects: BTreeMap::new(),
            media: Vec::new(),
            music_files: Vec::new(),
            music: None,
            is_music_due: false,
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
        let reverb = track.ambience.reverb.clamp(0.0, 1.0);
        self.buses.set_levels(Levels { music: track.music_volume, effects: track.effects_volume, reverb });
        self.forget_unused(&track.media);
        for (name, sound) in track.effects() {
            let files = track.media.iter().find_map(|media| media.sounds.get(name));
            for file in files.into_iter().flatten() {
                if self.start_effect(file, sound, track.mixing(name), track.backwards) {
                    break;
                }
            }
        }
        self.set_music(track);
    }

    fn set_music(&mut self, track: &Soundtrack) {
        let media = track.media.iter().find(|media| media.music.contains_key(&track.music));
        let files = media.map_or(&[][..], |media| &media.music[&track.music]);
        if !files.iter().map(address).eq(self.music_files.iter().map(address)) {
            self.music_files = files.to_vec();
            self.music = None;
            self.is_music_due = true;
        }
        if self.is_music_due
            && let Some(media) = media
            && let Some(choices) = fetch_all(files)
            && let Some(layers) = fetch_all(&media.upper_layers(&track.music))
        {
            self.is_music_due = false;
            let bar_seconds = media.pieces.get(&track.music).map_or(0.0, |piece| piece.bar_seconds);
            self.music = self.start_music(&choices, &layers, bar_seconds, track.ambience.danger);
        }
        if let Some(music) = &self.music {
            music.follow(track.ambience);
        }
    }

    fn start_music(&mut self, choices: &[File], layers: &[File], bar_seconds: f64, danger: u8) -> Option<MusicHandle> {
        let open = |file| Music::open(file, bar_seconds).map_err(|error| self.notices.push(error)).ok();
        let mut music = choices.iter().find_map(open)?;
        for file in layers {
            self.notices.extend(music.add_layer(file).err());
        }
        self.buses.music.play(music.with_danger(danger)).ok()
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

    /// Returns false if the file cannot be decoded, or has not come. An effect that is still playing starts again, so that many copies
    /// never add up.
    fn start_effect(&mut self, file: &File, sound: Sound, mixing: Mixing, backwards: bool) -> bool {
        let effect = match self.effects.entry(address(file)) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let Some(fetched) = file.fetch() else { return false };
                let data = decode(&fetched).map_err(|error| self.notices.push(format!("{} {error}", file.name)));
                entry.insert(Effect { file: file.clone(), data: data.ok(), playing: None })
            }
        };
        let Some(data) = &effect.data else { return false };
        if let Some(old) = &mut effect.playing {
            old.stop(tween(EFFECT_FADE));
        }
        let pitch = if sound.tuned { 1.0 } else { self.rng.between(1.0 - PITCH_SPREAD, 1.0 + PITCH_SPREAD) };
        let pitch = if backwards { pitch * BACKWARDS_PITCH } else { pitch };
        let volume = if backwards { sound.volume * BACKWARDS_VOLUME } else { sound.volume };
        let volume = decibels(volume) + Decibels(mixing.gain_db.min(MAX_GAIN_DB));
        let data = data.volume(volume).panning(Panning(sound.pan)).playback_rate(f64::from(pitch)).reverse(backwards);
        let role = if backwards { Role::Effect } else { mixing.role };
        effect.playing = self.buses.make_way_for(role, data.duration()).play(data).ok();
        true
    }
}
