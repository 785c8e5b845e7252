//! What the player chose last, and the game that it makes.

use std::{collections::BTreeMap, ops::RangeInclusive};

use bevy::prelude::*;
use chainfall_bot::Level;
use chainfall_core::{Catalog, MatchRequest, ModInfo, Mode};
use chainfall_rules::{Rules, Style};
use chainfall_seats::{LocalGame, Occupant, SeatSpec};
use chainfall_store::{Saved, within};
use serde::{Deserialize, Serialize};

use super::RuleSets;

pub(super) const FIRST_TO: RangeInclusive<u32> = 1..=30;
pub(super) const BOT_PACES: RangeInclusive<u32> = 10..=300;

/// The `[setup]` section of the settings. Names that this build lacks are kept, but not used.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Choices {
    pub(super) rules: String,
    pub(super) mods: Vec<String>,
    pub(super) solo_mode: String,
    pub(super) versus_mode: String,
    pub(super) first_to: u32,
    /// `None` follows the rules.
    pub(super) margin_seconds: Option<u32>,
    /// The pace of a game with an outside bot, which would otherwise play as fast as buttons allow.
    pub(super) bot_pieces_per_minute: u32,
    pub(super) solo: SeatChoice,
    pub(super) p1: SeatChoice,
    pub(super) p2: SeatChoice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SeatChoice {
    pub(super) style: Style,
    /// The CPU's level, or 0 for a person.
    pub(super) cpu: u8,
    /// Seats [`program`](Self::program) in place of the person or the CPU, if the style is mino.
    #[serde(default)]
    pub(super) outside_bot: bool,
    #[serde(default)]
    pub(super) program: String,
    /// `None` follows the rules.
    pub(super) rate: Option<u32>,
    #[serde(default)]
    pub(super) options: BTreeMap<String, String>,
}

impl SeatChoice {
    fn spec(&self, allowed: &[Style]) -> SeatSpec {
        let style = allowed.first().copied().filter(|_| !allowed.contains(&self.style)).unwrap_or(self.style);
        let occupant = match self.outside_bot && style == Style::Mino {
            true => Occupant::Program(self.program.trim().into()),
            false => Level::new(self.cpu).map_or(Occupant::Person, Occupant::Cpu),
        };
        SeatSpec { style, occupant }
    }
}

/// Which of the two set-up screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Company {
    Solo,
    Versus,
}

impl Company {
    pub(super) fn seats(self) -> usize {
        if self == Self::Solo { 1 } else { 2 }
    }

    /// Versus allows one seat for the sake of benchmarks, but is no solo mode.
    pub(super) fn modes(self, catalog: &Catalog) -> impl Iterator<Item = &Mode> {
        let fits = move |mode: &&Mode| {
            mode.seats.contains(&self.seats()) && (self == Self::Versus || mode.name != Mode::VERSUS)
        };
        catalog.modes().iter().filter(fits)
    }
}

impl Default for Choices {
    fn default() -> Self {
        let seat = |style, cpu| SeatChoice {
            style,
            cpu,
            outside_bot: false,
            program: String::new(),
            rate: None,
            options: BTreeMap::new(),
        };
        Self {
            rules: "classic".into(),
            mods: Vec::new(),
            solo_mode: "endless".into(),
            versus_mode: Mode::VERSUS.into(),
            first_to: 2,
            margin_seconds: None,
            bot_pieces_per_minute: 60,
            solo: seat(Style::Puyo, 0),
            p1: seat(Style::Puyo, 0),
            p2: seat(Style::Mino, 1),
        }
    }
}

impl Saved for Choices {
    fn validate(&self) -> Result<(), String> {
        let allowed = |key, value: Option<u32>| {
            value.map_or(Ok(()), |value| {
                Rules::classic().assign(&format!("{key}={value}")).map_err(|error| error.problem)
            })
        };
        within("first_to", self.first_to, FIRST_TO)?;
        within("bot_pieces_per_minute", self.bot_pieces_per_minute, BOT_PACES)?;
        allowed("jammer.margin_seconds", self.margin_seconds)?;
        [&self.solo, &self.p1, &self.p2].into_iter().try_for_each(|seat| {
            within("cpu", seat.cpu, 0..=Level::MAX.number())?;
            allowed("jammer.rate", seat.rate)
        })
    }
}

impl Choices {
    pub(super) fn seat(&self, company: Company, seat: usize) -> &SeatChoice {
        match (company, seat) {
            (Company::Solo, _) => &self.solo,
            (Company::Versus, 0) => &self.p1,
            (Company::Versus, _) => &self.p2,
        }
    }

    pub(super) fn seat_mut(&mut self, company: Company, seat: usize) -> &mut SeatChoice {
        match (company, seat) {
            (Company::Solo, _) => &mut self.solo,
            (Company::Versus, 0) => &mut self.p1,
            (Company::Versus, _) => &mut self.p2,
        }
    }
}

/// The choices made to fit this build: a game that can be begun, and what is on offer beside it.
pub(super) struct Plan<'a> {
    pub(super) company: Company,
    pub(super) mode: &'a Mode,
    /// The mods that are on.
    pub(super) mods: Vec<&'a ModInfo>,
    /// The styles that they and the mode allow.
    pub(super) styles: Vec<Style>,
    pub(super) rule_set: &'a str,
    /// The rules before the player's own margin time and rates.
    pub(super) rules: Option<Rules>,
    pub(super) game: LocalGame,
}

impl<'a> Plan<'a> {
    pub(super) fn new(world: &'a World, company: Company, mode: Option<&str>) -> Option<Self> {
        let (choices, catalog) = (world.resource::<Choices>(), world.resource::<Catalog>());
        let wanted =
            mode.unwrap_or(if company == Company::Solo { &choices.solo_mode } else { &choices.versus_mode });
        let mode =
            company.modes(catalog).find(|mode| mode.name == wanted).or(company.modes(catalog).next())?;

        // What the command line asked for holds for every game that the menus start.
        let mut request = world.get_resource::<MatchRequest>().cloned().unwrap_or_default();
        request.mode = mode.name.into();
        let chosen = optional_mods(catalog)
            .map(|info| info.name.to_owned())
            .filter(|name| choices.mods.contains(name));
        request.mods.extend(chosen);
        let fits = |info: &ModInfo| mode.styles.iter().any(|style| info.styles.contains(style));
        request.mods.retain(|name| catalog.mod_info(name).is_ok_and(fits));
        let mods = catalog.mods_for(&request).ok()?;
        let styles = mode.styles_with(&mods);
        let rule_set = world.resource::<RuleSets>().chosen(choices)?;
        request.rule_set = Some(rule_set.source.clone());
        let rules = catalog.rules_for(&request).ok();

        let seats = || (0..company.seats()).map(|seat| choices.seat(company, seat));
        let mut game = LocalGame::new(request, seats().map(|choice| choice.spec(&styles)).collect());
        if game.seats.iter().any(|seat| matches!(seat.occupant, Occupant::Program(_))) {
            game.seating.pieces_per_second = Some(f64::from(choices.bot_pieces_per_minute) / 60.0);
        }
        for (seat, choice) in game.request.seats.iter_mut().zip(seats()) {
            seat.rate = choice.rate;
            for option in mods.iter().flat_map(|info| &info.seat_options) {
                let chosen = choice
                    .options
                    .get(option.name)
                    .filter(|chosen| option.choices.contains(&chosen.as_str()));
                seat.options.extend(chosen.map(|chosen| (option.name.to_owned(), chosen.clone())));
            }
        }
        if company == Company::Versus {
            game.first_to = choices.first_to;
            game.request
                .assignments
                .extend(choices.margin_seconds.map(|seconds| format!("jammer.margin_seconds={seconds}")));
        }
        Some(Self { company, mode, mods, styles, rule_set: &rule_set.name, rules, game })
    }
}

/// The mods that only the player turns on.
pub fn optional_mods(catalog: &Catalog) -> impl Iterator<Item = &ModInfo> {
    let implied = |info: &ModInfo| catalog.modes().iter().any(|mode| mode.mods.contains(&info.name));
    catalog.mods().iter().filter(move |info| !info.always_on && !implied(info))
}
