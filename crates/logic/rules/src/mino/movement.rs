//! The rules that decide where a piece can go, and what it is judged to have done there.

use super::{Facing, HEIGHT, Piece, Placement, Spin, Stack, VISIBLE_HEIGHT};
use crate::{Turn, ruleset::MinoRules};

/// How pieces appear, turn and spin: those keys of `[mino]`, as a small value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are those of `MinoRules`")]
pub struct Movement {
    pub half_turn: bool,
    pub srs_plus: bool,
    pub all_spins: bool,
    pub fifth_kick_upright_only: bool,
    /// The `y` at which a piece appears.
    pub spawn_y: i8,
    /// The most rows that it is lifted if that is blocked.
    pub spawn_lift: i8,
}

impl MinoRules {
    /// How a piece moves, given whether the lock before it cleared lines.
    #[inline]
    pub fn movement(&self, after_clear: bool) -> Movement {
        let lift = if self.clutch && after_clear { HEIGHT as u32 } else { self.spawn_lift };
        Movement {
            half_turn: self.half_turn,
            srs_plus: self.srs_plus,
            all_spins: self.all_spins,
            fifth_kick_upright_only: self.fifth_kick_upright_only,
            spawn_y: self.spawn_row.min(HEIGHT as u32) as i8 - 1,
            spawn_lift: lift.min(HEIGHT as u32) as i8,
        }
    }

    /// Whether locking at `placement` loses the round.
    #[inline]
    pub fn loses_by_locking(&self, placement: Placement) -> bool {
        self.lock_out && placement.locks_out()
    }
}

impl Movement {
    /// That of the `classic` rules.
    pub const CLASSIC: Self = Self {
        half_turn: false,
        srs_plus: false,
        all_spins: false,
        fifth_kick_upright_only: false,
        spawn_y: VISIBLE_HEIGHT as i8 - 1,
        spawn_lift: 1,
    };

    /// Where a new piece appears, or `None` if there is no room and the board has lost.
    pub fn spawn(self, piece: Piece, stack: &Stack) -> Option<Placement> {
        let usual = Placement { piece, facing: Facing::North, x: 4, y: self.spawn_y };
        (0..=self.spawn_lift).find_map(|rows| usual.moved(0, rows, stack))
    }

    /// The placement after a quarter turn, and the spin that it would be if it locked there.
    pub fn turned(self, from: Placement, turn: Turn, stack: &Stack) -> Option<(Placement, Spin)> {
        let kicks = match self.srs_plus {
            true => from.piece.srs_plus_kicks(from.facing, turn),
            false => from.piece.kicks(from.facing, turn),
        };
        let (kick, to) = kicked(Placement { facing: from.facing.turned(turn), ..from }, &kicks, stack)?;
        let is_fifth = kick == kicks.len() - 1 && self.fifth_kick_is_full(to.facing);
        Some((to, self.spin(to, is_fifth, stack)))
    }

    /// The same for a half turn; `None` too where the rules have none.
    pub fn half_turned(self, from: Placement, stack: &Stack) -> Option<(Placement, Spin)> {
        let kicks = self.half_turn.then(|| from.piece.half_turn_kicks(from.facing))?;
        let (_, to) = kicked(Placement { facing: from.facing.opposite(), ..from }, kicks, stack)?;
        Some((to, self.spin(to, false, stack)))
    }

    /// Whether the fifth offset of a quarter turn into `facing` makes a T-spin full.
    pub(super) const fn fifth_kick_is_full(self, facing: Facing) -> bool {
        !self.fifth_kick_upright_only || matches!(facing, Facing::East | Facing::West)
    }

    fn spin(self, at: Placement, by_fifth_kick: bool, stack: &Stack) -> Spin {
        // Clockwise from the top left, so a facing's front corners are its own and the next.
        let corners =
            [(-1, 1), (1, 1), (1, -1), (-1, -1)].map(|(dx, dy)| stack.is_blocked(at.x + dx, at.y + dy));
        let front = at.facing as usize;
        if at.piece == Piece::T && corners.iter().filter(|&&filled| filled).count() >= 3 {
            if by_fifth_kick || corners[front] && corners[(front + 1) % 4] { Spin::Full } else { Spin::Mini }
        } else if self.all_spins && at.is_immobile(stack) {
            Spin::Mini
        } else {
            Spin::None
        }
    }
}

/// The first of `kicks` that fits, and where it leads.
fn kicked(turned: Placement, kicks: &[(i8, i8)], stack: &Stack) -> Option<(usize, Placement)> {
    kicks.iter().enumerate().find_map(|(kick, &(dx, dy))| Some((kick, turned.moved(dx, dy, stack)?)))
}
