use chainfall_app::prelude::rules::{
    Rng,
    puyo::{Cell, Colour, Field, Mask, WIDTH},
    ruleset::PuyoRules,
};

use super::{Next, ReadyChain};

/// The end of a chain: a field in which the group of its `last_push` pops, and sets off all the rest.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Draft {
    pub field: Field,
    pub last_push: Push,
}

/// A place for a group, whatever its colour. What lies there moves up.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Push {
    pub group: Mask,
    /// The columns' heights afterwards.
    heights: [usize; WIDTH],
    /// The sum of how deep each of its puyos lies.
    buried: usize,
}

impl Push {
    /// A ragged top wastes room, and a chain that starts deep down can never be reached by a pair.
    pub fn awkwardness(&self) -> usize {
        self.heights.iter().map(|height| height * height).sum::<usize>() + 2 * self.buried
    }

    pub fn reaches_the_top(&self) -> bool {
        (0..WIDTH).any(|x| self.group.contains(x, self.heights[x].wrapping_sub(1)))
    }
}

impl Draft {
    /// A place for a group of `size` that starts in the last one, unless it runs out of the field.
    pub fn random_push(&self, size: u32, next: &Next, rng: &mut Rng) -> Option<Push> {
        let Push { group: last, heights, .. } = self.last_push;
        let on_the_floor = (pick(rng, WIDTH), 0);
        let (mut x, mut y) = last.cells().nth(pick(rng, last.count() as usize)).unwrap_or(on_the_floor);
        let leftward = rng.chance(50);
        let (mut push, mut left) = (Push { group: Mask::EMPTY, heights, buried: 0 }, size as usize);
        loop {
            let count = 1 + pick(rng, left.min(3));
            y = y.saturating_sub(pick(rng, count));
            if x >= WIDTH || y > heights[x] || heights[x] + count > next.room(x) {
                return None;
            }
            push.heights[x] += count;
            for row in y..y + count {
                push.group = push.group | Mask::cell(x, row);
                push.buried += push.heights[x] - row;
            }
            left -= count;
            if left == 0 {
                return Some(push);
            }
            (x, y) = (if leftward { x.checked_sub(1)? } else { x + 1 }, y + pick(rng, count));
        }
    }

    /// One link longer, if the new group then pops alone. `choose` sees the field with a hole for it.
    pub fn with(
        &self,
        push: Push,
        rules: &PuyoRules,
        choose: impl FnOnce(&Field) -> Option<Colour>,
    ) -> Option<Self> {
        let mut field = self.field;
        for (x, &height) in self.last_push.heights.iter().enumerate() {
            let hole = push.group.column(x);
            for row in hole.trailing_zeros() as usize..height {
                field.set(x, row + push.heights[x] - height, self.field.get(x, row));
            }
        }
        field.remove(push.group);
        let cell = Cell::Colour(choose(&field)?);
        push.group.cells().for_each(|(x, y)| field.set(x, y, cell));
        (field.find_pop(rules)?.puyos == push.group).then_some(Self { field, last_push: push })
    }

    /// The finished chain of `links`, if the last group has a puyo that `next` can put back.
    pub fn without_trigger(&self, links: u32, next: &Next, rules: &PuyoRules) -> Option<ReadyChain> {
        self.last_push.group.cells().find_map(|(x, y)| {
            let mut field = self.field;
            field.set(x, y, Cell::Empty);
            if field.height(x) != y {
                return None;
            }
            let mut ways = next.ways_onto(x, &field);
            let position = ways.find(|&at| next.piece.landed(at, &field).resolve(rules).links == links)?;
            Some(ReadyChain { field, links, piece: next.piece, position, column: x })
        })
    }
}

pub(super) fn pick(rng: &mut Rng, choices: usize) -> usize {
    rng.below(choices as u32) as usize
}
