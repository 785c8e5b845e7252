//! The profiles that each seat chooses from, which trade one strength for another.

use chainfall_app::prelude::*;
use serde::Serialize;

const OPTION: &str = "profile";

/// Each name with its defaults for `rate`, `fever_rate` and `chain_power`, all in percent.
const PROFILES: [(&str, u32, u32, &[u32]); 4] = [
    ("steady", 100, 150, &[100]),
    ("spark", 90, 165, &[100, 175, 150, 125, 105, 90, 80]),
    ("tower", 110, 160, &[100, 75, 75, 85, 100, 110, 120, 130]),
    ("blaze", 125, 115, &[90]),
];

pub(crate) fn declare(mut info: ModInfo) -> ModInfo {
    for (name, rate, fever_rate, chain_power) in PROFILES {
        info = info
            .with_number(key(name, "rate"), "The initial rate, in percent of the seat's.", 1..=1000, rate)
            .with_number(key(name, "fever_rate"), "The same during Fever.", 1..=1000, fever_rate)
            .with_key(
                key(name, "chain_power"),
                "The chain power of links 1, 2, 3 and so on, in percent. The last holds from there on.",
                Allowed::Table(1..=64, 0..=1000),
                Value::Table(chain_power.into()),
            );
    }
    info.with_seat_option(OPTION, PROFILES.map(|(name, ..)| name))
}

fn key(profile: &str, short: &str) -> String {
    format!("fever.{profile}.{short}")
}

/// A board's profile, as the round's rules define it.
#[derive(Component, Clone, Debug, Serialize)]
pub(crate) struct Profile {
    pub(crate) name: String,
    rate: u32,
    fever_rate: u32,
    chain_power: Vec<u32>,
}

impl Profile {
    pub(crate) fn of_seat(setup: &MatchSetup, seat: usize) -> Self {
        let name = setup.seats[seat].options.get(OPTION).map_or(PROFILES[0].0, String::as_str);
        let table = setup.rules.declared(&key(name, "chain_power")).and_then(Value::table);
        Self {
            name: name.into(),
            rate: setup.rules.number(&key(name, "rate")),
            fever_rate: setup.rules.number(&key(name, "fever_rate")),
            chain_power: table.unwrap_or_default().into(),
        }
    }

    /// The rate outside Fever, from the seat's own. Scaling keeps a handicap in force.
    pub(crate) fn initial_rate(&self, seat_rate: u32) -> u32 {
        scale(seat_rate, self.rate, 100).max(1)
    }

    /// The rate during Fever, from the one outside it.
    pub(crate) fn fever_rate(&self, initial_rate: u32) -> u32 {
        scale(initial_rate, self.fever_rate, self.rate).max(1)
    }

    pub(crate) fn chain_power_percent(&self, link: u32) -> u32 {
        self.chain_power.iter().take(link as usize).next_back().copied().unwrap_or(100)
    }
}

fn scale(value: u32, above: u32, below: u32) -> u32 {
    u32::try_from(u64::from(value) * u64::from(above) / u64::from(below.max(1))).unwrap_or(u32::MAX)
}

/// Scores each link afresh with the profile's chain power.
pub(crate) fn apply_chain_power(setup: Res<MatchSetup>, boards: Query<(&Profile, &mut TickEvents)>) {
    for (profile, mut events) in boards {
        for award in events.awards_mut() {
            if let Cause::Link(score) = award.cause {
                let power = scale(score.chain_power, profile.chain_power_percent(score.link), 100);
                let score = score.with_chain_power(power, &setup.rules.puyo);
                *award = Award::new(score.points, Cause::Link(score));
            }
        }
    }
}
