//! Settings, records and packs in the player's folder.
//!
//! A crate keeps its settings in a resource, which becomes a section of `settings.toml` and is saved
//! whenever it changes. A damaged file never stops the game: what can be read is kept, the original
//! is backed up, and a [`Notice`] says which file and why.
//!
//! ```
//! use bevy_app::App;
//! use bevy_ecs::resource::Resource;
//! use chainfall_store::{Home, Saved, StoreAppExt, StorePlugin, within};
//! use serde::{Deserialize, Serialize};
//!
//! #[derive(Resource, Default, Serialize, Deserialize)]
//! struct Confetti {
//!     amount: u32,
//! }
//!
//! impl Saved for Confetti {
//!     fn validate(&self) -> Result<(), String> {
//!         within("amount", self.amount, 0..=100)
//!     }
//! }
//!
//! let folder = tempfile::tempdir()?;
//! let mut app = App::new();
//! app.insert_resource(Home::at(folder.path())).add_plugins(StorePlugin);
//! app.add_settings::<Confetti>("confetti");
//!
//! app.world_mut().resource_mut::<Confetti>().amount = 40;
//! app.update();
//! assert!(std::fs::read_to_string(folder.path().join("settings.toml"))?.contains("amount = 40"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod backup;
mod cell;
mod comments;
mod damage;
mod document;
mod file;
mod home;
mod notice;
mod plugin;
mod rule_sets;
mod salvage;
mod saved;
mod saves;
mod syntax;
pub mod transfer;

pub use cell::text_cell;
pub use chainfall_platform::files::write_atomically;
pub use home::{Home, Pack, SECRET_EXTENSION};
pub use notice::{Notice, Notices};
pub use plugin::{StoreAppExt, StorePlugin, reload_saved};
pub use rule_sets::{RuleSet, RuleSets, check_rule_set, find_rule_sets};
pub use saved::{Saved, within};
pub use saves::{Save, Saves};
