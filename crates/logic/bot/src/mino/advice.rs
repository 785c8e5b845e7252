//! The CPU's opinion of a position, for hints, reviews and other front ends.

use std::cmp::Reverse;

use chainfall_rules::{
    Rules,
    mino::{Clear, Landing},
};

use super::{
    Position,
    judge::{Judge, Move},
    network::Network,
    search::{Beam, list_moves},
    skill::Skill,
    upcoming::HORIZON,
};
use crate::Level;

/// How hard [`advise`] looks. It counts nodes, so the answer is the same on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Budget {
    /// About 30,000 nodes: within a frame.
    Quick,
    /// About 200,000 nodes: for a hint.
    #[default]
    Normal,
    /// About a million nodes.
    Deep,
}

/// One lock of a planned line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Hold is pressed first.
    pub hold: bool,
    /// Where the piece locks, on the field as the earlier steps leave it.
    pub landing: Landing,
    /// What it clears.
    pub clear: Clear,
    /// The lines of attack that this is worth.
    pub attack: u32,
}

/// One move, and what the CPU makes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The move itself.
    pub step: Step,
    /// The best way found to go on through the pieces that are shown.
    pub then: Vec<Step>,
    /// The attack expected in the long run, in thousandths of a line. Only differences mean anything.
    pub value: i32,
    /// Whether the line ends in a loss.
    pub loses: bool,
}

impl Advice {
    /// The line's strongest clear, with the pieces before it: 0 for this move, 1 for the next.
    pub fn best_clear(&self) -> Option<(usize, Step)> {
        let steps = [self.step].into_iter().chain(self.then.iter().copied()).enumerate();
        steps.filter(|(_, step)| step.clear.lines > 0).min_by_key(|(_, step)| Reverse(step.attack))
    }
}

/// Ranks every landing of the piece in play and of the one that hold would bring, best first.
///
/// Each gets a search of its own, so any two values can be compared. Look up a move that was played
/// with [`Landing::new`]. A hold that brings out the same shape is not listed.
///
/// ```
/// use chainfall_bot::mino::{Budget, Position, advise};
/// use chainfall_rules::{Rules, mino::{Field, Piece}};
///
/// let field = Field::from_rows(&["####......", "###...####", "####.#####"])?;
/// let position = Position::new(*field.stack(), vec![Piece::T]);
/// let best = &advise(&position, &Rules::classic(), Budget::Quick)[0];
/// assert_eq!(best.step.attack, 4);
/// # Ok::<(), chainfall_rules::GridError>(())
/// ```
pub fn advise(position: &Position, rules: &Rules, budget: Budget) -> Vec<Advice> {
    let width = match budget {
        Budget::Quick => 2,
        Budget::Normal => 12,
        Budget::Deep => 64,
    };
    let (judge, mut beam) = (Judge::new(position, rules, Network::trained_for(rules)), Beam::default());
    let follow = |first| {
        beam.search(&judge, &[first], width, HORIZON);
        describe(&judge, &beam, 0)
    };
    let mut ranking: Vec<_> = first_moves(&judge).into_iter().filter_map(follow).collect();
    ranking.sort_by_key(|advice| Reverse(advice.value));
    ranking
}

/// The few moves that a CPU of this level likes, best first, from one search, and the nodes searched.
pub fn suggest(position: &Position, rules: &Rules, level: Level) -> (Vec<Advice>, u64) {
    let skill = Skill::of(level);
    let (mut judge, mut beam) =
        (Judge::new(position, rules, skill.network_for(position, rules)), Beam::default());
    judge.naivety = skill.naivety_in(position, rules);
    beam.search(&judge, &first_moves(&judge), skill.width as usize, skill.depth as usize);
    let mut liked: Vec<Advice> = Vec::new();
    for advice in (0..beam.leaves().len()).filter_map(|leaf| describe(&judge, &beam, leaf)) {
        if liked.iter().all(|better| better.step != advice.step) {
            liked.push(advice);
        }
    }
    (liked, beam.nodes)
}

/// Every move from the root, in the same order on every machine.
pub(super) fn first_moves(judge: &Judge) -> Vec<Move> {
    let mut moves = Vec::new();
    list_moves(judge, &judge.root(), &mut Vec::new(), &mut moves);
    moves.sort_unstable();
    moves
}

pub(super) fn describe(judge: &Judge, beam: &Beam, leaf: usize) -> Option<Advice> {
    let mut node = judge.root();
    let mut steps = beam.line(leaf).into_iter().map(|next| {
        let outcome = judge.play(&node, next);
        node = outcome.node;
        Step { hold: next.hold, landing: next.landing, clear: outcome.clear, attack: outcome.attack }
    });
    let end = &beam.leaves()[leaf];
    Some(Advice { step: steps.next()?, then: steps.collect(), value: end.score, loses: end.lost })
}
