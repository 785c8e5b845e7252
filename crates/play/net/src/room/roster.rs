//! The host's list of who is there, between rounds.

use super::{Contender, Lineup, documents::RoomState, local::Local, member::Member};
use crate::round::HOST_SEAT;

/// Closes the gap that a player has left, and seats newcomers at the end. Those who stay keep their
/// team and their score, and a newcomer takes over a free place on a team, with that team's score.
pub(super) fn list_players(state: &mut RoomState, members: &mut [Member], local: &Local) {
    let mut guests: Vec<_> = members.iter_mut().filter(|it| !it.watches && it.wish.is_some()).collect();
    guests.sort_by_key(|guest| guest.seat.unwrap_or(usize::MAX));
    let stayers: Vec<_> = [HOST_SEAT].into_iter().chain(guests.iter().filter_map(|it| it.seat)).collect();
    let free = (0..state.seats()).filter(|seat| !stayers.contains(seat));
    let former_seats: Vec<_> = stayers.iter().copied().chain(free).collect();

    let (lineup, lobby) = (Lineup::of(&state.terms.seats), &state.lobby);
    // A match lasts only as long as it has two sides, and one that is won leaves nothing to hand on.
    let goes_on = stayers.iter().any(|&seat| !lineup.are_allied(HOST_SEAT, seat))
        && (stayers.len() == lobby.players.len() || !lobby.is_decided());
    let wins = |former| {
        let ally = stayers.iter().find(|&&seat| goes_on && lineup.are_allied(former, seat));
        ally.map_or(0, |&seat| lobby.players[seat].wins)
    };
    let wishes = guests.iter().filter_map(|guest| guest.wish.as_ref());
    let players = [(&local.entrant.profile, local.available_for())]
        .into_iter()
        .chain(wishes.map(|wish| (&wish.profile, wish.ready_for)))
        .zip(&former_seats)
        .map(|((profile, ready_for), &former)| Contender {
            profile: profile.clone(),
            ready: ready_for == Some(state.offer),
            wins: wins(former),
        });
    state.lobby.players = players.collect();
    state.terms.seats.iter_mut().zip(former_seats).for_each(|(seat, former)| seat.team = lineup.team(former));
    (HOST_SEAT + 1..).zip(guests).for_each(|(seat, guest)| guest.seat = Some(seat));
}

pub(super) fn list_spectators(state: &mut RoomState, members: &[Member]) {
    let wishes = members.iter().filter(|member| member.watches).filter_map(|member| member.wish.as_ref());
    state.lobby.spectators = wishes.map(|wish| wish.profile.name.clone()).collect();
}
