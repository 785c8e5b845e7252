//! The rows of a set-up screen.

mod character;
mod occupant;
mod seat;
mod sides;
mod start;

use bevy::prelude::*;
use chainfall_rules::Rules;
use chainfall_ui::{act, prelude::*};

use super::{
    choices::{Choices, FIRST_TO, SeatChoice},
    plan::{Offer, Plan},
    rule_choice::choose_rules,
};
use crate::words;

const MARGINS: [u32; 12] = [0, 16, 32, 48, 64, 96, 128, 192, 256, 384, 512, NO_MARGIN];
/// Longer than any round.
const NO_MARGIN: u32 = 1_000_000;

pub(super) struct Rows<'a> {
    plan: &'a Plan<'a>,
    offer: &'a Offer<'a, 'a>,
    /// For each seat.
    missing_programs: Vec<bool>,
    choices: &'a Choices,
    locale: &'a Locale,
}

/// The usual values with the rules' own and the chosen one among them, in order.
fn ladder(usual: &[u32], by_rule: u32, chosen: u32) -> Vec<u32> {
    let mut values = [usual, &[by_rule, chosen]].concat();
    values.sort_unstable();
    values.dedup();
    values
}

impl<'a> Rows<'a> {
    pub(super) fn new(plan: &'a Plan<'a>, offer: &'a Offer<'a, 'a>) -> Self {
        let missing_programs = plan.game.seats.iter().map(|seat| seat.check().is_err()).collect();
        Self { plan, offer, missing_programs, choices: &offer.choices, locale: &offer.locale }
    }
}

impl Rows<'_> {
    pub(super) fn of_solo(&self) -> Vec<Item> {
        let mut items = vec![self.start()];
        items.extend(self.length());
        items.extend(self.style(0));
        items.extend(self.program(0));
        items.extend(self.options(0));
        items.extend(self.bot_pace());
        items.push(self.rule_set());
        items.extend(self.mod_switches());
        items
    }

    /// What stands under the cards.
    pub(super) fn of_match(&self) -> Vec<Item> {
        let mut items = vec![self.first_to(), self.rule_set()];
        items.extend(self.plan.rules.as_ref().map(|rules| self.margin(rules)));
        items.extend(self.aim());
        items.extend(self.bot_pace());
        items.extend(self.mod_switches());
        items
    }

    fn set_seat<T, F: Fn(&mut SeatChoice, T) + Send + Sync + 'static>(
        &self,
        seat: usize,
        change: F,
    ) -> impl Fn(&mut World, T) + Send + Sync + use<T, F> {
        let company = self.plan.company;
        act::edit(move |choices: &mut Choices, value| change(choices.seat_mut(company, seat), value))
    }

    pub(super) fn mode(&self) -> Option<Item> {
        let modes: Vec<_> = self
            .plan
            .company
            .modes(&self.offer.catalog)
            .map(|mode| (mode.name, self.locale.named("mode", mode.name)))
            .collect();
        let (current, choose) = (
            self.plan.mode.name,
            act::edit(|choices: &mut Choices, name: &str| choices.versus_mode = name.into()),
        );
        (modes.len() > 1).then(|| {
            Item::choice("menus-mode", modes, current, choose).help(self.locale.about("mode", current))
        })
    }

    fn length(&self) -> Option<Item> {
        let family = self.offer.catalog.modes().iter().filter(|mode| mode.family == self.plan.mode.family);
        let mut lengths: Vec<_> = family.filter_map(|mode| Some((mode.race_lines?, mode.name))).collect();
        lengths.sort_unstable();
        let options = lengths.iter().map(|&(lines, name)| (name, Phrase::literal(lines)));
        let choose = act::edit(|choices: &mut Choices, name: &str| choices.solo_mode = name.into());
        (lengths.len() > 1).then(|| {
            Item::choice("menus-lines", options, self.plan.mode.name, choose).help("menus-lines-help")
        })
    }

    fn first_to(&self) -> Item {
        let options = FIRST_TO.map(|wins| (wins, Phrase::new("menus-wins").arg("wins", wins)));
        Item::choice(
            "menus-first-to",
            options,
            self.choices.first_to,
            act::edit(|choices: &mut Choices, wins| choices.first_to = wins),
        )
        .help("menus-first-to-help")
    }

    fn rule_set(&self) -> Item {
        let options = self
            .offer
            .rule_sets
            .all()
            .iter()
            .map(|set| (set.name.clone(), self.locale.named("rules", &set.name)));
        let current = self.plan.rule_set;
        let built_in = self.locale.has(&format!("rules-{current}-about"));
        let choose = act::run_with(choose_rules);
        Item::choice("menus-rules", options, current.to_owned(), choose).help(if built_in {
            self.locale.about("rules", current)
        } else {
            "menus-rules-pack-help".into()
        })
    }

    fn margin(&self, rules: &Rules) -> Item {
        let by_rule = rules.jammer.margin_seconds;
        let current = self.choices.margin_seconds.unwrap_or(by_rule);
        let name = |seconds| match seconds {
            NO_MARGIN => Phrase::new("ui-off"),
            _ => mark_usual(Phrase::new("menus-seconds").arg("seconds", seconds), seconds == by_rule),
        };
        let options = ladder(&MARGINS, by_rule, current).into_iter().map(|seconds| (seconds, name(seconds)));
        let choose = act::edit(move |choices: &mut Choices, seconds| {
            choices.margin_seconds = (seconds != by_rule).then_some(seconds)
        });
        Item::choice("menus-margin", options, current, choose).help("menus-margin-help")
    }

    fn mod_switches(&self) -> impl Iterator<Item = Item> {
        let keys = self.plan.mods.iter().flat_map(|info| &info.switches).map(|key| self.key_switch(key));
        // Last, since they come and go with their mods.
        self.offer.catalog.optional_mods().map(|info| self.mod_switch(info.name)).chain(keys)
    }

    fn key_switch(&self, key: &'static str) -> Item {
        let switch = act::edit(move |choices: &mut Choices, on: bool| {
            choices.switched_off.retain(|known| known != key);
            choices.switched_off.extend((!on).then(|| key.to_owned()));
        });
        let on = self.plan.rules.as_ref().and_then(|rules| rules.declared(key)?.flag()) == Some(true);
        let is_fixed = self.offer.command_line.as_ref().is_some_and(|request| request.assigns(key));
        let name = words::switch_name(key);
        Item::toggle(self.locale.named("switch", &name), on, switch)
            .enabled(!is_fixed)
            .help(self.locale.about("switch", &name))
    }

    fn mod_switch(&self, name: &'static str) -> Item {
        let switch = act::edit(move |choices: &mut Choices, on: bool| {
            choices.mods.retain(|known| known != name);
            choices.mods.extend(on.then(|| name.to_owned()));
        });
        let on = self.plan.mods.iter().any(|info| info.name == name);
        Item::toggle(self.locale.named("mod", name), on, switch).help(self.locale.about("mod", name))
    }
}

fn mark_usual(value: Phrase, usual: bool) -> Phrase {
    if usual { Phrase::new("menus-usual").arg("value", value) } else { value }
}
