//! The host's answer to strangers. It keeps nothing for one who has not proved their address.

use std::{
    collections::VecDeque,
    hash::{BuildHasher, RandomState},
    time::Duration,
};

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::local::Local;
use crate::{
    News, PeerId, Problem,
    name::printable,
    transport::narrow,
    wire::{Body, Content, Credentials, Farewell, Knock, PROTOCOL, Packet, RELEASE, Refusal, Role, header},
};

/// How long an address that gave a wrong code is ignored, and the least time between two complaints.
const COOLING: Duration = Duration::from_secs(1);
const REMEMBERED: usize = 16;

pub(super) struct Door {
    code: String,
    secret: RandomState,
    /// The tokens of those who have gone, whose late knocks must not let them in again.
    departed: VecDeque<u64>,
    /// Guests who were told to wait, and are owed a goodbye.
    queue: VecDeque<(PeerId, Credentials)>,
    cooling: Option<(PeerId, Duration)>,
    next_complaint: Duration,
}

/// What a knock shows in place of the room code.
pub(super) fn proof(code: &str, cookie: u64) -> u64 {
    xxh3_64_with_seed(narrow(code).trim().to_lowercase().as_bytes(), cookie)
}

impl Door {
    pub fn new(code: String) -> Self {
        let secret = RandomState::new();
        Self {
            code,
            secret,
            departed: VecDeque::new(),
            queue: VecDeque::new(),
            cooling: None,
            next_complaint: Duration::ZERO,
        }
    }

    pub fn remember(&mut self, token: u64) {
        self.departed.push_front(token);
        self.departed.truncate(REMEMBERED);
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
        if self.departed.contains(&token)
            || self.cooling.is_some_and(|(peer, until)| peer.shares_machine_with(from) && now < until)
        {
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
        let cookie = self.secret.hash_one((from, token));
        if knock.cookie != cookie {
            local.transport.send(&Body::Challenge { cookie }.encode(token), from);
            return None;
        }
        let refusal = if !self.code.trim().is_empty() && knock.proof != proof(&self.code, cookie) {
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
