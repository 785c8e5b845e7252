use std::fmt;

use serde::{Deserialize, Serialize};

use super::Pop;
use crate::{Motion, entry_or_last, ruleset::PuyoRules};

/// The points of one link, with the terms that they came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LinkScore {
    /// Its place in the chain, from 1.
    pub link: u32,
    /// Points for each puyo.
    pub puyo_points: u32,
    /// Coloured puyos popped.
    pub puyos: u32,
    /// The bonus for the link's place.
    pub chain_power: u32,
    /// The bonus for the number of colours.
    pub colour_bonus: u32,
    /// The bonus for large groups.
    pub group_bonus: u32,
    /// The three bonuses summed and clamped.
    pub bonus: u32,
    /// The result.
    pub points: u32,
}

impl LinkScore {
    /// Scores `pop` as link number `link`.
    #[inline]
    pub fn new(link: u32, pop: &Pop, rules: &PuyoRules) -> Self {
        let beyond_table = link.saturating_sub(rules.chain_power.len() as u32);
        let chain_power = entry_or_last(&rules.chain_power, link.saturating_sub(1) as usize)
            .saturating_add(beyond_table.saturating_mul(rules.chain_power_step));
        Self {
            link,
            puyo_points: rules.puyo_points,
            puyos: pop.puyos.count(),
            chain_power: 0,
            colour_bonus: entry_or_last(&rules.colour_bonus, pop.colours.saturating_sub(1) as usize),
            group_bonus: pop.group_bonus,
            bonus: 0,
            points: 0,
        }
        .with_chain_power(chain_power, rules)
    }

    /// The same link scored with another chain power.
    #[inline]
    #[must_use]
    pub fn with_chain_power(self, chain_power: u32, rules: &PuyoRules) -> Self {
        let bonus =
            chain_power.saturating_add(self.colour_bonus + self.group_bonus).min(rules.max_bonus).max(1);
        Self { chain_power, bonus, points: (self.puyo_points * self.puyos).saturating_mul(bonus), ..self }
    }
}

/// The formula with its numbers filled in.
impl fmt::Display for LinkScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { puyo_points, puyos, chain_power, colour_bonus, group_bonus, bonus, points, .. } = *self;
        write!(f, "{puyo_points} × {puyos} × ({chain_power} + {colour_bonus} + {group_bonus}")?;
        if chain_power.saturating_add(colour_bonus + group_bonus) != bonus {
            write!(f, ", clamped to {bonus}")?;
        }
        write!(f, ") = {points}")
    }
}

/// The points for the rows that a pair was dropped in one tick.
pub fn drop_points(motion: &Motion, rules: &PuyoRules) -> u32 {
    let hard_rows = motion.hard_rows.filter(|_| rules.hard_drop).unwrap_or(0);
    (motion.soft_rows + hard_rows) * rules.drop_points
}
