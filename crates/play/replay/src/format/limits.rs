//! What a replay file is called, and how much it may hold.

use chainfall_rules::TICKS_PER_SECOND;

/// What the names of replay files end in.
pub const EXTENSION: &str = "replay";
/// The format that this release writes, and the newest that it reads.
pub const FORMAT_VERSION: u32 = 2;
/// The largest file, and so the largest chunk, that is read.
pub const MAX_BYTES: u64 = 64 << 20;
/// The longest game that is recorded or read.
pub const MAX_TICKS: u64 = 24 * 60 * 60 * TICKS_PER_SECOND as u64;
