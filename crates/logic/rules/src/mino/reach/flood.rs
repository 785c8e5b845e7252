//! The flood itself, compiled for each piece so that every shift is by a constant.

use super::{
    harvest::{Harvest, Spins},
    plane::Plane,
    shape::{cell_to_anchor, distinct_facings, to_anchor},
    turns::Turned,
};
use crate::mino::{Facing, Movement, Piece, Stack, WIDTH};

/// Over a stack this low, a new piece can take any facing and column before it falls.
const OPEN_SKY: u32 = 16;

/// Finds where `piece` can lock on a `stack` that is at most `height` rows tall.
#[inline(always)]
pub(super) fn flood_piece<P: Plane>(
    stack: &Stack,
    height: u32,
    piece: Piece,
    movement: Movement,
    harvest: &mut (impl Harvest<P> + ?Sized),
) {
    unroll!(PIECE in [0, 1, 2, 3, 4, 5, 6] {
        if piece as usize == PIECE {
            P::apart(
                #[inline(always)]
                || Flood::<P, PIECE>::run(stack, height, movement, harvest),
            );
        }
    });
}

struct Flood<P, const PIECE: usize> {
    free: P,
    /// For each facing, the anchors at which the piece fits.
    fits: [P; 4],
    /// Those that it is known to reach.
    reached: [P; 4],
    /// Those that it is known to turn into.
    turned: [Turned<P>; 4],
    movement: Movement,
}

impl<P: Plane, const PIECE: usize> Flood<P, PIECE> {
    const PIECE: Piece = Piece::ALL[PIECE];
    const DISTINCT: usize = distinct_facings(Self::PIECE);
    const IS_T: bool = matches!(Self::PIECE, Piece::T);

    #[inline(always)]
    fn run(stack: &Stack, height: u32, movement: Movement, harvest: &mut (impl Harvest<P> + ?Sized)) {
        let free = P::free_cells(stack);
        let nothing = free.without(free);
        let mut seeds = [nothing; 4];
        if height <= OPEN_SKY {
            let mut uncovered = free;
            unroll!(ROWS in [1, 2, 4, 8] {
                uncovered = uncovered.and(uncovered.shifted((0, -(ROWS as i8))));
            });
            seeds = Self::fit(uncovered);
        } else if let Some(spawn) = movement.spawn(Self::PIECE, stack) {
            let (x, y) = const { to_anchor(Self::PIECE, 0, (0, 0)) };
            let mut others = Stack { columns: [!0; WIDTH] };
            others.columns[(spawn.x + x) as usize] ^= 1 << (spawn.y + y);
            seeds[0] = P::free_cells(&others);
        }

        let turned = [Turned { early: nothing, fifth: nothing }; 4];
        let mut flood = Self { free, fits: Self::fit(free), reached: seeds, turned, movement };
        let spawned = if height <= OPEN_SKY { nothing } else { seeds[0] };
        // Whether a place can be turned into is known only once the flood is complete. A place where the
        // piece cannot move needs no such proof, unless it appears there.
        let has_corners = Self::IS_T && flood.has_cornered_rest();
        let needs_every_turn = has_corners || !flood.immobile(0).and(spawned).is_empty();
        if height > OPEN_SKY {
            while flood.step() {}
        }
        // Most overhangs are passed in two steps, which cost less than a mispredicted branch.
        flood.step();
        flood.step();
        while needs_every_turn || flood.misses_a_rest() {
            let turned = const { Self::DISTINCT > 1 } && flood.turn_all();
            if !(flood.step() | turned) {
                break;
            }
        }

        unroll!(FACING in [0, 1, 2, 3] {
            if const { FACING < Self::DISTINCT } {
                let anchors = flood.rests(FACING).and(flood.reached_alike(FACING));
                let unmoved = if FACING == 0 { spawned } else { nothing };
                let spins = if const { Self::IS_T } && has_corners {
                    Some(flood.spins_by_corners::<FACING>(anchors, unmoved))
                } else if movement.all_spins {
                    Some(flood.spins_by_immobility(FACING, anchors, unmoved))
                } else {
                    None
                };
                harvest.resting(FACING, anchors, spins);
            }
        });
    }

    /// For each facing, the anchors at which all four cells are in `cells`.
    #[inline(always)]
    fn fit(cells: P) -> [P; 4] {
        let mut fits = [cells; 4];
        unroll!(FACING in [0, 1, 2, 3] {
            if const { FACING < Self::DISTINCT } {
                fits[FACING] = cells.shifted(const { cell_to_anchor(Self::PIECE, FACING, 0) });
                unroll!(CELL in [1, 2, 3] {
                    let cell = cells.shifted(const { cell_to_anchor(Self::PIECE, FACING, CELL) });
                    fits[FACING] = fits[FACING].and(cell);
                });
            } else {
                fits[FACING] = fits[FACING % Self::DISTINCT];
            }
        });
        fits
    }

    /// The anchors at which the piece fits and cannot fall.
    #[inline(always)]
    fn rests(&self, facing: usize) -> P {
        self.fits[facing].without(self.fits[facing].shifted((0, 1)))
    }

    /// What is reached in `facing` or in its look-alike.
    #[inline(always)]
    fn reached_alike(&self, facing: usize) -> P {
        if Self::DISTINCT == 2 {
            self.reached[facing].or(self.reached[facing + 2])
        } else {
            self.reached[facing]
        }
    }

    #[inline(always)]
    fn misses_a_rest(&self) -> bool {
        let mut missed = self.rests(0).without(self.reached_alike(0));
        unroll!(FACING in [1, 2, 3] {
            if FACING < Self::DISTINCT {
                missed = missed.or(self.rests(FACING).without(self.reached_alike(FACING)));
            }
        });
        !missed.is_empty()
    }

    /// Where one shift or one row of drop leads.
    #[inline(always)]
    fn stepped(&self, facing: usize) -> P {
        let from = self.reached[facing];
        from.shifted((-1, 0)).or(from.shifted((1, 0))).or(from.shifted((0, -1))).and(self.fits[facing])
    }

    /// Adds `anchors` to what is reached, and returns the new ones.
    #[inline(always)]
    fn reach(&mut self, facing: usize, anchors: P) -> P {
        let new = anchors.without(self.reached[facing]);
        self.reached[facing] = self.reached[facing].or(anchors);
        new
    }

    /// Takes one step from everywhere, and tells whether that reached anything new.
    #[inline(always)]
    fn step(&mut self) -> bool {
        let mut new = self.reach(0, self.stepped(0));
        unroll!(FACING in [1, 2, 3] {
            if Self::DISTINCT > 1 {
                new = new.or(self.reach(FACING, self.stepped(FACING)));
            }
        });
        !new.is_empty()
    }

    /// Turns every way from everywhere, and tells whether that reached anything new.
    #[inline(always)]
    fn turn_all(&mut self) -> bool {
        // All four are found before any is added, so that the processor can work on them side by side.
        unroll!(FACING in [0, 1, 2, 3] {
            self.turned[FACING] = P::apart(
                #[inline(always)]
                || Turned::find::<PIECE, FACING>(&self.reached, self.fits[FACING], self.movement),
            );
        });
        let [north, east, south, west] = self.turned;
        let new = self.reach(0, north.any()).or(self.reach(1, east.any()));
        !new.or(self.reach(2, south.any()).or(self.reach(3, west.any()))).is_empty()
    }

    /// The anchors of a T with more than one free corner, and those with a free corner in front.
    #[inline(always)]
    fn open_corners<const FACING: usize>(&self) -> (P, P) {
        const CORNERS: [(i8, i8); 4] = [(-1, 1), (1, 1), (1, -1), (-1, -1)];
        let mut free = [self.free; 4];
        unroll!(CORNER in [0, 1, 2, 3] {
            free[CORNER] = self.free.shifted(const { to_anchor(Piece::T, FACING, CORNERS[(FACING + CORNER) % 4]) });
        });
        let [a, b, c, d] = free;
        (a.and(b).or(c.and(d)).or(a.or(b).and(c.or(d))), a.or(b))
    }

    #[inline(always)]
    fn has_cornered_rest(&self) -> bool {
        let mut cornered = self.free.without(self.free);
        unroll!(FACING in [0, 1, 2, 3] {
            cornered = cornered.or(self.rests(FACING).without(self.open_corners::<FACING>().0));
        });
        !cornered.is_empty()
    }

    /// Where the rules make that a spin: the anchors from which the piece cannot move.
    #[inline(always)]
    fn immobile(&self, facing: usize) -> P {
        let fits = self.fits[facing];
        if !self.movement.all_spins {
            return fits.without(fits);
        }
        self.rests(facing).without(fits.shifted((-1, 0)).or(fits.shifted((1, 0))).or(fits.shifted((0, -1))))
    }

    #[inline(always)]
    fn spins_by_immobility(&self, facing: usize, anchors: P, unmoved: P) -> Spins<P> {
        let turned = match Self::DISTINCT {
            // An O turns where it is.
            1 => anchors,
            2 => self.turned[facing].any().or(self.turned[facing + 2].any()),
            _ => self.turned[facing].any(),
        };
        let immobile = anchors.and(self.immobile(facing));
        Spins {
            none: anchors.without(immobile.without(unmoved)),
            mini: immobile.without(unmoved.without(turned)),
            full: None,
        }
    }

    #[inline(always)]
    fn spins_by_corners<const FACING: usize>(&self, anchors: P, unmoved: P) -> Spins<P> {
        let (open, open_in_front) = self.open_corners::<FACING>();
        let Turned { mut early, mut fifth } = self.turned[FACING];
        if !self.movement.fifth_kick_is_full(Facing::ALL[FACING]) {
            (early, fifth) = (early.or(fifth), fifth.without(fifth));
        }
        let cornered = anchors.without(open);
        let others = self.spins_by_immobility(FACING, anchors.and(open), unmoved);
        Spins {
            none: others.none.or(cornered.and(unmoved.or(self.stepped(FACING)))),
            mini: others.mini.or(cornered.and(early).and(open_in_front)),
            full: Some(cornered.and(early.without(open_in_front).or(fifth))),
        }
    }
}
