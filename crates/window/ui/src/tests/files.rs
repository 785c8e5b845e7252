//! Holds every crate's translations to the same standard.
#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use crate::{FONT, Locale, locale::missing_letters};

/// The text of each file of a language, by name.
fn files(language: &str) -> BTreeMap<String, String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../assets/locales").join(language);
    let read = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap())).collect()
}

/// Each key of a file, with the variables that its message uses.
fn messages(fluent: &str) -> Vec<(&str, BTreeSet<&str>)> {
    let mut messages = Vec::new();
    for line in fluent.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|first: char| first.is_ascii_alphabetic()) {
            messages.push((line.split('=').next().unwrap().trim(), BTreeSet::new()));
        }
        let ends_name = |letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter);
        for variable in line.split('$').skip(1) {
            messages.last_mut().unwrap().1.extend(variable.split(ends_name).next());
        }
    }
    messages.sort();
    messages
}

#[test]
fn english_and_japanese_have_the_same_keys_with_the_same_variables() {
    let (english, japanese) = (files("en"), files("ja"));
    assert!(english.keys().eq(japanese.keys()) && english.contains_key("ui.ftl"));
    for (name, text) in &english {
        let [english, japanese] = [text, &japanese[name]].map(|text| BTreeSet::from_iter(messages(text)));
        let unmatched: Vec<_> = english.symmetric_difference(&japanese).collect();
        assert!(unmatched.is_empty(), "{name}: {unmatched:?}");
    }
}

#[test]
fn every_file_parses_and_no_key_is_given_twice() {
    for language in ["en", "ja"] {
        let mut owners = BTreeMap::new();
        for (name, text) in files(language) {
            assert_eq!(Locale::default().add(language, &text), Ok(language.into()), "{language}/{name}");
            for (key, _) in messages(&text) {
                assert_eq!(owners.insert(key.to_owned(), name.clone()), None, "{key} is in {name} too");
            }
        }
    }
}

#[test]
fn the_font_has_every_character() {
    let symbols = ("symbols".to_owned(), "←↑→↓◀▶▲▼■●○◆★☆✓×".to_owned());
    for (name, text) in files("en").into_iter().chain(files("ja")).chain([symbols]) {
        assert_eq!(missing_letters(&text, FONT), BTreeSet::new(), "in {name}");
    }
}
