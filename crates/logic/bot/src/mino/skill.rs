//! What sets the levels and the habits apart.

use std::sync::LazyLock;

use chainfall_rules::{Rng, Rules, Style};
use serde::{Deserialize, Serialize};

use super::{Position, network::Network, taste::Taste, upcoming::HORIZON};
use crate::{Level, Temper, skills::Skills};

/// How well and how fast one piece is played. The files in `assets/bots` explain the fields.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Skill {
    pub(super) depth: u32,
    pub(super) width: u32,
    pub(super) naivety: u32,
    pub(super) slips: u32,
    #[serde(default)]
    pub(super) blunders: u32,
    pub(super) nimble: bool,
    pub(super) hesitation: u32,
    pub(super) tap_gap: u32,
    #[serde(default)]
    pub(super) sweep_width: u32,
    pub(super) taste: Option<Taste>,
    #[serde(default)]
    duels: bool,
}

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        Self::draw(&Temper::new(level, 0), &mut Rng::new(0, "mino skill"))
    }

    /// The skill for one piece. At a whole level it is always the same.
    pub(super) fn draw(temper: &Temper, rng: &mut Rng) -> Self {
        static SKILLS: LazyLock<Skills<Skill>> = LazyLock::new(|| Skills::read(Style::Mino));
        let (low, high, mut mix) = temper.strength().between(SKILLS.under(temper.habit), rng);
        let mut skill = Self {
            depth: mix.geometric(low.depth, high.depth).min(HORIZON as u32),
            width: mix.late(low.width, high.width),
            naivety: mix.linear(low.naivety, high.naivety),
            slips: mix.linear(low.slips, high.slips),
            blunders: mix.linear(low.blunders, high.blunders),
            nimble: mix.either(low.nimble, high.nimble),
            hesitation: mix.linear(low.hesitation, high.hesitation),
            tap_gap: mix.linear(low.tap_gap, high.tap_gap),
            sweep_width: mix.geometric(low.sweep_width, high.sweep_width),
            taste: mix.either(low.taste, high.taste),
            duels: low.duels,
        };
        if temper.paced {
            (skill.hesitation, skill.tap_gap) = (0, 0);
        }
        skill
    }

    /// The weights that it plays `position` with.
    pub(super) fn network_for(&self, position: &Position, rules: &Rules) -> &'static Network {
        let duels = self.duels && self.taste.is_none() && position.is_duel();
        duels.then(|| Network::for_duels(rules)).flatten().unwrap_or_else(|| Network::trained_for(rules))
    }

    /// Its naivety in `position`. Rules that show few pieces leave any level without foresight.
    pub(super) fn naivety_in(&self, position: &Position, rules: &Rules) -> i32 {
        let known = position.pieces.len() + usize::from(rules.mino.hold);
        self.naivety.max([100, 80, 50, 25, 10].get(known).copied().unwrap_or(0)) as i32
    }
}
