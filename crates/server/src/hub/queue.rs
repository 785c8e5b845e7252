//! Those who wait for a rated match, and who is to play whom.

use std::time::Duration;

use chainfall_relay::{
    Refusal,
    frame::{HOST, Member},
};
use tokio::sync::oneshot;

use super::{Engagement, Engagements, Hub, Line, LineEnd, Seat, room::Room};
use crate::{address::Address, draw, records::Player};

/// The widest gap in rating at first, and what each second of waiting adds.
const FIRST_REACH: u64 = 100;
const REACH_A_SECOND: u64 = 20;

pub(super) struct Seeker {
    player: Player,
    engagement: Engagement,
    pub line: Line,
    since: Duration,
    found: oneshot::Sender<Seat>,
}

/// A room whose host is to be the server.
pub(crate) struct Pairing {
    pub seat: Seat,
    pub line: LineEnd,
    pub guests: [Guest; 2],
}

pub(crate) struct Guest {
    pub player: Player,
    pub member: Member,
    _engagement: Engagement,
}

impl Hub {
    /// Dropping the receiver gives up the wait. An earlier wait of the same player's is ended, as its socket
    /// may be dead without the server's knowing yet.
    pub fn queue(
        &mut self,
        player: Player,
        engagements: &Engagements,
        line: Line,
        now: Duration,
    ) -> Result<oneshot::Receiver<Seat>, Refusal> {
        self.check_open()?;
        self.seekers
            .extract_if(.., |it| it.player.id == player.id)
            .for_each(|it| it.line.close(Refusal::Busy));
        let (engagement, (found, seat)) =
            (engagements.engage(player.id).ok_or(Refusal::Busy)?, oneshot::channel());
        self.seekers.push(Seeker { player, engagement, line, since: now, found });
        Ok(seat)
    }

    pub fn seekers(&self) -> u32 {
        self.seekers.len() as u32
    }

    /// Seats all who can be paired now.
    pub fn pair(&mut self, now: Duration) -> Vec<Pairing> {
        self.seekers.retain(|seeker| !seeker.found.is_closed());
        self.seekers.sort_by_key(|seeker| seeker.player.standing.rating);
        let waits: Vec<_> =
            self.seekers.iter().map(|it| (it.player.standing.rating, now.saturating_sub(it.since))).collect();
        let mut firsts = neighbours(&waits);
        firsts.truncate((self.limits.max_rooms as usize).saturating_sub(self.rooms.len()));
        // From the back, so that the other indices stay true.
        firsts.sort_unstable_by(|one, other| other.cmp(one));
        let mut seat = |first: usize| {
            let seekers = [self.seekers.remove(first + 1), self.seekers.remove(first)];
            self.seat_pair(seekers).ok()
        };
        firsts.into_iter().filter_map(&mut seat).collect()
    }

    /// Its name is in no list, so nobody else can come in.
    fn seat_pair(&mut self, [one, other]: [Seeker; 2]) -> Result<Pairing, Refusal> {
        let (name, tickets) =
            (draw::room_name(|_| true)?, [draw::ticket()?, draw::ticket()?, draw::ticket()?]);
        let ([hosts, first, second], (line, end)) = (tickets, Line::new(Address::NONE));
        let number = self.add_room(Room::new(name, Address::NONE));
        let seat = self.seat(number, HOST, hosts, line)?;
        let mut admit = |member, ticket, Seeker { player, engagement, line, found, .. }: Seeker| {
            _ = found.send(self.seat(number, member, ticket, line)?);
            Ok(Guest { player, member, _engagement: engagement })
        };
        Ok(Pairing { seat, line: end, guests: [admit(1, first, one)?, admit(2, second, other)?] })
    }
}

/// Of ratings in order, each with its wait: the first index of each pair to be made, the closest first.
fn neighbours(waits: &[(i32, Duration)]) -> Vec<usize> {
    let gap = |first: usize| u64::from(waits[first].0.abs_diff(waits[first + 1].0));
    let reach =
        |first: usize| FIRST_REACH + REACH_A_SECOND * waits[first].1.max(waits[first + 1].1).as_secs();
    let mut firsts: Vec<_> =
        (0..waits.len().saturating_sub(1)).filter(|&first| gap(first) <= reach(first)).collect();
    firsts.sort_by_key(|&first| gap(first));
    let mut is_taken = vec![false; waits.len()];
    firsts.retain(|&first| {
        let both = &mut is_taken[first..=first + 1];
        let are_free = both == [false; 2];
        both.iter_mut().for_each(|is_taken| *is_taken |= are_free);
        are_free
    });
    firsts
}

#[test]
fn the_closest_are_paired_and_the_reach_widens_with_the_wait() {
    let pairs = |waits: &[(i32, u64)]| {
        neighbours(
            &waits
                .iter()
                .map(|&(rating, seconds)| (rating, Duration::from_secs(seconds)))
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(pairs(&[(1400, 0), (1490, 0), (1500, 0)]), [1]);
    assert_eq!(pairs(&[(1000, 0), (1100, 0), (1500, 0), (1500, 0)]), [2, 0]);
    assert_eq!([pairs(&[(1500, 19), (2000, 0)]), pairs(&[(1500, 20), (2000, 0)])], [vec![], vec![0]]);
    assert!(pairs(&[]).is_empty() && pairs(&[(1500, 999)]).is_empty());
}
