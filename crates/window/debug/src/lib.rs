//! The debug panel: each board's figures, plots and state, a log of events, and tools that stop,
//! rewind and edit the game. F3 opens it.
//!
//! egui may draw twice in a frame, so the panel only reads the world. What is asked of it is queued
//! and done afterwards. A mod adds a section of its own:
//!
//! ```
//! use bevy::prelude::*;
//! use chainfall_core::{Boards, Tally};
//! use chainfall_debug::{PanelAppExt, PanelSection, board_table, egui};
//!
//! fn show_pieces(world: &World, ui: &mut egui::Ui) {
//!     board_table(world, ui, |table| {
//!         table.row("Pieces", |seat| Boards::component::<Tally>(world, seat).map(|tally| tally.pieces));
//!     });
//! }
//! App::new().add_panel_section(PanelSection::new("Counting", show_pieces));
//! ```

mod command;
mod desk;
mod dock;
mod log;
mod look;
mod panel;
mod rewind;
mod sections;
mod sheet;
mod side;
mod table;
#[cfg(test)]
mod tests;
mod timing;
mod window;

use bevy::prelude::*;
pub use bevy_egui::egui;
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiRenderOutput};
use chainfall_view::FrameRequest;
pub use sections::{PanelAppExt, PanelSection};
pub use table::{BoardTable, board_table};
pub use window::DebugPanel;

/// Adds the panel, closed, and egui with it.
pub struct DebugPlugin;

impl Plugin for DebugPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((EguiPlugin::default(), instruments, window::plugin));
        app.add_systems(PostUpdate, redraw_under_egui.after(EguiPostUpdateSet::ProcessOutput));
    }
}

/// egui has a render pass of its own, whether for the panel or for a mod.
fn redraw_under_egui(outputs: Query<&EguiRenderOutput>, mut requests: MessageWriter<FrameRequest>) {
    if outputs.iter().any(|output| !output.paint_jobs.is_empty()) {
        requests.write(FrameRequest::Whole);
    }
}

/// All that needs no window.
fn instruments(app: &mut App) {
    app.init_resource::<sections::Sections>().add_plugins((log::plugin, rewind::plugin, timing::plugin));
}
