//! What lets a seat have a move by a deadline: searches of any size, apart from the bot, and ahead of time.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Bot, Play, Sight};

/// The size of a search: the bot's own, halved so many times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort(u32);

impl Effort {
    /// The bot's own search.
    pub const FULL: Self = Self(0);
    /// Still sound, and brief enough for a frame to wait for.
    pub const LEAST: Self = Self(6);

    /// So many `times` half as much.
    #[must_use]
    pub fn halved(self, times: u32) -> Self {
        Self(self.0.saturating_add(times).min(Self::LEAST.0))
    }

    /// How many such searches make a full one.
    pub const fn divisor(self) -> u32 {
        1 << self.0
    }

    /// This share of `full`, but no less than `floor` unless `full` is.
    pub(crate) fn of(self, full: u32, floor: u32) -> u32 {
        (full >> self.0).max(floor.min(full))
    }

    /// About its square root, for one of two measures that multiply.
    pub(crate) const fn root(self) -> Self {
        Self(self.0 / 2)
    }
}

/// A bot that can leave its searches to twins, and go on playing meanwhile.
pub trait Anytime: Bot + Serialize + DeserializeOwned + 'static {
    /// A copy that thinks with this `effort`.
    #[must_use]
    fn twin(&self, effort: Effort) -> Self;

    /// Whether its full search for this piece is no larger than the [least](Effort::LEAST).
    fn is_brief(&self) -> bool;

    /// The ticks for which it would leave the piece in play alone even if it had a move.
    fn patience(&self, sight: &Sight) -> u64;

    /// What it will see when it next needs a move, if it can tell. The opponent is as now.
    fn foresee(&self, sight: &Sight) -> Option<Sight>;

    /// Takes the move that `twin` has chosen, if the piece in play can still make it.
    fn follow(&mut self, twin: Self, sight: &Sight) -> bool;

    /// Has a twin choose a move for `sight`, which it may not have seen yet.
    fn decide(&mut self, sight: &Sight) {
        self.needs_thought(sight);
        self.think(sight);
    }
}

/// Whether a move that was chosen for `asked` suits `now`: the board is the same, and nothing is about to
/// land that was not known of.
pub fn is_same_question(asked: &Sight, now: &Sight) -> bool {
    let is_same_play = match (&asked.own.play, &now.own.play) {
        (Play::Puyo(asked), Play::Puyo(now)) => {
            asked.field == now.field && now.pairs().first() == asked.pairs().first()
        }
        (Play::Mino(asked), Play::Mino(now)) => {
            (asked.field, asked.held) == (now.field, now.held)
                && now.pieces().first() == asked.pieces().first()
        }
        _ => false,
    };
    is_same_play && asked.own.pieces == now.own.pieces && now.own.tray.ready() <= asked.own.tray.total()
}
