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

/// A key moves only to a chest out of doors, where no door can stand between the player and it.
fn draw_layout(level: &Level, chests: &[&Thing], rng: &mut Rng) -> MovedLoot {
    let mut moved = MovedLoot::new();
    let mut treasures: Vec<(&Thing, Loot)> = Vec::new();
    for &chest in chests {
        let Some(loot) = chest.loot() else { continue };
        if matches!(loot, Loot::Purse | Loot::Piece | Loot::Container) {
            treasures.push((chest, loot));
        } else if loot.is_essential() {
            let is_tool = Loot::TOOLS.contains(&loot);
            let suits = |index: &usize| is_tool || !level.theme(treasures[*index].0.room()).is_indoors();
            let choices: Vec<_> = (0..treasures.len()).rev().filter(suits).take(CHOICES).collect();
            let Some(&index) = rng.pick(&choices) else { continue };
            let (other, treasure) = treasures.remove(index);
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
    let mut layouts = (0..MAX_TRIES).map(|_| draw_layout(level, &chests, &mut rng));
    layouts.find(|moved| Reachability::new(level, moved).find_trap() == Ok(None)).unwrap_or_default()
}
