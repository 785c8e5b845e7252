//! Carrying a beam on into the guessed futures.

use super::{Beam, Prospect, merit};
use crate::puyo::dealt::Dealt;

/// A beam on its way through one future.
struct Quest<'a, P> {
    beam: Beam<'a>,
    future: &'a [P],
    placed: usize,
}

impl Beam<'_> {
    /// Goes on into each future in turn. Returns, for each first placement, what each holds.
    pub(in crate::puyo) fn explore(&self, futures: &[Vec<impl Dealt>]) -> Vec<Vec<Prospect>> {
        let mut quests = self.quests(futures);
        quests.iter_mut().for_each(|quest| quest.beam.advance(quest.future));
        self.by_placement(&quests)
    }

    /// As [`explore`](Self::explore), if only the placement of most [`merit`] is wanted.
    ///
    /// A future is put off while all its lines come from the leading placement, and dropped once that cannot be
    /// caught. The values of the last pair's fields only settle ties, so they are worked out only where they could.
    pub(in crate::puyo) fn explore_for_best(&self, futures: &[Vec<impl Dealt>]) -> Vec<Vec<Prospect>> {
        let (mut quests, roots) = (self.quests(futures), 0..self.prospects.len());
        while let Some(open) = quests.iter().position(Quest::is_open) {
            let total = |&root: &usize| quests.iter().map(|quest| quest.worth(root)).sum::<i64>();
            let leader = roots.clone().max_by_key(total).unwrap_or(0);
            let contested = quests.iter().position(|it| it.is_open() && !it.beam.all_come_from(leader));
            // Merit goes by the mean, rounded down.
            let is_beaten = |rival| {
                quests.iter().map(|it| it.least_lead(leader, rival)).sum::<i64>() >= quests.len() as i64
            };
            if contested.is_none() && roots.clone().filter(|&root| root != leader).all(is_beaten) {
                return self.by_placement(&quests);
            }
            step(&mut quests, contested.unwrap_or(open));
        }
        let worths: Vec<_> = self.by_placement(&quests).iter().map(|prospects| merit(prospects).0).collect();
        let most = worths.iter().max();
        let leaders = worths.iter().rev().fold(0, |roots, worth| roots << 1 | u32::from(Some(worth) == most));
        for Quest { beam, future, .. } in &mut quests {
            if let Some(&last) = future.last().filter(|_| beam.tells_apart(leaders)) {
                beam.advance(&[last]);
            }
        }
        self.by_placement(&quests)
    }

    fn quests<'a, P>(&'a self, futures: &'a [Vec<P>]) -> Vec<Quest<'a, P>> {
        futures.iter().map(|future| Quest { beam: self.clone(), future, placed: 0 }).collect()
    }

    fn by_placement<P>(&self, quests: &[Quest<P>]) -> Vec<Vec<Prospect>> {
        let prospects = |root: usize| quests.iter().map(|quest| quest.beam.prospects[root]).collect();
        (0..self.prospects.len()).map(prospects).collect()
    }
}

impl<P> Quest<'_, P> {
    const fn is_open(&self) -> bool {
        self.placed < self.future.len()
    }

    fn worth(&self, root: usize) -> i64 {
        self.beam.prospects[root].worth.into()
    }

    /// How far ahead `leader` is sure to end, if all lines that go on come from it.
    fn least_lead(&self, leader: usize, rival: usize) -> i64 {
        let lead = self.worth(leader) - self.worth(rival);
        // Whatever the rival still finds, the leader finds too.
        if self.is_open() && self.beam.any_comes_from(rival) { lead.min(0) } else { lead }
    }
}

/// Takes one quest a pair further, and with it any whose future, of the same length, begins alike.
fn step<P: Dealt>(quests: &mut [Quest<P>], chosen: usize) {
    let Quest { future, placed, ref mut beam } = quests[chosen];
    match future[placed..] {
        [last] => beam.try_firing(last),
        _ => beam.advance(&future[placed..=placed]),
    }
    let beam = beam.clone();
    let is_alike = |it: &Quest<P>| it.placed == placed && it.future.starts_with(&future[..=placed]);
    for quest in quests.iter_mut().filter(|quest| is_alike(quest)) {
        (quest.beam, quest.placed) = (beam.clone(), placed + 1);
    }
}
