//! What a player brings to a room.

use chainfall_core::MatchRequest;
use chainfall_seats::{Occupant, SeatSpec, Seating};

use super::{Lineup, Profile};

/// Whoever is at this machine.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entrant {
    /// The part that the others are told.
    pub profile: Profile,
    /// Who presses the buttons. It never leaves this machine, and never comes from another.
    pub occupant: Occupant,
    /// How a bot is run.
    pub seating: Seating,
    /// Ticks from a person's press to its effect, up to [`MAX_INPUT_DELAY`](crate::MAX_INPUT_DELAY).
    /// Each makes the peer's rollbacks a tick shorter.
    pub input_delay: u8,
}

impl Entrant {
    /// A player with no input delay.
    pub fn new(name: &str, seat: SeatSpec) -> Self {
        let profile = Profile::new(name, seat.style);
        Self { profile, occupant: seat.occupant, seating: Seating::default(), input_delay: 0 }
    }
}

/// How a room is opened.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hosting {
    /// The mode, rules, mods and first seed. Its seats are ignored.
    pub request: MatchRequest,
    /// The wins that take the match.
    pub first_to: u32,
    /// What guests must know; if it is blank, anyone may come in. Case does not matter.
    pub code: String,
    /// How many play, and in which teams; two unless it is changed.
    pub lineup: Lineup,
}

impl Default for Hosting {
    fn default() -> Self {
        Self { request: MatchRequest::default(), first_to: 1, code: String::new(), lineup: Lineup::default() }
    }
}

/// How a room is entered.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Joining {
    /// The room's code, if it has one.
    pub code: String,
    /// Come as a spectator.
    pub watch: bool,
    /// What the guest insists on. The host decides whatever this leaves open.
    pub expects: MatchRequest,
}
