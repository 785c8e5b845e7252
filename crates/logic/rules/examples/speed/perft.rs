//! Counts the ways to place a queue of pieces on an empty field.

use chainfall_rules::mino::{Landing, Piece, Stack};

/// Runs `perft QUEUE`.
pub fn run(arguments: &[String]) -> Result<String, String> {
    let [queue] = arguments else {
        return Err("perft takes one queue of pieces, such as IOLJS".into());
    };
    let queue: Vec<Piece> =
        queue.chars().map(|letter| letter.to_string().parse()).collect::<Result<_, _>>()?;
    Ok(count(&Stack::default(), &queue, &mut vec![Scratch::default(); queue.len()]).to_string())
}

/// Lists that one depth uses again and again.
#[derive(Clone, Default)]
struct Scratch {
    landings: Vec<Landing>,
    children: Vec<Stack>,
}

fn count(stack: &Stack, queue: &[Piece], scratch: &mut [Scratch]) -> u64 {
    let ([piece, later @ ..], [Scratch { landings, children }, deeper @ ..]) = (queue, scratch) else {
        return 1;
    };
    landings.clear();
    stack.landings(*piece, landings);
    if *piece == Piece::T {
        landings.sort_unstable();
        landings.dedup_by_key(|landing| landing.placement);
    }
    // Separate passes, since reading a stack straight after writing to it stalls the processor.
    children.clear();
    children.resize(landings.len(), *stack);
    children.iter_mut().zip(landings).for_each(|(child, landing)| child.lock(landing.placement));
    children.iter_mut().for_each(|child| child.remove_rows(child.full_rows()));
    match later {
        &[last] => children.iter().map(|child| u64::from(child.count_placements(last))).sum(),
        _ => children.iter().map(|child| count(child, later, deeper)).sum(),
    }
}

#[test]
fn the_first_counts_are_exact() {
    for (queue, expected) in
        [("I", "17"), ("IO", "153"), ("IOL", "5266"), ("IOLJ", "188374"), ("IOLJS", "3497187")]
    {
        assert_eq!(run(&[queue.into()]).as_deref(), Ok(expected));
    }
}
