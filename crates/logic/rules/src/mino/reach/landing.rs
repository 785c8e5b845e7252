//! The generator's results, and the calls that give them.

use serde::{Deserialize, Serialize};

use super::{
    flood::{Harvest, Spins, flood_piece},
    plane::{Columns, Plane},
    shape::{anchor, distinct_facings},
};
use crate::mino::{Facing, Piece, Placement, Spin, Stack};

/// One way to lock a piece. Two landings are equal if they fill the same cells with the same spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Landing {
    /// Where it rests. Of facings that look alike, this has the first.
    pub placement: Placement,
    /// The spin that it locks with.
    pub spin: Spin,
}

impl Landing {
    /// The landing that fills the cells of `placement`.
    pub const fn new(placement: Placement, spin: Spin) -> Self {
        let Placement { piece, facing, x, y } = placement;
        let first = Facing::ALL[facing as usize % distinct_facings(piece)];
        let (own, alike) = (anchor(piece, facing), anchor(piece, first));
        let (x, y) = (x.saturating_add(own.0 - alike.0), y.saturating_add(own.1 - alike.1));
        Self { placement: Placement { piece, facing: first, x, y }, spin }
    }
}

impl Stack {
    /// Appends every landing that shifts, turns and one-row drops reach from the spawn of `piece`.
    ///
    /// A place that a T can enter with different spins is listed once for each. The order may differ
    /// between processors, so sort the list or break ties by value where results must repeat.
    ///
    /// ```
    /// use chainfall_rules::mino::{Field, Piece, Spin};
    ///
    /// let field = Field::from_rows(&["##........", "#...######", "##.#######"])?;
    /// let mut landings = Vec::new();
    /// field.stack().landings(Piece::T, &mut landings);
    /// assert!(landings.iter().any(|landing| landing.spin == Spin::Full));
    /// # Ok::<(), chainfall_rules::GridError>(())
    /// ```
    pub fn landings(&self, piece: Piece, landings: &mut Vec<Landing>) {
        let list = &mut List { piece, landings };
        #[cfg(target_arch = "x86_64")]
        if super::bands::try_low(self, piece, list) || super::bands::try_bands::<2>(self, piece, list) {
            return;
        }
        self.flood_portably(list);
    }

    /// How many distinct sets of cells the [`landings`](Self::landings) of `piece` fill.
    pub fn count_placements(&self, piece: Piece) -> u32 {
        let mut count = Count(0);
        #[cfg(target_arch = "x86_64")]
        if super::bands::try_low(self, piece, &mut count) {
            return count.0;
        }
        self.count_portably(piece, &mut count);
        count.0
    }

    #[inline(never)]
    fn count_portably(&self, piece: Piece, count: &mut Count) {
        flood_piece::<Columns>(self, self.top(), piece, count);
    }

    #[inline(never)]
    pub(super) fn flood_portably(&self, list: &mut List) {
        flood_piece::<Columns>(self, self.top(), list.piece, list);
    }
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

impl Harvest for List<'_> {
    #[inline(always)]
    fn resting<P: Plane>(&mut self, facing: usize, anchors: P, spins: Option<Spins<P>>) {
        let Some(Spins(spins)) = spins else {
            return self.add(Facing::ALL[facing], anchors, Spin::None);
        };
        for (spin, anchors) in spins {
            self.add(Facing::ALL[facing], anchors, spin);
        }
    }
}

struct Count(u32);

impl Harvest for Count {
    #[inline(always)]
    fn resting<P: Plane>(&mut self, _: usize, anchors: P, _: Option<Spins<P>>) {
        self.0 += anchors.count();
    }
}
