//! How a mode or a mod describes itself.

use std::ops::RangeInclusive;

use chainfall_rules::{
    Style,
    ruleset::{Allowed, Key, Value},
};

use crate::MAX_SEATS;

/// What makes one result of a mode better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ranking {
    /// Scores and goals are not ranked. A mode for two seats still keeps its fastest wins over the CPU.
    None,
    /// The higher score.
    HighestScore,
    /// The shorter time to the [goal](crate::Ending::Goal).
    FastestGoal,
    /// The longer time, however it ended.
    LongestTime,
}

/// A way to play, offered in the menus and as `--mode`. Its systems run if [`mode_is`](crate::mode_is).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mode {
    /// What `--mode` takes. Menus show the translations `mode-NAME` and `mode-NAME-about`.
    pub name: &'static str,
    /// How many boards can play it.
    pub seats: RangeInclusive<usize>,
    /// The styles that can.
    pub styles: &'static [Style],
    /// The mods that it turns on.
    pub mods: Vec<&'static str>,
    /// TOML laid over the chosen rule set.
    pub rules: &'static str,
    /// How its records are ranked.
    pub ranking: Ranking,
    /// If it is a race: the lines that it goes to.
    pub race_lines: Option<u32>,
    /// The mode that the menus list for it. That is itself, unless it is another length of a race.
    pub family: &'static str,
}

impl Mode {
    /// Its styles that all of `mods` allow too.
    pub fn styles_with(&self, mods: &[&ModInfo]) -> Vec<Style> {
        self.styles
            .iter()
            .copied()
            .filter(|style| mods.iter().all(|info| info.styles.contains(style)))
            .collect()
    }

    /// The default mode, in which the last board standing wins.
    pub const VERSUS: &'static str = "versus";

    /// A mode for one board, ranked by score.
    pub fn solo(name: &'static str) -> Self {
        Self { seats: 1..=1, ranking: Ranking::HighestScore, ..Self::versus(name) }
    }

    /// A mode for two boards.
    pub fn versus(name: &'static str) -> Self {
        Self {
            name,
            seats: 2..=2,
            styles: &Style::ALL,
            mods: Vec::new(),
            rules: "",
            ranking: Ranking::None,
            race_lines: None,
            family: name,
        }
    }

    /// A mino board's race to so many `lines`. The menus list the mode named `family`, and offer its lengths.
    pub fn race(name: &'static str, family: &'static str, lines: u32) -> Self {
        let race = Self { race_lines: Some(lines), family, ..Self::solo(name) };
        race.with_styles(&[Style::Mino]).with_ranking(Ranking::FastestGoal)
    }

    /// A mode for two to four seats.
    pub fn party(name: &'static str) -> Self {
        Self { seats: 2..=MAX_SEATS, ..Self::versus(name) }
    }

    /// Limits it to these styles.
    #[must_use]
    pub fn with_styles(self, styles: &'static [Style]) -> Self {
        Self { styles, ..self }
    }

    /// Has it turn a mod on.
    #[must_use]
    pub fn with_mod(mut self, name: &'static str) -> Self {
        self.mods.push(name);
        self
    }

    /// Has it override rule keys.
    #[must_use]
    pub fn with_rules(self, rules: &'static str) -> Self {
        Self { rules, ..self }
    }

    /// Changes how its records are ranked.
    #[must_use]
    pub fn with_ranking(self, ranking: Ranking) -> Self {
        Self { ranking, ..self }
    }
}

/// A choice that each seat makes before a round, found in [`SeatSetup::options`](crate::SeatSetup).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeatOption {
    /// Menus show the translations `option-NAME` and `option-NAME-CHOICE`.
    pub name: &'static str,
    /// The choices, the default first.
    pub choices: Vec<&'static str>,
}

/// A mod that a round can have on or off. Its systems run if [`mod_is_on`](crate::mod_is_on).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ModInfo {
    /// What `--mod` takes.
    pub name: &'static str,
    /// Raise it whenever the same buttons would give another game.
    pub version: u32,
    /// The earliest version whose replays it still plays.
    pub oldest_version: u32,
    /// New games have it on without being asked.
    pub always_on: bool,
    /// The styles that it works with.
    pub styles: &'static [Style],
    /// The rule keys that it adds, with their defaults.
    pub keys: Vec<(Key, Value)>,
    /// TOML laid over the chosen rule set.
    pub rules: &'static str,
    /// The choices that it offers each seat.
    pub seat_options: Vec<SeatOption>,
    /// Its flag keys that the menus and the lobby offer, as `switch-SECTION-KEY`, and start with on.
    pub switches: Vec<&'static str>,
    /// Each seat gets a puyo board and a [benched](crate::Benched) mino board, whatever style it asks for.
    pub both_styles: bool,
}

impl ModInfo {
    /// A mod that is off unless `--mod` or a mode asks for it.
    pub fn new(name: &'static str, version: u32) -> Self {
        Self {
            name,
            version,
            oldest_version: version,
            always_on: false,
            styles: &Style::ALL,
            keys: Vec::new(),
            rules: "",
            seat_options: Vec::new(),
            switches: Vec::new(),
            both_styles: false,
        }
    }

    /// Gives each seat a board of [each style](Self::both_styles), for the mod to [swap](crate::swap_boards).
    #[must_use]
    pub fn with_both_styles(self) -> Self {
        Self { both_styles: true, ..self }
    }

    /// Turns it on in every new game. A replay recorded without it still plays without it.
    #[must_use]
    pub fn always_on(self) -> Self {
        Self { always_on: true, ..self }
    }

    /// Opens games from this version on. Its systems must then go by the round's
    /// [`mod_version`](crate::MatchSetup::mod_version).
    #[must_use]
    pub fn playing_from(self, oldest_version: u32) -> Self {
        Self { oldest_version, ..self }
    }

    /// Limits it to these styles.
    #[must_use]
    pub fn with_styles(self, styles: &'static [Style]) -> Self {
        Self { styles, ..self }
    }

    /// Adds the rule key `section.key`; read it with [`Rules::declared`](chainfall_rules::Rules::declared).
    #[must_use]
    pub fn with_key(
        mut self,
        name: impl Into<String>,
        about: &'static str,
        allowed: Allowed,
        default: Value,
    ) -> Self {
        self.keys.push((Key::new(name, about, allowed), default));
        self
    }

    /// Adds a flag key that is off on the command line and in older replays, and a
    /// [switch](Self::switches) in the menus.
    #[must_use]
    pub fn with_switch(mut self, name: &'static str, about: &'static str) -> Self {
        self.switches.push(name);
        self.with_key(name, about, Allowed::Flag, Value::Flag(false))
    }

    /// Adds a rule key that holds a number; read it with [`Rules::number`](chainfall_rules::Rules::number).
    #[must_use]
    pub fn with_number(
        self,
        name: impl Into<String>,
        about: &'static str,
        range: RangeInclusive<u32>,
        default: u32,
    ) -> Self {
        self.with_key(name, about, Allowed::Number(range), Value::Number(default))
    }

    /// Has it override rule keys.
    #[must_use]
    pub fn with_rules(self, rules: &'static str) -> Self {
        Self { rules, ..self }
    }

    /// Offers each seat a choice; the first is the default.
    #[must_use]
    pub fn with_seat_option(
        mut self,
        name: &'static str,
        choices: impl IntoIterator<Item = &'static str>,
    ) -> Self {
        self.seat_options.push(SeatOption { name, choices: choices.into_iter().collect() });
        self
    }
}
