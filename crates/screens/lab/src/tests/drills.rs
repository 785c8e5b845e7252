use chainfall_bot::mino::Pilot;
use chainfall_coach::{Drill, Move, Solution, solve};
use chainfall_core::Stage;
use chainfall_driver::People;
use chainfall_rules::{Button, Rules, Style};

use super::rig::Rig;
use crate::{
    command::LabCommand,
    practice::{Source, Status, board},
    saved::Progress,
};

/// Makes a move with real buttons.
pub(super) fn make(rig: &mut Rig, step: Move) {
    match step {
        Move::Puyo(position) => {
            rig.tap(&vec![Button::Clockwise; position.direction as usize]);
            let way = if position.x < 2 { Button::Left } else { Button::Right };
            rig.place(&vec![way; position.x.abs_diff(2).into()]);
        }
        Move::Mino(landing) => {
            if board::layout(rig.app.world(), 0).unwrap().needs_hold(step) {
                rig.tap(&[Button::Hold]);
            }
            let sight = |rig: &Rig| chainfall_seats::sight(rig.app.world(), 0).unwrap();
            let mut pilot = Pilot::default();
            pilot.aim(&sight(rig), landing);
            while board::stage(rig.app.world()) == Stage::Moving {
                let buttons = pilot.buttons(&sight(rig));
                let queue = &mut rig.world().resource_mut::<People>().into_inner().0[0].queue;
                Button::ALL.iter().for_each(|&button| queue.push(button, buttons.contains(button), 0));
                rig.wait(1);
            }
            rig.world().resource_mut::<People>().0[0].queue.release_all();
            rig.wait(60);
        }
    }
}

#[test]
fn every_drill_can_be_solved_with_the_buttons_and_the_progress_is_kept() {
    let mut rig = Rig::new();
    let drills: Vec<_> = Style::ALL.into_iter().flat_map(Drill::built_in).collect();
    for &drill in &drills {
        rig.open(Source::of_drill(drill));
        let Solution::Found(moves) = solve(&drill.layout, drill.goal, &drill.shape, &Rules::classic()) else {
            panic!()
        };
        for step in moves {
            assert_eq!(rig.status(), Status::Playing, "{}", drill.id);
            make(&mut rig, step);
        }
        assert_eq!(rig.status(), Status::Solved, "{}", drill.id);
    }
    rig.app.update();
    let again = Rig::at(rig.home);
    assert_eq!(again.app.world().resource::<Progress>().solved.len(), drills.len());
}

#[test]
fn a_puzzle_link_is_a_drill_that_can_be_failed_and_retried() {
    let mut rig = Rig::with("ips.karou.jp/simu/pn.html?80080080oM0oM098_4141__u03");
    assert!(!rig.session().is_editable());
    rig.place(&[Button::Left; 2]);
    rig.place(&[Button::Left; 2]);
    assert_eq!(rig.status(), Status::OutOfPieces);
    rig.run(LabCommand::Restart);
    assert_eq!((rig.status(), rig.scenario().queue), (Status::Playing, vec!["BR".into(), "BR".into()]));
}

#[test]
fn a_goal_that_counts_over_the_whole_puzzle_adds_up_and_is_undone() {
    let goal = r#"{"kind":"pop","count":"total_puyos","target":"colours","number":8}"#;
    let mut rig =
        Rig::with(&format!(r#"{{"style":"puyo","field":["RR.GG."],"queue":["RR","GG"],"goal":{goal}}}"#));
    let state = |rig: &Rig| (chainfall_coach::total_so_far(rig.session().goal().unwrap()), rig.status());
    rig.place(&[]);
    assert_eq!(state(&rig), (Some(4), Status::Playing));
    rig.place(&[]);
    assert_eq!(state(&rig), (Some(8), Status::Solved));
    rig.run(LabCommand::Restart);
    assert_eq!(state(&rig), (Some(0), Status::Playing));
}
