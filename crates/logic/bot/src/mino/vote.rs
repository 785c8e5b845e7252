//! Choosing the first move by all the lines that begin with it.

use std::cmp::Reverse;

use super::search::Branch;

/// Puts first the best leaf of the first move with the most good lines, since the next piece or the next
/// garbage may spoil any one of them. A line that is `doubt` worse than the best has half its votes.
pub(super) fn vote(layers: &mut [Vec<Branch>], doubt: i32) {
    let [_, first, later @ ..] = layers else { return };
    let Some(leaves) = later.last() else { return };
    // For each first move: its votes, and its best leaf.
    let mut ballots = vec![(0, Reverse(0)); first.len()];
    for (place, leaf) in leaves.iter().enumerate().rev() {
        let sixteenths = (i64::from(leaves[0].score) - i64::from(leaf.score)) * 16 / i64::from(doubt);
        let votes = (32 - sixteenths % 16) << 16 >> (sixteenths / 16).min(31);
        let ballot = &mut ballots[later.iter().rev().fold(place, |place, layer| layer[place].parent)];
        *ballot = (ballot.0 + votes, Reverse(place));
    }
    if let (Some((_, Reverse(winner))), Some(leaves)) = (ballots.into_iter().max(), later.last_mut()) {
        leaves[..=winner].rotate_right(1);
    }
}
