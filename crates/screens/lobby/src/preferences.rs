use bevy::prelude::*;
use chainfall_net::{DEFAULT_PORT, Entrant, MAX_FIRST_TO, MAX_INPUT_DELAY};
use chainfall_rules::Style;
use chainfall_seats::SeatSpec;
use chainfall_store::{Saved, StoreAppExt, within};
use serde::{Deserialize, Serialize};

/// The `[online]` section of the settings. Room codes are not kept.
#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OnlinePreferences {
    /// What the others see; blank for "Host", "Guest" or "Spectator".
    pub name: String,
    /// The address that was last joined.
    pub address: String,
    /// The port, or the address, to host on.
    pub listen: String,
    /// The style that was last chosen.
    pub style: Style,
    /// Ticks from a press to its effect.
    pub input_delay: u8,
    /// The wins that take a hosted match.
    pub first_to: u32,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<OnlinePreferences>("online");
}

impl Default for OnlinePreferences {
    fn default() -> Self {
        let (name, address, listen) = (String::new(), String::new(), DEFAULT_PORT.to_string());
        Self { name, address, listen, style: Style::Puyo, input_delay: 0, first_to: 2 }
    }
}

impl Saved for OnlinePreferences {
    fn validate(&self) -> Result<(), String> {
        within("input_delay", self.input_delay, 0..=MAX_INPUT_DELAY)?;
        within("first_to", self.first_to, 1..=MAX_FIRST_TO)
    }
}

impl OnlinePreferences {
    /// This player in a seat, called `role` unless they have a name.
    pub(crate) fn entrant(&self, seat: SeatSpec, role: &str) -> Entrant {
        let mut entrant = Entrant::new(if self.name.trim().is_empty() { role } else { &self.name }, seat);
        entrant.input_delay = self.input_delay;
        entrant
    }
}
