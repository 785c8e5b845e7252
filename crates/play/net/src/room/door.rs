//! The host's answer to strangers. It keeps nothing for one who has not proved their address.

use std::{collections::VecDeque, net::SocketAddr, time::Duration};

use chainfall_relay::printable;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::local::Local;
use crate::{
    News, Peer, PeerId, Problem,
    transport::narrow,
    wire::{
        Allowance, Body, Content, Credentials, Farewell, Knock, PROTOCOL, Packet, RELEASE, Refusal, Role,
        Salt, header,
    },
};

/// How long an address that gave a wrong code is ignored, and the least time between two complaints.
const COOLING: Duration = Duration::from_secs(1);
const REMEMBERED: usize = 16;

pub(super) struct Door {
    code: String,
    salt: Salt,
    /// Those who have gone, whose late knocks must not let them in again, and the goodbye that they are due.
    departed: VecDeque<(Credentials, Farewell)>,
    /// The addresses of those whom the host has removed.
    barred: Vec<SocketAddr>,
    /// Guests who were told to wait, and are owed a goodbye.
    queue: VecDeque<(PeerId, Credentials)>,
    cooling: Option<(PeerId, Duration)>,
    next_complaint: Duration,
    answers: Allowance,
}

/// What a knock shows in place of the room code.
pub(super) fn proof(code: &str, cookie: u64) -> u64 {
    xxh3_64_with_seed(narrow(code).trim().to_lowercase().as_bytes(), cookie)
}

impl Door {
    pub fn new(code: String) -> Self {
        Self {
            code,
            salt: Salt::draw(),
            departed: VecDeque::new(),
            barred: Vec::new(),
            queue: VecDeque::new(),
            cooling: None,
            next_complaint: Duration::ZERO,
            answers: Allowance::default(),
        }
    }

    pub fn remember(&mut self, credentials: Credentials, farewell: Farewell) {
        self.departed.push_front((credentials, farewell));
        self.departed.truncate(REMEMBERED);
    }

    /// Keeps out someone who has been sent their goodbye. A relay gives its numbers out again, so only it
    /// can know them when they come back.
    pub fn bar(&mut self, local: &mut Local, peer: PeerId) {
        let address = SocketAddr::from_id(peer).filter(|_| !self.is_barred(peer));
        self.barred.extend(address);
        local.transport.flush();
        local.transport.remove(peer);
    }

    /// Any port of a barred machine is, unless that machine is the host's own.
    fn is_barred(&self, peer: PeerId) -> bool {
        self.barred.iter().any(|barred| match barred.ip().to_canonical().is_loopback() {
            true => barred.id() == peer,
            false => barred.id().shares_machine_with(peer),
        })
    }

    pub fn say_goodbye(&mut self, local: &mut Local) {
        for (peer, credentials) in self.queue.drain(..) {
            credentials.say_goodbye(&mut *local.transport, peer, Farewell::Left);
        }
    }

    /// Answers a stranger, and gives the knock of one who is to be let in. `no_room` is asked with
    /// whether they only want to watch.
    pub fn answer(
        &mut self,
        local: &mut Local,
        Packet { token, content }: Packet,
        from: PeerId,
        no_room: impl FnOnce(bool) -> Option<Refusal>,
    ) -> Option<(Knock, Credentials)> {
        let now = local.now();
        if !local.tempo.may_send(&mut self.answers, now) {
            return None;
        }
        if let Some((credentials, farewell)) = self.departed.iter().find(|it| it.0.token == token).cloned() {
            // Their connection may have been down when it was said, and they would wait long for an absent host.
            if local.tempo.is_stream && matches!(content, Content::Body(Body::Beat { .. })) {
                credentials.say_goodbye(&mut *local.transport, from, farewell);
            }
            return None;
        }
        if self.cooling.is_some_and(|(peer, until)| peer.shares_machine_with(from) && now < until) {
            return None;
        }
        let knock = match content {
            Content::Body(Body::Knock(knock)) => knock,
            Content::Foreign { protocol, bare: false } => {
                local.transport.send(&header(PROTOCOL, token), from);
                self.complain(local, Problem::Protocol { host: PROTOCOL, guest: protocol });
                return None;
            }
            _ => return None,
        };
        // Until the address is proved, the answer is no longer than the question: a forger gains nothing.
        let cookie = self.salt.cookie((from, token));
        if knock.cookie != cookie {
            local.transport.send(&Body::Challenge { cookie }.encode(token), from);
            return None;
        }
        let refusal = if self.is_barred(from) {
            Refusal::Removed
        } else if !self.code.trim().is_empty() && knock.proof != proof(&self.code, cookie) {
            self.cooling = Some((from, now + COOLING));
            self.complain(local, Problem::WrongCode);
            Refusal::Code
        } else if knock.release != RELEASE {
            self.complain(
                local,
                Problem::Release { host: RELEASE.into(), guest: printable(&knock.release, 32) },
            );
            Refusal::Release(RELEASE.into())
        } else {
            let credentials = Credentials { token, secret: knock.secret, role: Role::Host };
            self.queue.retain(|(_, queued)| *queued != credentials);
            let Some(refusal) = no_room(knock.watch) else { return Some((knock, credentials)) };
            if matches!(refusal, Refusal::Busy) {
                self.queue.push_front((from, credentials));
                self.queue.truncate(REMEMBERED);
            }
            refusal
        };
        local.transport.send(&Body::Refused(refusal).encode(token), from);
        None
    }

    /// Tells the host's player, but never in mid-round.
    fn complain(&mut self, local: &mut Local, problem: Problem) {
        if local.now() >= self.next_complaint && !local.is_playing() {
            self.next_complaint = local.now() + COOLING;
            local.tell(News::TurnedAway(problem));
        }
    }
}
