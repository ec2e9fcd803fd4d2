//! Input scripts: on each line a count of ticks, then the actions held during them.

use crate::{Format, Load, Problems, Source, suggestion};
use quintet_core::input::Point;
use quintet_core::replay::MOST_TICKS;
use quintet_core::{Aim, Buttons, Info, Input, Vec2};

/// A game's input script, for `quintet check`.
pub const fn format<G: Load>() -> Format {
    Format {
        kind: "script",
        playable: false,
        binary: None,
        likeness: |source| likeness(source, G::INFO),
        check: |source, _, problems| serde_json::json!({ "game": G::INFO.id, "ticks": Script::parse(source, G::INFO, problems).ticks() }),
    }
}

/// A point for each of the first lines that is shaped as a script's are, and one more if the game has its actions.
fn likeness(source: &Source, info: &Info) -> usize {
    const LINES_JUDGED: usize = 10_000;
    let mut points = 0;
    for line in source.text.lines().take(LINES_JUDGED) {
        let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
        if words.next().is_none_or(|count| count.parse::<usize>().is_err()) {
            continue;
        }
        let is_action = |word: &str| apply(&word.to_lowercase(), info, &mut Input::default()).is_ok();
        if words.clone().next().is_some() && words.clone().all(is_action) {
            points += 2;
        } else if !line.contains('\t') && words.all(|word| word.starts_with(char::is_alphabetic)) {
            points += 1;
        }
    }
    points
}

/// The lines of a script.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script(Vec<(usize, Input)>);

impl Script {
    /// Reads a script for a game. Lines with errors are left out.
    pub fn parse(source: &Source, info: &Info, problems: &mut Problems) -> Self {
        let (mut script, mut total) = (Self::default(), 0_usize);
        for (text, line) in source.text.lines().zip(1..) {
            let mut words = text.split('#').next().unwrap_or_default().split_whitespace();
            let Some(first) = words.next() else { continue };
            let Ok(ticks) = first.parse() else {
                problems.error(source, line, format_args!("expected a count of ticks, then a space, found {first}"));
                continue;
            };
            total = total.saturating_add(ticks);
            if total > MOST_TICKS {
                problems.error(source, line, "the script is longer than the limit of 24 hours");
                break;
            }
            let mut input = Input::default();
            for word in words {
                if let Err(why) = apply(&word.to_lowercase(), info, &mut input) {
                    problems.error(source, line, why);
                }
            }
            script.0.push((ticks, input));
        }
        script
    }

    /// How many ticks it lasts.
    pub fn ticks(&self) -> usize {
        self.0.iter().map(|line| line.0).sum()
    }

    /// The input of each tick.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.0.iter().flat_map(|&(ticks, input)| std::iter::repeat_n(input, ticks))
    }

    /// The input of each tick of a script that is written in a test.
    ///
    /// # Panics
    /// If the script has an error.
    pub fn expand(text: &str, info: &Info) -> Vec<Input> {
        let mut problems = Problems::default();
        let script = Self::parse(&Source::new("script", text), info, &mut problems);
        assert!(!problems.has_errors(), "{problems}");
        script.inputs().collect()
    }
}

fn apply(word: &str, info: &Info, input: &mut Input) -> Result<(), String> {
    let place = |word: &str, kind: &str, names: Vec<&str>| {
        let unknown =
            || format!("unknown {kind} {word}{} (one of: {})", suggestion(word, names.clone()), names.join(" "));
        names.iter().position(|name| *name == word).ok_or_else(unknown)
    };
    match word.split_once('=') {
        Some(("aim", point)) if info.aims => {
            let part = |text: &str| text.parse().ok().filter(|number: &f32| number.abs() <= Point::REACH);
            let point = point.split_once(',').and_then(|(x, y)| Some(Vec2::new(part(x)?, part(y)?)));
            let expected = || format!("expected aim=X,Y with numbers from -{0} to {0}, found {word}", Point::REACH);
            input.aim = Aim::At(Point::new(point.ok_or_else(expected)?));
        }
        Some(("buy", item)) if !info.choices.is_empty() => {
            input.choice = place(item, "item", info.choices.into())? as u8 + 1
        }
        _ => {
            input.buttons |=
                Buttons::nth(place(word, "action", info.actions.iter().map(|action| action.name).collect())?)
        }
    }
    Ok(())
}
