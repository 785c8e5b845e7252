//! What the player chose last.

use std::{collections::BTreeMap, ops::RangeInclusive};

use bevy::prelude::*;
use chainfall_bot::Level;
use chainfall_core::{Catalog, Mode};
use chainfall_rules::{Rules, Style};
use chainfall_seats::{Cpus, Occupant, SeatSpec};
use chainfall_store::{Saved, within};
use serde::{Deserialize, Serialize};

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
    #[serde(default)]
    pub(super) p3: SeatChoice,
    #[serde(default)]
    pub(super) p4: SeatChoice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SeatChoice {
    pub(super) style: Style,
    /// The CPU's level, or 0 for a person.
    pub(super) cpu: u8,
    /// A mod's CPU, seated in place of the person or the level if this build has it for the style.
    pub(super) named_cpu: Option<String>,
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

impl Default for SeatChoice {
    fn default() -> Self {
        Self {
            style: Style::Mino,
            cpu: 1,
            named_cpu: None,
            outside_bot: false,
            program: String::new(),
            rate: None,
            options: BTreeMap::new(),
        }
    }
}

impl SeatChoice {
    pub(super) fn seat(&mut self, occupant: Occupant) {
        self.outside_bot = false;
        self.named_cpu = None;
        match occupant {
            Occupant::Program(_) => self.outside_bot = true,
            Occupant::NamedCpu(name) => {
                self.named_cpu = Some(name);
                // What plays where that CPU cannot must still be a CPU.
                self.cpu = self.cpu.max(1);
            }
            Occupant::Cpu(level) => self.cpu = level.number(),
            _ => self.cpu = 0,
        }
    }

    pub(super) fn spec(&self, allowed: &[Style], cpus: &Cpus) -> SeatSpec {
        let style = allowed.first().copied().filter(|_| !allowed.contains(&self.style)).unwrap_or(self.style);
        let named = cpus.for_style(style).find(|info| self.named_cpu.as_deref() == Some(info.name));
        let occupant = match named {
            _ if self.outside_bot && can_run_programs(style) => Occupant::Program(self.program.trim().into()),
            Some(info) => Occupant::NamedCpu(info.name.into()),
            None => Level::new(self.cpu).map_or(Occupant::Person, Occupant::Cpu),
        };
        SeatSpec { style, occupant }
    }
}

/// An outside bot knows only minos.
pub(super) fn can_run_programs(style: Style) -> bool {
    style == Style::Mino && Occupant::PROGRAMS_CAN_RUN
}

/// Which of the two set-up screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Company {
    Solo,
    Versus,
}

impl Company {
    /// How many seats the screen fills. All else on it follows from this.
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
        let person = SeatChoice { style: Style::Puyo, cpu: 0, ..default() };
        Self {
            rules: "classic".into(),
            mods: Vec::new(),
            solo_mode: "endless".into(),
            versus_mode: Mode::VERSUS.into(),
            first_to: 2,
            margin_seconds: None,
            bot_pieces_per_minute: 60,
            solo: person.clone(),
            p1: person,
            p2: default(),
            p3: default(),
            p4: default(),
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
        [&self.solo, &self.p1, &self.p2, &self.p3, &self.p4].into_iter().try_for_each(|seat| {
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
            (Company::Versus, 1) => &self.p2,
            (Company::Versus, 2) => &self.p3,
            (Company::Versus, _) => &self.p4,
        }
    }

    pub(super) fn seat_mut(&mut self, company: Company, seat: usize) -> &mut SeatChoice {
        match (company, seat) {
            (Company::Solo, _) => &mut self.solo,
            (Company::Versus, 0) => &mut self.p1,
            (Company::Versus, 1) => &mut self.p2,
            (Company::Versus, 2) => &mut self.p3,
            (Company::Versus, _) => &mut self.p4,
        }
    }
}
