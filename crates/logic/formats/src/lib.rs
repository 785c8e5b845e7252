//! The texts in which positions travel: scenarios, fumen, the puyo simulators' links and our own.
//!
//! Links are decoded offline and never opened. What is damaged or unsupported is refused with the
//! reason.
//!
//! ```
//! use chainfall_formats::{Shared, import};
//!
//! let Shared::Puyo(link) = import(" <www.puyop.com/s/999> ")? else { unreachable!() };
//! assert_eq!(link.field.to_rows(), ["RRRRRR"]);
//! assert_eq!(link.to_puyop(), "https://www.puyop.com/s/999");
//! # Ok::<(), chainfall_formats::ImportError>(())
//! ```

mod error;
mod fumen;
mod goal;
mod inputs;
mod limits;
mod link;
mod paste;
mod scenario;
mod share;
mod surroundings;

pub use error::{ExportError, ImportError};
pub use fumen::{Fumen, FumenPage};
pub use goal::{Count, Goal, Target};
pub use inputs::{Input, Tap};
pub use link::{Omission, PuyoLink, PuyoMove};
pub use paste::{Shared, import};
pub use scenario::{Position, SCENARIO_VERSION, Scenario, ScenarioError};
pub use share::{LabPages, LinkCommand, LinkError, PageLink, ShownMove, Word};
