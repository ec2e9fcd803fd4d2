//! The games that Quintet ships. This is the only place that names them all.

use quintet_editor::{LevelEditing, SceneInspection};
use quintet_notlink::NotLink;
use quintet_runtime::Cartridge;

/// Every game, in the launcher's order. The last one plays carts.
pub fn cartridges() -> Vec<Cartridge> {
    vec![
        Cartridge::of::<NotLink>().with(SceneInspection::of::<NotLink>()).with(LevelEditing::of::<NotLink>()),
        Cartridge::of::<quintet_invaders::Cabinet>(),
        Cartridge::of::<quintet_petbuilder::Petbuilder>(),
        Cartridge::of::<quintet_knight::Knight>(),
        Cartridge::of::<quintet_snake::Snake>(),
        Cartridge::of::<quintet_cart::Cart>(),
    ]
}
