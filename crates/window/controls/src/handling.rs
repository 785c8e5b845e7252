//! Each person's handling: the `[handling]` section of the settings.

use bevy::prelude::*;
use chainfall_driver::Everyone;
use chainfall_rules::{Handling, Style};
use chainfall_store::{Saved, within};
use serde::{Deserialize, Serialize};

pub(crate) const MOST_TICKS: u8 = 30;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct ByStyle {
    puyo: Handling,
    mino: Handling,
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
