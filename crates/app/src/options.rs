//! The flags that several commands share.

use std::path::PathBuf;

use chainfall_core::MatchRequest;
use chainfall_platform::{IN_BROWSER, files};
use chainfall_rules::ruleset::BUILT_IN;
use chainfall_seats::{LocalGame, SeatSpec};
use chainfall_store::{Home, Pack};
use clap::{
    Args,
    builder::{PathBufValueParser, TypedValueParser},
};

#[derive(Args, Clone, Debug, Default)]
pub(crate) struct GameOptions {
    /// The rule set: classic, tournament, modern, one in your rules folder, or a TOML file
    #[arg(long, value_name = "NAME|FILE", value_parser = PathBufValueParser::new().try_map(rule_set))]
    rules: Option<PathBuf>,
    /// Override one rule, such as jammer.rate=120 (repeatable)
    #[arg(long = "set", value_name = "KEY=VALUE")]
    assignments: Vec<String>,
    /// Turn on a mod that is built in, such as fever (repeatable)
    #[arg(long = "mod", value_name = "NAME")]
    mods: Vec<String>,
    /// The seed of the pieces
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The mode: versus, swap, endless, marathon, sprint and so on
    #[arg(long, value_name = "NAME")]
    mode: Option<String>,
}

impl GameOptions {
    pub(crate) fn apply(&self, request: &mut MatchRequest) {
        let Self { rules, assignments, mods, seed, mode } = self.clone();
        request.rule_set = rules.or(request.rule_set.take());
        request.assignments.extend(assignments);
        request.mods.extend(mods);
        request.seed = seed.or(request.seed);
        if let Some(mode) = mode {
            request.mode = mode;
        }
    }
}

/// A name that is neither built in nor a file may be that of a pack, as in the menus.
fn rule_set(name: PathBuf) -> Result<PathBuf, &'static str> {
    let is_built_in = BUILT_IN.iter().any(|(built_in, _)| name.as_os_str() == *built_in);
    if is_built_in || !IN_BROWSER && files::is_file(&name) {
        return Ok(name);
    }
    match Home::default().pack_files("rules", "toml").into_iter().find(|pack| name == pack.name) {
        Some(Pack { path, .. }) => Ok(path),
        None if IN_BROWSER => Err("a link can name only a built-in rule set, or one that you have added"),
        None => Ok(name),
    }
}

#[derive(Args, Clone, Debug)]
pub(crate) struct SeatOptions {
    /// The first seat: puyo or mino for a person, STYLE:cpu1 to STYLE:cpu5, STYLE:cpu=NAME, or mino:tbp=PROGRAM
    #[arg(long, value_name = "SEAT")]
    p1: SeatSpec,
    /// The second seat; without it the first plays alone
    #[arg(long, value_name = "SEAT")]
    p2: Option<SeatSpec>,
    /// The third seat
    #[arg(long, value_name = "SEAT", requires = "p2")]
    p3: Option<SeatSpec>,
    /// The fourth seat
    #[arg(long, value_name = "SEAT", requires = "p3")]
    p4: Option<SeatSpec>,
    /// Each seat's team, such as 1,1,2,2
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = team)]
    teams: Vec<u8>,
    /// The first seat's own initial rate, as a handicap
    #[arg(long, value_name = "POINTS")]
    p1_rate: Option<u32>,
    /// The second seat's own initial rate
    #[arg(long, value_name = "POINTS", requires = "p2")]
    p2_rate: Option<u32>,
    /// The third seat's own initial rate
    #[arg(long, value_name = "POINTS", requires = "p3")]
    p3_rate: Option<u32>,
    /// The fourth seat's own initial rate
    #[arg(long, value_name = "POINTS", requires = "p4")]
    p4_rate: Option<u32>,
    /// A mod's choice for the first seat (repeatable)
    #[arg(long, value_name = "NAME=CHOICE", value_parser = name_and_choice)]
    p1_option: Vec<(String, String)>,
    /// A mod's choice for the second seat (repeatable)
    #[arg(long, value_name = "NAME=CHOICE", value_parser = name_and_choice, requires = "p2")]
    p2_option: Vec<(String, String)>,
    /// A mod's choice for the third seat (repeatable)
    #[arg(long, value_name = "NAME=CHOICE", value_parser = name_and_choice, requires = "p3")]
    p3_option: Vec<(String, String)>,
    /// A mod's choice for the fourth seat (repeatable)
    #[arg(long, value_name = "NAME=CHOICE", value_parser = name_and_choice, requires = "p4")]
    p4_option: Vec<(String, String)>,
    /// Hold the bots to one pace, in pieces a second
    #[arg(long, value_name = "X", value_parser = pace)]
    pps: Option<f64>,
    /// How long an outside bot may think for each move, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = clap::value_parser!(u64).range(1..=60_000))]
    tbp_ms: u64,
}

impl SeatOptions {
    pub(crate) fn game(self, request: MatchRequest) -> Result<LocalGame, String> {
        let seats = [Some(self.p1), self.p2, self.p3, self.p4];
        let mut game = LocalGame::new(request, seats.into_iter().flatten().collect());
        check_teams(&self.teams, game.seats.len())?;
        for (seat, team) in game.request.seats.iter_mut().zip(self.teams) {
            seat.team = Some(team);
        }
        let extras = [
            (self.p1_rate, self.p1_option),
            (self.p2_rate, self.p2_option),
            (self.p3_rate, self.p3_option),
            (self.p4_rate, self.p4_option),
        ];
        for (seat, (rate, options)) in game.request.seats.iter_mut().zip(extras) {
            (seat.rate, seat.options) = (rate, options.into_iter().collect());
        }
        game.seating.pieces_per_second = self.pps;
        game.seating.program_time = std::time::Duration::from_millis(self.tbp_ms);
        Ok(game)
    }
}

/// Refuses a `--teams` that does not name one team for each of `seats`.
pub(crate) fn check_teams(teams: &[u8], seats: usize) -> Result<(), String> {
    if teams.is_empty() || teams.len() == seats {
        return Ok(());
    }
    Err(format!("--teams needs one number for each of the {seats} seat(s), not {}", teams.len()))
}

/// One entry of `--teams`.
pub(crate) fn team(text: &str) -> Result<u8, &'static str> {
    text.trim().parse().map_err(|_| "write a whole number up to 255 for each seat, such as 1,1,2,2")
}

fn name_and_choice(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=')
        .map(|(name, choice)| (name.trim().into(), choice.trim().into()))
        .ok_or("write NAME=CHOICE")
}

fn pace(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|pace| (0.01..=60.0).contains(pace)).ok_or("write a number from 0.01 to 60")
}
