//! The mix during play: how far each warning stands above all else that is heard with it.
//!
//! The human-like bot's run is mixed twice. The second time the warnings are silent, but all else still makes way for
//! them, so the difference between the two mixes is the warnings alone.

use kira::AudioManagerSettings;
use kira::backend::{Backend, Renderer};
use quintet_benches::{check_target, percentile};
use quintet_content::staging::Role;
use quintet_content::{Media, Problems, Request};
use quintet_core::{Outcome, Start, TICK_RATE, math};
use quintet_runtime::LoadedGame;
use quintet_runtime::store::Settings;
use quintet_shell::audio::{Audio, Soundtrack};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

const RATE: u32 = 44_100;
const SAMPLES_PER_TICK: usize = 2 * (RATE / TICK_RATE) as usize;
const RUN_TICKS: u32 = 12 * 60 * TICK_RATE;
/// A warning is measured over its first three tenths of a second.
const WARNING_TICKS: usize = 18;

/// A sound device that plays only when it is asked to.
#[derive(Default)]
struct Tape(Option<Renderer>);

impl Backend for Tape {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self::default(), RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

fn mix_tick(audio: &mut Audio<Tape>, track: &Soundtrack) -> [f32; SAMPLES_PER_TICK] {
    audio.play(track);
    let renderer = audio.manager.backend_mut().0.as_mut().expect("it has started");
    let mut samples = [0.0; SAMPLES_PER_TICK];
    renderer.on_start_processing();
    renderer.process(&mut samples, 2);
    samples
}

fn decibels(power: f32) -> f64 {
    f64::from(10.0 * math::log10(power))
}

fn without_warnings(media: &Media) -> Media {
    let mut media = media.clone();
    for mixing in media.mix.values_mut().filter(|mixing| mixing.role == Role::Warning) {
        mixing.gain_db = -200.0;
    }
    media
}

fn measure(name: &str, loaded: Rc<dyn LoadedGame>, start: &Start) -> bool {
    let media = [loaded.media().clone(), Arc::new(without_warnings(loaded.media()))];
    let mut mixers = [0, 1].map(|_| Audio::<Tape>::new(AudioManagerSettings::default()).expect("a tape always opens"));
    let volume = Settings::fraction(Settings::default().music, Settings::VOLUMES);
    let mut run = loaded.start(start);
    run.use_human_bot();
    // For each tick, the energy of the warnings and that of the rest.
    let mut energies = Vec::new();
    let mut warnings = Vec::new();
    let mut peak: f32 = 0.0;
    while run.ticks() < RUN_TICKS && run.outcome() == Outcome::Playing {
        let input = run.ask_bot();
        run.step(input);
        let status = run.status();
        let track = |media: &Arc<Media>| Soundtrack {
            media: vec![media.clone()],
            sounds: run.sounds(),
            music: status.music.into(),
            ambience: status.ambience,
            music_volume: volume,
            effects_volume: volume,
            ..Soundtrack::default()
        };
        let [whole, rest] = [0, 1].map(|index| mix_tick(&mut mixers[index], &track(&media[index])));
        let started =
            run.sounds().into_iter().filter(|sound| track(&media[0]).mixing(sound.name).role == Role::Warning);
        warnings.extend(started.map(|sound| (sound.name, energies.len())));
        peak = whole.iter().fold(peak, |peak, sample| peak.max(sample.abs()));
        let warning_energy: f32 = whole.iter().zip(rest).map(|(whole, rest)| (whole - rest) * (whole - rest)).sum();
        energies.push((warning_energy, rest.iter().map(|sample| sample * sample).sum::<f32>()));
    }

    let mean_power =
        energies.iter().map(|(warning, rest)| warning + rest).sum::<f32>() / (energies.len() * SAMPLES_PER_TICK) as f32;
    println!("{}: {:.1} dB RMS, with a peak of {:.1} dB", name, decibels(mean_power), decibels(peak * peak));
    let mut margins: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
    for (name, tick) in warnings {
        let Some(heard) = energies.get(tick..tick + WARNING_TICKS) else { continue };
        let ratio =
            heard.iter().map(|(warning, _)| warning).sum::<f32>() / heard.iter().map(|(_, rest)| rest).sum::<f32>();
        margins.entry(name).or_default().push(decibels(ratio));
    }
    let mut targets_met = peak < 1.0;
    for (name, mut margins) in margins {
        let label = format!("  {name}, {} times: least dB above all else", margins.len());
        targets_met &= check_target(&label, percentile(&mut margins, 0.0), 3.0..);
    }
    targets_met
}

pub fn run() -> bool {
    let mut targets_met = true;
    for cartridge in quintet::cartridges() {
        let loaded = cartridge.load(&Request::default(), &mut Problems::default()).expect("it loads");
        targets_met &= measure(cartridge.info.id, loaded.clone(), &Start::default());
        // The mode that the launcher offers first may be another.
        if let Some(opening) = loaded.openings(&Default::default()).first().filter(|first| !first.start.mode.is_empty())
        {
            targets_met &= measure(&format!("{} {}", cartridge.info.id, opening.start.mode), loaded, &opening.start);
        }
    }
    targets_met
}
