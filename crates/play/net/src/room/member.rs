use std::time::Duration;

use super::documents::{RoomState, Wish};
use crate::{
    rollback::Inputs,
    transport::Carrier,
    wire::{Body, Link},
};

/// As many as are sure to fit a datagram.
const TICKS_PER_FEED: usize = 90;
const FEED_AGAIN: Duration = Duration::from_millis(50);

/// A guest or a spectator, as the host knows them.
pub(super) struct Member {
    pub link: Link<RoomState>,
    pub watches: bool,
    /// A guest's, once it is in the lobby.
    pub seat: Option<usize>,
    pub wish: Option<Wish>,
    /// How many of this round's ticks a spectator has; `None` for one who came after it.
    pub watched: Option<usize>,
    /// The end of the last feed, and when it was sent.
    fed: (usize, Duration),
}

impl Member {
    pub fn new(link: Link<RoomState>, watches: bool) -> Self {
        Self { link, watches, seat: None, wish: None, watched: None, fed: (0, Duration::ZERO) }
    }

    pub fn has_watched(&self, confirmed: &[Inputs]) -> bool {
        self.watched.is_none_or(|ticks| ticks >= confirmed.len())
    }

    /// Sends a spectator the confirmed ticks that it has not acknowledged.
    pub fn feed(&mut self, transport: &mut Carrier, round: u32, confirmed: &[Inputs]) {
        let Some(first) = self.watched.filter(|&first| first < confirmed.len()) else { return };
        let end = confirmed.len().min(first + TICKS_PER_FEED);
        if end != self.fed.0 || transport.now() >= self.fed.1 + FEED_AGAIN {
            self.fed = (end, transport.now());
            self.link.send(
                transport,
                &Body::Feed { round, first: first as u32, ticks: confirmed[first..end].into() },
            );
        }
    }
}
