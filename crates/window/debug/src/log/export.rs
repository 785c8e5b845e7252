use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use chainfall_platform::{files, page::Page};
use chainfall_replay::Timestamp;
use chainfall_rules::TICKS_PER_SECOND;
use chainfall_store::{Home, Notice, Notices, text_cell, write_atomically};
use chainfall_ui::{Phrase, Toast};

use super::{Entry, EventLog};

/// The file that the log was last saved to.
#[derive(Resource)]
pub(crate) struct Exported(pub PathBuf);

pub(crate) fn to_csv(entries: &[Entry]) -> io::Result<Vec<u8>> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(["tick", "seconds", "seat", "event", "amount", "unit", "arithmetic"])?;
    for Entry { tick, elapsed, seat, line } in entries {
        csv.write_record([
            tick.to_string(),
            format!("{:.3}", *elapsed as f64 / f64::from(TICKS_PER_SECOND)),
            seat.map(|seat| (seat + 1).to_string()).unwrap_or_default(),
            text_cell(&line.event),
            line.amount.map(|amount| amount.to_string()).unwrap_or_default(),
            line.unit.into(),
            // In ASCII, so that no spreadsheet has to guess the encoding.
            text_cell(&line.arithmetic.replace('×', "*")),
        ])?;
    }
    csv.into_inner().map_err(csv::IntoInnerError::into_error)
}

pub(crate) fn export(world: &mut World) {
    let name = format!("events_{}", Timestamp::now().file_stem());
    match Page::current() {
        Some(page) => download(world, page, &format!("{name}.csv")),
        None => save(world, &name),
    }
}

fn download(world: &mut World, page: Page, name: &str) {
    match to_csv(EventLog::of(world)) {
        Ok(csv) => page.download(name, &csv),
        Err(error) => world.resource_mut::<Notices>().push(Notice::not_saved(Path::new(name), error)),
    }
}

fn save(world: &mut World, name: &str) {
    let stem = world.resource::<Home>().join("logs").join(name);
    let numbered = (2..).map(|number| stem.with_added_extension(format!("{number}.csv")));
    let mut names = std::iter::once(stem.with_added_extension("csv")).chain(numbered);
    let Some(path) = names.find(|path| !files::is_taken(path)) else { return };
    match to_csv(EventLog::of(world)).and_then(|csv| write_atomically(&path, &csv)) {
        Ok(()) => {
            world.write_message(Toast(Phrase::literal(format!("Saved {}", path.display()))));
            world.insert_resource(Exported(path));
        }
        Err(error) => world.resource_mut::<Notices>().push(Notice::not_saved(&path, error)),
    }
}
