//! Input scripts: on each line a count of ticks, then the actions held during them.

use crate::{Format, Load, Problems, Source, suggestion};
use quintet_core::input::Point;
use quintet_core::replay::MAX_TICKS;
use quintet_core::{Aim, Buttons, Info, Input, Vec2};

/// A game's input script, for `quintet check`.
pub const fn format<G: Load>() -> Format {
    Format {
        kind: "script",
        playable: false,
        binary: None,
        match_score: |source| match_score(source, G::INFO),
        check: |source, _, problems| {
            let script = Script::parse(source, G::INFO, &[], problems);
            serde_json::json!({ "game": G::INFO.id, "ticks": script.ticks() })
        },
    }
}

/// Scores a text: one point for each line that looks like a script's, and two if the line names the game's actions.
fn match_score(source: &Source, info: &Info) -> usize {
    const MAX_LINES: usize = 10_000;
    let mut points = 0;
    for line in source.text.lines().take(MAX_LINES) {
        let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
        if words.next().is_none_or(|count| count.parse::<usize>().is_err()) {
            continue;
        }
        let is_action = |word: &str| apply(&word.to_lowercase(), info, &[], &mut Input::default()).is_ok();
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
pub struct Script {
    lines: Vec<Line>,
}

/// An input, and how many ticks it is held for.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Line {
    ticks: usize,
    input: Input,
}

impl Script {
    /// Reads a script for a game. Lines with errors are left out.
    pub fn parse(source: &Source, info: &Info, extra_choices: &[String], problems: &mut Problems) -> Self {
        let mut script = Self::default();
        let mut total = 0_usize;
        for (text, line) in source.text.lines().zip(1..) {
            let mut words = text.split('#').next().unwrap_or_default().split_whitespace();
            let Some(first) = words.next() else { continue };
            let Ok(ticks) = first.parse() else {
                problems.error(source, line, format_args!("expected a count of ticks, then a space, found {first}"));
                continue;
            };
            total = total.saturating_add(ticks);
            if total > MAX_TICKS {
                problems.error(source, line, "the script is longer than the limit of 24 hours");
                break;
            }
            let mut input = Input::default();
            for word in words {
                if let Err(why) = apply(&word.to_lowercase(), info, extra_choices, &mut input) {
                    problems.error(source, line, why);
                }
            }
            script.lines.push(Line { ticks, input });
        }
        script
    }

    /// How many ticks it lasts.
    pub fn ticks(&self) -> usize {
        self.lines.iter().map(|line| line.ticks).sum()
    }

    /// The input of each tick.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.lines.iter().flat_map(|line| std::iter::repeat_n(line.input, line.ticks))
    }

    /// The input of each tick of a script that is written in a test.
    ///
    /// # Panics
    /// If the script has an error.
    pub fn expand(text: &str, info: &Info, extra_choices: &[String]) -> Vec<Input> {
        let mut problems = Problems::default();
        let script = Self::parse(&Source::new("script", text), info, extra_choices, &mut problems);
        assert!(!problems.has_errors(), "{problems}");
        script.inputs().collect()
    }
}

fn apply(word: &str, info: &Info, extra_choices: &[String], input: &mut Input) -> Result<(), String> {
    let index_of = |word: &str, kind: &str, names: Vec<&str>| {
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
            let choices = info.choices.iter().copied().chain(extra_choices.iter().map(String::as_str));
            input.choice = index_of(item, "item", choices.collect())? as u8 + 1
        }
        _ => {
            let actions = info.actions.iter().map(|action| action.name).collect();
            input.buttons |= Buttons::nth(index_of(word, "action", actions)?);
        }
    }
    Ok(())
}
