use std::fmt;

use bevy_ecs::prelude::*;
use chainfall_rules::{mino, puyo};
use xxhash_rust::xxh3::xxh3_64;

use crate::{AllBoards, Clock, JammerRate, MinoField, MinoPiece, PuyoField, PuyoPair, Score, Tray};

/// A hash of the essentials of a round that is the same in every release. Shown as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digest(pub u64);

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// The digest of the round as it stands: the checksum of replays and result lines.
///
/// **Saved replays depend on this layout, so it never changes.** It is XXH3-64 of the tick, and then
/// for each of [`AllBoards`]: a byte for each cell, row by row from the floor; five bytes for the
/// moving piece; the score; the carry; the tray's total. Numbers are 64 bits, little-endian.
pub fn digest(world: &World) -> Digest {
    let mut bytes = world.resource::<Clock>().tick.to_le_bytes().to_vec();
    for &board in world.resource::<AllBoards>().iter() {
        let board = world.entity(board);
        if let Some(field) = board.get::<PuyoField>() {
            bytes.extend(cells(puyo::WIDTH, puyo::HEIGHT).map(|(x, y)| field.get(x, y).code()));
        }
        if let Some(field) = board.get::<MinoField>() {
            bytes.extend(cells(mino::WIDTH, mino::HEIGHT).map(|(x, y)| field.get(x, y).code()));
        }
        let pair = board.get::<PuyoPair>().and_then(|pair| pair.0).map(|moving| {
            let (pair, at) = (moving.pair, moving.position);
            let first = ((moving.shape as u8) << 4) + pair.pivot as u8 + 1;
            [first, pair.child as u8 + 1, at.direction as u8, at.x as u8, at.y as u8]
        });
        let piece = board.get::<MinoPiece>().and_then(|piece| piece.0).map(|moving| {
            let at = moving.placement;
            [at.piece as u8 + 1, 0, at.facing as u8, at.x as u8, at.y as u8]
        });
        bytes.extend(pair.or(piece).unwrap_or_default());
        let numbers = [
            board.get::<Score>().map(|score| score.0.into()),
            board.get::<JammerRate>().map(|rate| rate.rest.into()),
            board.get::<Tray>().map(|tray| tray.total()),
        ];
        bytes.extend(numbers.into_iter().flat_map(|number| number.unwrap_or(0).to_le_bytes()));
    }
    Digest(xxh3_64(&bytes))
}

fn cells(width: usize, height: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}
