//! Choosing what to play.

mod cards;
mod choices;
mod plan;
mod rows;
mod rule_choice;
mod screens;

pub(crate) use screens::plugin;
