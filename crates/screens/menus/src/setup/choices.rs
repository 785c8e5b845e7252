//! What the player chose last.

use std::{collections::BTreeMap, ops::RangeInclusive};

use bevy::prelude::*;
use chainfall_bot::Level;
use chainfall_core::{Catalog, MAX_SEATS, Mode};
use chainfall_rules::{Rules, Style};
use chainfall_seats::{Cpus, Occupant};
use chainfall_store::{Saved, within};
use serde::{Deserialize, Serialize};

const VERSUS_SEATS: RangeInclusive<usize> = 2..=MAX_SEATS;
pub(super) const FIRST_TO: RangeInclusive<u32> = 1..=30;
pub(super) const BOT_PACES: RangeInclusive<u32> = 10..=300;

/// The `[setup]` section of the settings. Names that this build lacks are kept, but not used.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Choices {
    pub(super) rules: String,
    pub(super) mods: Vec<String>,
    /// The keys of the mods' switches that are off.
    pub(super) switched_off: Vec<String>,
    pub(super) solo_mode: String,
    pub(super) versus_mode: String,
    pub(super) first_to: u32,
    /// How many of `p1` to `p4` are filled, as far as the mode allows.
    pub(super) seats: usize,
    /// Whether three or four seats play in teams.
    pub(super) teams: bool,
    /// A word of `versus.targeting`. `None` follows the rules.
    pub(super) targeting: Option<String>,
    /// `None` follows the rules.
    pub(super) margin_seconds: Option<u32>,
    /// The pace of a game with an outside bot, which would otherwise play as fast as buttons allow.
    pub(super) bot_pieces_per_minute: u32,
    /// The pace of the CPUs in any other match. `None` leaves each its own.
    pub(super) cpu_pieces_per_minute: Option<u32>,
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
    /// The character who plays at that level, with its habit. `None` is the plain CPU.
    pub(super) character: Option<String>,
    /// Seats [`program`](Self::program) in place of the person or the CPU, if the style is mino.
    #[serde(default)]
    pub(super) outside_bot: bool,
    #[serde(default)]
    pub(super) program: String,
    /// `None` follows the rules.
    pub(super) rate: Option<u32>,
    /// From 1. `None` sets the first two seats against the others.
    pub(super) team: Option<u8>,
    #[serde(default)]
    pub(super) options: BTreeMap<String, String>,
}

impl Default for SeatChoice {
    fn default() -> Self {
        Self {
            style: Style::Mino,
            cpu: 1,
            named_cpu: None,
            character: None,
            outside_bot: false,
            program: String::new(),
            rate: None,
            team: None,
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

    /// The chosen style, or one that is allowed.
    pub(super) fn style_among(&self, allowed: &[Style]) -> Style {
        allowed.first().copied().filter(|_| !allowed.contains(&self.style)).unwrap_or(self.style)
    }

    /// Who plays a seat with boards of these styles.
    pub(super) fn occupant(&self, styles: &[Style], cpus: &Cpus) -> Occupant {
        match named_cpus(styles, cpus).find(|&name| self.named_cpu.as_deref() == Some(name)) {
            _ if self.outside_bot && can_run_programs(styles) => {
                Occupant::Program(self.program.trim().into())
            }
            Some(name) => Occupant::NamedCpu(name.into()),
            None => Level::new(self.cpu).map_or(Occupant::Person, Occupant::Cpu),
        }
    }

    pub(super) fn team_in(&self, seat: usize, seats: usize) -> u8 {
        self.team.unwrap_or(1 + u8::from(seat > 1)).min(most_teams(seats))
    }
}

/// With one more, nobody would have a team-mate.
pub(super) fn most_teams(seats: usize) -> u8 {
    seats.saturating_sub(1) as u8
}

/// The mods' CPUs that can play all of these styles.
pub(super) fn named_cpus<'a>(styles: &'a [Style], cpus: &'a Cpus) -> impl Iterator<Item = &'static str> + 'a {
    let able = styles.iter().take(1).flat_map(|&style| cpus.for_style(style));
    able.filter(|info| styles.iter().all(|style| info.styles.contains(style))).map(|info| info.name)
}

/// An outside bot knows only minos.
pub(super) fn can_run_programs(styles: &[Style]) -> bool {
    styles == [Style::Mino] && Occupant::PROGRAMS_CAN_RUN
}

/// Which of the two set-up screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Company {
    Solo,
    Versus,
}

impl Company {
    /// How many seats the screen can fill in this mode.
    pub(super) fn seat_counts(self, mode: &Mode) -> RangeInclusive<usize> {
        let own = if self == Self::Solo { 1..=1 } else { VERSUS_SEATS };
        *own.start().max(mode.seats.start())..=*own.end().min(mode.seats.end())
    }

    /// Versus allows one seat for the sake of benchmarks, but is no solo mode.
    pub(super) fn modes(self, catalog: &Catalog) -> impl Iterator<Item = &Mode> {
        let fits = move |mode: &&Mode| {
            !self.seat_counts(mode).is_empty() && (self == Self::Versus || mode.name != Mode::VERSUS)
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
            switched_off: Vec::new(),
            solo_mode: "endless".into(),
            versus_mode: Mode::VERSUS.into(),
            first_to: 2,
            seats: 2,
            teams: false,
            targeting: None,
            margin_seconds: None,
            bot_pieces_per_minute: 60,
            cpu_pieces_per_minute: None,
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
        let allowed = |key, value: Option<String>| {
            value.map_or(Ok(()), |value| {
                Rules::classic().assign(&format!("{key}={value}")).map_err(|error| error.problem)
            })
        };
        within("first_to", self.first_to, FIRST_TO)?;
        within("seats", self.seats, VERSUS_SEATS)?;
        allowed("versus.targeting", self.targeting.clone())?;
        within("bot_pieces_per_minute", self.bot_pieces_per_minute, BOT_PACES)?;
        self.cpu_pieces_per_minute.map_or(Ok(()), |pace| within("cpu_pieces_per_minute", pace, BOT_PACES))?;
        allowed("jammer.margin_seconds", self.margin_seconds.map(|seconds| seconds.to_string()))?;
        [&self.solo, &self.p1, &self.p2, &self.p3, &self.p4].into_iter().try_for_each(|seat| {
            within("cpu", seat.cpu, 0..=Level::MAX.number())?;
            within("team", seat.team.unwrap_or(1), 1..=MAX_SEATS as u8)?;
            allowed("jammer.rate", seat.rate.map(|rate| rate.to_string()))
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
