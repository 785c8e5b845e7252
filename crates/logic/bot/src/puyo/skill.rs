//! What sets the five levels apart.

use std::sync::LazyLock;

use chainfall_rules::Style;
use serde::{Deserialize, Serialize};

use super::Budget;
use crate::{Level, level::skills};

/// How well and how fast one level plays. `assets/bots/levels.toml` explains the fields.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Skill {
    pub budget: Budget,
    pub ambition: Option<u32>,
    pub defends: bool,
    pub attacks: bool,
    pub reaction_ticks: u32,
    pub tap_ticks: u32,
    pub deft: bool,
    pub slips: u32,
    pub slip_range: usize,
}

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        static SKILLS: LazyLock<[Skill; Level::ALL.len()]> = LazyLock::new(|| skills(Style::Puyo));
        SKILLS[usize::from(level.number() - 1)]
    }
}
