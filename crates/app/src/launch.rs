use bevy::prelude::*;
use chainfall_core::MatchRequest;
use chainfall_gameplay::headless_app;

use crate::{HeadlessPlugins, options::GameOptions, output::Outcome};

/// Whether a window has Bevy's `AudioPlugin`, which only mods use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BevyAudio {
    On,
    Off,
}

/// Builds the apps that a command runs in, with the caller's mods in each.
pub(crate) struct Launcher<'a> {
    pub add_mods: &'a (dyn Fn(&mut App) + Sync),
    #[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only a window has sound"))]
    pub bevy_audio: BevyAudio,
    /// The options that came before the subcommand.
    pub options: GameOptions,
}

impl Launcher<'_> {
    /// What the options ask for, whichever side of the subcommand they are on.
    pub(crate) fn request(&self, options: &GameOptions) -> MatchRequest {
        let mut request = MatchRequest::default();
        self.options.apply(&mut request);
        options.apply(&mut request);
        request
    }

    /// An app that needs no display, GPU or sound device.
    pub(crate) fn headless(&self) -> App {
        self.headless_with(|_| {})
    }

    /// The same, with whatever `extend` adds after the mods.
    pub(crate) fn headless_with(&self, extend: impl FnOnce(&mut App)) -> App {
        headless_app(|app| {
            (self.add_mods)(app.add_plugins(HeadlessPlugins));
            extend(app);
        })
    }

    /// Opens the window, once `prepare` has said what to show in it, and returns when it closes.
    #[cfg(feature = "window")]
    pub(crate) fn window(&self, prepare: impl FnOnce(&mut App)) -> Outcome {
        #[cfg(windows)]
        crate::desktop::leave_own_console();
        let mut app = App::new();
        app.add_plugins(crate::window::engine_plugins(self.bevy_audio)).add_plugins((
            chainfall_gameplay::GameplayPlugins,
            HeadlessPlugins,
            crate::WindowPlugins,
        ));
        (self.add_mods)(&mut app);
        prepare(&mut app);
        /// What Bevy ends with after Ctrl+C.
        const INTERRUPTED: u8 = 130;
        match app.run() {
            AppExit::Success => Ok(()),
            AppExit::Error(code) if code.get() == INTERRUPTED => Ok(()),
            AppExit::Error(_) => Err("the window closed after an error".into()),
        }
    }

    #[cfg(not(feature = "window"))]
    pub(crate) fn window(&self, _prepare: impl FnOnce(&mut App)) -> Outcome {
        Err("this build opens no window; `--help` lists the commands that need none".into())
    }
}
