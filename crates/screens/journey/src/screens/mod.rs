//! The welcome, the map, the list of lessons and the profile.

mod chart;
pub(crate) mod goals;
mod map;
mod profile;
mod tutorial;
mod welcome;

use bevy::prelude::*;
use chainfall_rules::Style;
use chainfall_ui::{Item, Phrase, act};

pub(crate) use map::next_stage;

use crate::progress::JourneySettings;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        welcome::plugin,
        map::plugin,
        chart::plugin,
        goals::plugin,
        tutorial::plugin,
        profile::plugin,
    ));
}

/// One choice of style serves all of these screens.
fn style_row(style: Style) -> Item {
    let choose = act::edit(|settings: &mut JourneySettings, style| settings.style = style);
    Item::choice("menus-style", Style::ALL.map(|style| (style, Phrase::from(style))), style, choose)
        .help(format!("menus-style-{style}-help"))
}
