//! How crates and mods add screens, menu entries and translations.

use std::collections::HashMap;

use bevy::{ecs::system::SystemId, prelude::*};

use crate::{Item, Locale, Menu, ScreenId, Screens};

/// A menu to which anyone may add. Entries are sorted by their `order`, lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// The title menu: versus is 10, solo 20, records 60, how to play 70, settings 80, quit 100.
    Title,
    /// The settings menu, after the language.
    Settings,
    /// The pause menu: resume is 10, retry 20, settings 80, quit 100.
    Pause,
    /// The results menu: rematch is 10, quit 100.
    Results,
}

type MakeItem = Box<dyn Fn(&World) -> Option<Item> + Send + Sync>;

#[derive(Resource, Default)]
pub(crate) struct Registry {
    pub(crate) screens: HashMap<ScreenId, SystemId<(), Menu>>,
    entries: Vec<(Place, i32, MakeItem)>,
}

impl Registry {
    pub(crate) fn items(&self, place: Place, world: &World) -> Vec<Item> {
        self.entries.iter().filter(|entry| entry.0 == place).filter_map(|(_, _, make)| make(world)).collect()
    }
}

/// Registers things with the menus, before or after `UiPlugin` is added, and harmlessly without it.
pub trait UiAppExt {
    /// Adds the messages of a Fluent file to a language, named by a tag such as `en` or `ja`.
    /// A key given twice takes the later text, and one that a language lacks is shown in English.
    fn add_translation(&mut self, language: &str, fluent: &str) -> &mut Self;

    /// Adds a screen that [`Screens::push`] can open. `describe` runs at least once a frame while
    /// it is on top; if it cannot run, for want of a resource, the screen closes.
    fn add_screen<M>(&mut self, id: ScreenId, describe: impl IntoSystem<(), Menu, M> + 'static) -> &mut Self;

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

    fn add_screen<M>(&mut self, id: ScreenId, describe: impl IntoSystem<(), Menu, M> + 'static) -> &mut Self {
        let system = self.init_resource::<Screens>().world_mut().register_system(describe);
        self.world_mut().get_resource_or_init::<Registry>().screens.insert(id, system);
        self
    }

    fn add_entry_with(
        &mut self,
        place: Place,
        order: i32,
        make: impl Fn(&World) -> Option<Item> + Send + Sync + 'static,
    ) -> &mut Self {
        let mut registry = self.world_mut().get_resource_or_init::<Registry>();
        registry.entries.push((place, order, Box::new(make)));
        registry.entries.sort_by_key(|(_, order, _)| *order);
        self
    }
}
