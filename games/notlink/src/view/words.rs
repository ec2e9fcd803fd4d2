//! The names of loot and of characters.

use crate::level::{Loot, Speaker};
use quintet_core::{Message, message};

pub fn loot_name(loot: Loot) -> Message {
    match loot {
        Loot::Nothing => message!("loot-nothing"),
        Loot::Coin => message!("loot-coin"),
        Loot::Purse => message!("loot-purse"),
        Loot::Heart => message!("loot-heart"),
        Loot::Key => message!("loot-key"),
        Loot::BossKey => message!("loot-boss-key"),
        Loot::Container => message!("loot-container"),
        Loot::Lantern => message!("loot-lantern"),
        Loot::Sword => message!("loot-sword"),
        Loot::Pods => message!("loot-pods"),
        Loot::Hook => message!("loot-hook"),
        Loot::Mirror => message!("loot-mirror"),
        Loot::Map => message!("loot-map"),
        Loot::Piece => message!("loot-piece"),
        Loot::Shard => message!("loot-shard"),
        Loot::Compass => message!("loot-compass"),
        Loot::Whetstone => message!("loot-whetstone"),
        Loot::Cloak => message!("loot-cloak"),
        Loot::Bun => message!("loot-bun"),
        Loot::Reel => message!("loot-reel"),
        Loot::Pearl => message!("loot-pearl"),
        Loot::Scarf => message!("loot-scarf"),
    }
}

/// What some loot is good for.
pub fn loot_detail(loot: Loot) -> Message {
    match loot {
        Loot::Nothing | Loot::Coin => Message::default(),
        Loot::Purse => message!("loot-purse-detail"),
        Loot::Heart => message!("loot-heart-detail"),
        Loot::Key => message!("loot-key-detail"),
        Loot::BossKey => message!("loot-boss-key-detail"),
        Loot::Container => message!("loot-container-detail"),
        Loot::Lantern => message!("loot-lantern-detail"),
        Loot::Sword => message!("loot-sword-detail"),
        Loot::Pods => message!("loot-pods-detail"),
        Loot::Hook => message!("loot-hook-detail"),
        Loot::Mirror => message!("loot-mirror-detail"),
        Loot::Map => message!("loot-map-detail"),
        Loot::Piece => message!("loot-piece-detail"),
        Loot::Shard => message!("loot-shard-detail"),
        Loot::Compass => message!("loot-compass-detail"),
        Loot::Whetstone => message!("loot-whetstone-detail"),
        Loot::Cloak => message!("loot-cloak-detail"),
        Loot::Bun => message!("loot-bun-detail"),
        Loot::Reel => message!("loot-reel-detail"),
        Loot::Pearl => message!("loot-pearl-detail"),
        Loot::Scarf => message!("loot-scarf-detail"),
    }
}

pub fn speaker_name(speaker: Speaker) -> Option<Message> {
    Some(match speaker {
        Speaker::Post | Speaker::Grave => return None,
        Speaker::Elder => message!("speaker-elder"),
        Speaker::Merchant => message!("speaker-merchant"),
        Speaker::Baker => message!("speaker-baker"),
        Speaker::Angler => message!("speaker-angler"),
        Speaker::Knitter => message!("speaker-knitter"),
        Speaker::Kit => message!("speaker-kit"),
        Speaker::Miner => message!("speaker-miner"),
        Speaker::Hermit => message!("speaker-hermit"),
    })
}
