//! The moments of a round that a timeline points out.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use chainfall_core::{AllBoards, Attack, BoardEvent, Boards, TickEvents};

use crate::rerun::present_tick;

const FEWEST_LINKS: u32 = 2;
const FEWEST_LINES: u32 = 4;

/// What a [`Mark`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feat {
    /// A chain of this many links, two or more.
    Chain(u32),
    /// A mino attack of this many lines, four or more.
    Attack(u32),
}

/// A chain or a big attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// When it began.
    pub tick: u64,
    /// Who made it.
    pub seat: usize,
    /// What it was.
    pub feat: Feat,
}

#[derive(Default)]
pub(crate) struct Marks {
    /// In order of time.
    pub found: Vec<Mark>,
    /// The ticks in which each seat locked a piece.
    pub locks: BTreeMap<usize, Vec<u64>>,
    /// When each seat's latest chain began.
    chain_starts: BTreeMap<usize, u64>,
}

impl Marks {
    /// Looks through the events of the tick just played.
    pub(crate) fn note(&mut self, world: &World) {
        let tick = present_tick(world);
        for seat in 0..world.resource::<Boards>().len() {
            for event in AllBoards::of_seat::<TickEvents>(world, seat).flat_map(|all| all.iter()) {
                match *event {
                    BoardEvent::Locked { .. } => self.locks.entry(seat).or_default().push(tick),
                    BoardEvent::Popped { link: 1, .. } => _ = self.chain_starts.insert(seat, tick),
                    BoardEvent::Popped { link: link @ FEWEST_LINKS.., .. } => {
                        let tick = self.chain_starts.get(&seat).copied().unwrap_or(tick);
                        self.put(Mark { tick, seat, feat: Feat::Chain(link) });
                    }
                    BoardEvent::Attacked(Attack { table_lines: Some(lines @ FEWEST_LINES..), .. }) => {
                        self.put(Mark { tick, seat, feat: Feat::Attack(lines) });
                    }
                    _ => {}
                }
            }
        }
    }

    /// A chain's mark is replaced as the chain grows.
    fn put(&mut self, mark: Mark) {
        match self.found.binary_search_by_key(&(mark.tick, mark.seat), |known| (known.tick, known.seat)) {
            Ok(index) => self.found[index] = mark,
            Err(index) => self.found.insert(index, mark),
        }
    }
}
