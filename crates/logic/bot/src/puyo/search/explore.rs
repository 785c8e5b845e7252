//! Carrying a beam on into the guessed futures.

use super::{Beam, Prospect, merit};
use crate::puyo::dealt::Dealt;

impl Beam<'_> {
    /// Goes on into each future in turn. Returns, for each first placement, what each holds.
    pub(in crate::puyo) fn explore(&self, futures: &[Vec<impl Dealt>]) -> Vec<Vec<Prospect>> {
        let mut beams = vec![self.clone(); futures.len()];
        beams.iter_mut().zip(futures).for_each(|(beam, future)| beam.advance(future));
        self.by_placement(&beams)
    }

    /// As [`explore`](Self::explore), if only the placement of most [`merit`] is wanted.
    ///
    /// The values of the last pair's fields only settle ties, so they are worked out only where they could.
    pub(in crate::puyo) fn explore_for_best(&self, futures: &[Vec<impl Dealt>]) -> Vec<Vec<Prospect>> {
        let mut beams = vec![self.clone(); futures.len()];
        for (beam, future) in beams.iter_mut().zip(futures) {
            if let Some((&last, rest)) = future.split_last() {
                beam.advance(rest);
                beam.try_firing(last);
            }
        }
        let worths: Vec<_> = self.by_placement(&beams).iter().map(|prospects| merit(prospects).0).collect();
        let most = worths.iter().max();
        let leaders = worths.iter().rev().fold(0, |roots, worth| roots << 1 | u32::from(Some(worth) == most));
        for (beam, future) in beams.iter_mut().zip(futures) {
            if let Some(&last) = future.last().filter(|_| beam.tells_apart(leaders)) {
                beam.advance(&[last]);
            }
        }
        self.by_placement(&beams)
    }

    fn by_placement(&self, beams: &[Self]) -> Vec<Vec<Prospect>> {
        let prospects = |root: usize| beams.iter().map(|beam| beam.prospects[root]).collect();
        (0..self.prospects.len()).map(prospects).collect()
    }
}
