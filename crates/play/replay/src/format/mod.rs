//! The bytes of a replay file, as `docs/replays.md` lays them out.

mod chunk;
mod decode;
mod encode;
mod runs;

pub use chunk::{EXTENSION, FORMAT_VERSION, MAX_BYTES, MAX_TICKS};
pub(crate) use decode::decode;
pub(crate) use encode::Encoder;
