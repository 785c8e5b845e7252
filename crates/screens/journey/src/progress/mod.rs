//! `journey.toml`: stars, lessons, matches with the rival, daily scores, and each day's figures.

mod days;
mod rating;

use bevy::prelude::*;
use chainfall_bot::Dial;
use chainfall_driver::Role;
use chainfall_rules::Style;
use chainfall_store::{Saved, StoreAppExt, within};
use serde::{Deserialize, Serialize};

pub(crate) use days::{Day, today};
pub use rating::{Bout, rating};

use crate::course::{STARS, Spot};

/// A stage that is too hard can be passed by.
const OPEN_AHEAD: usize = 2;
/// Where the rival starts for someone who has won no harder duel.
const FIRST_RATING: Dial = Dial::new(50);

/// Flat lists, so that damage to one entry costs no other, and two files can be joined. Whatever reads
/// them allows for an entry that is there twice.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The ids of lessons and drills.
    pub learnt: Vec<String>,
    #[serde(rename = "star")]
    stars: Vec<Stars>,
    #[serde(rename = "bout")]
    pub bouts: Vec<Bout>,
    #[serde(rename = "daily")]
    dailies: Vec<Daily>,
    #[serde(rename = "day")]
    days: Vec<Day>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Stars {
    style: Style,
    stage: String,
    goals: [bool; STARS],
}

#[derive(Debug, Serialize, Deserialize)]
struct Daily {
    /// Since 1970, in UTC.
    day: u32,
    style: Style,
    score: u32,
}

impl Saved for Progress {
    fn validate(&self) -> Result<(), String> {
        self.bouts.iter().try_for_each(|bout| within("level", bout.level, 0..=Dial::MAX.hundredths()))
    }
}

/// The `[journey]` section of the settings.
#[derive(Resource, Debug, Serialize, Deserialize)]
pub(crate) struct JourneySettings {
    pub style: Style,
}

impl Default for JourneySettings {
    fn default() -> Self {
        Self { style: Style::Puyo }
    }
}

impl Saved for JourneySettings {}

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<JourneySettings>("journey")
        .add_saved_file::<Progress>("journey.toml", 1)
        .add_observer(days::count_round);
}

impl Progress {
    pub(crate) fn stars(&self, spot: Spot) -> [bool; STARS] {
        let own = || self.stars.iter().filter(|it| it.style == spot.style && it.stage == spot.stage().id);
        std::array::from_fn(|goal| own().any(|it| it.goals[goal]))
    }

    pub(crate) fn star_count(&self, style: Style) -> usize {
        Spot::all(style).flat_map(|spot| self.stars(spot)).filter(|&has| has).count()
    }

    /// Adds to a stage's stars, and says which of them are new.
    pub(crate) fn award(&mut self, spot: Spot, earned: [bool; STARS]) -> [bool; STARS] {
        let had = self.stars(spot);
        let fresh = std::array::from_fn(|goal| earned[goal] && !had[goal]);
        if fresh.contains(&true) {
            let (style, stage) = (spot.style, spot.stage().id.clone());
            self.stars.retain(|it| it.style != style || it.stage != stage);
            self.stars.push(Stars {
                style,
                stage,
                goals: std::array::from_fn(|goal| earned[goal] || had[goal]),
            });
        }
        fresh
    }

    pub(crate) fn learn(&mut self, id: &str) {
        if !self.has_learnt(id) {
            self.learnt.push(id.into());
        }
    }

    pub(crate) fn has_learnt(&self, id: &str) -> bool {
        self.learnt.iter().any(|known| known == id)
    }

    fn cleared(&self, style: Style) -> impl DoubleEndedIterator<Item = Spot> {
        Spot::all(style).filter(|&spot| self.stars(spot)[0])
    }

    /// The stage after the furthest that is cleared.
    pub(crate) fn frontier(&self, style: Style) -> Spot {
        self.cleared(style).next_back().map_or(Spot { style, index: 0 }, |spot| spot.next().unwrap_or(spot))
    }

    /// The last that can be played. The lessons before the first duel can all be passed by.
    pub(crate) fn last_open(&self, style: Style) -> usize {
        let first_duel = Spot::all(style).position(|spot| spot.stage().duel.is_some()).unwrap_or(0);
        (self.frontier(style).index + OPEN_AHEAD - 1).max(first_duel)
    }

    /// The player's strength in a style, which is the rival's next.
    pub(crate) fn rating(&self, style: Style) -> Dial {
        let duels = self.cleared(style).filter_map(|spot| spot.stage().duel.as_ref());
        let beaten = duels.filter_map(|duel| Role::of(duel.rivals.first()?).strength).max();
        let mut bouts: Vec<_> = self.bouts.iter().copied().filter(|bout| bout.style == style).collect();
        bouts.sort_by_key(|bout| bout.at);
        rating(&bouts, FIRST_RATING.max(Dial::new(beaten.unwrap_or(0))))
    }

    pub(crate) fn daily_best(&self, day: u32, style: Style) -> Option<u32> {
        self.dailies.iter().filter(|it| (it.day, it.style) == (day, style)).map(|it| it.score).max()
    }

    pub(crate) fn enter_daily(&mut self, day: u32, style: Style, score: u32) {
        if Some(score) > self.daily_best(day, style) {
            self.dailies.retain(|it| (it.day, it.style) != (day, style));
            self.dailies.push(Daily { day, style, score });
        }
    }

    /// The days in a row with a daily challenge. It holds until today is over.
    pub(crate) fn streak(&self, today: u32) -> usize {
        let was_played = |day: &u32| self.dailies.iter().any(|it| it.day == *day);
        (0..today).rev().take_while(was_played).count() + usize::from(was_played(&today))
    }
}
