//! Reading the registered state without knowing its types.

use bevy_ecs::prelude::*;
use chainfall_rules::Style;
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use super::registry::Registry;
use crate::{AllBoards, Board};

/// One registered value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StateValue {
    /// The name that it was registered under.
    pub name: &'static str,
    /// Its board's seat; `None` for a resource.
    pub seat: Option<usize>,
    /// Its board's style, which tells a seat's two boards apart.
    pub style: Option<Style>,
    /// Its contents.
    pub value: serde_json::Value,
}

/// Every registered value, by name and then by seat.
pub fn inspect(world: &World) -> Vec<StateValue> {
    let mut values = Vec::new();
    for entry in world.resource::<Registry>().entries.iter() {
        (entry.visit)(world, &mut |board, value| {
            let board = board.and_then(|index| world.get::<Board>(world.resource::<AllBoards>()[index]));
            let (seat, style) = board.map(|board| (board.seat, board.style)).unzip();
            values.push(StateValue { name: entry.name, seat, style, value: value.to_json() })
        });
    }
    values
}

/// A hash of every registered value, for rollback and desync detection within one release.
pub fn state_hash(world: &World) -> u64 {
    let mut bytes = Vec::with_capacity(4096);
    for entry in world.resource::<Registry>().entries.iter() {
        (entry.visit)(world, &mut |board, value| {
            bytes.extend(entry.name.bytes().chain([board.map_or(u8::MAX, |board| board as u8)]));
            _ = value.append_bytes(&mut bytes);
        });
    }
    xxh3_64(&bytes)
}

/// Registered state that cannot be written as plain bytes for the [`state_hash`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the state `{name}`, of type `{type_name}`, cannot be serialised for the state hash; remove any \
     `#[serde(flatten)]`, and any sequence or map of unknown length"
)]
#[non_exhaustive]
pub struct UnhashableState {
    /// The name that it was registered under.
    pub name: &'static str,
    /// Its Rust type.
    pub type_name: &'static str,
}

/// Checks that every registered value, as it stands, can be serialised for the hash.
pub fn check_hashable(world: &World) -> Result<(), UnhashableState> {
    world.resource::<Registry>().entries.iter().try_for_each(|entry| {
        let mut written = Ok(());
        (entry.visit)(world, &mut |_, value| written = written.and(value.append_bytes(&mut Vec::new())));
        written.map_err(|type_name| UnhashableState { name: entry.name, type_name })
    })
}
