//! What must hold whatever buttons are pressed.

use chainfall_core::{AttackLedger, Round, Snapshot, Tally, digest, inspect, state_hash};
use chainfall_gameplay::headless_app;
use chainfall_rules::{Button, Buttons, Rng, Style};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::rig::{PAIRINGS, Rig, setup};

const TICKS: usize = 1200;

/// Random buttons clear almost nothing under `classic`, so half of the cases use rules and fields
/// under which they attack often.
const LIVELY: &[&str] = &[
    "puyo.pop_size=3",
    "puyo.colours=3",
    "puyo.pop_ticks=3",
    "puyo.settle_ticks=1",
    "jammer.rate=40",
    "jammer.margin_seconds=8",
    "mino.clear_ticks=[0, 1, 2, 3]",
    "mino_to_mino.lines=[1, 2, 3, 4]",
    "mino_to_puyo.lines=[2, 2, 3, 4]",
    "cross.max_gauge=3",
];

#[derive(Clone, Debug)]
struct Case {
    styles: [Style; 2],
    seed: u64,
    lively: bool,
    /// Seeds each seat's buttons and handling.
    hands: [u64; 2],
}

impl Case {
    fn start(&self) -> Rig {
        let mut setup = setup(&self.styles, if self.lively { LIVELY } else { &[] });
        setup.seed = self.seed;
        for (seat, hand) in setup.seats.iter_mut().zip(self.hands) {
            seat.rate = [None, Some(25), Some(90)][hand as usize % 3];
            seat.handling.shift_repeat = [None, Some(0)][hand as usize >> 2 & 1];
            seat.handling.soft_drop_factor = [None, Some(0)][hand as usize >> 3 & 1];
        }
        let mut rig = Rig::start(headless_app(|_| {}), setup);
        for seat in (0..2).filter(|&seat| self.lively && self.styles[seat] == Style::Mino) {
            rig.lay(seat, &["###....###"; 12], &"I I I O I I T I I L ".repeat(30));
        }
        rig
    }

    fn buttons(&self) -> Vec<[Buttons; 2]> {
        let mut hands = self.hands.map(|hand| Rng::new(hand, "buttons"));
        let percent = |button, style| match (button, style) {
            (Button::HardDrop, _) => 8,
            (Button::SoftDrop, _) | (Button::Left | Button::Right, Style::Puyo) => 20,
            _ if self.lively => 2,
            _ => 25,
        };
        let mut held = |seat: usize| {
            Button::ALL
                .iter()
                .copied()
                .filter(|&button| hands[seat].chance(percent(button, self.styles[seat])))
                .collect()
        };
        (0..TICKS).map(|_| [held(0), held(1)]).collect()
    }

    fn play(&self) -> Rig {
        let mut rig = self.start();
        self.buttons().iter().for_each(|buttons| _ = rig.step(buttons));
        rig
    }
}

fn checksums(rig: &mut Rig, buttons: &[[Buttons; 2]]) -> Vec<(u64, u64)> {
    buttons.iter().map(|buttons| (digest(rig.step(buttons).world()).0, state_hash(rig.world()))).collect()
}

fn every_pairing() -> impl Strategy<Value = [Case; 4]> {
    any::<(u64, bool, [u64; 2])>()
        .prop_map(|(seed, lively, hands)| PAIRINGS.map(|styles| Case { styles, seed, lively, hands }))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_same_seed_and_buttons_give_the_same_game(cases in every_pairing()) {
        for case in cases {
            prop_assert_eq!(checksums(&mut case.start(), &case.buttons()), checksums(&mut case.start(), &case.buttons()));
        }
    }

    #[test]
    fn a_snapshot_resumes_exactly_even_in_another_world(cases in every_pairing(), tick in 0..TICKS / 2) {
        for case in cases {
            let (buttons, mut rig) = (case.buttons(), case.start());
            buttons[..tick].iter().for_each(|buttons| _ = rig.step(buttons));
            let snapshot = Snapshot::take(rig.world());
            let expected = checksums(&mut rig, &buttons[tick..]);
            for mut rig in [rig, case.start()] {
                snapshot.restore(rig.world());
                prop_assert_eq!(&checksums(&mut rig, &buttons[tick..]), &expected);
            }
        }
    }

    #[test]
    fn swapping_seats_mirrors_the_game(cases in every_pairing()) {
        for case in cases {
            let swapped = Case { styles: [case.styles[1], case.styles[0]], hands: [case.hands[1], case.hands[0]], ..case.clone() };
            let (mut one, mut other) = (case.play(), swapped.play());
            let winner = |rig: &mut Rig| rig.world().resource::<Round>().outcome().map(|outcome| outcome.winner);
            prop_assert_eq!(winner(&mut one), winner(&mut other).map(|winner| winner.map(|seat| 1 - seat)));

            // These three name seats; the tray's amounts are compared through the HUD.
            let state = |rig: &mut Rig, seat| -> Vec<_> {
                let values = inspect(rig.world()).into_iter().filter(|value| value.seat == Some(seat));
                values.filter(|value| !["board", "jammer.target", "jammer.tray"].contains(&value.name)).map(|value| value.value).collect()
            };
            for seat in 0..2 {
                prop_assert_eq!(state(&mut one, seat), state(&mut other, 1 - seat));
            }
        }
    }

    #[test]
    fn attack_is_conserved_in_every_tick(cases in every_pairing()) {
        for case in cases {
            let mut rig = case.start();
            for buttons in case.buttons() {
                rig.step(&buttons);
                for seat in 0..2 {
                    let ledger = rig.get::<AttackLedger>(seat);
                    prop_assert_eq!(ledger.made, ledger.offset + ledger.sent + ledger.stored + ledger.lost);
                    if case.styles[0] == case.styles[1] {
                        prop_assert_eq!(ledger.sent, rig.get::<Tally>(seat).sent);
                    }
                }
            }
        }
    }
}

#[test]
fn the_lively_cases_reach_every_part_of_the_ledger() {
    for styles in PAIRINGS {
        let ledgers: Vec<AttackLedger> = (0..20)
            .map(|seed| *Case { styles, seed, lively: true, hands: [seed, seed + 99] }.play().get(0))
            .collect();
        assert!(ledgers.iter().any(|ledger| ledger.sent > 0), "{styles:?}");
        assert!(ledgers.iter().any(|ledger| ledger.offset > 0), "{styles:?}");
        assert_eq!(ledgers.iter().any(|ledger| ledger.lost > 0), styles == [Style::Mino, Style::Puyo]);
    }
}
