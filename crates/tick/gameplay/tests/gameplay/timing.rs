//! Tick counts, which scenarios do not see.

use chainfall_core::{BoardEvent, Clock, MinoPiece, PuyoPair, Score};
use chainfall_rules::{Button, Buttons, Style};

use crate::rig::Rig;

fn locked(event: &BoardEvent) -> bool {
    matches!(event, BoardEvent::Locked { .. })
}

fn spawned(event: &BoardEvent) -> bool {
    *event == BoardEvent::Spawned
}

#[test]
fn an_untouched_piece_falls_rests_and_locks() {
    for (style, falling, resting, waiting) in [(Style::Puyo, 11 * 16, 32, 12), (Style::Mino, 19 * 45, 30, 7)]
    {
        let mut rig = Rig::new(&[style], &[]);
        assert_eq!(rig.ticks_until(0, &[], locked), falling + resting, "{style}");
        assert_eq!(rig.ticks_until(0, &[], spawned), waiting, "{style}");
    }
}

#[test]
fn soft_drop_scores_each_row_and_locks_a_pair_at_once() {
    let down = [Button::SoftDrop.into()];
    let mut puyo = Rig::new(&[Style::Puyo], &[]);
    assert_eq!((puyo.ticks_until(0, &down, locked), puyo.get::<Score>(0).0), (1 + 10 * 2, 11));
    let mut mino = Rig::new(&[Style::Mino], &[]);
    // 18 more rows at 45/20 ticks each take 41 ticks.
    assert_eq!((mino.ticks_until(0, &down, locked), mino.get::<Score>(0).0), (1 + 41 + 30, 38));
}

#[test]
fn moving_restarts_the_lock_timer_only_fifteen_times() {
    let mut rig = Rig::new(&[Style::Mino], &["mino.soft_drop_factor=0"]);
    rig.step(&[Button::SoftDrop.into()]);
    for tap in 0..15 {
        (0..20).for_each(|_| _ = rig.step(&[]));
        rig.step(&[[Button::Left, Button::Right][tap % 2].into()]);
    }
    rig.step(&[]).step(&[Button::Right.into()]);
    assert_eq!(rig.ticks_until(0, &[], locked), 30 - 2);
}

#[test]
fn clears_take_their_time() {
    let mut mino = Rig::new(&[Style::Mino], &[]);
    mino.lay(0, &["###....###"], "I T").step(&[Button::HardDrop.into()]);
    assert_eq!(mino.ticks_until(0, &[], spawned), 35 + 7);

    let mut puyo = Rig::new(&[Style::Puyo], &[]);
    puyo.lay(0, &["G.....", "RR...."], "RR GG").step(&[Button::HardDrop.into()]);
    assert_eq!(puyo.ticks_until(0, &[], spawned), 50 + (2 + 20) + 12);
}

#[test]
fn auto_shift_charges_during_countdown_clears_and_chains() {
    let (left, drop) = ([Buttons::from(Button::Left)], [Button::HardDrop.into()]);
    let mut countdown = Rig::new(&[Style::Mino], &["round.countdown_ticks=180"]);
    let mut clear = Rig::new(&[Style::Mino], &[]);
    clear.lay(0, &["###....###"], "I T").step(&drop);
    let mut chain = Rig::new(&[Style::Puyo], &[]);
    chain.lay(0, &["RR...."], "RR GG").step(&drop);

    for rig in [&mut countdown, &mut clear, &mut chain] {
        rig.ticks_until(0, &left, spawned);
        (0..3).for_each(|_| _ = rig.step(&left));
    }
    // Two shifts in the first four ticks, where an uncharged key makes one.
    assert_eq!([&countdown, &clear].map(|rig| rig.get::<MinoPiece>(0).unwrap().placement.x), [2, 2]);
    assert_eq!(chain.get::<PuyoPair>(0).unwrap().position.x, 0);
    assert_eq!(countdown.world().resource::<Clock>().elapsed, 3);
}
