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
        ("hoplite", include_str!("../assets/rigs/hoplite.rig.json")),
        ("crab", include_str!("../assets/rigs/crab.rig.json")),
        ("jelly", include_str!("../assets/rigs/jelly.rig.json")),
        ("eel", include_str!("../assets/rigs/eel.rig.json")),
        ("harpy", include_str!("../assets/rigs/harpy.rig.json")),
        ("boar", include_str!("../assets/rigs/boar.rig.json")),
        ("puffcap", include_str!("../assets/rigs/puffcap.rig.json")),
        ("shade", include_str!("../assets/rigs/shade.rig.json")),
        ("cinder", include_str!("../assets/rigs/cinder.rig.json")),
        ("automaton", include_str!("../assets/rigs/automaton.rig.json")),
        ("karkinos", include_str!("../assets/rigs/karkinos.rig.json")),
        ("talos", include_str!("../assets/rigs/talos.rig.json")),
        ("nyx", include_str!("../assets/rigs/nyx.rig.json")),
    ];
    texts.map(|(name, text)| (name, serde_json::from_str(text).expect("the built-in rigs are valid"))).into()
});
