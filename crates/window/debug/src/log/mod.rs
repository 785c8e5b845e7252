//! What has happened in the round, each event with its arithmetic.

pub(crate) mod describe;
mod entries;
mod export;

pub(crate) use entries::{Entry, EventLog, note_edit, plugin};
pub(crate) use export::{Exported, export, to_csv};
