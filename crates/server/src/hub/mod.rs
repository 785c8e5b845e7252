//! Every room, and who has a place in each. It has no socket and no clock of its own.

mod engagements;
mod line;
mod queue;
mod room;
#[cfg(test)]
mod tests;

use std::{collections::HashMap, time::Duration};

use axum::body::Bytes;
use chainfall_relay::{
    Allowance, Listing, PublicRoom, Refusal, RoomName, Ticket,
    frame::{self, HOST, Member},
};
pub(crate) use engagements::{Engagement, Engagements};
pub(crate) use line::{Line, LineEnd};
pub(crate) use queue::Pairing;
use queue::Seeker;
use room::Room;
use tracing::info;

use crate::{
    Limits,
    address::Address,
    draw,
    limits::{GUESSES, LISTED},
    metrics::Counters,
};

pub(crate) struct Hub {
    limits: Limits,
    /// By a number that is never used again, so that nobody stays seated in a later room of the same name.
    rooms: HashMap<u64, Room>,
    names: HashMap<RoomName, u64>,
    tickets: HashMap<Ticket, (u64, Member)>,
    guesses: HashMap<Address, Allowance>,
    seekers: Vec<Seeker>,
    is_closed: bool,
    pub counters: Counters,
}

/// A socket's hold on a place. It is void once the place has gone, or another socket has taken it up.
#[derive(Clone, Debug)]
pub(crate) struct Seat {
    pub name: RoomName,
    pub member: Member,
    pub ticket: Ticket,
    room: u64,
    line: u64,
}

impl Hub {
    pub fn new(limits: Limits) -> Self {
        let (rooms, names, tickets, guesses, seekers, counters) = Default::default();
        Self { limits, rooms, names, tickets, guesses, seekers, is_closed: false, counters }
    }

    pub fn open(&mut self, name: Option<RoomName>, line: Line, now: Duration) -> Result<Seat, Refusal> {
        self.check_open()?;
        let own = self.rooms.values().filter(|room| room.opened_by == line.address).count();
        if own >= self.limits.rooms_per_address() as usize {
            return Err(Refusal::TooMany);
        }
        if self.rooms.len() >= self.limits.max_rooms as usize {
            return Err(Refusal::ServerFull);
        }
        let name = match name {
            // That a name is taken says that the room exists, so trying one is a guess too.
            Some(name) if self.look_up(&name, true, &line, now)?.is_some() => return Err(Refusal::NameTaken),
            Some(name) => name,
            None => draw::room_name(|name| !self.names.contains_key(name))?,
        };
        let ticket = draw::ticket()?;
        let number = self.add_room(Room::new(name.clone(), line.address));
        self.names.insert(name, number);
        self.seat(number, HOST, ticket, line)
    }

    fn add_room(&mut self, room: Room) -> u64 {
        self.counters.rooms_opened += 1;
        let number = self.counters.rooms_opened;
        info!(room = number, "opened");
        self.rooms.insert(number, room);
        number
    }

    pub fn enter(&mut self, name: &RoomName, line: Line, now: Duration) -> Result<Seat, Refusal> {
        self.check_open()?;
        let number = self.look_up(name, false, &line, now)?.ok_or(Refusal::NoSuchRoom)?;
        let member = self.rooms.get_mut(&number).ok_or(Refusal::NoSuchRoom)?.vacancy_for(line.address)?;
        self.seat(number, member, draw::ticket()?, line)
    }

    pub fn resume(&mut self, ticket: Ticket, line: Line) -> Result<Seat, Refusal> {
        self.check_open()?;
        let &(number, member) = self.tickets.get(&ticket).ok_or(Refusal::Expired)?;
        self.counters.resumed += 1;
        self.seat(number, member, ticket, line)
    }

    fn check_open(&self) -> Result<(), Refusal> {
        if self.is_closed { Err(Refusal::ShuttingDown) } else { Ok(()) }
    }

    /// Finding a room when `wants_none`, or else finding none, costs a guess. With no guesses left, an address
    /// is told nothing of any room that is not public.
    fn look_up(
        &mut self,
        name: &RoomName,
        wants_none: bool,
        line: &Line,
        now: Duration,
    ) -> Result<Option<u64>, Refusal> {
        let found = self.names.get(name).copied();
        let is_public =
            found.and_then(|number| self.rooms.get(&number)).is_some_and(|room| room.listing.is_some());
        if !is_public && self.guesses.get(&line.address).is_some_and(|left| left.is_spent(GUESSES, now)) {
            return Err(Refusal::TooMany);
        }
        if found.is_none() || wants_none {
            self.guesses.entry(line.address).or_default().spend(GUESSES, now);
        }
        Ok(found)
    }

    fn seat(&mut self, number: u64, member: Member, ticket: Ticket, line: Line) -> Result<Seat, Refusal> {
        let room = self.rooms.get_mut(&number).ok_or(Refusal::Expired)?;
        self.counters.seated += 1;
        let seat = Seat { name: room.name.clone(), member, ticket, room: number, line: self.counters.seated };
        room.connect(&seat, line);
        self.tickets.insert(seat.ticket.clone(), (number, member));
        Ok(seat)
    }

    fn room_of(&mut self, seat: &Seat) -> Option<&mut Room> {
        self.rooms.get_mut(&seat.room).filter(|room| room.holds(seat))
    }

    /// Passes a datagram between the host and another member, unless that one is away or far behind.
    pub fn relay(&mut self, from: &Seat, to: Member, datagram: &[u8]) {
        let frame = Bytes::from(frame::encode(from.member, datagram));
        let room = self.room_of(from).filter(|_| (from.member == HOST) != (to == HOST));
        if room.is_some_and(|room| room.deliver(to, frame)) {
            self.counters.relayed += 1;
            self.counters.relayed_bytes += datagram.len() as u64;
        } else {
            self.counters.dropped += 1;
        }
    }

    pub fn describe(&mut self, host: &Seat, listing: Option<Listing>) {
        if let Some(room) = self.room_of(host).filter(|_| host.member == HOST) {
            room.describe(listing);
        }
    }

    pub fn remove(&mut self, host: &Seat, member: Member) {
        if let Some(room) = self.room_of(host).filter(|_| host.member == HOST && member != HOST) {
            room.bar(member);
            self.vacate(host.room, member, Some(Refusal::Removed));
        }
    }

    pub fn leave(&mut self, seat: &Seat) {
        if self.room_of(seat).is_some() {
            self.vacate(seat.room, seat.member, None);
        }
    }

    /// The socket has gone, and its place is kept for a while.
    pub fn lose(&mut self, seat: &Seat, now: Duration) {
        if let Some(room) = self.room_of(seat) {
            room.disconnect(seat.member, now);
        }
    }

    fn vacate(&mut self, number: u64, member: Member, why: Option<Refusal>) {
        if let Some(ticket) = self.rooms.get_mut(&number).and_then(|room| room.vacate(member, why)) {
            self.tickets.remove(&ticket);
            if member == HOST {
                self.close_room(number, Refusal::RoomClosed);
            }
        }
    }

    fn close_room(&mut self, number: u64, why: Refusal) {
        let Some(room) = self.rooms.remove(&number) else { return };
        info!(room = number, "closed");
        if self.names.get(&room.name) == Some(&number) {
            self.names.remove(&room.name);
        }
        room.close(&why).for_each(|ticket| _ = self.tickets.remove(&ticket));
    }

    /// Forgets those who have been away for too long.
    pub fn sweep(&mut self, now: Duration) {
        self.guesses.retain(|_, left| !left.is_whole(now));
        let overdue = self
            .rooms
            .iter()
            .flat_map(|(&number, room)| room.overdue(now).map(move |member| (number, member)));
        for (number, member) in overdue.collect::<Vec<_>>() {
            self.vacate(number, member, None);
        }
    }

    pub fn close(&mut self) {
        self.is_closed = true;
        self.seekers.drain(..).for_each(|seeker| seeker.line.close(Refusal::ShuttingDown));
        for number in self.rooms.keys().copied().collect::<Vec<_>>() {
            self.close_room(number, Refusal::ShuttingDown);
        }
    }

    /// Those that can be joined at once come first, and then the oldest.
    pub fn public_rooms(&self) -> Vec<PublicRoom> {
        let mut listed: Vec<_> = self
            .rooms
            .iter()
            .filter_map(|(number, room)| Some((number, &room.name, room.shown()?)))
            .collect();
        listed.sort_unstable_by_key(|&(number, _, it)| (it.players >= it.seats, it.playing, number));
        let entry = |(_, room, listing): (_, &RoomName, &Listing)| PublicRoom {
            room: room.clone(),
            listing: listing.clone(),
        };
        listed.into_iter().take(LISTED as usize).map(entry).collect()
    }

    /// How many rooms there are, and how many places in them.
    pub fn size(&self) -> (usize, usize) {
        (self.rooms.len(), self.tickets.len())
    }
}
