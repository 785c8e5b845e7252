#![expect(clippy::disallowed_methods, reason = "a tool for developers uses the real machine")]

use std::{error::Error, fs, str::FromStr, time::Duration};

use chainfall_bot::{
    Bot, Dial, Habit, Level, Temper,
    mino::{MinoBot, training::Network},
    puyo::{
        Budget, PuyoBot,
        tuning::{Weights, retuned},
    },
};
use chainfall_core::MatchSetup;
use chainfall_rules::Style;
use chainfall_seats::{Occupant, SeatSpec};

/// A CPU seat, such as `puyo:cpu5`, and changes to it after commas.
///
/// `dial=N` and `habit=NAME` set its strength and habit, `blind` switches its versus logic off, and `pps=X` holds it to a pace.
/// A puyo CPU also takes `budget=FUTURES/WIDTH/DEPTH`,
/// `weights=FILE`, and single weights such as `aim_points=20/900`. A mino CPU takes `width=N`,
/// `weights=FILE`, and after that `tactics=N/N/...`: how far each of its tactics is from the usual one.
///
/// An outside bot, `mino:tbp=PROGRAM`, takes `ms=X` (12): its time for each move.
#[derive(Clone)]
pub struct Contestant {
    pub name: String,
    pub style: Style,
    pub level: Level,
    dial: Option<Dial>,
    habit: Habit,
    pub pace: Option<f64>,
    versus: bool,
    budget: Option<Budget>,
    /// Lines that replace those of the weights that it would play with.
    changes: String,
    /// In place of those that suit the rules.
    network: Option<&'static Network>,
    width: Option<usize>,
    /// An outside bot, and its time for each move.
    program: Option<(String, Duration)>,
}

impl FromStr for Contestant {
    type Err = Box<dyn Error>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut parts = text.split(',');
        let SeatSpec { style, occupant } = parts.next().unwrap_or_default().parse()?;
        let (level, program) = match occupant {
            Occupant::Cpu(level) => (level, None),
            Occupant::Program(program) if Occupant::PROGRAMS_CAN_RUN => {
                (Level::MAX, Some((program, Duration::from_millis(12))))
            }
            _ => return Err(format!("`{text}` is neither a built-in CPU nor an outside bot").into()),
        };
        let mut it = Self {
            name: text.into(),
            style,
            level,
            dial: None,
            habit: Habit::Balanced,
            pace: None,
            versus: true,
            budget: None,
            changes: String::new(),
            network: None,
            width: None,
            program,
        };
        for change in parts {
            match (style, change.split_once('=')) {
                _ if change == "blind" => it.versus = false,
                (_, Some(("dial", number))) => it.dial = Some(dial_numbered(number)?),
                (_, Some(("habit", name))) => it.habit = habit_named(name)?,
                (_, Some(("pps", pace))) => it.pace = Some(pace.parse()?),
                (_, Some(("ms", time))) => {
                    let (_, allowed) = it.program.as_mut().ok_or("only an outside bot takes `ms`")?;
                    *allowed = Duration::try_from_secs_f64(time.parse::<f64>()? / 1000.0)?;
                }
                (Style::Puyo, Some(("budget", sizes))) => it.budget = Some(sizes.parse()?),
                (Style::Puyo, Some(("weights", path))) => it.change(&fs::read_to_string(path)?)?,
                (Style::Puyo, Some(_)) => it.change(&change.replace(['=', '/'], " "))?,
                (Style::Mino, Some(("width", width))) => it.width = Some(width.parse()?),
                (Style::Mino, Some(("weights", path))) => {
                    let network =
                        Network::from_bytes(&fs::read(path)?).ok_or("the weights do not fit the network")?;
                    it.network = Some(Box::leak(Box::new(network)));
                }
                (Style::Mino, Some(("tactics", changes))) => {
                    let network = it.network.ok_or("`tactics` goes after `weights`")?;
                    it.network = Some(Box::leak(Box::new(with_tactics(network, changes)?)));
                }
                _ => return Err(format!("`{change}` is not a change that this seat takes").into()),
            }
        }
        Ok(it)
    }
}

impl Contestant {
    /// The CPU of this style, dial and habit.
    pub fn at(style: Style, dial: u16, habit: Habit) -> Result<Self, Box<dyn Error>> {
        format!("{style}:cpu1,dial={dial},habit={}", habit.name()).parse()
    }

    /// Whether the two are on the dial, where neighbouring settings play much alike.
    pub fn resembles(&self, other: &Self) -> bool {
        self.dial.is_some() && other.dial.is_some() && self.style == other.style
    }

    /// Replaces the puyo weights that `text` names.
    pub fn change(&mut self, text: &str) -> Result<(), String> {
        Weights::against(None).apply(text)?;
        self.changes = format!("{}\n{}", self.changes, text.trim_start_matches('\u{feff}'));
        Ok(())
    }

    pub fn weights(&self, opponent: Option<Style>) -> Weights {
        let mut weights = Weights::against(opponent);
        weights.apply(&self.changes).expect("checked as they were added");
        weights
    }

    pub fn bot(&self, setup: &MatchSetup, opponent: Option<Style>, twins: usize) -> Box<dyn Bot> {
        #[cfg(all(feature = "tbp", not(target_family = "wasm")))]
        if let Some((program, time_a_move)) = &self.program {
            return Box::new(chainfall_tbp::OutsideBot::new(program, *time_a_move));
        }
        // With one seed, like CPUs would mirror each other.
        let mut temper = Temper::new(self.level, setup.seed ^ (twins as u64) << 48);
        (temper.versus, temper.piece_limit, temper.paced) =
            (self.versus, setup.piece_limit, self.pace.is_some());
        (temper.dial, temper.habit) = (self.dial, self.habit);
        match self.style {
            Style::Puyo => Box::new(retuned(PuyoBot::new(temper), self.weights(opponent), self.budget)),
            Style::Mino => Box::new(match self.network {
                Some(network) => MinoBot::new(temper).with_search(network, self.width),
                None => MinoBot::new(temper).with_width(self.width),
            }),
        }
    }
}

fn with_tactics(network: &Network, changes: &str) -> Result<Network, Box<dyn Error>> {
    let mut rows: Vec<_> = network.rows().collect();
    for (weight, change) in rows.last_mut().into_iter().flatten().zip(changes.split('/')) {
        *weight = change.parse()?;
    }
    let bytes: Vec<_> = rows.into_iter().flatten().flat_map(i16::to_le_bytes).collect();
    Ok(Network::from_bytes(&bytes).ok_or("the weights do not fit the network")?)
}

fn dial_numbered(text: &str) -> Result<Dial, String> {
    let number = text.parse().ok().filter(|&number| number <= Dial::MAX.hundredths());
    number.map(Dial::new).ok_or_else(|| format!("`{text}` is not a dial; write 0 to 500"))
}

pub fn habit_named(name: &str) -> Result<Habit, String> {
    let habit = Habit::ALL.iter().copied().find(|habit| habit.name() == name);
    habit.ok_or_else(|| format!("there is no habit `{name}`"))
}
