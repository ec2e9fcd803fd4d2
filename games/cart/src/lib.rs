//! Carts: games that are written as Rhai scripts. `docs/carts.md` shows how to make one.
//!
//! [`Cart`] is one game whose content is a script, and a user's cart is loaded as a mod of it. With no mod, it plays
//! the samples. Its own sprites and sounds are a kit that every cart can use.

mod api;
mod bot;
mod content;
mod controls;
mod files;
mod host;
mod picture;
mod rules;
mod script;
mod touch;
mod view;

pub use bot::CartBot;
pub use content::Content;
pub use controls::{A, ACTIONS, B, DOWN, LEFT, RIGHT, UP};
pub use host::Event;
pub use rules::Cart;
pub use view::CartView;

use quintet_content::mods::CART_SCRIPT;
use quintet_content::{Dir, Format, Load, Parts, Problem, Problems, Request, Rules};
use quintet_core::color::palette::ROSE2;
use quintet_core::features::Multiplayer;
use quintet_core::game::Opening;
use quintet_core::{Features, Game, Info, Input, Inputs, Message, Outcome, Progress, Sound, Start, message, seats};
use script::Value;

/// Each function that a script can call, as the manual gives it.
pub fn signatures() -> Vec<&'static str> {
    api::functions().into_iter().map(|native| native.signature).collect()
}

/// A sample's title is a message, so that it is translated. A user's is shown as they wrote it.
fn title_of(content: &Content, mode: &str) -> Message {
    match content.sample(mode) {
        Some(sample) => Message::id(format!("mode-{sample}")),
        None => content.script(mode).title.as_ref().map_or(message!("untitled"), Message::from),
    }
}

impl Game for Cart {
    const INFO: &'static Info = &Info {
        id: "cart",
        title: "Carts",
        genre: "genre",
        blurb: "blurb",
        accent: ROSE2,
        size: picture::SIZE,
        actions: ACTIONS,
        guide: &[("guide-move", LEFT.with(RIGHT).with(UP).with(DOWN)), ("action-a", A), ("action-b", B)],
        modes: &content::SAMPLES,
        seating: Some(&controls::SEATING),
        ..Info::PLAIN
    };
    const FEATURES: Features<Self> = Features::NONE.multiplayer().touch();

    type Content = Content;
    type Event = Event;
    type View = CartView;
    type Bot = CartBot;

    fn start(content: &Content, start: &Start) -> Self {
        Self::new(content, start)
    }

    fn step(&mut self, content: &Content, input: Input, events: &mut Vec<Event>) {
        self.play_tick(content, &seats::first_only(input), events);
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn score(&self) -> u64 {
        self.state.value().property("score").and_then(Value::as_number).map_or(0, |score| (score as i64).max(0) as u64)
    }

    fn stage(&self, content: &Content) -> Message {
        title_of(content, &self.mode)
    }

    fn report(&self, _: &Content) -> serde_json::Value {
        self.state.to_json()
    }

    fn sync_values(&self) -> Vec<i64> {
        vec![self.ticks.into(), self.rng.clone().bits().into()]
    }

    fn sound(event: &Event) -> Option<Sound> {
        let Event::Sound { name, volume } = *event else { return None };
        Some(Sound { volume, ..Sound::noise(name) })
    }

    fn music(&self, content: &Content) -> &'static str {
        content.audio_names.get(self.music.as_str()).copied().unwrap_or_default()
    }

    fn openings(content: &Content, _: &Progress) -> Vec<Opening> {
        if content.own_script().is_some() {
            return vec![Opening::new(message!("start"), Start::default())];
        }
        let opening = |(mode, _): &(&str, content::Script)| Opening {
            detail: Message::id(format!("mode-{mode}-about")),
            ..Opening::new(title_of(content, mode), Start { mode: mode.to_string(), ..Start::default() })
        };
        content.scripts.iter().map(opening).collect()
    }

    fn adapt(&mut self, _: &Content, new: &Content) {
        self.reload(new);
    }

    fn end_message(&self, _: &Content) -> Message {
        Message::from(&self.end_message)
    }
}

impl Multiplayer for Cart {
    fn step_seats(&mut self, content: &Content, inputs: &Inputs, events: &mut Vec<Event>) {
        self.play_tick(content, inputs, events);
    }

    fn seat_bot(bot: &mut CartBot, seat: usize) {
        bot.seat = seat;
    }

    fn seat_of(_: &Event) -> Option<usize> {
        None
    }

    /// The engine does not know which of a script's numbers are positions.
    fn smooth_correction(_: &mut CartView, _: &Self, _: &Self) {}
}

impl Load for Cart {
    const FILES: &'static Dir<'static> = &quintet_content::assets!();
    const PLAYS_CARTS: bool = true;
    const FORMATS: &'static [Format] = &[files::FORMAT];

    fn gather(request: &Request, parts: &mut Parts, problems: &mut Problems) {
        files::gather(request, parts, problems);
    }

    fn parse(rules: &Rules, problems: &mut Problems) -> Option<Content> {
        Content::parse(rules, problems)
    }

    fn tools() -> Vec<(&'static str, Vec<u8>)> {
        Vec::from_iter(Self::FILES.get_file(CART_SCRIPT).map(|file| (CART_SCRIPT, file.contents().into())))
    }

    fn title_and_blurb(content: &Content) -> Option<(Message, Message)> {
        content.own_script().map(|script| (title_of(content, ""), Message::from(&script.about)))
    }

    fn max_seats(content: &Content, mode: &str) -> u8 {
        content.script(mode).max_seats
    }

    fn script_error(&self, content: &Content) -> Option<Problem> {
        let mut problems = Problems::default();
        content::report(&*self.find_error(content)?, &content.script(&self.mode).source, &mut problems);
        problems.list().first().cloned()
    }
}
