//! Beam search through the pieces that are shown.

use std::cmp::Reverse;

use chainfall_rules::{
    mino::{Landing, hold},
    puyo::Instructions,
};
use fearless_simd::{Simd, dispatch};

use super::{
    judge::{Judge, Move, discounted},
    node::Node,
    sieve::{Glance, MARKS},
    vote::vote,
};

/// A node in the beam, with the way to it.
#[derive(Clone, Copy, Default)]
pub(super) struct Branch {
    pub(super) node: Node,
    /// The rewards on the way.
    pub(super) earned: i32,
    /// Those and the rewards expected from here on.
    pub(super) score: i32,
    pub(super) lost: bool,
    /// Its place in the layer before.
    pub(super) parent: usize,
    /// `None` where the line had already ended.
    pub(super) last: Option<Move>,
}

/// A child that may enter the next layer. Sorting these puts the best first, on every machine alike.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    score: Reverse<i32>,
    key: u64,
    parent: u16,
    last: Option<Move>,
}

/// A search and its working memory, which the next search reuses.
#[derive(Default)]
pub(super) struct Beam {
    /// The root, then the best nodes after each lock, best first.
    pub(super) layers: Vec<Vec<Branch>>,
    /// Nodes valued by the last search.
    pub(super) nodes: u64,
    candidates: Vec<Candidate>,
    /// A candidate must score this much to have a chance.
    cut: i32,
    width: usize,
    moves: Vec<Move>,
    landings: Vec<Landing>,
}

/// Lists the moves from `node`.
pub(super) fn list_moves(judge: &Judge, node: &Node, landings: &mut Vec<Landing>, moves: &mut Vec<Move>) {
    moves.clear();
    let pieces = judge.pieces().get(usize::from(node.taken)..).unwrap_or_default();
    let Some(&piece) = pieces.first() else {
        return;
    };
    let may_hold = judge.rules.mino.hold && (node.locks > 0 || judge.position.can_hold);
    let other = hold::alternative(node.held, pieces).filter(|_| may_hold);
    for (hold, piece) in [(false, Some(piece)), (true, other)] {
        landings.clear();
        piece.inspect(|&piece| node.stack.landings_by(piece, judge.movement(node), landings));
        moves.extend(landings.iter().map(|&landing| Move { hold, landing }));
    }
}

impl Beam {
    /// Searches `depth` locks ahead from `first_moves`, keeping `width` nodes after each, or as many more
    /// as the judge's sieve leaves time for.
    pub(super) fn search(&mut self, judge: &Judge, first_moves: &[Move], width: usize, depth: usize) {
        let root = Branch { node: judge.root(), ..Branch::default() };
        self.layers.clear();
        self.layers.push(vec![root]);
        (self.nodes, self.width) = (0, judge.widened(width).clamp(1, u16::MAX.into()));
        let level = Instructions::fastest().level();
        for locks in 0..depth.min(judge.pieces().len()) {
            self.candidates.clear();
            self.cut = i32::MIN;
            for place in 0..self.layers[locks].len() {
                let parent = self.layers[locks][place];
                if locks == 0 {
                    first_moves.clone_into(&mut self.moves);
                } else if parent.lost {
                    self.moves.clear();
                } else {
                    list_moves(judge, &parent.node, &mut self.landings, &mut self.moves);
                }
                if self.moves.is_empty() {
                    self.offer(parent.score, &parent.node, place, None);
                    continue;
                }
                dispatch!(level, simd => self.expand(simd, judge, &parent, place));
            }
            self.keep_best();
            let layer = self.candidates.iter().map(|child| grow(judge, &self.layers[locks], child)).collect();
            self.layers.push(layer);
        }
        if judge.tactics.doubt > 0 {
            vote(&mut self.layers, judge.tactics.doubt);
        }
    }

    /// The final nodes: the one to play for, then the others, best first.
    pub(super) fn leaves(&self) -> &[Branch] {
        self.layers.last().map_or(&[], Vec::as_slice)
    }

    /// The moves that lead to the leaf at `place`.
    pub(super) fn line(&self, mut place: usize) -> Vec<Move> {
        let mut line = Vec::new();
        for layer in self.layers.iter().rev() {
            line.extend(layer[place].last);
            place = layer[place].parent;
        }
        line.reverse();
        line
    }

    /// Only what is inlined here is compiled for the instructions of `simd`.
    #[inline(always)]
    fn expand<S: Simd>(&mut self, simd: S, judge: &Judge, parent: &Branch, place: usize) {
        if let Some(sieve) = judge.sieve.filter(|_| parent.node.locks > 0) {
            self.sift(judge, sieve, &parent.node, place);
        }
        self.nodes += self.moves.len() as u64;
        for index in 0..self.moves.len() {
            let last = self.moves[index];
            let outcome = judge.play(&parent.node, last);
            let future = discounted(judge.value(simd, &outcome), outcome.node.locks);
            let score = parent.earned + discounted(outcome.reward, parent.node.locks) + future;
            if score >= self.cut {
                self.offer(score, &outcome.node, place, Some(last));
            }
        }
    }

    /// Drops the moves from `node` that do not pass the `sieve`.
    #[inline(always)]
    fn sift(&mut self, judge: &Judge, sieve: &[i16; MARKS], node: &Node, place: usize) {
        let glance = Glance::at(node, judge.pieces()[usize::from(node.taken)], place, self.width);
        // With no branch, as no processor can foresee which pass.
        let (moves, mut kept) = (self.moves.as_mut_slice(), 0);
        for index in 0..moves.len() {
            let passes = glance.passes(&moves[index], sieve);
            moves[kept] = moves[index];
            kept += usize::from(passes);
        }
        self.moves.truncate(kept);
        // The best node goes on whatever its moves look like, so that no layer is empty.
        if kept == 0 && place == 0 {
            list_moves(judge, node, &mut self.landings, &mut self.moves);
        }
    }

    fn offer(&mut self, score: i32, node: &Node, parent: usize, last: Option<Move>) {
        self.candidates.push(Candidate {
            score: Reverse(score),
            key: node.key(),
            parent: parent as u16,
            last,
        });
        if self.candidates.len() >= 2 * self.width + 8 {
            self.keep_best();
        }
    }

    /// Sorts the candidates, and keeps the best way to each of the best nodes.
    fn keep_best(&mut self) {
        self.candidates.sort_unstable();
        let mut seen = vec![0; (4 * self.width).next_power_of_two()];
        let (mask, mut room) = (seen.len() - 1, self.width);
        self.candidates.retain(|candidate| {
            let (key, mut slot) = (candidate.key | 1, (candidate.key >> 32) as usize & mask);
            while seen[slot] != 0 && seen[slot] != key {
                slot = (slot + 1) & mask;
            }
            let keep = room > 0 && seen[slot] == 0;
            if keep {
                (seen[slot], room) = (key, room - 1);
            }
            keep
        });
        if let (0, Some(worst)) = (room, self.candidates.last()) {
            self.cut = worst.score.0;
        }
    }
}

fn grow(judge: &Judge, parents: &[Branch], child: &Candidate) -> Branch {
    let place = usize::from(child.parent);
    let mut branch = Branch { score: child.score.0, parent: place, last: child.last, ..parents[place] };
    if let Some(last) = child.last {
        let outcome = judge.play(&branch.node, last);
        branch.earned += discounted(outcome.reward, branch.node.locks);
        (branch.node, branch.lost) = (outcome.node, outcome.lost);
    }
    branch
}
