//! The quick floods of WebAssembly and ARM, where every processor has 128-bit vectors.

use super::{
    bands::{Bands, TALLEST},
    flood::flood_piece,
    halves::Halves,
    harvest::{Harvest, List},
};
use crate::mino::{Movement, Piece, Stack};

/// Floods a low stack by the `classic` rules. False, with nothing done, if it is too tall.
#[inline(never)]
pub(super) fn try_classic(stack: &Stack, piece: Piece, harvest: &mut impl Harvest<Bands<Halves, 1>>) -> bool {
    let possible = stack.top() <= TALLEST[0];
    if possible {
        flood_piece(stack, TALLEST[0], piece, Movement::CLASSIC, harvest);
    }
    possible
}

/// As [`try_classic`], by any rules and in `N` bands.
#[inline(never)]
pub(super) fn try_bands<const N: usize>(stack: &Stack, movement: Movement, list: &mut List) -> bool {
    let possible = stack.top() <= TALLEST[N - 1];
    if possible {
        let height = if N == 1 { TALLEST[0] } else { stack.top() };
        flood_piece::<Bands<Halves, N>>(stack, height, list.piece, movement, list);
    }
    possible
}
