use std::time::Duration;

use chainfall_core::MAX_SEATS;

use super::documents::{RoomState, Wish};
use crate::{
    rollback::{Inputs, Lengths, Tapes},
    wire::{Allowance, Body, Feed, Flow, Link, Rhythm},
};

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
    /// How much more it may say.
    pub voice: Allowance,
    fed: Flow,
    relayed: [Flow; MAX_SEATS],
    /// For how many ticks it has been sent all the other seats' input.
    playable: Option<u32>,
}

impl Member {
    pub fn new(link: Link<RoomState>, watches: bool) -> Self {
        let (voice, fed, relayed, playable) = Default::default();
        Self {
            link,
            watches,
            seat: None,
            wish: None,
            watched: None,
            held: None,
            voice,
            fed,
            relayed,
            playable,
        }
    }

    pub fn begin_round(&mut self) {
        (self.watched, self.held) = (self.watches.then_some(0), None);
        (self.fed, self.relayed, self.playable) = Default::default();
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

    /// Sends a guest what it lacks of the tapes: at once if another seat's buttons have changed, or if it is
    /// to `hurry`, as soon as the guest can play another tick.
    pub fn relay(&mut self, round: u32, tapes: &Tapes, rhythm: Rhythm, hurry: bool, now: Duration) {
        let held = self.held.unwrap_or_default();
        let firsts = std::array::from_fn(|seat| self.relayed[seat].start(held[seat], rhythm, now));
        let runs = tapes.runs_from(firsts);
        let ends: Lengths = std::array::from_fn(|seat| firsts[seat] + runs[seat].inputs.len() as u32);
        // Its own input coming back is no news, and waits for the others'.
        let own_rhythm = Rhythm { linger: rhythm.linger * 2, batch: u32::MAX, ..rhythm };
        let is_due = (0..tapes.seats()).any(|seat| {
            let (flow, end) = (&self.relayed[seat], ends[seat]);
            match Some(seat) == self.seat {
                true => flow.is_due(end, own_rhythm, now),
                false => flow.is_due(end, rhythm, now) || !hurry && tapes[seat].changes_in(flow.fresh(end)),
            }
        });
        let playable = tapes.shortest_open(self.seat);
        if is_due || hurry && playable != self.playable {
            self.playable = playable;
            self.relayed.iter_mut().zip(ends).for_each(|(flow, end)| flow.note_sent(end, rhythm, now));
            self.link.send(&Body::Tapes { round, runs });
        }
    }

    /// Sends a spectator the confirmed ticks that it lacks: at once, if it is to `hurry`.
    pub fn feed(&mut self, round: u32, confirmed: &[Inputs], rhythm: Rhythm, hurry: bool, now: Duration) {
        let Some(watched) = self.watched.filter(|&ticks| ticks < confirmed.len()) else { return };
        let first = (self.fed.start(watched as u32, rhythm, now) as usize).min(confirmed.len());
        let feed = Feed::new(round, confirmed, first);
        let end = (first + feed.ticks.len()) as u32;
        if self.fed.is_due(end, rhythm, now) || hurry && !self.fed.fresh(end).is_empty() {
            self.fed.note_sent(end, rhythm, now);
            self.link.send(&Body::Feed(feed));
        }
    }
}
