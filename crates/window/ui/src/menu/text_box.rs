//! Editing a field in the page's own text box, which is what brings up a phone's keyboard.

use bevy::prelude::*;
use chainfall_platform::page::Page;

use crate::{Locale, Phrase, Screens, input::Gesture};

/// The field that the box was last opened for.
#[derive(Resource)]
struct Asked {
    visit: u64,
    row: usize,
}

/// Opens the box for the field that has the focus.
pub(super) fn open(world: &mut World, label: &Phrase, text: &str) {
    if let Some((page, visit)) = Page::current().zip(world.resource::<Screens>().visit())
        && let Some(row) = visit.focus
    {
        page.ask_text(&world.resource::<Locale>().say(label), text);
        world.insert_resource(Asked { visit: visit.number, row });
    }
}

/// What puts a confirmed text in its field, if that is still on screen.
pub(super) fn answer(world: &mut World) -> Option<[Gesture; 2]> {
    world.get_resource::<Asked>()?;
    let text = Page::current()?.take_text()?;
    let Asked { visit, row } = world.remove_resource()?;
    (world.resource::<Screens>().visit()?.number == visit)
        .then_some([Gesture::Point(row), Gesture::Replace(text)])
}
