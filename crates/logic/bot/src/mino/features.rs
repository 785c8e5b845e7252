//! What the network is shown. Each feature is a number that picks one row of its first layer.

use chainfall_rules::mino::{Facing, Piece, Stack, WIDTH};

use super::{node::Node, slots::find_slot, upcoming::Upcoming};

/// Gives each family of features the first of its own rows.
macro_rules! families {
    ($total:ident = $first:expr;) => {
        /// The rows of every family.
        pub const $total: usize = $first;
    };
    ($total:ident = $first:expr; $(#[$doc:meta])* $name:ident: $rows:expr, $($rest:tt)*) => {
        $(#[$doc])*
        const $name: usize = $first;
        families!($total = $name + $rows; $($rest)*);
    };
}
pub(super) use families;

families! { FEATURES = 0;
    /// The plan in force.
    PLAN: 3,
    /// Each of the next three pieces, or that it is unknown.
    NEXT: 3 * 8,
    /// The wait for a T, and for an I.
    WAIT: 2 * Upcoming::WAITS,
    /// The held piece, and back-to-back.
    HELD: 8 * 2,
    /// The run of clears.
    RUN: 10,
    /// The gauge against a puyo board.
    GAUGE: 24,
    /// Lines that have risen unseen.
    BURIED: 16,
    /// Lines still in the tray.
    TRAY: 16,
    /// The highest column, and the highest of those under the spawn.
    TOP: 2 * 24,
    /// The first and second T slot: its kind and lines.
    SLOT: 2 * 9,
    /// The height of each column.
    HEIGHT: WIDTH * 22,
    /// The two steps between each three neighbouring columns.
    STEPS: (WIDTH - 2) * 81,
    /// The five cells under the top of each column.
    CRUST: WIDTH * 32,
    /// How many cells are covered, and in how many rows.
    COVERED: 2 * 20,
    /// Covered cells that a piece could slide to, and covered cells in rows with other gaps.
    MESS: 8 * 8,
    /// The two highest shafts: the cells that cover each, and its depth.
    SHAFT: 2 * 10 * 5,
    /// The lowest column, and the rows that an I would clear there.
    WELL: WIDTH * 9,
    /// How many gaps each of the lowest four open rows has.
    GAPS: 256,
    /// The open rows that one piece each could clear, which feed a run, and whether one is under way.
    RUNWAY: 20 * 2,
    /// The back-to-backs that would surge.
    CHARGE: 16 * 2,
    /// The rows of garbage, and the rows that lie on them.
    GARBAGE: 8 * 10,
    /// The height that the spawn's columns would have with the whole tray, and the surge to answer it.
    DANGER: 36 * 3,
    /// The gaps in the highest covered row and in its two neighbours, where a spin might clear.
    NOOK: 6 * 6 * 6,
    /// Which cells of that row are gaps, in each half of the field.
    NOOK_GAPS: 2 * 32,
    /// The surge that the opponent has charged, in steps of three lines.
    THREAT: 8,
    /// The four rows around the highest covered cell, in the two columns at its left and at its right.
    NOOK_SIDE: 2 * 256,
    /// Its column, and the cells there: two below it and two above its roof.
    NOOK_ROOF: WIDTH * 16,
}

/// The features that a network takes. Each kind takes those of the kinds before it too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Classic,
    Modern,
    Duel,
}

impl Kind {
    pub(super) const ALL: [Self; 3] = [Self::Classic, Self::Modern, Self::Duel];

    /// How many there are.
    pub(super) const fn features(self) -> usize {
        match self {
            Self::Classic => CHARGE,
            Self::Modern => NOOK_SIDE,
            Self::Duel => FEATURES,
        }
    }
}

/// Names the features that all nodes with the same pieces to come share.
pub(super) fn of_context(plan: usize, upcoming: Upcoming, threat: u32, mut show: impl FnMut(usize)) {
    show(PLAN + plan);
    show(THREAT + (threat / 3).min(7) as usize);
    for place in 0..3 {
        show(NEXT + place * 8 + upcoming.shown.get(place).map_or(7, |&piece| piece as usize));
    }
    show(WAIT + upcoming.wait_for(Piece::T));
    show(WAIT + Upcoming::WAITS + upcoming.wait_for(Piece::I));
}

/// Takes features one by one. A closure would not be compiled with its caller's vector instructions.
pub(super) trait Viewer {
    fn show(&mut self, feature: usize);

    fn kind(&self) -> Kind;
}

/// Names the features of a node that has `tray` lines still to come.
#[inline(always)]
pub(super) fn of_node(node: &Node, tray: usize, viewer: &mut impl Viewer) {
    let buried = usize::from(node.buried);
    viewer.show(HELD + node.held.map_or(7, |piece| piece as usize) * 2 + usize::from(node.streak.difficult));
    viewer.show(RUN + node.streak.clears.min(9) as usize);
    viewer.show(GAUGE + usize::from(node.gauge.min(23)));
    viewer.show(BURIED + buried.min(15));
    viewer.show(TRAY + tray.min(15));

    let (mut stack, mut heights) = (node.stack, heights_of(&node.stack));
    let middle = heights[3].max(heights[4]).max(heights[5]).max(heights[6]);
    viewer.show(TOP + (stack.top() as usize + buried).min(23));
    viewer.show(TOP + 24 + (middle + buried).min(23));
    if viewer.kind() >= Kind::Modern {
        of_modern_play(node, middle + buried + tray, viewer);
    }

    // A slot that is ready counts as played, so that its roof is not mistaken for a fault.
    for order in 0..2 {
        let Some(slot) = find_slot(&stack, &heights) else {
            viewer.show(SLOT + order * 9 + 8);
            break;
        };
        let mut played = stack;
        played.lock(slot);
        let rows = played.full_rows();
        let lines = rows.0.count_ones() as usize;
        let kind = if slot.facing == Facing::South { 0 } else { 4 };
        viewer.show(SLOT + order * 9 + kind + lines.min(3));
        if lines < 2 {
            break;
        }
        played.remove_rows(rows);
        (stack, heights) = (played, heights_of(&played));
    }

    of_surface(&stack, &heights, buried, viewer);
    of_depths(&stack, &heights, node.streak.clears > 0, viewer);
}

#[inline(always)]
fn of_modern_play(node: &Node, flooded_height: usize, viewer: &mut impl Viewer) {
    let charge = usize::from(node.charge);
    viewer.show(CHARGE + charge.min(15) * 2 + usize::from(node.streak.clears > 0));
    viewer.show(DANGER + flooded_height.min(35) * 3 + (charge / 4).min(2));
    let garbage = node.garbage.0.count_ones() as usize + usize::from(node.buried);
    let cover = node.stack.top().saturating_sub(u64::BITS - node.garbage.0.leading_zeros());
    viewer.show(GARBAGE + garbage.min(7) * 10 + cover.min(9) as usize);

    let mut roofed = 0;
    for column in node.stack.columns {
        roofed |= !column & column >> 1;
    }
    if let Some(row) = roofed.checked_ilog2() {
        // The row below, the row itself and the row above, with a bit for each gap.
        let mut gaps = [0u32; 3];
        for (x, column) in node.stack.columns.into_iter().enumerate() {
            let empty = (!column << 1 >> row) as u32;
            for (place, gaps) in gaps.iter_mut().enumerate() {
                *gaps |= (empty >> place & 1) << x;
            }
        }
        let mut nook = 0;
        for gaps in gaps {
            nook = nook * 6 + gaps.count_ones().min(5) as usize;
        }
        viewer.show(NOOK + nook);
        viewer.show(NOOK_GAPS + (gaps[1] & 31) as usize);
        viewer.show(NOOK_GAPS + 32 + (gaps[1] >> 5) as usize);
        if viewer.kind() >= Kind::Duel {
            of_nook(&node.stack, (gaps[1] & !gaps[2]).trailing_zeros() as usize, row, viewer);
        }
    }
}

/// The cells around the covered one at `x` in `row`, which say what could spin in there.
#[inline(always)]
fn of_nook(stack: &Stack, x: usize, row: u32, viewer: &mut impl Viewer) {
    // From two rows below it. Walls and floor are filled.
    let cells = |step: isize| {
        stack.columns.get(x.wrapping_add_signed(step)).map_or(!0, |column| (column << 2 | 0b11) >> row)
            as usize
    };
    viewer.show(NOOK_SIDE + (cells(-1) & 15) * 16 + (cells(-2) & 15));
    viewer.show(NOOK_SIDE + 256 + (cells(1) & 15) * 16 + (cells(2) & 15));
    viewer.show(NOOK_ROOF + x * 16 + (cells(0) & 0b11 | cells(0) >> 2 & 0b1100));
}

/// For each `n`, the rows with more than `n` empty cells.
#[inline(always)]
pub(super) fn rows_by_gaps(stack: &Stack) -> [u64; 5] {
    let mut gaps = [0; 5];
    for column in stack.columns {
        let [a, b, c, d, e] = gaps;
        gaps = [a | !column, b | a & !column, c | b & !column, d | c & !column, e | d & !column];
    }
    gaps
}

#[inline(always)]
pub(super) fn heights_of(stack: &Stack) -> [usize; WIDTH] {
    let mut heights = [0; WIDTH];
    for (x, height) in heights.iter_mut().enumerate() {
        *height = stack.height(x);
    }
    heights
}

#[inline(always)]
fn of_surface(stack: &Stack, heights: &[usize; WIDTH], buried: usize, viewer: &mut impl Viewer) {
    let mut last_step = 0;
    for (x, &height) in heights.iter().enumerate() {
        viewer.show(HEIGHT + x * 22 + (height + buried).min(21));
        let on_floor = stack.columns[x] << 6 | 0b11_1111;
        viewer.show(CRUST + x * 32 + (on_floor >> height & 31) as usize);
        if x > 0 {
            let step = (height + 4).saturating_sub(heights[x - 1]).min(8);
            if x > 1 {
                viewer.show(STEPS + (x - 2) * 81 + last_step * 9 + step);
            }
            last_step = step;
        }
    }
}

#[inline(always)]
fn of_depths(stack: &Stack, heights: &[usize; WIDTH], in_run: bool, viewer: &mut impl Viewer) {
    let (columns, gaps) = (&stack.columns, rows_by_gaps(stack));
    let (mut covered_rows, mut covered_cells, mut tucks, mut lowest) = (0, 0, 0, usize::MAX);
    for x in 0..WIDTH {
        let covered = !columns[x] & ((1 << heights[x]) - 1);
        covered_rows |= covered;
        covered_cells += covered.count_ones();
        let left = if x >= 2 { heights[x - 1].max(heights[x - 2]) } else { 63 };
        let right = if x + 2 < WIDTH { heights[x + 1].max(heights[x + 2]) } else { 63 };
        tucks += (covered >> left.min(right)).count_ones();
        lowest = lowest.min(heights[x] * 16 + x);
    }
    // Rows of garbage have one covered cell each; only the rest are counted as cells.
    viewer.show(COVERED + (covered_cells - covered_rows.count_ones()).min(19) as usize);
    viewer.show(COVERED + 20 + covered_rows.count_ones().min(19) as usize);
    viewer.show(MESS + (tucks.min(7) * 8 + (covered_rows & gaps[1]).count_ones().min(7)) as usize);

    let (floor, well) = (lowest / 16, lowest % 16);
    viewer.show(WELL + well * 9 + (gaps[1] >> floor).trailing_zeros().min(8) as usize);
    let (low_bit, high_bit) = (gaps[1] ^ gaps[2] ^ gaps[3], gaps[2]);
    viewer.show(GAPS + (low_bit >> floor & 15 | (high_bit >> floor & 15) << 4) as usize);
    viewer.show(RUNWAY + (gaps[4] >> floor).trailing_zeros().min(19) as usize * 2 + usize::from(in_run));

    for order in 0..2 {
        let Some(row) = covered_rows.checked_ilog2() else {
            break;
        };
        let mut roofed = 0u32;
        for (x, column) in columns.iter().enumerate() {
            let above = column >> row;
            roofed |= u32::from((above & 1 == 0) & (above != 0)) << x;
        }
        let column = columns[(roofed.trailing_zeros() as usize).min(WIDTH - 1)];
        let depth = (column << (63 - row)).leading_zeros().min(row + 1);
        viewer.show(SHAFT + order * 50 + ((column >> row).count_ones().min(9) * 5 + depth.min(4)) as usize);
        covered_rows &= (1 << (row + 1 - depth)) - 1;
    }
}
