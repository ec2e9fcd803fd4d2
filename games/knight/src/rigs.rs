//! The rigs of the built-in enemies.

use quintet_core::rig::Rig;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The built-in figures, by the name that a row's `sprite` gives.
pub static RIGS: LazyLock<BTreeMap<&str, Rig>> = LazyLock::new(|| {
    let texts = [
        ("skeleton", include_str!("../assets/rigs/skeleton.rig.json")),
        ("archer", include_str!("../assets/rigs/archer.rig.json")),
        ("minotaur", include_str!("../assets/rigs/minotaur.rig.json")),
        ("cerberus", include_str!("../assets/rigs/cerberus.rig.json")),
        ("medusa", include_str!("../assets/rigs/medusa.rig.json")),
        ("cyclops", include_str!("../assets/rigs/cyclops.rig.json")),
        ("zeus", include_str!("../assets/rigs/zeus.rig.json")),
    ];
    texts.map(|(name, text)| (name, serde_json::from_str(text).expect("the built-in rigs are valid"))).into()
});
