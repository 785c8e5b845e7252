//! The pace of a machine that only follows confirmed ticks.

/// Ten seconds. The host sends the rest again once there is room.
pub(super) const MAX_BACKLOG: u32 = 600;

/// For every so many ticks of backlog, one more is played in each. Less than that absorbs jitter.
const CATCH_UP: u32 = 16;

/// Further behind than this, ticks go by too fast for their sounds and effects.
const HURRY: u32 = 60;

/// How many ticks to play in this turn, if there are as many.
pub(super) fn ticks_due(backlog: u32) -> u32 {
    1 + backlog.min(MAX_BACKLOG) / CATCH_UP
}

pub(super) fn is_hurried(behind: u32) -> bool {
    behind > HURRY
}
