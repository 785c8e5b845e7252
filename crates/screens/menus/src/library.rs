//! Practice & Records: one entry of the title menu for all that is not a game.

use bevy::prelude::*;
use chainfall_ui::{Screen, prelude::*};

pub(crate) fn plugin(app: &mut App) {
    app.add_screen(Screen::Library, || Menu::new("menus-library").width(480.0).entries(Place::Library))
        .add_entry(Place::Title, 40, Item::link("menus-library", Screen::Library).help("menus-library-help"));
}
