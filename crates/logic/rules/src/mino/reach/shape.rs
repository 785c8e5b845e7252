//! Shapes and kicks relative to an *anchor*: the lower left corner of the box around the four cells.
//!
//! Anchors are never negative, and two facings that cover the same cells have the same anchor.

use crate::{
    Turn,
    mino::{Facing, Piece},
};

/// From a piece's position to its anchor.
pub(super) const fn anchor(piece: Piece, facing: Facing) -> (i8, i8) {
    const fn least(a: i8, b: i8) -> i8 {
        if a < b { a } else { b }
    }
    let [a, b, c, d] = piece.cells(facing);
    (least(least(a.0, b.0), least(c.0, d.0)), least(least(a.1, b.1), least(c.1, d.1)))
}

/// From a point given relative to a piece's position, to its anchor.
pub(super) const fn to_anchor(piece: Piece, facing: usize, (x, y): (i8, i8)) -> (i8, i8) {
    let anchor = anchor(piece, Facing::ALL[facing]);
    (anchor.0 - x, anchor.1 - y)
}

/// From one of a piece's cells to its anchor.
pub(super) const fn cell_to_anchor(piece: Piece, facing: usize, cell: usize) -> (i8, i8) {
    to_anchor(piece, facing, piece.cells(Facing::ALL[facing])[cell])
}

/// How many kicks a turn by this many clockwise `quarters` tries.
pub(super) const fn kick_count(piece: Piece, quarters: usize) -> usize {
    match quarters {
        2 => piece.half_turn_kicks(Facing::North).len(),
        _ => piece.kicks(Facing::North, Turn::Clockwise).len(),
    }
}

/// How far the anchor moves in one of them, under SRS or SRS+.
pub(super) const fn kick(piece: Piece, facing: usize, quarters: usize, plus: bool, kick: usize) -> (i8, i8) {
    let (from, to) = (Facing::ALL[facing], Facing::ALL[(facing + quarters) % 4]);
    let turn = if quarters == 1 { Turn::Clockwise } else { Turn::Anticlockwise };
    // A constant is worked out even where it is never used.
    let kick = kick % kick_count(piece, quarters);
    let (dx, dy) = match quarters {
        2 => piece.half_turn_kicks(from)[kick],
        _ if plus => piece.srs_plus_kicks(from, turn)[kick],
        _ => piece.kicks(from, turn)[kick],
    };
    let (before, after) = (anchor(piece, from), anchor(piece, to));
    (dx + after.0 - before.0, dy + after.1 - before.1)
}

/// How many facings look different. Facing `n` looks like facing `n % this`.
pub(super) const fn distinct_facings(piece: Piece) -> usize {
    match piece {
        Piece::O => 1,
        Piece::I | Piece::S | Piece::Z => 2,
        Piece::T | Piece::J | Piece::L => 4,
    }
}
