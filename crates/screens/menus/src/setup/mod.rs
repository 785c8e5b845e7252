//! Choosing what to play.

mod cards;
mod choices;
mod rows;
mod rule_sets;
mod screens;

pub use choices::optional_mods;
pub(crate) use rule_sets::RuleSets;
pub use rule_sets::rule_sets;
pub(crate) use screens::plugin;
