//! A glance at each move, so that the network is asked only about those with a chance of being kept.

use std::{array::from_fn, sync::LazyLock};

use chainfall_rules::mino::{Facing, Piece, Stack, WIDTH};

use super::{
    features::{families, heights_of, rows_by_gaps},
    judge::Move,
    network::WEIGHT_ONE,
    node::Node,
    slots::find_slot,
};

/// Each piece in each facing.
const SHAPES: usize = 7 * 4;

families! { MARKS = 0;
    /// At its left and at its right: the gap that it leaves below, and the step to the next column.
    SIDE: SHAPES * 2 * 4 * 8,
    /// The gaps that it leaves in all, or that it is tucked.
    GAPS: SHAPES * 6,
    /// Its first column.
    COLUMN: SHAPES * WIDTH,
    /// How far it is above the mean height, and that height.
    LEVEL: 12 * 5,
    /// The piece, and the one that is held after it.
    SPENT: 7 * 8,
    /// The piece, and whether it is over the well, over the highest covered cell, and near a T slot.
    OVER: 7 * 8,
    /// How high the node stands in the beam, and whether the move leaves a gap.
    STANDING: 9 * 2,
}

/// What is noticed of one move. Each mark picks a weight, and they sum to its log odds of being kept.
pub type Marks = [usize; 8];

/// Moves with less than about one chance in 50 are dropped.
const LEAST_ODDS: i32 = -4 * WEIGHT_ONE;

/// The height that stands for a wall.
const WALL: i32 = 1000;

/// A shape's cells, from the lower left corner of their box.
#[derive(Clone, Copy)]
struct Outline {
    corner: (i32, i32),
    width: usize,
    /// For each column, its lowest cell, and the row above its highest.
    bottoms: [i32; 4],
    tops: [i32; 4],
    /// All ones for each column that it has, so that no loop depends on its width.
    has_column: [i32; 4],
    /// `rows[n]` has the rows with `n + 1` cells.
    rows: [u64; 4],
}

impl Outline {
    fn of(piece: Piece, facing: Facing) -> Self {
        let cells = piece.cells(facing).map(|(x, y)| (i32::from(x), i32::from(y)));
        let (left, low) =
            cells.iter().fold((i32::MAX, i32::MAX), |(left, low), &(x, y)| (left.min(x), low.min(y)));
        let column =
            |x: usize| cells.iter().filter(move |cell| cell.0 == left + x as i32).map(|cell| cell.1 - low);
        let mut rows = [0; 4];
        for (_, y) in cells {
            rows[cells.iter().filter(|cell| cell.1 == y).count() - 1] |= 1 << (y - low);
        }
        let tops = from_fn(|x| column(x).max().map_or(0, |y| y + 1));
        Self {
            corner: (left, low),
            width: tops.iter().filter(|&&top| top > 0).count(),
            bottoms: from_fn(|x| column(x).min().unwrap_or(0)),
            tops,
            has_column: tops.map(|top| -i32::from(top > 0)),
            rows,
        }
    }
}

static OUTLINES: LazyLock<[Outline; SHAPES]> =
    LazyLock::new(|| from_fn(|shape| Outline::of(Piece::ALL[shape / 4], Facing::ALL[shape % 4])));

/// What all the moves from one node share.
pub(super) struct Glance {
    outlines: &'static [Outline; SHAPES],
    /// From the left wall on.
    heights: [i32; 32],
    mean_height: i32,
    /// `fillable[n]` has the rows that `n + 1` cells would fill.
    fillable: [u64; 4],
    /// The columns of the well, of the highest covered cells, and of a T slot.
    landmarks: [u32; 3],
    /// What is held after a move without hold, and after one with it.
    held: [usize; 2],
    standing: usize,
}

impl Glance {
    /// For a `node` with this piece `in_play`, at this `place` in a beam of this `width`.
    #[inline(always)]
    pub(super) fn at(node: &Node, in_play: Piece, place: usize, width: usize) -> Self {
        let heights = heights_of(&node.stack);
        let well = (0..WIDTH).fold(usize::MAX, |lowest, x| lowest.min(heights[x] * 16 + x)) % 16;
        let slot = find_slot(&node.stack, &heights).map_or(0, |slot| 0b111 << slot.x >> 1);
        let (mut walled, [_, a, b, c, d]) = ([WALL; 32], rows_by_gaps(&node.stack));
        for x in 0..WIDTH {
            walled[x + 1] = heights[x] as i32;
        }
        Self {
            outlines: &OUTLINES,
            heights: walled,
            mean_height: (heights.iter().sum::<usize>() / WIDTH) as i32,
            fillable: [!a, !b, !c, !d],
            landmarks: [1 << well, highest_covered(&node.stack), slot],
            held: [node.held.map_or(7, |piece| piece as usize), in_play as usize],
            standing: (width / (place + 1)).max(1).ilog2().min(8) as usize,
        }
    }

    /// Whether a sieve with these `weights` lets the move through. A clear always deserves a look.
    #[inline(always)]
    pub(super) fn passes(&self, next: &Move, weights: &[i16; MARKS]) -> bool {
        let mut odds = 0;
        for mark in self.marks(next) {
            odds += i32::from(weights[mark]);
        }
        (odds >= LEAST_ODDS) | self.clears(next)
    }

    /// The move's shape, its outline, and the corner of its box.
    #[inline(always)]
    fn locate(&self, next: &Move) -> (usize, &Outline, usize, i32) {
        let at = &next.landing.placement;
        let shape = at.piece as usize * 4 + at.facing as usize;
        let outline = &self.outlines[shape];
        // The mask changes nothing, and spares the checks of bounds.
        (
            shape,
            outline,
            (i32::from(at.x) + outline.corner.0) as usize & 15,
            i32::from(at.y) + outline.corner.1,
        )
    }

    #[inline(always)]
    pub(super) fn clears(&self, next: &Move) -> bool {
        let ((_, outline, _, low), mut filled) = (self.locate(next), 0);
        for cells in 0..4 {
            filled |= outline.rows[cells] << low & self.fillable[cells];
        }
        filled != 0
    }

    #[inline(always)]
    pub(super) fn marks(&self, next: &Move) -> Marks {
        let (shape, outline, left, low) = self.locate(next);
        let (piece, last) = (shape / 4, (outline.width - 1) % 4);
        let (mut gaps, mut total, mut signs) = ([0; 4], 0, 0);
        for (x, gap) in gaps.iter_mut().enumerate() {
            *gap = (low + outline.bottoms[x] - self.heights[left + x + 1]) & outline.has_column[x];
            (total, signs) = (total + *gap, signs | *gap);
        }
        let side = |x: usize, neighbour: i32| {
            let step = (neighbour - low - outline.tops[x] + 4).clamp(0, 6) + i32::from(neighbour == WALL);
            (gaps[x].clamp(0, 3) * 8 + step) as usize
        };
        let columns = ((2 << last) - 1) << left;
        let is_over = |landmark: usize| usize::from(self.landmarks[landmark] & columns != 0);
        [
            SIDE + shape * 64 + side(0, self.heights[left]),
            SIDE + shape * 64 + 32 + side(last, self.heights[left + last + 2]),
            GAPS + shape * 6 + if signs < 0 { 5 } else { total.clamp(0, 4) as usize },
            COLUMN + shape * WIDTH + left,
            LEVEL + ((low - self.mean_height + 7).clamp(0, 11) * 5 + (self.mean_height / 3).min(4)) as usize,
            SPENT + piece * 8 + self.held[usize::from(next.hold)],
            OVER + piece * 8 + is_over(0) * 4 + is_over(1) * 2 + is_over(2),
            STANDING + self.standing * 2 + usize::from(total > 0),
        ]
    }
}

/// The columns whose roofs are in the highest row that has one.
#[inline(always)]
fn highest_covered(stack: &Stack) -> u32 {
    let roofed = stack.columns.map(|column| !column & column >> 1);
    let row = roofed.iter().fold(0, |any, rows| any | rows).checked_ilog2().unwrap_or(0);
    (0..WIDTH).fold(0, |columns, x| columns | ((roofed[x] >> row & 1) as u32) << x)
}
