use bevy::prelude::*;
use bevy_egui::egui;
use chainfall_core::{Boards, Clock, Edit, Tray, state_hash};
use chainfall_driver::{Game, GameKind, Pace, ResultLine, play_to_end};
use chainfall_replay::{Recording, Replay};

use super::rig::Rig;
use crate::command::Command;

fn tick(rig: &mut Rig) -> u64 {
    rig.world().resource::<Clock>().tick
}

#[test]
fn the_buttons_pause_step_and_slow_the_game_and_keep_it_out_of_the_records() {
    let mut rig = Rig::new(&["puyo", "mino"], &[]);
    rig.wait(10);
    rig.texts();
    assert!(!rig.world().resource::<Game>().assisted, "looking changes nothing");
    rig.click("Pause F5");
    rig.click("Step F6");
    rig.wait(10);
    assert_eq!(tick(&mut rig), 11);
    rig.click("0.25×");
    rig.click("Resume F5");
    rig.wait(20);
    assert_eq!(tick(&mut rig), 16);
    assert!(rig.world().resource::<Game>().assisted);
}

#[test]
fn a_typed_margin_counts_once_entered_and_gives_the_keys_back() {
    let mut rig = Rig::new(&["puyo", "mino"], &[]);
    rig.click("96");
    rig.texts();
    rig.frame(vec![egui::Event::Text("0".into())]);
    assert_eq!(rig.world().resource::<Clock>().margin_seconds, 96);
    let (key, modifiers) = (egui::Key::Enter, default());
    rig.frame(vec![egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }]);
    rig.texts();
    rig.wait(1);
    assert_eq!(rig.row("Rate in force")[1..], ["52", "52"]);
    assert!(!rig.wants_keys());
    rig.click("to P2");
    assert_eq!(Boards::component::<Tray>(rig.world(), 1).unwrap().ready(), 6);
}

#[test]
fn the_slider_goes_back_and_forth_through_the_same_states() {
    let mut rig = Rig::new(&["puyo:cpu1", "mino:cpu1"], &[]);
    let mut hashes = Vec::new();
    for tick in 0..500 {
        if tick == 240 {
            rig.run(Command::Edit(Edit::Incoming { seat: 0, amount: 9 }));
        }
        hashes.push(state_hash(rig.world()));
        rig.wait(1);
    }
    for tick in [300, 0, 499, 240, 239, 241, 120] {
        rig.run(Command::GoTo(tick));
        assert_eq!(state_hash(rig.world()), hashes[tick as usize], "tick {tick}");
    }
}

#[test]
fn a_tap_on_the_slider_within_one_frame_rewinds() {
    let mut rig = Rig::new(&["puyo", "mino"], &[]);
    rig.wait(400);
    let label = rig.texts().into_iter().find(|(text, _)| text == "Rewind").unwrap().1;
    let (pos, button, modifiers) =
        (egui::pos2(670.0, label.center().y), egui::PointerButton::Primary, default());
    let tap = [true, false].map(|pressed| egui::Event::PointerButton { pos, button, pressed, modifiers });
    rig.frame([&[egui::Event::PointerMoved(pos)][..], &tap].concat());
    assert!((150..250).contains(&tick(&mut rig)) && rig.world().resource::<Pace>().frozen);
}

#[test]
fn an_edited_and_rewound_game_still_verifies() {
    let mut rig = Rig::new(&["puyo:cpu1", "mino:cpu1"], &[]);
    let script = [
        (300, Command::Edit(Edit::Rate { seat: 0, rate: 5 })),
        (400, Command::Edit(Edit::Incoming { seat: 1, amount: 3 })),
        (100, Command::GoTo(350)),
        (0, Command::Edit(Edit::Clock { seconds: 200 })),
        (0, Command::Freeze(false)),
        (500, Command::GoTo(600)),
        (0, Command::Edit(Edit::Incoming { seat: 0, amount: u32::MAX })),
        (0, Command::Freeze(false)),
    ];
    for (turns, command) in script {
        rig.wait(turns);
        rig.run(command);
    }
    play_to_end(rig.world());
    let played = ResultLine::of(rig.world());
    let replay = Replay::read(rig.world().resource::<Recording>().path().unwrap()).unwrap();
    assert_eq!((replay.journal().edits().len(), replay.finish().unwrap().assisted), (3, true));
    assert_eq!(replay.verify(rig.world()).unwrap(), played);
}

#[test]
fn no_tool_works_online() {
    let mut rig = Rig::new(&["puyo", "mino"], &[]);
    rig.wait(200);
    rig.world().resource_mut::<Game>().kind = GameKind::Online;
    let before = state_hash(rig.world());
    let edit = Command::Edit(Edit::Margin { seconds: 0 });
    for command in [Command::Freeze(true), Command::Step, Command::Speed(10), Command::GoTo(0), edit] {
        rig.run(command);
    }
    assert_eq!(state_hash(rig.world()), before);
    assert_eq!(*rig.world().resource::<Pace>(), Pace::default());
}
