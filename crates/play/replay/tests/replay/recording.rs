#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::fs;

use chainfall_core::{Edit, Ending, MatchSetup, digest, step};
use chainfall_driver::{GameKind, Journal, ResultLine, apply_edit, close_game, play_to_end};
use chainfall_replay::{Damage, Keyframes, Library, RecordTo, Recording, Replay};
use chainfall_rules::{Buttons, Rng, Rules, Style};
use chainfall_store::{Notices, Saves};

use crate::support::Rig;

#[test]
fn every_pairing_verifies_with_its_own_rules_and_handling() {
    let mut rig = Rig::new();
    for styles in [&[Style::Puyo][..], &[Style::Puyo; 2], &[Style::Mino; 2], &Style::ALL, &[Style::Mino; 4]] {
        let mut setup = MatchSetup::new(Rules::classic(), 9, styles);
        std::sync::Arc::make_mut(&mut setup.rules).apply_named("tournament").unwrap();
        setup.seats[0].handling.shift_delay = Some(1);
        rig.begin(setup, GameKind::Local);
        play_to_end(rig.world());
        let (played, replay) = (ResultLine::of(rig.world()), rig.on_disk());
        assert_eq!(&replay, rig.recording().replay());
        assert_eq!(Replay::from_bytes(&replay.to_bytes()).unwrap(), replay);
        assert_eq!(replay.verify(rig.world()).unwrap(), played);
    }
    assert_eq!(rig.world().resource::<Library>().names().len(), 5, "no file replaced another");
}

#[test]
fn a_crash_loses_under_two_seconds_and_a_closed_window_nothing() {
    let mut rig = Rig::playing();
    rig.run(479);
    assert_eq!((rig.on_disk().ticks(), rig.on_disk().finish()), (360, Err(&Damage::CutShort)));

    let (path, Rig { app, home: _kept }) = (rig.recording().path().unwrap().to_owned(), rig);
    drop(app);
    let replay = Replay::read(&path).unwrap();
    assert_eq!((replay.ticks(), replay.finish()), (479, Err(&Damage::CutShort)));
}

#[test]
fn a_game_that_is_given_up_verifies_unless_it_never_began() {
    let mut rig = Rig::playing();
    rig.run(400);
    close_game(rig.world());
    assert_eq!(rig.on_disk().verify(rig.world()).unwrap().ending, None);

    let mut rig = Rig::playing();
    rig.run(100);
    close_game(rig.world());
    assert!(rig.world().resource::<Library>().names().is_empty());
}

#[test]
fn a_forfeit_verifies_at_any_tick() {
    for ticks in [0, 120, 333] {
        let mut rig = Rig::playing();
        rig.run(ticks);
        apply_edit(rig.world(), Edit::Forfeit { seat: 0 });
        rig.run(1);
        let result = rig.on_disk().verify(rig.world()).unwrap();
        assert_eq!((result.winner, result.ending), (Some(2), Some(Ending::Forfeit)));
    }
}

#[test]
fn rewinding_a_finished_game_leaves_its_file_alone() {
    let mut rig = Rig::playing();
    let mut keyframes = Keyframes::new(rig.world());
    play_to_end(rig.world());
    let (first, original) = (rig.recording().path().unwrap().to_owned(), rig.on_disk());

    let journal = rig.world().resource::<Journal>().clone();
    keyframes.seek(rig.world(), &journal, 300);
    rig.run(1);
    play_to_end(rig.world());
    assert_eq!(Replay::read(&first).unwrap(), original);
    assert_ne!(rig.on_disk().journal(), original.journal());
    assert!(rig.on_disk().verify(rig.world()).is_ok());
}

#[test]
fn ten_minutes_of_the_worst_possible_buttons_take_under_100_kb() {
    let mut rig = Rig::new();
    rig.begin(MatchSetup::new(Rules::classic(), 1, &Style::ALL), GameKind::Online);
    let (mut rng, any_digest) = (Rng::new(1, "noise"), digest(rig.world()));
    for _ in 0..36_000 {
        let buttons = [(); 2].map(|()| Buttons::from(rng.next_u32() as u8));
        rig.world().resource_mut::<Recording>().push(&buttons, Some(any_digest));
    }
    assert_eq!(rig.on_disk().journal(), rig.recording().replay().journal());
    assert!(fs::metadata(rig.recording().path().unwrap()).unwrap().len() < 100_000);
}

#[test]
fn an_online_game_keeps_only_the_confirmed_ticks_up_to_its_end() {
    let (mut rig, mut setup) = (Rig::new(), MatchSetup::new(Rules::classic(), 1, &Style::ALL));
    setup.tick_limit = Some(50);
    rig.begin(setup, GameKind::Online);
    for _ in 0..600 {
        step(rig.world(), &[]);
        rig.world().resource_mut::<Recording>().push(&[], None);
    }
    rig.run(1);
    assert_eq!(rig.on_disk().verify(rig.world()).unwrap().ticks, 50);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_the_game_goes_on() {
    let mut rig = Rig::new();
    let blocked = rig.home.path().join("file");
    fs::write(&blocked, "in the way").unwrap();
    rig.world().insert_resource(RecordTo::Folder(blocked));
    rig.begin(MatchSetup::new(Rules::classic(), 1, &[Style::Mino]), GameKind::Local);
    play_to_end(rig.world());
    assert_eq!(rig.world().resource_mut::<Notices>().take().len(), 1);
    assert!(rig.recording().replay().clone().verify(rig.world()).is_ok());
}

#[test]
fn a_replay_that_could_not_be_written_is_whole_once_it_can_be_even_after_the_next_game_began() {
    for saves in [Saves::default(), Saves::in_background()] {
        let mut rig = Rig::new();
        rig.world().insert_resource(saves.clone());
        let folder = rig.home.path().join("replays");
        fs::write(&folder, "in the way").unwrap();
        rig.begin(MatchSetup::new(Rules::classic(), 1, &[Style::Mino]), GameKind::Local);
        play_to_end(rig.world());
        let (path, bytes) =
            (folder.join(rig.recording().name().unwrap()), rig.recording().replay().to_bytes());
        rig.begin(MatchSetup::new(Rules::classic(), 2, &[Style::Mino]), GameKind::Local);
        chainfall_driver::close_game(rig.world());
        let mut notices = Notices::default();
        saves.finish();
        saves.tell(&mut notices);
        assert!(notices.take().iter().any(|notice| notice.key == "notice-not-saved-yet"));

        fs::remove_file(&folder).unwrap();
        drop((rig.app, saves));
        assert_eq!(Replay::read(&path).unwrap().to_bytes(), bytes);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "an unplayed round leaves no file");
    }
}
