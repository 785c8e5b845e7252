#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::fs;

use bevy::prelude::KeyCode::{
    ArrowDown as Down, ArrowLeft as Left, ArrowRight as Right, Enter, Escape, KeyA, KeyS, Space,
};
use chainfall_controls::{Control, KeyHints};
use chainfall_core::{Board, Boards, MinoPiece};
use chainfall_driver::{Game, People};
use chainfall_rules::{Button, mino::Facing};
use chainfall_ui::{Screen, Screens};
use tempfile::tempdir;

use super::rig::Rig;

impl Rig {
    fn facing_after(&mut self, key: bevy::prelude::KeyCode) -> Facing {
        self.tap(&[key]);
        Boards::component::<MinoPiece>(self.0.world(), 0).unwrap().unwrap().placement.facing
    }
}

#[test]
fn the_handling_is_tried_on_a_board_that_never_ends_and_leaves_nothing_behind() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), "[setup]\nrules = 'modern'").unwrap();
    let mut rig = Rig::new(home.path());
    rig.0.world_mut().resource_mut::<Screens>().push(Screen::Handling);
    rig.wait(0.1);
    rig.tap(&[Down, Right, Down, Left, Left, Down, Down, Down, Enter]);
    assert_eq!(Boards::component::<Board>(rig.0.world(), 0).unwrap().handling.shift_delay_ms, Some(148));
    assert_eq!(rig.facing_after(KeyA), Facing::South);
    rig.tap(&[Space; 40]);
    assert_eq!(rig.screen(), "handling-trial");
    rig.tap(&[Escape]);
    assert!(rig.screen() == "handling" && !rig.0.world().contains_resource::<Game>());
    assert!(!home.path().join("replays").exists() && !home.path().join("history.jsonl").exists());
}

#[test]
fn the_half_turn_takes_no_key_that_is_bound() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), "[controls.keyboard]\nclockwise = ['KeyA']").unwrap();
    let mut rig = Rig::new(home.path());
    rig.play("sprint", &["mino"], &["round.countdown_ticks=0", "mino.half_turn=true"]);
    assert_eq!([KeyA, KeyS].map(|key| rig.facing_after(key)), [Facing::East, Facing::West]);
    let hints = rig.0.world().resource::<KeyHints>().of(0);
    assert!(hints.iter().any(|hint| hint.control == Control::Play(Button::HalfTurn) && hint.keys == ["S"]));
}

#[test]
fn earlier_settings_keep_their_ticks_and_their_buffer_keeps_every_tap() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), "[handling.player_1.mino]\nshift_delay = 5\nbuffer = true")
        .unwrap();
    let handling = Rig::new(home.path()).0.world().resource::<People>().0[0].mino;
    assert_eq!(
        (handling.shift_delay, handling.shift_delay_ms, handling.buffers_every_tap),
        (Some(5), None, true)
    );
}
