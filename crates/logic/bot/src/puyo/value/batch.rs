//! Valuing fields by the batch.

use std::borrow::Borrow;

use chainfall_rules::{
    puyo::{Field, Instructions},
    ruleset::PuyoRules,
};
use fearless_simd::{dispatch, prelude::*};

use super::{
    chains::{FEWEST_LINKS, Promise, chain_value, site_values, trigger_value},
    keys::find_triggers,
    lane::{Sheet, all, joins, lanes, places, side_by_side},
    shape::{colour_value, heights, open, surface_value},
    trials::{MOST_FIELDS, Trials},
};
use crate::puyo::{Weights, trigger::each_trigger};

/// Values fields that are at rest.
#[derive(Clone, Copy)]
pub(in crate::puyo) struct Valuer<'a> {
    pub rules: &'a PuyoRules,
    pub weights: &'a Weights,
    pub instructions: Instructions,
    /// Whether chains are run one by one in the game's own simulator, which knows every size of group.
    pub one_by_one: bool,
}

impl<'a> Valuer<'a> {
    pub(in crate::puyo) fn new(rules: &'a PuyoRules, weights: &'a Weights) -> Self {
        Self { rules, weights, instructions: Instructions::fastest(), one_by_one: rules.pop_size != 4 }
    }

    /// By how much a search is narrowed, to keep its time down under these rules.
    pub(in crate::puyo) fn cost(&self) -> u32 {
        if self.one_by_one { 12 } else { 1 }
    }

    /// The value of each of `fields`.
    pub(in crate::puyo) fn values(&self, fields: &[impl Borrow<Field>]) -> Vec<i32> {
        let mut values = Vec::with_capacity(fields.len());
        for batch in fields.chunks(MOST_FIELDS) {
            let (mut shapes, mut promises) = (Vec::new(), vec![Promise::default(); batch.len()]);
            dispatch!(self.instructions.level(), simd => self.study(simd, batch, &mut shapes, &mut promises));
            let chains = promises.iter().map(|promise| i32::from(promise.value(self.weights)));
            values.extend(chains.zip(shapes).map(|(chains, shape)| chains + i32::from(shape)));
        }
        values
    }

    /// Lists the value of each field's shape, and notes its chains.
    #[inline(always)]
    fn study<S: Simd>(
        &self,
        simd: S,
        batch: &[impl Borrow<Field>],
        shapes: &mut Vec<i16>,
        promises: &mut [Promise],
    ) {
        let (weights, mut trials) = (self.weights, Trials::new());
        shapes.reserve(batch.len() + lanes::<S>());
        for chunk in batch.chunks(lanes::<S>()) {
            let (first, fields) = (shapes.len(), side_by_side(simd, chunk));
            let (joins, heights) = (joins(simd, fields), heights(fields));
            let (open, sites) = (open(simd, heights), site_values(simd, heights, weights));
            let colours = colour_value(simd, fields, &joins, weights);
            shapes
                .extend_from_slice(colours.saturating_add(surface_value(simd, heights, weights)).as_slice());
            if self.one_by_one {
                for (lane, field) in chunk.iter().enumerate() {
                    promises[first + lane] = self.simulate(simd, (field.borrow(), lane), open, sites);
                }
                continue;
            }
            let triggers = find_triggers(simd, fields, &joins, open, self.rules.colours);
            trials.add(simd, (fields, &joins, places(simd) + first as u16), triggers, sites, weights);
            if !trials.has_room::<S>() || shapes.len() >= batch.len() {
                trials.run(simd, promises, weights);
            }
        }
    }

    /// The chains of the field in one lane, from the game's own simulator.
    #[inline(always)]
    fn simulate<S: Simd>(
        &self,
        simd: S,
        (field, lane): (&Field, usize),
        open: Sheet<S>,
        sites: Sheet<S>,
    ) -> Promise {
        let (mut chains, mut promise) = (Vec::new(), Promise::default());
        each_trigger(field, self.rules, |trigger, left| {
            if trigger.chain.links >= FEWEST_LINKS.into() {
                chains.push((trigger, *left));
            }
        });
        for (trigger, left) in chains {
            if open.0[trigger.column][lane] == 0 {
                continue;
            }
            let when = |condition: bool| u16::from(condition).wrapping_neg();
            let extra_keys = [all(simd, when(trigger.puyos >= 2)), all(simd, when(trigger.puyos >= 3))];
            let value =
                trigger_value::<S>(all(simd, sites.0[trigger.column][lane]), extra_keys, self.weights);
            let (links, left) = (trigger.chain.links as u16, joins(simd, side_by_side(simd, &[left])));
            promise.note(chain_value(value, links, &left, self.weights)[0], links);
        }
        promise
    }
}
