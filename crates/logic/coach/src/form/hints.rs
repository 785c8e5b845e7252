//! Ranking a pair's placements by what they do for a form.

use std::cmp::Reverse;

use chainfall_bot::puyo::reachable;
use chainfall_rules::{
    Rules,
    puyo::{Cell, Field, Pair, SPAWN, WIDTH},
};
use serde::{Deserialize, Serialize};

use super::{Form, merit::merit, plan::Plan};
use crate::{Layout, Move, PuyoLayout};

/// The merit of firing the form, and what each pair that goes before takes from it.
const FIRED: i32 = 1_000_000;
const DELAY: i32 = 1000;
/// What a line loses if the pairs in sight force it to spoil the form.
const DEAD_END: i32 = 100_000;
/// The lines that are followed from each placement. More find the form no sooner.
const BEAM: usize = 3;

/// A placement that keeps a form alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FormHint {
    /// The placement.
    pub step: Move,
    /// What it does at once.
    pub effect: FormEffect,
    /// Which way of building the form it heads for, as [`Form::standing`] takes it.
    pub aim: usize,
}

/// What a placement does for a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum FormEffect {
    /// It sets off the whole form.
    Fires,
    /// It pops puyos that are not needed.
    Tidies,
    /// So many of its two puyos go into the form, and the rest out of its way.
    Adds(u32),
}

/// Where some placements lead.
struct Line<'a> {
    field: Field,
    /// The plans that still agree with it; none once the form has been fired.
    plans: Vec<&'a Plan<'a>>,
    nearest: &'a Plan<'a>,
    merit: i32,
}

impl Form {
    /// The `count` best placements of the pair in play, by the pairs that the rules show.
    /// None of them spoils the form, so there may be fewer, or none.
    pub fn hints(&self, layout: &PuyoLayout, count: usize, rules: &Rules) -> Vec<FormHint> {
        let (field, shown) = (layout.field, layout.queue.len().min(1 + rules.puyo.next as usize));
        let Some((&pair, next)) = layout.queue[..shown].split_first() else { return Vec::new() };
        let plans = self.templates.iter().flat_map(|template| template.plans(&field, rules));
        let plans: Vec<_> = plans.filter(|plan| plan.works_in(&field, rules)).collect();
        let (plans, whole) = (Vec::from_iter(&plans), Layout::Puyo(layout.clone()));
        let (mut ranking, mut tried) = (Vec::new(), Vec::new());
        for position in reachable(&field, pair, rules) {
            let (step, mut landed) = (Move::Puyo(position), field);
            if tried.iter().any(|&other| whole.look_alike(other, step)) {
                continue;
            }
            tried.push(step);
            landed.lock(pair, position.dropped(&field));
            landed.collapse();
            let Some(line) = self.settle(landed, &plans, 0, rules) else { continue };
            let (at_once, is_fired, pops) = (line.merit, line.plans.is_empty(), line.field != landed);
            let (merit, aimed) = self.follow(line, next, rules);
            let effect = match aimed.template {
                _ if is_fired => FormEffect::Fires,
                _ if pops => FormEffect::Tidies,
                template => FormEffect::Adds(template.missing(&field) - template.missing(&landed)),
            };
            let aim = self.templates.iter().position(|it| std::ptr::eq(it, aimed.template)).unwrap_or(0);
            ranking.push(((merit, at_once), FormHint { step, effect, aim }));
        }
        ranking.sort_by_key(|&(merit, _)| Reverse(merit));
        ranking.into_iter().take(count).map(|(_, hint)| hint).collect()
    }

    /// The merit of the best line that `pairs` make of this one, and the plan that it ends nearest to.
    fn follow<'a>(&self, line: Line<'a>, pairs: &[Pair], rules: &Rules) -> (i32, &'a Plan<'a>) {
        let mut lines = vec![line];
        for (waited, &pair) in (1..).zip(pairs) {
            if lines[0].plans.is_empty() {
                break;
            }
            let mut longer = Vec::new();
            for line in &lines {
                let landings = landings(line.field, pair);
                longer.extend(landings.filter_map(|landed| self.settle(landed, &line.plans, waited, rules)));
            }
            if longer.is_empty() {
                return (lines[0].merit - DEAD_END / waited, lines[0].nearest);
            }
            longer.sort_by_key(|line| Reverse(line.merit));
            longer.truncate(BEAM);
            lines = longer;
        }
        (lines[0].merit, lines[0].nearest)
    }

    /// Lets a field on which a pair has `landed` come to rest. `None` if that is the end of all `plans`.
    fn settle<'a>(
        &self,
        landed: Field,
        plans: &[&'a Plan<'a>],
        waited: i32,
        rules: &Rules,
    ) -> Option<Line<'a>> {
        let mut field = landed;
        if self.is_fired(&landed, field.resolve(&rules.puyo).links) {
            let nearest = plans.iter().find(|plan| plan.template.is_built(&landed)).or(plans.first())?;
            return Some(Line { field, plans: Vec::new(), nearest, merit: FIRED - DELAY * waited });
        }
        if field.blocks_spawn() {
            return None;
        }
        let plans: Vec<_> = plans.iter().copied().filter(|plan| plan.agrees_with(&field)).collect();
        let (merit, nearest) = merit(&field, &plans, rules)?;
        Some(Line { field, plans, nearest, merit })
    }
}

/// The fields that a coming pair can make, without climbing over a column as high as its spawn.
fn landings(field: Field, pair: Pair) -> impl Iterator<Item = Field> {
    let is_open = move |x: usize| (x.min(SPAWN.0)..=x.max(SPAWN.0)).all(|x| field.height(x) <= SPAWN.1);
    let columns = (0..WIDTH).map(|x| [x, x]).chain((1..WIDTH).map(|x| [x - 1, x]));
    let orders = [[pair.pivot, pair.child], [pair.child, pair.pivot]];
    columns.filter(move |columns| columns.iter().all(|&x| is_open(x))).flat_map(move |columns| {
        orders.into_iter().take(if pair.pivot == pair.child { 1 } else { 2 }).map(move |colours| {
            let mut landed = field;
            for (x, colour) in columns.into_iter().zip(colours) {
                landed.set(x, landed.height(x), Cell::Colour(colour));
            }
            landed
        })
    })
}
