//! A game's loaded content, with the game's type erased.

use super::Run;
use crate::{LoadedGame, Session};
use quintet_content::{Load, Loaded, Media, Problems};
use quintet_core::draw::Figure;
use quintet_core::game::Opening;
use quintet_core::replay::{Files, Header, Replay};
use quintet_core::{Info, Message, Progress, Sheet, Start};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

impl<G: Load> LoadedGame for Loaded<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn title_and_blurb(&self) -> Option<(Message, Message)> {
        G::title_and_blurb(&self.content)
    }

    fn max_seats(&self, mode: &str) -> u8 {
        G::max_seats(&self.content, mode)
    }

    fn start(self: Rc<Self>, start: &Start) -> Box<dyn Session> {
        let header = Header {
            game: G::INFO.id.into(),
            rules: G::INFO.rules,
            start: start.clone(),
            files: self.files.clone(),
            rewound: false,
        };
        self.open(Replay { header, ..Replay::default() })
    }

    fn open(self: Rc<Self>, replay: Replay) -> Box<dyn Session> {
        Box::new(Run::new(self, replay))
    }

    fn files(&self) -> &Files {
        &self.files
    }

    fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    fn with_rules(&self, files: Files, problems: &mut Problems) -> Option<Rc<dyn LoadedGame>> {
        Some(Rc::new(self.with_rules(files, problems)?))
    }

    fn openings(&self, progress: &Progress) -> Vec<Opening> {
        let mut progress = progress.clone();
        (G::FEATURES.migrate_progress)(&mut progress, None);
        G::openings(&self.content, &progress)
    }

    fn extra_choices(&self) -> Vec<String> {
        G::extra_choices(&self.content)
    }

    fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    fn figure(&self, name: &str, pose: &str, ticks: f32) -> Figure {
        (G::FEATURES.figure)(&self.content, &self.sheet, name, pose, ticks)
    }

    fn media(&self) -> &Arc<Media> {
        &self.media
    }
}
