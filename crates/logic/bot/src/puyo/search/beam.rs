//! The search itself.

use chainfall_rules::{
    Rules,
    puyo::{Field, Pair},
};

use super::{
    Goal, Outlook, bits,
    layer::Layer,
    line::{Line, Setting},
    placements::{Placement, each_placement},
    prospect::Prospect,
};
use crate::puyo::{
    Weights,
    dealt::Dealt,
    spot::{Spot, heights},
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
    pub(in crate::puyo) fn open<P: Dealt>(
        field: &Field,
        pair: P,
        spots: &[Spot],
        setting: Setting<'a>,
        width: u32,
    ) -> Self {
        let cost = setting.valuer().cost();
        let width = (width / cost).max(width.min(4)).max(1) as usize;
        let prospects = vec![Prospect::default(); spots.len()];
        let mut beam = Self { setting, width, lines: Vec::new(), prospects, peaks: vec![0] };
        let (start, mut layer) = (Line::start(*field, setting.goal), Layer::for_children_of(1));
        for (root, &spot) in spots.iter().enumerate() {
            let mut line = start;
            line.roots = 1 << root;
            beam.grow::<P>(line, Placement::of(pair, spot, field, &setting.rules.puyo), &mut layer);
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

    /// Whether each of its lines comes from this first placement, if from others too.
    pub(super) fn all_come_from(&self, root: usize) -> bool {
        self.lines.iter().all(|line| line.roots & 1 << root != 0)
    }

    /// Whether any line does.
    pub(super) fn any_comes_from(&self, root: usize) -> bool {
        self.lines.iter().any(|line| line.roots & 1 << root != 0)
    }

    /// Places `pair` after each of `parents`: in every way, or just where it may fire a chain.
    fn branch<P: Dealt>(&mut self, parents: &[Line], pair: P, quiet_too: bool) -> Layer {
        self.peaks.push(0);
        let mut layer = Layer::for_children_of(parents.len());
        each_placement(
            (parents, pair, quiet_too),
            self.setting.valuer(),
            #[inline(always)]
            |parent, placement| self.grow::<P>(*parent, placement, &mut layer),
        );
        layer
    }

    #[inline(always)]
    fn grow<P: Dealt>(&mut self, mut line: Line, placement: Placement, layer: &mut Layer) {
        let (depth, chain) = (self.peaks.len() - 1, placement.chain);
        let step = line.play::<P>(placement, depth as u32, self.setting);
        self.peaks[depth] = self.peaks[depth].max(chain.points);
        if let Some(worth) = step.worth {
            let outlook = Outlook { links: chain.links, points: chain.points, pairs: depth as u32 + 1 };
            for root in bits(line.roots) {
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
        let (weights, values) = (self.setting.weights, self.setting.valuer().values(lines));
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
            for root in bits(line.roots & unranked) {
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
