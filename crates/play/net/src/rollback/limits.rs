//! How far the players' games may run apart.

/// The longest input delay, in ticks.
pub const MAX_INPUT_DELAY: u8 = 8;
/// How far play may run ahead of the others' input: 200 ms.
pub(super) const MAX_PREDICTION: usize = 12;
