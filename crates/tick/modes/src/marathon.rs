//! Marathon: mino through every level of the rules' table, which makes 150 lines.

use bevy_ecs::prelude::*;
use chainfall_core::{Clock, MatchSetup, Mode, Round};
use chainfall_rules::{FallSpeed, Style};

use crate::progress::Progress;

pub(crate) const NAME: &str = "marathon";

pub(crate) fn mode() -> Mode {
    Mode::solo(NAME).with_styles(&[Style::Mino]).with_rules("mino.speed_up = 0")
}

pub(crate) fn climb_levels(
    (setup, clock): (Res<MatchSetup>, Res<Clock>),
    mut round: ResMut<Round>,
    boards: Query<Progress>,
) {
    let rules = &setup.rules.mino;
    let levels = rules.level_fall.len() as u32;
    for mut board in boards {
        let level = (1 + board.tally.cleared / rules.level_lines).min(levels);
        board.play_level(level, FallSpeed::milliticks_per_row(rules.level_fall[level as usize - 1]));
        board.play_to_lines(board.tally.cleared, levels * rules.level_lines, &clock, &mut round);
    }
}
