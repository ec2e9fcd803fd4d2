//! Commands that the program prints for its user to paste.

/// A word, quoted for this system's shell.
pub fn quoted(word: &str) -> String {
    if cfg!(windows) { for_windows(word) } else { for_posix(word) }
}

fn for_posix(word: &str) -> String {
    format!("'{}'", word.replace('\'', r"'\''"))
}

/// Cmd and PowerShell both accept double quotes, and a Windows path cannot contain one. But PowerShell does not run a
/// program whose name is quoted, so a word is quoted only if it must be.
fn for_windows(word: &str) -> String {
    if word.chars().all(|character| character.is_alphanumeric() || r"\/:._-~".contains(character)) {
        return word.into();
    }
    // A backslash before the closing quote would escape it. `folder\.` names the same folder as `folder\`.
    let suffix = if word.ends_with('\\') { "." } else { "" };
    format!("\"{word}{suffix}\"")
}

/// The name that this program was started with, quoted.
pub fn program() -> String {
    quoted(&std::env::args_os().next().unwrap_or("quintet".into()).to_string_lossy())
}

#[test]
fn words_are_quoted_as_windows_shells_read_them() {
    let words = [r".\quintet.exe", r"C:\Zoë's mods\mine", r"my mod\"];
    assert_eq!(words.map(for_windows), [r".\quintet.exe", r#""C:\Zoë's mods\mine""#, r#""my mod\.""#]);
}
