//! The contents of `cutscenes.toml`.

use crate::Vec2;
use serde::Deserialize;
use std::collections::BTreeMap;

const SHOT_SECONDS: std::ops::RangeInclusive<f32> = 0.05..=120.0;
const MAX_ZOOM: f32 = 3.0;
const MAX_SHOTS: usize = 200;
const MAX_IN_A_SHOT: usize = 32;

/// Each cutscene, by the name of the [moment](crate::Journal) that starts it.
pub type Cutscenes = BTreeMap<String, Cutscene>;

/// Shots that follow each other.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "Vec<Shot>")]
pub struct Cutscene {
    /// In order.
    pub shots: Vec<Shot>,
}

impl TryFrom<Vec<Shot>> for Cutscene {
    type Error = &'static str;

    fn try_from(shots: Vec<Shot>) -> Result<Self, Self::Error> {
        let is_crowded =
            |shot: &Shot| shot.actors.len().max(shot.emotes.len()).max(shot.statistics.len()) > MAX_IN_A_SHOT;
        if shots.len() > MAX_SHOTS {
            Err("this cutscene has more than the limit of 200 shots")
        } else if shots.iter().any(is_crowded) {
            Err("a shot has more than the limit of 32 actors, emotes or statistics")
        } else if shots.iter().any(|shot| !SHOT_SECONDS.contains(&shot.seconds)) {
            Err("a shot's seconds must be from 0.05 to 120")
        } else if shots.iter().any(|shot| !(0.0..=1.0).contains(&shot.speed) || !(1.0..=MAX_ZOOM).contains(&shot.zoom))
        {
            Err("a shot's speed must be from 0 to 1, and its zoom from 1 to 3")
        } else {
            Ok(Self { shots })
        }
    }
}

/// One step of a cutscene. The camera, the fade and the iris move from where the previous shot left them.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Shot {
    /// How long it lasts.
    pub seconds: f32,
    /// How fast the run goes on meanwhile: 0 holds it, and 1 is its usual speed.
    pub speed: f32,
    /// Whether black bars frame it, and the HUD is hidden.
    pub letterbox: bool,
    /// The landmark that the camera moves to. If it is empty, that is the middle of the view.
    pub camera: String,
    /// How much the camera magnifies, from 1 to 3. Above 1 the HUD is hidden.
    pub zoom: f32,
    /// How far the picture shakes at first, in the view's units.
    pub shake: f32,
    /// Whether a ripple spreads from the camera's landmark.
    pub ripple: bool,
    /// Whether it begins with a white flash.
    pub flash: bool,
    /// How black the picture is at its end, from 0 to 1.
    pub fade: f32,
    /// How far a circle round the camera's landmark is open at its end, from 0 to 1.
    pub iris: f32,
    /// A sprite that covers the view.
    pub picture: String,
    /// Characters that are drawn over the view.
    pub actors: Vec<Actor>,
    /// For some landmarks, the emote that appears above each.
    pub emotes: BTreeMap<String, String>,
    /// How far above its landmark an emote is, in a view that is 720 high.
    pub emote_height: f32,
    /// The id of the message on a title card.
    pub title: String,
    /// The id of the smaller line under it.
    pub subtitle: String,
    /// The id of a line of dialogue.
    pub say: String,
    /// The figure that says it. Its name is the message `speaker-FIGURE`.
    pub speaker: String,
    /// The run's statistics to list. Each is labelled by the message `statistic-NAME`.
    pub statistics: Vec<String>,
    /// Whether the credits roll.
    pub credits: bool,
    /// An effect that starts with it.
    pub sound: String,
    /// The music from this shot on. An empty name is silence.
    pub music: Option<String>,
}

impl Default for Shot {
    fn default() -> Self {
        Self {
            seconds: 1.0,
            speed: 0.0,
            letterbox: true,
            camera: String::new(),
            zoom: 1.0,
            shake: 0.0,
            ripple: false,
            flash: false,
            fade: 0.0,
            iris: 1.0,
            picture: String::new(),
            actors: Vec::new(),
            emotes: BTreeMap::new(),
            emote_height: 76.0,
            title: String::new(),
            subtitle: String::new(),
            say: String::new(),
            speaker: String::new(),
            statistics: Vec::new(),
            credits: false,
            sound: String::new(),
            music: None,
        }
    }
}

/// A character in a shot. Places are those of its feet, in the view's units.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Actor {
    /// The name of its [figure](crate::features::Story::figure).
    pub figure: String,
    /// Its pose, such as `walk`.
    pub pose: String,
    /// The landmark that its places are measured from. If it is empty, that is the top left corner of the view.
    pub near: String,
    /// Where it is when the shot begins.
    pub at: Vec2,
    /// Where it has walked to when the shot ends.
    pub to: Option<Vec2>,
    /// How tall it is. With none, it has its figure's own size.
    pub height: Option<f32>,
    /// Whether it is mirrored.
    pub flipped: bool,
    /// The emote above its head: the sprite `emote-NAME`.
    pub emote: String,
}

impl Shot {
    /// Whether it has something to read, which a press that skips ahead should stop at.
    pub fn is_for_reading(&self) -> bool {
        !self.say.is_empty() || !self.statistics.is_empty() || self.credits
    }
}

impl Cutscene {
    /// How long it lasts.
    pub fn duration(&self) -> f32 {
        self.start_of(self.shots.len())
    }

    /// The age at which a shot begins.
    pub fn start_of(&self, index: usize) -> f32 {
        self.shots[..index].iter().map(|shot| shot.seconds).sum()
    }

    /// The index of the shot that shows at an age. There is none once the cutscene is over.
    pub fn index_at(&self, age: f32) -> Option<usize> {
        let mut end = 0.0;
        self.shots.iter().position(|shot| {
            end += shot.seconds;
            age < end
        })
    }
}
