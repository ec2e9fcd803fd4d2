//! Commands that the program prints for its user to paste.

/// A word, quoted for this system's shell.
pub fn quoted(word: &str) -> String {
    if cfg!(windows) { for_windows(word) } else { for_posix(word) }
}

fn for_posix(word: &str) -> String {
    format!("'{}'", word.replace('\'', r"'\''"))
}

/// Cmd and PowerShell both take double quotes, which no path can hold. PowerShell runs only a program that has none.
fn for_windows(word: &str) -> String {
    if word.chars().all(|sign| sign.is_alphanumeric() || r"\/:._-~".contains(sign)) {
        return word.into();
    }
    // A backslash before the closing quote would escape it.
    let end = if word.ends_with('\\') { "." } else { "" };
    format!("\"{word}{end}\"")
}

/// The way that this program was called.
pub fn program() -> String {
    quoted(&std::env::args_os().next().unwrap_or("quintet".into()).to_string_lossy())
}

#[test]
fn words_are_quoted_as_windows_shells_read_them() {
    let words = [r".\quintet.exe", r"C:\Zoë's mods\mine", r"my mod\"];
    assert_eq!(words.map(for_windows), [r".\quintet.exe", r#""C:\Zoë's mods\mine""#, r#""my mod\.""#]);
}
