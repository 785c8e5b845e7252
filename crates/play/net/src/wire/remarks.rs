//! Phrases, which unlike all else on a link must each arrive, once and in order.

use std::{collections::VecDeque, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Body, outbox::Outbox};
use crate::{Name, Saying};

/// More than a full room can say at once. Someone further behind than this misses the rest.
pub(crate) const MAX_REMARKS: usize = 48;

/// The host takes only the saying from a guest, and fills in who that is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Remark {
    pub name: Name,
    pub seat: Option<u8>,
    pub saying: Saying,
}

#[derive(Default)]
pub(super) struct Remarks {
    /// How many of the other side's have been taken.
    pub heard: u32,
    /// How many of this side's the other has.
    delivered: u32,
    waiting: VecDeque<Remark>,
    /// How many of those have been sent, and when they are to go again.
    sent: usize,
    repeat_at: Duration,
}

impl Remarks {
    pub fn push(&mut self, remark: Remark) {
        if self.waiting.len() < MAX_REMARKS {
            self.waiting.push_back(remark);
        }
    }

    /// Whether the remark with this number is the one that comes next, which it then no longer is.
    pub fn admit(&mut self, number: u32) -> bool {
        let is_next = number == self.heard;
        self.heard = self.heard.saturating_add(is_next.into());
        is_next
    }

    pub fn acknowledge(&mut self, heard: u32) {
        let count = (heard.saturating_sub(self.delivered) as usize).min(self.waiting.len());
        self.waiting.drain(..count);
        self.sent = self.sent.saturating_sub(count);
        self.delivered = self.delivered.saturating_add(count as u32);
    }

    pub fn send_due(&mut self, outbox: &mut Outbox, repeat: Duration, now: Duration) {
        if self.sent == 0 || now >= self.repeat_at {
            (self.sent, self.repeat_at) = (0, now + repeat);
        }
        for (number, remark) in (self.delivered..=u32::MAX).zip(&self.waiting).skip(self.sent) {
            outbox.push(&Body::Remark { number, remark: remark.clone() });
        }
        self.sent = self.waiting.len();
    }
}
