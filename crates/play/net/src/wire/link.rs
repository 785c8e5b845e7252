use std::time::Duration;

use serde::{Serialize, de::DeserializeOwned};

use super::{
    Allowance, Body, Credentials, Farewell, Part, Rate, Remark, Salt, Tempo, credentials::Statement,
    outbox::Outbox, parts::Assembly, remarks::Remarks,
};
use crate::{PeerId, transport::Carrier};

/// Until it has this many, a link beats at `FIRST_BEATS`.
pub(crate) const PINGS_TO_BE_SURE: u32 = 10;
const FIRST_BEATS: Duration = Duration::from_millis(100);

/// By how much a ping may exceed twice the best and still count in full.
const PING_SLACK: Duration = Duration::from_millis(100);

/// The silence at a peer's address after which it may be looked for at another.
const VACATED: Duration = Duration::from_millis(200);

/// How many changes to a document go at once. A guest that kept changing its mind would otherwise have
/// the host send the lobby to everyone as often.
const QUICK_CHANGES: u32 = 8;

/// One end of a connection, over which each side keeps the other's copy of one document up to date.
///
/// Only a document's latest value matters, so nothing is queued, and loss or reordering needs no more
/// than sending it again. Nothing leaves before [`flush`](Self::flush).
pub(crate) struct Link<Own> {
    pub peer: PeerId,
    pub credentials: Credentials,
    pub ping: Ping,
    tempo: &'static Tempo,
    outbox: Outbox,
    sends: Allowance,
    remarks: Remarks,
    published: Option<Own>,
    revision: u32,
    unacknowledged: Vec<Part>,
    repeat_at: Duration,
    changes: Allowance,
    assembly: Assembly,
    heard_at: Duration,
    next_beat: Duration,
    /// The clock of a beat that has yet to be echoed, and when it came.
    echo: Option<(u64, Duration)>,
    /// Makes the probes' cookies. It changes with each move, so no answer is good twice.
    salt: Salt,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Ping {
    pub usual: Option<Duration>,
    pub best: Option<Duration>,
    pub samples: u32,
}

impl<Own: Clone + PartialEq + Serialize> Link<Own> {
    pub fn new(peer: PeerId, credentials: Credentials, transport: &Carrier) -> Self {
        let now = transport.now();
        Self {
            peer,
            credentials,
            ping: Ping::default(),
            tempo: Tempo::of(transport),
            outbox: Outbox::default(),
            sends: Allowance::default(),
            remarks: Remarks::default(),
            published: None,
            revision: 0,
            unacknowledged: Vec::new(),
            repeat_at: now,
            changes: Allowance::default(),
            assembly: Assembly::default(),
            heard_at: now,
            next_beat: now,
            echo: None,
            salt: Salt::draw(),
        }
    }

    /// Sends a message at the end of this turn.
    pub fn send(&mut self, body: &Body) {
        self.outbox.push(body);
    }

    /// Sends one that can wait a little for company, and can be lost.
    pub fn offer(&mut self, body: &Body, now: Duration) {
        self.outbox.offer(body, now + self.tempo.ride);
    }

    pub fn remark(&mut self, remark: Remark) {
        self.remarks.push(remark);
    }

    /// Whether the other side's remark with this number is new, and is not ahead of its turn.
    pub fn admits_remark(&mut self, number: u32) -> bool {
        self.next_beat = Duration::ZERO;
        self.remarks.admit(number)
    }

    pub fn say_goodbye(&mut self, transport: &mut Carrier, farewell: Farewell) {
        self.remarks.send_due(&mut self.outbox, self.tempo.repeat, transport.now());
        self.empty_outbox(transport);
        self.credentials.say_goodbye(transport, self.peer, farewell);
    }

    /// Whether a message that has this link's token is the peer's. The link follows a peer that has
    /// gone quiet at its address and proves itself at another.
    pub fn recognises(&mut self, transport: &mut Carrier, body: &Body, from: PeerId) -> bool {
        if from == self.peer {
            return true;
        }
        let (credentials, cookie) = (self.credentials, self.salt.cookie(from));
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
                (self.peer, self.salt) = (from, Salt::draw());
                true
            }
            _ => false,
        }
    }

    /// Does the link's own part with a message, and gives the other side's document if that is now
    /// complete.
    pub fn hear<Theirs: DeserializeOwned>(
        &mut self,
        body: &Body,
        now: Duration,
    ) -> Option<serde_json::Result<Theirs>> {
        self.heard_at = now;
        match *body {
            Body::Beat { micros, holds, heard } => {
                self.unacknowledged.retain(|part| part.revision > holds);
                self.remarks.acknowledge(heard);
                self.echo = Some((micros, now));
            }
            Body::Echo { micros } => {
                let sample = now.checked_sub(Duration::from_micros(micros));
                self.ping.add(sample.filter(|&sample| sample < self.tempo.silence)?);
            }
            Body::Probe { cookie } => {
                let seal = self.credentials.seal(&Statement::Here { cookie });
                self.outbox.offer(&Body::Here { seal }, now);
            }
            Body::Part(ref part) => {
                let document = self.assembly.add(part.clone())?;
                self.next_beat = now;
                return Some(serde_json::from_slice(&document));
            }
            _ => {}
        }
        None
    }

    /// Sends `document` until the other side has it.
    pub fn keep_up(&mut self, document: &Own, now: Duration) {
        let changed = self.published.as_ref() != Some(document);
        if changed {
            self.revision += 1;
            self.unacknowledged =
                Part::split(self.revision, &serde_json::to_vec(document).unwrap_or_default());
            self.published = Some(document.clone());
        }
        let is_due = changed
            && self.changes.spend(Rate { burst: QUICK_CHANGES, every: self.tempo.repeat }, now)
            || now >= self.repeat_at;
        if is_due && !self.is_in_step() {
            self.repeat_at = now + self.tempo.repeat;
            self.unacknowledged.iter().for_each(|part| self.outbox.push(&Body::Part(part.clone())));
        }
    }

    /// Ends a turn. If anything is due, all that is waiting goes with it.
    pub fn flush(&mut self, transport: &mut Carrier) {
        let now = transport.now();
        self.remarks.send_due(&mut self.outbox, self.tempo.repeat, now);
        let is_due = self.outbox.is_due(now) || now >= self.next_beat;
        if !(is_due && self.tempo.may_send(&mut self.sends, now)) {
            return;
        }
        let is_new = self.ping.samples < PINGS_TO_BE_SURE && self.is_in_touch(now);
        let beat = if is_new { FIRST_BEATS } else { self.tempo.beat };
        if now + beat / 4 >= self.next_beat {
            self.next_beat = now + beat;
            let (holds, heard) = (self.assembly.holds, self.remarks.heard);
            self.outbox.push(&Body::Beat { micros: now.as_micros() as u64, holds, heard });
        }
        if let Some((micros, came_at)) = self.echo.take() {
            let held = now.saturating_sub(came_at).as_micros() as u64;
            self.outbox.push(&Body::Echo { micros: micros.saturating_add(held) });
        }
        self.empty_outbox(transport);
    }

    /// Takes time in which this end could hear nothing off the other's silence.
    pub fn excuse(&mut self, time: Duration, now: Duration) {
        self.heard_at = now.min(self.heard_at + time);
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
        self.silence(now) < self.tempo.out_of_touch
    }

    fn empty_outbox(&mut self, transport: &mut Carrier) {
        self.outbox.empty_into(self.credentials.token, |datagram| transport.send(datagram, self.peer));
    }
}

impl Ping {
    fn add(&mut self, sample: Duration) {
        let best = self.best.map_or(sample, |best| best.min(sample));
        // One slow frame, as when a window opens, should not show for long.
        let sample = sample.min(best * 2 + PING_SLACK);
        self.usual =
            Some(self.usual.map_or(sample, |usual| (usual.min(best * 2 + PING_SLACK) * 7 + sample) / 8));
        self.best = Some(best);
        self.samples = self.samples.saturating_add(1);
    }
}
