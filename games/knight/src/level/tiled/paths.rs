//! The names that a map's files have among the rules.
//!
//! Each file is known by its path from the first map's folder. A path in a file starts from that file's own folder.

/// The first map's name among the rules.
pub const FIRST_MAP: &str = "first-map";
/// How the names of the other files begin there.
pub const PREFIX: &str = "tiled/";

/// The name among the rules of a path that is written in the file of the name `holder`.
pub fn resolve(holder: &str, written: &str) -> String {
    let written = written.trim().replace('\\', "/");
    let is_absolute = written.starts_with('/') || written.get(1..3) == Some(":/");
    let mut parts = Vec::new();
    if !is_absolute && let Some((folder, _)) = holder.strip_prefix(PREFIX).and_then(|path| path.rsplit_once('/')) {
        parts.extend(folder.split('/'));
    }
    for part in written.split('/').filter(|part| *part != ".") {
        if part == ".." && parts.last().is_some_and(|last| *last != "..") {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    format!("{PREFIX}{}", parts.join("/"))
}

#[test]
fn a_path_starts_from_the_folder_of_the_file_that_holds_it() {
    let cases = [
        (FIRST_MAP, "caves\\two.tmx", "caves/two.tmx"),
        ("tiled/caves/two.tmx", "./three.tmx", "caves/three.tmx"),
        ("tiled/caves/two.tmx", "../../shared/tiles.tsx", "../shared/tiles.tsx"),
        ("tiled/../a.tmx", "../b.tmx", "../../b.tmx"),
        ("tiled/caves/two.tmx", "/maps/three.tmx", "/maps/three.tmx"),
    ];
    for (holder, written, path) in cases {
        assert_eq!(resolve(holder, written), format!("{PREFIX}{path}"));
    }
}
