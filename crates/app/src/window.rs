//! Bevy's own plugins, set up for this game, and plain words for a machine that cannot run them.

use std::{num::NonZero, panic};

use bevy::{
    app::PluginGroupBuilder,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
};

use crate::output::tell;

const NO_DISPLAY: &str = "there is no display to open a window on. Run it on a desktop; on Linux, DISPLAY or \
    WAYLAND_DISPLAY must name a running X11 or Wayland server";
const NO_LIBRARY: &str = "a library that the window needs is missing. On Debian or Ubuntu, install \
    libxkbcommon0 libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1";
const NO_GPU: &str = "there is no usable GPU. Install or update a Vulkan, Metal or DirectX 12 driver; on Debian \
    or Ubuntu, mesa-vulkan-drivers and libvulkan1 also bring one that needs no GPU";

pub(crate) fn engine_plugins() -> PluginGroupBuilder {
    explain_start_up_panics();
    let window = Window {
        title: "Chainfall".into(),
        name: Some("chainfall".into()),
        // With no pipelined rendering either, a press shows in the very next frame.
        desired_maximum_frame_latency: NonZero::new(1),
        ..default()
    };
    // winit warns about harmless quirks of virtual screens.
    let filter = format!("{},winit=error", bevy::log::DEFAULT_FILTER);
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: bevy::log::Level::WARN, filter, ..default() })
        // Otherwise a slow machine runs the countdown over an empty screen while shaders compile.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>()
}

/// Bevy reports a missing display or GPU only by panicking, and winit allows no trial run beforehand.
fn explain_start_up_panics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let Some(missing) = panic.payload_as_str().and_then(what_is_missing) else { return usual(panic) };
        tell(format_args!("{missing}.\nThe commands sim, match, rules and import need no window."));
        std::process::exit(1);
    }));
}

fn what_is_missing(panic: &str) -> Option<&'static str> {
    const SIGNS: [(&str, &str); 8] = [
        ("LibraryOpenError", NO_LIBRARY),
        ("Library libxkbcommon", NO_LIBRARY),
        ("Failed to build event loop", NO_DISPLAY),
        ("Unable to find a GPU", NO_GPU),
        ("Failed to create wgpu surface", NO_GPU),
        ("No supported formats for surface", NO_GPU),
        ("No wgpu backend feature", NO_GPU),
        ("RequestDeviceError", NO_GPU),
    ];
    SIGNS.into_iter().find(|(sign, _)| panic.contains(sign)).map(|(_, missing)| missing)
}
