//! The places in one room.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use axum::body::Bytes;
use chainfall_relay::{
    GUEST_RETURNS_WITHIN, HOST_RETURNS_WITHIN, Listing, Refusal, RoomName, Ticket,
    frame::{HOST, Member},
    printable,
};

use super::{Line, Seat};
use crate::{
    address::Address,
    limits::{BARRED_PER_ROOM, MEMBERS_PER_ROOM},
};

const LONGEST_TEXT: usize = 24;

pub(super) struct Room {
    pub name: RoomName,
    pub opened_by: Address,
    pub listing: Option<Listing>,
    places: BTreeMap<Member, Place>,
    last_member: Member,
    barred: VecDeque<Address>,
}

struct Place {
    ticket: Ticket,
    address: Address,
    presence: Presence,
}

enum Presence {
    /// With the number of the seat that holds the place.
    Here(u64, Line),
    AwaySince(Duration),
}

impl Room {
    pub fn new(name: RoomName, opened_by: Address) -> Self {
        Self {
            name,
            opened_by,
            listing: None,
            places: BTreeMap::new(),
            last_member: HOST,
            barred: VecDeque::new(),
        }
    }

    /// Numbers go round, so that the host does not take a newcomer for someone who has just left.
    pub fn vacancy_for(&mut self, address: Address) -> Result<Member, Refusal> {
        if self.barred.contains(&address) {
            return Err(Refusal::Removed);
        }
        let mut members = (1..=Member::MAX).map(|step| self.last_member.wrapping_add(step));
        let free = members.find(|member| !self.places.contains_key(member));
        self.last_member = free.filter(|_| self.places.len() < MEMBERS_PER_ROOM).ok_or(Refusal::RoomFull)?;
        Ok(self.last_member)
    }

    pub fn connect(&mut self, seat: &Seat, line: Line) {
        let place = Place {
            ticket: seat.ticket.clone(),
            address: line.address,
            presence: Presence::Here(seat.line, line),
        };
        self.places.insert(seat.member, place);
    }

    pub fn holds(&self, seat: &Seat) -> bool {
        matches!(self.presence(seat.member), Some(&Presence::Here(line, _)) if line == seat.line)
    }

    pub fn disconnect(&mut self, member: Member, now: Duration) {
        if let Some(place) = self.places.get_mut(&member) {
            place.presence = Presence::AwaySince(now);
        }
    }

    pub fn deliver(&self, to: Member, frame: Bytes) -> bool {
        matches!(self.presence(to), Some(Presence::Here(_, line)) if line.offer(frame))
    }

    pub fn describe(&mut self, mut listing: Option<Listing>) {
        for text in listing.iter_mut().flat_map(|it| [&mut it.host, &mut it.mode, &mut it.release]) {
            *text = printable(text, LONGEST_TEXT);
        }
        self.listing = listing;
    }

    /// Its listing, while the host is there to let someone in.
    pub fn shown(&self) -> Option<&Listing> {
        self.listing.as_ref().filter(|_| matches!(self.presence(HOST), Some(Presence::Here(..))))
    }

    /// The host's own address stays welcome, as a household or a club shares one.
    pub fn bar(&mut self, member: Member) {
        let address = |member| self.places.get(&member).map(|place| place.address);
        if let Some(address) = address(member).filter(|&guest| Some(guest) != address(HOST)) {
            self.barred.push_front(address);
            self.barred.truncate(BARRED_PER_ROOM);
        }
    }

    pub fn overdue(&self, now: Duration) -> impl Iterator<Item = Member> {
        self.places.iter().filter_map(move |(&member, place)| {
            let grace = if member == HOST { HOST_RETURNS_WITHIN } else { GUEST_RETURNS_WITHIN };
            matches!(place.presence, Presence::AwaySince(since) if now > since + grace).then_some(member)
        })
    }

    /// Gives the ticket that is void now.
    pub fn vacate(&mut self, member: Member, why: Option<Refusal>) -> Option<Ticket> {
        self.places.remove(&member).map(|place| place.end(why))
    }

    pub fn close(self, why: &Refusal) -> impl Iterator<Item = Ticket> {
        self.places.into_values().map(|place| place.end(Some(why.clone())))
    }

    fn presence(&self, member: Member) -> Option<&Presence> {
        self.places.get(&member).map(|place| &place.presence)
    }
}

impl Place {
    fn end(self, why: Option<Refusal>) -> Ticket {
        if let (Presence::Here(_, line), Some(why)) = (self.presence, why) {
            line.close(why);
        }
        self.ticket
    }
}
