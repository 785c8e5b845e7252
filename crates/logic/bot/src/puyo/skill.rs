//! What sets the levels and the habits apart.

use std::sync::LazyLock;

use chainfall_rules::{Rng, Style};
use serde::{Deserialize, Serialize};

use super::{Budget, Weights};
use crate::{Temper, skills::Skills};

/// The ambition that having none amounts to.
const ALL_THAT_FITS: u32 = 150_000;

static SKILLS: LazyLock<Skills<Row>> = LazyLock::new(|| Skills::read(Style::Puyo));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    /// Lines that replace those of the weights.
    #[serde(default)]
    weights: String,
    #[serde(flatten)]
    skill: Skill,
}

/// How well and how fast one pair is played. The files in `assets/bots` explain the fields.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Skill {
    pub budget: Budget,
    pub ambition: Option<u32>,
    pub defends: bool,
    pub attacks: bool,
    pub reaction_ticks: u32,
    pub tap_ticks: u32,
    pub deft: bool,
    pub slips: u32,
    pub slip_range: u32,
    #[serde(default)]
    pub blunders: u32,
    #[serde(default)]
    pub insists: bool,
    #[serde(default)]
    pub ignores: u32,
    #[serde(default)]
    pub waits: bool,
}

impl Skill {
    /// The skill for one pair. At a whole level it is always the same.
    pub(super) fn draw(temper: &Temper, rng: &mut Rng) -> Self {
        let (Row { skill: low, .. }, Row { skill: high, .. }, mut mix) =
            temper.strength().between(SKILLS.under(temper.habit), rng);
        let mut skill = Self {
            budget: Budget::new(
                mix.late(low.budget.futures, high.budget.futures),
                mix.late(low.budget.width, high.budget.width),
                mix.late(low.budget.depth, high.budget.depth),
            ),
            ambition: low.ambition.map(|low| mix.late(low, high.ambition.unwrap_or(ALL_THAT_FITS))),
            defends: mix.either(low.defends, high.defends),
            attacks: mix.either(low.attacks, high.attacks),
            reaction_ticks: mix.linear(low.reaction_ticks, high.reaction_ticks),
            tap_ticks: mix.linear(low.tap_ticks, high.tap_ticks),
            deft: mix.either(low.deft, high.deft),
            slips: mix.linear(low.slips, high.slips),
            slip_range: mix.linear(low.slip_range, high.slip_range),
            blunders: mix.linear(low.blunders, high.blunders),
            insists: mix.either(low.insists, high.insists),
            ignores: mix.linear(low.ignores, high.ignores),
            waits: mix.either(low.waits, high.waits),
        };
        if temper.paced {
            (skill.reaction_ticks, skill.tap_ticks, skill.deft) = (0, 2, true);
        }
        skill
    }
}

/// `weights` as the temper's habit bends them.
pub(super) fn bent(mut weights: Weights, temper: &Temper) -> Weights {
    weights.apply(&SKILLS.under(temper.habit)[0].weights).expect("the tests play every habit");
    weights
}
