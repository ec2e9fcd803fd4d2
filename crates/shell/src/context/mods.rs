//! Which of the installed mods each game plays with.

use super::Context;
use quintet_content::{Request, disk};
use quintet_core::message;
use quintet_runtime::package;
use quintet_runtime::store::mods;

impl Context {
    /// The names of the selected game's mods that are on. Later ones win.
    pub fn mods_on(&self) -> Vec<String> {
        self.data.settings.mods.get(self.info().id).cloned().unwrap_or_default()
    }

    /// Switches on exactly these mods of the selected game.
    pub fn set_mods_on(&mut self, names: Vec<String>) {
        let game = self.info().id;
        self.change_settings(move |settings| {
            settings.mods.insert(game.into(), names.clone());
            settings.mods.retain(|_, names| !names.is_empty());
        });
        self.apply_mods_of(self.game);
    }

    /// Makes each game's menu play the mods that the settings name.
    pub fn apply_mod_settings(&mut self) {
        for game in 0..self.games.len() {
            self.apply_mods_of(game);
        }
    }

    fn apply_mods_of(&mut self, game: usize) {
        let names = self.data.settings.mods.get(self.games[game].cartridge.info.id).cloned().unwrap_or_default();
        let mut request = Request::default();
        for name in names {
            let folder = mods::folder(&self.store, &name);
            if package::is_safe(&name) && disk::is_folder(&folder) {
                request.mods.push(folder);
            } else {
                self.notify(message!("mods-missing", name = name));
            }
        }
        self.games[game].set_request(request);
    }
}
