//! Reading the registered state without knowing its types.

use bevy_ecs::prelude::*;
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use super::registry::Registry;

/// One registered value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StateValue {
    /// The name that it was registered under.
    pub name: &'static str,
    /// Its board; `None` for a resource.
    pub seat: Option<usize>,
    /// Its contents.
    pub value: serde_json::Value,
}

/// Every registered value, by name and then by seat.
pub fn inspect(world: &World) -> Vec<StateValue> {
    let mut values = Vec::new();
    for entry in world.resource::<Registry>().entries.iter() {
        (entry.visit)(world, &mut |seat, value| {
            values.push(StateValue { name: entry.name, seat, value: value.to_json() })
        });
    }
    values
}

/// A hash of every registered value, for rollback and desync detection within one release.
pub fn state_hash(world: &World) -> u64 {
    let mut bytes = Vec::with_capacity(4096);
    for entry in world.resource::<Registry>().entries.iter() {
        (entry.visit)(world, &mut |seat, value| {
            bytes.extend(entry.name.bytes().chain([seat.map_or(u8::MAX, |seat| seat as u8)]));
            value.append_bytes(&mut bytes);
        });
    }
    xxh3_64(&bytes)
}
