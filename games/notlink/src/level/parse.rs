//! The level file format, which `docs/notlink.md` describes.

use super::*;
use crate::catalog;
use crate::sizes::Sizes;
use quintet_content::records::{Fields, Grammar, Refused};
use quintet_content::tuning::Roster;
use quintet_content::{Problems, Source, suggestion};
use quintet_core::vec2;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use strum::{VariantArray, VariantNames};

/// The keywords of a level file.
pub const GRAMMAR: Grammar = Grammar {
    keywords: &[
        "Player",
        "Tile",
        "NPC",
        "Name",
        "Hint",
        "Music",
        "Goal",
        "Room",
        "Knockback",
        "Enemy",
        "Item",
        "Chest",
        "Shop",
        "Door",
        "Gate",
        "Trap",
        "Switch",
        "Block",
        "Thicket",
        "Sign",
        "Warp",
        "Waystone",
        "Camp",
        "Spin",
        "Toll",
        "Rubble",
        "Ice",
        "Mooring",
        "Lever",
        "Basin",
        "Raft",
        "Sunbeam",
        "Prism",
        "Jar",
        "Folk",
        "Remark",
        "Needs",
    ],
    inner: &["Follow", "Patrol", "Chase"],
};
/// The records that end with free text.
pub const PROSE: &[&str] = &["Name", "Hint", "Room", "Sign", "Remark"];
/// The music that a level or a room can ask for.
pub const MUSIC: &[&str] =
    &["meadow", "ruins", "village", "crypt", "vault", "cinder", "shore", "snow", "kiln", "cistern", "spire"];

// These keep every position below two million px, where an `f32` still resolves an eighth of one.
const ROOM_RANGE: RangeInclusive<i32> = -500..=500;
const CELL_RANGE: RangeInclusive<i32> = -10_000..=10_000;
const PIXELS: RangeInclusive<f32> = -1_000_000.0..=1_000_000.0;
const SPEEDS: RangeInclusive<f32> = 0.0..=10_000.0;
const HEALTH: RangeInclusive<i32> = 1..=1_000_000;
const DAMAGE: RangeInclusive<i32> = 0..=1_000_000;
const BOX_SIDES: RangeInclusive<f32> = 1.0..=8192.0;

/// What begins the comment that gives the record on its line a stable name.
const ID_MARK: &str = "#id=";
/// How the default name of every NPC begins. Saved games name only those that are bosses.
const NPC_NAME_KIND: &str = "boss";

/// The names that a level may use besides the built-in animations.
#[derive(Clone, Debug)]
pub struct Vocabulary {
    /// The frame size of each of a user's animations.
    pub sizes: Sizes,
    /// The types of enemy.
    pub enemies: Roster<EnemyRow>,
}

struct Parser<'a> {
    level: Level,
    vocabulary: &'a Vocabulary,
    ids_by_line: BTreeMap<u32, &'a str>,
    used_ids: BTreeSet<&'a str>,
    kinds: BTreeMap<&'a str, u32>,
    has_player: bool,
}

impl Level {
    /// Reads a level. If that adds errors to `problems`, the result holds only the good records.
    pub fn parse(source: &Source, vocabulary: &Vocabulary, problems: &mut Problems) -> Self {
        let mut parser = Parser {
            level: Self::empty(),
            vocabulary,
            ids_by_line: ids_by_line(source),
            used_ids: BTreeSet::new(),
            kinds: BTreeMap::new(),
            has_player: false,
        };
        GRAMMAR.read(source, problems, |keyword, fields| {
            match keyword {
                "Player" => parser.player(fields)?,
                "Tile" => parser.tile(fields)?,
                "NPC" => parser.npc(fields)?,
                "Name" => parser.level.name = free_text(fields),
                "Hint" => parser.level.hint = free_text(fields),
                "Music" => parser.level.music = fields.choice(MUSIC)?,
                "Goal" if fields.choice(&["Clear", "At"])? == "Clear" => parser.level.ends_when_clear = true,
                "Room" => parser.room(fields)?,
                "Knockback" => parser.knockback(fields)?,
                "Spin" => parser.level.spin_ticks = Some(fields.integer("the ticks to charge it", 1..=600)? as u32),
                "Toll" => parser.level.toll = Some(fields.integer("the coins that travel costs", 0..=9999)? as u32),
                "Enemy" => parser.enemy(fields)?,
                _ => parser.thing(keyword, fields)?,
            }
            Ok(())
        });
        if !parser.has_player && (!parser.kinds.is_empty() || !parser.level.things.is_empty()) {
            problems.file_warning(
                &source.name,
                "there is no Player record: the player starts in the middle of room (0, 0)",
            );
        } else if !parser.has_player {
            problems.file_error(&source.name, "expected a level, but found no Player, Tile or NPC record");
        }
        parser.level.with_grids()
    }
}

fn free_text(fields: &mut Fields) -> String {
    /// As many characters as a sign can show.
    const LONGEST: usize = 600;
    let text = fields.rest_of_line();
    if text.chars().nth(LONGEST).is_some() {
        fields.warn("this text is cut at the limit of 600 characters");
    }
    text.chars().take(LONGEST).collect()
}

/// The top left corner of a room.
fn room(fields: &mut Fields) -> Result<Vec2, Refused> {
    let x = fields.integer("the room's x", ROOM_RANGE)?;
    let y = fields.integer("the room's y", ROOM_RANGE)?;
    Ok(vec2(x as f32, y as f32) * ROOM)
}

/// The centre of a cell of a room.
fn cell(fields: &mut Fields, room: Vec2, of: impl std::fmt::Display) -> Result<Vec2, Refused> {
    let x = fields.integer(format_args!("the x of {of}"), CELL_RANGE)?;
    let y = fields.integer(format_args!("the y of {of}"), CELL_RANGE)?;
    Ok(room + (vec2(x as f32, y as f32) + 0.5) * CELL)
}

/// Any number but 0 is true, as it is for the programs that other people's levels were made with.
fn blocks(fields: &mut Fields) -> Result<Blocks, Refused> {
    Ok(Blocks {
        movement: fields.integer("whether it blocks movement", 0..=9)? != 0,
        sight: fields.integer("whether it blocks sight", 0..=9)? != 0,
    })
}

impl<'a> Parser<'a> {
    fn player(&mut self, fields: &mut Fields) -> Result<(), Refused> {
        if self.has_player {
            fields.warn("this Player record replaces an earlier one");
        }
        self.has_player = true;
        let start = vec2(fields.number("the player's x", PIXELS)?, fields.number("the player's y", PIXELS)?);
        let size = vec2(fields.number("the box's width", BOX_SIDES)?, fields.number("the box's height", BOX_SIDES)?);
        let speed = fields.number("the player's speed", SPEEDS)?;
        // An older form of the record has no health.
        let health = match fields.peek() {
            Some(word) if !GRAMMAR.keywords.contains(&word) => fields.integer("the player's health", HEALTH)?,
            _ => PlayerSpec::default().health,
        };
        // One spare number is some game's extra setting. More mean that the six above were something else.
        if fields.number_follows()
            && let Some(spare) = fields.take()
        {
            if fields.number_follows() {
                return Err(
                    fields.refuse("expected Player X Y WIDTH HEIGHT SPEED HEALTH: is this another game's level?")
                );
            }
            fields.warn(format_args!("the Player record is complete before {spare}: the rest is ignored"));
        }
        self.level.player = PlayerSpec { start, size, speed, health, line: fields.line() };
        Ok(())
    }

    fn tile(&mut self, fields: &mut Fields<'a>) -> Result<(), Refused> {
        let kind = self.kind(fields)?;
        let room = room(fields)?;
        let bounds = Rect::around(cell(fields, room, "the tile's cell")?, self.level.kind(kind).size);
        self.level.tiles.push(Tile { kind, bounds, blocks: blocks(fields)?, line: fields.line() });
        Ok(())
    }

    fn npc(&mut self, fields: &mut Fields<'a>) -> Result<(), Refused> {
        let kind = self.kind(fields)?;
        let room = room(fields)?;
        let home = cell(fields, room, "the NPC's cell")?;
        let blocks = blocks(fields)?;
        // An older form of the record has no health or damage.
        let mut health = 1;
        let mut damage = 1;
        if fields.number_follows() {
            health = fields.integer("the NPC's health", HEALTH)?;
            damage = fields.integer("the NPC's damage", DAMAGE)?;
        }
        let patrols = fields.choice(GRAMMAR.inner)? == "Patrol";
        let speed = fields.number("the NPC's speed", SPEEDS)?;
        let ai = if patrols { Ai::Patrol(patrol(fields, room)?) } else { Ai::Follow };
        let name = self.name(NPC_NAME_KIND, CELLS.at(home), fields);
        self.level.npcs.push(NpcSpec {
            kind,
            home,
            blocks,
            health,
            damage,
            speed,
            ai,
            enemy_type: None,
            id: ThingId::of(&name),
            name,
            line: fields.line(),
        });
        Ok(())
    }

    fn enemy(&mut self, fields: &mut Fields<'a>) -> Result<(), Refused> {
        let enemies = &self.vocabulary.enemies;
        let name = fields.choice(&Vec::from_iter(enemies.names()))?;
        let row_id = enemies.find(name).expect("the name is one of the choices");
        let row = &enemies[row_id];
        let room = room(fields)?;
        let home = cell(fields, room, "the enemy's cell")?;
        let EnemyRow { mut health, mut damage, mut speed, .. } = *row;
        if fields.number_follows() {
            health = fields.integer("the enemy's health", HEALTH)?;
            damage = fields.integer("the enemy's damage", DAMAGE)?;
            speed = fields.number("the enemy's speed", 0.0..=16.0)?;
        }
        let ai = if fields.number_follows() { Ai::Patrol(patrol(fields, room)?) } else { Ai::Follow };
        let kind = self.level.kinds.len() as u32;
        self.level.kinds.push(Kind { name: name.into(), look: Look::Enemy, size: row.size });
        let name = self.name(NPC_NAME_KIND, CELLS.at(home), fields);
        self.level.npcs.push(NpcSpec {
            kind,
            home,
            blocks: Blocks::default(),
            health,
            damage,
            speed,
            ai,
            enemy_type: Some(EnemyType { row: row_id, behaviour: row.behaviour }),
            id: ThingId::of(&name),
            name,
            line: fields.line(),
        });
        Ok(())
    }

    fn thing(&mut self, keyword: &str, fields: &mut Fields) -> Result<(), Refused> {
        let cell = place(fields, "its cell")?;
        let role = role(keyword, fields)?;
        let name = self.name(&keyword.to_lowercase(), cell, fields);
        self.level.things.push(Thing { role, cell, id: ThingId::of(&name), name, line: fields.line() });
        Ok(())
    }

    /// The name that saved games know the record by: the id on its line, or else one made from its cell.
    fn name(&mut self, kind: &str, cell: IVec2, fields: &mut Fields) -> String {
        match self.ids_by_line.remove(&fields.line()) {
            Some(id) if self.used_ids.insert(id) => return id.into(),
            Some(id) => fields.warn(format_args!("another record has the id {id}, so this one has none")),
            None => {}
        }
        default_name(kind, cell)
    }

    fn knockback(&mut self, fields: &mut Fields) -> Result<(), Refused> {
        self.level.knockback = fields.number("how far a blow throws", 0.0..=512.0)?;
        self.level.safe_ticks = if fields.number_follows() {
            Some(fields.integer("the ticks of invincibility", 0..=600)? as u32)
        } else {
            None
        };
        Ok(())
    }

    fn room(&mut self, fields: &mut Fields) -> Result<(), Refused> {
        let place = ROOMS.at(room(fields)? + CELL).to_array();
        let theme = one_of::<Theme>(fields)?;
        let music = fields.choice(MUSIC)?;
        let id = self.name("room", place.into(), fields);
        self.level.rooms.insert(place, Room { theme, music, id, name: free_text(fields) });
        Ok(())
    }

    fn kind(&mut self, fields: &mut Fields<'a>) -> Result<u32, Refused> {
        let name = fields.word("an animation's name")?;
        Ok(*self.kinds.entry(name).or_insert_with(|| {
            let look = Look::of(name);
            let size = self.vocabulary.sizes.get(name).copied();
            if look == Look::Unknown && size.is_none() {
                let known =
                    self.vocabulary.sizes.keys().map(String::as_str).chain(catalog::names().map(|name| name as &str));
                let hint = suggestion(name, known);
                fields.warn(format_args!("the unknown animation {name} is drawn as a placeholder{hint}"));
            }
            self.level.kinds.push(Kind { name: name.into(), look, size: size.unwrap_or(look.size()) });
            self.level.kinds.len() as u32 - 1
        }))
    }
}

fn patrol(fields: &mut Fields, room: Vec2) -> Result<Vec<Vec2>, Refused> {
    let count = fields.integer("the count of patrol points", 1..=10_000)?;
    let points = (1..=count)
        .map(|n| cell(fields, room, format_args!("patrol point {n} of {count}")))
        .collect::<Result<_, _>>()?;
    if fields.number_follows() {
        return Err(fields
            .refuse(format_args!("expected Patrol SPEED COUNT and then {count} x y pairs, but more numbers follow")));
    }
    Ok(points)
}

fn one_of<T: Copy + VariantArray + VariantNames>(fields: &mut Fields) -> Result<T, Refused> {
    let words = <T as VariantNames>::VARIANTS;
    let word = fields.choice(words)?;
    let index = words.iter().position(|other| *other == word).expect("the word is one of the choices");
    Ok(<T as VariantArray>::VARIANTS[index])
}

/// The `#id=NAME` of each line that has one.
fn ids_by_line(source: &Source) -> BTreeMap<u32, &str> {
    let mut ids = BTreeMap::new();
    for (line, text) in (1..).zip(source.text.lines()) {
        if let Some(id) = text.split_once(ID_MARK).and_then(|(_, rest)| rest.split_whitespace().next()) {
            ids.insert(line, id);
        }
    }
    ids
}

fn place(fields: &mut Fields, of: &str) -> Result<IVec2, Refused> {
    let room = room(fields)?;
    cell(fields, room, of).map(|center| CELLS.at(center))
}

/// Reads the fields that follow a thing's cell.
fn role(keyword: &str, fields: &mut Fields) -> Result<Role, Refused> {
    let loot = |fields: &mut Fields| one_of::<Loot>(fields);
    let channel = |fields: &mut Fields| fields.word("a channel's name").map(str::to_lowercase);
    let optional_channel =
        |fields: &mut Fields| if fields.peek().is_some() { channel(fields) } else { Ok(String::new()) };
    let role = match keyword {
        "Item" => Role::Item(loot(fields)?),
        "Chest" => Role::Chest(loot(fields)?, optional_channel(fields)?),
        "Shop" => Role::Shop(loot(fields)?, fields.integer("the price", 0..=9999)? as u32),
        "Door" => Role::Door(if fields.choice(&["Key", "BossKey"])? == "Key" { Loot::Key } else { Loot::BossKey }),
        "Gate" => Role::Gate(channel(fields)?),
        "Trap" => Role::Trap(channel(fields)?),
        "Switch" => Role::Switch(one_of::<Trigger>(fields)?, channel(fields)?),
        "Block" => Role::Block,
        "Thicket" => Role::Thicket(if fields.peek().is_some() { loot(fields)? } else { Loot::Nothing }),
        "Sign" => Role::Sign(one_of::<Speaker>(fields)?, free_text(fields)),
        "Warp" => {
            let target = place(fields, "the cell that it leads to")?;
            Role::Warp(one_of::<Passage>(fields)?, target)
        }
        "Waystone" => Role::Waystone,
        "Camp" => Role::Camp,
        "Rubble" => Role::Rubble,
        "Ice" => Role::Ice,
        "Mooring" => Role::Mooring,
        "Lever" => Role::Lever,
        "Basin" => Role::Basin,
        "Raft" => Role::Raft,
        "Sunbeam" => Role::Sunbeam(one_of::<Heading>(fields)?, optional_channel(fields)?),
        "Prism" => Role::Prism(one_of::<Heading>(fields)?),
        "Jar" => Role::Jar,
        "Folk" => Role::Folk(one_of::<Speaker>(fields)?, loot(fields)?, loot(fields)?),
        "Remark" => Role::Remark(one_of::<Speaker>(fields)?, channel(fields)?, free_text(fields)),
        "Needs" => Role::Needs(loot(fields)?),
        // Only `Goal At` is left.
        _ => Role::Goal,
    };
    Ok(role)
}
