//! The store and the hacks.

use crate::rows::*;
use crate::{Run, at_break, stage};
use quintet_core::features::Cheats;
use quintet_petbuilder::{Item, Part, Wave, counter};

/// A script's word for pointing at an area of the world.
fn pointing_at(area: quintet_core::Rect) -> String {
    let point = area.center();
    format!("aim={},{}", point.x, point.y)
}

#[test]
fn a_purchase_costs_its_price_once_however_long_it_is_held() {
    let run = &mut at_break(1000);
    assert_eq!((run.play("30 buy=shotgun").game.seats[0].quid, run.game.seats[0].gun()), (800, SHOTGUN));
}

#[test]
fn nothing_is_sold_in_a_wave_or_on_credit() {
    assert_eq!(stage(&["player.quid=999"]).play("1 buy=handgun").game.seats[0].quid, 999);
    assert_eq!(at_break(49).play("1 buy=handgun").sounds(), ["refused", "pet-talk"]);
}

#[test]
fn a_gun_bought_again_hits_harder_so_there_is_always_something_to_buy() {
    let run = &mut at_break(10_000);
    run.play("1 buy=handgun; 1; 1 buy=handgun; 1; 1 buy=handgun; 1 fire");
    assert!(
        run.game.seats[0].slots.len() == 2 && run.game.bullets[0].damage >= 2.0 * run.content.guns[HANDGUN].damage[0]
    );
}

#[test]
fn a_dearer_gun_deals_more_damage_a_second() {
    let guns = Run::new(&[]).content.guns;
    assert!(GUNS.map(|gun| guns[gun].price).is_sorted());
    let rates = GUNS.map(|gun| {
        guns[gun].bullets as f32 * guns[gun].damage.iter().sum::<f32>() / guns[gun].cooldown.iter().sum::<f32>()
    });
    assert!(rates.iter().zip(GUNS).filter(|(_, gun)| *gun != RING).is_sorted_by(|a, b| a.0 < b.0), "{rates:?}");
}

#[test]
fn refills_can_be_bought_again() {
    let run = &mut at_break(10_000);
    for _ in 0..3 {
        (run.game.seats[0].player.health, run.game.seats[0].player.sanity) = (1.0, 1.0);
        run.play("1 buy=first-aid; 1 buy=book");
        assert_eq!((run.game.seats[0].player.health, run.game.seats[0].player.sanity), (10.0, 10.0));
    }
}

#[test]
fn the_parts_of_a_line_are_bought_in_order_and_once() {
    let run = &mut at_break(10_000);
    assert_eq!(run.play("1 buy=horns; 1 buy=fangs; 1 buy=horns; 1 buy=fangs").heard("refused"), 2);
    assert!(run.game.seats[0].pet.parts().eq([Part::Fangs, Part::Horns]));
}

#[test]
fn the_open_store_holds_the_breaks_timer_and_the_pets_hunger() {
    let run = &mut at_break(0);
    let before = (run.game.wave.break_ticks, run.game.seats[0].pet.nourishment);
    assert_eq!((run.play("1 store; 5000").game.wave.break_ticks, run.game.seats[0].pet.nourishment), before);
    assert_eq!(run.play("1 store; 599").state()["wave"], 2);
}

#[test]
fn the_mouse_opens_the_store_buys_and_closes_it_without_a_shot() {
    let run = &mut at_break(50);
    let places = [
        counter::open_button(false),
        counter::tiles(&run.content).nth(1).unwrap().area,
        counter::tiles(&run.content).last().unwrap().area,
    ];
    let script = places.map(|place| format!("1 {0}; 9 fire {0}", pointing_at(place))).join(";");
    assert!(
        run.play(&script).game.seats[0].gun() == HANDGUN
            && !run.game.seats[0].store.open
            && run.game.bullets.is_empty()
    );
}

#[test]
fn the_movement_keys_reach_every_tile() {
    let (run, mut reached) = (&mut at_break(0), vec![0]);
    run.play("1 store");
    for visit in 0..=Item::KEYS.len() {
        for key in ["up", "down", "left", "right"] {
            run.game.seats[0].store.cursor = reached[visit];
            let cursor = run.play(&format!("1 {key}; 1")).game.seats[0].store.cursor;
            reached.extend(Some(cursor).filter(|cursor| !reached.contains(cursor)));
        }
    }
    assert_eq!(reached.len(), counter::tiles(&run.content).count());
}

#[test]
fn picking_a_built_part_twice_running_sheds_it_for_half_its_price() {
    let run = &mut at_break(40);
    assert!(run.play("1 store; 1 right; 1; 1 right; 1 fire").game.seats[0].pet.has(Part::Fangs));
    assert!(run.play("1; 1 fire; 1 right; 1 left; 1 fire").game.seats[0].pet.has(Part::Fangs));
    assert!(!run.play("1; 1 fire").game.seats[0].pet.has(Part::Fangs) && run.game.seats[0].quid == 20);
}

#[test]
fn bingo_adds_10000_quid_each_time_and_marks_the_run() {
    let run = &mut at_break(7);
    assert!(!run.game.cheated() && run.play("9 cheat-quid; 1; 1 cheat-quid").game.cheated());
    assert_eq!(run.game.seats[0].quid, 20_007);
}

#[test]
fn kl_skips_the_wave_and_pays_for_all_its_enemies() {
    let run = &mut Run::new(&[]);
    let count = u64::from(Wave::size(&run.content, 1));
    assert!(run.play("60; 1 cheat-wave").game.wave.in_break() && run.game.horde.count() == 0);
    assert!((count..=2 * count).contains(&run.game.seats[0].quid));
}

#[test]
fn hsk_skips_only_a_break() {
    assert_eq!(at_break(0).play("1 cheat-break").state()["wave"], 2);
    assert!(!Run::new(&[]).play("1 cheat-break").game.cheated());
}
