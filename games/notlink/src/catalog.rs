//! The animation names that a level can use without an assets file.

use crate::keywords::{Loot, Speaker};
use quintet_core::{Vec2, vec2};

/// The box of the built-in sword when it points right. It reaches back far enough to hit an enemy on top of the player.
pub const SWORD: Vec2 = vec2(76.0, 44.0);

/// How the built-in art draws a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Bare earth, joined to its neighbours.
    Path,
    /// Water, with shores where it meets land.
    Water,
    /// High ground, with a cliff on its south side.
    Rock,
    /// One of the six cells of the elder tree, counted along its two rows.
    Elder(u8),
    /// Teleports the player.
    Teleporter,
    /// Heals whoever takes it.
    Heart,
    /// A footbridge over water.
    Bridge,
    /// Water falling over a cliff.
    Waterfall,
    /// A clump of grass that is tall enough to hide in.
    TallGrass,
    /// A bed of flowers.
    Flowers,
    /// A tree of this sprite.
    Tree(&'static str),
    /// A standing thing, drawn as one of these sprites. With more than one, even the same twice, its size varies too.
    Prop(&'static [&'static str]),
    /// This sprite, lying on the ground.
    Flat(&'static str),
    /// This sprite, in water.
    Afloat(&'static str),
    /// A creature with this walking animation.
    Creature(&'static str),
    /// An `Enemy` record, whose row in the tuning names its sprites.
    Enemy,
    /// A dungeon's wall, with a face on its south side.
    Wall,
    /// A hole in a dungeon's floor.
    Pit,
    /// A carpet, with a border where it ends.
    Rug,
    /// The emblem on a dungeon's floor, three cells wide.
    Seal,
    /// This sprite of the room's dungeon, standing.
    Furniture(&'static str),
    /// A name with no built-in art.
    Unknown,
}

/// Every built-in look, with the names that have it.
pub const LOOKS: &[(Look, &[&str])] = &[
    (Look::Teleporter, &["Black", "TileBlack"]),
    (Look::Heart, &["Heart", "TileHeart"]),
    (Look::Creature("beetle-walk"), &["Tektite", "TektiteStandFront"]),
    (Look::Creature("bramble-walk"), &["Knight"]),
    (Look::Creature("sentry-front-walk"), &["Sentry", "ArmosStandFront"]),
    (Look::Creature("sentry-back-walk"), &["ArmosStandBack"]),
    (Look::Prop(&["bush", "bush-b", "bush-b", "bush-c"]), &["Bush", "TileBush"]),
    (Look::Flat("stairs"), &["Stair", "TileStair"]),
    (Look::Rock, &["Rock", "RockTL", "RockTM", "RockTR", "RockBL", "RockBM", "RockBR"]),
    (Look::Rock, &["TileRock1", "TileRock2", "TileRock3", "TileRock4", "TileRock5", "TileRock6"]),
    (Look::Water, &["Water", "WaterTL", "WaterTM", "WaterTR", "WaterML", "WaterMM", "WaterMR"]),
    (Look::Water, &["WaterBL", "WaterBM", "WaterBR", "TileLake1", "TileLake2", "TileLake3", "TileLake4"]),
    (Look::Water, &["TileLake5", "TileLake6", "TileLake7", "TileLake8", "TileLake9"]),
    (Look::Elder(0), &["TreeTL", "TileTreeMonster1"]),
    (Look::Elder(1), &["TreeTM", "TileTreeMonster2"]),
    (Look::Elder(2), &["TreeTR", "TileTreeMonster3"]),
    (Look::Elder(3), &["TreeBL", "TileTreeMonster4"]),
    (Look::Elder(4), &["TreeBM", "TileTreeMonster5"]),
    (Look::Elder(5), &["TreeBR", "TileTreeMonster6"]),
    (Look::Path, &["Path"]),
    (Look::Bridge, &["Bridge"]),
    (Look::Waterfall, &["Waterfall"]),
    (Look::TallGrass, &["TallGrass"]),
    (Look::Flowers, &["Flowers"]),
    (Look::Tree("tree"), &["Tree"]),
    (Look::Tree("tree-autumn"), &["AutumnTree"]),
    (Look::Tree("pine"), &["Pine"]),
    (Look::Prop(&["rock", "rock-b"]), &["Boulder"]),
    (Look::Prop(&["stump"]), &["Stump"]),
    (Look::Prop(&["pot"]), &["Pot"]),
    (Look::Prop(&["fence"]), &["Fence"]),
    (Look::Prop(&["pillar"]), &["Pillar"]),
    (Look::Prop(&["sign"]), &["Sign"]),
    (Look::Prop(&["chest"]), &["Chest"]),
    (Look::Tree("tree-blossom"), &["Blossom"]),
    (Look::Tree("dead-tree"), &["DeadTree"]),
    (Look::Prop(&["cottage"]), &["Cottage"]),
    (Look::Prop(&["well"]), &["Well"]),
    (Look::Prop(&["gravestone"]), &["Gravestone"]),
    (Look::Prop(&["giant-mushroom", "giant-mushroom"]), &["Toadstool"]),
    (Look::Prop(&["log"]), &["Log"]),
    (Look::Prop(&["lamp-post"]), &["Lamp"]),
    (Look::Tree("palm"), &["Palm"]),
    (Look::Tree("snow-pine"), &["SnowPine"]),
    (Look::Tree("burnt-tree"), &["BurntTree"]),
    (Look::Prop(&["basalt", "basalt-b"]), &["Basalt"]),
    (Look::Prop(&["coral", "coral-b"]), &["Coral"]),
    (Look::Prop(&["snow-rock", "snow-rock-b"]), &["SnowRock"]),
    (Look::Prop(&["vent"]), &["Vent"]),
    (Look::Prop(&["boat"]), &["Boat"]),
    (Look::Prop(&["tent"]), &["Tent"]),
    (Look::Wall, &["Wall"]),
    (Look::Pit, &["Pit"]),
    (Look::Rug, &["Rug"]),
    (Look::Seal, &["Seal"]),
    (Look::Furniture("crypt-pillar"), &["Column"]),
    (Look::Furniture("crypt-statue"), &["Statue"]),
    (Look::Furniture("crypt-torch"), &["Torch"]),
    (Look::Furniture("crypt-veil"), &["Veil"]),
    (Look::Furniture("crypt-clutter"), &["Clutter"]),
    (Look::Flat("slab"), &["Slab"]),
    (Look::Afloat("lily"), &["Lily"]),
    (Look::Afloat("reeds"), &["Reeds"]),
];

/// Every built-in name.
pub fn names() -> impl Iterator<Item = &'static str> + Clone {
    LOOKS.iter().flat_map(|(_, names)| names.iter().copied())
}

/// The sprite of some loot.
pub fn icon(loot: Loot) -> &'static str {
    match loot {
        Loot::Nothing => "puff",
        Loot::Coin | Loot::Purse => "coin",
        Loot::Heart => "heart",
        Loot::Key => "key",
        Loot::BossKey => "key-great",
        Loot::Container => "heart-container",
        Loot::Lantern => "lantern",
        Loot::Sword => "sword-keen",
        Loot::Pods => "loot-pods",
        Loot::Hook => "loot-hook",
        Loot::Mirror => "loot-mirror",
        Loot::Map => "loot-map",
        Loot::Piece => "loot-piece",
        Loot::Shard => "loot-shard",
        Loot::Compass => "loot-compass",
        Loot::Whetstone => "loot-whetstone",
        Loot::Cloak => "loot-cloak",
        Loot::Bun => "loot-bun",
        Loot::Reel => "loot-reel",
        Loot::Pearl => "loot-pearl",
        Loot::Scarf => "loot-scarf",
    }
}

/// The subject of the moment `tool`, for loot that has a cutscene.
pub fn tool_name(loot: Loot) -> Option<String> {
    match loot {
        Loot::Nothing | Loot::Coin | Loot::Purse | Loot::Heart | Loot::Key | Loot::Piece => None,
        Loot::BossKey => Some("boss-key".into()),
        _ => Some(loot.id()),
    }
}

/// The sprite of a sign or a character.
pub fn figure(speaker: Speaker) -> &'static str {
    match speaker {
        Speaker::Post => "sign",
        Speaker::Grave => "gravestone",
        Speaker::Elder => "elder",
        Speaker::Merchant => "merchant",
        Speaker::Baker => "baker",
        Speaker::Angler => "angler",
        Speaker::Knitter => "knitter",
        Speaker::Kit => "kit",
        Speaker::Miner => "miner",
        Speaker::Hermit => "hermit",
    }
}

impl Look {
    /// The look of a name.
    pub fn of(name: &str) -> Self {
        LOOKS.iter().find(|(_, names)| names.contains(&name)).map_or(Self::Unknown, |(look, _)| *look)
    }

    /// The size of its box. The rules read this, so it must not depend on the size of the sprite.
    pub fn size(self) -> Vec2 {
        Vec2::splat(match self {
            Self::Heart => 40.0,
            Self::Creature(_) => 56.0,
            _ => crate::CELL,
        })
    }

    /// The one sprite that best shows it.
    pub fn sprite(self) -> &'static str {
        match self {
            Self::Path => "pebbles",
            Self::Water | Self::Waterfall => "waterfall",
            Self::Rock => "cliff-a",
            Self::Elder(_) => "elder-tree",
            Self::Teleporter => "portal",
            Self::Heart => "heart",
            Self::Bridge => "bridge",
            Self::TallGrass => "tuft",
            Self::Flowers => "flower",
            Self::Prop(sprites) => sprites[0],
            Self::Tree(sprite) | Self::Flat(sprite) | Self::Afloat(sprite) | Self::Creature(sprite) => sprite,
            Self::Wall => "crypt-face",
            Self::Pit => "crypt-pit",
            Self::Rug => "crypt-rug",
            Self::Seal => "crypt-seal",
            Self::Furniture(sprite) => sprite,
            Self::Enemy | Self::Unknown => "placeholder",
        }
    }
}
