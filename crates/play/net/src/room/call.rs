//! A guest's side of the handshake.

use std::{net::SocketAddr, time::Duration};

use chainfall_relay::printable;

use super::{Joining, door::proof};
use crate::{
    Peer, PeerId, Problem,
    transport::Carrier,
    wire::{Body, Content, Credentials, Knock, PROTOCOL, RELEASE, Refusal, Tempo},
};

pub(super) struct Call {
    /// Whether the host has said to wait for the round to end.
    pub is_queued: bool,
    /// Everything that the address may mean, until one of them answers.
    addresses: Vec<PeerId>,
    cookie: Option<u64>,
    /// Counting knocks and not time leaves a slow start its fair chance.
    knocks: u32,
    next_knock: Duration,
}

impl Call {
    pub fn new(addresses: Vec<PeerId>) -> Self {
        Self { is_queued: false, addresses, cookie: None, knocks: 0, next_knock: Duration::ZERO }
    }

    /// Takes an answer that carries the right token, and says whether the host has opened the door.
    pub fn hear(&mut self, content: &Content, from: PeerId) -> Result<bool, Problem> {
        match *content {
            Content::Foreign { protocol, .. } => Err(Problem::Protocol { host: protocol, guest: PROTOCOL }),
            Content::Body(_) if self.cookie.is_some() && self.addresses != [from] => Ok(false),
            // A host with several addresses may answer from another than the one that was called.
            Content::Body(Body::Challenge { cookie }) if self.cookie != Some(cookie) => {
                self.addresses = vec![from];
                self.cookie = Some(cookie);
                self.next_knock = Duration::ZERO;
                Ok(false)
            }
            Content::Body(Body::Refused(ref refusal)) => match refusal {
                Refusal::Code => Err(Problem::WrongCode),
                Refusal::Release(host) => {
                    Err(Problem::Release { host: printable(host, 32), guest: RELEASE.into() })
                }
                Refusal::Full => Err(Problem::Full),
                Refusal::Removed => Err(Problem::Removed),
                Refusal::Busy => {
                    self.is_queued = true;
                    self.knocks = 0;
                    Ok(false)
                }
            },
            Content::Body(Body::Bye { ref farewell, .. }) if self.cookie.is_some() => Err(farewell.into()),
            Content::Body(Body::Beat { .. } | Body::Part(_)) => Ok(self.cookie.is_some()),
            Content::Body(_) => Ok(false),
        }
    }

    pub fn knock(
        &mut self,
        transport: &mut Carrier,
        credentials: Credentials,
        joining: &Joining,
    ) -> Result<(), Problem> {
        if transport.now() < self.next_knock {
            return Ok(());
        }
        let tempo = Tempo::of(transport);
        self.knocks += 1;
        self.next_knock = transport.now() + tempo.knock;
        if tempo.knock * self.knocks > tempo.knocking {
            let called =
                self.addresses.first().copied().filter(|_| !self.is_queued).and_then(SocketAddr::from_id);
            return Err(called.map_or(Problem::ConnectionLost, Problem::NoAnswer));
        }
        // The code and the secret are shown only to someone who has answered.
        let Credentials { token, secret, .. } = credentials;
        let (cookie, proof, secret) =
            self.cookie.map_or((0, 0, 0), |cookie| (cookie, proof(&joining.code, cookie), secret));
        let knock =
            Body::Knock(Knock { cookie, proof, secret, release: RELEASE.into(), watch: joining.watch });
        self.addresses.iter().for_each(|&address| transport.send(&knock.encode(token), address));
        Ok(())
    }
}
