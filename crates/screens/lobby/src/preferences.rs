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
    /// The server whose rooms the desktop game creates and lists: as typed, or the last one played on.
    #[serde(default)]
    pub server: String,
    /// The address that was last joined on a local network.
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
        Self { name, server: String::new(), address, listen, style: Style::Puyo, input_delay: 0, first_to: 2 }
    }
}

impl Saved for OnlinePreferences {
    fn validate(&self) -> Result<(), String> {
        within("input_delay", self.input_delay, 0..=MAX_INPUT_DELAY)?;
        within("first_to", self.first_to, 1..=MAX_FIRST_TO)
    }
}

impl OnlinePreferences {
    /// What the others see: `role`, unless the player has a name.
    pub(crate) fn name_or<'a>(&'a self, role: &'a str) -> &'a str {
        if self.name.trim().is_empty() { role } else { &self.name }
    }

    /// This player in a seat.
    pub(crate) fn entrant(&self, seat: SeatSpec, role: &str) -> Entrant {
        let mut entrant = Entrant::new(self.name_or(role), seat);
        entrant.input_delay = self.input_delay;
        entrant
    }
}
