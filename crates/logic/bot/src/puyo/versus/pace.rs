//! How fast a board is being played.

use serde::{Deserialize, Serialize};

/// The usual ticks from one piece to the next, learnt by watching.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Pace {
    /// The piece count when it last changed, and the tick.
    last: Option<(u32, u64)>,
    recent: Vec<u32>,
}

impl Pace {
    const REMEMBERED: usize = 9;

    pub(super) fn watch(&mut self, pieces: u32, ticks: u64) {
        match self.last {
            Some((seen, _)) if seen == pieces => return,
            Some((seen, since)) => {
                let each = ticks.saturating_sub(since) / u64::from(pieces.abs_diff(seen));
                self.recent.insert(0, each.min(3600) as u32);
                self.recent.truncate(Self::REMEMBERED);
            }
            None if pieces == 0 => return,
            None => {}
        }
        self.last = Some((pieces, ticks));
    }

    /// The lower quartile, which leaves out the pieces that waited for a chain or a split.
    pub(super) fn ticks(&self) -> Option<u32> {
        let mut sorted = self.recent.clone();
        sorted.sort_unstable();
        sorted.get(sorted.len() / 4).copied()
    }
}
