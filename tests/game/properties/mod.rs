//! What must hold whatever buttons are pressed, with two to four seats and in Swap.

mod case;

use std::collections::BTreeSet;

use case::{Case, TICKS};
use chainfall::{prelude::*, tick::AllBoards};

const JAMMERS_PER_LINE: u64 = 8;

fn cases() -> impl Iterator<Item = Case> {
    let modern = (12..15).flat_map(Case::all).map(|case| Case { modern: true, ..case });
    (0..12).flat_map(Case::all).chain(modern)
}

fn checksums(world: &World) -> (Digest, u64) {
    (digest(world), state_hash(world))
}

fn events(world: &World, seat: usize) -> impl Iterator<Item = BoardEvent> {
    AllBoards::of_seat::<TickEvents>(world, seat).flat_map(|events| events.iter().copied())
}

fn playing<T: Component>(world: &World, seat: usize) -> &T {
    Boards::component(world, seat).unwrap()
}

fn is_out(world: &World, seat: usize) -> bool {
    playing::<Phase>(world, seat).stage == Stage::Out
}

#[test]
fn the_same_seed_and_buttons_give_the_same_game() {
    for case in cases() {
        let [one, other] = [(); 2].map(|()| {
            let mut all = Vec::new();
            case.play(|world| all.push(checksums(world)));
            all
        });
        assert!(one == other, "{case:?}");
    }
}

#[test]
fn a_snapshot_of_any_tick_resumes_exactly_even_in_another_world() {
    for case in cases() {
        let (mut other, mut resumed) = (case.start(), None);
        let world = case.play(|world| {
            let tick = world.resource::<Clock>().tick as usize;
            assert!(resumed.is_none_or(|resumed| resumed == checksums(world)), "tick {tick} of {case:?}");
            Snapshot::take(world).restore(&mut other);
            case.step(&mut other, tick);
            resumed = Some(checksums(&other));
            // So that the next snapshot is restored over a later state, as in a rollback.
            case.step(&mut other, TICKS + tick);
        });
        assert!(unregistered_components(&world).is_empty());
    }
}

#[test]
fn rotating_the_seats_rotates_the_result() {
    // These name seats. The tray's amounts are compared through the HUD.
    const BY_SEAT: [&str; 4] = ["board", "jammer.target", "jammer.tray", "swap.remainders"];
    let results = |case: &Case| -> Vec<_> {
        let (world, seats) = (case.play(|_| {}), case.seats.len());
        let values = inspect(&world);
        let result = |seat| {
            let own =
                values.iter().filter(|value| value.seat == Some(seat) && !BY_SEAT.contains(&value.name));
            let target = playing::<Target>(&world, seat).seat.map(|target| (target + seats - seat) % seats);
            let place = world.resource::<Round>().place(seat, world.resource());
            (place, target, own.map(|value| value.value.clone()).collect::<Vec<_>>())
        };
        (0..seats).map(result).collect()
    };
    for case in cases() {
        let (mut rotated, mut expected) = (case.clone(), results(&case));
        rotated.seats.rotate_left(1);
        expected.rotate_left(1);
        assert!(results(&rotated) == expected, "{case:?}");
    }
}

#[test]
fn all_that_is_made_is_accounted_for_and_all_that_is_sent_arrives() {
    for case in cases() {
        case.play(|world| {
            let (mut sent, mut received) = (BTreeSet::new(), BTreeSet::new());
            for seat in 0..case.seats.len() {
                for ledger in AllBoards::of_seat::<AttackLedger>(world, seat) {
                    assert_eq!(
                        ledger.made,
                        ledger.offset + ledger.sent + ledger.stored + ledger.lost,
                        "{case:?}"
                    );
                }
                for event in events(world, seat) {
                    match event {
                        BoardEvent::Sent { to, amount } => assert!(sent.insert((seat, to.unwrap(), amount))),
                        BoardEvent::Received { from, amount } => {
                            assert!(received.insert((from, seat, amount)))
                        }
                        _ => {}
                    }
                }
            }
            assert_eq!(sent, received, "{case:?}");
        });
    }
}

/// What a seat's tray should hold, worked out from its events.
#[derive(Clone, Copy, Default)]
struct Pending {
    style: Option<Style>,
    amount: u64,
    kept: u64,
}

impl Pending {
    fn follow_to(&mut self, style: Style) {
        (self.amount, self.kept) = match (self.style.replace(style), style) {
            (Some(Style::Puyo), Style::Mino) => {
                (self.amount / JAMMERS_PER_LINE, self.amount % JAMMERS_PER_LINE)
            }
            (Some(Style::Mino), Style::Puyo) => (self.amount * JAMMERS_PER_LINE + self.kept, 0),
            _ => return,
        };
    }
}

#[test]
fn a_tray_loses_only_what_is_offset_or_lands_and_follows_its_player() {
    for case in cases() {
        let mut expected = vec![Pending::default(); case.seats.len()];
        case.play(|world| {
            for (seat, pending) in expected.iter_mut().enumerate() {
                pending.follow_to(playing::<Board>(world, seat).style);
                for event in events(world, seat) {
                    match event {
                        // Beyond the tray, an offset is of an attack that crossed it.
                        BoardEvent::Offset(amount) => pending.amount = pending.amount.saturating_sub(amount),
                        BoardEvent::Received { amount, .. } => pending.amount += amount,
                        BoardEvent::Landed(amount) => pending.amount -= u64::from(amount),
                        _ => {}
                    }
                }
                let all_trays: u64 = AllBoards::of_seat::<Tray>(world, seat).map(|tray| tray.total()).sum();
                assert_eq!(
                    [playing::<Tray>(world, seat).total(), all_trays],
                    [pending.amount; 2],
                    "{case:?}"
                );
            }
        });
    }
}

#[test]
fn nothing_is_aimed_at_or_reaches_a_team_mate_or_a_seat_that_is_out() {
    for case in cases() {
        let mut was_out = vec![false; case.seats.len()];
        case.play(|world| {
            let (setup, is_over) = (world.resource::<MatchSetup>(), world.resource::<Round>().is_over());
            for (seat, was_out) in was_out.iter_mut().enumerate() {
                for event in events(world, seat) {
                    if let BoardEvent::Received { from, .. } = event {
                        assert!(setup.team(from) != setup.team(seat) && !*was_out, "{case:?}");
                    }
                    // Two seats keep the released order, in which the last tick's attack still arrives.
                    *was_out |= event == BoardEvent::ToppedOut && case.seats.len() > 2;
                }
                assert!(is_out(world, seat) || !*was_out, "a seat came back in {case:?}");
                let target = playing::<Target>(world, seat).seat.unwrap();
                assert!(
                    setup.team(target) != setup.team(seat) && (is_over || !is_out(world, target)),
                    "{case:?}"
                );
            }
        });
    }
}

#[test]
fn the_cases_reach_every_part_of_the_rules() {
    let mut reached = BTreeSet::new();
    for case in cases() {
        case.play(|world| {
            let is_party = case.seats.len() > 2;
            for seat in 0..case.seats.len() {
                let ledger = playing::<AttackLedger>(world, seat);
                let has = |wanted: fn(BoardEvent) -> bool| events(world, seat).any(wanted);
                let sends =
                    events(world, seat).filter(|event| matches!(event, BoardEvent::Sent { .. })).count();
                let swaps = has(|event| matches!(event, BoardEvent::Custom { name: "swap", .. }));
                let parts = [
                    ("offset", ledger.offset > 0),
                    ("a full gauge", ledger.lost > 0 && !is_party),
                    ("a store", ledger.stored > 0 && is_party),
                    ("an attack on several", sends > 1),
                    (
                        "an attack after a knockout",
                        sends > 0 && (0..case.seats.len()).any(|seat| is_out(world, seat)),
                    ),
                    ("a tray carried over", swaps && playing::<Tray>(world, seat).total() > 0),
                    (
                        "a swap combo",
                        has(|event| matches!(event, BoardEvent::Custom { name: "swap_combo", value: 2.. })),
                    ),
                ];
                reached.extend(parts.into_iter().filter(|part| part.1).map(|part| part.0));
            }
        });
    }
    assert_eq!(reached.len(), 7, "{reached:?}");
}
