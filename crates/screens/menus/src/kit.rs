//! Parts of these screens for others that should look the same, such as the online lobby.

pub use crate::{
    art::{emblem, seat_colour},
    results::results_menu,
    setup::{optional_mods, rule_sets},
    words::{about, named},
};
