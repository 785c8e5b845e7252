//! The rule sets on offer: built in, in the player's folder, or named on the command line.

use std::path::PathBuf;

use bevy::prelude::*;
use chainfall_core::{Catalog, MatchRequest, MatchSetup};
use chainfall_rules::{Rules, ruleset::BUILT_IN};
use chainfall_store::{Home, Notice, Notices};

use super::choices::Choices;

#[derive(Resource, Default)]
pub(crate) struct RuleSets(pub(super) Vec<RuleSet>);

pub(super) struct RuleSet {
    pub(super) name: String,
    /// What [`MatchRequest::rule_set`] takes.
    pub(super) source: PathBuf,
}

impl RuleSets {
    pub(super) fn named_or_default(&self, name: &str) -> Option<&RuleSet> {
        self.0.iter().find(|set| set.name == name).or(self.0.first())
    }

    /// The name of the rule set that gives exactly the rules of this round, if one does.
    pub(crate) fn name_of(&self, setup: &MatchSetup, catalog: &Catalog) -> Option<&str> {
        let gives_them = |set: &&RuleSet| {
            Self::rules_of(Some(set.source.clone()), setup, catalog).as_ref() == Some(&*setup.rules)
        };
        self.0.iter().find(gives_them).map(|set| set.name.as_str())
    }

    /// The rules that a round of the same mode and mods has under another rule set.
    pub(crate) fn rules_of(
        rule_set: Option<PathBuf>,
        setup: &MatchSetup,
        catalog: &Catalog,
    ) -> Option<Rules> {
        let mut request = MatchRequest::default();
        (request.mode, request.rule_set) = (setup.mode.clone(), rule_set);
        request.mods = setup.mods.iter().map(|id| id.name.clone()).collect();
        catalog.rules_for(&request).ok()
    }
}

/// Runs each time that a set-up screen opens, so that a file dropped in needs no restart.
pub(super) fn find_rule_sets(
    home: Res<Home>,
    catalog: Res<Catalog>,
    asked: Option<Res<MatchRequest>>,
    mut sets: ResMut<RuleSets>,
    mut notices: ResMut<Notices>,
) {
    sets.0 = BUILT_IN.iter().map(|&(name, _)| RuleSet { name: name.into(), source: name.into() }).collect();
    let mut with_every_key = Rules::classic();
    for (key, default) in catalog.mods().iter().flat_map(|info| info.keys.iter().cloned()) {
        with_every_key.declare(key, default);
    }
    for pack in home.pack_files("rules", "toml") {
        match with_every_key.clone().apply_named(&pack.path) {
            Ok(()) if sets.0.iter().any(|set| set.name == pack.name) => {
                notices.push(Notice::new("menus-rules-name-taken").arg("file", pack.path.display()));
            }
            Ok(()) => sets.0.push(RuleSet { name: pack.name, source: pack.path }),
            Err(error) => {
                let line = error.line.map(|line| format!("line {line}: ")).unwrap_or_default();
                notices.push(Notice::broken_pack(&pack.path, line + &error.problem));
            }
        }
    }
    if let Some(source) = asked.and_then(|asked| asked.rule_set.clone())
        && sets.0.iter().all(|set| set.source != source)
    {
        sets.0
            .push(RuleSet { name: source.file_name().unwrap_or_default().to_string_lossy().into(), source });
    }
}

/// `chainfall --rules FILE` opens the menus with that rule set chosen.
pub(super) fn choose_asked_rule_set(
    asked: Option<Res<MatchRequest>>,
    game: Option<Res<chainfall_driver::Game>>,
    sets: Res<RuleSets>,
    mut choices: ResMut<Choices>,
) {
    let source = asked.filter(|_| game.is_none()).and_then(|asked| asked.rule_set.clone());
    if let Some(set) = sets.0.iter().find(|set| Some(&set.source) == source.as_ref()) {
        choices.rules.clone_from(&set.name);
    }
}
