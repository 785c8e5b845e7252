use super::*;

fn rush() -> TestRig {
    TestRig::new(FeverPlugin).with_mode("fever-rush")
}

fn ticks_left(rig: &TestRig) -> u32 {
    fever(rig, 0).running.as_ref().unwrap().ticks_left
}

#[test]
fn the_first_chain_comes_after_the_countdown_and_before_the_first_piece() {
    for countdown in [0, 1, 180] {
        let mut rig = rush().with_rule(&format!("round.countdown_ticks={countdown}"));
        start(&mut rig, puyo_seats(1));
        run_until(&mut rig, |rig| fever(rig, 0).running.is_some());
        assert_eq!((rig.app.world().resource::<Clock>().tick, ticks_left(&rig)), (countdown.max(1), 3600));
        assert!(rig.board::<PuyoPair>(0).unwrap().is_none());
    }
}

#[test]
fn only_a_chain_fired_in_full_wins_time_back() {
    let mut rig = rush();
    start(&mut rig, puyo_seats(1));
    let won = |rig: &TestRig| fever(rig, 0).running.as_ref().unwrap().ticks - 3600;
    wait_for_pair(&mut rig);
    follow_hint(&mut rig);
    wait_for_pair(&mut rig);
    assert_eq!((won(&rig), dealt(&rig).links), (5 * 20, 6));
    set_off(&mut rig, 0, &three_links());
    wait_for_pair(&mut rig);
    assert_eq!((won(&rig), dealt(&rig).links), (5 * 20, 5));
}

#[test]
fn it_ends_with_the_time_and_is_ranked_by_score() {
    let mut rig = rush();
    let result = rig.play(&["puyo:cpu4"]).unwrap();
    assert_eq!((result.ending, ticks_left(&rig)), (Some(Ending::Limit), 0));
    assert!(rig.board::<Tally>(0).unwrap().best_chain >= 8);
    rig.check_rollback().unwrap();
    assert_eq!(
        rig.app.world().resource::<Catalog>().mode("fever-rush").unwrap().ranking,
        Ranking::HighestScore
    );
}
