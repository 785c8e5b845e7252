//! Resources that load themselves when registered and save themselves when changed.

use std::{collections::BTreeMap, sync::Arc};

use bevy_app::{App, Last, Plugin};
use bevy_ecs::prelude::*;
use chainfall_platform::work::lock;
use toml::Value;

use crate::{
    Home, Notices, Saved, Saves,
    damage::Damage,
    document::Document,
    file::{Change, File, Section, put},
    salvage::{salvage, table_of},
    saves::retry_and_tell,
};

pub(crate) const SETTINGS_FILE: &str = "settings.toml";
pub(crate) const SETTINGS_VERSION: u32 = 1;

/// Provides [`Home`], [`Notices`] and [`Saves`], and writes saved resources at the end of the frame in
/// which they change. Without it they are read but not written.
pub struct StorePlugin;

impl Plugin for StorePlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Home>().init_resource::<Notices>().init_resource::<Files>();
        app.init_resource::<Saves>()
            .add_systems(Last, (write_files, retry_and_tell).chain().after(NoteChanges));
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
struct Files(BTreeMap<&'static str, Registered>);

struct Registered {
    file: Arc<File>,
    wants_saving: bool,
    /// For each resource in the file.
    loaders: Vec<(Section, Loader)>,
}

type Loader = fn(&mut World, &mut Document, Section);

/// Reads a saved file again, and with it every resource that it holds, after the game has itself
/// changed the file. `name` is `settings.toml`, or as given to [`StoreAppExt::add_saved_file`].
pub fn reload_saved(world: &mut World, name: &str) {
    let Some(registered) = world.get_resource::<Files>().and_then(|files| files.0.get(name)) else { return };
    let (file, loaders) = (registered.file.clone(), registered.loaders.clone());
    file.reload(&mut world.resource_mut::<Notices>());
    loaders.into_iter().for_each(|(section, loader)| loader(world, &mut lock(&file.document), section));
}

fn load_resource<T: Saved>(world: &mut World, document: &mut Document, section: Section) {
    let value: T = load(document, section, &mut world.resource_mut::<Notices>());
    world.insert_resource(value);
}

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
        let registered = files.0.entry(name).or_insert_with(|| Registered {
            file: File::open(path, version, &mut notices).into(),
            wants_saving: false,
            loaders: Vec::new(),
        });
        registered.loaders.push((section, load_resource::<T>));
        let mut document = lock(&registered.file.document);
        let value = load(&mut document, section, &mut notices);
        registered.wants_saving = document.stale;
        value
    });
    let mut last = table_of(&value);
    let note_change = move |value: Res<T>, mut files: ResMut<Files>| {
        let table = table_of(&*value);
        if table != last
            && let Some(registered) = files.0.get_mut(name)
        {
            let before = std::mem::replace(&mut last, table.clone());
            lock(&registered.file.changes).push(Change { section, before, after: table });
            registered.wants_saving = true;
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

fn write_files(mut files: ResMut<Files>, saves: Res<Saves>) {
    for registered in files.0.values_mut() {
        if std::mem::take(&mut registered.wants_saving) {
            saves.ask(registered.file.clone());
        }
    }
}
