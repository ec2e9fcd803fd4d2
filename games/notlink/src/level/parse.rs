//! The level file format, which `docs/notlink.md` describes.

use super::*;
use crate::catalog;
use crate::skin::Sizes;
use quintet_content::records::{Fields, Grammar, Refused};
use quintet_content::{Problems, Source, suggestion};
use quintet_core::vec2;
use std::ops::RangeInclusive;

/// The words of a level.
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
    ],
    inner: &["Follow", "Patrol", "Chase"],
};
/// The records that end with words of any kind.
pub const PROSE: &[&str] = &["Name", "Hint", "Room", "Sign"];
/// The pieces that a level or a room can ask for.
pub const MUSIC: &[&str] = &["meadow", "ruins", "village", "crypt", "vault"];

// These keep every position below two million px, where an `f32` still resolves an eighth of one.
const ROOM_RANGE: RangeInclusive<i32> = -500..=500;
const CELL_RANGE: RangeInclusive<i32> = -10_000..=10_000;
const PIXELS: RangeInclusive<f32> = -1_000_000.0..=1_000_000.0;
const SPEEDS: RangeInclusive<f32> = 0.0..=10_000.0;
const POINTS: RangeInclusive<i32> = 1..=1_000_000;

struct Parser<'a> {
    level: Level,
    sizes: &'a Sizes,
    kinds: BTreeMap<&'a str, u32>,
    has_player: bool,
}

impl Level {
    /// Reads a level. If that adds errors to `problems`, the result holds only the good records.
    pub fn parse(source: &Source, sizes: &Sizes, problems: &mut Problems) -> Self {
        let mut parser = Parser { level: Self::empty(), sizes, kinds: BTreeMap::new(), has_player: false };
        GRAMMAR.read(source, problems, |keyword, fields| {
            match keyword {
                "Player" => parser.player(fields)?,
                "Tile" => parser.tile(fields)?,
                "NPC" => parser.npc(fields)?,
                "Name" => parser.level.name = caption(fields),
                "Hint" => parser.level.hint = caption(fields),
                "Music" => parser.level.music = fields.choice(MUSIC)?,
                "Goal" if fields.choice(&["Clear", "At"])? == "Clear" => parser.level.ends_when_clear = true,
                "Room" => parser.room(fields)?,
                "Knockback" => {
                    parser.level.knockback = fields.number("how far a blow throws", 0.0..=512.0)?;
                    let safe = fields.number_follows().then(|| fields.integer("the ticks of invincibility", 0..=600));
                    parser.level.safe_ticks = safe.transpose()?.map(|ticks| ticks as u32);
                }
                "Enemy" => parser.enemy(fields)?,
                _ => parser.level.things.push(thing(keyword, fields)?),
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
        parser.level.indexed()
    }
}

fn caption(fields: &mut Fields) -> String {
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
    Ok(vec2(fields.integer("the room's x", ROOM_RANGE)? as f32, fields.integer("the room's y", ROOM_RANGE)? as f32)
        * ROOM)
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
        if std::mem::replace(&mut self.has_player, true) {
            fields.warn("this Player record replaces an earlier one");
        }
        let start = vec2(fields.number("the player's x", PIXELS)?, fields.number("the player's y", PIXELS)?);
        let size =
            vec2(fields.number("the box's width", 1.0..=8192.0)?, fields.number("the box's height", 1.0..=8192.0)?);
        let speed = fields.number("the player's speed", SPEEDS)?;
        // An older form of the record has no health.
        let health = match fields.peek() {
            Some(word) if !GRAMMAR.keywords.contains(&word) => fields.integer("the player's health", POINTS)?,
            _ => PlayerPlan::default().health,
        };
        // One spare number is some game's extra setting. More mean that the six above were something else.
        if let Some(spare) = fields.number_follows().then(|| fields.take()).flatten() {
            if fields.number_follows() {
                return Err(
                    fields.refuse("expected Player X Y WIDTH HEIGHT SPEED HEALTH: is this another game's level?")
                );
            }
            fields.warn(format_args!("the Player record is complete before {spare}: the rest is ignored"));
        }
        self.level.player = PlayerPlan { start, size, speed, health, line: fields.line() };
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
        let (home, blocks) = (cell(fields, room, "the NPC's cell")?, blocks(fields)?);
        // An older form of the record has neither.
        let (health, damage) = match fields.number_follows() {
            true => {
                (fields.integer("the NPC's health", POINTS)?, fields.integer("the NPC's damage", 0..=*POINTS.end())?)
            }
            false => (1, 1),
        };
        let patrols = fields.choice(GRAMMAR.inner)? == "Patrol";
        let speed = fields.number("the NPC's speed", SPEEDS)?;
        let ai = if patrols { Ai::Patrol(patrol(fields, room)?) } else { Ai::Follow };
        self.level.npcs.push(NpcPlan {
            kind,
            home,
            blocks,
            health,
            damage,
            speed,
            ai,
            breed: None,
            line: fields.line(),
        });
        Ok(())
    }

    fn enemy(&mut self, fields: &mut Fields<'a>) -> Result<(), Refused> {
        let (breed, room) = (one_of(fields, Breed::ALL, Breed::WORDS)?, room(fields)?);
        let home = cell(fields, room, "the enemy's cell")?;
        let health = fields.integer("the enemy's health", POINTS)?;
        let damage = fields.integer("the enemy's damage", 0..=*POINTS.end())?;
        let speed = fields.number("the enemy's speed", 0.0..=16.0)?;
        let ai = if fields.number_follows() { Ai::Patrol(patrol(fields, room)?) } else { Ai::Follow };
        let kind = self.level.kinds.len() as u32;
        let size = if breed.is_boss() { vec2(128.0, 104.0) } else { Vec2::splat(52.0) };
        self.level.kinds.push(Kind {
            name: Breed::WORDS[breed as usize].into(),
            look: Look::Creature(catalog::walk(breed)),
            size,
        });
        let (blocks, breed, line) = (Blocks::default(), Some(breed), fields.line());
        self.level.npcs.push(NpcPlan { kind, home, blocks, health, damage, speed, ai, breed, line });
        Ok(())
    }

    fn room(&mut self, fields: &mut Fields) -> Result<(), Refused> {
        let place = ROOMS.at(room(fields)? + CELL).to_array();
        let theme = one_of(fields, Theme::ALL, Theme::WORDS)?;
        let music = fields.choice(MUSIC)?;
        self.level.rooms.insert(place, Room { theme, music, name: caption(fields) });
        Ok(())
    }

    fn kind(&mut self, fields: &mut Fields<'a>) -> Result<u32, Refused> {
        let name = fields.word("an animation's name")?;
        Ok(*self.kinds.entry(name).or_insert_with(|| {
            let (look, size) = (Look::of(name), self.sizes.get(name).copied());
            if look == Look::Unknown && size.is_none() {
                let known = self.sizes.keys().map(String::as_str).chain(catalog::names().map(|name| name as &str));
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

fn one_of<T: Copy>(fields: &mut Fields, all: &[T], words: &[&'static str]) -> Result<T, Refused> {
    let word = fields.choice(words)?;
    Ok(all[words.iter().take_while(|other| **other != word).count()])
}

fn place(fields: &mut Fields, of: &str) -> Result<IVec2, Refused> {
    let room = room(fields)?;
    cell(fields, room, of).map(|it| CELLS.at(it))
}

/// A record that is a keyword, a cell, and then whatever its kind needs.
fn thing(keyword: &str, fields: &mut Fields) -> Result<Thing, Refused> {
    let cell = place(fields, "its cell")?;
    let loot = |fields: &mut Fields| one_of(fields, Loot::ALL, Loot::WORDS);
    let channel = |fields: &mut Fields| fields.word("a channel's name").map(str::to_lowercase);
    let role = match keyword {
        "Item" => Role::Item(loot(fields)?),
        "Chest" => Role::Chest(loot(fields)?, if fields.peek().is_some() { channel(fields)? } else { String::new() }),
        "Shop" => Role::Shop(loot(fields)?, fields.integer("the price", 0..=9999)? as u32),
        "Door" => Role::Door(one_of(fields, &[Loot::Key, Loot::BossKey], &["Key", "BossKey"])?),
        "Gate" => Role::Gate(channel(fields)?),
        "Trap" => Role::Trap(channel(fields)?),
        "Switch" => Role::Switch(one_of(fields, Trigger::ALL, Trigger::WORDS)?, channel(fields)?),
        "Block" => Role::Block,
        "Thicket" => Role::Thicket(if fields.peek().is_some() { loot(fields)? } else { Loot::Nothing }),
        "Sign" => Role::Sign(one_of(fields, Speaker::ALL, Speaker::WORDS)?, caption(fields)),
        "Warp" => {
            let target = place(fields, "the cell that it leads to")?;
            Role::Warp(one_of(fields, Passage::ALL, Passage::WORDS)?, target)
        }
        "Waystone" => Role::Waystone,
        "Camp" => Role::Camp,
        _ => Role::Goal,
    };
    Ok(Thing { role, cell, line: fields.line() })
}
