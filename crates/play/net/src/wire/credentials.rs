//! How the two ends of a link know each other, wherever their datagrams come from.

use std::hash::{BuildHasher, RandomState};

use serde::Serialize;

use super::{Body, Farewell};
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
        // The standard library's keys alone are the same in every browser.
        let random = |purpose: &str| RandomState::new().hash_one((purpose, getrandom::u64().ok()));
        Self { token: random("token"), secret: random("secret"), role: Role::Guest }
    }

    /// Nobody stays to send it again, so it goes several times.
    pub fn say_goodbye(self, transport: &mut Carrier, to: PeerId, farewell: Farewell) {
        let datagram = Body::Bye { seal: self.seal(&Statement::Bye(&farewell)), farewell }.encode(self.token);
        (0..4).for_each(|_| transport.send(&datagram, to));
    }

    /// It covers the role, so that an end's own words cannot be played back to it.
    pub(super) fn seal(self, statement: &Statement) -> u64 {
        let sealed = postcard::to_stdvec(&(self.secret, self.role, statement)).unwrap_or_default();
        let mut seal = [0; 8];
        blake3::Hasher::new().update(&sealed).finalize_xof().fill(&mut seal);
        u64::from_le_bytes(seal)
    }

    pub(super) fn is_sealed_by_peer(self, statement: &Statement, seal: u64) -> bool {
        let role = if self.role == Role::Host { Role::Guest } else { Role::Host };
        Self { role, ..self }.seal(statement) == seal
    }
}
