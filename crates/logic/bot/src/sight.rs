//! What a person sees of a game, and so all that a bot may know.

use std::sync::Arc;

use chainfall_rules::{FallSpeed, Handling, Rules, Style, jammer::Margin, mino, puyo, tray::Tray};

/// The game from one seat, between two ticks.
#[derive(Clone, Debug)]
pub struct Sight {
    /// The rules in force.
    pub rules: Arc<Rules>,
    /// The round's clock.
    pub ticks: u64,
    /// The bot's own board.
    pub own: BoardSight,
    /// The board that it attacks; `None` when it plays alone.
    pub opponent: Option<BoardSight>,
}

impl Sight {
    /// The style that the bot's attacks are reckoned against.
    pub fn target_style(&self) -> Style {
        self.opponent.as_ref().unwrap_or(&self.own).play.style()
    }
}

/// One board.
#[derive(Clone, Debug)]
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
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a sight is made every tick, so it avoids boxing")]
pub enum Play {
    /// A puyo board.
    Puyo(PuyoSight),
    /// A mino board.
    Mino(MinoSight),
}

impl Play {
    /// Which style this is.
    pub const fn style(&self) -> Style {
        match self {
            Self::Puyo(_) => Style::Puyo,
            Self::Mino(_) => Style::Mino,
        }
    }
}

/// A puyo board.
#[derive(Clone, Debug)]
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
#[derive(Clone, Debug)]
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
