//! The tour's world map as a list of the maps that are open.

use crate::campaign::{medal_sprite, tour_notes, tour_progress};
use crate::content::Content;
use crate::map::WORLDS;
use crate::rules::tour::{Tour, TourPhase};
use crate::rules::{Snake, records};
use crate::{LEFT, RIGHT, STOP};
use quintet_core::features::Menus;
use quintet_core::menu::{Entry, GameMenu};
use quintet_core::{Buttons, Input, Message, Sheet, tr};

const WORLD_NAMES: [&str; WORLDS] = ["world-downs", "world-reach", "world-fells", "world-lanterns"];

impl Menus for Snake {
    fn menu(&self, content: &Content, sheet: &Sheet, _seat: usize) -> Option<GameMenu> {
        let tour = self.tour.as_ref().filter(|tour| tour.phase == TourPhase::Choosing)?;
        let ids: Vec<&String> = tour.circuit.maps(content).keys().collect();
        let chosen = ids.iter().position(|&id| *id == tour.map)?;
        // The way back is always open, and the way on is open from a map that has been cleared.
        let first_uncleared = (chosen..ids.len()).find(|&index| !records::is_cleared(&tour.records, ids[index]));
        let last_open = first_uncleared.unwrap_or(ids.len() - 1);
        // The newest map comes first, because it is the one to play next.
        let entries = (0..=last_open)
            .rev()
            .map(|index| Entry { inputs: inputs_to_enter(chosen, index), ..describe(tour, content, sheet, ids[index]) })
            .collect();
        let lines = vec![sheet.translate(&tour_progress(content, &tour.records))];
        Some(GameMenu { title: tr!(sheet, "tour-title"), lines, entries })
    }
}

fn describe(tour: &Tour, content: &Content, sheet: &Sheet, id: &str) -> Entry {
    let map = &tour.circuit.maps(content)[id];
    let mut notes = vec![Message::id(WORLD_NAMES[map.layout.world])];
    notes.extend(tour_notes(&tour.records, id, map));
    let has_medal = records::best_ticks(&tour.records, id).is_some();
    let icon = if has_medal { medal_sprite(records::best_medal(&tour.records, id)) } else { "pip" };
    let notes: Vec<String> = notes.iter().map(|note| sheet.translate(note)).collect();
    Entry {
        label: sheet.translate(&content.title(id)),
        detail: notes.join(" – "),
        icon: icon.into(),
        inputs: Vec::new(),
    }
}

/// Walks along the path from one stop to another, and enters it. Each press follows a release.
fn inputs_to_enter(from: usize, to: usize) -> Vec<Input> {
    let step = if to < from { LEFT } else { RIGHT };
    let presses = std::iter::repeat_n(step, from.abs_diff(to)).chain([STOP]);
    presses.flat_map(|press| [Buttons::NONE, press]).map(Input::from).collect()
}
