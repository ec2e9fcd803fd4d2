//! Follows the paths that users write in their files.

use crate::disk;
use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

/// The name of the folder that a zip or a link is unpacked into. It holds somebody else's data, so no path that is
/// written in it leads out of it.
pub const SEALED: &str = "quintet-unpacked";

/// Whether a file or folder was made by an editor or an operating system, such as a backup or `Thumbs.db`.
pub fn is_junk_file(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_lowercase();
    name.starts_with(['.', '~']) || name.ends_with('~') || ["thumbs.db", "desktop.ini", "__macosx"].contains(&&*name)
}

/// Finds a file by a path from `folder`. The path may use either slash and any letter case.
pub fn find(folder: &Path, written: &str) -> Option<PathBuf> {
    resolve(folder, written).filter(|path| disk::is_file(path))
}

/// Follows a path with either slash, and in any letter case.
pub(crate) fn resolve(folder: &Path, written: &str) -> Option<PathBuf> {
    let written = PathBuf::from(written.replace('\\', "/"));
    if leaves_sealed_folder(folder, &written) {
        return None;
    }
    let mut path = folder.to_owned();
    for part in &written {
        let exact = path.join(part);
        path = if disk::exists(&exact) {
            exact
        } else {
            let wanted = part.to_string_lossy().to_lowercase();
            let mut names = disk::children(&path).into_iter();
            path.join(names.find(|name| name.to_string_lossy().to_lowercase() == wanted)?)
        };
    }
    Some(path)
}

fn leaves_sealed_folder(folder: &Path, written: &Path) -> bool {
    let mut within = folder.components().skip_while(|part| part.as_os_str() != SEALED);
    if within.next().is_none() {
        return false;
    }
    let mut depth = 0;
    for part in within.chain(written.components()) {
        match part {
            Component::Normal(_) => depth += 1,
            Component::CurDir => {}
            Component::ParentDir if depth > 0 => depth -= 1,
            Component::ParentDir | Component::RootDir | Component::Prefix(_) => return true,
        }
    }
    false
}

#[test]
fn no_path_leads_out_of_a_sealed_folder() {
    let maps = Path::new("data").join(SEALED).join("maps");
    for outside in ["../../secret", "/etc/passwd", "a/../../../b", "../../quintet-unpacked/a"] {
        assert!(leaves_sealed_folder(&maps, Path::new(outside)), "{outside}");
    }
    assert!(leaves_sealed_folder(&maps.join("../.."), Path::new("assets.txt")));
    assert!(!leaves_sealed_folder(&maps, Path::new("../tiles.tsx")));
    assert!(!leaves_sealed_folder(Path::new("mine/maps"), Path::new("../../tiles.tsx")));
}
