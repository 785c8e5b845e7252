//! A room's entry in its server's list.

use std::time::Duration;

use chainfall_relay::Listing;

use super::{documents::RoomState, local::Local};
use crate::wire::{Allowance, RELEASE, Rate};

/// A server puts out a host who asks too much of it, and guests who come and go must not bring that about.
const CHANGES: Rate = Rate { burst: 4, every: Duration::from_secs(1) };

#[derive(Default)]
pub(super) struct Notice {
    pub is_public: bool,
    changes: Allowance,
    posted: Option<Listing>,
}

impl Notice {
    pub fn keep_up(&mut self, local: &mut Local, state: &RoomState) {
        let listing = self.is_public.then(|| {
            let mut listing = Listing::default();
            listing.host = local.entrant.profile.name.to_string();
            listing.mode.clone_from(&state.terms.mode);
            listing.release = RELEASE.into();
            (listing.players, listing.seats) = (state.lobby.players.len() as u8, state.seats() as u8);
            listing.playing = state.playing;
            listing
        });
        if listing != self.posted && self.changes.spend(CHANGES, local.now()) {
            self.posted.clone_from(&listing);
            local.transport.describe(listing);
        }
    }
}
