//! A board between two ticks as a plain value: what CPUs, the lab and scenarios work with.

use serde::{Deserialize, Serialize};

use crate::{FallSpeed, Handling, Rules, Style, jammer::Margin, mino, puyo, tray::Tray};

/// One board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BoardSight {
    /// The field and its pieces.
    pub play: Play,
    /// Pieces locked so far, which tells one piece from the next.
    pub pieces: u32,
    /// What is coming to it.
    pub tray: Tray,
    /// Its rate in force.
    pub rate: u32,
    /// Its carry.
    pub rest: u32,
    /// Where it stands in margin time.
    pub margin: Margin,
    /// Against the other style: a puyo board's stored jammers, or a mino board's gauge.
    pub stored: u64,
    /// How fast pieces fall, if they do.
    pub gravity: Option<FallSpeed>,
    /// How its controls respond.
    pub handling: Handling,
    /// The mode rewards firing each piece's longest chain at once, over building.
    pub hurried: bool,
}

/// The part of a board that depends on its style.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "a sight is made every tick, so it avoids boxing")]
pub enum Play {
    /// A puyo board.
    Puyo(PuyoSight),
    /// A mino board.
    Mino(MinoSight),
}

impl Play {
    /// A puyo board that waits for the first of `next`.
    pub const fn puyo_at_rest(field: puyo::Field, next: Vec<puyo::Pair>) -> Self {
        Self::Puyo(PuyoSight { field, moving: None, next, links: 0, popping: false, all_clear: false })
    }

    /// A mino board that waits for the first of `next`.
    pub fn mino_at_rest(field: mino::Field, next: Vec<mino::Piece>, held: Option<mino::Piece>) -> Self {
        Self::Mino(MinoSight {
            field,
            moving: None,
            next,
            held,
            can_hold: true,
            streak: mino::Streak::default(),
        })
    }

    /// Whether the piece in play would pop or clear anything if it dropped straight down.
    pub fn clears_if_dropped(&self, rules: &Rules) -> bool {
        match *self {
            Self::Puyo(PuyoSight { mut field, moving: Some(moving), .. }) => {
                field.lock(moving.pair, moving.position);
                field.collapse();
                field.find_pop(&rules.puyo).is_some()
            }
            Self::Mino(MinoSight { mut field, moving: Some(moving), .. }) => {
                let landed = moving.placement.dropped(field.stack());
                field.lock(landed);
                field.stack().full_rows().count() > 0 && !rules.mino.loses_by_locking(landed)
            }
            _ => false,
        }
    }

    /// Which style this is.
    pub const fn style(&self) -> Style {
        match self {
            Self::Puyo(_) => Style::Puyo,
            Self::Mino(_) => Style::Mino,
        }
    }
}

/// A puyo board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PuyoSight {
    /// The field. During a pop it still holds the puyos that are popping.
    pub field: puyo::Field,
    /// The pair in play.
    pub moving: Option<puyo::MovingPair>,
    /// The next pairs that are shown.
    pub next: Vec<puyo::Pair>,
    /// Links scored so far by the chain in progress.
    pub links: u32,
    /// The last of those links is still in the field, popping.
    pub popping: bool,
    /// An all clear will add to the next chain.
    pub all_clear: bool,
}

/// A mino board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MinoSight {
    /// The field. During a clear it still holds the full rows.
    pub field: mino::Field,
    /// The piece in play.
    pub moving: Option<mino::MovingPiece>,
    /// The next pieces that are shown.
    pub next: Vec<mino::Piece>,
    /// The held piece.
    pub held: Option<mino::Piece>,
    /// Whether hold would work now.
    pub can_hold: bool,
    /// REN and back-to-back.
    pub streak: mino::Streak,
}

impl PuyoSight {
    /// The pair in play, if there is one, and then the next.
    pub fn pairs(&self) -> Vec<puyo::Pair> {
        self.moving.map(|moving| moving.pair).into_iter().chain(self.next.iter().copied()).collect()
    }
}

impl MinoSight {
    /// The piece in play, if there is one, and then the next.
    pub fn pieces(&self) -> Vec<mino::Piece> {
        self.moving
            .map(|moving| moving.placement.piece)
            .into_iter()
            .chain(self.next.iter().copied())
            .collect()
    }

    /// The piece that a press of hold would bring into play, if it would work and that piece is shown.
    pub fn brought_by_hold(&self, rules: &Rules) -> Option<mino::Piece> {
        mino::hold::brought(self.held, || self.next.first().copied())
            .filter(|_| self.can_hold && rules.mino.hold)
    }
}
