//! Hints and the solver under the `modern` rules.

use chainfall_coach::{Drill, Layout, MinoLayout, Prospect, Situation, Solution, solve};
use chainfall_formats::Goal;
use chainfall_rules::{
    Rules, Style,
    mino::{Field, Piece, Spin},
    ruleset::BUILT_IN,
};

fn modern() -> Rules {
    let mut rules = Rules::classic();
    rules.apply_toml("modern", BUILT_IN.iter().find(|(name, _)| *name == "modern").unwrap().1).unwrap();
    rules
}

fn layout(rows: &[&str], queue: &[Piece]) -> Layout {
    let field = Field::from_rows(rows).unwrap();
    Layout::Mino(MinoLayout { field, queue: queue.to_vec(), ..MinoLayout::default() })
}

#[test]
fn a_hint_knows_a_spin_with_any_piece_and_the_garbage_that_it_clears() {
    let mut situation = Situation::new(layout(&["J.........", "JJJJ..LLLL", "###..#####"], &[Piece::S]));
    situation.streak.difficult = true;
    let clear = |rules| {
        situation.hints(usize::MAX, &rules).into_iter().find_map(|hint| match hint.prospect {
            Prospect::Clear { clear, .. } if clear.lines == 2 => {
                Some((clear.spin, clear.back_to_back, clear.garbage_lines))
            }
            _ => None,
        })
    };
    assert_eq!(clear(modern()), Some((Spin::Mini, true, 1)));
    assert_eq!(clear(Rules::classic()), Some((Spin::None, false, 0)));
}

#[test]
fn the_solver_follows_the_rules_of_spawn_and_loss() {
    // The slot is on top of a tower that blocks the spawn.
    let mut rows = vec!["####......", "###...####", "####.#####"];
    rows.extend(["#.########"; 22]);
    let mut rules = modern();
    let tower = layout(&rows, &[Piece::T]);
    let goal = Goal::TSpin { lines: 2 };
    assert_eq!(solve(&tower, goal, &[], &rules), Solution::Impossible);
    rules.mino.spawn_lift = 5;
    assert!(matches!(solve(&tower, goal, &[], &rules), Solution::Found(_)));
    rules.mino.lock_out = true;
    assert_eq!(solve(&tower, goal, &[], &rules), Solution::Impossible);
}

#[test]
fn the_solver_clutches_after_a_clear() {
    // The I clears a row as it appears, which lowers the slot into the T's spawn.
    let mut rows = vec!["####......", "###...####", "####.#####", "###....###"];
    rows.extend(["#.########"; 21]);
    let (tower, mut rules) = (layout(&rows, &[Piece::I, Piece::T]), modern());
    let goal = Goal::TSpin { lines: 2 };
    assert!(matches!(solve(&tower, goal, &[], &rules), Solution::Found(moves) if moves.len() == 2));
    rules.mino.clutch = false;
    assert_eq!(solve(&tower, goal, &[], &rules), Solution::Impossible);
}

#[test]
fn every_mino_drill_can_be_solved() {
    for drill in Drill::built_in(Style::Mino).filter(|drill| drill.layout.pieces() <= 3) {
        let solution = solve(&drill.layout, drill.goal, &drill.shape, &modern());
        assert!(matches!(solution, Solution::Found(_)), "{}", drill.id);
    }
}
