//! The search that the replays of release 0.1 were played with. It can take seconds, and its results must
//! never change.

use chainfall_app::prelude::rules::{Rng, puyo::Colour, ruleset::PuyoRules};

use super::{
    Next, ReadyChain,
    draft::{Draft, pick},
};

/// The drafts that are kept from one link to the next.
const BEAM: usize = 16;
/// Groups tried for the first link. Each later one gets that many more, as room runs short.
const TRIES: usize = 90;
/// Fresh starts before it settles for a shorter chain.
const STARTS: u32 = 40;

pub(super) fn longest(links: u32, next: Next, rules: &PuyoRules, rng: &mut Rng) -> Option<ReadyChain> {
    let mut attempts = (1..=links).rev().flat_map(|links| (0..STARTS).map(move |_| links));
    attempts.find_map(|links| exactly(links, next, rules, rng))
}

fn exactly(links: u32, next: Next, rules: &PuyoRules, rng: &mut Rng) -> Option<ReadyChain> {
    let mut drafts = vec![Draft::default()];
    for place in 1..=links {
        // The last group has to suit the pair and reach the top too, so far more are tried and kept.
        let (tries, kept) = if place == links { (3 * TRIES, usize::MAX) } else { (TRIES, BEAM) };
        let lengthen = |draft: &Draft| {
            let any_colour = Colour::ALL[pick(rng, rules.colours as usize)];
            let colour = if place == links { next.trigger() } else { any_colour };
            draft.with(draft.random_push(rules.pop_size, &next, rng)?, rules, |_| Some(colour))
        };
        let mut longer: Vec<_> =
            drafts.iter().cycle().take(tries * place as usize).filter_map(lengthen).collect();
        longer.sort_by_cached_key(|draft| draft.last_push.awkwardness());
        drafts.clear();
        for draft in longer {
            if drafts.len() < kept && !drafts.contains(&draft) {
                drafts.push(draft);
            }
        }
    }
    drafts.iter().find_map(|draft| draft.without_trigger(links, &next, rules))
}
