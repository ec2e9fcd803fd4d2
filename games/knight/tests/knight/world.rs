//! The shape of the world that ships, travel through it, and saved games.

use crate::{Run, feet};
use pathfinding::directed::bfs::bfs_reach;
use quintet_core::features::Campaign;
use quintet_core::{Game, Progress, Start};
use quintet_knight::level::{Role, Thing};
use quintet_knight::reach::{Node, Reach};
use quintet_knight::{Content, Event, Knight, Move, Moves, Prize};
use std::collections::{BTreeMap, BTreeSet};

const MOVES: [Move; 4] = [Move::Dash, Move::WallJump, Move::Plunge, Move::Grapple];

type Place = (usize, [i32; 2]);

/// The moves that he has, and the doors that are open.
#[derive(Clone, Default, PartialEq)]
struct Stage {
    moves: Moves,
    open_doors: BTreeSet<u32>,
}

fn successors(reach: &Reach, node: Node) -> Vec<Node> {
    let steps = reach.steps(node).into_iter().map(|(to, _)| to);
    steps.chain(reach.link(node).map(|(_, far_end)| far_end)).collect()
}

impl Stage {
    /// Every node that he can get to on foot from the start.
    fn nodes(&self, content: &Content) -> Vec<Node> {
        let reach = Reach::new(content, &self.open_doors, self.moves, true);
        bfs_reach(Node::standing(0, content.levels[0].start()), |node| successors(&reach, *node)).collect()
    }

    fn things<'a>(&self, content: &'a Content) -> Vec<&'a Thing> {
        let places: BTreeSet<Place> = self.nodes(content).into_iter().map(Node::place).collect();
        content.things().filter(|thing| places.contains(&Node::at(thing).place())).collect()
    }

    /// Each stage that one lever or one relic in reach leads to.
    fn next(&self, content: &Content) -> Vec<Self> {
        let after = |thing: &Thing| {
            let mut next = self.clone();
            match thing.role {
                Role::Prize { prize: Prize::Relic(earned), .. } => next.moves[earned] = true,
                Role::Lever => {
                    let doors = content.levels[thing.map()].all(Role::Door);
                    next.open_doors.extend(doors.filter(|door| door.name == thing.name).map(|door| door.id));
                }
                _ => {}
            }
            next
        };
        self.things(content).into_iter().map(after).filter(|next| next != self).collect()
    }

    /// The floors that he can get to, and cannot walk from to any shrine.
    fn dead_ends(&self, content: &Content) -> BTreeSet<Place> {
        let reach = Reach::new(content, &self.open_doors, self.moves, true);
        let nodes = self.nodes(content);
        let key = |node: Node| (node.place(), node.jump_left, node.has_dashed);
        let mut before: BTreeMap<_, Vec<Node>> = BTreeMap::new();
        for &from in &nodes {
            successors(&reach, from).into_iter().for_each(|to| before.entry(key(to)).or_default().push(from));
        }
        let shrines = content.things().filter(|thing| thing.role == Role::Shrine);
        let shrines: BTreeSet<Place> = shrines.map(|shrine| Node::at(shrine).place()).collect();
        let leading_out = bfs_reach(None, |node: &Option<Node>| match node {
            Some(node) => before.get(&key(*node)).into_iter().flatten().copied().map(Some).collect::<Vec<_>>(),
            None => nodes.iter().filter(|node| shrines.contains(&node.place())).copied().map(Some).collect(),
        });
        let safe: BTreeSet<Place> = leading_out.flatten().map(Node::place).collect();
        let floors = nodes.iter().filter(|node| reach.is_on_floor(**node)).map(|node| node.place());
        floors.filter(|place| !safe.contains(place)).collect()
    }
}

/// The stages of a player who takes each relic as soon as he can, and pulls a lever only when he can do nothing else.
fn stages(content: &Content) -> Vec<Stage> {
    let follow = |stage: &Stage| {
        let next = stage.next(content);
        let doors = || next.iter().flat_map(|next| next.open_doors.clone()).collect();
        let with_relic = next.iter().find(|next| next.moves != stage.moves).cloned();
        with_relic.or_else(|| (!next.is_empty()).then(|| Stage { open_doors: doors(), ..stage.clone() }))
    };
    std::iter::successors(Some(Stage::default()), follow).collect()
}

/// Moves and doors only ever open the world, and from a shrine he can travel to every other that he has lit. So if the
/// ending can be reached in one order, it can in any, as long as no floor is cut off from the shrines. That is checked
/// for each set of moves that he can have, with as few doors open as can be and with as many.
#[test]
fn no_order_of_exploring_traps_him() {
    let content = Run::new(&[]).content;
    let stages = stages(&content);
    let last = stages.last().unwrap();
    assert!(
        last.things(&content)
            .iter()
            .any(|thing| thing.role == Role::Exit && content.levels[thing.map()].next.is_none())
    );
    let mut dead_ends = BTreeSet::new();
    for stage in &stages {
        let mut opened = stage.clone();
        for next in stage.next(&content) {
            opened.open_doors.extend(next.open_doors);
        }
        dead_ends.extend(stage.dead_ends(&content));
        if opened != *stage {
            dead_ends.extend(opened.dead_ends(&content));
        }
    }
    assert_eq!(dead_ends, BTreeSet::new());
}

#[test]
fn the_check_finds_a_pit_that_is_too_deep() {
    let content = crate::map("/k t/####  #/####  #/####  #/####  #/####  #/#######").content;
    assert_eq!(Stage::default().dead_ends(&content), BTreeSet::from([(0, [4, 6]), (0, [5, 6])]));
}

#[test]
fn the_moves_come_in_one_order_and_each_opens_three_secrets_or_gates_behind_him() {
    let content = Run::new(&[]).content;
    let mut stage = Stage::default();
    for earned in MOVES {
        let before = stage.things(&content);
        let relics = before.iter().filter_map(|thing| match thing.role {
            Role::Prize { prize: Prize::Relic(relic), .. } if !stage.moves[relic] => Some((relic, *thing)),
            _ => None,
        });
        let [(relic, thing)] = relics.collect::<Vec<_>>()[..] else { panic!("one relic comes next") };
        assert_eq!(relic, earned);
        stage.moves[earned] = true;
        let has_passed = |place: &Thing| {
            before.iter().any(|seen| seen.map() == place.map() && seen.foot().distance(place.foot()) < 4000.0)
        };
        let is_behind =
            |place: &Thing| has_passed(place) && (place.map() != thing.map() || place.foot().y < thing.foot().y);
        let opened = stage.things(&content).into_iter().filter(|place| !before.contains(place) && is_behind(place));
        assert!(opened.filter(|place| place.role.is_secret()).count() >= 3, "{earned:?}");
    }
}

#[test]
fn all_26_secrets_and_12_charms_can_be_reached() {
    let content = Run::new(&[]).content;
    let things = stages(&content).last().unwrap().things(&content);
    let missed = content.things().filter(|thing| thing.role.is_secret() && !things.contains(thing));
    assert_eq!(missed.collect::<Vec<_>>(), [] as [&Thing; 0]);
    assert_eq!(things.iter().filter(|thing| thing.role.is_secret()).count(), 26);
    let charms = things.iter().filter(|thing| matches!(thing.role, Role::Prize { prize: Prize::Charm, .. }));
    let effects: BTreeSet<_> = charms.map(|charm| content.charm(charm).unwrap().effect as usize).collect();
    assert_eq!(effects.len(), 12);
}

fn continued(run: &mut Run, names: &[&str]) {
    let mut start = Start::default();
    names.iter().for_each(|name| start.progress.mark(*name));
    run.restart(&start);
}

#[test]
fn every_shrine_is_safe_to_stand_at() {
    let run = &mut Run::new(&[]);
    let shrines = run.content.things().filter(|thing| thing.role == Role::Shrine);
    let name = |shrine: &Thing| format!("shrine {}:{}", run.content.levels[shrine.map()].id, shrine.id % 1_000_000);
    for name in shrines.map(name).collect::<Vec<_>>() {
        continued(run, &[&name]);
        assert!(run.play("400").game.hero.health == 100 && run.game.hero.grounded, "{name}");
    }
}

#[test]
fn he_travels_between_lit_shrines_and_from_elsewhere_only_to_the_last() {
    let run = &mut Run::new(&[]);
    continued(run, &["shrine ruins:18", "used olympus:47"]);
    let shrine = feet(run);
    let travel = "1 right; 1; 1 jump; 1";
    assert_eq!(run.play("30 left; 20; 1 map; 1").play(travel).heard("refused"), 1);
    assert_eq!(feet(run.play(travel)), shrine);
    assert_eq!(run.play("5; 1 up; 1").play(travel).state()["area"], "olympus");
}

#[test]
fn a_saved_game_of_release_1_continues_at_its_shrine_with_all_that_it_had_and_saves_again() {
    let stored =
        r#"{ "map": 1, "shrine": 1000163, "gold": 17, "used 65": 1, "used 139": 1, "used 123": 1, "used 1000164": 1 }"#;
    let mut progress: Progress = serde_json::from_str(stored).unwrap();
    Knight::migrate_progress(&mut progress, None);
    let run = &mut Run::new(&[]);
    for _ in 0..2 {
        run.restart(&Start { progress: progress.clone(), ..Start::default() });
        let state = run.state();
        assert_eq!(run.game.stage(&run.content), "map-shrine-fields-of-asphodel".into());
        assert!(
            state["coins"] == 17 && state["pet"] == true && state["tortoises"] == 1 && state["player"]["health"] == 115
        );
        assert_eq!(state["moves"], serde_json::json!(["dash"]));
        let saved = run.play("2; 1 up").events.iter().find(|event| matches!(event, Event::Saved(_)));
        Knight::update_progress(saved.unwrap(), &mut progress);
    }
}
