//! The game that the player's choices make in this build.

use bevy::{ecs::system::SystemParam, prelude::*};
use chainfall_controls::KeyHints;
use chainfall_core::{Catalog, MatchRequest, ModInfo, Mode};
use chainfall_rules::{Rules, Style};
use chainfall_seats::{Cpus, LocalGame, Occupant};
use chainfall_store::RuleSets;
use chainfall_ui::{Locale, Touching};

use super::{
    choices::{Choices, Company},
    rule_choice::AskedRules,
};
use crate::records::Records;

/// All that a set-up screen is made from.
#[derive(SystemParam)]
pub(super) struct Offer<'w> {
    pub(super) choices: Res<'w, Choices>,
    pub(super) catalog: Res<'w, Catalog>,
    pub(super) cpus: Res<'w, Cpus>,
    pub(super) rule_sets: Res<'w, RuleSets>,
    pub(super) records: Res<'w, Records>,
    pub(super) locale: Res<'w, Locale>,
    pub(super) hints: Res<'w, KeyHints>,
    pub(super) touching: Res<'w, Touching>,
    asked_rules: Res<'w, AskedRules>,
    command_line: Option<Res<'w, MatchRequest>>,
}

/// The choices made to fit this build: a game that can be begun, and what is on offer beside it.
pub(super) struct Plan<'a> {
    pub(super) company: Company,
    pub(super) mode: &'a Mode,
    /// The mods that are on.
    pub(super) mods: Vec<&'a ModInfo>,
    /// The styles that they and the mode allow.
    pub(super) styles: Vec<Style>,
    pub(super) rule_set: &'a str,
    /// The rules before the player's own margin time and rates.
    pub(super) rules: Option<Rules>,
    pub(super) game: LocalGame,
}

impl Offer<'_> {
    pub(super) fn plan(&self, company: Company, mode: Option<&str>) -> Option<Plan<'_>> {
        let (choices, catalog) = (&*self.choices, &*self.catalog);
        let wanted =
            mode.unwrap_or(if company == Company::Solo { &choices.solo_mode } else { &choices.versus_mode });
        let mode =
            company.modes(catalog).find(|mode| mode.name == wanted).or(company.modes(catalog).next())?;

        // What the command line asked for holds for every game that the menus start.
        let mut request = self.command_line.as_deref().cloned().unwrap_or_default();
        request.mode = mode.name.into();
        let chosen = catalog
            .optional_mods()
            .map(|info| info.name.to_owned())
            .filter(|name| choices.mods.contains(name));
        request.mods.extend(chosen);
        let fits = |info: &ModInfo| mode.styles.iter().any(|style| info.styles.contains(style));
        request.mods.retain(|name| catalog.mod_info(name).is_ok_and(fits));
        let mods = catalog.mods_for(&request).ok()?;
        let styles = mode.styles_with(&mods);

        let wanted = self.asked_rules.0.as_ref().unwrap_or(&choices.rules);
        let rule_set = self.rule_sets.named(wanted).or(self.rule_sets.all().first())?;
        request.rule_set = Some(rule_set.source.clone());
        let rules = catalog.rules_for(&request).ok();

        let seats = || (0..company.seats()).map(|seat| choices.seat(company, seat));
        let mut game =
            LocalGame::new(request, seats().map(|choice| choice.spec(&styles, &self.cpus)).collect());
        if game.seats.iter().any(|seat| matches!(seat.occupant, Occupant::Program(_))) {
            game.seating.pieces_per_second = Some(f64::from(choices.bot_pieces_per_minute) / 60.0);
        }
        for (seat, choice) in game.request.seats.iter_mut().zip(seats()) {
            seat.rate = choice.rate;
            for option in mods.iter().flat_map(|info| &info.seat_options) {
                let chosen = choice
                    .options
                    .get(option.name)
                    .filter(|chosen| option.choices.contains(&chosen.as_str()));
                seat.options.extend(chosen.map(|chosen| (option.name.to_owned(), chosen.clone())));
            }
        }
        if company == Company::Versus {
            game.first_to = choices.first_to;
            let margin = choices.margin_seconds.map(|seconds| format!("jammer.margin_seconds={seconds}"));
            game.request.assignments.extend(margin);
        }
        Some(Plan { company, mode, mods, styles, rule_set: &rule_set.name, rules, game })
    }
}
