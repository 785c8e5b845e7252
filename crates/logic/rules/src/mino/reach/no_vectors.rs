//! Other processors have no quick floods.

use super::harvest::List;
use crate::mino::{Movement, Piece, Stack};

pub(super) const fn try_classic<H>(_: &Stack, _: Piece, _: &mut H) -> bool {
    false
}

pub(super) const fn try_bands<const N: usize>(_: &Stack, _: Movement, _: &mut List) -> bool {
    false
}
