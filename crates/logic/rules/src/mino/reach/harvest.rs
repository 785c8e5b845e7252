//! What is done with the result of a flood.

use super::{Landing, plane::Plane, shape::anchor};
use crate::mino::{Facing, Piece, Placement, Spin};

pub(super) trait Harvest<P> {
    /// Takes the anchors at which the piece can lock in `facing`, whatever the spin.
    fn resting(&mut self, facing: usize, anchors: P, spins: Option<Spins<P>>);
}

/// Resting anchors by the spin that the piece can lock with. One anchor may be in several.
#[derive(Clone, Copy)]
pub(super) struct Spins<P> {
    pub(super) none: P,
    pub(super) mini: P,
    pub(super) full: Option<P>,
}

pub(super) struct List<'a> {
    pub(super) piece: Piece,
    pub(super) landings: &'a mut Vec<Landing>,
}

impl List<'_> {
    #[inline(always)]
    fn add(&mut self, facing: Facing, anchors: impl Plane, spin: Spin) {
        let (piece, (dx, dy)) = (self.piece, anchor(self.piece, facing));
        anchors.for_each(|x, y| {
            self.landings
                .push(Landing { placement: Placement { piece, facing, x: x - dx, y: y - dy }, spin });
        });
    }
}

impl<P: Plane> Harvest<P> for List<'_> {
    #[inline(always)]
    fn resting(&mut self, facing: usize, anchors: P, spins: Option<Spins<P>>) {
        let facing = Facing::ALL[facing];
        self.add(facing, if let Some(spins) = spins { spins.none } else { anchors }, Spin::None);
        if let Some(Spins { mini, full, .. }) = spins {
            self.add(facing, mini, Spin::Mini);
            if let Some(full) = full {
                self.add(facing, full, Spin::Full);
            }
        }
    }
}

pub(super) struct Count(pub(super) u32);

impl<P: Plane> Harvest<P> for Count {
    #[inline(always)]
    fn resting(&mut self, _: usize, anchors: P, _: Option<Spins<P>>) {
        self.0 += anchors.count();
    }
}
