//! The `modern` rule set in whole ticks: timing, losing, trays and the opening.

use chainfall_core::{
    AttackLedger, BoardEvent, Boards, Caption, Edit, Hud, MatchSetup, MinoPiece, MinoStreak, Tally,
    TickEvents, Tray,
};
use chainfall_gameplay::headless_app;
use chainfall_rules::{Button, Buttons, Rules, Style};

use crate::rig::Rig;

const WELL: [&str; 5] = ["LLLLL.LLLL", "LLLLL.LLLL", "LLLLL.LLLL", "LLLLL.LLLL", "L.LLLLLLLL"];
const LINE: [&str; 2] = ["LLL....LLL", "L.LLLLLLLL"];

fn duel() -> Rig {
    let mut rules = Rules::classic();
    rules.apply_named("modern").unwrap();
    rules.round.countdown_ticks = 0;
    Rig::start(headless_app(|_| {}), MatchSetup::new(rules, 1, &[Style::Mino; 2]))
}

impl Rig {
    fn press(&mut self, buttons: &[Button]) -> &mut Self {
        buttons.iter().for_each(|&button| _ = self.step(&[Buttons::NONE]).step(&[button.into()]));
        self
    }

    fn quad(&mut self) -> &mut Self {
        self.lay(0, &WELL, "I").press(&[Button::Clockwise, Button::HardDrop])
    }

    fn receive(&mut self, amount: u32) -> &mut Self {
        Edit::Incoming { seat: 0, amount }.apply(self.world());
        self
    }

    fn attacks_on(&self, seat: usize) -> Vec<u64> {
        self.get::<Tray>(seat).iter().map(|attack| attack.amount).collect()
    }

    fn row(&self) -> i8 {
        self.get::<MinoPiece>(0).unwrap().placement.lowest_row() + 1
    }
}

fn is_lock(event: &BoardEvent) -> bool {
    matches!(event, BoardEvent::Locked { .. })
}

#[test]
fn a_piece_appears_in_row_22_in_the_tick_after_a_clear_and_falls_a_row_in_50() {
    let mut rig = duel();
    rig.lay(0, &LINE, "I T").step(&[Button::HardDrop.into()]).step(&[]);
    assert_eq!((rig.get::<Tally>(0).cleared, rig.row()), (1, 22));
    let rows: Vec<_> = (0..52).map(|_| rig.step(&[]).row()).collect();
    assert_eq!([rows[0], rows[49], rows[50]], [21, 21, 20]);
}

#[test]
fn a_piece_locks_after_30_ticks_at_rest_or_at_once_when_its_restarts_are_spent() {
    let floor = ["LLLLLLLLL."; 21];
    assert_eq!(duel().lay(0, &floor, "O").ticks_until(0, &[], is_lock), 31);
    let mut rig = duel();
    rig.lay(0, &floor, "O").press(&[Button::Clockwise; 14]);
    assert_eq!(rig.get::<Tally>(0).pieces, 0);
    let tally = *rig.press(&[Button::Clockwise]).get::<Tally>(0);
    assert_eq!((tally.pieces, tally.topped_out), (1, false), "and above row 20 it does not lose");
}

#[test]
fn a_blocked_piece_loses_unless_it_follows_a_clear() {
    for (clears, loses) in [(0, true), (1, false)] {
        let mut rig = duel();
        Boards::component_mut::<MinoStreak>(rig.world(), 0).unwrap().clears = clears;
        rig.lay(0, &["....L....."; 25], "T I").step(&[]);
        assert_eq!(rig.get::<Tally>(0).topped_out, loses);
        if !loses {
            assert_eq!([rig.row(), rig.step(&[Button::Hold.into()]).row()], [26; 2]);
        }
    }
}

#[test]
fn garbage_waits_for_a_lock_that_clears_nothing_and_rises_eight_at_a_time() {
    let mut rig = duel();
    rig.receive(11).lay(0, &LINE, "I O O");
    let left = [(); 3].map(|()| rig.press(&[Button::HardDrop]).get::<Tray>(0).total());
    assert_eq!(left, [11, 3, 0]);
}

#[test]
fn each_part_offsets_in_turn_and_goes_out_by_itself_after_20_ticks() {
    let mut rig = duel();
    Boards::component_mut::<Tally>(rig.world(), 0).unwrap().pieces = 14;
    let mut streak = Boards::component_mut::<MinoStreak>(rig.world(), 0).unwrap();
    (streak.difficult, streak.back_to_backs, streak.clears) = (true, 8, 2);
    assert_eq!(rig.lay(0, &LINE, "I").step(&[]).get::<Hud>(0).surge, 8);
    rig.receive(4).press(&[Button::HardDrop]);
    assert_eq!((rig.attacks_on(0), rig.attacks_on(1)), (vec![], vec![2, 2, 1]));
    assert_eq!(rig.get::<Hud>(0).captions, [Caption::Ren(2), Caption::Surge(8)]);
    assert_eq!((1..).find(|_| rig.step(&[]).get::<Tray>(1).ready() == 5), Some(20));
}

#[test]
fn in_the_opening_a_part_cancels_double_but_sends_no_more() {
    // Earlier locks, lines sent, the tray; then what is left of it, and what goes out.
    let cases = [
        (13, 0, 10, 2, 0),
        (14, 0, 10, 6, 0),
        (0, 10, 10, 2, 0),
        (0, 11, 10, 6, 0),
        (0, 0, 6, 0, 0),
        (0, 0, 3, 0, 1),
    ];
    for (locks, sent, tray, left, out) in cases {
        let mut rig = duel();
        Boards::component_mut::<Tally>(rig.world(), 0).unwrap().pieces = locks;
        Boards::component_mut::<AttackLedger>(rig.world(), 0).unwrap().sent = sent;
        rig.receive(tray).quad();
        assert_eq!(
            [0, 1].map(|seat| rig.get::<Tray>(seat).total()),
            [left, out],
            "{locks} locks, {sent} sent, {tray}"
        );
    }
}

#[test]
fn attacks_grow_with_the_rounds_clock() {
    let mut rig = duel();
    Edit::Clock { seconds: 305 }.apply(rig.world());
    assert_eq!(rig.quad().attacks_on(1), [8]);
}

#[test]
fn a_spin_of_another_piece_is_captioned_by_its_letter() {
    let mut rig = duel();
    rig.lay(0, &["....L.....", "LLL..LLLLL", "LLL..LLLLL"], "O");
    let mut piece = rig.step(&[]).get::<MinoPiece>(0).unwrap();
    (piece.placement.x, piece.placement.y) = (3, 0);
    Boards::component_mut::<MinoPiece>(rig.world(), 0).unwrap().0 = Some(piece);
    assert!(rig.press(&[Button::HalfTurn]).get::<TickEvents>(0).contains(&BoardEvent::HalfTurned));
    assert_eq!(
        rig.press(&[Button::HardDrop]).get::<Hud>(0).captions,
        [Caption::Spin(piece.placement.piece, 2)]
    );
}
