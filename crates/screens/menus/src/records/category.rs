//! Which results may be compared.

use chainfall_core::{Catalog, MatchSetup};
use chainfall_rules::Style;
use serde::{Deserialize, Serialize};

/// Rules are told apart by what they change, not by their name. So an edited rule file or a `--set`
/// starts a table of its own, while a key added in a later release moves no record.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Category {
    pub(super) mode: String,
    pub(super) style: Style,
    /// The CPU that was beaten, in a versus mode.
    pub(super) against: Option<Opponent>,
    /// Every departure from the mode as it is played under `classic`.
    #[serde(default)]
    pub(super) changes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Opponent {
    pub(super) cpu: u8,
    pub(super) style: Style,
}

impl Category {
    /// Where a result of `seat` in this round belongs.
    pub(crate) fn of(setup: &MatchSetup, seat: usize, against: Option<Opponent>, catalog: &Catalog) -> Self {
        let usual: Vec<_> =
            catalog.rules_like(setup, None, Vec::new()).iter().flat_map(|rules| rules.entries()).collect();
        let changed = setup.rules.entries().filter(|entry| !usual.contains(entry));
        let mut changes: Vec<_> = changed.map(|(key, value)| format!("{}={value}", key.name)).collect();

        let implied = catalog.mode(&setup.mode).map(|mode| &mode.mods[..]).unwrap_or_default();
        changes.extend(
            setup
                .mods
                .iter()
                .filter(|id| !implied.contains(&id.name.as_str()))
                .map(|id| format!("mod={}", id.name)),
        );
        for (index, board) in setup.seats.iter().enumerate() {
            let whose = if index == seat { "player" } else { "cpu" };
            changes.extend(board.rate.map(|rate| format!("{whose}.rate={rate}")));
        }
        changes.extend(setup.tick_limit.map(|ticks| format!("limit.ticks={ticks}")));
        changes.extend(setup.piece_limit.map(|pieces| format!("limit.pieces={pieces}")));
        changes.sort();
        Self { mode: setup.mode.clone(), style: setup.seats[seat].style, against, changes }
    }
}
