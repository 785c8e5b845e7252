//! The game that the player's choices make in this build.

use std::{ops::RangeInclusive, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};
use chainfall_bot::Dial;
use chainfall_cast::{Cast, Character, Picks};
use chainfall_controls::{Equipment, KeyHints, PadClaims};
use chainfall_core::{Catalog, MatchRequest, ModInfo, Mode, SetupError};
use chainfall_driver::Role;
use chainfall_rules::{Rules, Style, aim::Targeting};
use chainfall_seats::{Cpus, LocalGame, Occupant, SeatSpec};
use chainfall_store::RuleSets;
use chainfall_ui::{Locale, Touching};
use chainfall_view::ActiveSkin;

use super::{
    choices::{Choices, Company},
    party::{Party, people},
    rule_choice::ChosenRules,
};
use crate::records::Records;

/// All that a set-up screen is made from.
#[derive(SystemParam)]
pub(super) struct Offer<'w, 's> {
    pub(super) choices: Res<'w, Choices>,
    pub(super) catalog: Res<'w, Catalog>,
    pub(super) cpus: Res<'w, Cpus>,
    pub(super) cast: Option<Res<'w, Cast>>,
    picks: Option<Res<'w, Picks>>,
    pub(super) rule_sets: Res<'w, RuleSets>,
    pub(super) records: Res<'w, Records>,
    pub(super) locale: Res<'w, Locale>,
    pub(super) hints: Res<'w, KeyHints>,
    pub(super) touching: Res<'w, Touching>,
    pub(super) skin: Res<'w, ActiveSkin>,
    pub(super) party: Res<'w, Party>,
    pub(super) equipment: Equipment<'w>,
    pub(super) pads: Query<'w, 's, Entity, With<Gamepad>>,
    chosen_rules: ChosenRules<'w>,
    pub(super) command_line: Option<Res<'w, MatchRequest>>,
}

/// The choices made to fit this build: a game that can be begun, and what is on offer beside it.
pub(super) struct Plan<'a> {
    pub(super) company: Company,
    pub(super) mode: &'a Mode,
    /// The mods that are on.
    pub(super) mods: Vec<&'a ModInfo>,
    /// The styles that they and the mode allow.
    pub(super) styles: Vec<Style>,
    /// Every seat has a board of each.
    pub(super) has_both_styles: bool,
    pub(super) seat_counts: RangeInclusive<usize>,
    /// For three or four seats: whom boards aim at, and the ways that these seats allow.
    pub(super) aim: Option<(Targeting, Vec<Targeting>)>,
    pub(super) rule_set: &'a str,
    /// The rules before the player's own margin time and rates.
    pub(super) rules: Option<Rules>,
    /// With CPUs as plain levels, which is how the rows show them.
    pub(super) game: LocalGame,
    /// Whom each person plays as, and each CPU that is not the plain one.
    pub(super) characters: Vec<Option<&'a Arc<Character>>>,
    pub(super) claims: PadClaims,
}

impl Plan<'_> {
    /// The game to begin, with characters in the CPUs' seats.
    pub(super) fn cast_game(&self) -> LocalGame {
        let mut game = self.game.clone();
        for (spec, character) in game.seats.iter_mut().zip(&self.characters) {
            if let (&Occupant::Cpu(level), Some(character)) = (&spec.occupant, character) {
                let role = Role::at(character.name(), Dial::from(level).hundredths());
                spec.occupant = Occupant::NamedCpu(role.to_string());
            }
        }
        game
    }

    /// The styles that a seat plays, if it has chosen this one.
    pub(super) fn styles_of(&self, chosen: Style) -> Vec<Style> {
        styles_played(chosen, self.has_both_styles)
    }
}

pub(super) fn has_program(seats: &[SeatSpec]) -> bool {
    seats.iter().any(|seat| matches!(seat.occupant, Occupant::Program(_)))
}

fn styles_played(chosen: Style, has_both_styles: bool) -> Vec<Style> {
    if has_both_styles { Style::ALL.into() } else { vec![chosen] }
}

impl Offer<'_, '_> {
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
        catalog.fit_switches(&mut request, &choices.switched_off);
        let styles = mode.styles_with(&mods);

        let rule_set = self.chosen_rules.get()?;
        request.rule_set = Some(rule_set.source.clone());
        let rules = catalog.rules_for(&request).ok();

        let (seat_counts, has_both_styles) =
            (company.seat_counts(mode), mods.iter().any(|info| info.both_styles));
        let has_guest = |seat: usize| company == Company::Versus && self.party.guests[seat].is_some();
        let up_to_last_guest =
            (0..*seat_counts.end()).rfind(|&seat| has_guest(seat)).map_or(0, |seat| seat + 1);
        let count = choices.seats.max(up_to_last_guest).clamp(*seat_counts.start(), *seat_counts.end());
        let seats = || (0..count).map(|seat| choices.seat(company, seat));
        let specs = seats().enumerate().map(|(seat, choice)| {
            let style = choice.style_among(&styles);
            let chosen = choice.occupant(&styles_played(style, has_both_styles), &self.cpus);
            SeatSpec { style, occupant: if has_guest(seat) { Occupant::Person } else { chosen } }
        });
        let mut game = LocalGame::new(request, specs.collect());
        let pace = match has_program(&game.seats) {
            true => Some(choices.bot_pieces_per_minute),
            false => choices.cpu_pieces_per_minute.filter(|_| company == Company::Versus),
        };
        game.seating.pieces_per_second = pace.map(|pace| f64::from(pace) / 60.0);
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
        let characters = self.characters(company, &game.seats);
        for (seat, character) in game.request.seats.iter_mut().zip(&characters) {
            character.inspect(|character| character.persona.choose_options(seat, &mods));
        }
        let aim = rules.as_ref().filter(|_| count > 2).map(|rules| self.aim(&mut game.request, rules));
        if choices.teams && count > 2 {
            for (index, (seat, choice)) in game.request.seats.iter_mut().zip(seats()).enumerate() {
                seat.team = Some(choice.team_in(index, count));
            }
        }
        let mut claims = PadClaims::default();
        if company == Company::Versus {
            claims = self.party.claims(&game.seats);
            game.first_to = choices.first_to;
            let margin = choices.margin_seconds.map(|seconds| format!("jammer.margin_seconds={seconds}"));
            game.request.assignments.extend(margin);
        }
        Some(Plan {
            company,
            mode,
            mods,
            styles,
            has_both_styles,
            seat_counts,
            aim,
            rule_set: &rule_set.name,
            rules,
            game,
            characters,
            claims,
        })
    }

    fn characters(&self, company: Company, seats: &[SeatSpec]) -> Vec<Option<&Arc<Character>>> {
        let character = |(seat, spec): (usize, &SeatSpec)| {
            let (cast, picks) = (self.cast.as_ref()?, self.picks.as_ref()?);
            match spec.occupant {
                Occupant::Cpu(_) => cast.named(self.choices.seat(company, seat).character.as_ref()?),
                _ => Some(picks.of(people(seats).position(|theirs| theirs == seat)?, spec.style, cast)),
            }
        };
        seats.iter().enumerate().map(character).collect()
    }

    /// Settles whom boards aim at. A way that the seats do not allow stays chosen, for when they do.
    fn aim(&self, request: &mut MatchRequest, rules: &Rules) -> (Targeting, Vec<Targeting>) {
        let assignment = |aim: Targeting| format!("versus.targeting={}", aim.word());
        let mut trial = request.clone();
        trial.assignments.push(assignment(Targeting::Everyone));
        let is_refused = matches!(self.catalog.prepare(&trial), Err(SetupError::EveryoneInMixedStyles));
        let mut offered = Targeting::ALL.to_vec();
        offered.retain(|&aim| aim != Targeting::Everyone || !is_refused);

        let by_rule = rules.versus.targeting;
        let wanted = self.choices.targeting.as_deref().unwrap_or(by_rule.word());
        let aim = offered.iter().copied().find(|aim| aim.word() == wanted).unwrap_or_default();
        request.assignments.extend((aim != by_rule).then(|| assignment(aim)));
        (aim, offered)
    }
}
