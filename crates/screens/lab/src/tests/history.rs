use std::collections::BTreeSet;

use bevy::prelude::*;
use chainfall_coach::{Cell, Drill, Tile};
use chainfall_core::MatchSetup;
use chainfall_driver::People;
use chainfall_rules::{Button, Style, puyo};

use super::rig::Rig;
use crate::{
    agenda::InTurn,
    command::LabCommand,
    exchange,
    practice::{Change, Source, Status},
    saved::LabSettings,
};

const STAIRS: &str =
    r#"{"style":"puyo","field":[".GB...",".RGB..",".RGB..",".RGB.."],"queue":["RR"],"incoming":9}"#;

fn jammer(x: usize, y: usize) -> Tile {
    Tile { x, y, cell: Cell::Puyo(puyo::Cell::Jammer) }
}

#[test]
fn every_placement_can_be_undone_and_redone() {
    for style in ["puyo", "mino"] {
        let mut rig = Rig::with(&format!(r#"{{"style":"{style}","incoming":3}}"#));
        let mut positions = vec![rig.scenario()];
        for turn in 0..9 {
            rig.place(&[[Button::Left; 3], [Button::Right; 3], [Button::Clockwise; 3]][turn % 3]);
            positions.push(rig.scenario());
        }
        assert!(positions.windows(2).all(|pair| pair[0] != pair[1]));
        for position in positions.iter().rev().skip(1) {
            rig.run(LabCommand::Undo);
            assert_eq!(&rig.scenario(), position);
        }
        for position in &positions[1..] {
            rig.run(LabCommand::Redo);
            assert_eq!(&rig.scenario(), position);
        }
    }
}

#[test]
fn an_undo_in_mid_chain_or_after_a_hold_takes_back_only_that() {
    let mut rig = Rig::with(r#"{"style":"mino","queue":["I","O","T"]}"#);
    rig.place(&[]);
    rig.tap(&[Button::Hold]);
    rig.run(LabCommand::Undo);
    let position = rig.scenario();
    assert_eq!((position.field, position.hold, &*position.queue[0]), (vec!["...IIII...".into()], None, "O"));

    let mut rig = Rig::with(STAIRS);
    let start = rig.scenario();
    rig.tap(&[Button::Left, Button::Left, Button::HardDrop]);
    rig.wait(80);
    rig.run(LabCommand::Undo);
    assert_eq!(rig.scenario(), start);
}

#[test]
fn a_hold_is_a_step_of_its_own() {
    let mut rig = Rig::with(r#"{"style":"mino","queue":["I","O","T"]}"#);
    let pieces = |rig: &mut Rig| (rig.scenario().hold.is_some(), rig.scenario().queue[0].clone());
    rig.place(&[Button::Hold]);
    rig.run(LabCommand::Undo);
    assert_eq!(pieces(&mut rig), (true, "O".into()));
    rig.run(LabCommand::Undo);
    assert_eq!(pieces(&mut rig), (false, "I".into()));
    rig.run(LabCommand::Redo);
    rig.tap(&[Button::Hold]);
    assert_eq!(pieces(&mut rig), (true, "O".into()), "the hold is still spent");
}

#[test]
fn a_command_keeps_its_place_among_the_moves_of_one_frame() {
    let mut rig = Rig::with(r#"{"style":"mino","queue":["I","O","T"]}"#);
    rig.place(&[]);
    let press = |rig: &mut Rig, button| {
        let queue = &mut rig.world().resource_mut::<People>().into_inner().0[0].queue;
        [true, false].into_iter().for_each(|pressed| queue.push(button, pressed, 0));
        queue.presses_queued()
    };
    let after_presses = press(&mut rig, Button::HardDrop);
    InTurn { after_presses, command: LabCommand::Undo }.apply(rig.world());
    press(&mut rig, Button::Left);
    press(&mut rig, Button::HardDrop);
    rig.wait(60);
    assert_eq!(rig.scenario().field, ["...OO.....", "...OO.....", "...IIII..."]);
}

#[test]
fn a_position_saved_in_mid_bag_goes_on_with_whole_bags() {
    for placed in 0..7 {
        let mut rig = Rig::with(r#"{"style":"mino"}"#);
        let mut dealt = rig.scenario().queue[..placed].to_vec();
        (0..placed).for_each(|_| rig.place(&[]));
        let mut rig = Rig::with(&rig.scenario().to_string());
        while dealt.len() < 28 {
            dealt.push(rig.scenario().queue[0].clone());
            Change::ClearField.apply(rig.world());
            rig.place(&[]);
        }
        assert!(dealt.chunks(7).all(|bag| BTreeSet::from_iter(bag).len() == 7), "{dealt:?}");
    }
}

#[test]
fn a_puzzle_shows_all_its_pieces() {
    for drill in Drill::built_in(Style::Puyo) {
        let mut rig = Rig::new();
        rig.open(Source::of_drill(drill));
        let shown = rig.world().resource::<MatchSetup>().rules.puyo.next as usize + 1;
        assert!(shown >= drill.layout.pieces() || !drill.shape.is_empty(), "{}", drill.id);
    }
}

#[test]
fn a_stroke_is_one_step_and_can_bring_a_lost_board_back() {
    let mut rig = Rig::with(r#"{"style":"puyo"}"#);
    let start = rig.scenario();
    Change::Paint(vec![jammer(0, 12)]).apply(rig.world());
    Change::Paint(vec![jammer(2, 11)]).apply(rig.world());
    assert_eq!(rig.status(), Status::ToppedOut);
    Change::Paint(vec![Tile { cell: Cell::Puyo(puyo::Cell::Empty), ..jammer(2, 11) }]).apply(rig.world());
    assert_eq!((rig.status(), rig.scenario().field.len()), (Status::Playing, 13));
    assert_eq!(rig.scenario().queue, start.queue);
    rig.run(LabCommand::Undo);
    assert_eq!(rig.scenario(), start);
}

#[test]
fn a_chain_waits_at_each_link_with_its_points_and_jammers() {
    let mut rig = Rig::with(STAIRS);
    rig.world().resource_mut::<LabSettings>().step_links = true;
    rig.place(&[Button::Left, Button::Left]);
    for expected in [(1, 100, 1), (2, 320, 5), (3, 640, 9)] {
        rig.wait(300);
        let line = *rig.session().log().last().unwrap();
        assert_eq!((rig.status(), (line.link, line.points, line.attack)), (Status::AtLink, expected));
        rig.run(LabCommand::GoOn);
    }
    rig.wait(300);
    assert_eq!((rig.status(), rig.scenario().incoming), (Status::Playing, 0));
}

#[test]
fn pieces_fall_and_the_clock_runs_only_with_gravity() {
    let mut rig = Rig::with(r#"{"style":"puyo","seconds":90}"#);
    rig.wait(300);
    assert_eq!((rig.scenario().seconds, rig.scenario().field.len()), (90, 0));
    rig.world().resource_mut::<LabSettings>().gravity = true;
    rig.wait(300);
    assert_eq!((rig.scenario().seconds, rig.scenario().field.len()), (95, 2));
}

#[test]
fn a_painted_field_can_be_let_fall_and_full_rows_clear_at_the_next_lock() {
    let mut rig = Rig::with(r#"{"style":"puyo","field":["RRRRB.","......"],"queue":["GY"]}"#);
    rig.run(LabCommand::Settle);
    let position = rig.scenario();
    assert_eq!((position.field, position.score, &*position.queue[0]), (vec!["....B.".into()], 40, "GY"));

    let rows = [r#""IIIIIIIIII""#; 12].join(",");
    let mut rig = Rig::with(&format!(r#"{{"style":"mino","field":[{rows}],"queue":["O"]}}"#));
    rig.place(&[]);
    assert_eq!(rig.scenario().field, ["....OO....", "....OO...."]);
}

#[test]
fn a_saved_position_opens_as_it_was_and_overwrites_nothing() {
    let mut rig =
        Rig::with(r#"{"style":"mino","hold":"T","seconds":130,"rate":50,"incoming":4,"opponent":"puyo"}"#);
    let first = rig.scenario();
    assert_eq!(
        (first.seconds, first.rate, first.incoming, first.opponent.is_some()),
        (130, Some(50), 4, true)
    );
    exchange::Export::Save("a/b".into()).apply(rig.world());
    rig.place(&[]);
    exchange::Export::Save("a/b".into()).apply(rig.world());
    let second = rig.scenario();

    for (file, expected) in [("a_b.json", first), ("a_b-2.json", second)] {
        let path = rig.home.path().join("positions").join(file);
        let read = |In(path): In<std::path::PathBuf>, importer: exchange::Importer| importer.read_file(&path);
        let source = rig.world().run_system_cached_with(read, path).unwrap().unwrap();
        rig.open(source);
        assert_eq!(rig.scenario(), expected);
    }
}

#[test]
fn a_position_keeps_what_its_earlier_clears_have_earned() {
    let mino = Rig::with(r#"{"style":"mino","clears_in_a_row":3,"back_to_back_ready":true}"#).scenario();
    assert_eq!((mino.clears_in_a_row, mino.back_to_back_ready), (3, true));

    let mut rig = Rig::with(r#"{"style":"puyo","field":["RR...."],"queue":["RR"]}"#);
    rig.place(&[]);
    let saved = rig.scenario().to_string();
    assert!(Rig::with(&saved).scenario().all_clear_ready, "{saved}");
}
