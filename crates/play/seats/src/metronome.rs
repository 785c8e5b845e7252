use chainfall_bot::{Play, Sight};
use chainfall_rules::{Button, Buttons, TICKS_PER_SECOND};

/// Holds a bot to a pace: it may start on a piece only a set time after it started on the last.
pub(crate) struct Metronome {
    milliticks_per_piece: u64,
    next_beat: u64,
    started: Option<u32>,
    /// The piece that it may steer before its beat, but not drop.
    steered: Option<u32>,
}

/// Whether the bot's own board has a piece in play.
pub(crate) const fn has_piece(sight: &Sight) -> bool {
    match &sight.own.play {
        Play::Puyo(board) => board.moving.is_some(),
        Play::Mino(board) => board.moving.is_some(),
    }
}

impl Metronome {
    pub(crate) fn new(pieces_per_second: f64) -> Self {
        let milliticks_per_piece = (f64::from(TICKS_PER_SECOND) * 1000.0 / pieces_per_second).round() as u64;
        Self { milliticks_per_piece, next_beat: 0, started: None, steered: None }
    }

    /// Whether the bot may act in this tick.
    pub(crate) fn allows(&mut self, sight: &Sight) -> bool {
        if !has_piece(sight) || self.started == Some(sight.own.pieces) {
            return true;
        }
        let now = sight.ticks.saturating_mul(1000);
        if now < self.next_beat {
            if could_lock_in(sight, (self.next_beat - now) / 1000) {
                self.steered = Some(sight.own.pieces);
            }
            return self.steered == Some(sight.own.pieces);
        }
        // A fraction of a tick carries over, but time lost to a clear is not made up.
        self.next_beat =
            self.next_beat.max(now.saturating_sub(999)).saturating_add(self.milliticks_per_piece);
        (self.started, self.steered) = (Some(sight.own.pieces), None);
        true
    }

    /// What is let through of the buttons that it has allowed.
    pub(crate) fn hold_back(&self, buttons: Buttons) -> Buttons {
        if self.steered.is_some() { buttons.without(Button::HardDrop.into()) } else { buttons }
    }
}

/// Whether rising gravity might lock the piece where it appeared, if it were left for so many `ticks`.
fn could_lock_in(sight: &Sight, ticks: u64) -> bool {
    let rules = &sight.rules.mino;
    matches!(sight.own.play, Play::Mino(_))
        && rules.speed_up > 0
        && sight.ticks > u64::from(rules.speed_up_seconds) * u64::from(TICKS_PER_SECOND)
        && ticks > rules.lock_ticks.into()
}
