use std::{
    hash::{BuildHasher, RandomState},
    time::Duration,
};

use serde::{Serialize, de::DeserializeOwned};

use super::{Body, Credentials, Farewell, Part, credentials::Statement, parts::Assembly};
use crate::{PeerId, transport::Carrier};

const BEAT: Duration = Duration::from_millis(100);

/// Input that has not been acknowledged goes again after this, which is just under a tick.
pub(crate) const RESEND: Duration = Duration::from_millis(15);

/// The silence at a peer's address after which it may be looked for at another.
const VACATED: Duration = Duration::from_millis(200);

/// Too many beats for all to be lost by chance.
const OUT_OF_TOUCH: Duration = Duration::from_secs(1);

/// Long enough for a window to open. A round has a shorter limit of its own.
pub(crate) const SILENCE: Duration = Duration::from_secs(10);

/// One end of a connection, over which each side keeps the other's copy of one document up to date.
///
/// Only a document's latest value matters, so nothing is queued, and loss or reordering needs no more
/// than sending it again.
pub(crate) struct Link<Own> {
    pub peer: PeerId,
    pub credentials: Credentials,
    pub ping: Ping,
    published: Option<Own>,
    revision: u32,
    unacknowledged: Vec<Part>,
    assembly: Assembly,
    heard_at: Duration,
    next_beat: Duration,
    /// Makes the probes' cookies. It changes with each move, so no answer is good twice.
    salt: RandomState,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Ping {
    pub usual: Option<Duration>,
    pub best: Option<Duration>,
    pub samples: u32,
}

impl<Own: Clone + PartialEq + Serialize> Link<Own> {
    pub fn new(peer: PeerId, credentials: Credentials, now: Duration) -> Self {
        Self {
            peer,
            credentials,
            ping: Ping::default(),
            published: None,
            revision: 0,
            unacknowledged: Vec::new(),
            assembly: Assembly::default(),
            heard_at: now,
            next_beat: now,
            salt: RandomState::new(),
        }
    }

    pub fn send(&self, transport: &mut Carrier, body: &Body) {
        transport.send(&body.encode(self.credentials.token), self.peer);
    }

    pub fn say_goodbye(&self, transport: &mut Carrier, farewell: Farewell) {
        self.credentials.say_goodbye(transport, self.peer, farewell);
    }

    /// Whether a message that has this link's token is the peer's. The link follows a peer that has
    /// gone quiet at its address and proves itself at another.
    pub fn recognises(&mut self, transport: &mut Carrier, body: &Body, from: PeerId) -> bool {
        if from == self.peer {
            return true;
        }
        let (credentials, cookie) = (self.credentials, self.salt.hash_one(from));
        match *body {
            Body::Bye { ref farewell, seal } => {
                credentials.is_sealed_by_peer(&Statement::Bye(farewell), seal)
            }
            _ if self.silence(transport.now()) < VACATED => false,
            Body::Beat { .. } => {
                transport.send(&Body::Probe { cookie }.encode(credentials.token), from);
                false
            }
            Body::Here { seal } if credentials.is_sealed_by_peer(&Statement::Here { cookie }, seal) => {
                (self.peer, self.salt) = (from, RandomState::new());
                true
            }
            _ => false,
        }
    }

    /// Does the link's own part with a message, and gives the other side's document if that is now
    /// complete.
    pub fn hear<Theirs: DeserializeOwned>(
        &mut self,
        transport: &mut Carrier,
        body: &Body,
    ) -> Option<serde_json::Result<Theirs>> {
        self.heard_at = transport.now();
        match *body {
            Body::Beat { micros, holds } => {
                self.unacknowledged.retain(|part| part.revision > holds);
                self.send(transport, &Body::Echo { micros });
            }
            Body::Echo { micros } => {
                let sample = self.heard_at.checked_sub(Duration::from_micros(micros));
                self.ping.add(sample.filter(|&sample| sample < SILENCE)?);
            }
            Body::Probe { cookie } => {
                self.send(
                    transport,
                    &Body::Here { seal: self.credentials.seal(&Statement::Here { cookie }) },
                );
            }
            Body::Part(ref part) => {
                let document = self.assembly.add(part.clone())?;
                self.beat(transport);
                return Some(serde_json::from_slice(&document));
            }
            _ => {}
        }
        None
    }

    /// Sends what is due, `document` included until the other side has it.
    pub fn keep_up(&mut self, transport: &mut Carrier, document: &Own) {
        let changed = self.published.as_ref() != Some(document);
        if changed {
            self.revision += 1;
            self.unacknowledged =
                Part::split(self.revision, &serde_json::to_vec(document).unwrap_or_default());
            self.published = Some(document.clone());
        }
        if changed || transport.now() >= self.next_beat {
            self.next_beat = transport.now() + BEAT;
            self.unacknowledged.iter().for_each(|part| self.send(transport, &Body::Part(part.clone())));
            self.beat(transport);
        }
    }

    /// Whether the other side has the latest document.
    pub fn is_in_step(&self) -> bool {
        self.unacknowledged.is_empty()
    }

    /// For how long nothing has come.
    pub fn silence(&self, now: Duration) -> Duration {
        now.saturating_sub(self.heard_at)
    }

    /// Whether the other side is being heard.
    pub fn is_in_touch(&self, now: Duration) -> bool {
        self.silence(now) < OUT_OF_TOUCH
    }

    fn beat(&self, transport: &mut Carrier) {
        let micros = transport.now().as_micros() as u64;
        self.send(transport, &Body::Beat { micros, holds: self.assembly.holds });
    }
}

impl Ping {
    fn add(&mut self, sample: Duration) {
        let best = self.best.map_or(sample, |best| best.min(sample));
        // One slow frame, as when a window opens, should not show for long.
        let sample = sample.min(best * 2 + BEAT);
        self.usual = Some(self.usual.map_or(sample, |usual| (usual.min(best * 2 + BEAT) * 7 + sample) / 8));
        self.best = Some(best);
        self.samples = self.samples.saturating_add(1);
    }
}
