//! Snake: a race to a golden ring, in 3D, on maps made in a spreadsheet.

mod bestiary;
mod bot;
mod campaign;
mod content;
mod editing;
mod load;
pub mod map;
mod map_text;
mod menu;
mod migrate;
mod report;
mod rules;
mod sounds;
mod story;
mod touch;
pub mod view;

pub use bot::SnakeBot;
pub use content::{Content, Tuning};
pub use rules::tour::{Circuit, Footing, Tour, TourPhase};
pub use rules::{Act, Event, Harm, Head, Medal, Movement, Phase, Snake, Terrain, Trail, TrailSample};

use quintet_core::color::palette::GOLD2;
use quintet_core::controls::Binding::Key;
use quintet_core::features::{Cheats, Lap, Multiplayer, Racing};
use quintet_core::game::Opening;
use quintet_core::seats::{self, KeyboardHalf, Seating};
use quintet_core::{
    Buttons, Features, Game, Info, Input, Inputs, Message, Outcome, Progress, Sound, Start, Vec2, actions, message,
};

/// The size of the view.
pub const VIEW: Vec2 = Vec2::new(1280.0, 720.0);

const TOUR_MODE: &str = "tour";
const ARENA_MODE: &str = "arena";

actions! { ACTIONS:
    LEFT = "left", "action-left", [Key("Left"), Key("A"), Pad(Left), Pad(StickLeft)];
    RIGHT = "right", "action-right", [Key("Right"), Key("D"), Pad(Right), Pad(StickRight)];
    FASTER = "faster", "action-faster", [Key("Up"), Key("W"), Pad(RightTrigger), Pad(Up)];
    SLOWER = "slower", "action-slower", [Key("Down"), Key("S"), Pad(LeftTrigger), Pad(Down)];
    STOP = "stop", "action-stop", [Key("Space"), Pad(East)];
    PITCH_UP = "pitch-up", "action-pitch-up", [Label("H"), Pad(South)];
    PITCH_DOWN = "pitch-down", "action-pitch-down", [Label("Y"), Pad(West)];
    TOGGLE_WALLS = "toggle-walls", "action-toggle-walls", [Key("1")];
    TOGGLE_RAMPS = "toggle-ramps", "action-toggle-ramps", [Key("2")];
    TOGGLE_APPLES = "toggle-apples", "action-toggle-apples", [Key("3")];
    TOGGLE_MINES = "toggle-mines", "action-toggle-mines", [Key("4")];
    ASSIST_DAMAGE = "assist-damage", "action-assist-damage", [Setting];
    ASSIST_TIME = "assist-time", "action-assist-time", [Setting];
    ASSIST_SKIP = "assist-skip", "action-assist-skip", [];
}

actions! { SWITCHES:
    CAMERA = "camera", "action-camera", [Label("O"), Pad(North)];
}

const SEATING: Seating = Seating {
    max: 4,
    left_keys: KeyboardHalf {
        bindings: &[(LEFT, Key("A")), (RIGHT, Key("D")), (FASTER, Key("W")), (SLOWER, Key("S"))],
        held: Buttons::NONE,
    },
    right_keys: KeyboardHalf {
        bindings: &[(LEFT, Key("Left")), (RIGHT, Key("Right")), (FASTER, Key("Up")), (SLOWER, Key("Down"))],
        held: Buttons::NONE,
    },
    sofa_modes: &[],
};

const TOUR_GUIDE: &[(&str, Buttons)] =
    &[("guide-steer", LEFT.with(RIGHT)), ("guide-boost", FASTER), ("guide-drift", SLOWER)];

impl Game for Snake {
    const INFO: &'static Info = &Info {
        id: "snake",
        title: "Snake",
        genre: "genre",
        blurb: "blurb",
        accent: GOLD2,
        size: VIEW,
        actions: ACTIONS,
        switches: SWITCHES,
        guide: &[
            ("guide-steer", LEFT.with(RIGHT)),
            ("guide-faster", FASTER),
            ("guide-slower", SLOWER),
            ("guide-fly", PITCH_UP.with(PITCH_DOWN)),
            ("guide-stop", STOP),
        ],
        mode_guides: &[(TOUR_MODE, TOUR_GUIDE), (ARENA_MODE, TOUR_GUIDE)],
        assists: ASSIST_DAMAGE.with(ASSIST_TIME).with(ASSIST_SKIP),
        holds: FASTER.with(SLOWER),
        modes: &[TOUR_MODE, ARENA_MODE],
        seating: Some(&SEATING),
        preview_from: 240,
        ..Info::PLAIN
    };
    const FEATURES: Features<Self> =
        Features::NONE.campaign().racing().cheats().story().soundscape().multiplayer().touch().menus();

    type Content = Content;
    type Event = Event;
    type View = view::AnyView;
    type Bot = SnakeBot;

    fn start(content: &Content, start: &Start) -> Self {
        let tuned = content.tuned_start(&content.maps).filter(|_| start.level.is_empty());
        let mut game = Self::new(content, tuned.unwrap_or(&start.level));
        let circuit = match start.mode.as_str() {
            TOUR_MODE => Some(Circuit::Worlds),
            ARENA_MODE => Some(Circuit::Arenas),
            _ => (start.seats > 1).then_some(Circuit::Islands),
        };
        if let Some(circuit) = circuit {
            game.tour = Some(Box::new(Tour::new(content, circuit, start)));
        }
        game
    }

    fn step(&mut self, content: &Content, input: Input, events: &mut Vec<Event>) {
        self.step_seats(content, &seats::first_only(input), events);
    }

    fn outcome(&self) -> Outcome {
        if let Some(tour) = &self.tour {
            return match tour.phase {
                TourPhase::Lost => Outcome::Lost,
                TourPhase::Won => Outcome::Won,
                _ => Outcome::Playing,
            };
        }
        match self.phase {
            Phase::Crashed | Phase::Exploded => Outcome::Lost,
            Phase::Won => Outcome::Won,
            Phase::Ready { .. } | Phase::Racing | Phase::Finished { .. } => Outcome::Playing,
        }
    }

    fn score(&self) -> u64 {
        match &self.tour {
            Some(tour) => (0..tour.seats).map(|seat| u64::from(tour.points(seat))).max().unwrap_or(0),
            None => self.earlier_points + u64::from(self.points),
        }
    }

    fn stage(&self, content: &Content) -> Message {
        content.title(self.tour.as_ref().map_or(&self.map, |tour| &tour.map))
    }

    fn report(&self, content: &Content) -> serde_json::Value {
        match &self.tour {
            Some(tour) => report::of_tour(tour, content),
            None => report::of_islands(self, content),
        }
    }

    fn sync_values(&self) -> Vec<i64> {
        let heads = match &self.tour {
            Some(tour) => tour.racers.iter().map(|racer| racer.center()).collect(),
            None => vec![self.head.at],
        };
        heads.into_iter().flat_map(|at| [at.x as i64, at.y as i64, at.z as i64]).collect()
    }

    fn sound(event: &Event) -> Option<Sound> {
        sounds::of_event(event)
    }

    fn music(&self, content: &Content) -> &'static str {
        sounds::music(self, content)
    }

    /// Only a boost, a glide or a drift is held. Elsewhere these buttons change gear or leave a result.
    fn suspended_holds(&self) -> Buttons {
        match self.tour.as_ref().map(|tour| tour.phase) {
            Some(TourPhase::Ready | TourPhase::Racing) => Buttons::NONE,
            _ => Self::INFO.holds,
        }
    }

    fn openings(content: &Content, progress: &Progress) -> Vec<Opening> {
        campaign::openings(content, progress)
    }

    fn adapt(&mut self, old: &Content, new: &Content) {
        match &mut self.tour {
            Some(tour) => tour.adapt(old, new),
            None => self.restart_if_stuck(new),
        }
    }

    fn end_message(&self, _: &Self::Content) -> Message {
        if let Some(tour) = &self.tour {
            return report::tour_ending(tour);
        }
        match self.phase {
            Phase::Crashed => message!("end-crashed"),
            Phase::Exploded => message!("end-exploded"),
            _ if self.earlier_points > 0 => message!("end-won-campaign"),
            _ => message!("end-won-map"),
        }
    }
}

impl Racing for Snake {
    fn lap(&self) -> Option<Lap> {
        if let Some(tour) = &self.tour {
            let is_lap = tour.racers.len() == 1 && tour.circuit != Circuit::Arenas && tour.phase != TourPhase::Choosing;
            let finished = tour.is_map_over() && tour.is_timed();
            return is_lap.then(|| Lap { course: tour.map.clone(), ticks: tour.clock, finished });
        }
        let finished = self.has_reached_goal() && !self.hid_hazards && !self.assisted && !self.cut_short;
        Some(Lap { course: self.map.clone(), ticks: self.clock, finished })
    }

    fn set_ghost(view: &mut view::AnyView, ghost: &Self) {
        view.set_ghost(ghost);
    }
}

impl Cheats for Snake {
    fn cheated(&self) -> bool {
        self.unranked && self.tour.as_ref().is_none_or(|tour| tour.circuit == Circuit::Islands)
    }
}

impl Multiplayer for Snake {
    fn step_seats(&mut self, content: &Content, inputs: &Inputs, events: &mut Vec<Event>) {
        match &mut self.tour {
            Some(tour) => tour.tick(content, inputs, events),
            None => self.tick(content, inputs[0], events),
        }
    }

    fn seat_bot(bot: &mut SnakeBot, seat: usize) {
        bot.take_seat(seat);
    }

    fn seat_of(event: &Event) -> Option<usize> {
        if let Event::Act { seat, .. } = event { Some(*seat) } else { None }
    }

    fn smooth_correction(view: &mut view::AnyView, shown: &Self, corrected: &Self) {
        view.smooth_correction(shown, corrected);
    }
}
