//! Which rule set the set-up screens start from.

use bevy::{ecs::system::SystemParam, prelude::*};
use chainfall_core::MatchRequest;
use chainfall_rules::text::excerpt;
use chainfall_store::{Notice, Notices, RuleSet, RuleSets};

use super::choices::Choices;

/// The rule set from `--rules`, which outranks the saved choice until the player picks another.
#[derive(Resource, Default)]
pub(super) struct AskedRules(pub(super) Option<String>);

/// The rule set that the next game from the menus has.
#[derive(SystemParam)]
pub(crate) struct ChosenRules<'w> {
    asked: Res<'w, AskedRules>,
    choices: Res<'w, Choices>,
    sets: Res<'w, RuleSets>,
}

impl ChosenRules<'_> {
    pub(crate) fn get(&self) -> Option<&RuleSet> {
        self.sets.named(self.asked.0.as_ref().unwrap_or(&self.choices.rules)).or(self.sets.all().first())
    }
}

pub(super) fn check_first_choice(
    request: Option<Res<MatchRequest>>,
    choices: Res<Choices>,
    sets: Res<RuleSets>,
    mut asked: ResMut<AskedRules>,
    mut notices: ResMut<Notices>,
) {
    let source = request.and_then(|request| request.rule_set.clone());
    asked.0 = sets.all().iter().find(|set| Some(&set.source) == source.as_ref()).map(|set| set.name.clone());
    if asked.0.is_none() && sets.named(&choices.rules).is_none() {
        notices.push(Notice::new("menus-rules-missing").arg("name", excerpt(&choices.rules)));
    }
}

pub(super) fn choose_rules(
    In(name): In<String>,
    mut asked: ResMut<AskedRules>,
    mut choices: ResMut<Choices>,
) {
    asked.0 = None;
    choices.rules = name;
}
