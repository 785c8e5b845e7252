//! What can be done with one replay.

use std::io;

use bevy::prelude::*;
use chainfall_replay::{Library, Pin, Replay};
use chainfall_rules::text::excerpt;
use chainfall_ui::prelude::*;

use super::{card, shelf::Shelf};
use crate::{ReplayAction, actions::ReplayActions, show, viewer::with_file, words};

pub(super) const SCREEN: &str = "replay";
const CONFIRM: &str = "delete replay";

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SCREEN, describe_page).add_screen(CONFIRM, describe_confirmation);
}

fn describe_page(shelf: Res<Shelf>, actions: Res<ReplayActions>, locale: Res<Locale>) -> Menu {
    let Some(entry) = shelf.chosen() else { return Menu::new("theatre-replays") };
    let title = match &entry.outline {
        Ok(outline) => words::title(&outline.header, &locale),
        Err(_) => Phrase::literal(excerpt(&entry.name)),
    };
    let watch: ReplayAction = |world, replay| show(world, replay.clone());
    let uses =
        [("theatre-watch", watch)].into_iter().chain(actions.0.iter().copied()).map(|(label, action)| {
            let name = entry.name.clone();
            let press = move |world: &mut World| {
                with_file(world, &name, |world, replay: Replay| action(world, &replay))
            };
            Item::button(label, press).enabled(entry.outline.is_ok())
        });
    let keep_help = Phrase::new("theatre-keep-help").arg("count", Library::MOST_UNPINNED);
    let delete = Item::link("theatre-delete", CONFIRM).enabled(!entry.holds_record);
    Menu::new(title)
        .width(420.0)
        .items(uses)
        .item(Item::toggle("theatre-keep", entry.kept, keep).help(keep_help))
        .item(if entry.holds_record { delete.help("theatre-holds-record") } else { delete })
        .aside(card::picture(Some(entry)))
}

fn describe_confirmation(shelf: Res<Shelf>) -> Menu {
    Menu::new("theatre-delete-question")
        .width(560.0)
        .item(Item::paragraph(Phrase::literal(excerpt(&shelf.chosen))))
        .item(Item::button("theatre-cancel", |world| world.resource_mut::<Screens>().pop()))
        .item(Item::button("theatre-delete", delete))
}

fn keep(world: &mut World, kept: bool) {
    change(world, |library, name| library.set_pinned(name, Pin::Kept, kept));
}

fn delete(world: &mut World) {
    change(world, Library::delete);
    world.resource_mut::<Screens>().close(SCREEN);
}

fn change(world: &mut World, change: impl FnOnce(&Library, &str) -> io::Result<()>) {
    if let Err(why) = change(world.resource(), &world.resource::<Shelf>().chosen) {
        world.write_message(Toast(Phrase::new("theatre-cannot-change").arg("why", why.to_string())));
    }
    Shelf::read_chosen(world);
}
