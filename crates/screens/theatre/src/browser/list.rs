use bevy::prelude::*;
use chainfall_replay::{Library, Timestamp};
use chainfall_rules::text::excerpt;
use chainfall_ui::{Go, Screen, act, prelude::*};

use super::{
    card, page,
    shelf::{Entry, Shelf, read_shelf, shelve_what_is_read},
};
use crate::words;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_plugins(page::plugin)
        .add_screen(Screen::Replays, describe_list)
        .on_open(Screen::Replays, read_shelf)
        .add_systems(
            Update,
            shelve_what_is_read.run_if(|shelf: Res<Shelf>| shelf.is_being_read()).before(MenuSystems),
        )
        .add_entry(
            Place::Title,
            50,
            Item::link("theatre-replays", Screen::Replays).help("theatre-replays-help"),
        );
}

fn describe_list(
    shelf: Res<Shelf>,
    screens: Res<Screens>,
    library: Res<Library>,
    locale: Res<Locale>,
) -> Menu {
    let menu = Menu::new("theatre-replays").compact();
    let folder = Phrase::new("theatre-folder").arg("folder", library.folder().display().to_string());
    if shelf.entries.is_empty() {
        return menu.item(Item::paragraph("theatre-none")).item(Item::paragraph(folder));
    }
    let filters = [(false, "theatre-show-all"), (true, "theatre-show-kept")];
    let set_filter = act::edit(|shelf: &mut Shelf, only_kept| shelf.only_kept = only_kept);
    let shown: Vec<_> = shelf.entries.iter().filter(|entry| !(shelf.only_kept && entry.prunable)).collect();
    let focused = screens.focus().unwrap_or(1).checked_sub(1).and_then(|index| shown.get(index));
    let now = Timestamp::now();
    menu.item(Item::choice("theatre-show", filters, shelf.only_kept, set_filter).help(folder))
        .items(shown.iter().map(|entry| row(entry, now, &locale)))
        .aside(card::picture(focused.copied()))
        .focus_first(1)
}

fn row(entry: &Entry, now: Timestamp, locale: &Locale) -> Item {
    let (label, age) = match &entry.outline {
        Ok(outline) => (words::title(&outline.header, locale), words::age(outline.header.started, now)),
        Err(_) => (Phrase::literal(excerpt(&entry.name)), "theatre-unreadable".into()),
    };
    let value = if entry.prunable || entry.outline.is_err() {
        age
    } else {
        Phrase::new("theatre-starred").arg("text", age)
    };
    let name = entry.name.clone();
    let open = act::run(move |mut commands: Commands, mut shelf: ResMut<Shelf>| {
        shelf.chosen.clone_from(&name);
        commands.queue(Go::to(Screen::Replay));
    });
    Item::button(label, open).value(value).help(Phrase::literal(excerpt(&entry.name)))
}
