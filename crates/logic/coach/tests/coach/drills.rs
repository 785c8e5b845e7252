use std::collections::HashSet;

use chainfall_coach::{Drill, Layout, Move, Page, Solution, is_reached, solve};
use chainfall_formats::{Goal, Target};
use chainfall_rules::{Rules, Style, puyo::Colour};

use crate::layout;

fn solution(layout: &Layout, goal: Goal) -> Solution {
    solve(layout, goal, &[], &Rules::classic())
}

fn moves_of(drill: &Drill) -> Vec<Move> {
    match solve(&drill.layout, drill.goal, &drill.shape, &Rules::classic()) {
        Solution::Found(moves) => moves,
        other => panic!("{} is {other:?}", drill.id),
    }
}

#[test]
fn each_style_has_twenty_puzzles_that_can_be_done_and_get_longer() {
    for style in Style::ALL {
        let puzzles: Vec<_> = Drill::built_in(style).filter(|drill| !drill.is_guide()).collect();
        let lengths: Vec<_> = puzzles.iter().map(|drill| moves_of(drill).len()).collect();
        assert!(lengths.len() >= 20 && lengths.is_sorted() && lengths.last() >= Some(&4), "{lengths:?}");
        assert_eq!(puzzles.iter().map(|drill| &drill.id).collect::<HashSet<_>>().len(), puzzles.len());
    }
}

#[test]
fn each_guide_builds_its_whole_shape_and_that_reaches_its_goal() {
    let guides: Vec<_> =
        Style::ALL.into_iter().flat_map(Drill::built_in).filter(|it| it.is_guide()).collect();
    assert_eq!(guides.len(), 5);
    for guide in guides {
        let (mut layout, mut filled, mut reached) = (guide.layout.clone(), HashSet::new(), false);
        for step in moves_of(guide) {
            filled.extend(layout.tiles_of(step));
            reached = is_reached(guide.goal, layout.play(step, &Rules::classic()), &layout);
        }
        assert!(reached, "{}", guide.id);
        assert_eq!(filled, guide.shape.iter().copied().collect(), "{}", guide.id);
    }
}

#[test]
fn an_ips_puzzle_is_solved_for_its_own_goal() {
    for (query, length) in [("80080080oM0oM098_4141__u03", 2), ("jjgqqqqqqqqq_q1q1q1__u06", 3)] {
        let pages = Page::read_all(&format!("ips.karou.jp/simu/pn.html?{query}"), &Rules::classic()).unwrap();
        let found = solution(&pages[0].layout, pages[0].conditions.goal.unwrap());
        assert!(matches!(found, Solution::Found(moves) if moves.len() == length), "{query}");
    }
}

#[test]
fn a_goal_means_exactly_what_it_says() {
    // Any red that pops here sets off the greens too, and the blue stays.
    let start = layout(r#"{"style":"puyo","field":[".G....",".RG...",".RG...",".RG..B"],"queue":["RR"]}"#);
    let chain = |links, or_more, clear| Goal::Chain { links, or_more, clear };
    for (goal, possible) in [
        (chain(1, false, None), false),
        (chain(1, true, None), true),
        (chain(2, false, None), true),
        (chain(3, true, None), false),
        (chain(2, false, Some(Target::Colours)), false),
        (Goal::Clear { target: Target::Colour(Colour::Green) }, true),
        (Goal::Clear { target: Target::All }, false),
    ] {
        assert_eq!(solution(&start, goal) != Solution::Impossible, possible, "{goal:?}");
    }
}

#[test]
fn the_solver_does_not_pass_through_a_wall() {
    let field = |wall: usize| {
        let rows = [vec![r#""...#..""#; wall - 2], vec![r#""...#G.""#, r#""...#RR""#]].concat().join(",");
        layout(&format!(r#"{{"style":"puyo","field":[{rows}],"queue":["RR"]}}"#))
    };
    let goal = Goal::Clear { target: Target::Colour(Colour::Red) };
    assert_ne!(solution(&field(8), goal), Solution::Impossible);
    assert_eq!(solution(&field(13), goal), Solution::Impossible);
}
