//! The built-in enemies and guns, by name.

use crate::Run;
use quintet_petbuilder::{Gun, Item, Kind};

pub const SHAMBLER: Kind = Kind::nth(0);
pub const RUNNER: Kind = Kind::nth(1);
pub const BRUTE: Kind = Kind::nth(2);
pub const SPITTER: Kind = Kind::nth(3);
pub const BLOATER: Kind = Kind::nth(4);
pub const BEARER: Kind = Kind::nth(5);
pub const DIGGER: Kind = Kind::nth(6);
pub const BANSHEE: Kind = Kind::nth(7);
pub const BUTCHER: Kind = Kind::nth(8);
pub const LICH: Kind = Kind::nth(9);

pub const PISTOL: Gun = Gun::nth(0);
pub const HANDGUN: Gun = Gun::nth(1);
pub const SHOTGUN: Gun = Gun::nth(2);
pub const MACHINE: Gun = Gun::nth(3);
pub const RING: Gun = Gun::nth(4);
pub const HOMING: Gun = Gun::nth(5);
pub const GUNS: [Gun; 6] = [PISTOL, HANDGUN, SHOTGUN, MACHINE, RING, HOMING];

#[test]
fn the_built_in_rows_keep_the_order_that_scripts_and_these_tests_rely_on() {
    let tuning = Run::new(&[]).content;
    let kinds = [SHAMBLER, RUNNER, BRUTE, SPITTER, BLOATER, BEARER, DIGGER, BANSHEE, BUTCHER, LICH];
    assert_eq!(
        kinds.map(|kind| tuning.enemies.name(kind)).join(" "),
        "shambler runner brute spitter bloater bearer digger banshee butcher lich"
    );
    assert_eq!(Vec::from_iter(Item::all(&tuning).map(|item| item.key(&tuning))), Item::KEYS);
}
