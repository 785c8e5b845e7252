//! Endless: puyo until the board tops out, faster with every level.

use bevy_ecs::prelude::*;
use chainfall_core::{MatchSetup, Mode, ReadoutValue};
use chainfall_rules::{FallSpeed, Style};

use crate::progress::Progress;

pub(crate) const NAME: &str = "endless";
const PUYOS_PER_LEVEL: u32 = 40;
const TOP_LEVEL: u32 = 30;
/// The time that a row takes at each level, against the level before.
const FALL_PERCENT: u32 = 90;

pub(crate) fn mode() -> Mode {
    Mode::solo(NAME).with_styles(&[Style::Puyo])
}

pub(crate) fn speed_up(setup: Res<MatchSetup>, boards: Query<Progress>) {
    for mut board in boards {
        let popped = board.tally.cleared;
        let level = (1 + popped / PUYOS_PER_LEVEL).min(TOP_LEVEL);
        let first = FallSpeed::ticks_per_row(setup.rules.puyo.fall_ticks).milliticks();
        let milliticks = (1..level).fold(first, |milliticks, _| milliticks * FALL_PERCENT / 100);
        board.play_level(level, FallSpeed::milliticks_per_row(milliticks));
        board.readouts.show("readout-popped", ReadoutValue::Number(popped.into()));
    }
}
