//! Counts the ways to place a queue of pieces on an empty field.

use chainfall_rules::mino::{Landing, Piece, Spin, Stack};

/// Runs `perft QUEUE`.
pub fn run(arguments: &[String]) -> Result<String, String> {
    let [queue] = arguments else {
        return Err("perft takes one queue of pieces, such as IOLJS".into());
    };
    let queue: Vec<Piece> =
        queue.chars().map(|letter| letter.to_string().parse()).collect::<Result<_, _>>()?;
    Ok(count(&Stack::default(), &queue, &mut Vec::new()).to_string())
}

/// `landings` is scratch space that all depths share.
fn count(stack: &Stack, queue: &[Piece], landings: &mut Vec<Landing>) -> u64 {
    let Some((&piece, later)) = queue.split_first() else {
        return 1;
    };
    if later.is_empty() {
        return stack.count_placements(piece).into();
    }
    let first = landings.len();
    stack.landings(piece, landings);
    let mut total = 0;
    for index in first..landings.len() {
        let Landing { placement, spin, .. } = landings[index];
        // Spins are listed last, and may repeat cells that have been counted.
        if spin != Spin::None && landings[first..index].iter().any(|seen| seen.placement == placement) {
            continue;
        }
        let mut next = *stack;
        next.lock(placement);
        next.remove_rows(next.full_rows());
        total += match later {
            &[last] => next.count_placements(last).into(),
            _ => count(&next, later, landings),
        };
    }
    landings.truncate(first);
    total
}

#[test]
fn the_first_counts_are_exact() {
    for (queue, expected) in
        [("I", "17"), ("IO", "153"), ("IOL", "5266"), ("IOLJ", "188374"), ("IOLJS", "3497187")]
    {
        assert_eq!(run(&[queue.into()]).as_deref(), Ok(expected));
    }
}
