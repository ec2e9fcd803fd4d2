//! What the rules tell the view, the sounds and the stored progress.

use crate::animator::Motion;
use crate::{Attack, Kind, MissileKind, Prize, Roar, Trap};
use quintet_core::{Progress, Vec2};

/// Something that happened in a tick. A `Vec2` is the place where it happened.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Event {
    MotionStarted(Motion),
    Stepped,
    Landed,
    /// One of the knight's blows reached the frame in which it strikes.
    Swung(Motion),
    /// An enemy took damage.
    Hit {
        enemy: u32,
        at: Vec2,
        heavy: bool,
    },
    Killed {
        at: Vec2,
        kind: Kind,
        is_boss: bool,
    },
    /// The knight took damage.
    Hurt,
    Healed,
    /// The player asked for something without the stamina, cooldown, flask or gold for it.
    Refused,
    Frozen,
    Thawed,
    Respawned,
    CoinCollected(Vec2),
    GoldRecovered(Vec2),
    Rested(Vec2),
    Smashed(Vec2),
    GatesMoved,
    WoundUp(Attack),
    Struck(Attack),
    Slammed(Vec2),
    Roared(Roar),
    /// The knight died.
    Died(Cause),
    /// A blow hit an enemy outside its weak spot.
    Blocked(Vec2),
    Parried(Vec2),
    Splashed(Vec2, MissileKind),
    Thunder(Vec2),
    /// A rod began to draw lightning.
    Crackled,
    Petrified,
    Burnt,
    /// An updraft began to lift the knight.
    Lifted,
    Crumbled(Vec2),
    LeverPulled(Vec2),
    Bought(Vec2),
    TortoiseFound(Vec2),
    OwlShot,
    TimeStopped,
    TimeResumed,
    /// The knight came to the next map.
    LevelEntered,
    /// The assist took him past a fight, or a stretch of the map.
    Skipped,
    Saved(Progress),
    Dashed,
    /// The knight kicked off a wall.
    Kicked,
    Bounced(Vec2),
    /// His chain caught a ring or an enemy.
    Hooked(Vec2),
    /// He reached the ring, and was thrown up from it.
    Released,
    PrizeTaken {
        id: u32,
        prize: Prize,
    },
    /// A charm took a hit for him.
    Warded,
    /// He dodged an attack, and a charm rewarded it.
    Riposted,
    /// His kills have earned him a drink.
    DrinkWon,
    /// He came through a passage, travelled to a shrine, or began a round of the rush.
    Arrived,
    /// He was brought to the other knight's side.
    Rejoined,
    PageTurned,
    CharmsChanged,
    TrapSprung(Trap, Vec2),
    /// An enemy vanished from here, or appeared here.
    Blinked(Vec2),
    /// It happened to the second knight.
    OfPartner(Box<Event>),
}

impl Event {
    /// What happened, whichever knight it happened to.
    pub fn plain(&self) -> &Self {
        match self {
            Self::OfPartner(event) => event,
            event => event,
        }
    }
}

/// What hurt the knight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Cause {
    Attack(Attack),
    Missile(MissileKind),
    Frost,
    Spikes,
    Lava,
    Pit,
    Trap(Trap),
}
