//! Each person's handling: the `[handling]` section of the settings.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use chainfall_driver::Everyone;
use chainfall_rules::{Handling, Style};
use chainfall_store::{Saved, within};
use serde::{Deserialize, Deserializer, Serialize, de::Error};

pub(crate) const MOST_TICKS: u8 = 30;
pub(crate) const DELAYS_MS: RangeInclusive<u16> = 17..=500;
pub(crate) const PAUSES_MS: RangeInclusive<u16> = 0..=500;

/// Asks whoever begins games for a board to try this handling on.
#[derive(Event, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TryHandling {
    /// The board's style.
    pub style: Style,
    /// How it is to respond.
    pub handling: Handling,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct ByStyle {
    #[serde(deserialize_with = "as_a_setting")]
    puyo: Handling,
    #[serde(deserialize_with = "as_a_setting")]
    mino: Handling,
}

/// An earlier replay must still lose its taps, but an earlier setting of `buffer` asked for them to be kept.
fn as_a_setting<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Handling, D::Error> {
    let mut table = toml::Table::deserialize(deserializer)?;
    table.entry("buffers_every_tap").or_insert(true.into());
    table.try_into().map_err(|error: toml::de::Error| D::Error::custom(error.message()))
}

#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct HandlingSettings {
    player_1: ByStyle,
    player_2: ByStyle,
    #[serde(default)]
    player_3: ByStyle,
    #[serde(default)]
    player_4: ByStyle,
}

impl HandlingSettings {
    pub(crate) fn get(&self, person: usize, style: Style) -> Handling {
        *self.clone().get_mut(person, style)
    }

    pub(crate) fn get_mut(&mut self, person: usize, style: Style) -> &mut Handling {
        let ByStyle { puyo, mino } = match person {
            0 => &mut self.player_1,
            1 => &mut self.player_2,
            2 => &mut self.player_3,
            _ => &mut self.player_4,
        };
        if style == Style::Puyo { puyo } else { mino }
    }
}

impl Saved for HandlingSettings {
    fn validate(&self) -> Result<(), String> {
        [&self.player_1, &self.player_2, &self.player_3, &self.player_4]
            .into_iter()
            .flat_map(|styles| [styles.puyo, styles.mino])
            .try_for_each(|handling| {
                within("shift_delay", handling.shift_delay.unwrap_or(1), 1..=MOST_TICKS)?;
                within("shift_repeat", handling.shift_repeat.unwrap_or(0), 0..=MOST_TICKS)?;
                handling.shift_delay_ms.map_or(Ok(()), |ms| within("shift_delay_ms", ms, DELAYS_MS))?;
                within("shift_repeat_ms", handling.shift_repeat_ms.unwrap_or(0), PAUSES_MS)?;
                within("shift_cut_ms", handling.shift_cut_ms, PAUSES_MS)?;
                within("drop_guard_ticks", handling.drop_guard_ticks, 0..=MOST_TICKS)
            })
    }
}

pub(crate) fn plugin(app: &mut App) {
    // Before start-up too, when the command line may begin a game.
    app.add_systems(PreStartup, hand_to_people)
        .add_systems(PreUpdate, hand_to_people.run_if(resource_changed::<HandlingSettings>));
}

fn hand_to_people(settings: Res<HandlingSettings>, mut people: Everyone) {
    for (index, person) in people.iter_mut().enumerate() {
        (person.puyo, person.mino) = (settings.get(index, Style::Puyo), settings.get(index, Style::Mino));
    }
}
