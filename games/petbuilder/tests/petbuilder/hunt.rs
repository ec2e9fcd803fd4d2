//! The Hunt: its board, its hunger, its mutations and its unlocks.

use crate::{Run, assert_near, mode};
use quintet_core::features::Campaign;
use quintet_core::sync::{first_desync, random_seat_inputs};
use quintet_core::{Bot, Game, Outcome, Progress, Start};
use quintet_petbuilder::hunt::{Build, Hunt, Phase, Source};
use quintet_petbuilder::hunt_rows::{HuntTuning, Kind};
use quintet_petbuilder::{Loss, Petbuilder, PetbuilderBot};

/// No enemy comes, and the first wave lasts ten minutes.
const QUIET: [&str; 3] = ["hunt_waves.rate=[0,0]", "foes.shambler.speed=0", "hunt_waves.seconds=[600,0]"];

fn setup(set: &[&str]) -> Run {
    let mut run = Run::new(set);
    run.restart(&mode("hunt"));
    run
}

fn quiet(set: &[&str]) -> Run {
    let mut run = setup(&[&QUIET[..], set].concat());
    run.play("1 store; 1");
    run
}

/// The first break, with the board open.
fn at_board(quid: u64) -> Run {
    let mut run = setup(&[]);
    run.play("1 store; 1 assist-skip; 90").game.seats[0].quid = quid;
    run
}

fn hunt(run: &Run) -> &Hunt {
    run.game.hunt.as_ref().unwrap()
}

fn rules(run: &Run) -> &HuntTuning {
    run.content.hunt.as_ref().unwrap()
}

fn build_with(run: &Run, names: &[&str]) -> Build {
    let add = |build: Build, name: &&str| build.with(rules(run), rules(run).mutations.find(name).unwrap());
    names.iter().fold(hunt(run).hunters[0].build.clone(), add)
}

#[test]
fn the_hunt_is_the_first_opening() {
    let openings = Petbuilder::openings(&setup(&[]).content, &Progress::default());
    assert_eq!(Vec::from_iter(openings.iter().map(|it| it.start.mode.as_str())), ["hunt", "", "endless", "swarm"]);
}

#[test]
fn a_mutation_costs_quid_and_makes_the_pet_hungrier() {
    let run = &mut at_board(100);
    let offer = hunt(run).hunters[0].menu.offers[0].unwrap();
    let before = hunt(run).hunters[0].build.appetite(rules(run));
    run.play("1 gun1");
    assert_eq!(run.game.seats[0].quid, 100 - offer.price);
    assert_eq!(run.state()["mutations"][0], rules(run).mutations.name(offer.id));
    assert!(build_with(run, &["fangs", "horns"]).appetite(rules(run)) > before);
}

#[test]
fn a_locked_offer_outlasts_a_reroll_and_a_wave() {
    let run = &mut at_board(100);
    let locked = hunt(run.play("1 next-gun")).hunters[0].menu.offers[0];
    run.play("1 gun4");
    assert_eq!(run.game.seats[0].quid, 100 - rules(run).shop.reroll);
    run.play("1 store; 1 assist-skip; 90");
    assert_eq!((run.game.wave.number, hunt(run).hunters[0].menu.offers[0]), (2, locked));
}

#[test]
fn a_pair_of_parts_evolves_and_three_of_a_family_earn_a_bonus() {
    let run = &setup(&[]);
    let earned = |names: &[&str], kind| build_with(run, names).of_kind(rules(run), kind).count();
    assert_eq!([earned(&["furnace"], Kind::Evolution), earned(&["furnace", "wings"], Kind::Evolution)], [0, 1]);
    assert_eq!(earned(&["tinder", "wick"], Kind::Bonus), 0);
    assert_eq!(earned(&["tinder", "wick", "meteor"], Kind::Bonus), 1);
}

#[test]
fn an_empty_pet_bites_its_keeper_and_in_the_end_eats_them() {
    let run = &mut quiet(&[]);
    run.game.seats[0].pet.nourishment = 0.0;
    assert_near(run.play("1").game.seats[0].player.health, 10.0 - 1.5);
    assert_eq!(run.play("9000").game.loss, Some(Loss::Hunger));
}

#[test]
fn a_treat_turns_quid_into_food() {
    let run = &mut quiet(&["player.quid=100", "hunt_pet.treat_price=8", "hunt_pet.treat_food=3"]);
    run.game.seats[0].pet.nourishment = 2.0;
    assert_near(run.play("1 store").game.seats[0].pet.nourishment, 5.0);
    assert_eq!(run.game.seats[0].quid, 92);
}

#[test]
fn a_mods_mutation_deals_damage_under_its_own_name() {
    let run = &mut setup(&["mutations.aura.like=halo", "mutations.aura.radius=24", "hunt.gift=aura"]);
    run.play("1 store; 600");
    let source = Source::Mutation(rules(run).mutations.find("aura").unwrap());
    assert!(hunt(run).hunters[0].damage.iter().any(|&(other, dealt)| other == source && dealt > 0.0));
}

#[test]
fn a_locked_danger_cannot_begin_until_the_one_before_is_won() {
    let choose_danger_2 = "1 gun3; 1 store";
    assert_eq!(hunt(setup(&[]).play(choose_danger_2)).phase, Phase::Setup);

    let run = &mut setup(&["hunt_waves.last=1"]);
    let mut progress = Progress::default();
    for event in &run.play("1 store; 1 assist-skip").events {
        Petbuilder::update_progress(event, &mut progress);
    }
    assert_eq!(run.game.outcome(), Outcome::Won);
    run.restart(&Start { progress, ..mode("hunt") }).play(choose_danger_2);
    assert_eq!((hunt(run).phase, hunt(run).danger.index()), (Phase::Fight, 1));
}

#[test]
fn standing_still_with_fire_held_loses_by_wave_8() {
    let run = &mut setup(&["hunt_shop.seconds=1"]);
    run.play("40000 fire aim=60,30");
    assert!(run.game.loss.is_some() && run.game.wave.number <= 8);
}

#[test]
fn a_slow_player_beats_the_first_boss_with_a_build() {
    let run = &mut setup(&[]);
    run.let_play(PetbuilderBot::human(0), 40_000, |run| run.game.wave.number > 5);
    assert!(run.game.wave.number > 5 && hunt(run).hunters[0].build.owned.len() > 4, "{}", run.state());
}

#[test]
fn four_seats_at_random_stay_in_sync() {
    let content = Run::new(&["hunt_shop.seconds=1", "hunt.unlock_all=true", "hunt_waves.boss_every=1"]).content;
    let inputs = random_seat_inputs(Petbuilder::INFO, 5).take(1500);
    assert_eq!(first_desync::<Petbuilder>(&content, &Start { seats: 4, ..mode("hunt") }, inputs), None);
}
