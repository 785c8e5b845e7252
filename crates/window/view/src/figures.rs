//! Which figures stand beside a board.

use bevy::prelude::*;

/// The figures that the player has been taught. The others show only with
/// [`VideoSettings::all_figures`](crate::VideoSettings).
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explained {
    /// The points that a jammer costs.
    pub rate: bool,
    /// What a puyo board keeps for a mino board.
    pub store: bool,
    /// What a mino board keeps for a puyo board.
    pub gauge: bool,
}

/// The round's clock at each line of the player's best game of this race. The clock shows the gap to it.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct TimesToBeat(pub Vec<u64>);

impl TimesToBeat {
    /// The two times to compare: those of the latest line, or the present and that of the next line if
    /// that is further behind.
    pub(crate) fn standing(&self, own: &[u64], now: u64) -> Option<(u64, u64)> {
        let latest = own.iter().copied().zip(self.0.iter().copied()).next_back();
        let next =
            self.0.get(own.len()).map(|&best| (now, best)).filter(|_| latest.is_some() || now > self.0[0]);
        latest.into_iter().chain(next).max_by_key(|&(ticks, best)| i128::from(ticks) - i128::from(best))
    }
}

#[test]
fn the_gap_is_that_of_the_last_line_until_the_next_is_later_still() {
    let best = TimesToBeat(vec![100, 200, 300]);
    assert_eq!([best.standing(&[], 50), best.standing(&[], 120)], [None, Some((120, 100))]);
    assert_eq!([best.standing(&[90], 150), best.standing(&[90], 195)], [Some((90, 100)), Some((195, 200))]);
    assert_eq!(best.standing(&[90, 210, 280], 280), Some((280, 300)));
}
