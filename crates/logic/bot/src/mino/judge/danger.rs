//! What the tactics charge for standing high.

use chainfall_rules::mino::HEIGHT;

use super::Judge;
use crate::mino::{node::Node, position::headroom, tactics::Tactics};

/// A field is in no danger up to this height.
const SAFE_ROWS: i32 = 8;

impl Judge<'_> {
    /// What the tactics make of a high field and of garbage.
    #[inline(always)]
    pub(super) fn burden(&self, node: &Node) -> i32 {
        let Tactics { danger, garbage, .. } = self.tactics;
        if (danger, garbage) == (0, 0) {
            return 0;
        }
        let coming = i32::from(node.buried) + i32::from(self.tray_at(node));
        let unsafe_rows = (node.stack.top() as i32 + coming - SAFE_ROWS).clamp(0, HEIGHT as i32);
        danger * unsafe_rows * unsafe_rows + garbage * (coming + i32::from(node.garbage.count()))
    }

    /// What it costs to pass through `node`, as attacks may come that nobody foresaw.
    #[inline(always)]
    pub(super) fn risk(&self, node: &Node, under_spawn: u32) -> i32 {
        /// It grows with the cube of the rows above this many to spare, until they are this many.
        const SPARE_ROWS: i32 = 14;
        const MOST_ROWS: i32 = 16;
        let looming =
            (self.position.threat.min(40) as i32 - self.surge(node)).max(0) * self.tactics.wariness / 100;
        let flooded = under_spawn as i32 + i32::from(self.tray_at(node)) + looming;
        let rows = (flooded + SPARE_ROWS - headroom(self.movements[0]) as i32).clamp(0, MOST_ROWS);
        self.tactics.risk * rows * rows * rows / 1000
    }
}
