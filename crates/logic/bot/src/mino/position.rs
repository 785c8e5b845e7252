//! What the search is told.

use chainfall_rules::{
    Rules, Style,
    mino::{self, Clear, Landing, Movement, Piece, Rows, Stack, Streak},
    puyo,
    tray::Incoming,
};

use super::lock::lock;
use crate::{BoardSight, MinoSight, Play, Sight};

/// A mino board at the start of a piece, with what it knows of the fight around it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The filled cells.
    pub stack: Stack,
    /// The piece in play, then those that are shown.
    pub pieces: Vec<Piece>,
    /// What is left in the bag after the last of `pieces`; empty if that is not known.
    pub bag: Vec<Piece>,
    /// The held piece.
    pub held: Option<Piece>,
    /// Whether the piece in play may be held.
    pub can_hold: bool,
    /// REN and back-to-back.
    pub streak: Streak,
    /// The opponent's style; `None` plays alone, for the most attack a piece.
    pub opponent: Option<Style>,
    /// The tray, oldest first.
    pub incoming: Vec<Incoming>,
    /// Lines in the gauge against a puyo board.
    pub gauge: u32,
    /// How much more attack would fill the opponent's field, in the opponent's unit.
    pub opponent_room: Option<u32>,
    /// The lines that the opponent's surge would release.
    pub threat: u32,
    /// The rows that hold a garbage cell.
    pub garbage_rows: Rows,
    /// How far the late multiplier has risen, as in a board's margin.
    pub lateness: u32,
    /// Pieces locked so far in the round. The opening depends on it.
    pub locks: u32,
    /// Lines sent so far in the round, likewise. No sight shows them.
    pub sent: u32,
    /// The opponent's board, if it is a mino one.
    pub(super) rival: Option<Box<Self>>,
}

impl Position {
    /// A board that plays alone, with nothing held.
    pub fn new(stack: Stack, pieces: Vec<Piece>) -> Self {
        Self { stack, pieces, can_hold: true, ..Self::default() }
    }

    /// The position of a seat, or `None` unless it has a mino piece in play.
    pub fn from_sight(sight: &Sight) -> Option<Self> {
        let Play::Mino(own) = &sight.own.play else {
            return None;
        };
        own.moving?;
        let mut position = Self::of_board(&sight.own, own, sight.opponent.as_ref(), &sight.rules);
        if let Some(board @ BoardSight { play: Play::Mino(other), .. }) = &sight.opponent {
            let mut rival = Self::of_board(board, other, Some(&sight.own), &sight.rules);
            // It may be in the middle of a clear.
            rival.stack.remove_rows(rival.stack.full_rows());
            position.rival = Some(Box::new(rival));
        }
        Some(position)
    }

    fn of_board(board: &BoardSight, own: &MinoSight, opponent: Option<&BoardSight>, rules: &Rules) -> Self {
        let pieces = own.pieces();
        // After a hold, the piece in play is no longer the latest that was dealt.
        let in_order = if own.can_hold || own.held.is_none() { &pieces } else { &own.next };
        let dealt = board.pieces as usize + usize::from(own.held.is_some()) + pieces.len();
        Self {
            stack: *own.field.stack(),
            bag: left_in_bag(in_order, dealt),
            pieces,
            held: own.held,
            can_hold: (own.can_hold || own.moving.is_none()) && rules.mino.hold,
            streak: own.streak,
            opponent: opponent.map(|opponent| opponent.play.style()),
            incoming: board.tray.iter().copied().collect(),
            gauge: board.stored.min(rules.cross.max_gauge.into()) as u32,
            opponent_room: opponent.map(|opponent| room(opponent, rules)),
            threat: match opponent.map(|opponent| &opponent.play) {
                Some(Play::Mino(other)) => rules.mino_attack.surge(other.streak.back_to_backs),
                _ => 0,
            },
            garbage_rows: own.field.garbage_rows(),
            lateness: board.margin.lateness,
            locks: board.pieces,
            sent: 0,
            rival: None,
        }
    }

    /// Locks a piece that fits, and clears what it fills. The pieces and the tray stay as they are.
    pub fn lock(&mut self, landing: Landing, rules: &Rules) -> Clear {
        self.locks = self.locks.saturating_add(1);
        lock(landing, (&mut self.stack, &mut self.garbage_rows, &mut self.streak), false, &rules.mino)
    }

    /// Whether it faces a mino board that it can see.
    pub(super) fn is_duel(&self) -> bool {
        self.opponent == Some(Style::Mino) && self.opponent_room.is_some()
    }
}

/// Counts the bag as a person can: `dealt` pieces have been seen, ending with `latest`.
fn left_in_bag(latest: &[Piece], dealt: usize) -> Vec<Piece> {
    let drawn = dealt % Piece::ALL.len();
    let Some(first) = latest.len().checked_sub(drawn) else {
        return Vec::new();
    };
    let left: Vec<_> = Piece::ALL.into_iter().filter(|piece| !latest[first..].contains(piece)).collect();
    // A repeat means that the pieces do not come from bags.
    if left.len() + drawn == Piece::ALL.len() { left } else { Vec::new() }
}

/// The most rows under the spawn that leave room for any piece.
#[inline(always)]
pub(super) fn headroom(movement: Movement) -> u32 {
    ((movement.spawn_y + movement.spawn_lift) as u32).min(mino::HEIGHT as u32 - 2)
}

fn room(board: &BoardSight, rules: &Rules) -> u32 {
    let empty = match &board.play {
        Play::Mino(play) => headroom(rules.mino.movement(false)).saturating_sub(play.field.stack().top()),
        Play::Puyo(play) => {
            let above = |x| puyo::VISIBLE_HEIGHT.saturating_sub(play.field.height(x)) as u32;
            (0..puyo::WIDTH).map(above).sum()
        }
    };
    u64::from(empty).saturating_sub(board.tray.total()) as u32
}
