//! Goals that count what pops.

use chainfall_coach::{Layout, Move, Page, Solution, goal_after, is_reached, solve, total_so_far};
use chainfall_formats::{Count, Goal, Target};
use chainfall_rules::{
    Rules,
    puyo::{Colour, Direction, Position},
};

use crate::layout;

const RED: Target = Target::Colour(Colour::Red);
const TWO_TURNS: &str = r#"{"style":"puyo","field":["RR#.GG"],"queue":["RR","GG"]}"#;

fn upright(x: i8) -> Move {
    Move::Puyo(Position { x, y: 11, direction: Direction::Up })
}

fn moves_needed(start: &Layout, goal: Goal) -> Option<usize> {
    match solve(start, goal, &[], &Rules::classic()) {
        Solution::Found(moves) => Some(moves.len()),
        Solution::Impossible => None,
        Solution::Unknown => panic!("{goal:?} is a small search"),
    }
}

#[test]
fn each_link_is_counted_by_itself() {
    // Five reds, four reds and four blues pop with two jammers; then four greens do.
    let mut board =
        layout(r#"{"style":"puyo","field":["GG.#..","RRBRR.","RRBRR#","GGBBRP"],"queue":["YP"]}"#);
    let outcome = board.play(upright(5), &Rules::classic());
    assert_eq!(outcome.cleared, 2);
    for (count, target, exact) in [
        (Count::Colours, Target::All, &[1, 2][..]),
        (Count::Puyos, Target::All, &[4, 15]),
        (Count::Puyos, Target::Colours, &[4, 13]),
        (Count::Puyos, Target::Jammers, &[2]),
        (Count::Puyos, RED, &[9]),
        (Count::Groups, Target::All, &[1, 3]),
        (Count::Groups, RED, &[2]),
        (Count::GroupSize, Target::All, &[4, 5]),
        (Count::GroupSize, Target::Colour(Colour::Blue), &[4]),
        (Count::TotalColours, Target::All, &[3]),
        (Count::TotalPuyos, Target::All, &[19]),
        (Count::TotalPuyos, Target::Colour(Colour::Yellow), &[]),
    ] {
        let reached = |or_more| -> Vec<u32> {
            (1..200).filter(|&n| is_reached(Goal::pop(count, target, n, or_more), outcome, &board)).collect()
        };
        assert_eq!(reached(false), exact, "{count:?} of {target:?}");
        assert_eq!(reached(true), Vec::from_iter(1..=exact.last().copied().unwrap_or(0)));
    }
}

#[test]
fn the_solver_counts_a_total_over_all_placements() {
    for (count, target, number, or_more, moves) in [
        (Count::TotalColours, Target::All, 2, false, Some(2)),
        (Count::TotalColours, Target::All, 3, true, None),
        (Count::TotalPuyos, Target::All, 9, false, Some(2)),
        (Count::TotalPuyos, Target::Colours, 7, false, None),
        (Count::TotalPuyos, Target::Colours, 7, true, Some(2)),
        (Count::TotalPuyos, Target::Jammers, 1, false, Some(1)),
        (Count::Puyos, Target::Colours, 8, false, None),
        (Count::Groups, RED, 1, false, Some(1)),
        (Count::GroupSize, RED, 5, true, None),
    ] {
        let goal = Goal::pop(count, target, number, or_more);
        assert_eq!(moves_needed(&layout(TWO_TURNS), goal), moves, "{goal:?}");
    }
}

#[test]
fn a_total_survives_saving_in_mid_puzzle() {
    let rules = Rules::classic();
    let (mut page, goal) =
        (Page::new(layout(TWO_TURNS)), Goal::pop(Count::TotalPuyos, Target::All, 9, false));
    let outcome = page.layout.play(upright(0), &rules);
    assert!(!is_reached(goal, outcome, &page.layout));
    page.conditions.goal = Some(goal_after(goal, outcome));

    let saved = page.to_scenario().to_string();
    assert!(saved.contains(r#"{"kind":"pop","count":"total_puyos","number":9,"popped":[4,0,0,0,0,1]}"#));
    let page = Page::read_all(&saved, &rules).unwrap().swap_remove(0);
    let goal = page.conditions.goal.unwrap();
    assert_eq!((total_so_far(goal), moves_needed(&page.layout, goal)), (Some(5), Some(1)));
}

#[test]
fn a_count_that_makes_no_sense_is_refused() {
    for (keys, problem) in [
        (r#""count":"puyos","number":0"#, "at least 1"),
        (r#""count":"groups","number":2,"target":"jammers""#, "no groups"),
        (r#""count":"colours","number":2,"target":"Red""#, "no `target`"),
        (r#""count":"puyos","number":2,"popped":[4,0,0,0,0,0]"#, "only for a total"),
        (r#""count":"chains","number":2"#, "`group_size`"),
    ] {
        let text = format!(r#"{{"style":"puyo","goal":{{"kind":"pop",{keys}}}}}"#);
        let error = Page::read_all(&text, &Rules::classic()).unwrap_err().to_string();
        assert!(error.contains("`goal`") && error.contains(problem), "{error}");
    }
}
