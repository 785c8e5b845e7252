//! Choosing what to play.

mod adopt;
mod choices;
mod joining;
mod party;
mod plan;
mod rows;
mod rule_choice;
mod screens;
mod seat_cards;
mod solo_card;

pub(crate) use rule_choice::ChosenRules;
pub(crate) use screens::plugin;
