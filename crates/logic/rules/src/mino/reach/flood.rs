//! The flood itself, compiled for each piece so that every shift is by a constant.

use super::{
    plane::Plane,
    shape::{cell_to_anchor, distinct_facings, kick, to_anchor},
};
use crate::mino::{Piece, Placement, Spin, Stack, WIDTH};

/// Over a stack this low, a new piece can take any facing and column before it falls.
const OPEN_SKY: u32 = 16;

/// Repeats a block with a constant bound to each value in turn.
macro_rules! unroll {
    ($name:ident in [$($value:literal),+] $body:block) => {
        $({
            const $name: usize = $value;
            $body
        })+
    };
}

/// What is done with the result of a flood.
pub(super) trait Harvest {
    /// Takes the anchors at which the piece can lock in `facing`, whatever the spin.
    fn resting<P: Plane>(&mut self, facing: usize, anchors: P, spins: Option<Spins<P>>);
}

/// The resting anchors of a T by the spin that it can lock with. One anchor may be in several.
#[derive(Clone, Copy)]
pub(super) struct Spins<P>(pub(super) [(Spin, P); 3]);

/// Finds where `piece` can lock on a `stack` that is `height` rows tall.
#[inline(always)]
pub(super) fn flood_piece<P: Plane>(stack: &Stack, height: u32, piece: Piece, harvest: &mut impl Harvest) {
    unroll!(PIECE in [0, 1, 2, 3, 4, 5, 6] {
        if piece as usize == PIECE {
            Flood::<P, PIECE>::run(stack, height, harvest);
        }
    });
}

struct Flood<P, const PIECE: usize> {
    free: P,
    /// For each facing, the anchors at which the piece fits.
    fits: [P; 4],
    /// Those that it is known to reach.
    reached: [P; 4],
}

impl<P: Plane, const PIECE: usize> Flood<P, PIECE> {
    const PIECE: Piece = Piece::ALL[PIECE];
    const DISTINCT: usize = distinct_facings(Self::PIECE);

    #[inline(always)]
    fn run(stack: &Stack, height: u32, harvest: &mut impl Harvest) {
        let free = P::free_cells(stack);
        let nothing = free.without(free);
        let mut seeds = [nothing; 4];
        if height <= OPEN_SKY {
            let mut uncovered = free;
            unroll!(ROWS in [1, 2, 4, 8] {
                uncovered = uncovered.and(uncovered.shifted((0, -(ROWS as i8))));
            });
            seeds = Self::fit(uncovered);
        } else if let Some(spawn) = Placement::spawn(Self::PIECE, stack) {
            let (x, y) = const { to_anchor(Self::PIECE, 0, (0, 0)) };
            let mut others = Stack { columns: [!0; WIDTH] };
            others.columns[(spawn.x + x) as usize] ^= 1 << (spawn.y + y);
            seeds[0] = P::free_cells(&others);
        }

        let mut flood = Self { free, fits: Self::fit(free), reached: seeds };
        // Whether a place can be turned into is known only once the flood is complete.
        let may_spin = matches!(Self::PIECE, Piece::T) && flood.has_cornered_rest();
        if height > OPEN_SKY {
            while flood.step() {}
        }
        // Most overhangs are passed in two steps, which cost less than a mispredicted branch.
        flood.step();
        flood.step();
        while may_spin || flood.misses_a_rest() {
            let turned = Self::DISTINCT > 1 && flood.turn_all();
            if !(flood.step() | turned) {
                break;
            }
        }

        let spawned = if height <= OPEN_SKY { nothing } else { seeds[0] };
        unroll!(FACING in [0, 1, 2, 3] {
            if FACING < Self::DISTINCT {
                let anchors = flood.rests(FACING).and(flood.reached_alike(FACING));
                let unmoved = if FACING == 0 { spawned } else { nothing };
                let spins = if may_spin { Some(flood.spins::<FACING>(anchors, unmoved)) } else { None };
                harvest.resting(FACING, anchors, spins);
            }
        });
    }

    /// For each facing, the anchors at which all four cells are in `cells`.
    #[inline(always)]
    fn fit(cells: P) -> [P; 4] {
        let mut fits = [cells; 4];
        unroll!(FACING in [0, 1, 2, 3] {
            if FACING < Self::DISTINCT {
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

    /// Turns both ways from everywhere, and tells whether that reached anything new.
    #[inline(always)]
    fn turn_all(&mut self) -> bool {
        // All four are found before any is added, so that the processor can work on them side by side.
        let mut ends = self.reached;
        unroll!(FACING in [0, 1, 2, 3] {
            ends[FACING] = self.turned_into::<FACING, 0, 5>();
        });
        let new = self.reach(0, ends[0]).or(self.reach(1, ends[1]));
        !new.or(self.reach(2, ends[2]).or(self.reach(3, ends[3]))).is_empty()
    }

    /// Where turns into facing `TO` end, by the kicks from `FIRST` up to `END`.
    #[inline(always)]
    fn turned_into<const TO: usize, const FIRST: usize, const END: usize>(&self) -> P {
        // Moving across columns is the dear part, so kicks that go equally far across share one move.
        let mut by_distance = [None::<P>; 9];
        unroll!(QUARTERS in [1, 3] {
            let untried = &mut { self.reached[(TO + 4 - QUARTERS) % 4] };
            unroll!(KICK in [0, 1, 2, 3, 4] {
                let (dx, dy) = const { kick(Self::PIECE, (TO + 4 - QUARTERS) % 4, QUARTERS, KICK) };
                if (FIRST..END).contains(&KICK) {
                    let (group, raised) = (&mut by_distance[(dx + 4) as usize], untried.shifted((0, dy)));
                    *group = Some(if let Some(others) = *group { others.or(raised) } else { raised });
                }
                if const { KICK + 1 < END } {
                    *untried = untried.without(self.fits[TO].shifted((-dx, -dy)));
                }
            });
        });
        let mut ends = self.free.without(self.free);
        unroll!(GROUP in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
            if let Some(group) = by_distance[GROUP] {
                ends = ends.or(group.shifted((GROUP as i8 - 4, 0)));
            }
        });
        ends.and(self.fits[TO])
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

    #[inline(always)]
    fn spins<const FACING: usize>(&self, anchors: P, unmoved: P) -> Spins<P> {
        let (open, open_in_front) = self.open_corners::<FACING>();
        let (early, last) = (self.turned_into::<FACING, 0, 4>(), self.turned_into::<FACING, 4, 5>());
        let cornered = anchors.without(open);
        Spins([
            (Spin::None, anchors.and(open.or(unmoved).or(self.stepped(FACING)))),
            (Spin::Mini, cornered.and(early).and(open_in_front)),
            (Spin::Full, cornered.and(early.without(open_in_front).or(last))),
        ])
    }
}
