//! The puyo CPU, and the advice that it can give a person.
//!
//! ```
//! use chainfall_bot::puyo::{Budget, advise, longest_chain};
//! use chainfall_rules::{Rules, puyo::Field};
//!
//! let rules = Rules::classic();
//! let field = Field::from_rows(&["G.....", "RG....", "RG....", "RG...."])?;
//! let best = advise(&field, &["RB".parse()?, "YY".parse()?], &rules, Budget::QUICK)[0];
//! println!("play column {}, which is worth {}", best.position.x + 1, best.value);
//! assert!(longest_chain(&field, &rules).is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod contact;
mod dealt;
mod foresight;
mod hands;
mod mind;

mod player;
mod search;
mod skill;
mod spot;
#[cfg(test)]
mod tests;
mod timing;
mod trigger;
pub mod tuning;
mod value;
mod versus;
mod weights;

pub use advice::{Advice, advise, reachable};
pub use player::PuyoBot;
pub use search::{Budget, Outlook};
pub use trigger::{Trigger, longest_chain};
use weights::Weights;
