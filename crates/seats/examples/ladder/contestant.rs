use std::{error::Error, fs, str::FromStr};

use chainfall_bot::{
    Bot, Level, Temper,
    mino::MinoBot,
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
/// `blind` switches its versus logic off. A puyo CPU also takes `budget=FUTURES/WIDTH/DEPTH`,
/// `weights=FILE`, and single weights such as `duel_harass=90/700`.
#[derive(Clone)]
pub struct Contestant {
    pub name: String,
    pub style: Style,
    pub level: Level,
    versus: bool,
    budget: Option<Budget>,
    weights: Weights,
}

impl FromStr for Contestant {
    type Err = Box<dyn Error>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut parts = text.split(',');
        let SeatSpec { style, occupant: Occupant::Cpu(level) } = parts.next().unwrap_or_default().parse()?
        else {
            return Err(format!("`{text}` is not a built-in CPU").into());
        };
        let mut it =
            Self { name: text.into(), style, level, versus: true, budget: None, weights: Weights::default() };
        for change in parts {
            match (style, change.split_once('=')) {
                _ if change == "blind" => it.versus = false,
                (Style::Puyo, Some(("budget", sizes))) => {
                    let sizes = sizes.split('/').map(str::parse).collect::<Result<Vec<_>, _>>()?;
                    let [futures, width, depth] = sizes[..] else {
                        return Err("write budget=FUTURES/WIDTH/DEPTH".into());
                    };
                    it.budget = Some(Budget::new(futures, width, depth));
                }
                (Style::Puyo, Some(("weights", path))) => it.weights.apply(&fs::read_to_string(path)?)?,
                (Style::Puyo, Some(_)) => it.weights.apply(&change.replace(['=', '/'], " "))?,
                _ => return Err(format!("`{change}` is not a change that this seat takes").into()),
            }
        }
        Ok(it)
    }
}

impl Contestant {
    pub fn bot(&self, setup: &MatchSetup) -> Box<dyn Bot> {
        let mut temper = Temper::new(self.level, setup.seed);
        (temper.versus, temper.piece_limit) = (self.versus, setup.piece_limit);
        match self.style {
            Style::Puyo => Box::new(retuned(PuyoBot::new(temper), self.weights, self.budget)),
            Style::Mino => Box::new(MinoBot::new(temper)),
        }
    }
}
