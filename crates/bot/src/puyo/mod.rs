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
mod beam;
mod budget;
mod evaluate;
mod goal;
mod hands;
mod player;
mod skill;
mod spot;
mod trigger;
mod weights;

pub use advice::{Advice, advise, reachable};
pub use beam::Outlook;
pub use budget::Budget;
pub use player::PuyoBot;
pub use trigger::{Trigger, longest_chain};
