//! The Hunt: its board, its hunger, its mutations and its unlocks.

use crate::{Run, assert_near, mode, sheet};
use quintet_content::{Load, Problems, Rules, Source as File, tuning};
use quintet_core::features::{Campaign, Menus, Multiplayer};
use quintet_core::sync::{first_desync, random_seat_inputs};
use quintet_core::{Bot, Game, Outcome, Progress, Start};
use quintet_petbuilder::hunt::{Build, Hunt, Phase, Source};
use quintet_petbuilder::hunt_rows::{HuntTuning, Kind, Obstacles};
use quintet_petbuilder::{Loss, Petbuilder, PetbuilderBot};
use std::collections::BTreeSet;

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
fn the_camera_holds_a_lone_hunter_who_runs_into_the_fog() {
    let mut run = quiet(&[]);
    let game = &run.play("150 left").game;
    assert!(game.in_fog(0));
    assert!(game.camera(1.0).grown(-2.0).contains(game.seats[0].position()));
}

#[test]
fn an_offer_that_deals_damage_says_how_much() {
    let mut run = at_board(0);
    let sheet = sheet();
    let mut damage_line = |name: &str| {
        let id = rules(&run).mutations.find(name).unwrap();
        run.game.hunt.as_mut().unwrap().hunters[0].menu.offers[0].as_mut().unwrap().id = id;
        let menu = run.game.menu(&run.content, &sheet, 0).unwrap();
        menu.entries[0].detail.lines().find(|line| line.starts_with("Damage")).map(str::to_owned)
    };
    assert_eq!(damage_line("wildfire").unwrap(), "Damage 4.5");
    assert_eq!(damage_line("hot-foot").unwrap(), "Damage 7/s");
    assert_eq!(damage_line("shatter").unwrap(), "Damage 6×3.5");
    assert_eq!(damage_line("share-a-bite"), None);
}

#[test]
fn buying_an_offer_costs_its_price_and_adds_it_to_the_build() {
    let run = &mut at_board(100);
    let offer = hunt(run).hunters[0].menu.offers[0].unwrap();
    run.play("1 gun1");
    assert_eq!(run.game.seats[0].quid, 100 - offer.price);
    assert_eq!(run.state()["mutations"][0], rules(run).mutations.name(offer.id));
}

#[test]
fn each_part_makes_the_pet_hungrier() {
    let run = &setup(&[]);
    let appetite = |names: &[&str]| build_with(run, names).appetite(rules(run));
    assert!(appetite(&["fangs"]) > appetite(&[]));
    assert!(appetite(&["fangs", "horns"]) > appetite(&["fangs"]));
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
fn each_bite_of_a_wave_takes_more_health_than_the_last() {
    let run = &mut quiet(&["hunt_pet.starving_wound=1", "hunt_pet.starving_growth=0.5"]);
    let bite = |run: &mut Run| {
        run.game.seats[0].player.health = 10.0;
        run.game.seats[0].pet.nourishment = 0.0;
        10.0 - run.play("1").game.seats[0].player.health
    };
    assert_eq!([bite(run), bite(run), bite(run)], [1.0, 1.5, 2.0]);
    assert_eq!(bite(run.play("1 assist-skip; 90; 1 store; 1")), 1.0);
}

#[test]
fn a_second_family_costs_more_appetite_than_more_of_the_first() {
    let run = &setup(&[]);
    let appetite = |names: &[&str]| build_with(run, names).appetite(rules(run));
    let extra = appetite(&["tinder", "static"]) - appetite(&["tinder", "hot-foot"]);
    assert!(extra > 0.0 && (extra - rules(run).pet.variety).abs() < 1e-6, "{extra}");
}

#[test]
fn a_wave_brings_one_new_kind_and_the_arenas_natives_come_first() {
    for arena in ["churchyard", "marsh", "abbey"] {
        let fixed = format!("hunt.arena={arena}");
        let run = &mut setup(&[&fixed, "hunt_waves.errands_from=99", "hunt_waves.featured=100"]);
        for wave in 1..=4 {
            run.play("1 store; 250 assist-damage; 1 assist-skip; 90");
            let met = hunt(run).met.iter().map(|&kind| &rules(run).foes[kind]);
            let homes: Vec<_> = met.filter(|row| row.share > 0.0).map(|row| row.home.as_str()).collect();
            assert_eq!(homes, ["", "", arena, arena][..wave]);
        }
    }
}

#[test]
fn the_seed_draws_one_of_an_arenas_own_layouts_for_each_visit() {
    let run = &mut setup(&["hunt_waves.arena_every=1"]);
    let mut drawn = BTreeSet::new();
    for seed in 0..30 {
        run.restart(&Start { seed, ..mode("hunt") });
        for _ in 0..3 {
            run.play("1 store; 1 assist-skip; 90");
            let layout = hunt(run).layout.unwrap();
            assert_eq!(rules(run).layouts[layout].arena, rules(run).arenas.name(hunt(run).arena));
            drawn.insert(layout.index());
        }
    }
    assert_eq!(drawn.len(), rules(run).layouts.ids().len());
}

#[test]
fn an_arena_with_no_layout_is_bare() {
    let run = &quiet(&["arenas.lawn.like=marsh", "hunt.arena=lawn"]);
    assert_eq!(hunt(run).obstacles(rules(run)).circles().count(), 0);
}

#[test]
fn every_layout_leaves_the_start_clear_and_a_way_between_any_two_obstacles() {
    let run = &setup(&[]);
    let start = run.game.seats[0].position();
    let walkers = rules(run).foes.iter().filter(|(_, row)| !row.boss);
    let widest = 2.0 * walkers.map(|(_, row)| row.radius).fold(run.content.player.radius, f32::max);
    for (id, layout) in rules(run).layouts.iter() {
        let name = rules(run).layouts.name(id);
        let obstacles = Obstacles(&layout.obstacles);
        assert_eq!(obstacles.push_out(start, widest), start, "{name}");
        for (index, (center, radius)) in obstacles.circles().enumerate() {
            for (other, other_radius) in obstacles.circles().skip(index + 1) {
                assert!(center.distance(other) - radius - other_radius > widest, "{name}: {center} and {other}");
            }
        }
    }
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
fn standing_spinning_or_circling_blindly_loses_by_wave_8() {
    let spin = "9 fire aim=80,30; 9 fire aim=40,70; 9 fire aim=0,30; 9 fire aim=40,-10; 1 gun1; 1 store";
    let circle = "50 right fire aim=40,30; 40 up fire aim=40,30; 50 left fire aim=40,30; 40 down fire aim=40,30";
    for script in ["600 fire aim=60,30", spin, circle] {
        let run = &mut setup(&["hunt_shop.seconds=1"]);
        while run.game.loss.is_none() {
            assert!(run.play(script).game.wave.number <= 8, "{script}");
        }
    }
}

#[test]
fn a_pet_with_no_room_is_offered_no_more_parts() {
    let parts_offered = |room: &str| {
        let run = &mut setup(&["hunt.gift=fangs", "hunt_shop.reroll=0", room]);
        run.play("1 store; 1 assist-skip; 90");
        let offers: Vec<_> = (0..30).flat_map(|_| hunt(run.play("1 gun4; 1")).hunters[0].menu.offers).collect();
        offers.iter().flatten().filter(|offer| rules(run).mutations[offer.id].kind == Kind::Part).count()
    };
    assert!(parts_offered("hunt_shop.most_parts=2") > 0);
    assert_eq!(parts_offered("hunt_shop.most_parts=1"), 0);
}

#[test]
fn an_enemy_rises_far_from_the_player_and_is_harmless_until_it_is_out() {
    let run = &mut setup(&[]);
    run.play("1 store");
    let rising = (0..600).find_map(|_| hunt(run.play("1")).foes.iter().copied().find(|foe| foe.rise_ticks > 0));
    let grave = rising.unwrap().position;
    assert!(grave.now.distance(run.game.seats[0].position()) > 13.0);
    run.game.seats[0].player.position = grave;
    run.game.seats[0].pet.position.now += 200.0;
    assert_eq!(hunt(run.play("45")).hunters[0].hits_taken, 0);
    assert_eq!(hunt(run.play("15")).hunters[0].hits_taken, 1);
}

#[test]
fn rules_that_lack_one_of_the_hunts_keys_are_an_error() {
    let built_in = Petbuilder::FILES.get_file(tuning::FILE).unwrap().contents_utf8().unwrap();
    let errors = |text: &str| {
        let problems = &mut Problems::default();
        Petbuilder::parse(&Rules::from([(tuning::FILE.into(), File::new(tuning::FILE, text))]), problems);
        format!("{:?}", problems.list())
    };
    assert!(errors(&built_in.replace("treat_food =", "# ")).contains("treat_food"));
    assert_eq!(errors(built_in.split("# The Hunt. ").next().unwrap()), "[]");
}

#[test]
fn bots_on_a_team_keep_apart() {
    for name in ["", "hunt"] {
        let run = &mut Run::new(&[]);
        run.restart(&Start { seats: 4, ..mode(name) });
        let mut bots = [0, 1, 2, 3].map(|seat| {
            let mut bot = PetbuilderBot::default();
            Petbuilder::seat_bot(&mut bot, seat);
            bot
        });
        let mut stacked_ticks = 0;
        for _ in 0..1200 {
            let inputs = bots.each_mut().map(|bot| bot.play(&run.game, &run.content));
            run.game.step_seats(&run.content, &inputs, &mut Vec::new());
            let (first, others) = run.game.seats.split_first().unwrap();
            stacked_ticks += u32::from(others.iter().any(|other| other.position().distance(first.position()) < 3.0));
        }
        assert!(stacked_ticks < 60, "{stacked_ticks} in {name}");
    }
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
