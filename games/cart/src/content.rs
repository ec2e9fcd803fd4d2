//! Compiles the scripts among a game's rules: one cart of the user's, or else the samples.

use crate::api;
use crate::script::{Program, Result, ScriptError, Value, fail};
use quintet_content::mods::CART_SCRIPT;
use quintet_content::{Problems, Rules, Source};
use quintet_core::MAX_SEATS;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::{Mutex, PoisonError};

/// The samples, each of which is a mode and a folder of `assets/samples`.
pub const SAMPLES: [&str; 3] = ["conkers", "deep-well", "ice-sumo"];
/// Among the rules, the names of the sounds and the music, one on each line. A replay must know them without the files.
pub const AUDIO_LIST: &str = "audio.txt";
const MAX_AUDIO_NAMES: usize = 512;
const MAX_AUDIO_NAME_BYTES: usize = 64;
const MAX_TITLE_CHARS: usize = 40;
const MAX_ABOUT_CHARS: usize = 120;
/// The functions that every script has, each with its number of parameters and its first line.
const REQUIRED: [(&str, usize, &str); 3] =
    [("start", 0, "fn start()"), ("step", 1, "fn step(inputs)"), ("draw", 0, "fn draw()")];

/// What the rules read.
pub struct Content {
    /// There is at least one. Each has the mode that plays it, which is empty for a user's cart.
    pub(crate) scripts: Vec<(&'static str, Script)>,
    pub(crate) audio_names: Rc<BTreeSet<&'static str>>,
}

/// One cart's script.
pub struct Script {
    pub source: Source,
    pub program: Program,
    pub title: Option<String>,
    pub about: String,
    pub max_seats: u8,
}

pub fn sample_path(name: &str) -> String {
    format!("samples/{name}/{CART_SCRIPT}")
}

impl Content {
    pub(crate) fn parse(rules: &Rules, problems: &mut Problems) -> Option<Self> {
        let samples = SAMPLES.map(|name| (name, sample_path(name)));
        let mut scripts = Vec::new();
        for (mode, path) in [("", CART_SCRIPT.to_owned())].into_iter().chain(samples) {
            if let Some(source) = rules.get(&path) {
                scripts.push((mode, Script::compile(source, problems)?));
            }
        }
        if scripts.is_empty() && !problems.has_errors() {
            problems.file_error(CART_SCRIPT, "the cart has no script");
        }
        let names = rules.get(AUDIO_LIST).map_or("", |list| &list.text).lines();
        if names.clone().count() > MAX_AUDIO_NAMES || names.clone().any(|name| name.len() > MAX_AUDIO_NAME_BYTES) {
            let limit = format!("at most {MAX_AUDIO_NAMES} sounds, with names of up to {MAX_AUDIO_NAME_BYTES} bytes");
            problems.file_error("sounds", format_args!("a cart can have {limit}"));
        }
        (!problems.has_errors()).then(|| Self { scripts, audio_names: Rc::new(names.map(intern).collect()) })
    }

    /// The script that a mode plays. Any other mode plays the first.
    pub(crate) fn script(&self, mode: &str) -> &Script {
        let (_, script) = self.find(mode);
        script
    }

    /// The name of the sample that a mode plays, unless it plays the user's script.
    pub(crate) fn sample(&self, mode: &str) -> Option<&'static str> {
        let (name, _) = self.find(mode);
        (!name.is_empty()).then_some(name)
    }

    fn find(&self, mode: &str) -> &(&'static str, Script) {
        self.scripts.iter().find(|(own, _)| *own == mode).unwrap_or(&self.scripts[0])
    }

    /// The user's script, unless these are the samples.
    pub(crate) fn own_script(&self) -> Option<&Script> {
        self.scripts.iter().find(|(mode, _)| mode.is_empty()).map(|(_, script)| script)
    }
}

/// The engine names sounds by `&'static str`. Each name is kept once, however often a cart is reloaded.
fn intern(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    names.get(name).copied().unwrap_or_else(|| {
        let kept: &'static str = name.to_owned().leak();
        names.insert(kept);
        kept
    })
}

/// Adds a script's error to a list of problems.
pub fn report(error: &ScriptError, source: &Source, problems: &mut Problems) {
    if error.line == 0 {
        problems.file_error(&source.name, &error.message);
    } else {
        problems.error(source, error.line, &error.message);
    }
}

impl Script {
    pub fn compile(source: &Source, problems: &mut Problems) -> Option<Self> {
        let script = match Self::new(source) {
            Ok(script) => script,
            Err(error) => {
                report(&error, source, problems);
                return None;
            }
        };
        for (_, line) in script.program.state_changes.iter().filter(|(function, _)| function == "draw") {
            problems.warning(source, *line, "draw() works on a copy of the state, so this is lost; do it in step()");
        }
        Some(script)
    }

    fn new(source: &Source) -> Result<Self> {
        let program = Program::new(&source.text, &api::functions(), &api::CONSTANTS)?;
        for (name, parameters, first_line) in REQUIRED {
            if !program.has_function(name, parameters) {
                fail!("the script has no `{first_line}`; every cart needs start(), step(inputs) and draw()");
            }
        }
        let max_seats = match program.constants.get("SEATS") {
            None => MAX_SEATS as u8,
            Some((Value::Int(seats), _)) if (1..=MAX_SEATS as i64).contains(seats) => *seats as u8,
            Some((_, line)) => return Err(ScriptError::new(format!("SEATS must be from 1 to {MAX_SEATS}")).at(*line)),
        };
        let title = text_constant(&program, "TITLE", MAX_TITLE_CHARS)?;
        let about = text_constant(&program, "ABOUT", MAX_ABOUT_CHARS)?.unwrap_or_default();
        Ok(Self { source: source.clone(), program, title, about, max_seats })
    }
}

fn text_constant(program: &Program, name: &str, max_chars: usize) -> Result<Option<String>> {
    match program.constants.get(name) {
        None => Ok(None),
        Some((Value::Text(text), _)) if text.chars().count() <= max_chars && !text.contains(char::is_control) => {
            Ok(Some(text.to_string()))
        }
        Some((_, line)) => {
            Err(ScriptError::new(format!("{name} must be a string of up to {max_chars} characters on one line"))
                .at(*line))
        }
    }
}
