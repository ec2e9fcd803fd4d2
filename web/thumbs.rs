//! Says where fingers would go in order to play as the game's bot does. The tests on a phone play with this.

use quintet_core::touch::{Directions, Steering};
use quintet_core::{Buttons, Info, Input, Vec2, vec2};
use quintet_shell::Shell;
use serde_json::{Value, json};

/// A push that a stick takes for both of its directions, even a sideways one.
const DIAGONAL: Vec2 = vec2(0.6, 0.8);

fn direction(input: Input, to: Directions) -> Vec2 {
    let held = vec2(input.buttons.axis(to.left, to.right), input.buttons.axis(to.up, to.down));
    if held == Vec2::ZERO {
        input.stick.tilt()
    } else if held.x != 0.0 && held.y != 0.0 {
        held * DIAGONAL
    } else {
        held
    }
}

/// A bot may use an action that touch has no button for, since a combination does the same. `combinations` has the names
/// of such an action and of those that a finger holds for it, as in `slide down roll`. One that names an action of
/// another game is skipped.
fn with_combinations(mut input: Input, info: &Info, combinations: &[String]) -> Input {
    for combination in combinations {
        let button_of = |name| info.actions.iter().position(|action| action.name == name).map(Buttons::nth);
        let buttons: Option<Vec<Buttons>> = combination.split(' ').map(button_of).collect();
        if let Some([action, held @ ..]) = buttons.as_deref()
            && input.buttons.has(*action)
        {
            input.buttons = held.iter().copied().fold(input.buttons.without(*action), Buttons::with);
        }
    }
    input
}

/// The fingers for the next tick, unless that is the one that was last asked about. There are none outside of play.
pub fn ask_bot(shell: &mut Shell, last_tick: Option<u32>, combinations: &[String]) -> Option<Value> {
    let session = shell.session().filter(|_| shell.screen() == Some("play") && shell.menu().items.is_empty())?;
    let tick = session.ticks();
    if last_tick == Some(tick) {
        return Some(json!({ "tick": tick }));
    }
    let controls = session.touch_controls(0);
    let info = session.info();
    let input = with_combinations(shell.ask_bot()?, info, combinations);
    let targets = shell.touch_targets();
    let mut buttons = Vec::new();
    for button in controls
        .buttons
        .iter()
        .filter(|button| !button.is_switch && input.buttons.among(button.action) == button.action)
    {
        let label = shell.translate(&button.label);
        buttons.extend(targets.iter().find(|(text, _)| *text == label).map(|(_, place)| place.center()));
    }
    let (stick_radius, points_per_unit) = shell.touch_scales();
    let (direction, drag_step) = match controls.steering {
        Steering::None => (Vec2::ZERO, None),
        Steering::Stick(to) | Steering::SidewaysStick(to) => (direction(input, to), None),
        Steering::Drag { directions, step, .. } => (direction(input, directions), Some(step * points_per_unit)),
    };
    Some(
        json!({ "tick": tick, "buttons": buttons, "direction": direction, "stickRadius": stick_radius, "dragStep": drag_step }),
    )
}
