//! When a CPU that sets its own pace starts on a piece.

use std::sync::LazyLock;

use chainfall_rules::{Rules, mino::MovingPiece, ruleset::MinoRules};

use crate::Sight;

/// It dawdles for this many rows of the fall at most, and for fewer once gravity has begun to rise.
const IDLE_ROWS: u64 = 6;
const IDLE_ROWS_IN_HASTE: i8 = 2;

/// The ticks a piece that `rules` save over `classic`, whose delays are part of each level's pace.
pub(super) fn missing_delay(rules: &MinoRules) -> u32 {
    /// About one piece in four clears something.
    fn delay(rules: &MinoRules) -> u32 {
        rules.spawn_ticks
            + rules.clear_ticks.iter().sum::<u32>() / (4 * rules.clear_ticks.len().max(1) as u32)
    }
    static USUAL: LazyLock<u32> = LazyLock::new(|| delay(&Rules::classic().mino));
    USUAL.saturating_sub(delay(rules))
}

/// Whether `mino.speed_up` has begun to quicken the fall.
pub(super) fn is_in_haste(sight: &Sight, moving: MovingPiece) -> bool {
    let [mut now, mut at_first] = [moving; 2];
    now.keep_time(sight.ticks, &sight.rules.mino);
    at_first.keep_time(0, &sight.rules.mino);
    now != at_first
}

/// Whether a piece that has been left alone for `ticks` has to be steered now.
pub(super) fn cannot_wait(sight: &Sight, moving: MovingPiece, ticks: u64) -> bool {
    let fallen = sight.rules.mino.movement(false).spawn_y - moving.placement.y;
    moving.rest_ticks > 0
        || sight.own.gravity.is_some_and(|speed| ticks >= u64::from(speed.milliticks()) * IDLE_ROWS / 1000)
        || fallen >= IDLE_ROWS_IN_HASTE && is_in_haste(sight, moving)
}
