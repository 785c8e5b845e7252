//! What must hold with drop sets and two to four seats, whatever buttons are pressed.

use chainfall_app::prelude::rules::{Rng, puyo::Shape, tray::Readiness};

use super::*;

const TICKS: usize = 1500;
const SEEDS: u64 = 36;

/// Under these, random buttons attack often and reach Fever.
const LIVELY: [&str; 10] = [
    "fever.drop_sets=true",
    "fever.gauge=2",
    "fever.seconds=2",
    "fever.first_links=3",
    "fever.pop_ticks=3",
    "puyo.pop_size=3",
    "puyo.colours=3",
    "puyo.pop_ticks=3",
    "puyo.settle_ticks=1",
    "jammer.rate=60",
];

#[derive(Clone, Debug)]
struct Case {
    seed: u64,
    targeting: &'static str,
    /// Each seat, with the seed of its buttons.
    seats: Vec<(SeatSetup, u64)>,
}

fn cases() -> impl Iterator<Item = Case> {
    (0..SEEDS).map(|seed| {
        let (mut rng, count) = (Rng::new(seed, "case"), 2 + seed as usize % 3);
        let seat = |place: usize| {
            let mut seat = seat_of(PROFILES[rng.below(4) as usize]);
            seat.team = (seed / 9 % 2 == 1).then_some(1 + u8::from(place >= count / 2));
            (seat, rng.below(u32::MAX).into())
        };
        let targeting = ["rotate", "payback", "everyone"][seed as usize / 3 % 3];
        Case { seed, targeting, seats: (0..count).map(seat).collect() }
    })
}

impl Case {
    fn start(&self) -> TestRig {
        let rig = TestRig::new(FeverPlugin)
            .with_mode("fever")
            .with_rule(&format!("versus.targeting={}", self.targeting));
        let mut rig = LIVELY.into_iter().fold(rig, TestRig::with_rule);
        rig.request.seed = Some(self.seed);
        start(&mut rig, self.seats.iter().map(|(seat, _)| seat.clone()).collect());
        rig
    }

    fn buttons(&self) -> Vec<Vec<Buttons>> {
        let mut hands: Vec<_> = self.seats.iter().map(|&(_, hand)| Rng::new(hand, "buttons")).collect();
        let percent = |button| if button == Button::HardDrop { 8 } else { 20 };
        let held = |hand: &mut Rng| {
            Button::ALL.iter().copied().filter(|&button| hand.chance(percent(button))).collect()
        };
        (0..TICKS).map(|_| hands.iter_mut().map(held).collect()).collect()
    }

    /// Plays it, and shows `watch` each tick of the round with the boards as they were before it.
    fn play(&self, mut watch: impl FnMut(&TestRig, &[Standing])) -> TestRig {
        let mut rig = self.start();
        for buttons in self.buttons() {
            if rig.app.world().resource::<Round>().is_over() {
                break;
            }
            let before: Vec<_> = (0..self.seats.len()).map(|seat| Standing::of(&rig, seat)).collect();
            step(rig.app.world_mut(), &buttons);
            watch(&rig, &before);
        }
        rig
    }
}

#[derive(Debug, PartialEq)]
struct Standing {
    ledger: AttackLedger,
    /// In the tray, or set aside.
    pending: u64,
    is_out: bool,
}

impl Standing {
    fn of(rig: &TestRig, seat: usize) -> Self {
        Self {
            ledger: *rig.board(seat).unwrap(),
            pending: trays(rig, seat).map(|tray| tray.total()).sum(),
            is_out: rig.board::<Phase>(seat).unwrap().stage == Stage::Out,
        }
    }
}

fn trays(rig: &TestRig, seat: usize) -> impl Iterator<Item = &Tray> {
    rig.board(seat).into_iter().chain(fever(rig, seat).running.as_ref().map(|running| &running.aside.tray))
}

fn events(rig: &TestRig, seat: usize) -> &[BoardEvent] {
    rig.board::<TickEvents>(seat).unwrap()
}

fn checksums(rig: &mut TestRig, buttons: &[Vec<Buttons>]) -> Vec<(Digest, u64)> {
    let world = rig.app.world_mut();
    let play = |buttons: &Vec<Buttons>| {
        step(world, buttons);
        (digest(world), state_hash(world))
    };
    buttons.iter().map(play).collect()
}

#[test]
fn the_same_seed_and_buttons_give_the_same_game() {
    for case in cases() {
        let [one, other] = [(); 2].map(|()| checksums(&mut case.start(), &case.buttons()));
        assert!(one == other, "{case:?}");
    }
}

#[test]
fn a_snapshot_of_any_tick_resumes_exactly_even_in_another_world() {
    for case in cases().step_by(4) {
        let (buttons, mut rig, mut other) = (case.buttons(), case.start(), case.start());
        let expected = checksums(&mut case.start(), &buttons);
        for tick in 0..TICKS - 1 {
            Snapshot::take(rig.app.world()).restore(other.app.world_mut());
            assert!(
                checksums(&mut other, &buttons[tick..tick + 2]) == expected[tick..tick + 2],
                "{tick} of {case:?}"
            );
            step(rig.app.world_mut(), &buttons[tick]);
        }
        assert!(unregistered_components(rig.app.world()).is_empty());
    }
}

#[test]
fn attack_is_conserved_in_every_tick() {
    for case in cases() {
        case.play(|rig, before| {
            let mut in_flight = 0;
            for (seat, before) in before.iter().enumerate() {
                let Standing { ledger, pending, .. } = Standing::of(rig, seat);
                assert_eq!(ledger.made, ledger.offset + ledger.sent + ledger.lost, "{case:?}");
                let mut expected = before.pending.saturating_sub(ledger.made - before.ledger.made);
                for event in events(rig, seat) {
                    match *event {
                        BoardEvent::Sent { amount, .. } => in_flight += amount as i64,
                        BoardEvent::Received { amount, .. } => {
                            (expected, in_flight) = (expected + amount, in_flight - amount as i64);
                        }
                        BoardEvent::Landed(amount) => expected -= u64::from(amount),
                        _ => {}
                    }
                }
                assert_eq!(pending, expected, "{case:?}");
            }
            assert_eq!(in_flight, 0, "{case:?}");
        });
    }
}

#[test]
fn nothing_reaches_a_team_mate_or_a_seat_that_is_out_or_waits_for_one() {
    for case in cases() {
        case.play(|rig, before| {
            let setup = rig.app.world().resource::<MatchSetup>();
            for seat in 0..before.len() {
                for event in events(rig, seat) {
                    if let BoardEvent::Received { from, .. } = *event {
                        assert!(setup.team(from) != setup.team(seat) && !before[seat].is_out, "{case:?}");
                    }
                }
                let mut attacks = trays(rig, seat).flat_map(|tray| tray.iter());
                assert!(
                    !attacks.any(|it| it.readiness == Readiness::AfterChain && before[it.from].is_out),
                    "{case:?}"
                );
            }
        });
    }
}

#[test]
fn rotating_the_seats_rotates_the_result() {
    let results = |case: &Case| -> Vec<_> {
        let rig = case.play(|_, _| {});
        let (round, setup) = (rig.app.world().resource::<Round>(), rig.app.world().resource());
        let result = |seat| {
            let (field, tally) =
                (rig.board::<PuyoField>(seat).unwrap().0, *rig.board::<Tally>(seat).unwrap());
            (round.place(seat, setup), Standing::of(&rig, seat), field, tally, fever(&rig, seat).seconds)
        };
        (0..case.seats.len()).map(result).collect()
    };
    for case in cases() {
        let (mut rotated, mut expected) = (case.clone(), results(&case));
        rotated.seats.rotate_left(1);
        expected.rotate_left(1);
        assert_eq!(results(&rotated), expected, "{case:?}");
    }
}

#[test]
fn the_cases_reach_every_shape_in_fever_and_knockouts_in_mid_round() {
    let (mut shapes, mut played_on, mut set_aside) = (Vec::new(), false, false);
    for case in cases() {
        case.play(|rig, before| {
            played_on |= before.iter().any(|seat| seat.is_out);
            for seat in 0..before.len() {
                if let Some(running) = &fever(rig, seat).running {
                    shapes.extend(running.chain.map(|chain| chain.piece.shape));
                    set_aside |= running.aside.tray.total() > 0;
                }
            }
        });
    }
    assert!(played_on && set_aside && Shape::ALL.iter().all(|shape| shapes.contains(shape)));
}
