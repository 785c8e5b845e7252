//! How far the players' games may run apart.

/// The longest input delay, in ticks.
pub const MAX_INPUT_DELAY: u8 = 8;
/// The furthest that a player's input can be ahead of the last that it has received.
pub(super) const LEAD: u32 = LONGEST_PREDICTION as u32 + MAX_INPUT_DELAY as u32 + 1;

const LONGEST_PREDICTION: usize = 78;

/// How far past the present frame GGRS is given input: enough for it to see who is ahead.
pub(super) const READ_AHEAD: u32 = 30;

// GGRS queues 128 inputs a seat: from just before the last confirmed frame to that far past the present one.
const _: () = assert!(LONGEST_PREDICTION + READ_AHEAD as usize + 4 <= 128);

/// How far play may run ahead of the other players' input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Foresight {
    /// Nothing is predicted: each tick waits for the peers' input.
    Lockstep,
    Datagrams,
    /// One loss holds up all behind it until it has been sent again.
    Stream,
}

impl Foresight {
    pub(super) fn ticks(self, seats: usize) -> usize {
        match self {
            // A window of 0 would be lockstep too, but without desync detection.
            Self::Lockstep => 1,
            // One guest's input reaches another by way of the host.
            Self::Datagrams if seats > 2 => 18,
            Self::Datagrams => 12,
            Self::Stream => LONGEST_PREDICTION,
        }
    }

    /// For how many ticks a player must seem to be ahead before it slows down. A stream's stalls look like that.
    pub(super) fn doubt(self) -> u32 {
        if self == Self::Stream { 60 } else { 0 }
    }
}
