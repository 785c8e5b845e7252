//! The generator's results, and the calls that give them.

use serde::{Deserialize, Serialize};

use super::{
    flood::flood_piece,
    harvest::{Count, Harvest, List},
    plane::Columns,
    shape::{anchor, distinct_facings},
    vectors,
};
use crate::mino::{Facing, HEIGHT, Movement, Piece, Placement, Spin, Stack};

/// Pieces appear at these heights under any rule file, and the quick floods count on it.
const USUAL_SPAWNS: std::ops::Range<i8> = 19..24;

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
    /// [`landings_by`](Self::landings_by) under the `classic` rules.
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
        if !vectors::try_classic(self, piece, list) {
            self.flood_any_height(Movement::CLASSIC, list);
        }
    }

    /// Appends every landing that shifts, turns and one-row drops reach from the spawn of `piece`.
    ///
    /// A place that can be entered with different spins is listed once for each. The order may differ
    /// between processors, so sort the list or break ties by value where results must repeat.
    pub fn landings_by(&self, piece: Piece, movement: Movement, landings: &mut Vec<Landing>) {
        if movement == Movement::CLASSIC {
            return self.landings(piece, landings);
        }
        let list = &mut List { piece, landings };
        if !USUAL_SPAWNS.contains(&movement.spawn_y) {
            self.flood_portably(HEIGHT as u32, piece, movement, list);
        } else if !vectors::try_bands::<1>(self, movement, list) {
            self.flood_any_height(movement, list);
        }
    }

    /// How many distinct sets of cells the [`landings`](Self::landings) of `piece` fill.
    pub fn count_placements(&self, piece: Piece) -> u32 {
        let mut count = Count(0);
        if vectors::try_classic(self, piece, &mut count) {
            return count.0;
        }
        // A count of its own, so that the one above can stay in a register.
        let mut count = Count(0);
        self.flood_portably(self.top(), piece, Movement::CLASSIC, &mut count);
        count.0
    }

    fn flood_any_height(&self, movement: Movement, list: &mut List) {
        if !vectors::try_bands::<2>(self, movement, list) {
            self.flood_portably(self.top(), list.piece, movement, list);
        }
    }

    #[inline(never)]
    pub(super) fn flood_portably(
        &self,
        height: u32,
        piece: Piece,
        movement: Movement,
        harvest: &mut dyn Harvest<Columns>,
    ) {
        flood_piece(self, height, piece, movement, harvest);
    }
}
