use bevy::prelude::*;
use chainfall_core::{Ending, Ranking};
use chainfall_files::open_item;
use chainfall_replay::{Library, Timestamp};
use chainfall_rules::text::excerpt;
use chainfall_store::transfer::{FolderChanged, Kind};
use chainfall_ui::{Go, MenuRoom, Screen, act, number::grouped, prelude::*, time::stopwatch};

use super::{
    card, page,
    shelf::{Entry, Outline, Shelf, read_shelf, shelve_what_is_read},
};
use crate::words;

/// Every row is laid out in every frame, so a longer list is shown in parts.
const MOST_ROWS: usize = 250;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_plugins(page::plugin)
        .add_screen(Screen::Replays, describe_list)
        .on_open(Screen::Replays, read_shelf)
        .add_observer(read_again)
        .add_systems(
            Update,
            shelve_what_is_read.run_if(|shelf: Res<Shelf>| shelf.is_being_read()).before(MenuSystems),
        )
        .add_entry(
            Place::Library,
            50,
            Item::link("theatre-replays", Screen::Replays).help("theatre-replays-help"),
        );
}

fn read_again(changed: On<FolderChanged>, mut commands: Commands, screens: Res<Screens>) {
    if changed.0 == Kind::Replay && screens.contains(Screen::Replays) {
        commands.run_system_cached(read_shelf);
    }
}

fn describe_list(
    shelf: Res<Shelf>,
    screens: Res<Screens>,
    library: Res<Library>,
    (locale, room): (Res<Locale>, Res<MenuRoom>),
) -> Menu {
    let menu = Menu::new("theatre-replays").compact();
    let folder = Phrase::new("theatre-folder").arg("folder", library.folder().display().to_string());
    if shelf.entries.is_empty() {
        return menu.item(Item::paragraph("theatre-none")).item(Item::paragraph(folder)).item(open_item());
    }
    let shown: Vec<_> = shelf.entries.iter().filter(|entry| shelf.filter.passes(entry)).collect();
    let filters = shelf.filter.rows(&shelf.entries, &locale).map(|row| row.help(folder.clone()));
    let mut controls: Vec<_> = [open_item()].into_iter().chain(filters).collect();
    let parts: Vec<_> = shown.chunks(MOST_ROWS).collect();
    let part = shelf.part.min(parts.len().saturating_sub(1));
    // From the start, or its coming would move the rows under the focus.
    if shelf.count > MOST_ROWS {
        let span = |(part, rows): (usize, &&[&Entry])| {
            (part, Phrase::literal(format!("{}–{}", part * MOST_ROWS + 1, part * MOST_ROWS + rows.len())))
        };
        let set_part = act::edit(|shelf: &mut Shelf, part| shelf.part = part);
        controls.push(Item::choice("theatre-part", parts.iter().enumerate().map(span), part, set_part));
    }
    let (shown, first_row) = (parts.get(part).copied().unwrap_or_default(), controls.len());
    let focused =
        screens.focus().unwrap_or(first_row).checked_sub(first_row).and_then(|index| shown.get(index));
    let now = Timestamp::now();
    menu.items(controls)
        .items(shown.iter().map(|entry| row(entry, (!room.is_narrow()).then_some(now), &locale)))
        .aside(card::picture(focused.copied()))
        .focus_first(first_row)
}

/// Its age is shown too, if it is told what time it is.
fn row(entry: &Entry, now: Option<Timestamp>, locale: &Locale) -> Item {
    let (label, age) = match &entry.outline {
        Ok(outline) => {
            let result = now.into_iter().fold(result(outline), |result, now| {
                Phrase::new("theatre-result")
                    .arg("result", result)
                    .arg("age", words::age(outline.header.started, now))
            });
            (words::title(&outline.header, locale), result)
        }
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

/// What its mode goes by: the score, or the time.
fn result(outline: &Outline) -> Phrase {
    let line = outline.finish.as_ref().ok().map(|finish| &finish.result);
    let score = line.and_then(|line| line.players.first()).map(|player| player.score);
    match (outline.ranking, score) {
        (Ranking::HighestScore, Some(score)) => Phrase::literal(grouped(score)),
        (Ranking::FastestGoal, _) if line.and_then(|line| line.ending) != Some(Ending::Goal) => {
            "theatre-unfinished".into()
        }
        _ => Phrase::literal(stopwatch(line.map_or(outline.ticks, |line| line.ticks))),
    }
}
