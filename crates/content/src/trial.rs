//! Plays a game without a window, for tests and benchmarks.

use crate::script::Script;
use crate::{Load, Loaded, Problems, Request, load, load_recorded};
use quintet_core::{Bot, Buttons, Input, Outcome, Start};
use std::io::Write;
use std::path::{Path, PathBuf};

/// A run that is played by script or by a bot. Wrong content or a wrong script is a panic.
pub struct Trial<G: Load> {
    /// What the rules read.
    pub content: G::Content,
    /// The state.
    pub game: G,
    /// What happened during the latest script, or the latest tick of a bot's play.
    pub events: Vec<G::Event>,
}

/// A test's input that belongs to other people, and so is not kept in the project. It is looked for in the folder
/// that `QUINTET_CASES` names, or else in `shared/cases` beside the checkout. If it is not there, this says so.
///
/// # Panics
/// If it is missing and the variable `CI` is set, so that CI cannot pass by skipping a test.
pub fn outside_case(name: &str) -> Option<PathBuf> {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/cases");
    let path = std::env::var_os("QUINTET_CASES").map_or_else(beside, PathBuf::from).join(name);
    if !path.exists() {
        assert!(
            std::env::var_os("CI").is_none(),
            "{} is missing: set QUINTET_CASES to the cases' folder",
            path.display()
        );
        // Unlike `eprintln!`, this shows even when a test's output is captured.
        writeln!(std::io::stderr(), "skipped: the outside case {name} is not here").ok();
        return None;
    }
    Some(path)
}

fn shipped<G: Load>(set: &[&str]) -> Loaded<G> {
    let request = Request { set: set.iter().map(ToString::to_string).collect(), ..Request::default() };
    let mut problems = Problems::default();
    load(&request, &mut problems).unwrap_or_else(|| panic!("{problems}"))
}

impl<G: Load> Trial<G> {
    /// The game as it ships, with some tuning values overridden, each as `KEY=VALUE`.
    pub fn new(set: &[&str]) -> Self {
        Self::of(shipped::<G>(set).content)
    }

    /// The same, with one level in place of those that ship. `name` is its place among the rules.
    pub fn on(name: &str, level: &str, set: &[&str]) -> Self {
        let mut files = shipped::<G>(set).files;
        let mut problems = Problems::default();
        let folder = |name: &str| name.rsplit_once('/').map(|(folder, _)| folder.to_owned());
        files.retain(|other, _| folder(other).is_none() || folder(other) != folder(name));
        files.insert(name.into(), level.into());
        let loaded = load_recorded::<G>(&files, &Request::default(), &mut problems);
        Self::of(loaded.unwrap_or_else(|| panic!("{problems}")).content)
    }

    /// A run of some content, from seed 0.
    pub fn of(content: G::Content) -> Self {
        Self { game: G::start(&content, &Start::default()), content, events: Vec::new() }
    }

    /// Starts a new run.
    pub fn restart(&mut self, start: &Start) -> &mut Self {
        self.game = G::start(&self.content, start);
        self
    }

    /// Starts a new run from this seed.
    pub fn seed(&mut self, seed: u64) -> &mut Self {
        self.restart(&Start { seed, ..Start::default() })
    }

    /// Plays an input script whose lines end in semicolons, or as much of it as the run lasts.
    pub fn play(&mut self, script: &str) -> &mut Self {
        self.events.clear();
        for input in Script::expand(&script.replace(';', "\n"), G::INFO, &G::extra_choices(&self.content)) {
            if self.game.outcome() == Outcome::Playing {
                self.game.step(&self.content, input, &mut self.events);
            }
        }
        self
    }

    /// Plays one tick.
    pub fn step(&mut self, input: impl Into<Input>) -> &mut Self {
        self.events.clear();
        self.game.step(&self.content, input.into(), &mut self.events);
        self
    }

    /// Plays some ticks on which each seat holds the same actions throughout.
    pub fn hold(&mut self, ticks: u32, held: &[Buttons]) -> &mut Self {
        let inputs = std::array::from_fn(|seat| held.get(seat).copied().unwrap_or_default().into());
        self.events.clear();
        for _ in 0..ticks {
            if self.game.outcome() == Outcome::Playing {
                (G::FEATURES.step_seats)(&mut self.game, &self.content, &inputs, &mut self.events);
            }
        }
        self
    }

    /// Lets a bot play until `done`, the end of the run or the last of some ticks. Returns the ticks played.
    pub fn let_play(&mut self, mut bot: impl Bot<G>, ticks: u32, mut done: impl FnMut(&Self) -> bool) -> u32 {
        for tick in 0..ticks {
            if self.game.outcome() != Outcome::Playing || done(self) {
                return tick;
            }
            let input = bot.play(&self.game, &self.content);
            self.step(input);
        }
        ticks
    }

    /// The sounds that [`events`](Self::events) make.
    pub fn sounds(&self) -> Vec<&'static str> {
        self.events.iter().filter_map(G::sound).map(|sound| sound.name).collect()
    }

    /// Counts the sounds with this name.
    pub fn heard(&self, name: &str) -> usize {
        self.sounds().into_iter().filter(|sound| *sound == name).count()
    }

    /// The `state` of a report.
    pub fn state(&self) -> serde_json::Value {
        self.game.report(&self.content)
    }
}
