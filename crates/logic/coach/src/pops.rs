//! What a chain popped, in the terms that goals count.

use chainfall_formats::{Count, Target};
use chainfall_rules::puyo::{Cell, Colour, Field, Mask, Pop};

/// The colours, then jammers.
pub(crate) const KINDS: usize = Colour::ALL.len() + 1;
/// Each kind alone, then all colours, then everything.
const TARGETS: usize = KINDS + 2;

/// For each target, the counts that some link had, one bit each.
type Seen = [u128; TARGETS];

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pops {
    /// The puyos of each kind, over all links.
    pub total: [u16; KINDS],
    colours: Seen,
    puyos: Seen,
    groups: Seen,
    group_sizes: Seen,
}

impl Pops {
    pub(crate) const NONE: Self = {
        let none = [0; TARGETS];
        Self { total: [0; KINDS], colours: none, puyos: none, groups: none, group_sizes: none }
    };

    /// `field` still holds what pops.
    pub(crate) fn add(&mut self, field: &Field, pop: &Pop) {
        let (mut puyos, mut groups, mut sizes) = ([0; KINDS], [0; KINDS], [0; KINDS]);
        for colour in Colour::ALL {
            let (kind, mut rest) = (colour as usize, pop.puyos & field.cells_of(Cell::Colour(colour)));
            puyos[kind] = rest.count();
            while let Some((x, y)) = rest.cells().next() {
                groups[kind] += 1;
                sizes[kind] |= bit(take_group(&mut rest, x, y));
            }
        }
        puyos[KINDS - 1] = pop.jammers.count();
        for (total, more) in self.total.iter_mut().zip(puyos) {
            *total = total.saturating_add(more as u16);
        }
        for place in 0..TARGETS {
            self.colours[place] |= bit(pop.colours);
            self.puyos[place] |= bit(puyos[kinds_at(place)].iter().sum());
            self.groups[place] |= bit(groups[kinds_at(place)].iter().sum());
            self.group_sizes[place] |= sizes[kinds_at(place)].iter().fold(0, |all, size| all | size);
        }
    }

    /// Whether one link had this count. Totals are not a link's.
    pub(crate) fn had(&self, count: Count, target: Target, number: u32, or_more: bool) -> bool {
        let seen = match count {
            Count::Colours => self.colours,
            Count::Puyos => self.puyos,
            Count::Groups => self.groups,
            Count::GroupSize => self.group_sizes,
            _ => return false,
        };
        let from_number = seen[place_of(target)].checked_shr(number).unwrap_or(0);
        if or_more { from_number != 0 } else { from_number & 1 == 1 }
    }
}

/// The part of a list by kind that `target` takes in.
pub(crate) fn of_target<T>(by_kind: &[T; KINDS], target: Target) -> &[T] {
    &by_kind[kinds_at(place_of(target))]
}

const fn place_of(target: Target) -> usize {
    match target {
        Target::Colour(colour) => colour as usize,
        Target::Jammers => KINDS - 1,
        Target::Colours => KINDS,
        _ => KINDS + 1,
    }
}

const fn kinds_at(place: usize) -> std::ops::Range<usize> {
    if place < KINDS { place..place + 1 } else { 0..place - 1 }
}

fn bit(number: u32) -> u128 {
    1u128.checked_shl(number).unwrap_or(0)
}

/// Takes the group at `(x, y)` out of `cells`, and gives its size.
fn take_group(cells: &mut Mask, x: usize, y: usize) -> u32 {
    if !cells.contains(x, y) {
        return 0;
    }
    *cells = *cells ^ Mask::cell(x, y);
    let neighbours = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
    1 + neighbours.into_iter().map(|(x, y)| take_group(cells, x, y)).sum::<u32>()
}
