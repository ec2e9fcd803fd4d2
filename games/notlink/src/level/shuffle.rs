//! Moves a level's tools and keys to other chests, for the second quest.

use super::reach::{MovedLoot, Reachability};
use super::{Level, Loot, Role, Thing};
use quintet_core::Rng;

/// A tool or a key changes places with one of this many treasures that the player would find last before it.
const CHOICES: usize = 6;
/// How many layouts are tried before the level is left as it is.
const MAX_TRIES: u32 = 8;

/// The chests of a level, in an order in which a player can open them.
fn chests_in_order(level: &Level) -> Vec<&Thing> {
    let unmoved = MovedLoot::new();
    let mut player = Reachability::new(level, &unmoved);
    let mut waiting: Vec<_> = level.things.iter().filter(|thing| matches!(thing.role, Role::Chest(..))).collect();
    let mut order = Vec::new();
    while let Ok(has_advanced) = player.advance() {
        order.extend(waiting.extract_if(.., |chest| player.taken.contains(&chest.id)));
        if !has_advanced && !player.open_doors() {
            break;
        }
    }
    order
}

fn draw_layout(chests: &[&Thing], rng: &mut Rng) -> MovedLoot {
    let mut moved = MovedLoot::new();
    let mut treasures: Vec<(&Thing, Loot)> = Vec::new();
    for &chest in chests {
        let Some(loot) = chest.loot() else { continue };
        if matches!(loot, Loot::Purse | Loot::Piece | Loot::Container) {
            treasures.push((chest, loot));
        } else if loot.is_essential() && !treasures.is_empty() {
            let from_end = rng.below(treasures.len().min(CHOICES) as u32) as usize;
            let (other, treasure) = treasures.remove(treasures.len() - 1 - from_end);
            moved.insert(other.id, loot);
            moved.insert(chest.id, treasure);
            treasures.push((chest, treasure));
        }
    }
    moved
}

/// A layout that follows the seed, and in which no order of spending keys keeps the player from the goal.
pub fn shuffle(level: &Level, seed: u64) -> MovedLoot {
    let chests = chests_in_order(level);
    let mut rng = Rng::new(seed);
    let mut layouts = (0..MAX_TRIES).map(|_| draw_layout(&chests, &mut rng));
    layouts.find(|moved| Reachability::new(level, moved).find_trap() == Ok(None)).unwrap_or_default()
}
