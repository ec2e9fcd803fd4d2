//! The menus by touch.

use crate::phone::{SIDEWAYS, UPRIGHT};
use crate::seat::Seat;

#[test]
fn a_finger_changes_a_setting_far_down_a_list_in_both_orientations() {
    for (name, size) in [("upright", UPRIGHT), ("sideways", SIDEWAYS)] {
        let mut seat = Seat::new().on_phone(size);
        seat.tap("Invaders").wait(3).shoot(&format!("launcher-{name}"));
        seat.tap("Settings").tap("Music -").shoot(&format!("settings-{name}")).tap("Accessibility").tap("at the left");
        assert_eq!((seat.shell.settings().music, seat.shell.settings().touch_left), (75, true));
        assert_eq!(seat.tap("Back").tap("Back").screen(), "launcher");
        seat.tap("Play").tap("Classic").wait(200).shoot(&format!("play-{name}"));
        assert_eq!(seat.tap("Pause").screen(), "pause");
    }
}
