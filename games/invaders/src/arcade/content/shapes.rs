//! Paths and formations. They name nothing else, so each is checked as it is read, and a mistake gets its line.

use quintet_core::{Vec2, vec2};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use std::f32::consts::TAU;

/// No coordinate is farther from zero than this, in pixels.
const MAX_COORDINATE: f32 = 2000.0;
const MAX_PATH_POINTS: usize = 16;
const MAX_CELLS: usize = 96;
/// The distance between a grid's rows, as a share of that between its columns.
const ROW_SPACING: f32 = 0.87;

/// Reads a number that must be within a range.
pub fn within<'de, D: Deserializer<'de>, const LOW: i32, const HIGH: i32>(deserializer: D) -> Result<f32, D::Error> {
    let number = f32::deserialize(deserializer)?;
    if !(LOW as f32..=HIGH as f32).contains(&number) {
        return Err(Error::custom(format!("expected a number from {LOW} to {HIGH}")));
    }
    Ok(number)
}

/// Reads a point or a distance.
pub fn point<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec2, D::Error> {
    check_point(Vec2::deserialize(deserializer)?).map_err(Error::custom)
}

fn check_point(point: Vec2) -> Result<Vec2, String> {
    if !point.is_finite() || point.abs().max_element() > MAX_COORDINATE {
        return Err(format!("expected x and y from -{MAX_COORDINATE} to {MAX_COORDINATE}"));
    }
    Ok(point)
}

fn path_points<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Vec2>, D::Error> {
    let points = Vec::<Vec2>::deserialize(deserializer)?;
    if !(1..=MAX_PATH_POINTS).contains(&points.len()) {
        return Err(Error::custom(format!("a path has 1 to {MAX_PATH_POINTS} points")));
    }
    points.into_iter().map(|point| check_point(point).map_err(Error::custom)).collect()
}

/// The way by which a squad comes onto the field.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Path {
    /// A curve goes through these. There is at least one.
    #[serde(deserialize_with = "path_points")]
    pub points: Vec<Vec2>,
    /// How long one alien takes over it.
    #[serde(deserialize_with = "within::<_, 1, 3600>")]
    pub ticks: f32,
    /// The ticks between one alien and the next.
    #[serde(default, deserialize_with = "within::<_, 0, 120>")]
    pub gap: f32,
}

/// How a formation moves. The parts add up, and repeat together.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Motion {
    /// The length of one cycle.
    #[serde(deserialize_with = "within::<_, 1, 256>")]
    pub beats: f32,
    /// How far it swings to each side, and how far it bobs twice as often.
    #[serde(deserialize_with = "point")]
    pub sway: Vec2,
    /// The turns that it wheels through in a cycle.
    #[serde(deserialize_with = "within::<_, -8, 8>")]
    pub spin: f32,
    /// Its height is multiplied by this.
    #[serde(deserialize_with = "within::<_, 0, 2>")]
    pub squash: f32,
    /// How far each half moves from the middle.
    #[serde(deserialize_with = "within::<_, -400, 400>")]
    pub split: f32,
    /// The height of a wave that runs along it.
    #[serde(deserialize_with = "within::<_, 0, 200>")]
    pub ripple: f32,
    /// How many times as fast as `fleet.sink` it comes down.
    #[serde(deserialize_with = "within::<_, 0, 20>")]
    pub sink: f32,
}

impl Default for Motion {
    fn default() -> Self {
        Self { beats: 16.0, sway: Vec2::ZERO, spin: 0.0, squash: 1.0, split: 0.0, ripple: 0.0, sink: 1.0 }
    }
}

/// An alien's colour. Kills of one colour in a row earn that colour's gun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    Red,
    Green,
    Blue,
    Gold,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Blue, Self::Gold];

    /// The colour that is some places further on in [`ALL`](Self::ALL).
    pub fn shifted(self, places: usize) -> Self {
        Self::ALL[(self as usize + places) % Self::ALL.len()]
    }
}

/// One alien's place in a formation.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    /// Its distance from the formation's centre.
    pub slot: Vec2,
    pub colour: Colour,
    /// Whether the squad's `elite` kind takes it.
    pub is_elite: bool,
}

/// Places for a squad's aliens, in the order in which they arrive.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Drawing")]
pub struct Formation {
    pub cells: Vec<Cell>,
    pub motion: Motion,
}

/// A formation as it is written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drawing {
    rows: Vec<String>,
    /// Whether the rows are rings, from the hub outwards.
    #[serde(default)]
    rings: bool,
    #[serde(default = "usual_spacing", deserialize_with = "within::<_, 10, 200>")]
    spacing: f32,
    #[serde(default)]
    motion: Motion,
}

fn usual_spacing() -> f32 {
    46.0
}

impl Drawing {
    fn slot(&self, row: usize, column: usize) -> Vec2 {
        let columns = self.rows[row].len() as f32;
        if self.rings {
            return Vec2::from_angle(TAU * column as f32 / columns) * self.spacing * row as f32;
        }
        let middle = (vec2(columns, self.rows.len() as f32) - 1.0) / 2.0;
        (vec2(column as f32, row as f32) - middle) * vec2(1.0, ROW_SPACING) * self.spacing
    }
}

impl TryFrom<Drawing> for Formation {
    type Error = String;

    fn try_from(drawing: Drawing) -> Result<Self, String> {
        let mut cells = Vec::new();
        for (row, letters) in drawing.rows.iter().enumerate() {
            for (column, letter) in letters.chars().enumerate() {
                let colour = match letter.to_ascii_lowercase() {
                    '.' => continue,
                    'r' => Colour::Red,
                    'g' => Colour::Green,
                    'b' => Colour::Blue,
                    'y' => Colour::Gold,
                    _ => return Err(format!("a row has {letter:?}: expected r, g, b, y, their capitals, or a dot")),
                };
                if cells.len() == MAX_CELLS {
                    return Err(format!("a formation has at most {MAX_CELLS} aliens"));
                }
                cells.push(Cell { slot: drawing.slot(row, column), colour, is_elite: letter.is_ascii_uppercase() });
            }
        }
        Ok(Self { cells, motion: drawing.motion })
    }
}
