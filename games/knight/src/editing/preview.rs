//! Draws a map that is being edited, as a run that never starts.

use super::lint;
use super::record::{KnightRecord, fills_rectangle};
use crate::level::classes::{BACK_WALL, role_of, tile_of};
use crate::level::{IDS_PER_MAP, Level, Role, Theme, Thing, Tile};
use crate::view::KnightView;
use crate::{Content, Knight};
use quintet_content::editing::{Area, Mark, Preview, Record};
use quintet_content::{Loaded, Problems, Source};
use quintet_core::{Canvas, IVec2, Rect, Rng, Sheet, Start, Vec2, View};
use std::sync::Arc;

/// A label shows this many letters of an object's name.
const LABEL_LETTERS: usize = 18;

pub struct MapPreview {
    sheet: Arc<Sheet>,
    /// Its one map is right where it is in view.
    content: Content,
    game: Knight,
    view: KnightView,
}

impl Preview<Knight> for MapPreview {
    fn new(loaded: &Loaded<Knight>) -> Self {
        let Content { tuning, timings, .. } = &loaded.content;
        let content = Content::new(tuning.clone(), vec![Level::blank(IVec2::ONE)], timings.clone());
        let game = Knight::new(&content, &Start::default());
        let view = KnightView::new(&game, &content, loaded.sheet.clone());
        Self { sheet: loaded.sheet.clone(), content, game, view }
    }

    fn show(&mut self, area: Area, records: &[&KnightRecord]) {
        let level = &mut self.content.levels[0];
        if let Some(size) = records.iter().find_map(|record| record.map_size()).filter(|size| *size != level.size) {
            *level = Level::blank(size);
        }
        let inside = area.within(Area::sized(level.size));
        for cell in inside.cells() {
            level.set_cell(cell, Tile::Air, false);
        }
        level.things.clear();
        for record in records {
            match record {
                KnightRecord::Map(settings) => {
                    let theme = Theme::ALL.into_iter().find(|theme| theme.name().eq_ignore_ascii_case(&settings.look));
                    level.theme = theme.unwrap_or_default();
                }
                KnightRecord::Tile { class, cell } if inside.contains(*cell) => {
                    let tile = tile_of(class).unwrap_or(level.tile(*cell));
                    level.set_cell(*cell, tile, level.is_indoors(*cell) || &**class == BACK_WALL);
                }
                KnightRecord::Tile { .. } => {}
                KnightRecord::Object(object) => {
                    let Some(role) = role_of(&object.class, &self.content.tuning.enemies) else { continue };
                    // Some scenery varies by its id, which must not change as the view moves.
                    let id = Rng::at(object.cell, 0).bits() % IDS_PER_MAP;
                    let area = object.area().within(level.bounds().grown(1024.0));
                    level.things.push(Thing { id, role, name: object.name.clone(), area });
                }
            }
        }
        self.game = Knight::new(&self.content, &Start::default());
        self.view = KnightView::new(&self.game, &self.content, self.sheet.clone());
    }

    fn check(&mut self, content: &Content, source: &Source, problems: &mut Problems) {
        lint::warn_if_unwinnable(content, &source.name, problems);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.view.draw_plan(&self.game, &self.content, canvas);
    }

    fn marks(&self, _: Rect) -> Vec<Mark> {
        let mut marks = Vec::new();
        for thing in &self.content.levels[0].things {
            if fills_rectangle(thing.role) {
                marks.push(Mark::Outline(thing.area));
            }
            let text = match thing.role {
                Role::Exit => self.sheet.words.title("swatch", "exit"),
                Role::Arena => self.sheet.words.title("swatch", "arena"),
                Role::Lever | Role::Door | Role::Passage => thing.name.chars().take(LABEL_LETTERS).collect(),
                _ => continue,
            };
            let half_width = thing.area.size().x.min(64.0) / 2.0;
            marks.push(Mark::Label { at: thing.area.point(0.0, 1.0) + Vec2::X * half_width, text });
        }
        marks
    }
}
