//! The adventure's records, and its first enemies.

use crate::{level, player, until, with};
use quintet_content::{Problems, Source, Trial};
use quintet_core::{Game, Outcome, vec2};
use quintet_notlink::level::{Level, Speaker};
use quintet_notlink::{NotLink, NpcState};

const LANTERN: &str = "Item 0 0 5 5 Lantern";

fn warnings(records: &str) -> String {
    let source = Source::new("test.txt", &records.replace(';', "\n"));
    let mut problems = Problems::default();
    Level::parse(&source, &Default::default(), &mut problems).lint(&source, &mut problems);
    problems
        .list()
        .iter()
        .map(|problem| format!("{}: {}", problem.line.unwrap(), problem.message))
        .collect::<Vec<_>>()
        .join("; ")
}

/// A corridor along row 5, from cell 5 to cell 12.
fn corridor(records: &str) -> String {
    let walls = (4..14).flat_map(|x| [(x, 4), (x, 6)]).chain([(4, 5), (13, 5)]);
    format!(
        "{}; {records}; {}",
        crate::PLAYER,
        walls.map(|(x, y)| format!("Tile Rock 0 0 {x} {y} 1 1;")).collect::<String>()
    )
}

#[test]
fn a_door_takes_one_key_and_opens_with_the_doors_that_it_touches() {
    let doors = "Door 0 0 8 5 Key; Door 0 0 8 6 Key; Door 0 0 12 5 Key";
    assert_eq!(player(with(doors).play("200 right")).x, 488.0);
    let run = &mut with(&format!("Item 0 0 6 5 Key; {doors}"));
    assert_eq!((player(run.play("200 right")).x, run.game.quest.keys.small, run.game.quest.done.len()), (744.0, 0, 3));
}

#[test]
fn a_channel_comes_on_for_good_when_all_of_its_switches_are_on_at_once() {
    let run = &mut with("Block 0 0 6 5; Switch 0 0 7 5 Plate a; Switch 0 0 6 7 Plate a; Chest 0 0 6 9 Purse a");
    assert_eq!(run.play("30 right; 20").heard("Secret"), 0);
    assert_eq!(run.play("120 down").heard("Secret"), 1);
    assert_eq!(run.game.quest.coins, 20);
}

#[test]
fn a_timed_crystal_goes_out_and_none_is_lit_through_a_wall() {
    let crystals = "Switch 0 0 5 6 Timer a; Switch 0 0 5 4 Timer a";
    let solved = |wait: u32| with(crystals).play(&format!("1 attack; {wait}; 1 up attack; 5")).heard("Secret");
    assert_eq!((solved(300), solved(360)), (1, 0));
    assert_eq!(with("Tile Wall 0 0 6 5 1 1; Switch 0 0 7 5 Crystal a").play("9 right; 1 attack").heard("Switch"), 0);
}

#[test]
fn a_room_that_is_left_unsolved_is_as_it_began() {
    let run = &mut with("Block 0 0 6 5; Switch 0 0 1 1 Plate a; Enemy Beetle 0 0 5 6 1 0 0");
    run.play("1 attack; 12; 60 right");
    assert!(run.game.npcs.is_empty() && run.game.blocks[0].cell.x > 6);
    run.play("150 left; 60 right");
    assert_eq!((run.game.npcs.len(), run.game.blocks[0].cell.x), (1, 6));
}

#[test]
fn a_thicket_is_cut_and_a_shop_takes_coins() {
    let run = &mut with("Thicket 0 0 6 5 Purse; Shop 0 0 8 5 Container 15");
    assert_eq!(player(run.play("50 right")).x, 360.0);
    run.play("1 attack; 60 right; 1 interact; 1; 1 interact");
    assert_eq!((run.game.quest.coins, run.game.player.health), (5, 4));
}

#[test]
fn a_shop_sells_no_heart_to_a_player_who_is_not_hurt() {
    let run = &mut with("Item 0 0 6 5 Purse; Shop 0 0 8 5 Heart 5");
    assert_eq!(run.play("60 right; 1 interact").game.quest.coins, 20);
    run.game.player.health = 1;
    assert_eq!(run.play("1; 1 interact").game.quest.coins, 15);
}

#[test]
fn a_warp_leads_where_it_says_and_the_goal_wins() {
    let run = &mut with("Warp 0 0 6 5 3 1 2 2 Portal; Goal At 3 1 4 2");
    assert_eq!(run.play("20 right").game.visit.room.to_array(), [3, 1]);
    assert_eq!(run.play("30 right; 200").game.outcome(), Outcome::Won);
}

#[test]
fn the_lantern_pulls_the_player_over_water_but_not_through_what_blocks_sight() {
    let end = |records: &str| player(with(&format!("Waystone 0 0 12 5; {records}")).play("1 right; 1 interact")).x;
    let ends =
        [format!("{LANTERN}; Tile Water 0 0 8 5 1 0"), format!("{LANTERN}; Tile Veil 0 0 8 5 0 1"), String::new()];
    assert_eq!(ends.map(|records| end(&records)), [800.0, 356.0, 356.0]);
}

#[test]
fn knockback_throws_the_player_but_never_out_of_the_room() {
    let thrown = |records: &str| player(level(&format!("{records}; Knockback 80")).play("25")).x;
    assert!(
        (270.0..285.0)
            .contains(&thrown("Player 352 352 48 48 4 3; NPC Knight 0 0 5 5 0 0 Follow 0; Player 350 352 48 48 4 3"))
    );
    assert_eq!(thrown("Player 20 352 48 48 4 3; NPC Knight 0 0 0 5 0 0 Follow 0"), 1.0);
}

#[test]
fn each_breed_is_beaten_in_its_own_way() {
    let blow = |run: &mut Trial<NotLink>, way: &str| run.play(&format!("1 {way} attack; 10")).heard("EnemyHit");
    assert_eq!(blow(&mut with("Enemy Sentry 0 0 5 4 9 0 0"), "up"), 0);
    assert_eq!(blow(&mut with("Enemy Sentry 0 0 6 5 9 0 0"), "right"), 1);
    let wisp = &mut with(&format!("{LANTERN}; Enemy Wisp 0 0 6 5 9 0 0"));
    assert_eq!((blow(wisp, "right"), blow(wisp.play("1 interact"), "right")), (0, 1));
    let boar = &mut with("Tile Rock 0 0 6 5 1 0; Enemy Boar 0 0 12 5 9 0 0");
    until(boar, |game| game.npcs[0].state == NpcState::Stunned);
    assert_eq!(blow(boar.play("3 right"), "right"), 1);
    assert_eq!(blow(&mut with("Enemy Boar 0 0 6 5 9 0 0"), "right"), 0);
    let spitter = &mut with("Enemy Spitter 0 0 12 5 1 0 0");
    until(spitter, |game| game.shots.iter().any(|seed| seed.place.now.x < 470.0));
    assert!(spitter.play("1 right attack; 80").game.npcs.is_empty());
    let filcher = &mut with("Enemy Filcher 0 0 6 5 3 0 2; Item 0 0 12 5 Heart");
    assert_eq!(
        (blow(filcher, "right"), filcher.play("200").heard("HeartStolen"), filcher.game.npcs[0].health),
        (1, 1, 3)
    );
}

#[test]
fn the_watcher_burns_only_whom_it_sees_and_is_dazed_only_with_its_eye_open() {
    let eye = "Enemy Watcher 0 0 12 5 9 2 0";
    let burnt = |cover: &str| {
        let run = &mut with(&format!("{eye}; {cover}"));
        until(run, |game| game.npcs[0].state == NpcState::WindingUp && game.npcs[0].ticks > 118);
        run.play("2").heard("LinkHit")
    };
    assert_eq!((burnt(""), burnt("Tile Veil 0 0 7 5 0 1")), (1, 0));
    let run = &mut with(&format!("{eye}; {LANTERN}"));
    assert_eq!(run.play("1 right; 1 interact").heard("Reveal"), 0);
    until(run, |game| game.npcs[0].state == NpcState::WindingUp);
    assert_eq!(run.play("1 interact").game.npcs[0].state, NpcState::Stunned);
}

#[test]
fn the_map_holds_the_world_still_and_leads_back_to_camp() {
    let run = &mut with("Room 0 0 Meadow meadow Home; Camp 0 0 7 4");
    let left = player(run.play("90 right"));
    assert_eq!(player(run.play("1 map; 30 right")), left);
    assert_eq!(player(run.play("1 attack")), vec2(480.0, 352.0));
}

#[test]
fn check_warns_of_what_its_author_cannot_have_meant() {
    let cases = [
        ("Tile Bush 0 0 5 5 1 1", "1: the player starts inside a wall"),
        ("Tile Black 0 0 7 5 0 0", "2: this is the only teleporter, so it leads nowhere"),
        ("NPC Knight 0 0 7 5 0 0 Patrol 1 1 7 8", "2: this patrol runs into a wall on its way to cell 7 8"),
        ("Door 0 0 7 5 Key; Item 0 0 9 5 Key", "2: no key for this door can be reached; 3: this key cannot be reached"),
        ("Goal At 0 0 9 8; Door 0 0 2 2 Key", "2: the goal cannot be reached; 3: this door cannot be reached"),
        ("Gate 0 0 7 5 a", "2: no switch has the channel a"),
        ("Item 0 0 6 5 Key; Door 0 0 7 5 Key; Goal At 0 0 9 5", ""),
    ];
    for (records, expected) in cases {
        assert_eq!(warnings(&corridor(records)), expected);
    }
}

#[test]
fn check_warns_of_a_door_that_wastes_the_only_key() {
    let doors = "Item 0 0 8 5 Key; Door 0 0 6 5 Key; Door 0 0 10 5 Key; Goal At 0 0 12 5; Player 544 352 48 48 4 3";
    let wasteful = doors.replace("Door 0 0 6 5 Key; Door 0 0 10 5 Key", "Door 0 0 10 5 Key; Door 0 0 6 5 Key");
    assert!(warnings(&corridor(&wasteful)).contains("4: a key that is spent on this door can leave the goal out"));
    assert!(!warnings(&corridor(&format!("{doors}; Item 0 0 5 5 Key"))).contains("goal"));
}

#[test]
fn with_a_toll_travel_costs_coins_heals_nothing_and_is_refused_in_a_fight() {
    let camp = "Toll 5; Room 0 0 Meadow meadow Home; Camp 0 0 7 4; Item 0 0 6 5 Purse";
    let run = &mut with(camp);
    run.play("90 right").game.player.health = 1;
    assert_eq!(player(run.play("1 map; 1 attack; 5")), vec2(480.0, 352.0));
    assert_eq!((run.game.player.health, run.game.quest.coins), (1, 15));
    let run = &mut with(&format!("{camp}; Enemy Bramble 0 0 18 5 9 1 0"));
    assert_eq!(player(run.play("90 right; 1 map; 1 attack")).x, 712.0);
}

#[test]
fn the_map_starts_a_room_again() {
    let run = &mut with("Toll 5; Room 0 0 Meadow meadow Home; Block 0 0 6 5");
    assert!(run.play("90 right").game.blocks[0].cell.x > 6);
    assert_eq!((player(run.play("1 map; 1 interact")).x, run.game.blocks[0].cell.x), (352.0, 6));
}

#[test]
fn four_pieces_make_a_heart() {
    let pieces: String = (6..10).map(|x| format!("Item 0 0 {x} 5 Piece;")).collect();
    let run = &mut with(&pieces);
    assert_eq!([run.play("44 right").game.player.health, run.play("30 right").game.player.health], [3, 4]);
}

#[test]
fn a_character_trades_once_and_only_for_what_they_wish_for() {
    let trade = |records: &str| {
        with(&format!("Folk 0 0 6 5 Angler Bun Purse; {records}")).play("1; 1 interact; 1; 1 interact").game.quest.coins
    };
    assert_eq!([trade(""), trade("Item 0 0 5 5 Bun")], [0, 20]);
}

#[test]
fn a_character_says_the_last_remark_that_the_story_has_reached() {
    let run = &mut with(
        "Remark 0 0 0 0 Kit start Hi; Remark 0 0 1 0 Kit hook Ooh; Remark 0 0 2 0 Kit shard-1 Wow; Item 0 0 6 5 Hook; Item 0 0 9 5 Shard",
    );
    let said = ["1", "20 right", "50 right"].map(|script| {
        run.play(script);
        run.game.remark(run.game.level(&run.content), Speaker::Kit).unwrap().to_owned()
    });
    assert_eq!(said, ["Hi", "Ooh", "Wow"]);
}

/// A corridor of keys and doors in turn, with a goal at its end. The key before the door at `missing` is left out.
fn many_doors(doors: usize, missing: usize) -> String {
    let place = |x: usize, y: usize| format!("{} 0 {} {y}", x / 20, x % 20);
    let mut records =
        format!("Player 96 352 48 48 4 3;Tile Rock {} 1 1;Goal At {}", place(0, 5), place(doors * 2 + 3, 5));
    for x in 0..doors * 2 + 5 {
        records += &format!(";Tile Rock {} 1 1;Tile Rock {} 1 1", place(x, 4), place(x, 6));
    }
    for door in 0..doors {
        records += &format!(";Door {} Key", place(door * 2 + 3, 5));
        if door != missing {
            records += &format!(";Item {} Key", place(door * 2 + 2, 5));
        }
    }
    records
}

#[test]
fn a_missing_key_is_found_behind_any_number_of_doors_or_the_limit_is_named() {
    assert_eq!(warnings(&many_doors(150, 150)), "");
    assert!(warnings(&many_doors(150, 149)).contains("no key for this door"));
    assert!(warnings(&many_doors(1500, 1499)).contains("were not checked: following them"));
}

#[test]
fn a_signs_text_is_whole_or_its_cut_is_told() {
    let sign = |length| warnings(&format!("Player 352 352 48 48 4 3;Sign 0 0 1 1 Post {}", "a".repeat(length)));
    assert_eq!([sign(600), sign(601)], ["", "2: this text is cut at the limit of 600 characters"]);
}
