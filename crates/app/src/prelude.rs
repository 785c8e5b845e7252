//! What a mod needs: `use chainfall::prelude::*;`.

pub use bevy::prelude::*;
pub use chainfall_core::*;
pub use chainfall_driver::BoardMessage;
pub use chainfall_gameplay::*;
pub use chainfall_rules::{self as rules, Rules, Style};
