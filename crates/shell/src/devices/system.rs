//! The controls that every game has: pause and rewind.

use quintet_core::{Info, actions};

actions! { ACTIONS:
    // Some layouts print P on another key than the US one does. Both pause, unless the game uses one.
    PAUSE = "pause", "hint-pause", [Key("P"), Label("P"), Pad(Start)];
    REWIND = "rewind", "hint-rewind", [Key("Backspace"), Pad(Select)];
}

/// They are bound and stored as the actions of a game with this id are.
pub const INFO: &Info = &Info { id: "all", actions: ACTIONS, ..Info::PLAIN };
