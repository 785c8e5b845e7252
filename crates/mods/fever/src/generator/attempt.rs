//! As much searching as one tick can afford. Counting steps and not time keeps it the same on every machine.
//!
//! It is a narrow beam search that starts afresh at a dead end. A draft of any length and colour may be
//! finished, so there is a longest chain so far whenever the steps run out.

use chainfall_app::prelude::rules::{
    Rng,
    puyo::{Cell, Colour, Field, Mask, WIDTH},
    ruleset::PuyoRules,
};

use super::{
    Next, ReadyChain,
    draft::{Draft, pick},
};

const STEPS: u32 = 6000;
/// Choosing a place for a group is one step. These are roughly what the dearer work costs beside it.
const STEPS_TO_PUSH: u32 = 3;
const STEPS_TO_FINISH: u32 = 6;

/// The drafts that are kept from one link to the next.
const BEAM: usize = 2;

struct Attempt<'a> {
    wanted: u32,
    next: Next,
    rules: &'a PuyoRules,
    rng: &'a mut Rng,
    steps: u32,
    best: ReadyChain,
}

/// The longest chain of up to `wanted` links that it finds, or `best` if none is longer.
pub(super) fn improve(
    best: ReadyChain,
    wanted: u32,
    next: Next,
    rules: &PuyoRules,
    rng: &mut Rng,
) -> ReadyChain {
    let mut attempt = Attempt { wanted, next, rules, rng, steps: 0, best };
    while !attempt.is_over() {
        let mut drafts = vec![Draft::default()];
        for links in 1..=wanted {
            drafts = attempt.lengthen(&drafts, links);
        }
    }
    attempt.best
}

impl Attempt<'_> {
    fn is_over(&self) -> bool {
        self.steps >= STEPS || self.best.links >= self.wanted
    }

    /// The least awkward drafts of `links` that it can make of `drafts`.
    fn lengthen(&mut self, drafts: &[Draft], links: u32) -> Vec<Draft> {
        let mut kept: Vec<Draft> = Vec::new();
        // Later links take more tries, as room runs short. Small groups have few places, and trying them
        // all would lead each start to the same dead end.
        let tries = (30 + 3 * links * links) * self.rules.pop_size.min(4).pow(2) / 16;
        for draft in drafts.iter().cycle().take(tries as usize) {
            if self.is_over() {
                break;
            }
            self.steps += 1;
            let Some(push) = draft.random_push(self.rules.pop_size, &self.next, self.rng) else { continue };
            let awkwardness = push.awkwardness();
            let rank = kept.partition_point(|other| other.last_push.awkwardness() <= awkwardness);
            let worth_keeping = rank < BEAM && links < self.wanted;
            let worth_finishing = links > self.best.links && push.reaches_the_top();
            if !worth_keeping && !worth_finishing {
                continue;
            }
            self.steps += STEPS_TO_PUSH;
            let choose = |field: &Field| free_colour(field, push.group, self.rules, self.rng);
            let Some(longer) = draft.with(push, self.rules, choose) else { continue };
            if worth_finishing {
                // A larger piece has more ways to be tried.
                self.steps += STEPS_TO_FINISH * (self.next.piece.shape.size() as u32 - 1);
                self.best = self.finish(longer, links).unwrap_or(self.best);
            }
            if worth_keeping && kept.iter().all(|other| other.last_push != push) {
                kept.insert(rank, longer);
                kept.truncate(BEAM);
            }
        }
        kept
    }

    /// Two colours change places, so that the last group has the trigger's.
    fn finish(&self, mut draft: Draft, links: u32) -> Option<ReadyChain> {
        let (x, y) = draft.last_push.group.cells().next()?;
        let (before, own, pivot) = (draft.field, draft.field.get(x, y), Cell::Colour(self.next.trigger()));
        for (from, to) in [(own, pivot), (pivot, own)] {
            before.cells_of(from).cells().for_each(|(x, y)| draft.field.set(x, y, to));
        }
        draft.without_trigger(links, &self.next, self.rules)
    }
}

/// A random one of the colours that do not touch `hole`.
fn free_colour(field: &Field, hole: Mask, rules: &PuyoRules, rng: &mut Rng) -> Option<Colour> {
    let columns = <[u16; WIDTH]>::from(hole);
    let column = |x: usize| columns.get(x).copied().unwrap_or(0);
    let touching = |x: usize| column(x) << 1 | column(x) >> 1 | column(x.wrapping_sub(1)) | column(x + 1);
    let (rim, colours) = (Mask::from(std::array::from_fn(touching)), &Colour::ALL[..rules.colours as usize]);
    let mut in_turn = colours.iter().copied().cycle().skip(pick(rng, colours.len())).take(colours.len());
    in_turn.find(|&colour| (field.cells_of(Cell::Colour(colour)) & rim).is_empty())
}
