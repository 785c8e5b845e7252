//! The HUD plugin: what each board's display says. It draws nothing; the window draws what it writes.

mod captions;
mod danger;
mod statistics;
mod tray;

use bevy_app::{App, FixedUpdate, Plugin};
use bevy_ecs::prelude::*;
use chainfall_core::TickSystems;

/// Every system of [`HudPlugin`]. Give the set a run condition to disable or replace the plugin.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HudSystems;

/// Keeps each board's [`Hud`](chainfall_core::Hud) and [`History`](chainfall_core::History) up to date.
pub struct HudPlugin;

impl Plugin for HudPlugin {
    fn build(&self, app: &mut App) {
        let systems = (
            captions::caption_clears,
            captions::show_back_to_backs,
            tray::show_trays,
            danger::warn_of_danger,
            statistics::show_figures,
            statistics::sample_history,
        );
        app.add_systems(FixedUpdate, systems.chain().in_set(TickSystems::Hud).in_set(HudSystems));
    }
}
