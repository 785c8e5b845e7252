//! Turns of whole sets of positions.

use super::{
    plane::Plane,
    shape::{kick, kick_count},
};
use crate::mino::{Movement, Piece};

/// Where the turns into one facing end.
#[derive(Clone, Copy)]
pub(super) struct Turned<P> {
    /// By any kick but those of `fifth`.
    pub(super) early: P,
    /// A T alone: by the fifth kick of a quarter turn.
    pub(super) fifth: P,
}

impl<P: Plane> Turned<P> {
    /// The turns of `PIECE` from what it has `reached` into facing `TO`, where it `fits`.
    #[inline(always)]
    pub(super) fn find<const PIECE: usize, const TO: usize>(
        reached: &[P; 4],
        fits: P,
        movement: Movement,
    ) -> Self {
        let mut ends = Ends { by_distance: [None; 9], fifth: fits.without(fits), fits };
        let mut turned = if const { PIECE == Piece::I as usize } && movement.srs_plus {
            ends.turn::<PIECE, TO, 1, true>(reached);
            ends.turn::<PIECE, TO, 3, true>(reached);
            ends.gather()
        } else {
            ends.turn::<PIECE, TO, 1, false>(reached);
            ends.turn::<PIECE, TO, 3, false>(reached);
            ends.gather()
        };
        if movement.half_turn {
            ends.by_distance = [None; 9];
            ends.turn::<PIECE, TO, 2, false>(reached);
            turned.early = turned.early.or(ends.gather().early);
        }
        turned
    }

    #[inline(always)]
    pub(super) fn any(self) -> P {
        self.early.or(self.fifth)
    }
}

struct Ends<P> {
    /// Moving across columns is the dear part, so kicks that go equally far across share one move.
    by_distance: [Option<P>; 9],
    fifth: P,
    fits: P,
}

impl<P: Plane> Ends<P> {
    /// Tries each kick of a turn by so many clockwise `QUARTERS`, from wherever those before it failed.
    #[inline(always)]
    fn turn<const PIECE: usize, const TO: usize, const QUARTERS: usize, const PLUS: bool>(
        &mut self,
        reached: &[P; 4],
    ) {
        let untried = &mut { reached[(TO + 4 - QUARTERS) % 4] };
        unroll!(KICK in [0, 1, 2, 3, 4, 5] {
            if const { KICK < kick_count(Piece::ALL[PIECE], QUARTERS) } {
                let (dx, dy) = const { kick(Piece::ALL[PIECE], (TO + 4 - QUARTERS) % 4, QUARTERS, PLUS, KICK) };
                if const { PIECE == Piece::T as usize && QUARTERS != 2 && KICK == 4 } {
                    self.fifth = self.fifth.or(untried.shifted((dx, dy)));
                } else {
                    let (group, raised) = (&mut self.by_distance[(dx + 4) as usize], untried.shifted((0, dy)));
                    *group = Some(if let Some(others) = *group { others.or(raised) } else { raised });
                }
                if const { KICK + 1 < kick_count(Piece::ALL[PIECE], QUARTERS) } {
                    *untried = untried.without(self.fits.shifted((-dx, -dy)));
                }
            }
        });
    }

    #[inline(always)]
    fn gather(&self) -> Turned<P> {
        let mut early = self.fits.without(self.fits);
        unroll!(GROUP in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
            if let Some(group) = self.by_distance[GROUP] {
                early = early.or(group.shifted((GROUP as i8 - 4, 0)));
            }
        });
        Turned { early: early.and(self.fits), fifth: self.fifth.and(self.fits) }
    }
}
