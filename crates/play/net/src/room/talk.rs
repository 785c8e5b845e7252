//! The host passes on what is said, and lets nobody say too much.

use std::time::Duration;

use super::{host::Host, local::Local, member::Member};
use crate::{
    Saying,
    round::HOST_SEAT,
    wire::{Rate, Remark},
};

const REMARKS: Rate = Rate { burst: 3, every: Duration::from_secs(2) };

impl Member {
    /// The remark to pass on. One from a member who is not in the lobby yet stays unacknowledged, and so
    /// comes again.
    pub fn take_remark(&mut self, number: u32, saying: Saying, now: Duration) -> Option<Remark> {
        let wish = self.wish.as_ref().filter(|_| self.watches || self.seat.is_some())?;
        let (name, seat) = (wish.profile.name.clone(), self.seat.map(|seat| seat as u8));
        (self.link.admits_remark(number) && self.voice.spend(REMARKS, now)).then_some(Remark {
            name,
            seat,
            saying,
        })
    }
}

impl Host {
    pub fn say(&mut self, local: &mut Local, saying: Saying) {
        if self.voice.spend(REMARKS, local.now()) {
            let name = local.entrant.profile.name.clone();
            self.announce(local, Remark { name, seat: Some(HOST_SEAT as u8), saying });
        }
    }

    pub fn hear_remark(&mut self, local: &mut Local, index: usize, number: u32, saying: Saying) {
        if let Some(remark) = self.members[index].take_remark(number, saying, local.now()) {
            self.announce(local, remark);
        }
    }

    fn announce(&mut self, local: &mut Local, remark: Remark) {
        self.members.iter_mut().for_each(|member| member.link.remark(remark.clone()));
        local.tell_remark(remark);
    }
}
