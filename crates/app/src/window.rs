//! Bevy's own plugins, set up for this game, and plain words for a machine that cannot run them.

use std::{num::NonZero, panic};

use bevy::{
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    log::LogPlugin,
    prelude::*,
    render::RenderPlugin,
};
use chainfall_platform::IN_BROWSER;

use crate::{desktop, launch::BevyAudio, output::tell_failure};

const NO_DISPLAY: &str = "there is no display to open a window on. Run it on a desktop; on Linux, DISPLAY or \
    WAYLAND_DISPLAY must name a running X11 or Wayland server";
const NO_LIBRARY: &str = "a library that the window needs is missing. On Debian or Ubuntu, install \
    libxkbcommon0 libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1";
const NO_GPU: &str = "there is no usable GPU. Install or update a Vulkan, Metal, DirectX 12 or OpenGL \
    driver; on Debian or Ubuntu, mesa-vulkan-drivers and libvulkan1 also bring one that needs no GPU";

pub(crate) fn engine_plugins(bevy_audio: BevyAudio) -> PluginGroupBuilder {
    if !IN_BROWSER {
        explain_start_up_panics();
    }
    let window = Window {
        title: "Chainfall".into(),
        name: Some("chainfall".into()),
        // With no pipelined rendering either, a press shows in the very next frame.
        desired_maximum_frame_latency: NonZero::new(1),
        canvas: Some("#game".into()),
        // The page decides which keys are the browser's.
        prevent_default_event_handling: false,
        ..default()
    };
    // winit warns about harmless quirks of virtual screens.
    // The others name what WebGL2 and OpenGL lack, and the game does not use.
    let quiet = "winit=error,bevy_core_pipeline=error,bevy_egui::render=error";
    let filter = format!("{},{quiet}", bevy::log::DEFAULT_FILTER);
    // Otherwise a slow machine runs the countdown over an empty screen while shaders compile.
    let renderer = || RenderPlugin { synchronous_pipeline_compilation: true, ..default() };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: bevy::log::Level::WARN, filter, ..default() })
        .set(renderer())
        // In a browser it would take the place of the hook that tells the page.
        .disable::<PanicHandlerPlugin>()
        .add(crate::executors::OneThread);
    #[cfg(not(target_family = "wasm"))]
    let plugins = plugins.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();
    #[cfg(target_os = "linux")]
    let plugins = plugins
        .disable::<RenderPlugin>()
        .add_after::<RenderPlugin>(crate::graphics::VulkanOrOpenGl(renderer));
    match bevy_audio {
        BevyAudio::On => plugins,
        BevyAudio::Off => plugins.disable::<bevy::audio::AudioPlugin>(),
    }
}

/// Bevy reports a missing display or GPU only by panicking, and winit allows no trial run beforehand.
fn explain_start_up_panics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let Some(missing) = panic.payload_as_str().and_then(what_is_missing) else {
            usual(panic);
            // A panic in the background costs only that work, and a dialog would hold it up.
            let fatal = std::thread::current()
                .name()
                .is_some_and(|name| name == "main" || name.starts_with("Compute"));
            if fatal {
                desktop::alert_if_unseen(&panic.to_string());
            }
            return;
        };
        tell_failure(format_args!("{missing}.\nThe commands sim, match, rules and import need no window."));
        std::process::exit(1);
    }));
}

fn what_is_missing(panic: &str) -> Option<&'static str> {
    const SIGNS: [(&str, &str); 9] = [
        ("LibraryOpenError", NO_LIBRARY),
        ("Library libxkbcommon", NO_LIBRARY),
        ("Failed to build event loop", NO_DISPLAY),
        ("Unable to find a GPU", NO_GPU),
        ("Failed to create wgpu surface", NO_GPU),
        ("No supported formats for surface", NO_GPU),
        ("No wgpu backend feature", NO_GPU),
        ("failed to choose present mode", NO_GPU),
        ("RequestDeviceError", NO_GPU),
    ];
    SIGNS.into_iter().find(|(sign, _)| panic.contains(sign)).map(|(_, missing)| missing)
}
