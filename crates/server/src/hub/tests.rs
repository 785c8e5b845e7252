use std::net::IpAddr;

use chainfall_relay::{GUEST_RETURNS_WITHIN, HOST_RETURNS_WITHIN};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use super::*;
use crate::limits::{MEMBERS_PER_ROOM, QUEUED_FRAMES};

const NOW: Duration = Duration::ZERO;
const SECOND: Duration = Duration::from_secs(1);

fn line(from: u8) -> (Line, LineEnd) {
    Line::new(IpAddr::from([192, 0, 2, from]).into())
}

impl Hub {
    fn host(&mut self, name: &str, from: u8) -> Result<(Seat, LineEnd), Refusal> {
        let (line, end) = line(from);
        Ok((self.open(name.parse().ok(), line, NOW)?, end))
    }

    fn guest(&mut self, name: &str, from: u8) -> Result<(Seat, LineEnd), Refusal> {
        let (line, end) = line(from);
        Ok((self.enter(&name.parse().unwrap(), line, NOW)?, end))
    }
}

fn heard(end: &mut LineEnd) -> Vec<Bytes> {
    std::iter::from_fn(|| end.frames.try_recv().ok()).collect()
}

#[test]
fn datagrams_pass_only_between_a_host_and_its_own_guests() {
    let hub = &mut Hub::new(Limits::default());
    let [(host, mut at_host), (_, mut elsewhere)] = ["plum", "pear"].map(|name| hub.host(name, 1).unwrap());
    let [(one, mut at_one), (two, mut at_two)] = [2, 3].map(|from| hub.guest("PLUM", from).unwrap());
    hub.relay(&one, HOST, b"a");
    hub.relay(&host, two.member, b"b");
    [(&one, two.member), (&one, one.member), (&host, HOST), (&host, 99)]
        .into_iter()
        .for_each(|(from, to)| hub.relay(from, to, b"c"));
    assert_eq!(heard(&mut at_host), [frame::encode(one.member, b"a")]);
    assert_eq!(heard(&mut at_two), [frame::encode(HOST, b"b")]);
    assert!(heard(&mut at_one).is_empty() && heard(&mut elsewhere).is_empty());
}

#[test]
fn a_member_who_is_not_reading_has_a_short_queue_and_still_hears_why_it_ends() {
    let hub = &mut Hub::new(Limits::default());
    let ((host, _at_host), (guest, mut at_guest)) =
        (hub.host("plum", 1).unwrap(), hub.guest("plum", 2).unwrap());
    (0..10_000).for_each(|_| hub.relay(&host, guest.member, b"a"));
    hub.leave(&host);
    assert_eq!(
        (heard(&mut at_guest).len(), at_guest.farewell.try_recv()),
        (QUEUED_FRAMES, Ok(Refusal::RoomClosed))
    );
    assert_eq!(hub.size(), (0, 0));
}

#[test]
fn a_place_is_kept_for_a_while_and_goes_to_the_latest_socket() {
    let hub = &mut Hub::new(Limits::default());
    let ((host, mut at_host), (old, _)) = (hub.host("plum", 1).unwrap(), hub.guest("plum", 2).unwrap());
    let new = hub.resume(old.ticket.clone(), line(3).0).unwrap();
    hub.relay(&old, HOST, b"stale");
    hub.leave(&old);
    hub.relay(&new, HOST, b"fresh");
    assert_eq!(heard(&mut at_host), [frame::encode(old.member, b"fresh")]);

    [&host, &new].into_iter().for_each(|seat| hub.lose(seat, NOW));
    for (now, size) in [
        (GUEST_RETURNS_WITHIN, (1, 2)),
        (HOST_RETURNS_WITHIN, (1, 1)),
        (HOST_RETURNS_WITHIN + SECOND, (0, 0)),
    ] {
        hub.sweep(now);
        assert_eq!(hub.size(), size);
    }
    assert_eq!(hub.resume(new.ticket, line(3).0).err(), Some(Refusal::Expired));
}

#[test]
fn guessing_codes_runs_out_and_then_tells_nothing_of_private_rooms() {
    let hub = &mut Hub::new(Limits::default());
    let (_private, (public, _at_public)) = (hub.host("plum", 1).unwrap(), hub.host("pear", 1).unwrap());
    hub.describe(&public, Some(Listing::default()));
    for _ in 0..GUESSES.burst / 2 {
        assert_eq!(hub.guest("plume", 2).err(), Some(Refusal::NoSuchRoom));
        assert_eq!(hub.host("Plum", 2).err(), Some(Refusal::NameTaken));
    }
    for name in ["plum", "plume"] {
        assert_eq!(
            [hub.guest(name, 2).err(), hub.host(name, 2).err()],
            [Some(Refusal::TooMany), Some(Refusal::TooMany)]
        );
    }
    assert!(hub.guest("pear", 2).is_ok() && hub.guest("plum", 3).is_ok());
    assert!(hub.enter(&"plum".parse().unwrap(), line(2).0, GUESSES.every).is_ok());
    hub.sweep(GUESSES.every * (GUESSES.burst + 1));
    assert!(hub.guesses.is_empty());
}

#[test]
fn only_the_host_removes_or_lists_and_whoever_is_removed_stays_out() {
    let hub = &mut Hub::new(Limits::default());
    let (host, _at_host) = hub.host("plum", 1).unwrap();
    let [(rude, mut at_rude), (housemate, _)] = [2, 1].map(|from| hub.guest("plum", from).unwrap());
    hub.describe(&rude, Some(Listing::default()));
    [HOST, housemate.member].into_iter().for_each(|member| hub.remove(&rude, member));
    assert_eq!((hub.size(), hub.public_rooms().len()), ((1, 3), 0));

    [rude.member, housemate.member].into_iter().for_each(|member| hub.remove(&host, member));
    assert_eq!(at_rude.farewell.try_recv(), Ok(Refusal::Removed));
    assert_eq!(hub.resume(rude.ticket, line(9).0).err(), Some(Refusal::Expired));
    assert_eq!([hub.guest("plum", 2).err(), hub.guest("plum", 1).err()], [Some(Refusal::Removed), None]);
}

#[test]
fn rooms_and_places_are_limited() {
    let hub = &mut Hub::new(Limits { max_rooms: 3, max_per_address: 8, ..Limits::default() });
    let refusals =
        [("plum", 1), ("", 1), ("", 1), ("", 2), ("", 3)].map(|(name, from)| hub.host(name, from).err());
    assert_eq!(refusals, [None, None, Some(Refusal::TooMany), None, Some(Refusal::ServerFull)]);
    assert!((1..MEMBERS_PER_ROOM).all(|_| hub.guest("plum", 4).is_ok()));
    assert_eq!(hub.guest("plum", 5).err(), Some(Refusal::RoomFull));
}

#[test]
fn the_list_puts_free_seats_first_and_leaves_out_a_host_who_is_away() {
    let hub = &mut Hub::new(Limits::default());
    let hosts = [("full", 2), ("away", 1), ("free", 1)].map(|(name, players)| {
        let (host, mut listing) = (hub.host(name, 1).unwrap(), Listing::default());
        (listing.host, listing.players, listing.seats) =
            (format!("<b>\u{202E}{name}\n{}", "!".repeat(99)), players, 2);
        hub.describe(&host.0, Some(listing));
        host
    });
    hub.lose(&hosts[1].0, NOW);
    let shown: Vec<_> = hub.public_rooms().into_iter().map(|room| room.listing.host).collect();
    assert_eq!(shown, ["<b>free!!!!!!!!!!!!!!!!!", "<b>full!!!!!!!!!!!!!!!!!"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_asked_nothing_is_left_once_all_have_gone(steps in vec(any::<(u8, u8, u8)>(), 1..400)) {
        let (hub, mut seats, mut now) = (&mut Hub::new(Limits::default()), Vec::<Seat>::new(), NOW);
        for (action, which, other) in steps {
            let (name, (line, _end)) = (format!("r{}", other % 4).parse().unwrap(), line(which % 5));
            match (action % 9, seats.get(usize::from(which) % seats.len().max(1)).cloned()) {
                (0, _) => seats.extend(hub.open(Some(name), line, now)),
                (1 | 2, _) | (_, None) => seats.extend(hub.enter(&name, line, now)),
                (3, Some(seat)) => seats.extend(hub.resume(seat.ticket, line)),
                (4, Some(seat)) => hub.relay(&seat, other % 8, b"a"),
                (5, Some(seat)) => hub.remove(&seat, other % 8),
                (6, Some(seat)) => hub.leave(&seat),
                (7, Some(seat)) => hub.lose(&seat, now),
                _ => {
                    now += SECOND * other.into();
                    hub.sweep(now);
                }
            }
            prop_assert_eq!(hub.names.len(), hub.rooms.len());
            prop_assert!(hub.tickets.values().all(|(room, _)| hub.rooms.contains_key(room)));
        }
        seats.iter().for_each(|seat| hub.lose(seat, now));
        hub.sweep(now + HOST_RETURNS_WITHIN + SECOND);
        prop_assert_eq!((hub.size(), hub.names.len(), hub.guesses.len()), ((0, 0), 0, 0));
    }
}
