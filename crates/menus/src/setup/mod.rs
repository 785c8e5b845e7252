//! Choosing what to play.

mod cards;
mod choices;
mod rows;
mod rule_sets;
mod screens;

pub(crate) use rule_sets::RuleSets;
pub(crate) use screens::plugin;
