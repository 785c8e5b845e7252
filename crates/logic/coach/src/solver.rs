//! An exhaustive search for the shortest way to a goal.

use std::collections::HashMap;

use chainfall_formats::Goal;
use chainfall_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::{Layout, Move, Tile, goal::is_within_reach, goal_after, is_reached};

/// The most placements that one search tries, which is a few seconds of work.
const MOST_TRIES: u32 = 3_000_000;
const MOST_MOVES: usize = 16;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Solution {
    /// These moves reach the goal, and no fewer do.
    Found(Vec<Move>),
    /// Nothing does.
    Impossible,
    /// There were too many moves to try.
    Unknown,
}

/// Searches for moves that reach `goal`.
///
/// Unless `shape` is empty, the field and the moves must fill exactly those tiles, and nothing may
/// clear before the last move. That is how a guide teaches one particular form.
pub fn solve(layout: &Layout, goal: Goal, shape: &[Tile], rules: &Rules) -> Solution {
    let mut search = Search { shape, rules, tries: 0, dead_ends: HashMap::new() };
    if !search.keeps_to_shape(|| layout.tiles()) {
        return Solution::Impossible;
    }
    for moves in 1..=layout.pieces().min(MOST_MOVES) {
        search.dead_ends.clear();
        if let Some(mut line) = search.backward_line((layout.clone(), false), goal, moves) {
            line.reverse();
            return Solution::Found(line);
        }
    }
    if search.tries < MOST_TRIES && layout.pieces() <= MOST_MOVES {
        Solution::Impossible
    } else {
        Solution::Unknown
    }
}

/// A layout, and whether its piece may clutch.
type State = (Layout, bool);

struct Search<'a> {
    shape: &'a [Tile],
    rules: &'a Rules,
    tries: u32,
    dead_ends: HashMap<State, Goal>,
}

impl Search<'_> {
    /// At most `moves` moves to the goal, the last one first.
    fn backward_line(&mut self, state: State, goal: Goal, moves: usize) -> Option<Vec<Move>> {
        let (layout, may_clutch) = (&state.0, state.1);
        if moves == 0
            || self.tries >= MOST_TRIES
            || !is_within_reach(goal, layout, moves, self.rules)
            || self.dead_ends.get(&state) == Some(&goal)
        {
            return None;
        }
        for step in layout.candidates(may_clutch, self.rules) {
            if !self.keeps_to_shape(|| layout.tiles_of(step)) {
                continue;
            }
            self.tries += 1;
            let mut after = layout.clone();
            let outcome = after.play(step, self.rules);
            let rest = if is_reached(goal, outcome, &after) && self.completes_shape(layout, step) {
                Some(Vec::new())
            } else if outcome.cleared == 0 || self.shape.is_empty() {
                let may_clutch = self.rules.mino.clutch && outcome.cleared > 0;
                self.backward_line((after, may_clutch), goal_after(goal, outcome), moves - 1)
            } else {
                None
            };
            if let Some(mut line) = rest.filter(|_| layout.is_reachable(step, self.rules)) {
                line.push(step);
                return Some(line);
            }
        }
        self.dead_ends.insert(state, goal);
        None
    }

    fn completes_shape(&self, layout: &Layout, step: Move) -> bool {
        self.shape.is_empty() || layout.tiles().len() + layout.tiles_of(step).len() == self.shape.len()
    }

    fn keeps_to_shape(&self, tiles: impl FnOnce() -> Vec<Tile>) -> bool {
        self.shape.is_empty() || tiles().iter().all(|tile| self.shape.contains(tile))
    }
}
