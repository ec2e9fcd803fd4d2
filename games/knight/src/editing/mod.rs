//! Describes Knight to the level editor, which edits Tiled's `.tmx` files.

mod layers;
mod lint;
mod map_file;
mod markup;
mod palette;
mod preview;
mod record;
mod write;

use crate::level::FIRST_MAP;
use crate::level::tiled::files::gather_edited;
use crate::{Content, FILES, Knight};
use map_file::{MAX_RECORDS, MapFile};
use preview::MapPreview;
use quintet_content::editing::{Editable, LevelFormat, LevelName, Record, SwatchGroup, Template};
use quintet_content::{Files, Loaded, Problems, Request, Rules, Source};
use quintet_core::{IVec2, Vec2, replay};
use record::{KnightRecord, Object};

/// The map's text, with the tilesets, templates and other maps that it names.
fn gather(request: &Request, text: String) -> Rules {
    let source = Source { text, ..Source::default() };
    let files = Files::new(&FILES, &request.mods);
    gather_edited(request.file.as_deref(), Some(&source), &files, &mut Problems::default())
}

impl Editable for Knight {
    const FORMAT: &'static LevelFormat = &LevelFormat {
        extensions: &["tmx"],
        rules_name: FIRST_MAP,
        templates: &[
            Template { id: "stroll", text: include_str!("templates/stroll.tmx") },
            Template { id: "gatehouse", text: include_str!("templates/gatehouse.tmx") },
            Template { id: "blank", text: include_str!("templates/blank.tmx") },
        ],
        room_cells: None,
        max_records: MAX_RECORDS,
        has_3d_view: false,
        marks_blocking: false,
    };

    type Record = KnightRecord;
    type Text = MapFile;
    type Preview = MapPreview;

    fn read_level(loaded: &Loaded<Self>, request: &Request, text: &str) -> Result<MapFile, String> {
        let is_all_crlf = text.contains("\r\n") && text.matches("\r\n").count() == text.matches('\n').count();
        let text = if is_all_crlf { text.replace("\r\n", "\n") } else { text.into() };
        MapFile::read(&gather(request, text), is_all_crlf, &loaded.content.tuning.enemies)
    }

    fn rules_with_level(loaded: &Loaded<Self>, request: &Request, text: String) -> replay::Files {
        let others = loaded.files.iter().filter(|(name, _)| *name != FIRST_MAP && !name.starts_with("tiled/"));
        let mut files: replay::Files = others.map(|(name, text)| (name.clone(), text.clone())).collect();
        files.extend(gather(request, text).into_iter().map(|(name, source)| (name, source.text)));
        files
    }

    fn level_in_play(&self, content: &Content) -> LevelName {
        let id = &self.level(content).id;
        let in_rules = if self.level_index == 0 { FIRST_MAP.into() } else { format!("tiled/{id}.tmx") };
        LevelName { in_rules, file: format!("maps/{id}.tmx") }
    }

    fn player_position(&self) -> Vec2 {
        self.hero.feet.now - Vec2::Y * 24.0
    }

    fn palette(loaded: &Loaded<Self>) -> Vec<SwatchGroup<KnightRecord>> {
        palette::groups(loaded)
    }

    fn player_start(cell: IVec2) -> KnightRecord {
        KnightRecord::from(Object::new("start", crate::level::Role::Start)).at(cell)
    }
}
