//! Draws a level that is being edited, as a run that never starts.

use super::record::NotLinkRecord;
use crate::level::{Level, ROOMS, Role, Trigger};
use crate::{Content, NotLink, NotLinkView};
use quintet_content::editing::{Area, Mark, Preview, Record};
use quintet_content::{Loaded, Problems, Source};
use quintet_core::{Canvas, Game, Rect, Scene, Sheet, Start, View};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The id of the level that is being edited.
const EDITED: &str = "file";

pub struct LevelPreview {
    sheet: Arc<Sheet>,
    /// Its one level has only the records that are in view.
    content: Content,
    game: NotLink,
    view: NotLinkView,
    /// Whether the view was made from the whole level, which decides its ground and its trails.
    has_whole_view: bool,
}

impl LevelPreview {
    /// A preview of a level's text.
    pub fn of_text(loaded: &Loaded<NotLink>, text: &str) -> Self {
        let Content { tuning, sword_sizes, vocabulary, .. } = &loaded.content;
        let level = Level::parse(&Source::new(EDITED, text), vocabulary, &mut Problems::default());
        let content = Content {
            tuning: tuning.clone(),
            levels: BTreeMap::from([(EDITED.into(), level)]),
            sword_sizes: *sword_sizes,
            vocabulary: vocabulary.clone(),
        };
        let game = NotLink::laid_out(&content, &Start::default());
        let view = NotLinkView::new(&game, &content, loaded.sheet.clone());
        Self { sheet: loaded.sheet.clone(), content, game, view, has_whole_view: false }
    }
}

impl Preview<NotLink> for LevelPreview {
    fn new(loaded: &Loaded<NotLink>) -> Self {
        Self::of_text(loaded, "")
    }

    fn show(&mut self, _: Area, records: &[&NotLinkRecord]) {
        let text = records.iter().map(|record| record.to_line() + "\n").collect();
        let source = Source { text, ..Source::default() };
        let level = Level::parse(&source, &self.content.vocabulary, &mut Problems::default());
        self.content.levels.insert(EDITED.into(), level);
        self.game = NotLink::laid_out(&self.content, &Start::default());
        if !self.has_whole_view {
            self.view = NotLinkView::new(&self.game, &self.content, self.sheet.clone());
        }
    }

    fn check(&mut self, content: &Content, source: &Source, problems: &mut Problems) {
        let game = NotLink::laid_out(content, &Start::default());
        self.view = NotLinkView::new(&game, content, self.sheet.clone());
        self.has_whole_view = true;
        let level = game.level(content);
        level.lint(source, problems);
        if !level.ends_when_clear && !level.things.iter().any(|thing| thing.role == Role::Goal) {
            problems.file_warning(&source.name, "there is no goal, so the level cannot be won");
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.view.draw_world(&self.game, &self.content, &Scene::plain(NotLink::INFO), canvas);
    }

    fn marks(&self, visible: Rect) -> Vec<Mark> {
        let level = self.game.level(&self.content);
        let mut marks = Vec::new();
        for (&room, settings) in &level.rooms {
            marks.push(Mark::RoomName { corner: ROOMS.bounds(room.into()).min, text: settings.name.clone() });
        }
        for (_, tile) in level.tiles_near(visible) {
            let at = tile.bounds.center();
            marks.push(Mark::Blocking { at, movement: tile.blocks.movement, sight: tile.blocks.sight });
        }
        for thing in level.things_near(visible) {
            let text = match &thing.role {
                Role::Switch(trigger @ (Trigger::Clear | Trigger::Unseen), channel) => {
                    format!("{trigger:?}: {channel}")
                }
                Role::Switch(_, channel) | Role::Gate(channel) | Role::Trap(channel) => channel.clone(),
                Role::Chest(loot, channel) => format!("{loot:?} {channel}"),
                Role::Remark(speaker, when, _) => format!("{speaker:?}: {when}"),
                Role::Needs(tool) => format!("Needs {tool:?}"),
                _ => continue,
            };
            marks.push(Mark::Label { at: thing.at(), text });
        }
        marks
    }
}
