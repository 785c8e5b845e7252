//! A server between the sockets of a [`Network`](super::Network), with a TCP connection to each.

use std::{collections::BTreeMap, net::SocketAddr, time::Duration};

use chainfall_relay::{Fault, GUEST_RETURNS_WITHIN, HOST_RETURNS_WITHIN, Listing, SILENCE};
use chainfall_rules::Rng;

use super::Conditions;

/// What TCP waits beyond a round trip before it sends again. Each further loss doubles the whole wait.
const RETRANSMISSION: Duration = Duration::from_millis(200);
const MOST_RETRANSMISSIONS: u32 = 6;

/// From when a link works again until the connection over it has been made.
const RECONNECTION: Duration = Duration::from_secs(1);

pub(super) struct Frame {
    pub from: SocketAddr,
    pub to: SocketAddr,
    pub datagram: Vec<u8>,
}

#[derive(Default)]
pub(super) struct Server {
    pub listing: Option<Listing>,
    lines: BTreeMap<SocketAddr, Line>,
    /// By time of arrival and then of sending.
    arriving: BTreeMap<(Duration, u64), Frame>,
}

#[derive(Default)]
struct Line {
    is_host: bool,
    /// When the latest frame each way arrives. No later one can pass it.
    up: Duration,
    down: Duration,
    cut_at: Option<Duration>,
    back_at: Duration,
    fault: Option<Fault>,
}

impl Line {
    fn carries(&self, now: Duration) -> bool {
        self.cut_at.is_none() && now >= self.back_at && self.fault.is_none()
    }
}

impl Server {
    /// The first is the host.
    pub fn connect(&mut self, address: SocketAddr) {
        self.lines.insert(address, Line { is_host: self.lines.is_empty(), ..Line::default() });
    }

    pub fn cut(&mut self, address: SocketAddr, is_cut: bool, now: Duration) {
        let Some(line) = self.lines.get_mut(&address) else { return };
        if is_cut {
            line.cut_at.get_or_insert(now);
            self.arriving.retain(|_, frame| frame.from != address);
        } else if line.cut_at.take().is_some() {
            line.back_at = now + RECONNECTION;
        }
    }

    pub fn fail(&mut self, address: SocketAddr, fault: Fault) {
        if let Some(line) = self.lines.get_mut(&address) {
            line.fault.get_or_insert(fault);
        }
    }

    /// A cut is noticed only by the silence that follows.
    pub fn seems_connected(&self, address: SocketAddr, now: Duration) -> bool {
        let seems = |line: &Line| line.cut_at.map_or(now >= line.back_at, |cut_at| now < cut_at + SILENCE);
        self.lines.get(&address).is_some_and(seems)
    }

    /// It comes after all that was sent before it.
    pub fn fault(&self, address: SocketAddr, now: Duration) -> Option<Fault> {
        let line = self.lines.get(&address)?;
        let is_last = now >= line.down && self.arriving.values().all(|frame| frame.to != address);
        line.fault.clone().filter(|_| is_last)
    }

    pub fn take(&mut self, frame: Frame, number: u64, delay: Duration, now: Duration) {
        let is_wanted = self.lines.get(&frame.to).is_some_and(|line| line.fault.is_none());
        if let Some(line) = self.lines.get_mut(&frame.from).filter(|line| is_wanted && line.carries(now)) {
            line.up = line.up.max(now + delay);
            self.arriving.insert((line.up, number), frame);
        }
    }

    /// Gives the next frame that has reached the server by `now`, with when it reaches its receiver.
    pub fn pass_on(&mut self, now: Duration, delay: impl FnOnce() -> Duration) -> Option<(Duration, Frame)> {
        loop {
            let ((at, _), frame) =
                self.arriving.first_entry().filter(|next| next.key().0 <= now)?.remove_entry();
            if let Some(line) =
                self.lines.get_mut(&frame.to).filter(|it| it.cut_at.is_none() && at >= it.back_at)
            {
                line.down = line.down.max(at + delay());
                return Some((line.down, frame));
            }
        }
    }

    /// Gives up the places of those who have been cut off for too long.
    pub fn expire(&mut self, now: Duration) {
        for line in self.lines.values_mut() {
            let limit = SILENCE + if line.is_host { HOST_RETURNS_WITHIN } else { GUEST_RETURNS_WITHIN };
            if line.cut_at.is_some_and(|cut_at| now > cut_at + limit) {
                line.fault.get_or_insert(Fault::Lost);
            }
        }
    }
}

/// The time from a socket to the server or back, which is half the way and has half the loss.
pub(super) fn leg(conditions: Conditions, rng: &mut Rng) -> Duration {
    let losses = (0..MOST_RETRANSMISSIONS).take_while(|_| rng.below(200) < conditions.loss).count();
    conditions.delay(rng) / 2 + (conditions.round_trip / 2 + RETRANSMISSION) * ((1 << losses) - 1)
}
