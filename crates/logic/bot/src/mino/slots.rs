//! Holes that are waiting for a T.

use chainfall_rules::mino::{Facing, Piece, Placement, Stack, WIDTH};

/// Finds a place that a T could spin into, judging by the surface alone.
#[inline(always)]
pub(super) fn find_slot(stack: &Stack, heights: &[usize; WIDTH]) -> Option<Placement> {
    let columns = &stack.columns;
    let mut roofed = 0u32;
    for (x, &column) in columns.iter().enumerate() {
        // Both kinds lie under an overhang that is close to the top of its column.
        let covered = !column & column >> 1;
        roofed |= u32::from(covered << 5 >> heights[x] != 0) << x;
    }
    while roofed != 0 {
        let roof = roofed.trailing_zeros() as usize;
        roofed &= roofed - 1;
        for (way, facing) in [(1, Facing::East), (-1, Facing::West)] {
            let (near, far) = (roof.wrapping_add_signed(way), roof.wrapping_add_signed(2 * way));
            if far >= WIDTH {
                continue;
            }
            let slot =
                |facing, x: usize, y: usize| Placement { piece: Piece::T, facing, x: x as i8, y: y as i8 };
            // Flat, pointing down, with one arm under the roof.
            if heights[near] < heights[far] && columns[roof] >> (heights[far] - 1) & 0b111 == 0b101 {
                return Some(slot(Facing::South, near, heights[far]));
            }
            // Upright beneath the roof, entered from the ledge beside it by the fifth kick.
            if let Some(bottom) = heights[near].checked_sub(3)
                && heights[far] <= heights[near]
                && columns[roof] >> bottom & 0b11111 == 0b10000
                && columns[near] >> bottom & 0b010 == 0
                && (bottom == 0 || columns[roof] >> (bottom - 1) & 1 == 1 || columns[near] >> bottom & 1 == 1)
                && columns
                    .get(roof.wrapping_add_signed(-way))
                    .is_none_or(|back| back >> bottom & 0b101 == 0b101)
            {
                return Some(slot(facing, roof, bottom + 1));
            }
        }
    }
    None
}
