//! How crates and mods add screens, menu entries and translations.

use std::{collections::HashMap, sync::Arc};

use bevy::{ecs::system::SystemId, prelude::*};

use crate::{IntoScreenId, Item, Locale, Menu, Place, ScreenId, Screens};

type MakeItem = Arc<dyn Fn(&mut World) -> Option<Item> + Send + Sync>;

#[derive(Resource, Default)]
pub(crate) struct Registry {
    pub(crate) screens: HashMap<ScreenId, SystemId<(), Menu>>,
    openers: Vec<(ScreenId, SystemId)>,
    entries: Vec<(Place, i32, MakeItem)>,
}

impl Registry {
    pub(crate) fn items(world: &mut World, place: Place) -> Vec<Item> {
        let entries = world.resource::<Self>().entries.iter().filter(|entry| entry.0 == place);
        let makers: Vec<_> = entries.map(|(_, _, make)| make.clone()).collect();
        makers.into_iter().filter_map(|make| make(world)).collect()
    }

    pub(crate) fn run_openers(world: &mut World, screen: ScreenId) {
        let mut openers = world.resource::<Self>().openers.clone();
        openers.retain(|&(id, _)| id == screen);
        openers.into_iter().for_each(|(_, system)| _ = world.run_system(system));
    }

    fn add_entry(app: &mut App, place: Place, order: i32, make: MakeItem) -> &mut App {
        let mut registry = app.world_mut().get_resource_or_init::<Self>();
        registry.entries.push((place, order, make));
        registry.entries.sort_by_key(|(_, order, _)| *order);
        app
    }
}

/// Registers things with the menus, before or after `UiPlugin` is added, and harmlessly without it.
pub trait UiAppExt {
    /// Adds the messages of a Fluent file to a language, named by a tag such as `en` or `ja`.
    /// A key given twice takes the later text, and one that a language lacks is shown in English.
    fn add_translation(&mut self, language: &str, fluent: &str) -> &mut Self;

    /// Adds a screen that [`Screens::push`] can open. `describe` runs at least once a frame while
    /// it is on top; if it cannot run, for want of a resource, the screen closes.
    fn add_screen<M>(
        &mut self,
        id: impl IntoScreenId,
        describe: impl IntoSystem<(), Menu, M> + 'static,
    ) -> &mut Self;

    /// Adds an item to one of the game's own menus.
    fn add_entry(&mut self, place: Place, order: i32, item: Item) -> &mut Self {
        self.add_entry_with(place, order, move |_| Some(item.clone()))
    }

    /// Adds an item that depends on the world, and is left out while `make` gives `None`.
    fn add_entry_with(
        &mut self,
        place: Place,
        order: i32,
        make: impl Fn(&World) -> Option<Item> + Send + Sync + 'static,
    ) -> &mut Self;
}

impl UiAppExt for App {
    fn add_translation(&mut self, language: &str, fluent: &str) -> &mut Self {
        if let Err(why) = self.world_mut().get_resource_or_init::<Locale>().add(language, fluent) {
            error!("a translation into `{language}` was skipped: {why}");
        }
        self
    }

    fn add_screen<M>(
        &mut self,
        id: impl IntoScreenId,
        describe: impl IntoSystem<(), Menu, M> + 'static,
    ) -> &mut Self {
        let (id, system) = (id.into_screen_id(), self.world_mut().register_system(describe));
        self.world_mut().get_resource_or_init::<Screens>().declare(id);
        self.world_mut().get_resource_or_init::<Registry>().screens.insert(id, system);
        self
    }

    fn add_entry_with(
        &mut self,
        place: Place,
        order: i32,
        make: impl Fn(&World) -> Option<Item> + Send + Sync + 'static,
    ) -> &mut Self {
        Registry::add_entry(self, place, order, Arc::new(move |world| make(world)))
    }
}

/// Adds systems to the menus. Like [`UiAppExt`], it is harmless in an app that has none.
pub trait ScreenAppExt {
    /// Runs `system` each time that a screen has been opened, before it is first shown.
    fn on_open<M>(
        &mut self,
        id: impl IntoScreenId,
        system: impl IntoSystem<(), (), M> + 'static,
    ) -> &mut Self;

    /// Adds an item to one of the game's own menus. It is left out while `make` gives `None`, or cannot
    /// run for want of a resource.
    fn add_entry_system<M>(
        &mut self,
        place: Place,
        order: i32,
        make: impl IntoSystem<(), Option<Item>, M> + 'static,
    ) -> &mut Self;
}

impl ScreenAppExt for App {
    fn on_open<M>(
        &mut self,
        id: impl IntoScreenId,
        system: impl IntoSystem<(), (), M> + 'static,
    ) -> &mut Self {
        let opener = (id.into_screen_id(), self.world_mut().register_system(system));
        self.world_mut().get_resource_or_init::<Registry>().openers.push(opener);
        self
    }

    fn add_entry_system<M>(
        &mut self,
        place: Place,
        order: i32,
        make: impl IntoSystem<(), Option<Item>, M> + 'static,
    ) -> &mut Self {
        let system = self.world_mut().register_system(make);
        Registry::add_entry(self, place, order, Arc::new(move |world| world.run_system(system).ok()?))
    }
}
