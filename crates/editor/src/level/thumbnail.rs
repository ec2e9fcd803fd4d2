//! A small picture of a level.

use super::camera::{first_cell, surroundings};
use super::document::Document;
use super::file::LevelFile;
use super::recovery;
use anyhow::{Context, Result};
use quintet_content::editing::{Area, Editable, Picture, Preview};
use quintet_content::{Loaded, Request};
use quintet_core::{IVec2, Rect};
use quintet_runtime::LoadedGame;
use quintet_runtime::store::Store;
use std::any::Any;
use std::path::Path;

/// The most columns and rows that a thumbnail shows.
const MOST_CELLS: IVec2 = IVec2::new(36, 22);

/// What a thumbnail is of.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// A level's file, with any unsaved work.
    File(&'a Path, &'a Store),
    /// The text of a level.
    Text(&'a str),
}

/// The part of a level round its start. The picture fills a rectangle of any shape.
pub fn make<G: Editable>(game: &dyn LoadedGame, subject: Subject) -> Result<Picture> {
    let loaded: &Loaded<G> = (game as &dyn Any).downcast_ref().context("the level is another game's")?;
    let document = match subject {
        Subject::File(path, store) => {
            recovery::open(loaded, &Request::of_level(path), &mut LevelFile::open(path, store)?)?.0
        }
        Subject::Text(text) => Document::new(recovery::read(loaded, &Request::default(), text)?),
    };
    let start = first_cell(&document);
    let part = surroundings(&document, start, MOST_CELLS);
    let area = Area::under(part).grown(4);
    let mut preview = G::Preview::new(loaded);
    preview.show(area, &document.records_to_show(area));
    Ok(Box::new(move |canvas, place| {
        let view = Rect::around(Area::one_cell(start).bounds().center(), part.fit(place.size()).size());
        canvas.viewport(place, view.kept_within(part), |canvas| preview.draw(canvas));
    }))
}
