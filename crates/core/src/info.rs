//! The fixed facts about a game: its names, size and controls.

use crate::controls::Action;
use crate::seats::Seating;
use crate::{Buttons, Color, Vec2};

/// Some controls, each with the message that names it.
pub type Guide = &'static [(&'static str, Buttons)];

/// The facts about a game that never change.
///
/// The genre, the blurb and the labels of controls are ids of [messages](crate::Message). A game that has no
/// `words/en.ftl` can write the text itself there.
#[derive(Debug)]
pub struct Info {
    /// The name on the command line and in stored files.
    pub id: &'static str,
    /// The name that players see.
    pub title: &'static str,
    /// A word or two for the launcher's card.
    pub genre: &'static str,
    /// One sentence for the launcher.
    pub blurb: &'static str,
    /// The game's colour in menus.
    pub accent: Color,
    /// The size of the view, which is letterboxed into the window.
    pub size: Vec2,
    /// Raised when a mended rule changes how old replays play.
    pub rules: u32,
    /// What a player can do. An action's place in the list is its bit in [`Buttons`].
    pub actions: &'static [Action],
    /// Controls that change the view alone, counted in [`Scene::switches`](crate::Scene::switches).
    pub switches: &'static [Action],
    /// The few controls that a new player needs, each under a short name.
    pub guide: Guide,
    /// The modes whose controls differ, each with its own guide.
    pub mode_guides: &'static [(&'static str, Guide)],
    /// The actions that make the game easier. One that is bound to [`Binding::Setting`](crate::controls::Binding) is
    /// held while it is turned on. Any other is pressed once, from the Assists screen. They mark a run's score.
    pub assists: Buttons,
    /// The actions that a player keeps down for a long time. With toggles on, a press starts one and the next ends it.
    pub holds: Buttons,
    /// Modes besides the usual one.
    pub modes: &'static [&'static str],
    /// What [`Input::choice`](crate::Input::choice) can name, from 1. Replays store the numbers, so add at the end.
    pub choices: &'static [&'static str],
    /// Whether its input has an aim. Such a game also implements [`Aiming`](crate::features::Aiming).
    pub aims: bool,
    /// How several players share it. Such a game also implements [`Multiplayer`](crate::features::Multiplayer).
    pub seating: Option<&'static Seating>,
    /// How many ticks of its bot's play the launcher's preview skips, to open on some action.
    pub preview_from: u32,
}

impl Info {
    /// Values for the fields that a game has no use for.
    pub const PLAIN: Self = Self {
        id: "",
        title: "",
        genre: "",
        blurb: "",
        accent: Color::WHITE,
        size: Vec2::new(800.0, 600.0),
        rules: 1,
        actions: &[],
        switches: &[],
        guide: &[],
        mode_guides: &[],
        assists: Buttons::NONE,
        holds: Buttons::NONE,
        modes: &[],
        choices: &[],
        aims: false,
        seating: None,
        preview_from: 0,
    };

    /// The few controls that a new player of a mode needs.
    pub fn guide_of(&self, mode: &str) -> Guide {
        self.mode_guides.iter().find(|(name, _)| *name == mode).map_or(self.guide, |(_, guide)| guide)
    }

    /// The most players in a run.
    pub fn max_seats(&self) -> u8 {
        self.seating.map_or(1, |seating| seating.max)
    }

    /// Whether a mode can be played online.
    pub fn plays_online(&self, mode: &str) -> bool {
        self.seating.is_some_and(|seating| !seating.sofa_modes.contains(&mode))
    }
}
