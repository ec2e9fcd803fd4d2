//! What the rules tell the view and the sound.

use crate::level::{Attack, Loot};
use quintet_core::{Progress, Vec2};

/// Something that happened in a tick. `npc` and `thief` are NPCs' ids.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Event {
    Swing,
    EnemyHit {
        npc: u32,
        at: Vec2,
    },
    EnemyDied {
        npc: u32,
        at: Vec2,
    },
    PlayerHit {
        at: Vec2,
    },
    PlayerDied {
        at: Vec2,
        /// The id of the NPC that did it, unless a player's pod did.
        by: Option<u32>,
    },
    HeartTaken {
        at: Vec2,
        thief: Option<u32>,
    },
    Teleported {
        from: Vec2,
        to: Vec2,
    },
    Spotted {
        npc: u32,
    },
    Cleared,
    LevelEntered,
    RoomEntered,
    LootGained {
        loot: Loot,
        at: Vec2,
    },
    BountyPaid(Vec2),
    ChestOpened(Vec2),
    Bought,
    /// The player has no key for a door, or a shop, a lever or travel to camp was refused.
    Refused(Vec2),
    DoorUnlocked(Vec2),
    ThicketCut(Vec2),
    BlockPushed(Vec2),
    SwitchTurnedOn(Vec2),
    /// All the switches of a channel were on at once.
    ChannelTurnedOn,
    /// A gate or a trap rose or fell, or a chest appeared.
    ThingToggled(Vec2),
    Rested(Vec2),
    LanternUsed {
        from: Vec2,
        to: Vec2,
    },
    PulledToWaystone {
        from: Vec2,
        to: Vec2,
    },
    /// Light, a blast or the hook stunned an enemy.
    EnemyStunned(Vec2),
    WindupStarted(Attack),
    ShotFired(Vec2),
    ShotParried(Vec2),
    ShotDestroyed(Vec2),
    HitBlocked(Vec2),
    /// A charging enemy hit a wall, or an enemy was stunned by its own shot.
    Crashed(Vec2),
    Landed(Vec2),
    BeamFired {
        from: Vec2,
        to: Vec2,
        hit: bool,
    },
    BossDied {
        npc: u32,
        at: Vec2,
    },
    /// An assist got the player past a room or a level.
    Skipped,
    /// The map was opened or closed.
    MapToggled,
    Saved(Progress),
    ToolChosen,
    SpinCharged(Vec2),
    Spun(Vec2),
    PodSet(Vec2),
    PodStruck(Vec2),
    PodBurst(Vec2),
    HookThrown {
        from: Vec2,
        to: Vec2,
    },
    MirrorSet(Vec2),
    RubbleCleared(Vec2),
    IceMelted(Vec2),
    TideTurned(Vec2),
    PrismTurned(Vec2),
    GongStruck(Vec2),
    JarLifted,
    JarThrown,
    JarBroken(Vec2),
    MoleHit {
        at: Vec2,
        streak: u32,
    },
    MoleMissed(Vec2),
    /// An enemy came up from under the ground.
    Surfaced(Vec2),
    /// A boss changed its attack.
    Enraged(Vec2),
    /// A player who had no health left got half of their partner's.
    Revived(Vec2),
}
