//! Ready-made chains.
//!
//! A chain is built from its end. Each step pushes a new group into the field, so that it splits the
//! group before and is the only thing that pops; popping it then gives the earlier field back. Taking
//! the top puyo off the last group leaves a field at rest, one puyo away from the whole chain. A beam
//! search over random groups keeps the drafts that leave the most room to go on.

use chainfall_app::prelude::rules::{
    Rng,
    puyo::{Cell, Colour, Direction, Field, Mask, Pair, Position, SPAWN, VISIBLE_HEIGHT, WIDTH},
    ruleset::PuyoRules,
};
use serde::Serialize;

/// The drafts that are kept from one link to the next.
const BEAM: usize = 16;
/// Groups tried for the first link. Each later one gets that many more, as room runs short.
const TRIES: usize = 90;
/// Fresh starts before it settles for a shorter chain.
const STARTS: u32 = 40;
/// The pair must cross columns no higher than this, so there is time to steer it.
const MAX_PATH_HEIGHT: usize = 10;

/// A field at rest that one pair sets off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct ReadyChain {
    pub(crate) field: Field,
    /// The links that fire when the pair is dropped upright into [`column`](Self::column).
    pub(crate) links: u32,
    pub(crate) column: usize,
    /// The colour that is missing from the top of that column.
    pub(crate) trigger: Colour,
}

impl ReadyChain {
    /// A chain of `links` for `pair`, or the longest found if the rules leave no room for that many.
    pub(crate) fn generate(links: u32, pair: Pair, rules: &PuyoRules, rng: &mut Rng) -> Self {
        let most_that_fit = (MAX_PATH_HEIGHT * WIDTH) as u32 / rules.pop_size;
        let mut attempts =
            (1..=links.min(most_that_fit)).rev().flat_map(|links| (0..STARTS).map(move |_| links));
        let search = |links| Search { links, pair, rules, rng }.run();
        let empty = Self { field: Field::default(), links: 0, column: SPAWN.0, trigger: pair.pivot };
        attempts.find_map(search).unwrap_or(empty)
    }

    /// The links that `pair` fires when dropped as intended.
    fn fire(&self, pair: Pair, rules: &PuyoRules) -> u32 {
        let mut field = self.field;
        let (x, y) = (self.column as i8, field.height(self.column) as i8);
        field.lock(pair, Position { x, y, direction: Direction::Up });
        field.resolve(rules).links
    }
}

/// The end of a chain: a field in which `first` pops, and sets off all the rest.
#[derive(Clone, Copy, Default, PartialEq)]
struct Draft {
    field: Field,
    first: Mask,
}

impl Draft {
    /// A ragged top wastes room, and a chain that starts deep down can never be reached by a pair.
    fn awkwardness(&self) -> usize {
        let ragged: usize = (0..WIDTH).map(|x| self.field.height(x).pow(2)).sum();
        let buried: usize = self.first.cells().map(|(x, y)| self.field.height(x) - y).sum();
        ragged + 2 * buried
    }
}

struct Search<'a> {
    links: u32,
    pair: Pair,
    rules: &'a PuyoRules,
    rng: &'a mut Rng,
}

impl Search<'_> {
    fn run(&mut self) -> Option<ReadyChain> {
        let mut drafts = vec![Draft::default()];
        for place in 1..=self.links {
            // The last group has to suit the pair and reach the top too, so far more are tried and kept.
            let (tries, kept) = if place == self.links { (3 * TRIES, usize::MAX) } else { (TRIES, BEAM) };
            let mut longer: Vec<_> = drafts
                .iter()
                .cycle()
                .take(tries * place as usize)
                .filter_map(|draft| self.push_group(draft, place))
                .collect();
            longer.sort_by_cached_key(Draft::awkwardness);
            drafts.clear();
            for draft in longer {
                if drafts.len() < kept && !drafts.contains(&draft) {
                    drafts.push(draft);
                }
            }
        }
        drafts
            .iter()
            .find_map(|draft| draft.first.cells().find_map(|(x, y)| self.without_trigger(draft.field, x, y)))
    }

    /// Pushes in a random group as link number `place` from the chain's end, if it then pops alone.
    fn push_group(&mut self, draft: &Draft, place: u32) -> Option<Draft> {
        let any_colour = Colour::ALL[self.pick(self.rules.colours as usize)];
        let colour = if place == self.links { self.pair.pivot } else { any_colour };
        let on_the_floor = (self.pick(WIDTH), 0);
        let (mut x, mut y) =
            draft.first.cells().nth(self.pick(draft.first.count() as usize)).unwrap_or(on_the_floor);
        let leftward = self.rng.chance(50);
        let (mut field, mut group, mut left) = (draft.field, Mask::EMPTY, self.rules.pop_size as usize);
        loop {
            let count = 1 + self.pick(left.min(3));
            y = y.saturating_sub(self.pick(count));
            let room = if x == SPAWN.0 { MAX_PATH_HEIGHT } else { VISIBLE_HEIGHT };
            if x >= WIDTH || y > field.height(x) || field.height(x) + count > room {
                return None;
            }
            for row in y..draft.field.height(x) {
                field.set(x, row + count, draft.field.get(x, row));
            }
            for row in y..y + count {
                field.set(x, row, Cell::Colour(colour));
                group = group | Mask::cell(x, row);
            }
            left -= count;
            if left == 0 {
                return (field.find_pop(self.rules)?.puyos == group).then_some(Draft { field, first: group });
            }
            (x, y) = (if leftward { x.checked_sub(1)? } else { x + 1 }, y + self.pick(count));
        }
    }

    /// The finished chain, if the puyo at `(x, y)` is one that the pair can put back.
    fn without_trigger(&self, mut field: Field, x: usize, y: usize) -> Option<ReadyChain> {
        field.set(x, y, Cell::Empty);
        let mut path = x.min(SPAWN.0)..=x.max(SPAWN.0);
        let reachable = field.height(x) == y && path.all(|column| field.height(column) <= MAX_PATH_HEIGHT);
        let chain = ReadyChain { field, links: self.links, column: x, trigger: self.pair.pivot };
        (reachable && chain.fire(self.pair, self.rules) == self.links).then_some(chain)
    }

    fn pick(&mut self, choices: usize) -> usize {
        self.rng.below(choices as u32) as usize
    }
}

#[cfg(test)]
mod tests {
    use chainfall_app::prelude::rules::Rules;

    use super::*;

    fn generate(links: u32, seed: u64, rules: &PuyoRules) -> ReadyChain {
        let colour = |digit: u64| Colour::ALL[(digit % u64::from(rules.colours)) as usize];
        let pair = Pair { pivot: colour(seed), child: colour(seed / 5) };
        let chain = ReadyChain::generate(links, pair, rules, &mut Rng::new(seed, "test"));

        let mut field = chain.field;
        assert_eq!((field.find_pop(rules), field.collapse().ticks(rules)), (None, 0), "not at rest");
        let mut position = Position::SPAWN;
        while position.x != chain.column as i8 {
            position =
                position.moved((chain.column as i8 - position.x).signum(), 0, &field).expect("a clear path");
        }
        field.lock(pair, position.dropped(&field));
        assert_eq!(field.resolve(rules).links, chain.links, "{:?}", chain.field.to_rows());
        chain
    }

    #[test]
    fn every_length_fires_at_its_length() {
        let mut rules = Rules::classic().puyo;
        for (colours, longest, seeds) in [(3, 13, 3), (4, 15, 25), (5, 15, 3)] {
            rules.colours = colours;
            for (links, seed) in (3..=longest).flat_map(|links| (0..seeds).map(move |seed| (links, seed))) {
                assert_eq!(generate(links, seed, &rules).links, links, "{colours} colours, seed {seed}");
            }
        }
    }

    #[test]
    fn other_group_sizes_get_a_chain_that_fits() {
        let mut rules = Rules::classic().puyo;
        for pop_size in [2, 3, 5, 8, 12] {
            rules.pop_size = pop_size;
            assert!(generate(15, 1, &rules).links >= 2, "groups of {pop_size}");
        }
    }

    /// Replays store no chains, so a change here needs a new version of the mod.
    #[test]
    fn a_seed_keeps_its_chain() {
        assert_eq!(
            generate(5, 1, &Rules::classic().puyo).field.to_rows(),
            ["..R...", "..GB..", "G.RBY.", "GGBYGG", "RRBYGY"]
        );
    }

    #[test]
    fn seeds_give_different_chains() {
        let rules = Rules::classic().puyo;
        let fields: std::collections::HashSet<_> =
            (0..20).map(|seed| generate(5, seed, &rules).field).collect();
        assert_eq!(fields.len(), 20);
    }
}
