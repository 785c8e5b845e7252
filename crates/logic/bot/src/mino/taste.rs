//! What a habit adds to the worth of clears and fields.

use chainfall_rules::mino::{Clear, Piece, Spin, Stack, WIDTH};
use serde::{Deserialize, Serialize};

use super::{
    Position,
    shape::{bumps, covered},
    slots::find_slot,
    well::{Stage, Well, WellPlan},
};

/// A habit's likes, in thousandths of a line. `assets/bots/habits.toml` explains the fields.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Taste {
    nerve: u32,
    clears: [i32; 4],
    spins: [i32; 3],
    wasted_t: i32,
    wasted_i: i32,
    ren: i32,
    covered: i32,
    bumps: i32,
    height: i32,
    ready_rows: i32,
    slot: i32,
    well: Option<WellPlan>,
}

/// How a habit bears on one search.
#[derive(Clone, Copy)]
pub(super) enum Leaning {
    /// Its likes are added to the usual worth.
    Likes(Taste),
    /// Nothing counts but the walls of this well.
    Builds(Well),
}

impl Taste {
    /// `None` while the habit must wait: the field is too high for it, or has to be dug out first.
    pub(super) fn leaning(self, position: &Position) -> Option<Leaning> {
        let tray = position.incoming.iter().fold(0, |sum, attack| attack.amount.saturating_add(sum));
        let is_daunted = tray.saturating_add(position.stack.top().into()) > self.nerve.into();
        let Some(plan) = self.well else {
            return (!is_daunted).then_some(Leaning::Likes(self));
        };
        match plan.stage(position, is_daunted) {
            Stage::Dig => None,
            Stage::Build(well) => Some(Leaning::Builds(well)),
            Stage::Run => Some(Leaning::Likes(self)),
        }
    }

    pub(super) fn of_lock(&self, piece: Piece, clear: &Clear) -> i32 {
        let waste = match piece {
            Piece::T => self.wasted_t,
            Piece::I if clear.lines < 4 => self.wasted_i,
            _ => 0,
        };
        match (usize::from(clear.lines), clear.spin) {
            (0, _) => waste,
            (lines, Spin::Full) => self.spins[lines.min(3) - 1],
            (lines, _) => waste + self.clears[lines.min(4) - 1] + self.ren * clear.ren.min(4) as i32,
        }
    }

    #[inline(always)]
    pub(super) fn of_stack(&self, stack: &Stack) -> i32 {
        self.covered * covered(&stack.columns)
            + self.bumps * bumps(&stack.columns)
            + self.height * stack.top() as i32
            + self.ready_rows * ready_rows(stack)
            + self.slot * i32::from(find_slot(stack, &std::array::from_fn(|x| stack.height(x))).is_some())
    }
}

/// The rows, up to four, that an I would clear in the lowest column.
#[inline(always)]
fn ready_rows(stack: &Stack) -> i32 {
    let well = (0..WIDTH).min_by_key(|&x| stack.height(x)).unwrap_or(0);
    let others = (0..WIDTH).filter(|&x| x != well).fold(u64::MAX, |full, x| full & stack.columns[x]);
    (others >> stack.height(well)).trailing_ones().min(4) as i32
}
