//! Draws a map that is being edited: from above, and in 3D.

use super::piece::{FIRST_RAMP, Piece};
use super::plan::PlanPainter;
use super::record::SnakeRecord;
use crate::content::{Content, OPENED_MAP};
use crate::map::format::reject_misleading;
use crate::map::{Cell, CreatureSpawn, DIRECTIONS, Ground, Layout, Map, Spawn, WALL};
use crate::rules::Snake;
use crate::view::Overview;
use quintet_content::editing::{Area, CELLS, Preview, Record};
use quintet_content::{Loaded, Problems, Source};
use quintet_core::color::palette::{EARTH2, SEA1};
use quintet_core::{Canvas, IVec2, Rect};
use std::collections::BTreeMap;

/// The width of the line that marks a drop.
const CLIFF_WIDTH: f32 = 7.0;

pub struct MapPreview {
    plan: PlanPainter,
    /// This holds one map. Between checks, only its cells in view are kept up to date.
    content: Content,
    game: Snake,
    /// The pieces in view, from the bottom up.
    pieces: Vec<(IVec2, Piece)>,
    overview: Overview,
}

/// Where the snake is shown on a map that has no start, or one that is outside it.
const NO_START: Spawn = Spawn { coords: IVec2::ZERO, direction: DIRECTIONS[1] };

fn blank_map(size: IVec2) -> Map {
    let mut map = Map::blank(size);
    map.start = NO_START;
    map
}

/// Adds a piece to its cell. Returns whether only the tour's rules have it.
fn add_to_cell(cell: &mut Cell, piece: &Piece) -> bool {
    match piece {
        Piece::Floor(level) => cell.level = *level,
        Piece::Ground(ground) => cell.ground = *ground,
        Piece::Wall => cell.things |= WALL,
        Piece::Ramp(way) => cell.things |= FIRST_RAMP << way,
        Piece::Item(flag) => cell.things |= flag,
        Piece::Prop(prop) => cell.prop = *prop,
        Piece::Creature(..) | Piece::Start(_) | Piece::Unknown(_) => {}
    }
    matches!(piece, Piece::Floor(4..) | Piece::Ground(_) | Piece::Prop(_) | Piece::Creature(..))
}

impl MapPreview {
    fn map(&self) -> &Map {
        &self.content.maps[OPENED_MAP]
    }

    /// Changes to another version of the map, whose cells differ in these places.
    fn set_map(&mut self, map: Map, old: &MapOutline, changed: Vec<IVec2>) {
        if MapOutline::of(&map) != *old {
            self.overview = Overview::default();
        }
        for coords in changed {
            self.overview.forget(coords);
        }
        self.plan.world = map.layout.uses_tour_rules.then_some(map.layout.world);
        self.content.maps.insert(OPENED_MAP.into(), map);
        self.game = Snake::new(&self.content, OPENED_MAP);
    }

    /// Draws a line along each side of a cell from which the floor drops. Returns whether there is any.
    fn draw_cliffs(&self, canvas: &mut Canvas, coords: IVec2, cell: Cell) -> bool {
        let square = CELLS.bounds(coords);
        let mut has_cliff = false;
        for direction in DIRECTIONS {
            let is_lower = |other: Cell| other.level < cell.level || other.ground == Ground::Sea;
            if self.map().get(coords + direction).is_some_and(is_lower) {
                let beyond = CELLS.bounds(coords + direction).moved(direction.as_vec2() * -CLIFF_WIDTH);
                canvas.rect(beyond.within(square), EARTH2.faded(0.75));
                has_cliff = true;
            }
        }
        has_cliff
    }
}

/// What all of a map's land in 3D depends on.
#[derive(PartialEq)]
struct MapOutline {
    size: IVec2,
    uses_tour_rules: bool,
    world: usize,
}

impl MapOutline {
    fn of(map: &Map) -> Self {
        Self { size: map.size, uses_tour_rules: map.layout.uses_tour_rules, world: map.layout.world }
    }
}

impl Preview<Snake> for MapPreview {
    fn new(loaded: &Loaded<Snake>) -> Self {
        let tuning = loaded.content.tuning.clone();
        let plan = PlanPainter { sheet: loaded.sheet.clone(), creatures: tuning.creatures.clone(), world: None };
        let maps = BTreeMap::from([(OPENED_MAP.into(), blank_map(IVec2::ONE))]);
        let content = Content { tuning, maps, worlds: BTreeMap::new(), arenas: BTreeMap::new() };
        let game = Snake::new(&content, OPENED_MAP);
        Self { plan, content, game, pieces: Vec::new(), overview: Overview::default() }
    }

    fn show(&mut self, area: Area, records: &[&SnakeRecord]) {
        let mut map = self.content.maps.remove(OPENED_MAP).unwrap_or_default();
        let old = MapOutline::of(&map);
        // Cells that are out of view may still have the tour's words.
        let mut layout = Layout { uses_tour_rules: old.uses_tour_rules, ..Layout::default() };
        let mut sorted = records.to_vec();
        sorted.sort_by_key(|record| record.layer());
        self.pieces.clear();
        for record in sorted {
            match record {
                SnakeRecord::Piece(coords, piece) => self.pieces.push((*coords, piece.clone())),
                SnakeRecord::Map(settings) => {
                    layout.world = settings.world.unwrap_or(0).into();
                    layout.uses_tour_rules |= settings.world.is_some() || settings.floods;
                    if settings.size != map.size {
                        map = blank_map(settings.size);
                    }
                }
            }
        }
        self.pieces.retain(|(coords, _)| map.get(*coords).is_some());

        let inside = area.within(Area::sized(map.size));
        let mut cells: BTreeMap<[i32; 2], Cell> = BTreeMap::new();
        for (coords, piece) in &self.pieces {
            layout.uses_tour_rules |= add_to_cell(cells.entry(coords.to_array()).or_default(), piece);
            match piece {
                Piece::Start(way) => map.start = Spawn { coords: *coords, direction: DIRECTIONS[usize::from(*way)] },
                Piece::Creature(name, way) => {
                    let direction = DIRECTIONS[usize::from(*way)];
                    layout.creatures.push(CreatureSpawn { name: name.to_string(), coords: *coords, direction });
                }
                _ => {}
            }
        }
        let cells = inside.cells().map(|coords| cells.get(&coords.to_array()).copied().unwrap_or_default());
        let changed = map.set_cells(inside, cells.collect());
        map.layout = layout;
        self.set_map(map, &old, changed);
    }

    fn check(&mut self, content: &Content, source: &Source, problems: &mut Problems) {
        reject_misleading(source, problems);
        let Some(whole) = content.maps.get(OPENED_MAP) else { return };
        if !whole.has_goal {
            problems.file_warning(&source.name, "there is no goal, so the map cannot be won");
        }
        let changed = whole.all_coords().filter(|coords| whole.get(*coords) != self.map().get(*coords)).collect();
        self.set_map(whole.clone(), &MapOutline::of(self.map()), changed);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let map = self.map();
        let visible = Area::under(canvas.visible());
        canvas.fill(SEA1);
        let cells =
            || visible.within(Area::sized(map.size)).cells().filter_map(|coords| Some((coords, map.get(coords)?)));
        for (coords, cell) in cells() {
            self.plan.draw_floor(canvas, CELLS.bounds(coords), cell, coords.element_sum() % 2 != 0);
        }
        let mut ledges = Vec::new();
        for (coords, cell) in cells().filter(|(_, cell)| !matches!(cell.ground, Ground::Sea | Ground::Raft(_))) {
            if self.draw_cliffs(canvas, coords, cell) && cell.level > 0 && !cell.has(WALL) {
                ledges.push((coords, cell.level));
            }
        }
        for (coords, level) in ledges {
            PlanPainter::draw_level(canvas, CELLS.bounds(coords), level);
        }
        for (coords, piece) in self.pieces.iter().filter(|(coords, _)| visible.grown(1).contains(*coords)) {
            self.plan.draw_piece(canvas, CELLS.bounds(*coords), piece);
        }
    }

    fn aim_3d(&mut self, cell: IVec2, angle: f32) {
        let coords = cell.clamp(IVec2::ZERO, self.map().size - 1);
        self.overview.aim(&self.game, &self.content, coords, angle);
    }

    fn draw_3d(&self, canvas: &mut Canvas, place: Rect) {
        self.overview.draw(&self.game, &self.content, &self.plan.sheet, place, canvas);
    }
}
