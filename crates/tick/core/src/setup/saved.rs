use serde::{Deserialize, Serialize};

use super::catalog::base_rules;
use crate::{Catalog, MatchSetup, ModId, SeatSetup, SetupError};

/// A [`MatchSetup`] as replays store it and peers send it, not yet checked.
///
/// Write it in a self-describing format such as JSON: keys added later default to the old behaviour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are those of `MatchSetup`, with the rules as TOML")]
pub struct SavedSetup {
    pub rules: String,
    pub seed: u64,
    pub mode: String,
    pub mods: Vec<ModId>,
    pub seats: Vec<SeatSetup>,
    #[serde(default)]
    pub tick_limit: Option<u64>,
    #[serde(default)]
    pub piece_limit: Option<u32>,
}

impl From<&MatchSetup> for SavedSetup {
    fn from(setup: &MatchSetup) -> Self {
        let MatchSetup { rules, seed, mode, mods, seats, tick_limit, piece_limit } = setup.clone();
        Self { rules: rules.to_toml(), seed, mode, mods, seats, tick_limit, piece_limit }
    }
}

impl Catalog {
    /// Checks a set-up from a file or a peer. Exactly the mods that it names are on.
    pub fn open(&self, saved: &SavedSetup) -> Result<MatchSetup, SetupError> {
        let SavedSetup { rules: text, seed, mode, mods, mut seats, tick_limit, piece_limit } = saved.clone();
        let mut infos = Vec::new();
        for id in &mods {
            let info = self.mod_info(&id.name)?;
            if id.version != info.version && !(info.oldest_version..info.version).contains(&id.version) {
                return Err(SetupError::ModVersion {
                    name: id.name.clone(),
                    wanted: id.version,
                    found: info.version,
                });
            }
            infos.push(info);
        }
        let known_mode = self.mode(&mode)?;
        if let Some(name) = known_mode.mods.iter().find(|name| infos.iter().all(|info| info.name != **name)) {
            return Err(SetupError::ModOff { mode: known_mode.name, name });
        }
        let mut rules = base_rules(&infos);
        rules.apply_toml("the game's rules", &text)?;
        Self::fit_seats(known_mode, &infos, &rules, &mut seats)?;
        Ok(MatchSetup { rules: rules.into(), seed, mode, mods, seats, tick_limit, piece_limit })
    }
}
