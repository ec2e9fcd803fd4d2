//! Commands, reports and exit statuses.

use crate::Folder;
use quintet_core::replay::Replay;
use serde_json::json;

/// The exit status and the messages of a command that must print no report.
fn refusal(folder: &Folder, line: &str) -> (i32, String) {
    let output = folder.run(line);
    assert_eq!(output.stdout, b"", "{line}");
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn run_plays_600_ticks_from_seed_0_and_stores_nothing() {
    let folder = Folder::new();
    let report = folder.report("run notlink");
    assert_eq!(
        report.as_object().unwrap().keys().collect::<Vec<_>>(),
        ["game", "tick", "outcome", "score", "hash", "sounds", "state"]
    );
    assert_eq!(
        [&report["game"], &report["tick"], &report["outcome"]],
        [&json!("notlink"), &json!(600), &json!("playing")]
    );
    assert_eq!(report, folder.report("run notlink --seed 0"));
    assert_ne!(report["hash"], folder.report("run notlink --seed 1")["hash"]);
    assert!(!folder.path("home").exists());
}

#[test]
fn a_script_sets_the_length_and_trace_reports_every_tick() {
    let folder = Folder::new();
    folder.write("level", "Player 352 352 48 48 4 3");
    folder.write("keys", "\u{feff}# a walk\r; 2 RIGHT\r;; 1 attack # and a swing");
    let reports = folder.reports("run notlink level --input keys --trace");
    let seen: Vec<_> = reports.iter().map(|it| json!([it["tick"], it["state"]["player"]["x"], it["sounds"]])).collect();
    assert_eq!(seen, [json!([1, 356.0, []]), json!([2, 360.0, []]), json!([3, 360.0, ["Slash"]])]);
}

#[test]
fn a_run_stops_at_its_outcome() {
    let report = Folder::new().report("run invaders --ticks 100000");
    assert!(report["outcome"] == "lost" && report["tick"].as_u64() < Some(100_000));
}

#[test]
fn set_wins_over_a_mod_which_wins_over_the_built_in_tuning() {
    let folder = Folder::new();
    folder.write("mod/tuning.toml", "[game];lives = 7");
    let lives = ["", "--mod mod", "--mod mod --set game.lives=9"]
        .map(|flags| folder.report(&format!("run invaders --ticks 0 {flags}"))["state"]["lives"].take());
    assert_eq!(lives, [3, 7, 9]);
}

#[test]
fn bad_usage_exits_with_2_and_bad_input_with_1() {
    let folder = Folder::new();
    folder.write("keys", "5 left; 5 fier; x");
    let cases = [
        ("run pong", 2, "notlink"),
        ("run invaders --mode swarm", 2, "no mode swarm"),
        ("run invaders --bot --input keys", 2, "cannot be used with"),
        ("balance invaders --players 3", 2, "at most 2"),
        ("balance invaders --lang tlh", 2, "tlh"),
        ("run notlink gone.txt", 1, "gone.txt: error: cannot be read"),
        ("run invaders --mod gone", 1, "does not exist"),
        ("run invaders --set lives=2", 1, "did you mean game.lives?"),
        ("run invaders --set ship.speed=nan", 1, "from 0 to 5000"),
        ("run invaders --input keys", 1, "keys:2: error: unknown action fier; did you mean fire?"),
        ("run invaders --input keys", 1, "keys:3: error: expected a count"),
        ("replay keys --verify", 1, "not a Quintet replay"),
    ];
    for (line, status, cause) in cases {
        let (code, said) = refusal(&folder, line);
        assert!(code == status && said.contains(cause), "{line}: {code} {said}");
    }
}

#[test]
fn a_replay_carries_its_level_and_tuning() {
    let folder = Folder::new();
    let level = folder.write("level", "Player 352 352 48 48 4 3; NPC Tektite 0 0 9 5 0 0 3 1 Follow 2");
    let recorded = folder.report("run notlink level --bot --ticks 200 --set sword.damage=2 --record game.replay");
    std::fs::remove_file(level).unwrap();
    assert_eq!(folder.report("replay game.replay --verify"), recorded);
}

#[test]
fn verify_names_the_first_second_that_differs() {
    let folder = Folder::new();
    folder.report("run invaders --bot --ticks 400 --record game.replay");
    let mut replay = Replay::decode(&std::fs::read(folder.path("game.replay")).unwrap()).unwrap();
    replay.seconds[3].sync_values[1] += 100;
    std::fs::write(folder.path("game.replay"), replay.encode()).unwrap();
    let output = folder.run("replay game.replay --verify");
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("from second 4 on"));
}

#[test]
fn check_knows_a_file_by_its_contents_and_fails_only_on_errors() {
    let folder = Folder::new();
    folder.write("a", "Player 1 1 9 9 1 1; Tile Bush 0 0 1 1 1 1");
    folder.write("b", "Texture T gone.png; Animation A T 1 0");
    folder.write("c", "[ship];speed = 5");
    let seen: Vec<_> = folder
        .reports("check --json a b c")
        .iter()
        .map(|it| json!([it["kind"], it["ok"], it["problems"][0]["line"], it["summary"]]))
        .collect();
    assert_eq!(seen[0], json!(["level", true, null, { "tiles": 1, "npcs": 0 }]));
    assert_eq!(seen[1], json!(["assets", true, 1, { "textures": 1, "animations": 1, "fonts": 0, "sounds": 0 }]));
    assert_eq!(seen[2], json!(["tuning", true, null, { "game": "invaders", "values": 1 }]));
    folder.write("d", "Dear diary");
    assert_eq!(folder.run("check a d").status.code(), Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_a_command_is_offered_that_saves_a_picture() {
    let folder = Folder::new();
    let (code, said) = refusal(&folder, "");
    let offered = said.lines().rfind(|line| line.contains("--shot")).unwrap();
    let pasted = std::process::Command::new("sh").args(["-c", offered]).current_dir(&folder.0).output().unwrap();
    assert!(code == 1 && said.contains("no display") && pasted.status.success());
    assert_eq!(image::image_dimensions(folder.path("notlink.png")).unwrap(), (1280, 768));
}

#[test]
fn new_writes_a_copy_that_plays_as_the_game_does_and_overwrites_nothing() {
    for game in crate::five_games().iter().map(|cartridge| cartridge.info.id) {
        let folder = Folder::new();
        let mine = folder.write("copy/tuning.toml", "# mine");
        assert!(folder.run(&format!("new {game} copy")).status.success() && std::fs::read(mine).unwrap() == b"# mine");
        assert_eq!(
            folder.report(&format!("run {game} --mod copy --ticks 99")),
            folder.report(&format!("run {game} --ticks 99"))
        );
    }
}

#[test]
fn snakes_map_maker_is_checked_and_won() {
    let folder = Folder::new();
    folder.run("new snake .");
    assert_eq!(
        folder.report("check --json map-maker.xlsx")["summary"],
        json!({ "columns": 11, "rows": 20, "apples": 5, "mines": 2, "walls": 60, "ramps": 6, "goals": 1 })
    );
    assert_eq!(folder.report("run snake map-maker.xlsx --bot")["outcome"], "won");
}

#[test]
fn a_csv_map_in_the_working_folder_never_changes_a_run_of_the_campaign() {
    let folder = Folder::new();
    let campaign = folder.report("run snake --ticks 60");
    for text in ["256,257", "256,pear"] {
        folder.write("csvMap.csv", text);
        assert_eq!(folder.report("run snake --ticks 60"), campaign);
    }
}

#[test]
fn verify_fails_on_a_replay_that_is_cut_short_within_a_record_or_between_two() {
    let folder = Folder::new();
    folder.report("run invaders --bot --ticks 300 --record game.replay");
    let whole = std::fs::read(folder.path("game.replay")).unwrap();
    let mut shorter = Replay::decode(&whole).unwrap();
    shorter.seconds.truncate(3);
    let between = shorter.encode_open().len();
    for length in [between, between + 5] {
        std::fs::write(folder.path("cut.replay"), &whole[..length]).unwrap();
        assert_eq!(folder.run("replay cut.replay --verify").status.code(), Some(1));
        assert!(folder.said("replay cut.replay --verify").contains("cut.replay is cut short, after 180 ticks"));
    }
    let mut seat = crate::seat::Seat::in_folder(folder);
    seat.shell.open(&seat.folder.path("cut.replay"));
    assert!(seat.wait(200).shell.session().unwrap().ticks() == 180 && seat.shows("cut short"));
}

#[test]
fn balance_tells_each_seeds_run_as_run_does_and_counts_deaths_by_place_and_cause() {
    let folder = Folder::new();
    let table = folder.said("balance invaders --seed 5 --seeds 2");
    let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split_whitespace().collect()).collect();
    let mut deaths = 0;
    for (row, seed) in rows[1..].iter().zip(["5", "6"]) {
        let report = folder.report(&format!("run invaders --bot --human --seed {seed}"));
        assert_eq!([row[0], row[1], row[4]], [seed, "lost", &report["score"].to_string()]);
        deaths += row[3].parse::<u32>().unwrap();
    }
    let causes = rows.iter().filter(|row| matches!(row[..], [_, "Level", _, "shot" | "landing"]));
    assert_eq!(causes.map(|row| row[0].parse::<u32>().unwrap()).sum::<u32>(), deaths);
    assert!(deaths > 0 && table.contains("Won 0 of 2."), "{table}");
}

#[test]
fn check_knows_a_words_file_and_names_the_line_of_a_faulty_message() {
    let folder = Folder::new();
    folder.write("en.ftl", "wave = Wave { $number };broken = Wave { $number;score = Score");
    let report = folder.report("check --json en.ftl");
    assert!(report["kind"] == "words" && report["problems"][0]["line"].as_u64() >= Some(2), "{report}");
}
