//! Bevy's own plugins, set up for this game.

use std::num::NonZero;

use bevy::{
    app::PluginGroupBuilder, log::LogPlugin, prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
};

pub(crate) fn engine_plugins() -> PluginGroupBuilder {
    let window = Window {
        title: "Chainfall".into(),
        name: Some("chainfall".into()),
        // With no pipelined rendering either, a press shows in the very next frame.
        desired_maximum_frame_latency: NonZero::new(1),
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: bevy::log::Level::WARN, ..default() })
        .disable::<PipelinedRenderingPlugin>()
}
