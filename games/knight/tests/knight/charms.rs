//! Charms, and the book in which he changes them.

use crate::{Run, ticks_until, tmx};
use quintet_knight::level::FIRST_MAP;

/// A small world in which he has just picked up some charms, at x = 160.
fn wearing(names: &[&str], row: &str, set: &[&str]) -> Run {
    let charm = |(id, name)| format!(r#"<object id="90{id}" type="charm" name="{name}" x="160" y="384"/>"#);
    let charms: String = names.iter().enumerate().map(charm).collect();
    let map = tmx(&format!("/////{row}/{}", "#".repeat(24))).replace("</objectgroup>", &(charms + "</objectgroup>"));
    let mut run = Run::on(FIRST_MAP, &map, set);
    run.play("1");
    run
}

/// The damage that a script deals to a sturdy enemy that cannot walk, without a charm and with it.
fn dealt(name: &str, row: &str, prepare: impl Fn(&mut Run), script: &str) -> [i32; 2] {
    let set = ["enemies.skeleton.health=1000", "enemies.skeleton.speed=0", "enemies.archer.health=1000"];
    [&[][..], &[name]].map(|names| {
        let run = &mut wearing(names, row, &set);
        prepare(run);
        1000 - run.play(script).game.enemies[0].health
    })
}

const BLOW: &str = "1 attack; 20";

#[test]
fn each_charm_of_attack_changes_what_he_deals() {
    assert_eq!(dealt("long-shadow", "P k  s", |_| {}, BLOW), [0, 10]);
    assert_eq!(dealt("last-stand", "P k s", |run| run.game.hero.health = 30, BLOW), [10, 17]);
    assert_eq!(dealt("midas", "P k s", |run| run.game.gold = 1, BLOW), [10, 16]);
    assert_eq!(dealt("midas", "P k s", |_| {}, BLOW), [10, 10]);
    assert_eq!(dealt("scythe", "P k s", |_| {}, "1 roll; 24"), [0, 16]);
    assert_eq!(dealt("feather", "P k s", |_| {}, "2 jump; 1 attack; 12"), [10, 16]);
    assert_eq!(dealt("urchin", "P k s", |run| run.game.hero.feet.now.x += 20.0, "70"), [0, 35]);
    assert_eq!(dealt("new-moon", "P k      s", |_| {}, &("1 attack; 11;".repeat(4) + "60")), [0, 22]);
}

#[test]
fn the_mirror_turns_an_arrow_on_its_archer() {
    let wait =
        |run: &mut Run| _ = ticks_until(run, "", |run| run.game.missiles.iter().any(|it| it.position.now.x < 340.0));
    assert_eq!(dealt("mirror", "P k      a", wait, "1 attack; 50"), [0, 24]);
}

#[test]
fn the_laurel_doubles_the_blow_after_a_dodge() {
    let wait = |run: &mut Run| run.play("1").game.hero.feet.now.x += 20.0;
    assert_eq!(dealt("laurel", "P k s", wait, "34; 1 roll; 24; 22 left; 1 attack; 15"), [10, 20]);
}

#[test]
fn the_aegis_takes_one_hit_and_not_the_next() {
    let run = &mut wearing(&["aegis"], "P ks", &[]);
    assert_eq!([run.play("60").game.hero.health, run.play("100").game.hero.health], [100, 86]);
}

#[test]
fn the_seed_heals_and_the_bellows_hasten_a_heavy_blow() {
    let run = &mut wearing(&["pomegranate", "bellows"], "P k s", &["world.slots=4"]);
    run.game.hero.health = 50;
    assert!(run.play("1 special; 30").game.hero.health == 54 && run.game.hero.cooldowns.special < 90);
}

#[test]
fn a_charm_that_does_not_fit_can_take_the_place_of_another_at_a_shrine_only() {
    let change = "1 down; 1; 1 jump; 1; 1 right; 1; 1 jump; 1; 1 roll; 1";
    let run = &mut wearing(&["aegis", "urchin"], "P k     t", &[]);
    assert_eq!(run.play("1 map; 1").play(change).state()["charms"][0], "aegis");
    assert_eq!(run.play("55 right; 10; 1 up; 1").play(change).state()["charms"][0], "urchin");
}
