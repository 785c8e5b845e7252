//! Which types are state, and how each is copied and written.

use std::{
    any::{Any, TypeId},
    sync::Arc,
};

use bevy_app::App;
use bevy_ecs::{component::ComponentInfo, prelude::*};
use serde::Serialize;

use crate::AllBoards;

pub(super) type Saved = Box<dyn Any + Send + Sync>;

/// Receives a registered value, with its board's place among [`AllBoards`] unless it is a resource.
pub(super) type Visitor<'a> = dyn FnMut(Option<usize>, &dyn Encode) + 'a;

/// `Serialize` in a form that can sit behind a pointer.
pub(super) trait Encode {
    /// The error names the type, for which JSON was written instead so that the hash still covers it.
    fn append_bytes(&self, bytes: &mut Vec<u8>) -> Result<(), &'static str>;
    fn to_json(&self) -> serde_json::Value;
}

impl<T: Serialize> Encode for T {
    fn append_bytes(&self, bytes: &mut Vec<u8>) -> Result<(), &'static str> {
        if postcard::to_io(self, &mut *bytes).is_ok() {
            return Ok(());
        }
        let mut json = self.to_json();
        json.sort_all_objects();
        bytes.extend(json.to_string().bytes());
        Err(std::any::type_name::<T>())
    }

    fn to_json(&self) -> serde_json::Value {
        serde_json::to_value(self).unwrap_or_else(|error| error.to_string().into())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub name: &'static str,
    type_id: TypeId,
    pub save: fn(&World) -> Saved,
    pub restore: fn(&mut World, &[Entity], &Saved),
    pub reset: fn(&mut World),
    pub visit: fn(&World, &mut Visitor),
}

#[derive(Resource, Default)]
pub(super) struct Registry {
    /// Sorted by name, so that the order of plugins does not show in the hash.
    pub entries: Arc<Vec<Entry>>,
    transient: Vec<TypeId>,
}

impl Registry {
    fn add(&mut self, entry: Entry) {
        match self.entries.binary_search_by_key(&entry.name, |known| known.name) {
            Ok(index) => assert!(
                self.entries[index].type_id == entry.type_id,
                "two types of state are named `{}`",
                entry.name
            ),
            Err(index) => Arc::make_mut(&mut self.entries).insert(index, entry),
        }
    }
}

/// Makes state take part in snapshots, and so in seeking, rollback, the state hash and the panel.
///
/// Start a mod's names with its own, as in `fever.gauge`. Giving two types one name panics.
pub trait SnapshotAppExt {
    /// Registers a component of boards.
    fn snapshot_component<T: Component + Clone + Serialize>(&mut self, name: &'static str) -> &mut Self;

    /// Registers and inserts a resource. Each round starts it at its default, and it counts in the
    /// hash only once it differs from that, so a mod that is off leaves no trace.
    fn snapshot_resource<T: Resource + Clone + Default + Serialize>(
        &mut self,
        name: &'static str,
    ) -> &mut Self;

    /// Declares that a component of boards carries nothing from one tick to the next.
    fn transient_component<T: Component>(&mut self) -> &mut Self;
}

impl SnapshotAppExt for App {
    fn snapshot_component<T: Component + Clone + Serialize>(&mut self, name: &'static str) -> &mut Self {
        self.world_mut().get_resource_or_init::<Registry>().add(Entry {
            name,
            type_id: TypeId::of::<T>(),
            save: |world| Box::new(of_each_board::<T>(world).map(Option::<&T>::cloned).collect::<Vec<_>>()),
            restore: |world, boards, saved| {
                for (&board, value) in
                    boards.iter().zip(saved.downcast_ref::<Vec<Option<T>>>().into_iter().flatten())
                {
                    match value {
                        Some(value) => world.entity_mut(board).insert(value.clone()),
                        None => world.entity_mut(board).remove::<T>(),
                    };
                }
            },
            reset: |_| {},
            visit: |world, visitor| {
                for (board, value) in of_each_board::<T>(world).enumerate() {
                    value.inspect(|&value| visitor(Some(board), value));
                }
            },
        });
        self
    }

    fn snapshot_resource<T: Resource + Clone + Default + Serialize>(
        &mut self,
        name: &'static str,
    ) -> &mut Self {
        self.init_resource::<T>().world_mut().get_resource_or_init::<Registry>().add(Entry {
            name,
            type_id: TypeId::of::<T>(),
            save: |world| Box::new(world.get_resource::<T>().cloned().unwrap_or_default()),
            restore: |world, _, saved| {
                world.insert_resource(saved.downcast_ref::<T>().cloned().unwrap_or_default())
            },
            reset: |world| world.insert_resource(T::default()),
            visit: |world, visitor| {
                let bytes = |value: &T| {
                    let mut bytes = Vec::new();
                    value.append_bytes(&mut bytes).ok().map(|()| bytes)
                };
                let is_untouched =
                    |value: &T| bytes(value).is_some_and(|now| Some(now) == bytes(&T::default()));
                if let Some(value) = world.get_resource::<T>().filter(|value| !is_untouched(value)) {
                    visitor(None, value);
                }
            },
        });
        self
    }

    fn transient_component<T: Component>(&mut self) -> &mut Self {
        self.world_mut().get_resource_or_init::<Registry>().transient.push(TypeId::of::<T>());
        self
    }
}

fn of_each_board<T: Component>(world: &World) -> impl Iterator<Item = Option<&T>> {
    world.resource::<AllBoards>().iter().map(|&board| world.get::<T>(board))
}

/// The components on boards that are neither registered nor declared transient, each a desync in
/// waiting. Assert in a test that there are none. They have names only with Bevy's `debug` feature.
pub fn unregistered_components(world: &World) -> Vec<String> {
    let registry = world.resource::<Registry>();
    let known =
        |id| registry.transient.contains(&id) || registry.entries.iter().any(|entry| entry.type_id == id);
    let components =
        world.resource::<AllBoards>().iter().filter_map(|&board| world.inspect_entity(board).ok()).flatten();
    components
        .filter(|info| !ComponentInfo::type_id(info).is_some_and(known))
        .map(|info| info.name().to_string())
        .collect()
}
