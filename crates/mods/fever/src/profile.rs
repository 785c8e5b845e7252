//! The profiles that each seat chooses from, which trade one strength for another.

use chainfall_app::prelude::{
    rules::puyo::{DropSet, Shape},
    *,
};
use serde::Serialize;

use crate::keys;

const OPTION: &str = "profile";

/// A profile's name and the defaults of its keys.
struct Defaults {
    name: &'static str,
    rate: u32,
    fever_rate: u32,
    chain_power: &'static [u32],
    drop_set: [u32; DropSet::LENGTH],
}

const PROFILES: [Defaults; 4] = [
    Defaults {
        name: "steady",
        rate: 100,
        fever_rate: 150,
        chain_power: &[100],
        drop_set: [1, 1, 1, 1, 3, 1, 1, 4, 1, 1, 2, 1, 1, 5, 1, 1],
    },
    Defaults {
        name: "spark",
        rate: 90,
        fever_rate: 165,
        chain_power: &[100, 175, 150, 125, 105, 90, 80],
        drop_set: [1, 1, 3, 1, 2, 1, 1, 5, 1, 3, 1, 1, 2, 1, 5, 1],
    },
    Defaults {
        name: "tower",
        rate: 110,
        fever_rate: 160,
        chain_power: &[100, 75, 75, 85, 100, 110, 120, 130],
        drop_set: [1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 4, 1, 1, 1, 3, 1],
    },
    Defaults {
        name: "blaze",
        rate: 125,
        fever_rate: 115,
        chain_power: &[90],
        drop_set: [1, 1, 2, 1, 4, 3, 1, 1, 5, 1, 2, 1, 4, 3, 1, 1],
    },
];

/// The shapes that the numbers of a `drop_set` key stand for, from 1.
const SHAPES: [Shape; 5] = [Shape::Pair, Shape::UprightThree, Shape::LevelThree, Shape::Four, Shape::Big];

pub(crate) fn declare(mut info: ModInfo) -> ModInfo {
    for Defaults { name, rate, fever_rate, chain_power, drop_set } in PROFILES {
        info = info
            .with_number(key(name, "rate"), "The initial rate, in percent of the seat's.", 1..=1000, rate)
            .with_number(key(name, "fever_rate"), "The same during Fever.", 1..=1000, fever_rate)
            .with_key(
                key(name, "chain_power"),
                "The chain power of links 1, 2, 3 and so on, in percent. The last holds from there on.",
                Allowed::Table(1..=64, 0..=1000),
                Value::Table(chain_power.into()),
            )
            .with_key(
                key(name, "drop_set"),
                "Its shapes under `drop_sets`: 1 a pair, 2 an upright three, 3 a level three, 4 a four, 5 a big puyo.",
                Allowed::Table(DropSet::LENGTH..=DropSet::LENGTH, 1..=SHAPES.len() as u32),
                Value::Table(drop_set.into()),
            );
    }
    info.with_seat_option(OPTION, PROFILES.map(|profile| profile.name))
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
        let name = setup.seats[seat].options.get(OPTION).map_or(PROFILES[0].name, String::as_str);
        let table = setup.rules.declared(&key(name, "chain_power")).and_then(Value::table);
        Self {
            name: name.into(),
            rate: setup.rules.number(&key(name, "rate")),
            fever_rate: setup.rules.number(&key(name, "fever_rate")),
            chain_power: table.unwrap_or_default().into(),
        }
    }

    /// Its sequence of shapes, if the rules have drop sets.
    pub(crate) fn drop_set(&self, rules: &Rules) -> Option<DropSet> {
        let numbers = rules.declared(&key(&self.name, "drop_set"))?.table()?;
        let shapes: Vec<_> = numbers
            .iter()
            .filter_map(|&number| SHAPES.get(number.checked_sub(1)? as usize).copied())
            .collect();
        keys::is_on(rules, keys::DROP_SETS).then_some(DropSet::new(shapes.try_into().ok()?, &rules.puyo))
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
