//! The search for a perfect clear among the pieces that are shown.

use chainfall_rules::mino::{Stack, WIDTH};

use super::{
    advice::first_moves,
    judge::{Judge, Move},
    node::Node,
    search::list_moves,
    shape::{bumps, cells, covered},
};

/// The most rows that a perfect clear is looked for in.
const MOST_ROWS: i32 = 6;

/// The first of the fewest moves that empty the field, if a beam of `width` finds any. Failing that,
/// the first of those that leave the simplest gap for the pieces that are not shown yet.
pub(super) fn first_move(judge: &Judge, options: &[Move], width: usize) -> Option<Move> {
    targets(judge).filter(|_| width > 0).find_map(|(rows, _)| within(rows, judge, options, width)?.first)
}

/// The node after a perfect clear that needs only the pieces that are shown.
pub(super) fn emptied(judge: &Judge, width: usize) -> Option<Node> {
    targets(judge)
        .filter(|&(_, pieces)| pieces <= judge.pieces().len())
        .filter_map(|(rows, _)| within(rows, judge, &first_moves(judge), width))
        .find_map(|end| (end.rows == 0).then_some(end.node))
}

/// The numbers of rows whose gaps whole pieces could fill, each with the number of pieces.
fn targets(judge: &Judge) -> impl Iterator<Item = (i32, usize)> + use<> {
    let stack = judge.position.stack;
    let gaps = move |rows: i32| rows * WIDTH as i32 - cells(&stack.columns);
    ((stack.top() as i32).max(1)..=MOST_ROWS)
        .filter(move |&rows| gaps(rows) % 4 == 0)
        .map(move |rows| (rows, gaps(rows) as usize / 4))
}

/// A field on the way to being emptied.
struct Attempt {
    node: Node,
    /// The rows that are still to be cleared.
    rows: i32,
    first: Option<Move>,
}

fn within(rows: i32, judge: &Judge, options: &[Move], width: usize) -> Option<Attempt> {
    let mut beam = vec![Attempt { node: judge.root(), rows, first: None }];
    let (mut landings, mut moves) = (Vec::new(), options.to_vec());
    while !beam.is_empty() {
        let mut children = Vec::new();
        for Attempt { node, rows, first } in beam {
            if usize::from(node.taken) >= judge.pieces().len() {
                return Some(Attempt { node, rows, first });
            }
            if first.is_some() {
                list_moves(judge, &node, &mut landings, &mut moves);
            }
            let fits =
                |step: &&Move| step.landing.placement.cells().iter().all(|&(_, y)| i32::from(y) < rows);
            for &step in moves.iter().filter(fits) {
                let (outcome, first) = (judge.play(&node, step), first.or(Some(step)));
                if outcome.clear.perfect {
                    return Some(Attempt { node: outcome.node, rows: 0, first });
                }
                let (node, rows) = (outcome.node, rows - i32::from(outcome.clear.lines));
                if node.buried == 0 && divides_into_pieces(&node.stack, rows) {
                    children.push((roughness(&node.stack, rows), node.key(), Attempt { node, rows, first }));
                }
            }
        }
        children.sort_by_key(|&(roughness, key, _)| (roughness, key));
        children.dedup_by_key(|child| child.1);
        beam = children.into_iter().take(width).map(|child| child.2).collect();
    }
    None
}

/// Whether the gaps on each side of every wall come in fours. No clear ever opens such a wall.
fn divides_into_pieces(stack: &Stack, rows: i32) -> bool {
    let (all, mut gaps) = ((1 << rows) - 1, 0);
    stack.columns.windows(2).all(|pair| {
        gaps += rows - cells(&pair[..1]);
        pair[0] | pair[1] != all || gaps % 4 == 0
    })
}

/// How hard the gap is to fill: a low, narrow one with no overhang is the easiest.
fn roughness(stack: &Stack, rows: i32) -> i32 {
    let open = stack.columns.iter().filter(|column| column.count_ones() < rows as u32).count() as i32;
    3 * covered(&stack.columns) + bumps(&stack.columns) + 2 * (rows + open)
}
