use std::time::Duration;

use super::documents::{RoomState, Wish};
use crate::{
    rollback::{Inputs, Lengths, Tapes},
    transport::Carrier,
    wire::{Body, Feed, Link, RESEND},
};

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
    /// How much of this round's tapes a guest has, once it has said.
    pub held: Option<Lengths>,
    /// The end of the last feed, and when it was sent.
    fed: (usize, Duration),
    /// How long the other seats' tapes were together when they were last sent, and when that was.
    relayed: (u64, Duration),
}

impl Member {
    pub fn new(link: Link<RoomState>, watches: bool) -> Self {
        let (fed, relayed) = Default::default();
        Self { link, watches, seat: None, wish: None, watched: None, held: None, fed, relayed }
    }

    pub fn begin_round(&mut self) {
        (self.watched, self.held) = (self.watches.then_some(0), None);
    }

    pub fn hear_held(&mut self, held: Lengths) {
        let known = self.held.unwrap_or_default();
        self.held = Some(std::array::from_fn(|seat| known[seat].max(held[seat])));
    }

    /// Whether it has all of the round that it needs.
    pub fn is_up_to_date(&self, tapes: &Tapes, confirmed: &[Inputs]) -> bool {
        self.watched.is_none_or(|ticks| ticks >= confirmed.len())
            && self.held.is_none_or(|held| held.iter().zip(tapes.lengths()).all(|(&has, all)| has >= all))
    }

    /// Sends a guest what it has not acknowledged of the tapes.
    pub fn relay(&mut self, transport: &mut Carrier, round: u32, tapes: &Tapes) {
        let others = tapes.lengths().into_iter().enumerate().filter(|&(seat, _)| Some(seat) != self.seat);
        let length = others.map(|(_, length)| u64::from(length)).sum();
        if length == self.relayed.0 && transport.now() < self.relayed.1 + RESEND {
            return;
        }
        let runs = tapes.runs_from(self.held.unwrap_or_default());
        if runs.iter().any(|run| !run.inputs.is_empty()) {
            self.relayed = (length, transport.now());
            self.link.send(transport, &Body::Tapes { round, runs });
        }
    }

    /// Sends a spectator the confirmed ticks that it has not acknowledged.
    pub fn feed(&mut self, transport: &mut Carrier, round: u32, confirmed: &[Inputs]) {
        let Some(first) = self.watched.filter(|&first| first < confirmed.len()) else { return };
        let feed = Feed::new(round, confirmed, first);
        let end = first + feed.ticks.len();
        if end != self.fed.0 || transport.now() >= self.fed.1 + FEED_AGAIN {
            self.fed = (end, transport.now());
            self.link.send(transport, &Body::Feed(feed));
        }
    }
}
