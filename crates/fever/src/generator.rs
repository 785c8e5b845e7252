//! Ready-made chains.
//!
//! A chain is built from its end. Each step pushes a new group into the field, so that it splits the
//! group before and is the only thing that pops; popping it then gives the earlier field back. Taking
//! the top puyo off the last group leaves a field at rest, one puyo away from the whole chain.

use chainfall_app::prelude::rules::{
    Rng,
    puyo::{Cell, Colour, Direction, Field, Mask, Pair, Position, SPAWN, VISIBLE_HEIGHT, WIDTH},
    ruleset::PuyoRules,
};
use serde::Serialize;

/// Groups tried for one link before the search backs up.
const TRIES_PER_LINK: u32 = 300;
/// Groups tried before the search starts again from an empty field.
const TRIES_PER_START: u32 = 3000;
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
        let search =
            |links| Search { links, pair, rules, rng, tries: 0 }.extend(Field::default(), Mask::EMPTY, 0);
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

struct Search<'a> {
    links: u32,
    pair: Pair,
    rules: &'a PuyoRules,
    rng: &'a mut Rng,
    tries: u32,
}

impl Search<'_> {
    /// Lengthens `field`, in which `first` pops and sets off `built` links.
    fn extend(&mut self, field: Field, first: Mask, built: u32) -> Option<ReadyChain> {
        if built == self.links {
            return first.cells().find_map(|(x, y)| self.without_trigger(field, x, y));
        }
        for _ in 0..TRIES_PER_LINK {
            self.tries += 1;
            if self.tries > TRIES_PER_START {
                break;
            }
            if let Some((longer, group)) = self.push_group(&field, first, built + 1)
                && self.pops_only(&longer, group)
                && let Some(chain) = self.extend(longer, group, built + 1)
            {
                return Some(chain);
            }
        }
        None
    }

    fn pops_only(&self, field: &Field, group: Mask) -> bool {
        field.find_pop(self.rules).is_some_and(|pop| pop.puyos == group)
    }

    /// Pushes a random group in next to `first`, as link number `place` from the chain's end.
    fn push_group(&mut self, field: &Field, first: Mask, place: u32) -> Option<(Field, Mask)> {
        let any_colour = Colour::ALL[self.pick(self.rules.colours as usize)];
        let colour = if place == self.links { self.pair.pivot } else { any_colour };
        // Keeping the top level leaves room for the links to come.
        let ceiling = (place * self.rules.pop_size) as usize / WIDTH + 3;
        let anywhere = (self.pick(WIDTH), 0);
        let (mut x, near) = first.cells().nth(self.pick(first.count() as usize)).unwrap_or(anywhere);
        let (mut y, leftward) = (near.saturating_sub(self.pick(3)), self.rng.chance(50));
        let (mut pushed, mut group, mut left) = (*field, Mask::EMPTY, self.rules.pop_size as usize);
        loop {
            let count = 1 + self.pick(left.min(3));
            y = y.saturating_sub(self.pick(count));
            let room = ceiling.min(if x == SPAWN.0 { MAX_PATH_HEIGHT } else { VISIBLE_HEIGHT });
            if x >= WIDTH || y > field.height(x) || field.height(x) + count > room {
                return None;
            }
            for row in y..field.height(x) {
                pushed.set(x, row + count, field.get(x, row));
            }
            for row in y..y + count {
                pushed.set(x, row, Cell::Colour(colour));
                group = group | Mask::cell(x, row);
            }
            left -= count;
            if left == 0 {
                return Some((pushed, group));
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
        for (colours, seeds) in [(3, 10), (4, 50), (5, 10)] {
            rules.colours = colours;
            for (links, seed) in (3..=15).flat_map(|links| (0..seeds).map(move |seed| (links, seed))) {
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

    #[test]
    fn seeds_give_different_chains() {
        let rules = Rules::classic().puyo;
        let fields: std::collections::HashSet<_> =
            (0..20).map(|seed| generate(5, seed, &rules).field).collect();
        assert_eq!(fields.len(), 20);
    }
}
