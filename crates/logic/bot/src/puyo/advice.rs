//! The CPU as a coach: every placement of a pair, ranked.

use std::cmp::Reverse;

use chainfall_rules::{
    FallSpeed, Handling, Rng, Rules, Style,
    puyo::{Chain, Field, MovingPair, Pair, Position},
};

use super::{
    Budget, Outlook, Weights,
    hands::Hands,
    search::{Beam, Goal, Setting, TWO_LINKS, merit},
    spot::{Spot, heights},
    trigger::as_painted,
};

/// More than the CPU's own, or the advice would be to go on polishing a finished chain.
const HASTE: u32 = 20;

/// One placement and what it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// Where the pair locks.
    pub position: Position,
    /// The field after the pair has landed and any chain has ended. Placements with the same result
    /// have the same value.
    pub field: Field,
    /// The points of the chain to be expected from here. Values for one position and budget compare.
    pub value: u32,
    /// What this placement itself sets off.
    pub fires: Chain,
    /// The best chain of two links or more that the given pairs alone can fire.
    pub sure: Option<Outlook>,
    /// The chain that it leads to in the middling one of the guessed futures.
    pub likely: Option<Outlook>,
    /// Whether it blocks the next pair, which loses.
    pub loses: bool,
}

/// Every place where a new pair can be locked, at the rules' fall speed, nearest first.
pub fn reachable(field: &Field, pair: Pair, rules: &Rules) -> Vec<Position> {
    let gravity = Some(FallSpeed::by_rule(Style::Puyo, rules));
    let hands = Hands { field, rules, gravity, handling: Handling::default(), tap_ticks: 2, chords: true };
    let routes = MovingPair::spawn(pair, field).map(|moving| hands.routes(moving));
    routes.into_iter().flatten().map(|route| route.position).collect()
}

/// Every [reachable] placement of the first of `pairs`, best first, for building a long chain.
/// The same arguments give the same advice on every machine.
///
/// Each placement gets an equal share of the budget's width, so that poor ones are valued fairly too.
pub fn advise(field: &Field, pairs: &[Pair], rules: &Rules, budget: Budget) -> Vec<Advice> {
    let Some((&pair, next)) = pairs.split_first() else {
        return Vec::new();
    };
    let (field, rules) = &as_painted(field, pairs, rules);
    let weights = Weights::against(None);
    // Short chains count too, so that placements in a nearly empty field differ in value.
    let goal = Goal { least: TWO_LINKS, haste: HASTE, ..Goal::of(&weights) };
    let futures = budget.guess_futures(
        pairs.len(),
        rules.puyo.colours,
        weights.aim_drought as usize,
        &mut Rng::new(0, "advice"),
    );
    let positions = reachable(field, pair, rules);
    let width = budget.width.div_ceil(positions.len().max(1) as u32);

    let mut ranked: Vec<(_, Advice)> = Vec::new();
    for position in positions {
        let spot = Spot::of(position);
        let mut after = spot.place(pair, *field, &heights(field));
        let fires = after.resolve(&rules.puyo);
        if let Some(&(merit, twin)) =
            ranked.iter().find(|(_, twin)| (twin.field, twin.fires) == (after, fires))
        {
            ranked.push((merit, Advice { position, ..twin }));
            continue;
        }
        let mut beam =
            Beam::open(field, pair, &[spot], Setting { rules, weights: &weights, goal: &goal }, width);
        beam.advance(next);
        let sure = beam.prospects[0].outlook;
        let mut prospects = beam.explore(&futures).swap_remove(0);
        prospects.sort_by_key(|prospect| prospect.worth);
        let merit = merit(&prospects);
        let (value, likely) = (merit.0.max(0) as u32, prospects[prospects.len() / 2].outlook);
        let loses = after.blocks_spawn();
        ranked.push((merit, Advice { position, field: after, value, fires, sure, likely, loses }));
    }
    ranked.sort_by_key(|&(merit, _)| Reverse(merit));
    ranked.into_iter().map(|(_, advice)| advice).collect()
}
