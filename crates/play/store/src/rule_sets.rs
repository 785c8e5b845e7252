//! The rule sets on offer: built in, in the player's folder, or named on the command line.

use std::path::PathBuf;

use bevy_ecs::prelude::*;
use chainfall_core::{Catalog, MatchRequest, MatchSetup};
use chainfall_rules::{
    Rules,
    ruleset::{BUILT_IN, RuleError},
};

use crate::{Home, Notice, Notices};

/// The first release had no built-in set of this name, so a player's own pack may have it.
const ONCE_FREE_NAME: &str = "modern";

/// The rule sets that [`find_rule_sets`] last found, the built-in ones first.
#[derive(Resource, Debug, Default)]
pub struct RuleSets(Vec<RuleSet>);

/// One rule set that can be chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleSet {
    /// What menus and settings call it.
    pub name: String,
    /// What [`MatchRequest::rule_set`] takes.
    pub source: PathBuf,
}

impl RuleSets {
    /// Each of them.
    pub fn all(&self) -> &[RuleSet] {
        &self.0
    }

    /// The one of this name, in any case.
    pub fn named(&self, name: &str) -> Option<&RuleSet> {
        self.0.iter().find(|set| set.name.eq_ignore_ascii_case(name))
    }

    /// The name of the one that gives exactly the rules of this round, if one does.
    pub fn name_of(&self, setup: &MatchSetup, catalog: &Catalog) -> Option<&str> {
        let gives_them = |set: &&RuleSet| {
            catalog
                .rules_like(setup, Some(set.source.clone()), Vec::new())
                .is_ok_and(|rules| rules == *setup.rules)
        };
        self.0.iter().find(gives_them).map(|set| set.name.as_str())
    }
}

/// Says why a rule pack with this text would be skipped, if it would.
pub fn check_rule_set(text: &str, catalog: &Catalog) -> Result<(), String> {
    with_every_key(catalog).apply_toml("", text).map_err(fault)
}

fn with_every_key(catalog: &Catalog) -> Rules {
    let mut rules = Rules::classic();
    for (key, default) in catalog.mods().iter().flat_map(|info| info.keys.iter().cloned()) {
        rules.declare(key, default);
    }
    rules
}

pub(crate) fn fault(error: RuleError) -> String {
    error.line.map(|line| format!("line {line}: ")).unwrap_or_default() + &error.problem
}

/// A system for a screen to run as it opens, so that a file dropped in needs no restart.
pub fn find_rule_sets(
    home: Res<Home>,
    catalog: Res<Catalog>,
    asked: Option<Res<MatchRequest>>,
    mut sets: ResMut<RuleSets>,
    mut notices: ResMut<Notices>,
) {
    sets.0 = BUILT_IN.iter().map(|&(name, _)| RuleSet { name: name.into(), source: name.into() }).collect();
    let with_every_key = with_every_key(&catalog);
    for pack in home.pack_files("rules", "toml") {
        match with_every_key.clone().apply_named(&pack.path) {
            Ok(()) if pack.name.eq_ignore_ascii_case(ONCE_FREE_NAME) => {
                sets.0.push(RuleSet { name: format!("{}.toml", pack.name), source: pack.path });
            }
            Ok(()) if sets.named(&pack.name).is_some() => {
                notices.push(Notice::new("menus-rules-name-taken").arg("file", pack.path.display()));
            }
            Ok(()) => sets.0.push(RuleSet { name: pack.name, source: pack.path }),
            Err(error) => notices.push(Notice::broken_pack(&pack.path, fault(error))),
        }
    }
    if let Some(source) = asked.and_then(|asked| asked.rule_set.clone())
        && sets.0.iter().all(|set| set.source != source)
    {
        sets.0
            .push(RuleSet { name: source.file_name().unwrap_or_default().to_string_lossy().into(), source });
    }
}
