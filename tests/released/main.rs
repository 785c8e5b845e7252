//! The two promises: what was written against the first release compiles, and what it saved opens.

#[allow(warnings, clippy::all, reason = "it only has to compile")]
mod api {
    use std::{
        error::Error,
        fmt::{Debug, Display},
        hash::Hash,
        str::FromStr,
    };

    use chainfall::prelude::{Component, Plugin, Resource};
    use chainfall_app as app;
    use chainfall_art as art;
    use chainfall_bot as bot;
    use chainfall_coach as coach;
    use chainfall_controls as controls;
    use chainfall_debug as debug;
    use chainfall_driver as driver;
    use chainfall_elimination as elimination;
    use chainfall_fever as fever;
    use chainfall_formats as formats;
    use chainfall_gameplay as gameplay;
    use chainfall_gravity as gravity;
    use chainfall_hud as hud;
    use chainfall_input as input;
    use chainfall_jammer as jammer;
    use chainfall_lab as lab;
    use chainfall_lobby as lobby;
    use chainfall_menus as menus;
    use chainfall_modes as modes;
    use chainfall_net as net;
    use chainfall_replay as replay;
    use chainfall_rules as rules;
    use chainfall_scoring as scoring;
    use chainfall_seats as seats;
    use chainfall_sim as sim;
    use chainfall_sound as sound;
    use chainfall_store as store;
    use chainfall_tbp as tbp;
    use chainfall_theatre as theatre;
    use chainfall_ui as ui;
    use chainfall_view as view;
    use serde::Serialize;

    /// A value of whatever type is wanted, for code that never runs.
    fn any<T>() -> T {
        unreachable!()
    }

    macro_rules! has {
        ($type:ty: $($bounds:tt)+) => {{
            fn check<T: $($bounds)+>() {}
            check::<$type>();
        }};
    }

    mod generics;
    mod names;
}
mod saved;
