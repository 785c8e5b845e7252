//! The search itself.

use chainfall_rules::{
    Rules,
    puyo::{Field, Pair},
};

use super::{
    Goal, Outlook,
    layer::Layer,
    line::{Line, Setting},
    prospect::Prospect,
};
use crate::puyo::{
    Weights,
    dealt::Dealt,
    spot::{Heights, Spot, heights},
    value::Valuer,
};

/// The best lines after some pairs, and what has been found on the way.
#[derive(Clone)]
pub(in crate::puyo) struct Beam<'a> {
    setting: Setting<'a>,
    width: usize,
    lines: Vec<Line>,
    /// One for each first placement.
    pub prospects: Vec<Prospect>,
    /// For each pair placed so far, the most points that it could score.
    peaks: Vec<u32>,
}

impl<'a> Beam<'a> {
    /// Places the first pair in each of `spots`, which are at most 25.
    pub(in crate::puyo) fn open(
        field: &Field,
        pair: impl Dealt,
        spots: &[Spot],
        setting: Setting<'a>,
        width: u32,
    ) -> Self {
        let cost = Valuer::new(&setting.rules.puyo, setting.weights).cost();
        let width = (width / cost).max(width.min(4)).max(1) as usize;
        let prospects = vec![Prospect::default(); spots.len()];
        let mut beam = Self { setting, width, lines: Vec::new(), prospects, peaks: vec![0] };
        let (start, mut layer) = (Line::start(*field, setting.goal), Layer::for_children_of(1));
        for (root, &spot) in spots.iter().enumerate() {
            let mut line = start;
            line.roots = 1 << root;
            beam.grow_loudly(&line, pair, spot, &heights(field), &mut layer);
        }
        beam.keep_best(&layer.lines);
        beam
    }

    /// Places each of `pairs` in every way, keeping the best lines each time.
    pub(in crate::puyo) fn advance(&mut self, pairs: &[impl Dealt]) {
        for &pair in pairs {
            let parents = std::mem::take(&mut self.lines);
            let layer = self.branch(&parents, pair, true);
            self.keep_best(&layer.lines);
        }
    }

    /// Notes the chains that `pair` would fire next, and goes no further.
    pub(super) fn try_firing(&mut self, pair: impl Dealt) {
        let parents = std::mem::take(&mut self.lines);
        self.branch(&parents, pair, false);
        self.peaks.pop();
        self.lines = parents;
    }

    /// Whether any line comes from some of these first placements and not from the others.
    pub(super) fn tells_apart(&self, roots: u32) -> bool {
        self.lines.iter().any(|line| ![0, roots].contains(&(line.roots & roots)))
    }

    /// Places `pair` after each of `parents`: in every way, or just where it may fire a chain.
    fn branch(&mut self, parents: &[Line], pair: impl Dealt, quiet_too: bool) -> Layer {
        self.peaks.push(0);
        let (rules, mut layer, mut spots) =
            (&self.setting.rules.puyo, Layer::for_children_of(parents.len()), Vec::new());
        for parent in parents {
            let heights = heights(&parent.field);
            let is_quiet = pair.quiet_spots(&parent.field, &heights, rules);
            spots.clear();
            pair.each_spot(&heights, rules.colours, |spot| spots.push(spot));
            for &spot in &spots {
                if !is_quiet(spot) {
                    self.grow_loudly(parent, pair, spot, &heights, &mut layer);
                } else if quiet_too {
                    self.grow(*parent, pair, (spot, true), &heights, &mut layer);
                }
            }
        }
        layer
    }

    /// Out of line, so that a quiet spot's line stays in registers.
    #[inline(never)]
    fn grow_loudly(
        &mut self,
        line: &Line,
        pair: impl Dealt,
        spot: Spot,
        heights: &Heights,
        layer: &mut Layer,
    ) {
        self.grow(*line, pair, (spot, false), heights, layer);
    }

    #[inline(always)]
    fn grow(
        &mut self,
        mut line: Line,
        pair: impl Dealt,
        spot: (Spot, bool),
        heights: &Heights,
        layer: &mut Layer,
    ) {
        let depth = self.peaks.len() - 1;
        let step = line.play(pair, spot, heights, depth as u32, self.setting);
        self.peaks[depth] = self.peaks[depth].max(step.chain.points);
        if let Some(worth) = step.worth {
            let outlook =
                Outlook { links: step.chain.links, points: step.chain.points, pairs: depth as u32 + 1 };
            for root in roots(line.roots) {
                let prospect = &mut self.prospects[root];
                if worth > prospect.worth {
                    (prospect.worth, prospect.outlook) = (worth, Some(outlook));
                }
            }
        }
        if step.goes_on {
            layer.add(line);
        }
    }

    fn keep_best(&mut self, lines: &[Line]) {
        let Setting { rules, weights, .. } = self.setting;
        let values =
            Valuer::new(&rules.puyo, weights).values(&Vec::from_iter(lines.iter().map(|line| &line.field)));
        // The place in the low bits makes every key distinct, so no sort can order them differently.
        let key = |(place, (line, value)): (usize, (&Line, i32))| {
            i64::from(-(value + line.credit + line.burden(weights))) << 32 | place as i64
        };
        let mut keys: Vec<i64> = lines.iter().zip(values).enumerate().map(key).collect();
        let pairs = self.peaks.len() as u32;
        if pairs > 1 && keys.len() > self.width {
            keys.select_nth_unstable(self.width);
            keys.truncate(self.width);
        }
        keys.sort_unstable();
        let mut unranked = u32::MAX;
        for key in keys {
            let line = lines[key as u32 as usize];
            for root in roots(line.roots & unranked) {
                self.prospects[root].standing = (pairs, -((key >> 32) as i32));
            }
            unranked &= !line.roots;
            if self.lines.len() < self.width {
                self.lines.push(line);
            }
        }
    }
}

/// For each of `pairs`, the points of the best chain that it fires in one beam of `width` that is
/// shown them all and only builds.
///
/// Each guessed future of a real search is such a beam, so this measures weights in about the time of
/// one move.
pub fn chains_by_pair(
    field: &Field,
    pairs: &[Pair],
    rules: &Rules,
    weights: &Weights,
    width: u32,
) -> Vec<u32> {
    chains_by_piece(field, pairs, rules, weights, width)
}

/// As [`chains_by_pair`], for pieces of any shape.
pub(in crate::puyo) fn chains_by_piece(
    field: &Field,
    pairs: &[impl Dealt],
    rules: &Rules,
    weights: &Weights,
    width: u32,
) -> Vec<u32> {
    let Some((&first, rest)) = pairs.split_first() else {
        return Vec::new();
    };
    let (spots, goal) = (Spot::all(&heights(field), first, rules.puyo.colours), Goal::of(weights));
    let mut beam = Beam::open(field, first, &spots, Setting { rules, weights, goal: &goal }, width);
    beam.advance(rest);
    beam.peaks
}

fn roots(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let root = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(root)
    })
}
