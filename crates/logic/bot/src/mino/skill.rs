//! What sets the five levels apart.

use std::sync::LazyLock;

use chainfall_rules::{Rules, Style};
use serde::{Deserialize, Serialize};

use super::{Position, upcoming::HORIZON};
use crate::{Level, level::skills};

/// How well and how fast one level plays. `assets/bots/levels.toml` explains the fields.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Skill {
    pub(super) depth: usize,
    pub(super) width: usize,
    pub(super) naivety: i32,
    pub(super) slips: u32,
    pub(super) nimble: bool,
    pub(super) hesitation: u64,
    pub(super) tap_gap: u32,
}

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        static SKILLS: LazyLock<[Skill; Level::ALL.len()]> = LazyLock::new(|| skills(Style::Mino));
        let skill = SKILLS[usize::from(level.number() - 1)];
        Self { depth: skill.depth.min(HORIZON), ..skill }
    }

    /// Its naivety in `position`. Rules that show few pieces leave any level without foresight.
    pub(super) fn naivety_in(&self, position: &Position, rules: &Rules) -> i32 {
        let known = position.pieces.len() + usize::from(rules.mino.hold);
        self.naivety.max([100, 80, 50, 25, 10].get(known).copied().unwrap_or(0))
    }
}
