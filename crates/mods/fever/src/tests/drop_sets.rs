use chainfall_app::{
    modules::tick::PuyoDropSet,
    prelude::rules::puyo::{DropSet, Shape},
};

use super::*;

fn with_drop_sets() -> TestRig {
    rig().with_rule("fever.drop_sets=true")
}

#[test]
fn each_profile_has_its_own_sequence_of_32_to_44_puyos() {
    let mut rig = with_drop_sets();
    start(&mut rig, PROFILES.map(seat_of).into());
    let sets = [0, 1, 2, 3].map(|seat| rig.board::<PuyoDropSet>(seat).unwrap().0);
    let pairs = [Pair { pivot: Colour::Red, child: Colour::Green }; DropSet::LENGTH];
    let puyos = |set| DropSet::pieces(Some(set), pairs).map(|piece| piece.shape.size()).sum::<usize>();
    assert_eq!(sets.map(puyos), [38, 40, 36, 42]);
}

#[test]
fn they_are_off_unless_asked_for_and_on_in_the_menus() {
    let mut rig = rig();
    start(&mut rig, puyo_seats(2));
    assert!(rig.board::<PuyoDropSet>(0).is_none());

    let (catalog, mut request) = (rig.app.world().resource::<Catalog>(), MatchRequest::default());
    let mut fit = |mode: &str, off: &[String]| {
        request.mode = mode.into();
        catalog.fit_switches(&mut request, off);
        request.assignments.join(" ")
    };
    assert_eq!(fit("fever", &[]), "fever.drop_sets=true");
    assert_eq!(fit("versus", &[]), "");
    assert_eq!(fit("fever-rush", &["fever.drop_sets".into()]), "fever.drop_sets=false");
}

#[test]
fn a_scenario_is_dealt_the_shapes_and_loses_in_the_fourth_column() {
    let rule = format!("fever.steady.drop_set={:?}", [[2, 4, 5, 3]; 4].concat());
    let mut rig = with_drop_sets().with_rule(&rule);
    let report = rig
        .scenario(r#"{"style": "puyo", "queue": ["RG", "BY", "GG"], "inputs": "left left drop drop cw right right drop"}"#)
        .unwrap();
    assert_eq!(report.field, ["R.BY..", "RGBY.."], "the big puyo turned blue, and popped");

    let tower =
        format!(r#"{{"style": "puyo", "field": {:?}, "queue": ["RG"], "inputs": "drop"}}"#, ["...#.."; 12]);
    for (mut rig, loses) in [(with_drop_sets(), true), (super::rig(), false)] {
        rig.scenario(&tower).unwrap();
        assert_eq!(rig.board::<Tally>(0).unwrap().topped_out, loses);
    }
}

#[test]
fn the_fourth_column_raises_the_alarm() {
    for (mut rig, danger) in [(with_drop_sets(), true), (rig(), false)] {
        start(&mut rig, puyo_seats(2));
        set_off(&mut rig, 0, &["...#.."; 10]);
        wait_for_pair(&mut rig);
        assert_eq!(rig.board::<Hud>(0).unwrap().danger, danger);
    }
}

#[test]
fn the_piece_that_really_comes_sets_off_each_chain_from_where_the_hint_shows_it() {
    let mut shapes = Vec::new();
    for profile in PROFILES {
        let mut rig = TestRig::new(FeverPlugin).with_mode("fever-rush").with_rule("fever.rush_seconds=600");
        start(&mut rig, vec![seat_of(profile)]);
        for _ in 0..=DropSet::LENGTH {
            wait_for_pair(&mut rig);
            let (chain, moving) = (dealt(&rig), rig.board::<PuyoPair>(0).unwrap().unwrap());
            assert_eq!(moving.piece(), chain.piece);
            shapes.push(moving.shape);
            follow_hint(&mut rig);
            run_until(&mut rig, |rig| rig.board::<TickEvents>(0).unwrap().resolved().is_some());
            assert_eq!(
                rig.board::<TickEvents>(0).unwrap().resolved(),
                Some(chain.links),
                "{:?}",
                moving.shape
            );
        }
    }
    assert!(Shape::ALL.iter().all(|shape| shapes.contains(shape)));
}

#[test]
fn every_level_of_cpu_lasts_through_its_shapes() {
    for level in 1..=5 {
        let mut rig = with_drop_sets();
        rig.request.piece_limit = Some(2 * DropSet::LENGTH as u32);
        let result = rig.play(&[&format!("puyo:cpu{level}")]).unwrap();
        assert_eq!((result.players[0].pieces, result.ending), (32, Some(Ending::Limit)), "level {level}");
    }
}
