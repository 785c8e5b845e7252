//! Beam search over the pairs in sight and a few guessed futures.

use chainfall_rules::{
    puyo::{Field, Pair},
    ruleset::PuyoRules,
};

use super::{
    evaluate::evaluate,
    goal::Goal,
    spot::{Spot, heights},
};

/// A chain that a placement leads to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outlook {
    /// Its length.
    pub links: u32,
    /// Its points.
    pub points: u32,
    /// The pairs until it fires, counting the one in play: 1 means that this placement fires it.
    pub pairs: u32,
}

/// What one future holds for one first placement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Prospect {
    pub worth: i64,
    pub outlook: Option<Outlook>,
    /// How long its best line lasted in the beam, and that line's last value.
    pub standing: (u32, i32),
}

#[derive(Clone, Copy)]
struct Node {
    field: Field,
    credit: i32,
    value: i32,
    root: usize,
}

#[derive(Clone)]
pub(super) struct Beam<'a> {
    rules: &'a PuyoRules,
    goal: Goal,
    width: usize,
    depth: u32,
    nodes: Vec<Node>,
    pub prospects: Vec<Prospect>,
}

impl<'a> Beam<'a> {
    pub(super) fn open(
        field: &Field,
        pair: Pair,
        spots: &[Spot],
        rules: &'a PuyoRules,
        goal: Goal,
        width: u32,
    ) -> Self {
        let prospects = vec![Prospect::default(); spots.len()];
        let mut beam =
            Self { rules, goal, width: width.max(1) as usize, depth: 0, nodes: Vec::new(), prospects };
        for (root, &spot) in spots.iter().enumerate() {
            beam.grow(&Node { field: *field, credit: 0, value: 0, root }, pair, spot);
        }
        beam.prune();
        beam
    }

    pub(super) fn advance(&mut self, pairs: &[Pair]) {
        for &pair in pairs {
            for parent in std::mem::take(&mut self.nodes) {
                Spot::each(&heights(&parent.field), pair, |spot| self.grow(&parent, pair, spot));
            }
            self.prune();
        }
    }

    fn grow(&mut self, parent: &Node, pair: Pair, spot: Spot) {
        let heights = heights(&parent.field);
        let mut field = spot.place(pair, parent.field, &heights);
        let chain = field.resolve(self.rules);
        if field.blocks_spawn() {
            return;
        }
        let prospect = &mut self.prospects[parent.root];
        if chain.points >= self.goal.least.max(1) {
            let worth = self.goal.worth(chain.points, self.depth);
            if worth > prospect.worth {
                prospect.worth = worth;
                prospect.outlook =
                    Some(Outlook { links: chain.links, points: chain.points, pairs: self.depth + 1 });
            }
            return;
        }
        let credit = parent.credit - chain.links as i32 * 200 - spot.split(&heights).min(1) as i32 * 60;
        let value = credit + evaluate(&field, self.rules);
        prospect.standing = prospect.standing.max((self.depth + 1, value));
        self.nodes.push(Node { field, credit, value, root: parent.root });
    }

    fn prune(&mut self) {
        self.depth += 1;
        self.nodes.sort_by_key(|node| -node.value);
        self.nodes.dedup_by_key(|node| node.field);
        self.nodes.truncate(self.width);
    }

    /// For each first placement, what each future holds.
    pub(super) fn explore(&self, futures: &[Vec<Pair>]) -> Vec<Vec<Prospect>> {
        let mut all = vec![Vec::new(); self.prospects.len()];
        for future in futures {
            let mut beam = self.clone();
            beam.advance(future);
            for (prospects, prospect) in all.iter_mut().zip(beam.prospects) {
                prospects.push(prospect);
            }
        }
        all
    }
}

/// The mean worth over the futures, then the standing, which settles ties.
pub(super) fn merit(prospects: &[Prospect]) -> (i64, u32, i64) {
    let sum = prospects.iter().fold((0, 0, 0), |sum, prospect| {
        (sum.0 + prospect.worth, sum.1 + prospect.standing.0, sum.2 + i64::from(prospect.standing.1))
    });
    (sum.0 / prospects.len().max(1) as i64, sum.1, sum.2)
}
