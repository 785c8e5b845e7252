//! The bytes of a replay file, as `docs/modding/saved-files.md` lays them out.

mod chunk;
mod decode;
mod encode;
mod limits;
mod runs;

pub(crate) use decode::decode;
pub(crate) use encode::Encoder;
pub use limits::{EXTENSION, FORMAT_VERSION, MAX_BYTES, MAX_TICKS};
