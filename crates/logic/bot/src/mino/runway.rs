//! The plan against a puyo board: walls on both sides of the four spawn columns, then one long run.
//!
//! The gauge pays far more for a long run than for the same lines apart, but the pay comes dozens of
//! pieces later, too late for the network to find by itself. So it is estimated here, and the network
//! learns only the difference. Garbage under an open middle does not block the spawn, either.

use std::ops::Range;

use chainfall_rules::{
    Rules, Style, attack,
    mino::{Spin, Stack, Streak},
};

use super::node::Node;

const WELL: Range<usize> = 3..7;
const WALLS: [usize; 6] = [0, 1, 2, 7, 8, 9];
/// Walls are built this high at most.
const MOST_ROWS: usize = 16;
/// The longest run that is reckoned with.
const MOST_CLEARS: usize = 48;
/// What each clear of a run costs in time, in thousandths of a line.
const CLEAR_COST: i32 = 1000;
/// The percentage of a finished pair of walls that is credited while they are built, by the cells in
/// the well. Three let nearly any piece clear a row and leave three again. With much more, it builds
/// so single-mindedly that the opponent's chain grows undisturbed; with a tenth less, it never builds.
const BUILDING_SHARE: [i32; 8] = [36, 36, 38, 48, 38, 38, 42, 40];

pub(super) struct Runway {
    /// The lines that the first `n` single clears of a run put in the gauge.
    run_lines: [u32; MOST_CLEARS + 1],
    /// What a gauge of `n` lines is worth.
    worth: Vec<i32>,
}

impl Runway {
    pub(super) fn new(rules: &Rules) -> Self {
        let (mut streak, mut run_lines) = (Streak::default(), [0; MOST_CLEARS + 1]);
        for clears in 1..=MOST_CLEARS {
            let single = streak.record(1, Spin::None, false);
            run_lines[clears] = run_lines[clears - 1] + attack::lines_for_clear(&single, Style::Puyo, rules);
        }
        let worth = |lines: u32| volley(lines, rules) as i32 * JAMMER;
        Self { run_lines, worth: (0..=rules.cross.max_gauge).map(worth).collect() }
    }

    /// What the gauge and the walls of `node` promise, in thousandths of a line.
    #[inline(always)]
    pub(super) fn promise(&self, node: &Node) -> i32 {
        let Stack { columns } = &node.stack;
        let (mut low, mut high) = (usize::MAX, 0);
        for x in WELL {
            (low, high) = (low.min(node.stack.height(x)), high.max(node.stack.height(x)));
        }
        let floor = low.max(high.saturating_sub(2));
        let room = MOST_ROWS.saturating_sub(floor + usize::from(node.buried));
        let mut walls = [0; WALLS.len()];
        let mut rows = usize::MAX;
        for (wall, x) in walls.iter_mut().zip(WALLS) {
            *wall = (columns[x] >> floor).trailing_ones() as usize;
            rows = rows.min(*wall);
        }

        let (mut wall_cells, mut well_cells) = (0, 0);
        for wall in walls {
            wall_cells += wall.min(rows + 4).min(room);
        }
        for column in &columns[WELL] {
            well_cells += (column >> low).count_ones() as usize;
        }
        let finished = self.run(0, 0, room).max(0) / 100 * BUILDING_SHARE[well_cells.min(7)];
        let building = finished * wall_cells as i32 / (WALLS.len() * room.max(1)) as i32;
        let banked = self.run(node.gauge, 0, 0) + building;
        match node.streak.clears as usize {
            0 => banked,
            clears => banked.max(self.run(node.gauge, clears, rows)),
        }
    }

    /// What a run that has made `clears` is worth if it goes on for `rows` more.
    #[inline(always)]
    fn run(&self, gauge: u16, clears: usize, rows: usize) -> i32 {
        // The last row is seldom reached.
        let (from, to) = (clears.min(MOST_CLEARS), (clears + rows.saturating_sub(1)).min(MOST_CLEARS));
        let lines = usize::from(gauge) + (self.run_lines[to] - self.run_lines[from]) as usize;
        self.worth[lines.min(self.worth.len() - 1)] - CLEAR_COST * (to - from) as i32
    }
}

/// What a jammer is worth.
pub(super) const JAMMER: i32 = 400;

/// The jammers that a gauge of `lines` sends, up to as many as settle any game.
pub(super) fn volley(lines: u32, rules: &Rules) -> u32 {
    attack::gauge_jammers(lines.into(), &rules.cross).min(200) as u32
}
