//! Which results may be compared.

use chainfall_core::{Catalog, MatchSetup};
use chainfall_driver::Holder;
use chainfall_rules::Style;
use serde::{Deserialize, Serialize};

/// Rules are told apart by what they change, not by their name. So an edited rule file or a `--set`
/// starts a table of its own, while a key added in a later release moves no record.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Category {
    pub(super) mode: String,
    pub(super) style: Style,
    /// The CPU that was beaten, in a versus mode. Any further seats are among the changes.
    pub(super) against: Option<Opponent>,
    /// Every departure from the mode as it is played under `classic`.
    #[serde(default)]
    pub(super) changes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Opponent {
    /// The built-in CPU's level, or 0 for a mod's.
    pub(super) cpu: u8,
    pub(super) style: Style,
    /// The name of a mod's CPU.
    pub(super) name: Option<String>,
}

fn is_further_seat(change: &str) -> bool {
    let whose = change.strip_prefix("cpu.").and_then(|rest| rest.split_once('='));
    whose.is_some_and(|(nth, _)| nth.parse::<u8>().is_ok())
}

fn is_team(change: &str) -> bool {
    change.split_once('=').is_some_and(|(key, _)| key.ends_with(".team") && !key.contains(".option."))
}

impl Opponent {
    /// `None` unless a CPU holds the seat.
    pub(super) fn of(holder: &Holder, style: Style) -> Option<Self> {
        match holder {
            Holder::Cpu(level) => Some(Self { cpu: *level, style, name: None }),
            Holder::NamedCpu(name) => Some(Self { cpu: 0, style, name: Some(name.clone()) }),
            _ => None,
        }
    }

    fn as_seat(&self) -> String {
        let Self { cpu, style, name } = self;
        name.as_ref().map_or_else(|| format!("{style}:cpu{cpu}"), |name| format!("{style}:cpu={name}"))
    }
}

impl Category {
    /// How many seats there were beyond the person's and the first CPU's.
    pub(super) fn further_seats(&self) -> usize {
        self.changes.iter().filter(|change| is_further_seat(change)).count()
    }

    pub(super) fn has_teams(&self) -> bool {
        self.changes.iter().any(|change| is_team(change))
    }

    /// Whether it departs from its rule set in more than who played.
    pub(super) fn has_own_terms(&self) -> bool {
        let mut changes = self.changes.iter().filter(|change| !is_further_seat(change) && !is_team(change));
        changes
            .any(|change| ["mod=", "player.", "cpu.", "limit."].iter().any(|kind| change.starts_with(kind)))
    }

    /// The mods' switches that are not as its mode has them: each key, and whether it is on.
    pub(super) fn switches(&self, catalog: &Catalog) -> Vec<(&str, bool)> {
        let is_switch = |key: &str| catalog.mods().iter().any(|info| info.switches.contains(&key));
        let changes = self.changes.iter().filter_map(|change| change.split_once('='));
        changes.filter(|(key, _)| is_switch(key)).map(|(key, value)| (key, value == "true")).collect()
    }

    /// Whether its mode gives every seat both styles, so that naming one would mislead.
    pub(super) fn has_both_styles(&self, catalog: &Catalog) -> bool {
        let mut mods = catalog.mode(&self.mode).into_iter().flat_map(|mode| &mode.mods);
        mods.any(|name| catalog.mod_info(name).is_ok_and(|info| info.both_styles))
    }

    /// Pieces that can be learnt by heart are a game of their own.
    pub(crate) fn with_seed(mut self, chosen_seed: Option<u64>) -> Self {
        self.changes.extend(chosen_seed.map(|seed| format!("seed={seed}")));
        self
    }

    /// A CPU that is held to a pace is another opponent.
    pub(super) fn with_pace(mut self, pieces_per_second: Option<f64>) -> Self {
        let pace = pieces_per_second.filter(|_| self.against.is_some());
        self.changes.extend(pace.map(|pace| format!("cpu.pace={pace:.2}")));
        self
    }

    /// Where a result of `seat` in this round belongs. `cpus` hold all the other seats, in order.
    pub(crate) fn of(setup: &MatchSetup, seat: usize, cpus: &[Opponent], catalog: &Catalog) -> Self {
        let usual: Vec<_> =
            catalog.rules_like(setup, None, Vec::new()).iter().flat_map(|rules| rules.entries()).collect();
        let changed = setup.rules.entries().filter(|entry| !usual.contains(entry));
        let mut changes: Vec<_> = changed.map(|(key, value)| format!("{}={value}", key.name)).collect();

        changes.extend(catalog.flipped_switches(setup));

        let implied = catalog.mode(&setup.mode).map(|mode| &mode.mods[..]).unwrap_or_default();
        changes.extend(
            setup
                .mods
                .iter()
                .filter(|id| !implied.contains(&id.name.as_str()))
                .map(|id| format!("mod={}", id.name)),
        );
        let options: Vec<_> =
            catalog.mods_of(setup).into_iter().flat_map(|info| &info.seat_options).collect();
        let is_usual = |name: &str, choice: &str| {
            options.iter().any(|option| option.name == name && option.choices.first() == Some(&choice))
        };
        let has_both_styles = catalog.mods_of(setup).iter().any(|info| info.both_styles);
        for (index, board) in setup.seats.iter().enumerate() {
            let whose = match index - usize::from(index > seat) {
                _ if index == seat => "player".into(),
                0 => "cpu".into(),
                nth => {
                    changes.extend(cpus.get(nth).map(|cpu| format!("cpu.{}={}", nth + 1, cpu.as_seat())));
                    format!("cpu.{}", nth + 1)
                }
            };
            changes.extend(board.rate.map(|rate| format!("{whose}.rate={rate}")));
            changes.extend(board.team.map(|team| format!("{whose}.team={team}")));
            changes.extend(
                board
                    .second_style
                    .filter(|_| !has_both_styles)
                    .map(|style| format!("{whose}.second_style={style}")),
            );
            let chosen = board.options.iter().filter(|(name, choice)| !is_usual(name, choice));
            changes.extend(chosen.map(|(name, choice)| format!("{whose}.option.{name}={choice}")));
        }
        changes.extend(setup.tick_limit.map(|ticks| format!("limit.ticks={ticks}")));
        changes.extend(setup.piece_limit.map(|pieces| format!("limit.pieces={pieces}")));
        changes.sort();
        Self {
            mode: setup.mode.clone(),
            style: setup.seats[seat].style,
            against: cpus.first().cloned(),
            changes,
        }
    }
}
