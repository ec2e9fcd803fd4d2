//! The games that Quintet ships. This is the only place that names them all.

use quintet_shell::Cartridge;

/// Every game, in the launcher's order.
pub fn cartridges() -> Vec<Cartridge> {
    vec![
        Cartridge::of::<quintet_notlink::NotLink>()
            .with_tool::<quintet_tools::SceneProperties>()
            .with_editor(quintet_tools::open_editor),
        Cartridge::of::<quintet_invaders::Invaders>(),
        Cartridge::of::<quintet_petbuilder::Petbuilder>(),
        Cartridge::of::<quintet_knight::Knight>(),
        Cartridge::of::<quintet_snake::Snake>(),
    ]
}
