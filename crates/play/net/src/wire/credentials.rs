//! How the two ends of a link know each other, wherever their datagrams come from.

use std::hash::Hasher;

use serde::Serialize;

use super::{
    Body, Farewell,
    secret::{Blake3, random},
};
use crate::{PeerId, transport::Carrier};

/// Two random numbers of the guest's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Credentials {
    /// In every datagram, so it only says which link that is for.
    pub token: u64,
    /// Sent in the knock and never again.
    pub secret: u64,
    /// Which end this is.
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) enum Role {
    Host,
    Guest,
}

/// What is believed from a new address, given a seal.
#[derive(Serialize)]
pub(super) enum Statement<'a> {
    Here { cookie: u64 },
    Bye(&'a Farewell),
}

impl Credentials {
    pub fn of_new_guest() -> Self {
        Self { token: random(), secret: random(), role: Role::Guest }
    }

    /// Nobody stays to send it again, so where it may be lost it goes several times.
    pub fn say_goodbye(self, transport: &mut Carrier, to: PeerId, farewell: Farewell) {
        let datagram = Body::Bye { seal: self.seal(&Statement::Bye(&farewell)), farewell }.encode(self.token);
        let copies = if transport.is_stream() { 1 } else { 4 };
        (0..copies).for_each(|_| transport.send(&datagram, to));
    }

    /// It covers the role, so that an end's own words cannot be played back to it.
    pub(super) fn seal(self, statement: &Statement) -> u64 {
        let sealed = postcard::to_stdvec(&(self.secret, self.role, statement)).unwrap_or_default();
        let mut hasher = Blake3::default();
        hasher.write(&sealed);
        hasher.finish()
    }

    pub(super) fn is_sealed_by_peer(self, statement: &Statement, seal: u64) -> bool {
        let role = if self.role == Role::Host { Role::Guest } else { Role::Host };
        Self { role, ..self }.seal(statement) == seal
    }
}
