//! What a mod needs: `use chainfall::prelude::*;`. It includes Bevy's own prelude.

// Bevy's derive macros look for `bevy_ecs`. With it in scope a mod needs no dependency on Bevy, and
// so cannot ask for another version or for features that would rebuild it.
pub use bevy::{self, ecs as bevy_ecs, prelude::*};
pub use chainfall_core::*;
pub use chainfall_debug::{PanelAppExt, PanelSection, board_table, egui};
pub use chainfall_driver::{BoardMessage, Game, GameStarted, ResultLine, RoundEnded};
pub use chainfall_gameplay::*;
pub use chainfall_rules::{
    self as rules, Rules, Style,
    ruleset::{Allowed, Value},
};
pub use chainfall_sim::Report;
pub use chainfall_sound::{Effect, PlaySound};
pub use chainfall_store::{Saved, StoreAppExt};
pub use chainfall_ui::prelude::*;
pub use chainfall_view::{Align, BoardPlace, Layer, Mark, Painter, Pen, Tile, ViewSystems};

pub use crate::rig::TestRig;
