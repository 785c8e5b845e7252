//! From the host's terms and the players' profiles to a round. Every machine checks them for itself.

use chainfall_core::{Catalog, MAX_SEATS, MatchRequest, MatchSetup, Mode, SavedSetup, SeatSetup, SetupError};
use chainfall_rules::{
    Rules, Style,
    ruleset::{Key, Value},
};

use super::{Lineup, MIN_PLAYERS, Profile, documents::RoomState};

/// A rule key on which two rule sets differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleChange {
    /// `section.key`.
    pub key: String,
    /// Its value in the first.
    pub from: Value,
    /// Its value in the second.
    pub to: Value,
}

/// The keys that both rule sets have, but with different values.
pub fn rule_changes(from: &Rules, to: &Rules) -> Vec<RuleChange> {
    let others: Vec<_> = to.entries().collect();
    let change = |(key, from): (Key, Value)| {
        let (_, to) = others.iter().find(|(other, to)| other.name == key.name && *to != from)?;
        Some(RuleChange { key: key.name, from, to: to.clone() })
    };
    from.entries().filter_map(change).collect()
}

/// The terms of a request, with seats that are sure to fit it.
pub(super) fn draw_up(
    catalog: &Catalog,
    request: &MatchRequest,
    lineup: &Lineup,
) -> Result<SavedSetup, SetupError> {
    let found = lineup.seats();
    if !(MIN_PLAYERS..=MAX_SEATS).contains(&found) {
        let allowed = format!("{MIN_PLAYERS} to {MAX_SEATS}");
        return Err(SetupError::SeatCount { mode: catalog.mode(&request.mode)?.name, allowed, found });
    }
    let with_seats = |style| {
        let mut request = request.clone();
        request.seats = vec![SeatSetup::new(style); found];
        request.seats.iter_mut().enumerate().for_each(|(index, seat)| seat.team = lineup.team(index));
        catalog.prepare(&request)
    };
    Ok((&with_seats(Style::Puyo).or_else(|error| with_seats(Style::Mino).map_err(|_| error))?).into())
}

pub(super) struct Agreement {
    pub terms: MatchSetup,
    /// The terms with the players' seats, or why those do not fit them.
    pub setup: Result<MatchSetup, SetupError>,
    basis: (SavedSetup, Vec<Profile>),
}

impl Agreement {
    pub fn new(catalog: &Catalog, state: &RoomState) -> Result<Self, SetupError> {
        let terms = catalog.open(&state.terms)?;
        let profiles: Vec<_> = state.lobby.players.iter().map(|player| player.profile.clone()).collect();
        let mods = catalog.mods_of(&terms).into_iter();
        let offered: Vec<_> = mods.flat_map(|info| &info.seat_options).map(|option| option.name).collect();
        let seat = |(profile, stand_in): (&Profile, &SeatSetup)| {
            let mut seat = SeatSetup::new(profile.style);
            seat.team = stand_in.team;
            seat.options = profile.options.clone();
            seat.options.retain(|name, _| offered.contains(&name.as_str()));
            seat
        };
        let mut saved = state.terms.clone();
        saved.seats = profiles.iter().cycle().zip(&terms.seats).map(seat).collect();
        // Only now is it known which styles each seat's boards have.
        let setup = catalog.open(&saved).map(|mut setup| {
            for (seat, profile) in setup.seats.iter_mut().zip(&profiles) {
                seat.set_handling(|style| profile.handling_for(style));
            }
            setup
        });
        Ok(Self { terms, setup, basis: (state.terms.clone(), profiles) })
    }

    pub fn is_about(&self, state: &RoomState) -> bool {
        self.basis.0 == state.terms
            && self.basis.1.iter().eq(state.lobby.players.iter().map(|player| &player.profile))
    }

    /// Names the ways in which the terms are not what a guest asked for.
    pub fn check(&self, catalog: &Catalog, expects: &MatchRequest) -> Result<(), String> {
        let terms = &self.terms;
        let differs = |what: &str, host: &dyn ToString, guest: &dyn ToString| {
            format!("{what} is {} for the host but {} for the guest", host.to_string(), guest.to_string())
        };
        let mut mismatches = Vec::new();
        if expects.mode != Mode::VERSUS && expects.mode != terms.mode {
            mismatches.push(differs("the mode", &terms.mode, &expects.mode));
        }
        for name in expects.mods.iter().filter(|name| !terms.has_mod(name)) {
            mismatches.push(differs(&format!("the mod `{name}`"), &"off", &"on"));
        }
        if let Some(seed) = expects.seed.filter(|&seed| seed != terms.seed) {
            mismatches.push(differs("the seed", &terms.seed, &seed));
        }
        let wanted = self.wanted_rules(catalog, expects).map_err(|error| error.to_string())?;
        for RuleChange { key, from, to } in rule_changes(&terms.rules, &wanted) {
            mismatches.push(differs(&format!("the rule `{key}`"), &from, &to));
        }
        match mismatches.split_at_checked(3) {
            _ if mismatches.is_empty() => Ok(()),
            Some((first, rest @ [_, ..])) => Err(format!("{}; and {} more", first.join("; "), rest.len())),
            _ => Err(mismatches.join("; ")),
        }
    }

    /// A rule set speaks for every key, and an assignment only for its own.
    fn wanted_rules(&self, catalog: &Catalog, expects: &MatchRequest) -> Result<Rules, SetupError> {
        if expects.rule_set.is_some() {
            return catalog.rules_like(&self.terms, expects.rule_set.clone(), expects.assignments.clone());
        }
        let mut rules = Rules::clone(&self.terms.rules);
        expects.assignments.iter().try_for_each(|assignment| rules.assign(assignment))?;
        Ok(rules)
    }
}
