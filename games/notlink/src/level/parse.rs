//! The level file format, which `docs/notlink.md` describes.

use super::{Ai, Blocks, Kind, Level, NpcPlan, PlayerPlan, Tile};
use crate::catalog::{self, Look};
use crate::skin::Sizes;
use crate::{CELL, ROOM};
use quintet_content::records::{Fields, Grammar, Refused};
use quintet_content::{Problems, Source, suggestion};
use quintet_core::{Rect, Vec2, vec2};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

pub const GRAMMAR: Grammar = Grammar {
    keywords: &["Player", "Tile", "NPC", "Name", "Hint", "Music", "Goal"],
    inner: &["Follow", "Patrol", "Chase"],
};

// These keep every position below two million px, where an `f32` still resolves an eighth of one.
const ROOMS: RangeInclusive<i32> = -500..=500;
const CELLS: RangeInclusive<i32> = -10_000..=10_000;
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
                "Music" => parser.level.music = fields.choice(&["meadow", "ruins"])?,
                _ => parser.level.ends_when_clear = fields.choice(&["Clear"]).map(|_| true)?,
            }
            Ok(())
        });
        if !parser.has_player && !parser.kinds.is_empty() {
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
    fields.rest_of_line().chars().take(120).collect()
}

/// The top left corner of a room.
fn room(fields: &mut Fields) -> Result<Vec2, Refused> {
    Ok(vec2(fields.integer("the room's x", ROOMS)? as f32, fields.integer("the room's y", ROOMS)? as f32) * ROOM)
}

/// The centre of a cell of a room.
fn cell(fields: &mut Fields, room: Vec2, of: impl std::fmt::Display) -> Result<Vec2, Refused> {
    let x = fields.integer(format_args!("the x of {of}"), CELLS)?;
    let y = fields.integer(format_args!("the y of {of}"), CELLS)?;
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
        self.level.player = PlayerPlan { start, size, speed, health };
        Ok(())
    }

    fn tile(&mut self, fields: &mut Fields<'a>) -> Result<(), Refused> {
        let kind = self.kind(fields)?;
        let room = room(fields)?;
        let bounds = Rect::around(cell(fields, room, "the tile's cell")?, self.level.kind(kind).size);
        self.level.tiles.push(Tile { kind, bounds, blocks: blocks(fields)? });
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
        self.level.npcs.push(NpcPlan { kind, home, blocks, health, damage, speed, ai });
        Ok(())
    }

    fn kind(&mut self, fields: &mut Fields<'a>) -> Result<u32, Refused> {
        let name = fields.word("an animation's name")?;
        Ok(*self.kinds.entry(name).or_insert_with(|| {
            let (look, size) = (Look::of(name), self.sizes.get(name).copied());
            if look == Look::Unknown && size.is_none() {
                let known = || self.sizes.keys().map(String::as_str).chain(catalog::names().map(|name| name as &str));
                let hint = std::fmt::from_fn(|f| f.write_str(&suggestion(name, known())));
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
