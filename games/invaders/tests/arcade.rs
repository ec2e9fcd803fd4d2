//! The rules of Arcade and Blitz.

use quintet_content::{Load, Problems, Rules, Source, Trial};
use quintet_core::{Bot, Buttons, Game, Outcome, Progress, Start, TICK_RATE};
use quintet_invaders::{ARCADE, ASSIST_SKIP, Arcade, BLITZ, Cabinet, FIRE, LEFT, RIGHT};

type ArcadeBot = <Arcade as Game>::Bot;

const MINUTE: u32 = 60 * TICK_RATE;
const PEACE: &str = "fleet.attack_rate=0";

/// One sector of one wave, whose aliens stand still over the ship.
fn level(rows: &str, kind: &str) -> String {
    format!(
        r#"paths.in = {{ points = [[400, -40]], ticks = 1 }}
        formations.test = {{ rows = {rows}, motion = {{ sink = 0 }} }}
        waves.test.squads = [{{ formation = "test", path = "in", kind = "{kind}", elite = "grub" }}]
        [sectors.orchard]
        sky = "orchard"
        music = "orchard"
        beat_ticks = 30
        attack_rate = 1
        shot_percent = 100
        point_factor = 1
        waves = ["test"]"#
    )
}

/// A run of that level, just after its aliens have arrived.
fn facing(rows: &str, kind: &str, set: &[&str]) -> Trial<Arcade> {
    let set = [&["arcade.intro_ticks=0", "blitz.sector=orchard"], set].concat();
    let mut run = Trial::<Arcade>::on("arcade/test.toml", &level(rows, kind), &set);
    run.play("32");
    run
}

fn aliens(run: &Trial<Arcade>) -> usize {
    run.game.fleet.aliens().count()
}

/// Fires one bolt, and waits for it to land.
fn shoot(run: &mut Trial<Arcade>) -> &mut Trial<Arcade> {
    run.play("8 fire; 37")
}

fn start(mode: &str, seed: u64) -> Start {
    Start { mode: mode.into(), seed, ..Start::default() }
}

#[test]
fn shots_and_kills_sound_only_on_sixteenth_notes() {
    let mut run = facing(r#"["r", "g", "b"]"#, "grub", &[PEACE]);
    run.play("3");
    let mut places_in_beat = Vec::new();
    for _ in 0..100 {
        if run.step(FIRE).sounds().iter().any(|sound| *sound == "shot" || sound.starts_with("pop")) {
            places_in_beat.push(run.game.music_ticks % 30);
        }
    }
    assert!(places_in_beat.len() > 3 && places_in_beat.iter().all(|tick| [0, 8, 15, 23].contains(tick)));
}

#[test]
fn four_kills_of_one_colour_drop_a_gun_and_mixed_kills_do_not() {
    for (rows, guns) in [(r#"["r", "r", "r", "r"]"#, 1), (r#"["r", "g", "r", "r"]"#, 0)] {
        assert_eq!(facing(rows, "grub", &[PEACE]).play("240 fire").heard("gun-up"), guns);
    }
}

#[test]
fn a_chain_multiplies_points() {
    let mut run = facing(r#"["r", "g", "b"]"#, "grub", &[PEACE, "scoring.chain_step=1"]);
    assert_eq!(run.play("100 fire").game.score(), 100 + 200 + 300);
}

#[test]
fn a_warden_can_be_hit_on_one_side_only() {
    let survivors = ["2 left", "2 right"].map(|step| aliens(shoot(facing(r#"["r"]"#, "warden", &[PEACE]).play(step))));
    assert_eq!(survivors[0] + survivors[1], 1);
}

#[test]
fn a_pod_splits_into_two_mites() {
    let mut run = facing(r#"["r"]"#, "pod", &[PEACE]);
    assert_eq!(aliens(shoot(&mut run)), 2);
    assert_eq!(run.state()["aliens"][0]["kind"], "mite");
}

#[test]
fn a_prism_reflects_bolts_only_while_it_shines() {
    let mut run = facing(r#"["r"]"#, "prism", &[PEACE]);
    assert_eq!(shoot(run.play("70")).heard("reflect"), 1);
    assert_eq!(aliens(shoot(run.play("55"))), 0);
}

#[test]
fn a_flea_dodges_the_first_bolt_and_not_the_second() {
    let mut run = facing(r#"["r"]"#, "flea", &[PEACE]);
    assert_eq!(shoot(&mut run).heard("hop"), 1);
    assert_eq!(aliens(shoot(run.play("7 left"))), 0);
}

#[test]
fn a_keg_takes_its_neighbours_with_it() {
    assert_eq!(aliens(shoot(&mut facing(r#"["R.RrR.R"]"#, "keg", &[PEACE])).play("20")), 2);
}

#[test]
fn bolts_pass_through_the_aliens_under_a_lanterns_veil() {
    let mut run = facing(r#"["r", "R"]"#, "lantern", &[PEACE, "enemies.lantern.health=1"]);
    assert_eq!(shoot(&mut run).play("10").state()["defeated"], serde_json::json!(["lantern"]));
}

#[test]
fn a_shield_stops_shots_and_divers_but_not_beams() {
    for (kind, lives) in [("grub", 5), ("swift", 5), ("torch", 4)] {
        let mut run = facing(r#"["r"]"#, kind, &["barriers.mend_wave=0"]);
        assert_eq!(run.play("220").game.lives, lives, "{kind}");
        assert_eq!(run.game.shields[1] < 6, lives == 5, "{kind}");
    }
}

#[test]
fn a_hurled_shield_hits_one_alien_for_each_point_of_its_strength_and_a_chain_mends_it() {
    let mut run = facing(r#"["rgb", "rgb", "rgb"]"#, "warden", &[PEACE, "barriers.mend_chain=3"]);
    assert_eq!(run.play("1 hurl").game.shields, [6, 0, 6]);
    assert_eq!(aliens(run.play("60")), 3);
    assert_eq!(run.game.shields, [6, 2, 6]);
}

#[test]
fn only_a_good_sector_opens_the_fork_and_the_ships_side_picks_the_way() {
    for (chain, side, sector) in [(0, RIGHT, "trench"), (0, LEFT, "reef"), (1, RIGHT, "reef")] {
        let mut run = Trial::<Arcade>::new(&["arcade.first_wave=7", &format!("arcade.branch_chain={chain}")]);
        run.step(ASSIST_SKIP).hold(540, &[side]);
        assert_eq!(run.state()["sector"], sector);
    }
}

#[test]
fn a_misspelt_name_is_reported_at_its_line() {
    let tuning = Arcade::FILES.get_file("tuning.toml").unwrap().contents_utf8().unwrap();
    let misspelt = level(r#"["r"]"#, "grbu");
    let files = [("tuning.toml", tuning), ("arcade/test.toml", misspelt.as_str())];
    let rules: Rules = files.into_iter().map(|(name, text)| (name.into(), Source::new(name, text))).collect();
    let mut problems = Problems::default();
    assert!(Arcade::parse(&rules, &mut problems).is_none());
    assert_eq!(problems.list()[0].headline(), "arcade/test.toml:3: error: there is no enemy grbu; did you mean grub?");
}

#[test]
fn the_menu_offers_arcade_first_and_a_run_with_no_mode_is_classic() {
    let run = Trial::<Cabinet>::new(&[]);
    let openings = Cabinet::openings(&run.content, &Progress::default());
    assert_eq!(Vec::from_iter(openings.iter().map(|opening| opening.start.mode.as_str())), [ARCADE, BLITZ, ""]);
    assert!(matches!(run.game, Cabinet::Classic(_)));
}

#[test]
fn no_blind_script_passes_the_first_boss() {
    let sweep = |ticks: u32| format!("{ticks} left fire; {ticks} right fire;");
    for script in ["60 fire".to_owned(), "60 left fire".to_owned(), sweep(15), sweep(50), sweep(110)] {
        let mut run = Trial::<Arcade>::new(&[]);
        // Once the run is lost, a script plays no more ticks.
        for _ in 0..1500 {
            run.play(&script);
        }
        assert!(!run.game.defeated.contains("picker"), "{script}");
    }
}

#[test]
fn the_fast_bot_wins_arcade_in_no_less_than_15_minutes() {
    let mut run = Trial::<Arcade>::new(&[]);
    let ticks = run.let_play(ArcadeBot::default(), 40 * MINUTE, |_| false);
    assert_eq!((run.game.outcome(), run.game.route.waves_done), (Outcome::Won, 30));
    assert!(ticks >= 15 * MINUTE, "{ticks}");
}

#[test]
fn a_slow_player_clears_the_first_sector_on_most_seeds() {
    let mut run = Trial::<Arcade>::new(&[]);
    let mut cleared = 0;
    for seed in 0..3 {
        run.seed(seed).let_play(ArcadeBot::human(seed), 15 * MINUTE, |run| run.game.route.sectors_done > 0);
        cleared += run.game.route.sectors_done;
    }
    assert!(cleared >= 2);
}

#[test]
fn a_blitz_lasts_three_minutes_and_a_slow_player_scores_under_half_of_the_fast_bot() {
    let mut run = Trial::<Arcade>::new(&[]);
    let [fast, slow] = [ArcadeBot::default(), ArcadeBot::human(1)].map(|bot| {
        assert_eq!(run.restart(&start(BLITZ, 1)).let_play(bot, 4 * MINUTE, |_| false), 3 * MINUTE);
        run.game.score()
    });
    assert!(slow > 0 && slow * 2 < fast, "{slow} against {fast}");
}

#[test]
fn two_players_share_more_lives_and_each_flies_a_ship() {
    let mut run = Trial::<Arcade>::new(&[]);
    run.restart(&Start { seats: 2, ..start(ARCADE, 0) }).hold(10, &[Buttons::NONE, RIGHT]);
    let xs = run.game.ships.iter().map(|ship| ship.position.now.x.round());
    assert_eq!((run.game.lives, Vec::from_iter(xs)), (7, vec![267.0, 603.0]));
}
