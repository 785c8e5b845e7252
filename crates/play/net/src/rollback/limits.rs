//! How far the players' games may run apart.

/// The longest input delay, in ticks.
pub const MAX_INPUT_DELAY: u8 = 8;
/// How far play may run ahead of the other player's input: 200 ms.
pub(super) const MAX_PREDICTION: usize = 12;
/// The same where one guest's input reaches another by way of the host: 300 ms.
pub(super) const MAX_RELAYED_PREDICTION: usize = 18;
/// The furthest that a player's input can be ahead of the last that it has received.
pub(super) const LEAD: u32 = MAX_RELAYED_PREDICTION as u32 + MAX_INPUT_DELAY as u32 + 1;
