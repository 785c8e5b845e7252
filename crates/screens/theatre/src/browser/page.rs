//! What can be done with one replay.

use std::io;

use bevy::{ecs::system::SystemParam, prelude::*};
use chainfall_core::Catalog;
use chainfall_replay::{Library, Pin};
use chainfall_rules::text::excerpt;
use chainfall_ui::{Go, Screen, act, prelude::*};

use super::{
    card,
    sharing::{self, Link},
    shelf::Shelf,
};
use crate::{
    ReplayAction,
    actions::{ActOnFile, ReplayActions},
    show, words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(sharing::plugin)
        .add_screen(Screen::Replay, describe_page)
        .add_screen(Screen::DeleteReplay, describe_confirmation);
}

fn describe_page(
    shelf: Res<Shelf>,
    actions: Res<ReplayActions>,
    link: Res<Link>,
    locale: Res<Locale>,
) -> Menu {
    let Some(entry) = shelf.chosen() else { return Menu::new("theatre-replays") };
    let title = match &entry.outline {
        Ok(outline) => words::title(&outline.header, &locale),
        Err(_) => Phrase::literal(excerpt(&entry.name)),
    };
    let watch: ReplayAction = |world, replay| show(world, replay.clone());
    let uses =
        [("theatre-watch", watch)].into_iter().chain(actions.0.iter().copied()).map(|(label, action)| {
            Item::button(label, act::queue(ActOnFile { name: entry.name.clone(), action }))
                .enabled(entry.outline.is_ok())
        });
    let keep_help = Phrase::new("theatre-keep-help").arg("count", Library::MOST_UNPINNED);
    let delete = Item::link("theatre-delete", Screen::DeleteReplay).enabled(!entry.holds_record);
    Menu::new(title)
        .width(420.0)
        .items(uses)
        .item(Item::toggle("theatre-keep", entry.kept, act::run_with(keep)).help(keep_help))
        .items(sharing::items(entry, &link))
        .item(if entry.holds_record { delete.help("theatre-holds-record") } else { delete })
        .aside(card::picture(Some(entry)))
}

fn describe_confirmation(shelf: Res<Shelf>) -> Menu {
    Menu::new("theatre-delete-question")
        .width(560.0)
        .item(Item::paragraph(Phrase::literal(excerpt(&shelf.chosen))))
        .item(Item::button("theatre-cancel", act::queue(Go::BACK)))
        .item(Item::button("theatre-delete", act::run(delete)))
}

fn keep(In(kept): In<bool>, mut chosen: Chosen) {
    chosen.change(|library, name| library.set_pinned(name, Pin::Kept, kept));
}

fn delete(mut commands: Commands, mut chosen: Chosen) {
    chosen.change(Library::delete);
    commands.queue(Go::out_of(Screen::Replay));
}

/// The replay whose page is open.
#[derive(SystemParam)]
struct Chosen<'w> {
    shelf: ResMut<'w, Shelf>,
    library: Res<'w, Library>,
    catalog: Res<'w, Catalog>,
    toasts: MessageWriter<'w, Toast>,
}

impl Chosen<'_> {
    fn change(&mut self, change: impl FnOnce(&Library, &str) -> io::Result<()>) {
        if let Err(why) = change(&self.library, &self.shelf.chosen) {
            self.toasts.write(Toast(Phrase::new("theatre-cannot-change").arg("why", why.to_string())));
        }
        self.shelf.read_chosen(&self.library, &self.catalog);
    }
}
