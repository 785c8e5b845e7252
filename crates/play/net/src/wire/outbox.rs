//! Gathers the messages for one peer into as few datagrams as will hold them.

use std::time::Duration;

use super::{Body, MAX_DATAGRAM, PROTOCOL, header, packet::MAX_BODIES};

#[derive(Default)]
pub(super) struct Outbox {
    bodies: Vec<Vec<u8>>,
    deadline: Option<Duration>,
}

impl Outbox {
    /// It goes at the end of this turn.
    pub fn push(&mut self, body: &Body) {
        self.bodies.extend(postcard::to_stdvec(body));
        self.deadline = Some(Duration::ZERO);
    }

    /// It goes by `deadline`, or is dropped if a datagram's worth is waiting: a peer can cause these.
    pub fn offer(&mut self, body: &Body, deadline: Duration) {
        if self.bodies.len() < MAX_BODIES && self.bodies.iter().map(Vec::len).sum::<usize>() < MAX_DATAGRAM {
            self.bodies.extend(postcard::to_stdvec(body));
            self.deadline = Some(self.deadline.map_or(deadline, |earlier| earlier.min(deadline)));
        }
    }

    pub fn is_due(&self, now: Duration) -> bool {
        self.deadline.is_some_and(|deadline| now >= deadline)
    }

    pub fn empty_into(&mut self, token: u64, mut send: impl FnMut(&[u8])) {
        self.deadline = None;
        let mut bodies = self.bodies.drain(..).peekable();
        while let Some(first) = bodies.next() {
            let mut datagram = [header(PROTOCOL, token), first].concat();
            for _ in 1..MAX_BODIES {
                let Some(body) = bodies.next_if(|it| datagram.len() + it.len() <= MAX_DATAGRAM) else {
                    break;
                };
                datagram.extend(body);
            }
            send(&datagram);
        }
    }
}
