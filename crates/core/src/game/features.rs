//! Optional traits, for what only some games need.
//!
//! A game implements the ones that it wants, and lists them in [`Game::FEATURES`]:
//!
//! ```text
//! const FEATURES: Features<Self> = Features::NONE.campaign().racing();
//! ```

use crate::draw::Figure;
use crate::menu::GameMenu;
use crate::touch::TouchControls;
use crate::{Buttons, Game, Inputs, Journal, Progress, Scene, Sheet, Start, Vec2};

/// A game that remembers something between runs, such as a checkpoint or best times.
pub trait Campaign: Game {
    /// Adds what an event achieved to the stored progress. This is called only in live play of the built-in game.
    fn update_progress(event: &Self::Event, progress: &mut Progress);

    /// Combines two players' progress. Returns `None` if that would lose something, as it would with two checkpoints.
    fn merge_progress(_mine: &Progress, _theirs: &Progress) -> Option<Progress> {
        None
    }

    /// Turns progress that an older release stored into today's. It must leave today's progress as it is.
    ///
    /// For the progress that a replay starts with, `recorded_on` is the replay's content. For a saved game there is none:
    /// it was made on the built-in content of the release that wrote it.
    fn migrate_progress(_progress: &mut Progress, _recorded_on: Option<&Self::Content>) {}

    /// Where "Play again" starts. With `None`, it starts where this run did.
    fn retry(&self) -> Option<Start> {
        None
    }
}

/// A game with races against the clock. The best lap of each course is stored, and shown as a ghost.
pub trait Racing: Game {
    /// The race that is under way.
    fn lap(&self) -> Option<Lap>;

    /// Gives the view the state of the best lap at the same time on the clock. It is drawn until the next update.
    fn set_ghost(view: &mut Self::View, ghost: &Self);
}

/// A game in which the pointer and the right stick aim.
pub trait Aiming: Game {
    /// The point of the world that lies under a point of the view.
    fn point_in_world(&self, content: &Self::Content, point: Vec2) -> Vec2;
}

/// A game that opens something over its play, such as a store or a map.
pub trait Overlay: Game {
    /// The action that closes the overlay, while it is open. Esc sends this action instead of leaving the run.
    fn close_action(&self) -> Option<Buttons>;

    /// The same, for a game in which each seat opens an overlay of its own.
    fn close_action_of(&self, _seat: usize) -> Option<Buttons> {
        self.close_action()
    }
}

/// A game that can be played by touch.
pub trait Touch: Game {
    /// What a seat's fingers can do now.
    fn touch_controls(&self, content: &Self::Content, seat: usize) -> TouchControls;
}

/// A game with a store or another menu of its own, which it can describe in words.
pub trait Menus: Game {
    /// The menu that a seat has open.
    fn menu(&self, content: &Self::Content, sheet: &Sheet, seat: usize) -> Option<GameMenu>;
}

/// A game for several players, on one sofa or online. It reads their number from [`Start::seats`], and describes their
/// controls in [`Info::seating`](crate::Info::seating).
pub trait Multiplayer: Game {
    /// Plays one tick, with an input for each seat. The engine calls this in place of [`Game::step`].
    fn step_seats(&mut self, content: &Self::Content, inputs: &Inputs, events: &mut Vec<Self::Event>);

    /// Tells a new bot which seat it plays.
    fn seat_bot(bot: &mut Self::Bot, seat: usize);

    /// The seat that an event is about. After a wrong prediction, this tells one player's shot from another's.
    fn seat_of(event: &Self::Event) -> Option<usize>;

    /// Tells the view that it showed a wrong prediction, so that it can [smooth](crate::seats::Correction) the jump.
    fn smooth_correction(view: &mut Self::View, shown: &Self, corrected: &Self);

    /// A start that goes on from this moment, if the game has one. A friend joins a lone player by beginning there.
    fn start_here(&self, _content: &Self::Content) -> Option<Start> {
        None
    }
}

/// A game with cutscenes, trophies and creatures. Those are content, which refers to the names that this trait gives.
pub trait Story: Game {
    /// Notes what happened on the tick that has just been played. This is called for every tick, so it must be quick.
    fn note_moments(&self, content: &Self::Content, events: &[Self::Event], journal: &mut Journal);

    /// A number that the state holds, such as the level. For any other name, the engine counts that moment.
    fn statistic(&self, _content: &Self::Content, _name: &str) -> Option<u64> {
        None
    }

    /// Where the middle of something, such as `player` or `boss`, is in the view.
    fn landmark(&self, content: &Self::Content, view: &Self::View, scene: &Scene, name: &str) -> Option<Vec2>;

    /// A character or a thing, after some ticks in a pose. The pose may be empty or unknown.
    fn figure(_content: &Self::Content, sheet: &Sheet, name: &str, pose: &str, ticks: f32) -> Figure {
        Figure::of_sprite(sheet, name, pose, ticks)
    }
}

/// A game whose sound follows its play.
pub trait Soundscape: Game {
    /// How the present moment should sound.
    fn ambience(&self, content: &Self::Content) -> Ambience;

    /// Where an event is across the view, from 0 at the left to 1 at the right. Its sound is panned there.
    fn sound_position(&self, content: &Self::Content, view: &Self::View, event: &Self::Event) -> Option<f32>;
}

/// How a moment of play should sound.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ambience {
    /// How many layers of the music play above its first. This is 0 while the player is safe.
    pub danger: u8,
    /// How much the place echoes, from 0 in the open to 1 in a great hall.
    pub reverb: f32,
    /// For rules that follow a beat, the ticks since their first bar began. The music's bars are kept in step with it.
    pub music_ticks: Option<u32>,
}

/// A game in which some runs must stay out of the score tables.
pub trait Cheats: Game {
    /// Whether this is such a run.
    fn cheated(&self) -> bool;
}

/// One race against the clock. The clock runs on every tick from the start to the finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lap {
    /// The id of the course.
    pub course: String,
    /// The time on the clock.
    pub ticks: u32,
    /// Whether the player has reached the finish without cheating.
    pub finished: bool,
}

/// Combines two players' progress. See [`Campaign::merge_progress`].
pub type MergeProgress = fn(&Progress, &Progress) -> Option<Progress>;

type StepSeats<G> = fn(&mut G, &<G as Game>::Content, &Inputs, &mut Vec<<G as Game>::Event>);
type Landmark<G> = fn(&G, &<G as Game>::Content, &<G as Game>::View, &Scene, &str) -> Option<Vec2>;
type SoundPosition<G> = fn(&G, &<G as Game>::Content, &<G as Game>::View, &<G as Game>::Event) -> Option<f32>;
type NoteMoments<G> = fn(&G, &<G as Game>::Content, &[<G as Game>::Event], &mut Journal);
type Menu<G> = fn(&G, &<G as Game>::Content, &Sheet, usize) -> Option<GameMenu>;
type PointInWorld<G> = fn(&G, &<G as Game>::Content, Vec2) -> Vec2;

/// The methods of the optional traits that a game implements.
///
/// Generic code cannot ask whether a type implements a trait, so the engine calls these pointers. For a trait that the
/// game does not implement, they do nothing, or play the first seat alone.
#[expect(missing_docs, reason = "each field is the trait method of the same name")]
pub struct Features<G: Game> {
    pub update_progress: fn(&G::Event, &mut Progress),
    pub merge_progress: MergeProgress,
    pub migrate_progress: fn(&mut Progress, Option<&G::Content>),
    pub retry: fn(&G) -> Option<Start>,
    pub lap: fn(&G) -> Option<Lap>,
    pub set_ghost: fn(&mut G::View, &G),
    pub point_in_world: Option<PointInWorld<G>>,
    pub close_action_of: fn(&G, usize) -> Option<Buttons>,
    pub touch_controls: fn(&G, &G::Content, usize) -> TouchControls,
    pub menu: Menu<G>,
    pub cheated: fn(&G) -> bool,
    pub step_seats: StepSeats<G>,
    pub seat_bot: fn(&mut G::Bot, usize),
    pub seat_of: fn(&G::Event) -> Option<usize>,
    pub smooth_correction: fn(&mut G::View, &G, &G),
    pub start_here: fn(&G, &G::Content) -> Option<Start>,
    pub note_moments: NoteMoments<G>,
    pub statistic: fn(&G, &G::Content, &str) -> Option<u64>,
    pub landmark: Landmark<G>,
    pub figure: fn(&G::Content, &Sheet, &str, &str, f32) -> Figure,
    pub ambience: fn(&G, &G::Content) -> Ambience,
    pub sound_position: SoundPosition<G>,
}

impl<G: Game> Features<G> {
    /// No optional trait.
    pub const NONE: Self = Self {
        update_progress: |_, _| {},
        merge_progress: |_, _| None,
        migrate_progress: |_, _| {},
        retry: |_| None,
        lap: |_| None,
        set_ghost: |_, _| {},
        point_in_world: None,
        close_action_of: |_, _| None,
        touch_controls: |_, _, _| TouchControls::default(),
        menu: |_, _, _, _| None,
        cheated: |_| false,
        step_seats: |game, content, inputs, events| game.step(content, inputs[0], events),
        seat_bot: |_, _| {},
        seat_of: |_| None,
        smooth_correction: |_, _, _| {},
        start_here: |_, _| None,
        note_moments: |_, _, _, _| {},
        statistic: |_, _, _| None,
        landmark: |_, _, _, _, _| None,
        figure: |_, sheet, name, pose, ticks| Figure::of_sprite(sheet, name, pose, ticks),
        ambience: |_, _| Ambience { danger: 0, reverb: 0.0, music_ticks: None },
        sound_position: |_, _, _, _| None,
    };
}

impl<G: Campaign> Features<G> {
    /// Adds [`Campaign`].
    pub const fn campaign(self) -> Self {
        Self {
            update_progress: G::update_progress,
            merge_progress: G::merge_progress,
            migrate_progress: G::migrate_progress,
            retry: G::retry,
            ..self
        }
    }
}

impl<G: Racing> Features<G> {
    /// Adds [`Racing`].
    pub const fn racing(self) -> Self {
        Self { lap: G::lap, set_ghost: G::set_ghost, ..self }
    }
}

impl<G: Aiming> Features<G> {
    /// Adds [`Aiming`].
    pub const fn aiming(self) -> Self {
        Self { point_in_world: Some(G::point_in_world), ..self }
    }
}

impl<G: Overlay> Features<G> {
    /// Adds [`Overlay`].
    pub const fn overlay(self) -> Self {
        Self { close_action_of: G::close_action_of, ..self }
    }
}

impl<G: Touch> Features<G> {
    /// Adds [`Touch`].
    pub const fn touch(self) -> Self {
        Self { touch_controls: G::touch_controls, ..self }
    }
}

impl<G: Menus> Features<G> {
    /// Adds [`Menus`].
    pub const fn menus(self) -> Self {
        Self { menu: G::menu, ..self }
    }
}

impl<G: Cheats> Features<G> {
    /// Adds [`Cheats`].
    pub const fn cheats(self) -> Self {
        Self { cheated: G::cheated, ..self }
    }
}

impl<G: Multiplayer> Features<G> {
    /// Adds [`Multiplayer`].
    pub const fn multiplayer(self) -> Self {
        Self {
            step_seats: G::step_seats,
            seat_bot: G::seat_bot,
            seat_of: G::seat_of,
            smooth_correction: G::smooth_correction,
            start_here: G::start_here,
            ..self
        }
    }
}

impl<G: Story> Features<G> {
    /// Adds [`Story`].
    pub const fn story(self) -> Self {
        Self {
            note_moments: G::note_moments,
            statistic: G::statistic,
            landmark: G::landmark,
            figure: G::figure,
            ..self
        }
    }
}

impl<G: Soundscape> Features<G> {
    /// Adds [`Soundscape`].
    pub const fn soundscape(self) -> Self {
        Self { ambience: G::ambience, sound_position: G::sound_position, ..self }
    }
}
