//! What the lab knows, with no engine: previews, hints, reviews, and drills with their solver.
//!
//! ```
//! use chainfall_coach::{Drill, Solution, solve};
//! use chainfall_rules::{Rules, Style};
//!
//! for drill in Drill::built_in(Style::Puyo).take(5) {
//!     let solution = solve(&drill.layout, drill.goal, &drill.shape, &Rules::classic());
//!     assert!(matches!(solution, Solution::Found(_)));
//! }
//! ```

mod all_clear;
mod appraisal;
mod drill;
mod form;
mod goal;
mod hint;
mod layout;
mod page;
mod play;
mod pops;
mod preview;
mod review;
mod solver;

pub use drill::Drill;
pub use form::{Form, FormEffect, FormGroup, FormHint, Standing};
pub use goal::{goal_after, is_reached, total_so_far};
pub use hint::{Hint, Prospect, Situation};
pub use layout::{Cell, Layout, MinoLayout, PuyoLayout, Tile};
pub use page::{Page, PageError};
pub use play::{Move, Outcome};
pub use preview::{Potential, Preview};
pub use review::{Mistake, Turn, review};
pub use solver::{Solution, solve};
