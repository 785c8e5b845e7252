//! The host passes on what is said, and lets nobody say too much.

use std::time::Duration;

use super::{host::Host, local::Local};
use crate::{Saying, round::HOST_SEAT, wire::Remark};

/// Everyone may say this many things at once, and then one more after each `PAUSE`.
const BURST: u32 = 3;
const PAUSE: Duration = Duration::from_secs(2);

impl Host {
    pub fn say(&mut self, local: &mut Local, saying: Saying) {
        if self.voice.take(BURST, PAUSE, local.now()) {
            let name = local.entrant.profile.name.clone();
            self.announce(local, Remark { name, seat: Some(HOST_SEAT as u8), saying });
        }
    }

    /// One from a member who is not in the lobby yet stays unacknowledged, and so comes again.
    pub fn hear_remark(&mut self, local: &mut Local, index: usize, number: u32, saying: Saying) {
        let member = &mut self.members[index];
        if let Some(wish) = member.wish.as_ref().filter(|_| member.watches || member.seat.is_some())
            && member.link.admits_remark(number)
            && member.voice.take(BURST, PAUSE, local.now())
        {
            let (name, seat) = (wish.profile.name.clone(), member.seat.map(|seat| seat as u8));
            self.announce(local, Remark { name, seat, saying });
        }
    }

    fn announce(&mut self, local: &mut Local, remark: Remark) {
        self.members.iter_mut().for_each(|member| member.link.remark(remark.clone()));
        local.tell_remark(remark);
    }
}
