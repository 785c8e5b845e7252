//! What a resource needs in order to be kept in a file.

use std::{fmt::Display, ops::RangeInclusive};

use bevy_ecs::resource::Resource;
use serde::{Serialize, de::DeserializeOwned};

/// A resource kept as a TOML table. A key that is missing or refused keeps its default.
pub trait Saved: Resource + Default + Serialize + DeserializeOwned {
    /// Refuses values that the types allow but the game cannot use, saying what is allowed.
    fn validate(&self) -> Result<(), String> {
        Ok(())
    }
}

/// The usual check in [`Saved::validate`]: the value of `key` must lie in `range`.
pub fn within<T: PartialOrd + Display>(key: &str, value: T, range: RangeInclusive<T>) -> Result<(), String> {
    match range.contains(&value) {
        true => Ok(()),
        false => Err(format!("{key} must be from {} to {}, not {value}", range.start(), range.end())),
    }
}
