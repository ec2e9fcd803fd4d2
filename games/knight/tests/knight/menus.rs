//! The lists of the book and the stalls, the touch buttons, and the words of maps.

use crate::{Run, hall, map};
use quintet_core::features::{Menus, Touch};
use quintet_core::geometry::Track;
use quintet_core::menu::{Entry, GameMenu};
use quintet_core::{Buttons, Message, Sheet, Start, Words};
use quintet_knight::level::{Role, Thing};
use quintet_knight::{GRAPPLE, HEAL, INTERACT, MAP, Prize, SLIDE};

fn words() -> Words {
    Words::new([include_str!("../../assets/words/en.ftl")])
}

fn menu(run: &Run) -> GameMenu {
    let sheet = Sheet { words: words(), ..Sheet::default() };
    run.game.menu(&run.content, &sheet, 0).expect("the book is open")
}

fn choose(run: &mut Run, entry: &Entry) {
    assert!(!entry.inputs.is_empty(), "{} cannot be chosen", entry.label);
    for input in &entry.inputs {
        run.step(*input);
    }
}

fn offers(run: &Run, seat: usize, action: Buttons) -> bool {
    run.game.touch_controls(&run.content, seat).buttons.iter().any(|button| button.action == action)
}

fn all(run: &Run, is_wanted: impl Fn(Role) -> bool) -> Vec<Thing> {
    run.content.things().filter(|thing| is_wanted(thing.role)).cloned().collect()
}

#[test]
fn every_text_of_the_built_in_maps_is_a_message_and_a_users_text_is_not() {
    let words = words();
    let texts =
        all(&Run::new(&[]), |role| matches!(role, Role::Tablet(_) | Role::Shrine | Role::Passage | Role::Arena));
    for thing in texts.iter().filter(|thing| !thing.name.is_empty()) {
        assert!(matches!(thing.title(), Message::Id { .. }), "{} has no message", thing.name);
        assert_eq!(words.translate(&thing.title()), thing.name);
    }
    let own = Thing { name: "map-shrine-crypt".into(), ..texts[0].clone() };
    assert_eq!(own.title(), Message::text("map-shrine-crypt"));
}

#[test]
fn every_ware_on_a_merchants_floor_can_be_bought_from_his_list() {
    let run = &mut Run::new(&[]);
    let merchants = all(run, |role| role == Role::Prop("merchant"));
    let share_floor = |a: &Thing, b: &Thing| a.map() == b.map() && a.foot().y == b.foot().y;
    let mut unsold = all(run, |role| role.price().is_some());
    unsold.retain(|ware| merchants.iter().any(|merchant| share_floor(ware, merchant)));
    assert!(unsold.len() >= 10);
    for merchant in merchants {
        if !unsold.iter().any(|ware| share_floor(ware, &merchant)) {
            continue;
        }
        run.restart(&Start::default());
        run.game.enemies.clear();
        run.game.level_index = merchant.map();
        run.game.hero.feet = Track::at(merchant.foot());
        run.game.gold = 1000;
        run.play("5; 1 map");
        let at_stall = run.game.clone();
        for entry in menu(run).entries {
            run.game = at_stall.clone();
            choose(run, &entry);
            let bought = unsold.iter().position(|ware| run.game.used.contains(&ware.id)).expect("he buys a ware");
            let price = unsold.remove(bought).role.price().unwrap();
            assert!(entry.detail.starts_with(&format!("{price} gold")), "{entry:?} cost {price}");
        }
    }
    assert_eq!(unsold, []);
}

#[test]
fn the_list_at_a_shrine_travels_to_any_lit_one_and_wears_only_the_charms_that_fit() {
    let run = &mut Run::new(&[r#"campaign.shrine="The Crypt""#]);
    let shrines = all(run, |role| role == Role::Shrine);
    let charms = all(run, |role| matches!(role, Role::Prize { prize: Prize::Charm, .. }));
    run.game.used.extend(shrines.iter().chain(&charms).map(|thing| thing.id));
    run.play("5; 1 interact");
    let at_shrine = run.game.clone();
    let entries = menu(run).entries;
    for (entry, shrine) in entries[1..].iter().zip(&shrines) {
        run.game = at_shrine.clone();
        choose(run, entry);
        assert_eq!((run.game.level_index, run.game.hero.feet.now.x), (shrine.map(), shrine.foot().x));
    }
    run.game = at_shrine;
    choose(run, &entries[0]);
    for (index, charm) in charms.iter().enumerate().rev() {
        let entry = menu(run).entries.remove(index + 1);
        if !entry.inputs.is_empty() {
            choose(run, &entry);
            assert!(run.game.gear.worn.contains(&charm.id));
        }
    }
    assert_eq!(run.game.filled_slots(&run.content), 3);
}

#[test]
fn a_touch_button_is_there_only_while_it_has_a_use() {
    assert!(offers(map("////    =/  k/######").play("2"), 0, SLIDE));
    assert!(offers(hall("k  s", &[r#"moves.known=["grapple"]"#]).play("2"), 0, GRAPPLE));
    let mut run = hall("k  s", &[]);
    assert!([SLIDE, GRAPPLE, HEAL, INTERACT, MAP].iter().all(|action| !offers(run.play("1"), 0, *action)));
}

#[test]
fn each_seat_has_the_buttons_of_its_own_knight() {
    let run = &mut Run::new(&[]);
    run.restart(&Start { seats: 2, ..Start::default() });
    run.game.partner.as_mut().unwrap().health = 10;
    assert_eq!([0, 1].map(|seat| offers(run, seat, HEAL)), [false, true]);
}
