//! A wide well at the right, for a long REN: when to build its wall, and when to run down it.

use chainfall_rules::mino::{Stack, WIDTH};
use serde::{Deserialize, Serialize};

use super::{
    Position,
    shape::{bumps, cells, covered, height},
};

/// The columns of the wall. The other four are the well.
const WALL: usize = WIDTH - 4;
/// With this many cells in the well, nearly any piece clears a row and leaves as many again.
const SEED_CELLS: i32 = 3;
/// A wall of fewer rows is not worth a run, even in danger.
const FEWEST_ROWS: u32 = 3;

/// What each fault costs a wall, in thousandths of a line.
const COVERED: i32 = 2500;
const BUMP: i32 = 150;
const WRONG_SEED: i32 = 700;

/// `assets/bots/habits.toml` explains the fields.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WellPlan {
    rows: u32,
    highest_floor: u32,
}

/// What a field calls for.
pub(super) enum Stage {
    Dig,
    Build(Well),
    Run,
}

/// A well that is being built. What lies under its floor is left alone.
#[derive(Clone, Copy)]
pub(super) struct Well {
    floor: u32,
}

impl WellPlan {
    pub(super) fn stage(self, position: &Position, is_daunted: bool) -> Stage {
        let (wall, well) = position.stack.columns.split_at(WALL);
        let heights = well.iter().map(|&column| height(column) as u32);
        let floor = heights.clone().min().unwrap_or(0).max(heights.max().unwrap_or(0).saturating_sub(3));
        let rows = wall.iter().map(|column| (column >> floor).trailing_ones()).min().unwrap_or(0);
        let is_holed = wall.iter().any(|column| covered(&[column >> floor]) > 0);
        let is_running = position.streak.clears > 0 && rows > 0;
        if is_running || rows >= self.rows || (is_daunted || is_holed) && rows >= FEWEST_ROWS {
            Stage::Run
        } else if is_daunted || is_holed || floor > self.highest_floor {
            Stage::Dig
        } else {
            Stage::Build(Well { floor })
        }
    }
}

impl Well {
    /// The worth of a field in which nothing has been cleared since the floor was found.
    #[inline(always)]
    pub(super) fn value(self, stack: &Stack) -> i32 {
        let columns = stack.columns.map(|column| column >> self.floor);
        let (wall, well) = columns.split_at(WALL);
        let seed = cells(well);
        let wrong_seed = (seed - SEED_CELLS).max(0) * 3 + (SEED_CELLS - seed).max(0);
        -COVERED * covered(wall) - BUMP * (bumps(wall) + covered(well)) - WRONG_SEED * wrong_seed
    }
}
