//! Files on their way into the player's folder, and out of it.
//!
//! What arrives is read into a [`Bundle`], sorted into [`Parcel`]s, and [kept](crate::Home::keep) one
//! by one. Whatever cannot be used is refused with a [`Notice`](crate::Notice).

mod bundle;
mod keep;
mod kind;
mod merge;
mod names;
mod packs;
mod sort;
mod whole;

pub use bundle::Bundle;
pub use keep::{Fate, Kept, Renames};
pub use kind::{FolderChanged, Kind, Parcel};
pub use merge::ArrivedSettings;
pub use names::safe_name;
pub use sort::Sorted;
