//! All that can be painted.

use super::piece::Piece;
use super::plan::PlanPainter;
use super::record::SnakeRecord;
use crate::map::{APPLE, Cell, GATE_GROUPS, GOAL, Ground, MINE, Prop};
use crate::rules::Snake;
use quintet_content::Loaded;
use quintet_content::editing::{Swatch, SwatchGroup};
use quintet_core::{Canvas, IVec2, Rect, tr};
use std::rc::Rc;

const LEVELS: u8 = 8;
/// Right, down, left and up.
const WAYS: [u8; 4] = [1, 0, 3, 2];

fn swatch(plan: &Rc<PlanPainter>, piece: Piece) -> Swatch<SnakeRecord> {
    let words = &plan.sheet.words;
    let name = match &piece {
        Piece::Floor(level) => tr!(words, "swatch-floor", level = *level),
        Piece::Creature(name, _) => words.title("creature", name),
        _ => words.title("swatch", &piece.word().replace('_', "-")),
    };
    let record = SnakeRecord::Piece(IVec2::ZERO, piece.clone());
    let plan = plan.clone();
    let picture = move |canvas: &mut Canvas, place: Rect| {
        let mut cell = Cell::default();
        match piece {
            Piece::Floor(level) => {
                cell.level = level;
                plan.draw_floor(canvas, place, cell, false);
                PlanPainter::draw_level(canvas, place, level);
            }
            Piece::Ground(ground) => {
                cell.ground = ground;
                plan.draw_floor(canvas, place, cell, false);
            }
            // Its arrows reach outside its square.
            Piece::Creature(..) => return plan.draw_piece(canvas, place.grown(place.size().x * -0.12), &piece),
            _ => {}
        }
        plan.draw_piece(canvas, place, &piece);
    };
    Swatch { name, picture: Box::new(picture), record }
}

/// The whole palette.
pub fn groups(loaded: &Loaded<Snake>) -> Vec<SwatchGroup<SnakeRecord>> {
    let creatures = &loaded.content.tuning.creatures;
    let plan = Rc::new(PlanPainter { sheet: loaded.sheet.clone(), creatures: creatures.clone(), world: None });

    let mut land = vec![Piece::Wall];
    land.extend(WAYS.map(Piece::Ramp));
    land.extend((0..LEVELS).map(Piece::Floor));

    let mut water = [Ground::Sea, Ground::Ice, Ground::Fan].map(Piece::Ground).to_vec();
    water.extend(WAYS.map(Ground::Current).map(Piece::Ground));
    water.extend(WAYS.map(Ground::Raft).map(Piece::Ground));

    let mut things = [APPLE, MINE, GOAL].map(Piece::Item).to_vec();
    things.extend([Prop::Pip, Prop::Gem, Prop::Flag].map(Piece::Prop));
    things.extend((0..GATE_GROUPS as u8).map(Prop::Plate).map(Piece::Prop));
    things.extend((0..GATE_GROUPS as u8).map(Prop::Gate).map(Piece::Prop));
    things.extend(WAYS.map(Piece::Start));

    let mut creature_pieces: Vec<_> =
        creatures.names().map(|name| Piece::Creature(name.to_lowercase().into(), 0)).collect();
    creature_pieces.push(Piece::Prop(Prop::Lair));

    let group = |(id, pieces): (&'static str, Vec<Piece>)| SwatchGroup {
        id,
        swatches: pieces.into_iter().map(|piece| swatch(&plan, piece)).collect(),
    };
    [("land", land), ("water", water), ("things", things), ("creatures", creature_pieces)].map(group).into()
}
