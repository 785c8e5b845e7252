//! All that takes part in a room's turn, whichever thread gives it one.

use chainfall_core::Catalog;

use super::{documents::RoomState, guest::Guest, host::Host, local::Local};
use crate::{
    Problem,
    round::Departure,
    wire::{Farewell, MAX_DATAGRAM, Packet},
};

/// So that a flood cannot hold up a frame.
const DATAGRAMS_PER_TURN: usize = 1024;

pub(crate) struct Presence {
    pub(super) local: Local,
    pub(super) side: Side,
}

pub(super) enum Side {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

impl Presence {
    pub(super) fn state(&self) -> Option<&RoomState> {
        match &self.side {
            Side::Host(host) => Some(&host.state),
            Side::Guest(guest) => guest.state.as_ref(),
        }
    }

    pub(super) fn receive(&mut self) {
        // One byte more, to tell an oversized datagram from one that just fits.
        let mut buffer = [0; MAX_DATAGRAM + 1];
        for _ in 0..DATAGRAMS_PER_TURN {
            let Some((length, from)) = self.local.transport.receive(&mut buffer) else { break };
            match (Packet::decode(&buffer[..length]), &mut self.side) {
                (Some(packet), Side::Host(host)) => host.receive(&mut self.local, packet, from),
                (Some(packet), Side::Guest(guest)) => guest.receive(&mut self.local, packet, from),
                (None, _) => {}
            }
        }
    }

    /// Whether a round begins.
    pub(super) fn review(&mut self, catalog: &Catalog) -> bool {
        match &mut self.side {
            Side::Host(host) => host.review(&mut self.local, catalog),
            Side::Guest(guest) => guest.review(&mut self.local, catalog),
        }
    }

    pub(super) fn send(&mut self) {
        match &mut self.side {
            Side::Host(host) => host.send(&mut self.local),
            Side::Guest(guest) => guest.send(&mut self.local),
        }
    }

    /// A turn without the world. Everything goes on but rounds: none begins, and one in play stands still.
    pub(crate) fn serve_while_away(&mut self, catalog: &Catalog) {
        self.local.is_away = true;
        self.receive();
        self.review(catalog);
        self.send();
        self.local.is_away = false;
    }

    pub(super) fn say_goodbye(&mut self) {
        self.local.cut_off(Departure::WeLeft);
        match &mut self.side {
            Side::Host(host) => host.say_goodbye(&mut self.local),
            Side::Guest(guest) => guest.close(&mut self.local, Farewell::Left, Problem::ConnectionLost),
        }
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        self.say_goodbye();
    }
}
