#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::fs;

use chainfall_store::{Home, Pack};

#[test]
fn packs_are_listed_by_name_without_the_litter_around_them() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    assert_eq!(home.pack_files("rules", "toml"), []);
    for name in ["rules/set", "rules/__MACOSX"] {
        fs::create_dir_all(home.join(name)).unwrap();
    }
    for name in ["b.TOML", "a v1.2.toml", "c.toml.txt", "._a.toml", "notes.txt", "a.toml~"] {
        fs::write(home.join("rules").join(name), "").unwrap();
    }
    let names = |packs: Vec<Pack>| packs.into_iter().map(|pack| pack.name).collect::<Vec<_>>();
    assert_eq!(names(home.pack_files("rules", "toml")), ["a v1.2", "b", "c"]);
    assert_eq!(names(home.pack_folders("rules")), ["set"]);
}
