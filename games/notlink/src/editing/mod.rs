//! Describes NotLink to the level editor and the inspector.

mod palette;
mod preview;
mod record;
mod scene;
mod text;

use crate::content::LEVELS;
use crate::level::ROOM_CELLS;
use crate::{Content, NotLink};
use preview::LevelPreview;
use quintet_content::editing::{Editable, LevelFormat, LevelName, OptionalSetting, Record, SwatchGroup, Template};
use quintet_content::records::MAX_RECORDS;
use quintet_content::{Loaded, Request};
use quintet_core::replay::Files;
use quintet_core::{IVec2, Vec2};
use record::NotLinkRecord;
use text::NotLinkText;

impl Editable for NotLink {
    const FORMAT: &'static LevelFormat = &LevelFormat {
        extensions: &["txt"],
        rules_name: "levels/file.txt",
        templates: &[
            Template { id: "stroll", text: include_str!("templates/stroll.txt") },
            Template { id: "crypt", text: include_str!("templates/crypt.txt") },
            Template { id: "blank", text: include_str!("templates/blank.txt") },
        ],
        room_cells: Some(ROOM_CELLS),
        max_records: MAX_RECORDS,
        has_3d_view: false,
        marks_blocking: true,
    };

    type Record = NotLinkRecord;
    type Text = NotLinkText;
    type Preview = LevelPreview;

    fn read_level(_: &Loaded<Self>, _: &Request, text: &str) -> Result<NotLinkText, String> {
        NotLinkText::read(text)
    }

    fn rules_with_level(loaded: &Loaded<Self>, _: &Request, text: String) -> Files {
        let others = loaded.files.iter().filter(|(name, _)| !name.starts_with(LEVELS));
        let mut files: Files = others.map(|(name, text)| (name.clone(), text.clone())).collect();
        files.insert(Self::FORMAT.rules_name.into(), text);
        files
    }

    fn level_in_play(&self, _: &Content) -> LevelName {
        let file = format!("{LEVELS}{}.txt", self.level);
        LevelName { in_rules: file.clone(), file }
    }

    fn player_position(&self) -> Vec2 {
        self.player.place.now
    }

    fn palette(loaded: &Loaded<Self>) -> Vec<SwatchGroup<NotLinkRecord>> {
        palette::groups(loaded)
    }

    fn player_start(cell: IVec2) -> NotLinkRecord {
        NotLinkRecord::new(palette::PLAYER).at(cell)
    }

    fn optional_settings() -> Vec<OptionalSetting<NotLinkRecord>> {
        let setting = |id, words| OptionalSetting { id, record: NotLinkRecord::new(words) };
        vec![
            setting("room", "Room 0 0 Meadow meadow"),
            setting("name", "Name My level"),
            setting("hint", "Hint Find the star"),
            setting("music", "Music meadow"),
            setting("knockback", "Knockback 80 60"),
            setting("spin", "Spin 40"),
            setting("toll", "Toll 10"),
            setting("ends-when-clear", "Goal Clear"),
        ]
    }
}
