//! The games that Quintet ships. This is the only place that names them all.

use quintet_editor::{LevelEditing, SceneInspection};
use quintet_knight::Knight;
use quintet_notlink::NotLink;
use quintet_runtime::Cartridge;
use quintet_snake::Snake;

/// Every game, in the launcher's order. The last one plays carts.
pub fn cartridges() -> Vec<Cartridge> {
    vec![
        Cartridge::of::<NotLink>().with(SceneInspection::of::<NotLink>()).with(LevelEditing::of::<NotLink>()),
        Cartridge::of::<quintet_invaders::Cabinet>(),
        Cartridge::of::<quintet_petbuilder::Petbuilder>(),
        Cartridge::of::<Knight>().with(LevelEditing::of::<Knight>()),
        Cartridge::of::<Snake>().with(LevelEditing::of::<Snake>()),
        Cartridge::of::<quintet_cart::Cart>(),
    ]
}
