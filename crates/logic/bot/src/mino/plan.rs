//! What the CPU plays for, and the two kinds of game that it has been trained for.

use chainfall_rules::{Rules, Style};

/// The place of the plan against this opponent among the network's outputs.
pub(super) const fn plan(opponent: Option<Style>) -> usize {
    match opponent {
        None => 0,
        Some(Style::Mino) => 1,
        Some(Style::Puyo) => 2,
    }
}

/// Whether `rules` are more like `modern` than `classic` in what they reward.
pub(super) fn is_modern(rules: &Rules) -> bool {
    let marks = [rules.mino.all_spins, rules.mino_attack.ren_multiplies, rules.mino_attack.surge_from > 0];
    marks.into_iter().filter(|&mark| mark).count() >= 2
}

/// The usual reward of a piece under a plan. Taking it off keeps values near zero.
pub(super) fn par(plan: usize, rules: &Rules) -> i32 {
    if is_modern(rules) { [1100, 900, 600][plan] } else { [900, 600, 500][plan] }
}
