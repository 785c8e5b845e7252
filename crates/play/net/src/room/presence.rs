//! All that takes part in a room's turn, whichever thread gives it one.

use std::time::Duration;

use chainfall_core::Catalog;

use super::{documents::RoomState, guest::Guest, host::Host, local::Local};
use crate::{
    Problem,
    round::Departure,
    wire::{Farewell, read_packets},
};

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
        if let Some(time) = self.local.take_deafness() {
            self.excuse(time);
        }
        // Asked first, so that all that came before it is heard.
        let fault = self.local.transport.fault();
        for (packet, from) in read_packets(&mut *self.local.transport) {
            match &mut self.side {
                Side::Host(host) => host.receive(&mut self.local, packet, from),
                Side::Guest(guest) => guest.receive(&mut self.local, packet, from),
            }
        }
        if let Some(fault) = fault {
            self.local.suffer(fault);
            match &mut self.side {
                Side::Host(host) => host.members.clear(),
                Side::Guest(guest) => guest.link = None,
            }
        }
    }

    /// Holds nobody's silence against them for a time in which this end could not have heard them.
    fn excuse(&mut self, time: Duration) {
        let now = self.local.now();
        if let Some(duel) = self.local.duel_mut() {
            duel.wait.deaf += time;
        }
        match &mut self.side {
            Side::Host(host) => host.excuse(time, now),
            Side::Guest(guest) => guest.link.iter_mut().for_each(|link| link.excuse(time, now)),
        }
    }

    /// Whether a round begins.
    pub(super) fn review(&mut self, catalog: &Catalog) -> bool {
        match &mut self.side {
            Side::Host(host) => host.review(&mut self.local, catalog),
            Side::Guest(guest) => guest.review(&mut self.local, catalog),
        }
    }

    /// With no connection nothing is sent, so all that is unacknowledged is due when it is back.
    pub(super) fn send(&mut self) {
        if !self.local.transport.is_connected() {
            return;
        }
        match &mut self.side {
            Side::Host(host) => host.send(&mut self.local),
            Side::Guest(guest) => guest.send(&mut self.local),
        }
        self.local.transport.flush();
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
        self.local.transport.flush();
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        self.say_goodbye();
    }
}
