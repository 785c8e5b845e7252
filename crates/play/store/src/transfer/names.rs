//! Names and paths that others wrote.

/// Most file systems allow 255, and a number or a backup's extension may be added.
const MOST_BYTES: usize = 200;

/// As much of a file's name as every file system takes literally.
pub fn safe_name(name: &str) -> String {
    const DEVICES: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "COM", "LPT"];
    let safe =
        |letter: char| if letter.is_control() || r#"/\:*?"<>|"#.contains(letter) { '_' } else { letter };
    // The end is kept, for its extension.
    let name = &name[name.ceil_char_boundary(name.len().saturating_sub(MOST_BYTES))..];
    let mut name: String = name.trim_matches(['.', ' ']).chars().map(safe).collect();
    let stem = name.split('.').next().unwrap_or_default();
    let bare = stem.trim_end().trim_end_matches(char::is_numeric);
    if name.is_empty() || DEVICES.iter().any(|device| device.eq_ignore_ascii_case(bare)) {
        name.insert(stem.len(), '_');
    }
    name
}

/// A path made of safe names with `/` between them, unless it leads out of its folder.
pub(super) fn inside(path: &str) -> Option<String> {
    let is_absolute =
        matches!(path.as_bytes(), [b'/' | b'\\', ..] | [b'a'..=b'z' | b'A'..=b'Z', b':', b'/' | b'\\', ..]);
    let parts = path.split(['/', '\\']).filter(|part| !["", "."].contains(part));
    let parts: Option<Vec<_>> = parts.map(|part| (part != "..").then(|| safe_name(part))).collect();
    Some(parts.filter(|_| !is_absolute)?.join("/"))
}

/// What systems and tools leave in folders.
pub(super) fn is_litter(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
    name.starts_with('.')
        || ["thumbs.db", "desktop.ini"].iter().any(|litter| name.eq_ignore_ascii_case(litter))
        || path.split(['/', '\\']).any(|part| part == "__MACOSX" || part == ".git")
}

/// The folder, which is empty at the top, and the file's name.
pub(super) fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// A file's stem, and its extension in lower case. The `.txt` that some editors add is passed over.
pub(super) fn stem_and_extension(name: &str) -> (&str, String) {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let disguised = stem.rsplit_once('.').filter(|(_, hidden)| {
        extension.eq_ignore_ascii_case("txt")
            && ["toml", "ftl", "json", "jsonl", "replay"]
                .iter()
                .any(|known| hidden.eq_ignore_ascii_case(known))
    });
    let (stem, extension) = disguised.unwrap_or((stem, extension));
    (stem, extension.to_ascii_lowercase())
}

/// Without the ` (1)` that a browser gives a second download.
pub(super) fn without_copy_number(stem: &str) -> &str {
    let split = stem.strip_suffix(')').and_then(|stem| stem.rsplit_once('('));
    let is_number = |digits: &str| digits.parse::<u8>().is_ok();
    split
        .filter(|(name, digits)| is_number(digits) && !name.trim().is_empty())
        .map_or(stem, |it| it.0.trim_end())
}

/// `name`, `name-2`, `name-3` and so on.
pub(super) fn numbered(name: &str, number: usize) -> String {
    if number == 1 { name.into() } else { format!("{name}-{number}") }
}
