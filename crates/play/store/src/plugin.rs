//! Resources that load themselves when registered and save themselves when changed.

use std::collections::BTreeMap;

use bevy_app::{App, Last, Plugin};
use bevy_ecs::prelude::*;
use toml::{Table, Value};

use crate::{
    Home, Notices, Saved,
    damage::Damage,
    document::Document,
    salvage::{salvage, table_of},
};

const SETTINGS_FILE: &str = "settings.toml";
const SETTINGS_VERSION: u32 = 1;

/// Provides [`Home`] and [`Notices`], and writes saved resources at the end of the frame in which
/// they change. Without it they are read but not written.
pub struct StorePlugin;

impl Plugin for StorePlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Home>().init_resource::<Notices>().init_resource::<Files>();
        app.add_systems(Last, write_files.after(NoteChanges));
    }
}

/// Registers saved resources. Each is loaded at once, so a plugin can read it while it builds.
pub trait StoreAppExt {
    /// Keeps `T` as the table `[section]` of `settings.toml`.
    fn add_settings<T: Saved>(&mut self, section: &'static str) -> &mut Self;

    /// Keeps `T` as a TOML file of its own in the [`Home`], such as `records.toml`.
    ///
    /// `version` is written to it. `T` must read all earlier versions; a later one is set aside.
    fn add_saved_file<T: Saved>(&mut self, name: &'static str, version: u32) -> &mut Self;
}

impl StoreAppExt for App {
    fn add_settings<T: Saved>(&mut self, section: &'static str) -> &mut Self {
        register::<T>(self, SETTINGS_FILE, SETTINGS_VERSION, Some(section))
    }

    fn add_saved_file<T: Saved>(&mut self, name: &'static str, version: u32) -> &mut Self {
        register::<T>(self, name, version, None)
    }
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct NoteChanges;

#[derive(Resource, Default)]
struct Files(BTreeMap<&'static str, File>);

struct File {
    document: Document,
    changes: Vec<Change>,
}

/// New contents for a section, or for the whole file.
struct Change {
    section: Section,
    before: Table,
    after: Table,
}

impl Change {
    fn apply(mut self, contents: &mut Table) {
        if self.section.is_none() {
            self.keep_entries_of_others(contents);
        }
        put(contents, self.section, self.after);
    }

    /// What is in a list on disk and was never in ours is a second window's, such as its new record.
    fn keep_entries_of_others(&mut self, on_disk: &Table) {
        let list =
            |table: &Table, key: &str| table.get(key).and_then(Value::as_array).cloned().unwrap_or_default();
        for (key, value) in &mut self.after {
            let Value::Array(ours) = value else { continue };
            let known = [list(&self.before, key), ours.clone()].concat();
            ours.extend(list(on_disk, key).into_iter().filter(|entry| !known.contains(entry)));
        }
    }
}

type Section = Option<&'static str>;

fn register<'a, T: Saved>(
    app: &'a mut App,
    name: &'static str,
    version: u32,
    section: Section,
) -> &'a mut App {
    app.init_resource::<Home>().init_resource::<Notices>().init_resource::<Files>();
    let path = app.world().resource::<Home>().join(name);
    let value: T = app.world_mut().resource_scope(|world, mut notices: Mut<Notices>| {
        let mut files = world.resource_mut::<Files>();
        let open = || File { document: Document::open(path, version, &mut notices), changes: Vec::new() };
        load(&mut files.0.entry(name).or_insert_with(open).document, section, &mut notices)
    });
    let mut last = table_of(&value);
    let note_change = move |value: Res<T>, mut files: ResMut<Files>| {
        let table = table_of(&*value);
        if table != last
            && let Some(file) = files.0.get_mut(name)
        {
            let before = std::mem::replace(&mut last, table.clone());
            file.changes.push(Change { section, before, after: table });
        }
    };
    app.insert_resource(value)
        .add_systems(Last, note_change.run_if(resource_changed::<T>).in_set(NoteChanges))
}

fn load<T: Saved>(document: &mut Document, section: Section, notices: &mut Notices) -> T {
    let (value, complaints) = match section.map(|name| (name, document.table.get(name))) {
        None => salvage(&document.table, &[]),
        Some((name, Some(Value::Table(table)))) => salvage(table, &[name]),
        Some((name, Some(_))) => {
            (T::default(), vec![format!("`{name}` must be a section, written [{name}]")])
        }
        Some((_, None)) => (T::default(), Vec::new()),
    };
    if !complaints.is_empty() {
        document.report(&Damage::Values(complaints), notices);
    }
    put(&mut document.table, section, table_of(&value));
    value
}

fn put(contents: &mut Table, section: Section, table: Table) {
    match section {
        Some(name) => drop(contents.insert(name.to_owned(), Value::Table(table))),
        None => *contents = table,
    }
}

fn write_files(mut files: ResMut<Files>, mut notices: ResMut<Notices>) {
    for File { document, changes } in files.0.values_mut() {
        if changes.is_empty() && !document.stale {
            continue;
        }
        if !document.stale {
            let reopened = document.reopen(&mut notices);
            let known = std::mem::replace(document, reopened).table;
            for (name, section) in known {
                document.table.entry(name).or_insert(section);
            }
        }
        changes.drain(..).for_each(|change| change.apply(&mut document.table));
        document.save(&mut notices);
    }
}
