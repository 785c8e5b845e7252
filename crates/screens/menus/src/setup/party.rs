//! Who has come to the Versus screen with a gamepad.

use bevy::prelude::*;
use chainfall_controls::PadClaims;
use chainfall_core::MAX_SEATS;
use chainfall_seats::{Occupant, SeatSpec};

/// It is laid over the [`Choices`](super::choices::Choices) and never saved, so a seat that is left is as
/// it was before.
#[derive(Resource, Default)]
pub(super) struct Party {
    /// The pad that works the whole screen, and plays the [lead seat](Self::lead_seat).
    pub(super) host: Option<Entity>,
    /// Someone is at the keyboard, so a pad that is pressed is someone else's.
    pub(super) has_typist: bool,
    /// For each seat.
    pub(super) guests: [Option<Guest>; MAX_SEATS],
}

/// Someone who has joined, and steers their own card.
#[derive(Clone, Copy)]
pub(super) struct Guest {
    pub(super) pad: Entity,
    /// Where their cursor is on the card; 0 is its head.
    pub(super) row: usize,
}

/// The seats that people hold, in order.
pub(super) fn people(seats: &[SeatSpec]) -> impl Iterator<Item = usize> + Clone {
    (0..seats.len()).filter(|&seat| seats[seat].occupant == Occupant::Person)
}

impl Party {
    pub(super) fn seat_of(&self, pad: Entity) -> Option<usize> {
        self.guests.iter().position(|guest| guest.is_some_and(|guest| guest.pad == pad))
    }

    pub(super) fn has(&self, pad: Entity) -> bool {
        self.host == Some(pad) || self.seat_of(pad).is_some()
    }

    /// The seat of whoever works the screen.
    pub(super) fn lead_seat(&self, seats: &[SeatSpec]) -> Option<usize> {
        people(seats).find(|&seat| self.guests[seat].is_none())
    }

    /// Whether a pad can take this seat: no other has it.
    pub(super) fn is_open(&self, seat: usize, seats: &[SeatSpec]) -> bool {
        self.guests[seat].is_none() && (self.host.is_none() || self.lead_seat(seats) != Some(seat))
    }

    /// Where the next pad to be pressed sits, among the first `most` seats.
    pub(super) fn next_seat(&self, seats: &[SeatSpec], most: usize) -> Option<usize> {
        let lead = self.lead_seat(seats);
        let others = people(seats).chain(0..most).filter(|&seat| Some(seat) != lead);
        let mut wanted = lead.filter(|_| !self.has_typist).into_iter().chain(others).chain(lead);
        wanted.find(|&seat| self.is_open(seat, seats))
    }

    /// Seats a pad, wherever it was before. In the lead seat it becomes the host.
    pub(super) fn sit(&mut self, pad: Entity, seat: usize, seats: &[SeatSpec]) {
        let is_lead = self.lead_seat(seats) == Some(seat);
        self.leave(pad);
        match is_lead {
            true => self.host = Some(pad),
            false => self.guests[seat] = Some(Guest { pad, row: 0 }),
        }
    }

    pub(super) fn leave(&mut self, pad: Entity) {
        self.host.take_if(|host| *host == pad);
        self.guests.iter_mut().for_each(|guest| _ = guest.take_if(|guest| guest.pad == pad));
    }

    pub(super) fn claims(&self, seats: &[SeatSpec]) -> PadClaims {
        let (mut claims, lead) = (PadClaims::default(), self.lead_seat(seats));
        for (claim, seat) in claims.pads.iter_mut().zip(people(seats)) {
            let guest = self.guests[seat].map(|guest| guest.pad);
            claims.are_exclusive |= guest.is_some();
            *claim = guest.or(self.host.filter(|_| lead == Some(seat)));
        }
        claims
    }
}
