//! Writing a replay while its game is played.

mod file;
mod follow;
mod recording;

pub use file::RecordTo;
pub(crate) use follow::plugin;
pub use recording::Recording;
