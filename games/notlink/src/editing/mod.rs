//! Describes NotLink to the level editor and the inspector.

mod palette;
mod record;
mod scene;

use crate::content::LEVELS;
use crate::level::{Ai, Level, Role, Trigger};
use crate::{Content, NotLink, NotLinkView};
use quintet_content::editing::{Editable, LevelRecord, Mark, Preview, Record, SwatchGroup};
use quintet_content::{Loaded, Problems, Source};
use quintet_core::replay::Files;
use quintet_core::{Canvas, Game, IVec2, Rect, Scene, Start, Vec2, View};
use record::NotLinkRecord;

/// The id of the level that is being edited.
const EDITED: &str = "file";

/// A run that never starts, on the level that is being edited.
pub struct LevelPreview {
    content: Content,
    game: NotLink,
    view: NotLinkView,
}

impl Editable for NotLink {
    type Record = NotLinkRecord;
    type Preview = LevelPreview;

    fn level_file(&self) -> String {
        format!("{LEVELS}{}.txt", self.level)
    }

    fn player_position(&self) -> Vec2 {
        self.player.place.now
    }

    fn palette(loaded: &Loaded<Self>) -> Vec<SwatchGroup<NotLinkRecord>> {
        palette::groups(&loaded.sheet, &loaded.content.tuning.enemies)
    }

    fn first_brush() -> NotLinkRecord {
        NotLinkRecord::new("Tile Bush @ 1 1")
    }

    fn player_start(cell: IVec2) -> NotLinkRecord {
        NotLinkRecord::new(palette::PLAYER).at(cell)
    }

    fn room_settings() -> NotLinkRecord {
        NotLinkRecord::new("Room 0 0 Meadow meadow")
    }

    fn level_settings() -> Vec<LevelRecord<NotLinkRecord>> {
        let setting = |name, words| LevelRecord { name, record: NotLinkRecord::new(words) };
        vec![
            setting("Name", "Name My level"),
            setting("Hint", "Hint Find the star"),
            setting("Music", "Music meadow"),
            setting("Knockback", "Knockback 80 60"),
            setting("Spin", "Spin 40"),
            setting("Toll for travel", "Toll 10"),
            setting("Ends when clear", "Goal Clear"),
        ]
    }

    fn preview(loaded: &Loaded<Self>, level: &Source, problems: &mut Problems) -> LevelPreview {
        let Content { tuning, sword_sizes, vocabulary, .. } = &loaded.content;
        let levels = [(EDITED.into(), Level::parse(level, vocabulary, problems))].into();
        let content =
            Content { tuning: tuning.clone(), levels, sword_sizes: *sword_sizes, vocabulary: vocabulary.clone() };
        let game = Self::laid_out(&content, &Start::default());
        let view = NotLinkView::new(&game, &content, loaded.sheet.clone());
        LevelPreview { content, game, view }
    }

    fn rules_with_level(loaded: &Loaded<Self>, level: String) -> Files {
        let mut files = loaded.files.clone();
        files.retain(|name, _| !name.starts_with(LEVELS));
        files.insert(format!("{LEVELS}{EDITED}.txt"), level);
        files
    }
}

impl LevelPreview {
    fn level(&self) -> &Level {
        self.game.level(&self.content)
    }
}

impl Preview for LevelPreview {
    fn player_position(&self) -> Vec2 {
        self.game.player_position()
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.view.draw_world(&self.game, &self.content, &Scene::plain(NotLink::INFO), canvas);
    }

    fn marks(&self, area: Rect) -> Vec<Mark> {
        let level = self.level();
        let mut marks = Vec::new();
        for (_, tile) in level.tiles_near(area) {
            let at = tile.bounds.center();
            marks.push(Mark::Blocking { at, movement: tile.blocks.movement, sight: tile.blocks.sight });
        }
        for npc in &level.npcs {
            let Ai::Patrol(points) = &npc.ai else { continue };
            let stops = || [&npc.home].into_iter().chain(points).chain(points.first());
            marks.extend(stops().zip(stops().skip(1)).map(|(&from, &to)| Mark::Link { from, to }));
        }
        for thing in level.things_near(area) {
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

    fn room_name(&self, room: IVec2) -> Option<&str> {
        Some(&self.level().rooms.get(&room.to_array())?.name)
    }

    fn lint(&self, level: &Source, problems: &mut Problems) {
        self.level().lint(level, problems);
    }
}
