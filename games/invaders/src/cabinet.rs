//! The one game that the engine sees. It hands every call on to Classic or to Arcade, and has no rules of its own.
//!
//! A state, its content, its view and its events always belong to the same one of the two. Where the types cannot say
//! so, a call with a mixed pair does nothing.

use crate::arcade::{self, Arcade};
use crate::rules::Invaders;
use crate::{ARCADE, BLITZ};
use quintet_content::{Dir, Format, Load, Parts, Problems, Request, Rules};
use quintet_core::draw::Figure;
use quintet_core::features::{Ambience, Campaign, Menus, Multiplayer, Soundscape, Story, Touch};
use quintet_core::game::Opening;
use quintet_core::menu::GameMenu;
use quintet_core::touch::TouchControls;
use quintet_core::{
    Bot, Canvas, Features, Game, Info, Input, Inputs, Journal, Message, Outcome, Progress, Scene, Sheet, Sound, Start,
    Vec2, View, message, seats,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A run of any mode of Invaders.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Cabinet {
    /// The usual mode.
    Classic(Box<Invaders>),
    /// Arcade or Blitz.
    Arcade(Box<Arcade>),
}

pub struct Content {
    classic: <Invaders as Game>::Content,
    /// A replay of Classic need not carry Arcade's files.
    arcade: Option<<Arcade as Game>::Content>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Classic(<Invaders as Game>::Event),
    Arcade(<Arcade as Game>::Event),
}

pub enum CabinetView {
    Classic(Box<<Invaders as Game>::View>),
    Arcade(Box<<Arcade as Game>::View>),
    /// For a state whose content is missing.
    Blank,
}

#[derive(Clone, Debug, Default)]
pub struct CabinetBot {
    classic: <Invaders as Game>::Bot,
    arcade: <Arcade as Game>::Bot,
}

/// Evaluates the same expression for whichever game is running, with that game's content and, if asked for, its view.
macro_rules! either {
    ($cabinet:expr, $content:expr, |$game:ident, $own:ident| $body:expr) => {
        match ($cabinet, &$content.classic, &$content.arcade) {
            (Cabinet::Classic($game), $own, _) => $body,
            (Cabinet::Arcade($game), _, Some($own)) => $body,
            _ => Default::default(),
        }
    };
    ($cabinet:expr, $content:expr, $any_view:expr, |$game:ident, $own:ident, $view:ident| $body:expr) => {
        match ($cabinet, &$content.classic, &$content.arcade, $any_view) {
            (Cabinet::Classic($game), $own, _, CabinetView::Classic($view)) => $body,
            (Cabinet::Arcade($game), _, Some($own), CabinetView::Arcade($view)) => $body,
            _ => Default::default(),
        }
    };
}

/// An event of one of the two games.
trait OwnEvent: Sized {
    fn wrap(self) -> Event;
    fn unwrap(event: &Event) -> Option<Self>;
}

impl OwnEvent for crate::rules::Event {
    fn wrap(self) -> Event {
        Event::Classic(self)
    }

    fn unwrap(event: &Event) -> Option<Self> {
        if let Event::Classic(own) = *event { Some(own) } else { None }
    }
}

impl OwnEvent for arcade::Event {
    fn wrap(self) -> Event {
        Event::Arcade(self)
    }

    fn unwrap(event: &Event) -> Option<Self> {
        if let Event::Arcade(own) = *event { Some(own) } else { None }
    }
}

fn own_events<E: OwnEvent>(events: &[Event]) -> Vec<E> {
    events.iter().filter_map(E::unwrap).collect()
}

impl Game for Cabinet {
    const INFO: &'static Info = &crate::INFO;
    const FEATURES: Features<Self> = Features::NONE.campaign().multiplayer().story().soundscape().touch().menus();

    type Content = Content;
    type Event = Event;
    type View = CabinetView;
    type Bot = CabinetBot;

    fn start(content: &Content, start: &Start) -> Self {
        match (start.mode.as_str(), &content.arcade) {
            (ARCADE | BLITZ, Some(own)) => Self::Arcade(Box::new(Arcade::start(own, start))),
            _ => Self::Classic(Box::new(Invaders::start(&content.classic, start))),
        }
    }

    fn step(&mut self, content: &Content, input: Input, events: &mut Vec<Event>) {
        self.step_seats(content, &seats::first_only(input), events);
    }

    fn outcome(&self) -> Outcome {
        match self {
            Self::Classic(game) => game.outcome(),
            Self::Arcade(game) => game.outcome(),
        }
    }

    fn score(&self) -> u64 {
        match self {
            Self::Classic(game) => game.score(),
            Self::Arcade(game) => game.score(),
        }
    }

    fn stage(&self, content: &Content) -> Message {
        either!(self, content, |game, own| game.stage(own))
    }

    fn report(&self, content: &Content) -> serde_json::Value {
        either!(self, content, |game, own| game.report(own))
    }

    fn sync_values(&self) -> Vec<i64> {
        match self {
            Self::Classic(game) => game.sync_values(),
            Self::Arcade(game) => game.sync_values(),
        }
    }

    fn sound(event: &Event) -> Option<Sound> {
        match event {
            Event::Classic(event) => Invaders::sound(event),
            Event::Arcade(event) => Arcade::sound(event),
        }
    }

    fn music(&self, content: &Content) -> &'static str {
        either!(self, content, |game, own| game.music(own))
    }

    fn openings(_: &Content, progress: &Progress) -> Vec<Opening> {
        let opening = |mode: &str, title: Message, detail: Message| Opening {
            detail,
            has_shortcut: mode.is_empty(),
            ..Opening::new(title, Start { mode: mode.into(), ..Start::default() })
        };
        let mut openings = vec![
            opening(ARCADE, message!("opening-arcade"), message!("opening-arcade-detail")),
            opening(BLITZ, message!("opening-blitz"), message!("opening-blitz-detail")),
            opening("", message!("opening-classic"), message!("opening-classic-detail")),
        ];
        if let Some(later) = arcade::later_opening(progress) {
            openings.insert(1, later);
        }
        openings
    }

    fn adapt(&mut self, old: &Content, new: &Content) {
        match (self, &old.arcade, &new.arcade) {
            (Self::Classic(game), ..) => game.adapt(&old.classic, &new.classic),
            (Self::Arcade(game), Some(old), Some(new)) => game.adapt(old, new),
            // An edit took Arcade's files away, so the run has nothing left to play but Classic.
            (cabinet, ..) => *cabinet = Self::start(new, &Start::default()),
        }
    }

    fn end_message(&self, content: &Content) -> Message {
        either!(self, content, |game, own| game.end_message(own))
    }
}

impl Load for Cabinet {
    const FILES: &'static Dir<'static> = Invaders::FILES;
    const FORMATS: &'static [Format] = Arcade::FORMATS;

    fn gather(request: &Request, parts: &mut Parts, problems: &mut Problems) {
        Arcade::gather(request, parts, problems);
    }

    fn migrate_rules(rules: &mut Rules) {
        Invaders::migrate_rules(rules);
    }

    fn parse(rules: &Rules, problems: &mut Problems) -> Option<Content> {
        Some(Content { classic: Invaders::parse(rules, problems)?, arcade: Arcade::parse(rules, problems) })
    }
}

impl Campaign for Cabinet {
    fn update_progress(event: &Event, progress: &mut Progress) {
        if let Event::Arcade(event) = event {
            Arcade::update_progress(event, progress);
        }
    }

    fn merge_progress(mine: &Progress, theirs: &Progress) -> Option<Progress> {
        Arcade::merge_progress(mine, theirs)
    }
}

impl Multiplayer for Cabinet {
    fn step_seats(&mut self, content: &Content, inputs: &Inputs, events: &mut Vec<Event>) {
        either!(self, content, |game, own| {
            let mut happened = Vec::new();
            game.step_seats(own, inputs, &mut happened);
            events.extend(happened.into_iter().map(OwnEvent::wrap));
        })
    }

    fn seat_bot(bot: &mut CabinetBot, seat: usize) {
        Invaders::seat_bot(&mut bot.classic, seat);
        Arcade::seat_bot(&mut bot.arcade, seat);
    }

    fn seat_of(event: &Event) -> Option<usize> {
        match event {
            Event::Classic(event) => Invaders::seat_of(event),
            Event::Arcade(event) => Arcade::seat_of(event),
        }
    }

    fn smooth_correction(view: &mut CabinetView, shown: &Self, corrected: &Self) {
        match (view, shown, corrected) {
            (CabinetView::Classic(view), Self::Classic(from), Self::Classic(to)) => view.smooth_correction(from, to),
            (CabinetView::Arcade(view), Self::Arcade(from), Self::Arcade(to)) => view.smooth_correction(from, to),
            _ => {}
        }
    }
}

impl Story for Cabinet {
    fn note_moments(&self, content: &Content, events: &[Event], journal: &mut Journal) {
        either!(self, content, |game, own| game.note_moments(own, &own_events(events), journal))
    }

    fn statistic(&self, content: &Content, name: &str) -> Option<u64> {
        either!(self, content, |game, own| game.statistic(own, name))
    }

    fn landmark(&self, content: &Content, view: &CabinetView, scene: &Scene, name: &str) -> Option<Vec2> {
        either!(self, content, view, |game, own, view| game.landmark(own, view, scene, name))
    }

    fn figure(content: &Content, sheet: &Sheet, name: &str, pose: &str, ticks: f32) -> Figure {
        let of_arcade = content.arcade.as_ref().and_then(|own| arcade::figure(own, sheet, name, ticks));
        of_arcade.unwrap_or_else(|| Invaders::figure(&content.classic, sheet, name, pose, ticks))
    }
}

impl Soundscape for Cabinet {
    fn ambience(&self, content: &Content) -> Ambience {
        either!(self, content, |game, own| game.ambience(own))
    }

    fn sound_position(&self, content: &Content, view: &CabinetView, event: &Event) -> Option<f32> {
        either!(self, content, view, |game, own, view| game.sound_position(own, view, &OwnEvent::unwrap(event)?))
    }
}

impl Touch for Cabinet {
    fn touch_controls(&self, content: &Content, seat: usize) -> TouchControls {
        either!(self, content, |game, own| game.touch_controls(own, seat))
    }
}

impl Menus for Cabinet {
    fn menu(&self, content: &Content, sheet: &Sheet, seat: usize) -> Option<GameMenu> {
        match self {
            Self::Classic(_) => None,
            Self::Arcade(game) => game.menu(content.arcade.as_ref()?, sheet, seat),
        }
    }
}

impl View<Cabinet> for CabinetView {
    fn new(cabinet: &Cabinet, content: &Content, sheet: Arc<Sheet>) -> Self {
        match (cabinet, &content.arcade) {
            (Cabinet::Classic(game), _) => {
                Self::Classic(Box::new(View::<Invaders>::new(game, &content.classic, sheet)))
            }
            (Cabinet::Arcade(game), Some(own)) => Self::Arcade(Box::new(View::<Arcade>::new(game, own, sheet))),
            (Cabinet::Arcade(_), None) => Self::Blank,
        }
    }

    fn update(&mut self, cabinet: &Cabinet, content: &Content, events: &[Event]) {
        either!(cabinet, content, self, |game, own, view| view.update(game.as_ref(), own, &own_events(events)))
    }

    fn draw(&self, cabinet: &Cabinet, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        either!(cabinet, content, self, |game, own, view| view.draw(game.as_ref(), own, scene, canvas))
    }

    fn locate(&self, _: &Cabinet, other: &Cabinet, _: &Content, _: &Scene) -> Option<Vec2> {
        Some(match other {
            Cabinet::Classic(game) => game.ships[0].position.now,
            Cabinet::Arcade(game) => game.ships[0].position.now,
        })
    }
}

impl Bot<Cabinet> for CabinetBot {
    fn play(&mut self, cabinet: &Cabinet, content: &Content) -> Input {
        match (cabinet, &content.arcade) {
            (Cabinet::Classic(game), _) => self.classic.play(game.as_ref(), &content.classic),
            (Cabinet::Arcade(game), Some(own)) => self.arcade.play(game.as_ref(), own),
            (Cabinet::Arcade(_), None) => Input::default(),
        }
    }

    fn human(seed: u64) -> Self {
        Self { classic: Bot::<Invaders>::human(seed), arcade: Bot::<Arcade>::human(seed) }
    }

    fn cause_of_death(cabinet: &Cabinet, content: &Content, events: &[Event]) -> Option<String> {
        either!(cabinet, content, |game, own| cause_of_death(game.as_ref(), own, events))
    }
}

fn cause_of_death<G: Game<Event: OwnEvent>>(game: &G, content: &G::Content, events: &[Event]) -> Option<String> {
    G::Bot::cause_of_death(game, content, &own_events(events))
}
