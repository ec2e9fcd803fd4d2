//! Export and import of all of a player's data.

use crate::Folder;
use crate::seat::Seat;
use quintet_content::disk;
use quintet_runtime::store::{Saves, Scores, Settings, Store};
use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

/// A folder with the first release's data, and that data's export as `data.zip`.
fn exported() -> Folder {
    let folder = Folder::new();
    folder.copy_in("fixtures/release-1/home", "home");
    assert_eq!(folder.said("export data.zip"), "");
    folder
}

fn import(from: &Folder, into: &Folder) -> String {
    fs::copy(from.path("data.zip"), into.path("theirs.zip")).unwrap();
    into.said("import theirs.zip")
}

fn files(folder: &Folder) -> BTreeMap<PathBuf, Vec<u8>> {
    let home = folder.path("home");
    let read = |path: PathBuf| (path.strip_prefix(&home).unwrap().to_owned(), fs::read(path).unwrap());
    disk::list(&home).unwrap().into_iter().filter(|path| !path.ends_with("lock")).map(read).collect()
}

fn stored(folder: &Folder) -> (Settings, Scores, Saves) {
    let store = &mut Store::new(folder.path("home"));
    (store.read(), store.read(), store.read())
}

#[test]
fn an_export_brings_everything_to_an_empty_data_folder() {
    let (old, new) = (exported(), Folder::new());
    assert!(import(&old, &new).contains("New runs: 7"));
    assert_eq!((stored(&new), new.runs()), (stored(&old), old.runs()));
    let others =
        |folder| files(folder).into_iter().filter(|(name, _)| name.extension().unwrap() != "toml").collect::<Vec<_>>();
    assert_eq!(others(&new), others(&old));
}

#[test]
fn an_import_loses_neither_side_and_a_second_changes_nothing() {
    let (theirs, mine) = (exported(), Folder::new());
    mine.copy_in("fixtures/home", "home");
    let ghost = disk::list(&mine.path("home/ghosts")).unwrap().remove(0);
    let (before, own_runs, own_ghost) = (stored(&mine), mine.runs(), fs::read(&ghost).unwrap());
    import(&theirs, &mine);
    let (settings, scores, saves) = stored(&mine);
    assert_eq!((settings.music, settings.shake), (75, false));
    assert_eq!(Vec::from_iter(scores.table("invaders").iter().map(|entry| entry.score)), [32_300, 4000]);
    assert_eq!(mine.runs().runs, [own_runs.runs, theirs.runs().runs].concat());
    assert_eq!(saves.games["knight"], before.2.games["knight"]);
    assert_eq!(saves.others["knight"], [stored(&theirs).2.games["knight"].clone()]);
    assert_eq!(saves.games["snake"], stored(&theirs).2.games["snake"]);
    assert_eq!((fs::read(ghost).unwrap(), disk::list(&mine.path("home/ghosts")).unwrap().len()), (own_ghost, 2));
    let once = files(&mine);
    assert!(import(&theirs, &mine).contains("New runs: 0. New files: 0") && files(&mine) == once);
}

#[test]
fn snakes_records_are_joined_and_scores_beyond_the_fifth_are_kept() {
    let [theirs, mine] = [(90, 1, 0), (70, 0, 1)].map(|(ticks, medal, odd)| {
        let folder = Folder::new();
        folder
            .write("home/progress.toml", &format!("format = 1;[games.snake];'a.ticks' = {ticks};'a.medal' = {medal}"));
        let rows: String =
            (0..5).rev().map(|row| format!(";[[tables.snake]];name = 'a';score = {}", row * 2 + odd)).collect();
        folder.write("home/scores.toml", &format!("format = 1{rows}"));
        folder
    });
    theirs.run("export data.zip");
    import(&theirs, &mine);
    let (_, scores, saves) = stored(&mine);
    assert_eq!(["a.ticks", "a.medal"].map(|name| saves.games["snake"].count(name, 99)), [70, 1]);
    assert_eq!(Vec::from_iter(scores.table("snake").iter().map(|entry| entry.score)), [9, 8, 7, 6, 5]);
    assert_eq!(fs::read_to_string(mine.path("home/scores.toml")).unwrap().matches("score =").count(), 10);
}

#[test]
fn a_run_that_was_played_on_at_both_ends_becomes_two() {
    let mut seat = Seat::in_invaders().restart();
    seat.folder.run("export data.zip");
    seat.keys("Enter").wait_for("pause").keys("Enter").wait(50).keys("Escape");
    seat.shell.open(&seat.folder.path("data.zip"));
    let runs = seat.folder.runs().runs;
    assert_eq!(Vec::from_iter(runs.iter().map(|run| (run.ticks, run.suspended))), [(170, true), (120, true)]);
    assert_eq!(quintet_runtime::read_replay(&seat.folder.path("home").join(runs[1].file())).unwrap().ticks(), 120);
}

#[test]
fn a_level_keeps_its_draft_and_its_run_in_another_data_folder() {
    let theirs = Folder::new();
    let level = theirs.write("home/levels/my-level.txt", "Player 352 352 48 48 4 3");
    theirs.write(&format!("home/{}", Store::draft_name(&level)), "# draft of 1;Player 1 1 9 9 1 1");
    let mut seat =
        Seat::at_game(theirs, "notlink", quintet_content::Request { file: Some(level), ..Default::default() });
    seat.wait(5).keys("Escape").folder.run("export data.zip");
    let mine = Folder::new();
    let own = mine.write("home/levels/my-level.txt", "my own");
    import(&seat.folder, &mine);
    let moved = mine.path("home/levels/my-level-2.txt");
    assert_eq!(fs::read(own).unwrap(), b"my own");
    assert!(mine.path("home").join(Store::draft_name(&moved)).exists());
    assert_eq!(mine.runs().runs[0].request.file, Some(moved));
}

/// Gives a level of the data folder a draft and a journal, which both hold some text.
fn write_unsaved_work(folder: &Folder, level: &str, text: &str) {
    for name in unsaved_work_names(folder, level) {
        folder.write(&name, text);
    }
}

fn unsaved_work_names(folder: &Folder, level: &str) -> [String; 2] {
    let path = folder.path("home").join(level);
    let draft = format!("home/{}", Store::draft_name(&path.canonicalize().unwrap_or(path)));
    let journal = format!("{draft}{}", Store::JOURNAL_SUFFIX);
    [draft, journal]
}

fn unsaved_work(folder: &Folder, level: &str) -> [String; 2] {
    unsaved_work_names(folder, level).map(|name| fs::read_to_string(folder.path(&name)).unwrap())
}

#[test]
fn unsaved_work_on_a_level_that_both_sides_have_goes_to_a_copy() {
    let [theirs, mine] = ["theirs", "mine"].map(|text| {
        let folder = Folder::new();
        folder.write("home/levels/cave.txt", "saved");
        write_unsaved_work(&folder, "levels/cave.txt", text);
        // This one has never been saved.
        write_unsaved_work(&folder, Store::FIRST_LEVEL, text);
        folder
    });
    theirs.run("export data.zip");
    import(&theirs, &mine);
    for (level, saved) in [("levels/cave", "saved"), ("levels/my-level", "")] {
        assert_eq!(unsaved_work(&mine, &format!("{level}.txt")), ["mine"; 2]);
        assert_eq!(unsaved_work(&mine, &format!("{level}-2.txt")), ["theirs"; 2]);
        assert_eq!(fs::read_to_string(mine.path(&format!("home/{level}-2.txt"))).unwrap(), saved);
    }
    assert!(import(&theirs, &mine).contains("New files: 0"));
    mine.run("export data.zip");
    assert!(import(&mine, &mine).contains("New files: 0"));
}

#[cfg(unix)]
#[test]
fn unsaved_work_follows_its_level_between_data_folders_that_are_links() {
    let [theirs, mine] = [(); 2].map(|()| {
        let folder = Folder::new();
        fs::create_dir(folder.path("elsewhere")).unwrap();
        std::os::unix::fs::symlink(folder.path("elsewhere"), folder.path("home")).unwrap();
        folder
    });
    theirs.write("home/levels/cave.txt", "saved");
    write_unsaved_work(&theirs, "levels/cave.txt", "theirs");
    theirs.run("export data.zip");
    import(&theirs, &mine);
    assert_eq!(unsaved_work(&mine, "levels/cave.txt"), ["theirs"; 2]);
}

#[test]
fn settings_exports_and_imports() {
    let mut theirs = Seat::new();
    assert!(theirs.keys("Up Enter Left Up Up Up Enter").wait(1).shows("Exported to"));
    let mut mine = Seat::new();
    fs::create_dir_all(mine.folder.path("home/exports")).unwrap();
    fs::copy(theirs.folder.path("home/exports/quintet-data-1.zip"), mine.folder.path("home/exports/a.zip")).unwrap();
    assert_eq!(mine.keys("Up Enter Up Up Enter Enter").screen(), "settings");
    assert_eq!(mine.shell.settings().music, 75);
}

#[test]
fn a_zip_that_is_not_a_sound_export_changes_nothing() {
    let manifest = ("quintet-data.toml", "format = 1\nfolder = 'x'");
    let level = ("levels/a.txt", "Player");
    let cases = [
        (vec![level], "is not an export"),
        (vec![manifest, level, ("levels/../../escaped.txt", "")], "is not a file of Quintet's data"),
        (vec![manifest, level, ("/tmp/escaped.txt", "")], "is not a file of Quintet's data"),
        (vec![manifest, level, ("scores.toml", "format = 99")], "newer"),
        (vec![manifest, level, ("runs.toml", "garbled")], "the export is damaged"),
    ];
    for (entries, cause) in cases {
        let folder = Folder::new();
        let mut zip = zip::ZipWriter::new(fs::File::create(folder.path("a.zip")).unwrap());
        for (name, text) in entries {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
        let said = folder.said("import a.zip");
        assert!(said.contains(cause), "{said}");
        assert_eq!(disk::list(&folder.path("")).unwrap(), [folder.path("a.zip")]);
    }
}
