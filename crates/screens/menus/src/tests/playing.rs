use bevy::{
    prelude::{
        KeyCode::{End, Enter, Escape, KeyR},
        *,
    },
    window::WindowFocused,
};
use chainfall_core::{Clock, Ending};
use chainfall_driver::{Game, GameKind, Holder, LocalDriver, begin_game, close_game};
use chainfall_ui::prelude::*;
use tempfile::tempdir;

use super::rig::Rig;

impl Rig {
    fn ticks_in_a_second(&mut self) -> u64 {
        let before = self.0.world().resource::<Clock>().tick;
        self.wait(1.0);
        self.0.world().resource::<Clock>().tick - before
    }

    fn lose_focus(&mut self) {
        self.report_focus(&[true, false]);
    }

    fn report_focus(&mut self, reports: &[bool]) {
        let messages = reports.iter().map(|&focused| WindowFocused { window: Entity::PLACEHOLDER, focused });
        self.0.world_mut().write_message_batch(messages);
        self.wait(0.1);
    }

    fn watch_a_replay(&mut self) {
        let (setup, game) =
            (self.setup().clone(), Game::new(GameKind::Replay, [Holder::Person(0), Holder::Person(1)]));
        self.0.add_screen("viewer", Menu::blank).world_mut().resource_mut::<Screens>().push("viewer");
        begin_game(self.0.world_mut(), setup, game, LocalDriver(Vec::new()));
        self.wait(0.1);
    }
}

#[test]
fn a_game_from_the_command_line_pauses_resumes_and_quits_to_the_title() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    rig.0.world_mut().resource_mut::<Screens>().clear();
    rig.play("versus", &["puyo", "mino"], &[]);
    rig.tap(&[Escape]);
    assert_eq!((rig.screen(), rig.ticks_in_a_second()), ("pause", 0));
    rig.tap(&[Escape]);
    assert!(rig.screen() == "game" && rig.ticks_in_a_second() >= 59);
    rig.tap(&[Escape, End, Enter]);
    assert!(rig.screen() == "title" && !rig.0.world().contains_resource::<Game>());
}

#[test]
fn losing_focus_pauses_people_but_not_cpus() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    for (seat, screen) in [("mino", "pause"), ("mino:cpu1", "game")] {
        rig.play("sprint", &[seat], &[]);
        rig.lose_focus();
        assert_eq!(rig.screen(), screen);
    }
}

#[test]
fn a_window_that_never_had_the_focus_has_not_lost_it() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    rig.play("sprint", &["mino"], &[]);
    rig.report_focus(&[false]);
    assert_eq!(rig.screen(), "game");
}

#[test]
fn one_key_retries_from_the_game_the_pause_and_the_results() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    rig.play("sprint", &["mino"], &[]);
    let ways: [fn(&mut Rig); 3] =
        [|_| {}, |rig| rig.tap(&[Escape]), |rig| rig.end_round(None, Ending::Knockout)];
    for way in ways {
        rig.wait(1.0);
        way(&mut rig);
        rig.tap(&[KeyR]);
        assert!(rig.screen() == "game" && (38..=42).contains(&rig.0.world().resource::<Clock>().countdown));
        assert!(rig.ticks_in_a_second() >= 59);
    }
}

#[test]
fn a_match_runs_to_its_wins_and_survives_a_look_at_a_replay() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    rig.tap(&[Enter, Enter]);
    rig.end_round(Some(1), Ending::Knockout);
    assert!(rig.shows("Next Round") && rig.shows("0 – 1") && rig.shows("Pieces a second"));

    rig.watch_a_replay();
    close_game(rig.0.world_mut());
    rig.wait(0.5);
    rig.tap(&[Enter]);
    rig.end_round(Some(1), Ending::Knockout);
    assert!(rig.shows("Rematch") && rig.shows("0 – 2"));

    rig.tap(&[Enter]);
    assert_eq!((rig.screen(), rig.game().wins(1)), ("game", 0));
    rig.tap(&[Escape, End, Enter]);
    assert_eq!(rig.screen(), "versus");
}

#[test]
fn games_run_by_others_get_no_pause_retry_or_results() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    rig.play("versus", &["puyo", "mino"], &[]);
    rig.watch_a_replay();
    rig.tap(&[Escape, KeyR]);
    rig.lose_focus();
    rig.end_round(Some(0), Ending::Knockout);
    assert_eq!((rig.screen(), rig.game().kind), ("viewer", GameKind::Replay));
}

#[test]
fn fifty_rematches_leave_no_more_entities_than_one() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    rig.play("versus", &["puyo", "mino"], &[]);
    let mut entities_after_a_rematch = || {
        rig.end_round(Some(0), Ending::Knockout);
        rig.tap(&[Enter]);
        let world = rig.0.world_mut();
        world.query::<Entity>().iter(world).count()
    };
    let first = entities_after_a_rematch();
    assert_eq!((0..50).map(|_| entities_after_a_rematch()).max(), Some(first));
}

#[test]
fn keys_that_are_still_being_tapped_at_a_knockout_do_not_skip_the_results() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    rig.play("sprint", &["mino"], &[]);
    for tap in 0..15 {
        rig.tap(&[KeyCode::Space]);
        if tap == 1 {
            rig.0.world_mut().resource_mut::<chainfall_core::Round>().end(None, Ending::Knockout);
        }
        rig.wait(0.2);
        assert!(tap > 6 || rig.screen() == "game", "the knockout is shown in full");
    }
    assert_eq!(rig.screen(), "results");
    rig.wait(0.6);
    rig.tap(&[KeyCode::Space]);
    assert!(rig.screen() == "game" && rig.game().outcome.is_none());
}

#[test]
fn retry_only_pauses_a_round_between_two_people() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    rig.play("versus", &["puyo", "mino"], &[]);
    let seed = rig.setup().seed;
    rig.tap(&[KeyR, KeyR, KeyR]);
    assert_eq!((rig.screen(), rig.setup().seed), ("pause", seed));
}

#[test]
fn key_names_follow_the_layout_from_one_telling_key_and_across_launches() {
    let home = tempdir().unwrap();
    Rig::new(home.path()).tap_as(KeyCode::KeyQ, bevy::input::keyboard::Key::Character("a".into()));
    let rig = Rig::new(home.path());
    let hints = rig.0.world().resource::<chainfall_controls::KeyHints>().of(0);
    assert!(hints.iter().any(|hint| hint.keys == ["W"]), "{hints:?}");
}

#[test]
fn a_step_from_the_rules_own_handling_is_a_small_one() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());

    rig.0.world_mut().resource_mut::<Screens>().push("handling");
    rig.wait(0.1);
    assert!(rig.shows("Rules: 133 ms"));
    rig.tap(&[KeyCode::ArrowDown, KeyCode::ArrowDown, KeyCode::ArrowLeft]);
    let person = &rig.0.world().resource::<chainfall_driver::People>().0[0];
    assert_eq!(person.puyo.shift_delay_ms, Some(132));
}
