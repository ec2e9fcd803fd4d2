//! A store or another menu within the current run, for the player at this screen.

use crate::context::Context;
use crate::ui::{Exit, Item, MenuDescription, Role, Trigger};
use quintet_core::Input;

/// The menu that the player has open. With none, the description is empty.
pub fn describe_game_menu(cx: &Context) -> MenuDescription {
    let run = cx.run.as_ref().filter(|run| !run.director.holds_play() && !cx.is_rewinding());
    let Some((run, seat)) = run.zip(cx.own_seat()) else { return MenuDescription::default() };
    let Some(menu) = run.session.menu(seat) else { return MenuDescription::default() };
    let loaded = run.session.loaded();
    let mut description = MenuDescription::default().titled(menu.title).with_lines(menu.lines);
    description.exit = if run.session.close_action(seat).is_some() { Exit::Back } else { Exit::Pause };
    for (index, entry) in menu.entries.into_iter().enumerate() {
        description.items.push(Item {
            value: entry.detail,
            role: if entry.inputs.is_empty() { Role::Disabled } else { Role::Button },
            icon: loaded.sheet().sprites.get(&entry.icon).map(|animation| animation.frame(0)),
            ..Item::unplaced(entry.label, Trigger::Entry(index))
        });
    }
    description
}

/// The player's seat, and the inputs that choose an entry of that menu.
pub fn game_menu_inputs(cx: &Context, entry: usize) -> Option<(usize, Vec<Input>)> {
    let seat = cx.own_seat()?;
    let menu = cx.run.as_ref()?.session.menu(seat)?;
    Some((seat, menu.entries.into_iter().nth(entry)?.inputs))
}
