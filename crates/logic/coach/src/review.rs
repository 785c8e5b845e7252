//! Finding the placements of a game that cost most.

use std::{cmp::Reverse, ops::ControlFlow};

use chainfall_rules::{
    Rules, Style,
    puyo::{VISIBLE_HEIGHT, WIDTH},
};
use serde::{Deserialize, Serialize};

use crate::{Hint, Move, Prospect, Situation, all_clear::MOST_PAIRS, hint::Effort};

/// How many mistakes a review lists.
const LISTED: usize = 5;
/// How many suspects get a closer look, since a glance is often wrong about the size of a cost.
const STUDIED: usize = 3 * LISTED;
/// Mistakes this few turns apart are usually one chance missed twice.
const SAME_CHANCE: usize = 2;

/// One placement of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// The board as the piece came into play.
    pub situation: Situation,
    /// What the player did with it.
    pub played: Move,
}

/// A placement beside a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mistake {
    /// Its place among the turns, from 0.
    pub turn: usize,
    /// What was played.
    pub played: Hint,
    /// What the CPU would have played.
    pub better: Hint,
}

impl Mistake {
    /// The attack that it gave away, in thousandths of a jammer or of a line.
    pub const fn cost(&self) -> i64 {
        self.better.value - self.played.value
    }

    fn gravity(&self) -> Reverse<(bool, i64)> {
        Reverse((self.played.prospect == Prospect::Loses, self.cost()))
    }
}

/// The few turns that cost most, worst first.
///
/// `progress` is told how many steps are done of how many, and may break off the review, which then
/// gives `None`.
pub fn review(
    turns: &[Turn],
    rules: &Rules,
    mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
) -> Option<Vec<Mistake>> {
    // A closer look takes about as long as this many glances.
    const STUDY_STEPS: usize = 4;
    let (mut done, total) = (0, turns.len() + STUDIED * STUDY_STEPS);
    let mut look_at = |indices: Vec<usize>, effort, steps| {
        let mut mistakes = Vec::new();
        for index in indices {
            progress(done, total).continue_value()?;
            if !leads_to_an_empty_field(&turns[index..], rules) {
                mistakes.extend(judge(index, &turns[index], effort, rules));
            }
            done += steps;
        }
        mistakes.sort_by_key(Mistake::gravity);
        Some(mistakes)
    };
    let suspects = look_at((0..turns.len()).collect(), Effort::Glance, 1)?;
    let suspects = suspects.iter().take(STUDIED).map(|mistake| mistake.turn).collect();

    let mut listed: Vec<Mistake> = Vec::new();
    for mistake in look_at(suspects, Effort::Study, STUDY_STEPS)? {
        if listed.len() < LISTED && listed.iter().all(|worse| worse.turn.abs_diff(mistake.turn) > SAME_CHANCE)
        {
            listed.push(mistake);
        }
    }
    Some(listed)
}

fn judge(turn: usize, Turn { situation, played }: &Turn, effort: Effort, rules: &Rules) -> Option<Mistake> {
    let ranking = situation.rank(effort, rules);
    let exact = ranking.iter().find(|hint| hint.step == *played);
    let played =
        exact.or_else(|| ranking.iter().find(|hint| situation.layout.look_alike(hint.step, *played)))?;
    let mistake = Mistake { turn, played: *played, better: *ranking.first()? };
    if is_decisive(situation, played) {
        return None;
    }
    let worth_telling = match situation.layout.style() {
        _ if played.prospect == Prospect::Loses => 0,
        Style::Puyo => 6000,
        Style::Mino => 500,
    };
    (mistake.cost() > worth_telling && mistake.better.prospect != Prospect::Loses).then_some(mistake)
}

/// An all clear or a perfect clear is sure and soon, which no guess at a longer line outweighs. Nor
/// were the last placements on the way to it mistakes.
fn leads_to_an_empty_field(turns: &[Turn], rules: &Rules) -> bool {
    turns.iter().take(MOST_PAIRS).any(|Turn { situation, played }| {
        let mut layout = situation.layout.clone();
        layout.play(*played, rules).cleared > 0 && layout.tiles().is_empty()
    })
}

/// Firing enough to bury the opponent is no mistake, though building on would have made more.
fn is_decisive(situation: &Situation, played: &Hint) -> bool {
    let needed = situation.tray.total().saturating_add((WIDTH * VISIBLE_HEIGHT) as u64);
    situation.opponent.is_some()
        && matches!(played.prospect, Prospect::Chain { pairs: 1, .. })
        && u64::try_from(played.value / 1000).is_ok_and(|jammers| jammers >= needed)
}
