//! The rows of one seat. On a card they have no labels, so their values explain themselves.

use chainfall_core::SeatOption;
use chainfall_rules::Rules;
use chainfall_ui::prelude::*;

use super::{Rows, ladder};
use crate::setup::choices::{Company, most_teams};

const RATES: [u32; 15] = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 120, 150, 200, 300, 500];

impl Rows<'_> {
    /// All that is under the head of a seat's card.
    pub(in crate::setup) fn of_card(&self, seat: usize) -> Vec<Item> {
        let mut items = Vec::from_iter(self.occupant(seat));
        if seat < self.plan.game.seats.len() {
            items.extend(self.program(seat));
            items.extend(self.style(seat));
            items.extend(self.character(seat));
            items.extend(self.options(seat));
            items.extend(self.team(seat));
            items.extend(self.plan.rules.as_ref().map(|rules| self.rate(seat, rules)));
        }
        items
    }

    fn label(&self, label: impl Into<Phrase>) -> Phrase {
        if self.plan.company == Company::Solo { label.into() } else { Phrase::literal("") }
    }

    pub(super) fn style(&self, seat: usize) -> Option<Item> {
        let current = self.plan.game.seats[seat].style;
        let styles = self.plan.styles.iter().map(|&style| (style, Phrase::from(style)));
        let choose = self.set_seat(seat, |seat, style| seat.style = style);
        let item = Item::choice(self.label("menus-style"), styles, current, choose)
            .enabled(self.plan.styles.len() > 1)
            .help(format!("menus-style-{current}-help"));
        // A card's head shows the style, so it needs a row only if there is a choice.
        let is_shown = self.plan.styles.len() > 1 || self.plan.company == Company::Solo;
        (is_shown && !self.plan.has_both_styles).then_some(item)
    }

    pub(super) fn options(&self, seat: usize) -> impl Iterator<Item = Item> {
        self.plan.mods.iter().flat_map(|info| &info.seat_options).map(move |option| self.option(seat, option))
    }

    fn option(&self, seat: usize, option: &SeatOption) -> Item {
        let (name, kind, locale) = (option.name, format!("option-{}", option.name), self.locale);
        let chosen = self.plan.game.request.seats[seat].options.get(name);
        let current = option
            .choices
            .iter()
            .find(|choice| chosen.is_none_or(|chosen| chosen == *choice))
            .copied()
            .unwrap_or_default();
        let label = locale.named("option", name);
        let word = |choice| match self.plan.company {
            Company::Solo => locale.named(&kind, choice),
            Company::Versus => Phrase::new("menus-option")
                .arg("name", label.clone())
                .arg("choice", locale.named(&kind, choice)),
        };
        let options = option.choices.iter().map(|&choice| (choice, word(choice)));
        let choose = self
            .set_seat(seat, move |seat, choice: &str| _ = seat.options.insert(name.into(), choice.into()));
        Item::choice(self.label(label.clone()), options, current, choose).help(locale.about(&kind, current))
    }

    fn team(&self, seat: usize) -> Option<Item> {
        let seats = &self.plan.game.request.seats;
        let teams = (1..=most_teams(seats.len())).map(|team| (team, theme::team_name(team)));
        let choose = self.set_seat(seat, |seat, team| seat.team = Some(team));
        Some(Item::choice(Phrase::literal(""), teams, seats[seat].team?, choose).help("menus-team-help"))
    }

    fn rate(&self, seat: usize, rules: &Rules) -> Item {
        let by_rule = rules.jammer.rate;
        let current = self.plan.game.request.seats[seat].rate.unwrap_or(by_rule);
        let percent = |rate: u32| u64::from(by_rule) * 100 / u64::from(rate.max(1));
        let name = |rate| match rate == by_rule {
            true => Phrase::new("menus-no-handicap"),
            false => Phrase::new("menus-handicap").arg("percent", percent(rate)),
        };
        // A lower rate hits harder, and more should lie to the right.
        let options = ladder(&RATES, by_rule, current).into_iter().rev().map(|rate| (rate, name(rate)));
        let choose = self.set_seat(seat, move |seat, rate| seat.rate = (rate != by_rule).then_some(rate));
        Item::choice(Phrase::literal(""), options, current, choose)
            .help(Phrase::new("menus-handicap-help").arg("rate", current).arg("usual", by_rule))
    }
}
