#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{
    fs::{self, File},
    time::UNIX_EPOCH,
};

use chainfall_core::MatchSetup;
use chainfall_driver::{Game, GameKind};
use chainfall_replay::{Library, Pin, Timestamp};
use chainfall_rules::{Rules, Style};

use crate::support::{PUYO_MINO, Rig};

/// Plays the start of a round, and gives its replay's name.
fn record(rig: &mut Rig, seed: u64) -> String {
    let mut rules = Rules::classic();
    rules.round.countdown_ticks = 0;
    rig.begin(MatchSetup::new(rules, seed, &[Style::Puyo]), GameKind::Local);
    rig.run(1);
    rig.recording().name().unwrap().into()
}

#[test]
fn pruning_takes_only_what_was_recorded_here_and_the_oldest_game_first() {
    let mut rig = Rig::new();
    let library = rig.world().resource::<Library>().clone();
    let own: Vec<_> = (0..200).map(|seed| record(&mut rig, seed)).collect();
    let copied: Vec<_> = (0..210).map(|second| format!("{}.replay", Timestamp(second).file_stem())).collect();
    copied.iter().for_each(|name| fs::write(library.path(name), PUYO_MINO).unwrap());
    library.set_pinned(&own[0], Pin::Kept, true).unwrap();
    library.set_pinned(&own[1], Pin::Record, true).unwrap();
    library.set_pinned(&own[1], Pin::Kept, false).unwrap();
    // A friend's replay that has taken the name of one's own, and a date that a backup has changed.
    fs::write(library.path(&own[2]), PUYO_MINO).unwrap();
    File::options().write(true).open(library.path(&own[100])).unwrap().set_modified(UNIX_EPOCH).unwrap();

    (200..204).for_each(|seed| _ = record(&mut rig, seed));
    let gone: Vec<_> = own.iter().chain(&copied).filter(|name| !library.path(name).exists()).collect();
    assert_eq!(gone, [&own[3]]);
    assert_eq!(library.prunable().len(), Library::MOST_UNPINNED);
}

#[test]
fn retries_are_pruned_among_themselves() {
    let mut rig = Rig::new();
    let library = rig.world().resource::<Library>().clone();
    let kept = record(&mut rig, 0);
    for seed in 1..=25 {
        record(&mut rig, seed);
        rig.world().resource_mut::<Game>().is_retried = true;
    }
    record(&mut rig, 26);
    assert_eq!(library.prunable().len(), 2 + Library::MOST_RETRIED);
    assert!(library.path(&kept).exists());
}

#[test]
fn a_list_that_is_lost_or_damaged_only_spares_replays() {
    let mut rig = Rig::new();
    let (name, library) = (record(&mut rig, 1), rig.world().resource::<Library>().clone());
    let ledger = rig.home.path().join("recorded-replays.txt");
    let text = fs::read_to_string(&ledger).unwrap();
    fs::write(&ledger, format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    assert!(library.is_prunable(&name));
    for damaged in ["", &text.replace("version 1", "version 2"), &format!("version 1\n{name} 0 0")] {
        fs::write(&ledger, damaged).unwrap();
        assert!(!library.is_prunable(&name), "{damaged}");
    }
}

#[test]
fn no_name_leads_out_of_the_folder() {
    let library = Rig::new().world().resource::<Library>().clone();
    for name in ["../settings.toml", "/a/b.replay", "..", ""] {
        assert_eq!(library.path(name).parent(), Some(library.folder()));
    }
}
