//! The adventure as a whole, and its second quest.

use quintet_content::{Problems, Source, Trial};
use quintet_core::features::{Campaign, Multiplayer};
use quintet_core::{Bot, Game, Inputs, Outcome, Progress, Start, TICK_RATE};
use quintet_notlink::level::reach::Reachability;
use quintet_notlink::level::{Level, Loot, ROOMS, Role};
use quintet_notlink::{NotLink, NotLinkBot};
use std::collections::BTreeSet;

const MINUTE: u32 = 60 * TICK_RATE;

fn second_quest(seed: u64) -> Start {
    Start { mode: "second".into(), seed, ..Start::default() }
}

/// Lets the fast bot play for some ticks, and stores what it saves.
fn play_saving(run: &mut Trial<NotLink>, ticks: u32, progress: &mut Progress) {
    let mut save = |run: &Trial<NotLink>| {
        for event in &run.events {
            NotLink::update_progress(event, progress);
        }
        false
    };
    run.let_play(NotLinkBot::default(), ticks, &mut save);
    save(run);
}

#[test]
fn the_adventure_has_its_rooms_and_every_enemy_and_no_warning() {
    let run = Trial::<NotLink>::new(&[]);
    let level = run.game.level(&run.content);
    assert!(level.rooms.len() >= 90);
    let placed: BTreeSet<_> = level.npcs.iter().filter_map(|npc| Some(npc.enemy_type?.row)).collect();
    assert_eq!(placed.len(), run.content.tuning.enemies.ids().len());
    let source = Source::new("adventure.txt", include_str!("../../assets/levels/adventure.txt"));
    let mut problems = Problems::default();
    Level::parse(&source, &Default::default(), &mut problems).lint(&source, &mut problems);
    assert_eq!(problems.to_string(), "");
}

#[test]
fn each_secret_has_a_hint_in_its_room() {
    let run = Trial::<NotLink>::new(&[]);
    let level = run.game.level(&run.content);
    let secrets: Vec<_> = level.things.iter().filter(|thing| thing.name.contains("secret")).collect();
    assert!(secrets.len() >= 25);
    for secret in secrets {
        assert!(level.things_in(secret.room()).any(|thing| matches!(thing.role, Role::Sign(..))), "{}", secret.name);
    }
}

#[test]
fn a_player_who_wakes_at_low_tide_beside_rafts_can_walk_to_a_lever() {
    let run = Trial::<NotLink>::new(&[]);
    let level = run.game.level(&run.content);
    let camps = level.things.iter().filter(|thing| thing.role == Role::Camp);
    let tidal: Vec<_> = camps.filter(|camp| level.things_in(camp.room()).any(|it| it.role == Role::Raft)).collect();
    assert!(!tidal.is_empty());
    for camp in tidal {
        let levers: Vec<_> = level.things_in(camp.room()).filter(|thing| thing.role == Role::Lever).collect();
        let search = run.game.terrain(level).search(camp.cell, ROOMS.bounds(camp.room()), |cell| {
            levers.iter().any(|lever| (lever.cell - cell).length_squared() == 1)
        });
        assert!(search.goal.is_some(), "{}", camp.name);
    }
}

#[test]
fn the_bot_wins_though_it_is_saved_and_loaded_on_the_way_and_that_opens_the_second_quest() {
    let (run, mut progress) = (&mut Trial::<NotLink>::new(&[]), Progress::default());
    let offers_second = |run: &Trial<NotLink>, progress: &Progress| {
        NotLink::openings(&run.content, progress).iter().any(|opening| opening.start.mode == "second")
    };
    for minutes in [3, 6, 6, 3, 40] {
        assert!(!offers_second(run, &progress));
        let before = run.game.quest.clone();
        run.restart(&Start { progress: progress.clone(), ..Start::default() });
        let quest = &run.game.quest;
        assert_eq!((&quest.channels, &quest.owned, quest.pieces), (&before.channels, &before.owned, before.pieces));
        play_saving(run, minutes * MINUTE, &mut progress);
    }
    assert_eq!(run.game.outcome(), Outcome::Won, "{}", run.state()["room"]);
    assert!(offers_second(run, &progress));
}

#[test]
fn two_bots_win_a_second_quest() {
    let run = &mut Trial::<NotLink>::new(&[]);
    run.restart(&Start { seats: 2, ..second_quest(1) });
    let mut bots = [NotLinkBot::default(), NotLinkBot::default()];
    NotLink::seat_bot(&mut bots[1], 1);
    while run.game.outcome() == Outcome::Playing && run.game.ticks < 60 * MINUTE {
        let mut inputs = Inputs::default();
        for (input, bot) in inputs.iter_mut().zip(&mut bots) {
            *input = bot.play(&run.game, &run.content);
        }
        run.game.step_seats(&run.content, &inputs, &mut Vec::new());
    }
    assert_eq!(run.game.outcome(), Outcome::Won, "{}", run.state()["room"]);
}

#[test]
fn a_slow_player_is_safe_in_the_first_rooms_and_wins_in_the_end() {
    let run = &mut Trial::<NotLink>::new(&[]);
    run.let_play(NotLinkBot::human(1), 120 * MINUTE, |run| {
        assert!(run.game.deaths == 0 || run.game.quest.visited.len() > 3);
        false
    });
    assert_eq!(run.game.outcome(), Outcome::Won, "{}", run.state()["room"]);
    assert!(run.game.deaths > 0);
}

#[test]
fn a_second_quest_moves_every_tool_follows_its_seed_and_can_be_finished() {
    let run = &mut Trial::<NotLink>::new(&[]);
    let layouts = [1, 1, 2].map(|seed| run.restart(&second_quest(seed)).game.quest.moved.clone());
    assert!(layouts[0] == layouts[1] && layouts[0] != layouts[2]);
    let level = run.game.level(&run.content);
    for tool in level.things.iter().filter(|thing| thing.loot().is_some_and(|loot| Loot::TOOLS.contains(&loot))) {
        assert!(layouts[2].get(&tool.id).is_some_and(|loot| Some(*loot) != tool.loot()), "{}", tool.name);
    }
    assert_eq!(Reachability::new(level, &layouts[2]).find_trap(), Ok(None));
}

#[test]
fn a_saved_second_quest_keeps_its_layout_whatever_the_next_seed() {
    let (run, mut progress) = (&mut Trial::<NotLink>::new(&[]), Progress::default());
    let layout = run.restart(&second_quest(3)).game.quest.moved.clone();
    play_saving(run, MINUTE / 4, &mut progress);
    let start = NotLink::openings(&run.content, &progress).remove(0).start;
    assert_eq!(start.mode, "second");
    assert_eq!(run.restart(&Start { seed: 9, ..start }).game.quest.moved, layout);
}
