//! The rules of Chainfall as plain values and functions, with no engine.
//!
//! The gameplay plugins, the CPU, the previews and the lab all call this code, so a rule is written
//! once. All arithmetic is on integers. Coordinates count from 0, `x` from the left and `y` from the
//! floor.
//!
//! ```
//! use chainfall_rules::{Rules, jammer, puyo};
//!
//! let rules = Rules::classic();
//! let mut field = puyo::Field::from_rows(&["RRRRR."])?;
//! let chain = field.resolve(&rules.puyo);
//! assert_eq!(chain.points, 100);
//!
//! let conversion = jammer::convert(chain.points.into(), 0, rules.jammer.rate);
//! assert_eq!((conversion.jammers, conversion.rest), (1, 30));
//! # Ok::<(), chainfall_rules::GridError>(())
//! ```

pub mod aim;
pub mod attack;
mod buttons;
mod controller;
mod fall;
mod grid;
pub mod jammer;
pub mod mino;
pub mod puyo;
mod queue;
mod rng;
pub mod ruleset;
pub mod sight;
mod style;
pub mod text;
pub mod tray;

pub use buttons::{Button, Buttons};
pub use controller::{Actions, Carry, Controller, Handling, Taps, Turn};
pub use fall::{FallSpeed, Motion};
pub use grid::GridError;
pub use queue::{Deal, Queue};
pub use rng::Rng;
pub use ruleset::Rules;
pub use style::Style;

/// The pace of the simulation.
pub const TICKS_PER_SECOND: u32 = 60;

/// A dealt queue always knows this many pieces, which is the most that rules may show.
pub(crate) const LOOKAHEAD: u32 = 7;

/// How far a clock of `elapsed` ticks is past `seconds`.
pub(crate) fn ticks_past(seconds: u32, elapsed: u64) -> u32 {
    let past = elapsed.saturating_sub(u64::from(seconds) * u64::from(TICKS_PER_SECOND));
    u32::try_from(past).unwrap_or(u32::MAX)
}

/// The entry at `index`, or the last one: every table's final value holds from there on.
pub(crate) fn entry_or_last(table: &[u32], index: usize) -> u32 {
    table.get(index).or(table.last()).copied().unwrap_or(0)
}
