//! Valuing fields by the batch.

use chainfall_rules::{
    puyo::{Columns, Field, Instructions, Joins},
    ruleset::PuyoRules,
};

use super::{
    chains::{chain_value, chain_values, site_values, trigger_value},
    lane::{Fields, LANES, when},
    shape::{colour_value, heights, open, surface_value},
};
use crate::puyo::{Weights, trigger::each_trigger};

/// Values fields that are at rest.
#[derive(Clone, Copy)]
pub(in crate::puyo) struct Valuer<'a> {
    pub rules: &'a PuyoRules,
    pub weights: &'a Weights,
    pub instructions: Instructions,
}

impl<'a> Valuer<'a> {
    pub(in crate::puyo) fn new(rules: &'a PuyoRules, weights: &'a Weights) -> Self {
        Self { rules, weights, instructions: Instructions::fastest() }
    }

    /// How many times dearer a field is to value under these rules than where groups of four pop.
    pub(in crate::puyo) fn cost(&self) -> u32 {
        if self.rules.pop_size == 4 { 1 } else { 12 }
    }

    /// The value of the field of each of `items`.
    pub(in crate::puyo) fn values<T>(&self, items: &[T], field_of: impl Fn(&T) -> &Field) -> Vec<i32> {
        if self.rules.pop_size != 4 {
            return items.iter().map(|item| self.value_alone(field_of(item))).collect();
        }
        let mut values = Vec::with_capacity(items.len());
        for chunk in items.chunks(LANES) {
            let mut fields = Fields::default();
            for (lane, item) in chunk.iter().enumerate() {
                fields.set(lane, columns(field_of(item)));
            }
            values.extend_from_slice(&self.value_batch(&fields)[..chunk.len()]);
        }
        values
    }

    fn value_batch(&self, fields: &Fields) -> [i32; LANES] {
        let (colours, weights) = (self.rules.colours, *self.weights);
        self.instructions.run(
            #[inline(always)]
            move || {
                let (chains, mut shapes) = (chain_values(fields, colours, &weights), [0; LANES]);
                for (lane, shape) in shapes.iter_mut().enumerate() {
                    *shape = shape_value(fields.get(lane), &weights);
                }
                std::array::from_fn(|lane| i32::from(chains[lane]) + i32::from(shapes[lane]))
            },
        )
    }

    /// The same value from the game's own simulator, under any rules.
    pub(super) fn value_alone(&self, field: &Field) -> i32 {
        let (planes, weights) = (columns(field), self.weights);
        let (sites, open) = (site_values(heights(planes), weights), open(heights(planes)));
        let (mut best, mut all_links) = (0, 0);
        each_trigger(field, self.rules, |trigger, left| {
            let links = trigger.chain.links as u16;
            if links >= 2 && open.0[trigger.column] != 0 {
                let extra_keys = [when(trigger.puyos >= 2), when(trigger.puyos >= 3)];
                let value = trigger_value(sites.0[trigger.column], extra_keys, weights);
                best = best.max(chain_value(value, links, &Joins::of(columns(left)), weights));
                all_links += i32::from(links);
            }
        });
        i32::from(best) + all_links * i32::from(weights.all_links) + i32::from(shape_value(planes, weights))
    }
}

#[inline(always)]
fn columns(field: &Field) -> [Columns; 3] {
    let [a, b, c] = field.planes();
    [a.into(), b.into(), c.into()]
}

#[inline(always)]
fn shape_value(planes: [Columns; 3], weights: &Weights) -> i16 {
    colour_value(planes, weights).saturating_add(surface_value(heights(planes), weights))
}
