//! The rule sets on offer: built in, in the player's folder, or named on the command line.

use std::path::PathBuf;

use bevy::prelude::*;
use chainfall_core::{Catalog, MatchRequest, MatchSetup};
use chainfall_rules::{Rules, ruleset::BUILT_IN, text::excerpt};
use chainfall_store::{Home, Notice, Notices};

use super::choices::Choices;

#[derive(Resource, Default)]
pub(crate) struct RuleSets {
    pub(super) all: Vec<RuleSet>,
    /// The one from `--rules`, which outranks the saved choice until the player picks another.
    pub(super) asked: Option<String>,
}

pub(super) struct RuleSet {
    pub(super) name: String,
    /// What [`MatchRequest::rule_set`] takes.
    pub(super) source: PathBuf,
}

impl RuleSets {
    pub(super) fn chosen(&self, choices: &Choices) -> Option<&RuleSet> {
        self.named(self.asked.as_ref().unwrap_or(&choices.rules)).or(self.all.first())
    }

    fn named(&self, name: &str) -> Option<&RuleSet> {
        self.all.iter().find(|set| set.name.eq_ignore_ascii_case(name))
    }

    /// The name of the rule set that gives exactly the rules of this round, if one does.
    pub(crate) fn name_of(&self, setup: &MatchSetup, catalog: &Catalog) -> Option<&str> {
        let gives_them = |set: &&RuleSet| {
            catalog
                .rules_like(setup, Some(set.source.clone()), Vec::new())
                .is_ok_and(|rules| rules == *setup.rules)
        };
        self.all.iter().find(gives_them).map(|set| set.name.as_str())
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
    sets.all = BUILT_IN.iter().map(|&(name, _)| RuleSet { name: name.into(), source: name.into() }).collect();
    let mut with_every_key = Rules::classic();
    for (key, default) in catalog.mods().iter().flat_map(|info| info.keys.iter().cloned()) {
        with_every_key.declare(key, default);
    }
    for pack in home.pack_files("rules", "toml") {
        match with_every_key.clone().apply_named(&pack.path) {
            Ok(()) if sets.named(&pack.name).is_some() => {
                notices.push(Notice::new("menus-rules-name-taken").arg("file", pack.path.display()));
            }
            Ok(()) => sets.all.push(RuleSet { name: pack.name, source: pack.path }),
            Err(error) => {
                let line = error.line.map(|line| format!("line {line}: ")).unwrap_or_default();
                notices.push(Notice::broken_pack(&pack.path, line + &error.problem));
            }
        }
    }
    if let Some(source) = asked.and_then(|asked| asked.rule_set.clone())
        && sets.all.iter().all(|set| set.source != source)
    {
        sets.all
            .push(RuleSet { name: source.file_name().unwrap_or_default().to_string_lossy().into(), source });
    }
}

pub(super) fn check_first_choice(
    asked: Option<Res<MatchRequest>>,
    choices: Res<Choices>,
    mut sets: ResMut<RuleSets>,
    mut notices: ResMut<Notices>,
) {
    let source = asked.and_then(|asked| asked.rule_set.clone());
    sets.asked = sets.all.iter().find(|set| Some(&set.source) == source.as_ref()).map(|set| set.name.clone());
    if sets.asked.is_none() && sets.named(&choices.rules).is_none() {
        notices.push(Notice::new("menus-rules-missing").arg("name", excerpt(&choices.rules)));
    }
}

/// The name of each rule set on offer now, with what [`MatchRequest::rule_set`] takes for it.
pub fn rule_sets(world: &mut World) -> Vec<(String, PathBuf)> {
    _ = world.run_system_cached(find_rule_sets);
    world
        .get_resource_or_init::<RuleSets>()
        .all
        .iter()
        .map(|set| (set.name.clone(), set.source.clone()))
        .collect()
}
