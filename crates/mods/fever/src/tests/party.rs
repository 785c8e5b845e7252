use super::*;

#[test]
fn jammers_set_aside_become_ready_when_their_sender_is_knocked_out_in_mid_chain() {
    let mut rig = rig().with_rule("fever.gauge=1").with_rule("jammer.rate=1");
    start(&mut rig, puyo_seats(3));
    set_off(&mut rig, 0, &["RRRR.#"]);
    Edit::Incoming { seat: 0, amount: 40 }.apply(rig.app.world_mut());
    step(rig.app.world_mut(), &[]);
    set_off(&mut rig, 2, &three_links());
    run_until(&mut rig, |rig| fever(rig, 0).running.is_some());

    let aside = |rig: &TestRig| {
        let tray = &fever(rig, 0).running.as_ref().unwrap().aside.tray;
        (tray.total(), tray.ready())
    };
    assert_eq!(aside(&rig), (40, 0));
    Edit::Forfeit { seat: 2 }.apply(rig.app.world_mut());
    step(rig.app.world_mut(), &[]);
    assert_eq!(aside(&rig), (40, 40));
}

#[test]
fn four_cpus_play_it_and_it_survives_rollback() {
    let mut rig = TestRig::new(FeverPlugin).with_mode("fever").with_rule("fever.drop_sets=true");
    let result = rig.play(&["puyo:cpu3"; 4]).unwrap();
    assert_eq!(result.ending, Some(Ending::Knockout));
    assert!((0..4).any(|seat| fever(&rig, seat).chains_dealt > 0));
    rig.check_rollback().unwrap();
}
