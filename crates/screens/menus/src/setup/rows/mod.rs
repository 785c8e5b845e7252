//! The rows of a set-up screen.

mod occupant;

use bevy::prelude::*;
use chainfall_controls::KeyHints;
use chainfall_core::{Catalog, SeatOption};
use chainfall_rules::Rules;
use chainfall_seats::Cpus;
use chainfall_store::RuleSets;
use chainfall_ui::{Touching, act, prelude::*};

use super::{
    choices::{Choices, Company, FIRST_TO, SeatChoice},
    plan::{Offer, Plan},
    rule_choice::choose_rules,
};
use crate::play::{self, StartGame};

const MARGINS: [u32; 12] = [0, 16, 32, 48, 64, 96, 128, 192, 256, 384, 512, NO_MARGIN];
/// Longer than any round.
const NO_MARGIN: u32 = 1_000_000;
const RATES: [u32; 15] = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 120, 150, 200, 300, 500];

pub(super) fn all(plan: &Plan, offer: &Offer) -> Vec<Item> {
    let missing_programs = plan.game.seats.iter().map(|seat| seat.check().is_err()).collect();
    let rows = Rows {
        plan,
        missing_programs,
        catalog: &offer.catalog,
        choices: &offer.choices,
        cpus: &offer.cpus,
        locale: &offer.locale,
    };
    let versus = plan.company == Company::Versus;
    let seats = || 0..plan.company.seats();
    let mut items = vec![rows.start(&offer.hints, &offer.touching)];
    items.extend(rows.mode().filter(|_| versus));
    for seat in seats() {
        items.push(rows.style(seat));
        items.extend(versus.then(|| rows.occupant(seat)));
        items.extend(rows.program(seat));
        items.extend(
            plan.mods.iter().flat_map(|info| &info.seat_options).map(|option| rows.option(seat, option)),
        );
    }
    items.extend(rows.bot_pace());
    items.extend(versus.then(|| rows.first_to()));
    items.push(rows.rule_set(&offer.rule_sets));
    if let Some(rules) = plan.rules.as_ref().filter(|_| versus) {
        items.push(rows.margin(rules));
        items.extend(seats().map(|seat| rows.rate(seat, rules)));
    }
    items.extend(rows.catalog.optional_mods().map(|info| rows.mod_switch(info.name)));
    items
}

struct Rows<'a> {
    plan: &'a Plan<'a>,
    /// For each seat.
    missing_programs: Vec<bool>,
    catalog: &'a Catalog,
    choices: &'a Choices,
    cpus: &'a Cpus,
    locale: &'a Locale,
}

/// The usual values with the rules' own and the chosen one among them, in order.
fn ladder(usual: &[u32], by_rule: u32, chosen: u32) -> Vec<u32> {
    let mut values = [usual, &[by_rule, chosen]].concat();
    values.sort_unstable();
    values.dedup();
    values
}

impl Rows<'_> {
    fn set_seat<T, F: Fn(&mut SeatChoice, T) + Send + Sync + 'static>(
        &self,
        seat: usize,
        change: F,
    ) -> impl Fn(&mut World, T) + Send + Sync + use<T, F> {
        let company = self.plan.company;
        act::edit(move |choices: &mut Choices, value| change(choices.seat_mut(company, seat), value))
    }

    fn seat_label(&self, seat: usize, what: impl Into<Phrase>) -> Phrase {
        match self.plan.company {
            Company::Solo => what.into(),
            Company::Versus => Phrase::new("menus-seat-row").arg("seat", seat + 1).arg("what", what.into()),
        }
    }

    fn start(&self, hints: &KeyHints, touching: &Touching) -> Item {
        let start = Item::button("menus-start", act::queue(StartGame(self.plan.game.clone())));
        match self.catalog.prepare(&self.plan.game.request) {
            Ok(_) if self.missing_programs.contains(&true) => {
                start.enabled(false).help("menus-program-missing")
            }
            Ok(_) => play::with_hotkeys(start, hints, touching),
            Err(error) => start.enabled(false).help(Phrase::literal(error)),
        }
    }

    fn mode(&self) -> Option<Item> {
        let modes: Vec<_> = self
            .plan
            .company
            .modes(self.catalog)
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

    fn style(&self, seat: usize) -> Item {
        let current = self.plan.game.seats[seat].style;
        let styles = self.plan.styles.iter().map(|&style| (style, Phrase::from(style)));
        Item::choice(
            self.seat_label(seat, "menus-style"),
            styles,
            current,
            self.set_seat(seat, |seat, style| seat.style = style),
        )
        .enabled(self.plan.styles.len() > 1)
        .help(format!("menus-style-{current}-help"))
    }

    fn option(&self, seat: usize, option: &SeatOption) -> Item {
        let (name, kind) = (option.name, format!("option-{}", option.name));
        let chosen = self.plan.game.request.seats[seat].options.get(name);
        let current = option
            .choices
            .iter()
            .find(|choice| chosen.is_none_or(|chosen| chosen == *choice))
            .copied()
            .unwrap_or_default();
        let options = option.choices.iter().map(|&choice| (choice, self.locale.named(&kind, choice)));
        let choose = self
            .set_seat(seat, move |seat, choice: &str| _ = seat.options.insert(name.into(), choice.into()));
        Item::choice(self.seat_label(seat, self.locale.named("option", name)), options, current, choose)
            .help(self.locale.about(&kind, current))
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

    fn rule_set(&self, sets: &RuleSets) -> Item {
        let options = sets.all().iter().map(|set| (set.name.clone(), self.locale.named("rules", &set.name)));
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

    fn rate(&self, seat: usize, rules: &Rules) -> Item {
        let by_rule = rules.jammer.rate;
        let current = self.plan.game.request.seats[seat].rate.unwrap_or(by_rule);
        let options = ladder(&RATES, by_rule, current)
            .into_iter()
            .map(|rate| (rate, mark_usual(Phrase::literal(rate), rate == by_rule)));
        let choose = self.set_seat(seat, move |seat, rate| seat.rate = (rate != by_rule).then_some(rate));
        Item::choice(self.seat_label(seat, "menus-rate"), options, current, choose).help(
            Phrase::new("menus-rate-help")
                .arg("percent", u64::from(by_rule) * 100 / u64::from(current.max(1))),
        )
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
