//! The host's content: the text of the rules, and a mod's art and sound.

use crate::download;
use crate::stop::Stop;
use crate::wire::Refusal;
use quintet_content::{PackedMedia, Problems, Request, mods};
use quintet_core::replay::Files;
use quintet_runtime::{Cartridge, LoadedGame};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use std::sync::Arc;

const TOO_LARGE: &str = "its files are larger than the limit of 32 MiB for online play";
const TOO_MANY_PIXELS: &str = "its pictures have more than the limit of 64 megapixels for online play";

/// What is sent. A guest loads it as it would a replay, so it opens no path.
#[derive(Serialize, Deserialize)]
struct Package {
    rules_number: u32,
    rules: Files,
    media: PackedMedia,
}

/// A room's game, loaded.
#[derive(Clone)]
pub struct Content {
    /// The game.
    pub loaded: Rc<dyn LoadedGame>,
    /// Whether it is the game as it ships.
    pub is_built_in: bool,
    /// The file that later members download.
    pub(crate) file: Rc<[u8]>,
}

impl Content {
    /// The content that a host has loaded for a request.
    ///
    /// # Errors
    /// Says which limit it is past, or which file cannot be read.
    pub fn of_host(cartridge: &Cartridge, loaded: Rc<dyn LoadedGame>, request: &Request) -> Result<Self, String> {
        let media = mods::pack_media(&cartridge.files, &request.mods, loaded.media())?;
        if !media.is_within_limits() {
            return Err(TOO_MANY_PIXELS.into());
        }
        let package = Package { rules_number: cartridge.info.rules, rules: loaded.files().clone(), media };
        let file = download::pack(&package).ok_or(TOO_LARGE)?;
        Ok(Self { loaded, is_built_in: request.is_built_in(), file: file.into() })
    }

    /// Loads the file that a guest has downloaded.
    pub(crate) fn of_guest(cartridge: &Cartridge, file: &[u8]) -> Result<Self, Stop> {
        let package: Package =
            download::unpack(file).ok_or(Stop::BadContent(format!("it is damaged, or {TOO_LARGE}")))?;
        if package.rules_number != cartridge.info.rules {
            return Err(Stop::Refused(Refusal::OtherVersion));
        }
        if !package.media.is_within_limits() {
            return Err(Stop::BadContent(TOO_MANY_PIXELS.into()));
        }

        let mut problems = Problems::default();
        let built_in = cartridge.load(&Request::default(), &mut problems);
        if let Some(loaded) = built_in.filter(|loaded| package.media.is_empty() && *loaded.files() == package.rules) {
            return Ok(Self { loaded, is_built_in: true, file: file.into() });
        }
        let request = Request { packed: Some(Arc::new(package.media)), ..Request::default() };
        match cartridge.load_recorded(&package.rules, &request, &mut problems) {
            Some(loaded) => Ok(Self { loaded, is_built_in: false, file: file.into() }),
            None => Err(Stop::BadContent(problems.list().last().map(|problem| problem.headline()).unwrap_or_default())),
        }
    }
}
