use std::path::PathBuf;

use chainfall_rules::Rules;

use super::catalog::base_rules;
use crate::{Catalog, MatchSetup, ModId, ModInfo, Mode, SeatSetup, SetupError};

/// A round as a player asks for it, in the menus or on the command line.
///
/// As a resource it holds what the command line asked for, which the menus start from.
#[derive(bevy_ecs::resource::Resource, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchRequest {
    /// The name of the mode.
    pub mode: String,
    /// Mods to turn on, beside the mode's own and those that are always on.
    pub mods: Vec<String>,
    /// A built-in rule set's name, or a rule file; `None` is `classic`.
    pub rule_set: Option<PathBuf>,
    /// `section.key=value` overrides, applied last.
    pub assignments: Vec<String>,
    /// One for each seat.
    pub seats: Vec<SeatSetup>,
    /// `None` asks for a fresh one each round.
    pub seed: Option<u64>,
    /// See [`MatchSetup::tick_limit`].
    pub tick_limit: Option<u64>,
    /// See [`MatchSetup::piece_limit`].
    pub piece_limit: Option<u32>,
}

impl Default for MatchRequest {
    fn default() -> Self {
        Self {
            mode: Mode::VERSUS.into(),
            mods: Vec::new(),
            rule_set: None,
            assignments: Vec::new(),
            seats: Vec::new(),
            seed: None,
            tick_limit: None,
            piece_limit: None,
        }
    }
}

impl MatchRequest {
    /// For the mode and mods of a round, and nothing else of it.
    pub(super) fn like(setup: &MatchSetup) -> Self {
        let (mode, mods) = (setup.mode.clone(), setup.mods.iter().map(|id| id.name.clone()).collect());
        Self { mode, mods, ..Self::default() }
    }
}

impl Catalog {
    /// The mods that a request turns on, by name.
    pub fn mods_for(&self, request: &MatchRequest) -> Result<Vec<&ModInfo>, SetupError> {
        let asked =
            request.mods.iter().map(String::as_str).chain(self.mode(&request.mode)?.mods.iter().copied());
        let mut mods = asked.map(|name| self.mod_info(name)).collect::<Result<Vec<_>, _>>()?;
        mods.extend(self.mods().iter().filter(|info| info.always_on));
        mods.sort_by_key(|info| info.name);
        mods.dedup_by_key(|info| info.name);
        Ok(mods)
    }

    /// The rules that a round of the same mode, mods and switches has under another rule set and assignments.
    pub fn rules_like(
        &self,
        setup: &MatchSetup,
        rule_set: Option<PathBuf>,
        assignments: Vec<String>,
    ) -> Result<Rules, SetupError> {
        let assignments = [self.flipped_switches(setup), assignments].concat();
        self.rules_for(&MatchRequest { rule_set, assignments, ..MatchRequest::like(setup) })
    }

    /// Those of a round's mods that this build has.
    pub fn mods_of(&self, setup: &MatchSetup) -> Vec<&ModInfo> {
        setup.mods.iter().filter_map(|id| self.mod_info(&id.name).ok()).collect()
    }

    /// The rules of a request: `classic`, then its rule set, its mods, its mode and its assignments.
    pub fn rules_for(&self, request: &MatchRequest) -> Result<Rules, SetupError> {
        let (mode, mods) = (self.mode(&request.mode)?, self.mods_for(request)?);
        let mut rules = base_rules(&mods);
        request.rule_set.iter().try_for_each(|rule_set| rules.apply_named(rule_set))?;
        mods.iter().try_for_each(|info| rules.apply_toml(info.name, info.rules))?;
        rules.apply_toml(mode.name, mode.rules)?;
        request.assignments.iter().try_for_each(|assignment| rules.assign(assignment))?;
        Ok(rules)
    }

    /// Checks a request and settles everything that it leaves open.
    pub fn prepare(&self, request: &MatchRequest) -> Result<MatchSetup, SetupError> {
        let (mods, rules) = (self.mods_for(request)?, self.rules_for(request)?);
        let mut seats = request.seats.clone();
        Self::fit_seats(self.mode(&request.mode)?, &mods, &rules, &mut seats)?;
        Ok(MatchSetup {
            rules: rules.into(),
            seed: request.seed.unwrap_or_else(MatchSetup::fresh_seed),
            mode: request.mode.clone(),
            mods: mods.iter().map(|info| ModId { name: info.name.into(), version: info.version }).collect(),
            seats,
            tick_limit: request.tick_limit,
            piece_limit: request.piece_limit,
        })
    }
}

impl MatchSetup {
    /// An unpredictable seed, short enough to type and to survive any JSON reader.
    pub fn fresh_seed() -> u64 {
        use std::hash::{BuildHasher, RandomState};
        // In a browser these keys are the same on every visit, so the time goes in too.
        RandomState::new().hash_one(chainfall_platform::clock::since_1970()) >> 32
    }
}
