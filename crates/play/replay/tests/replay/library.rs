#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{
    fs::{self, File},
    time::{Duration, UNIX_EPOCH},
};

use chainfall_core::MatchSetup;
use chainfall_driver::GameKind;
use chainfall_replay::{Library, Pin, Timestamp};
use chainfall_rules::{Rules, Style};

use crate::support::Rig;

#[test]
fn pruning_takes_the_oldest_but_none_that_is_kept_renamed_or_holds_a_record() {
    let mut rig = Rig::new();
    let library = rig.world().resource::<Library>().clone();
    let mut names = vec!["my best game.replay".to_owned(), "notes.txt".into()];
    names.extend((0..205).map(|second| format!("{}.replay", Timestamp(second).file_stem())));
    fs::create_dir(library.folder()).unwrap();
    for (age, name) in (0..).zip(&names) {
        File::create(library.path(name))
            .unwrap()
            .set_modified(UNIX_EPOCH + Duration::from_secs(age))
            .unwrap();
    }
    library.set_pinned(&names[2], Pin::Kept, true).unwrap();
    library.set_pinned(&names[3], Pin::Record, true).unwrap();
    library.set_pinned(&names[3], Pin::Kept, false).unwrap();

    rig.begin(MatchSetup::new(Rules::classic(), 1, &[Style::Puyo]), GameKind::Local);
    let gone: Vec<_> = names.iter().filter(|name| !library.path(name).exists()).cloned().collect();
    assert_eq!(gone, names[4..8]);
    assert_eq!(library.names()[0], rig.recording().name().unwrap());
}

#[test]
fn no_name_leads_out_of_the_folder() {
    let library = Rig::new().world().resource::<Library>().clone();
    for name in ["../settings.toml", "/a/b.replay", "..", ""] {
        assert_eq!(library.path(name).parent(), Some(library.folder()));
    }
}
