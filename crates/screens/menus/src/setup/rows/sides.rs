//! The rows that only three or four seats need: who is against whom.

use chainfall_rules::aim::Targeting;
use chainfall_ui::{act, prelude::*};

use super::Rows;
use crate::setup::choices::Choices;

impl Rows<'_> {
    /// Shown for two seats too, so that the cards stay put as a third is filled.
    pub(in crate::setup) fn sides(&self) -> Item {
        let is_party = self.plan.game.seats.len() > 2;
        let options = [(false, "menus-free-for-all"), (true, "menus-teams")];
        let choose = act::edit(|choices: &mut Choices, teams| choices.teams = teams);
        Item::choice("menus-sides", options, is_party && self.choices.teams, choose)
            .enabled(is_party)
            .help(if is_party { "menus-sides-help" } else { "menus-sides-closed-help" })
    }

    pub(super) fn aim(&self) -> Option<Item> {
        let (current, offered) = self.plan.aim.clone()?;
        let by_rule = self.plan.rules.as_ref()?.versus.targeting;
        let options = offered.into_iter().map(|aim| (aim, self.locale.named("aim", aim.word())));
        let choose = act::edit(move |choices: &mut Choices, aim: Targeting| {
            choices.targeting = (aim != by_rule).then(|| aim.word().into())
        });
        Some(
            Item::choice("menus-aim", options, current, choose)
                .help(self.locale.about("aim", current.word())),
        )
    }
}
