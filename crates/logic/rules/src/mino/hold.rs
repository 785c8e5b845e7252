//! The hold slot: which piece it brings, and what that takes from the queue.

use super::Piece;

/// The piece that hold brings into play: the `held` one, or else the `next`.
#[inline]
pub fn brought(held: Option<Piece>, next: impl FnOnce() -> Option<Piece>) -> Option<Piece> {
    held.or_else(next)
}

/// The other piece that could be placed now, for `pieces` that start with the one in play.
#[inline]
pub fn alternative(held: Option<Piece>, pieces: &[Piece]) -> Option<Piece> {
    brought(held, || pieces.get(1).copied()).filter(|other| pieces.first() != Some(other))
}

/// What is held after one placement, and how many of `pieces` it uses up.
#[inline]
pub fn after_placing(used_hold: bool, held: Option<Piece>, pieces: &[Piece]) -> (Option<Piece>, usize) {
    if used_hold { (pieces.first().copied(), 1 + usize::from(held.is_none())) } else { (held, 1) }
}
