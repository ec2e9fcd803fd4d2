//! Which controls pause and rewind, as the player has bound them.

use super::Context;
use crate::devices::{Control, Device, Layout, Scheme, system};
use quintet_core::Buttons;
use quintet_core::controls::Binding;

impl Context {
    pub fn system_layout(&self) -> Layout {
        Layout::new(system::INFO, Scheme::Usual, &self.data.settings)
    }

    /// The control to name for [`system::PAUSE`] or [`system::REWIND`].
    pub fn system_prompt(&self, action: Buttons, device: Device) -> Option<Binding> {
        let layout = self.system_layout();
        layout.prompts(&layout.actions, device)[action.index()]
    }

    pub fn pauses(&self, control: Control) -> bool {
        self.system_layout().actions_of(control).has(system::PAUSE)
    }

    /// All games share the binding, so one of them may have its own use for it. That use wins.
    pub fn rewinds(&self, control: Control) -> bool {
        self.system_layout().actions_of(control).has(system::REWIND) && !self.layout().uses(control)
    }

    /// Whether the player is asking for time to run backwards.
    pub fn is_rewinding(&self) -> bool {
        let is_held = self.devices.touch.rewinds || self.devices.down().any(|control| self.rewinds(control));
        self.devices.is_rewind_latched || (is_held && !self.data.settings.toggles)
    }
}
