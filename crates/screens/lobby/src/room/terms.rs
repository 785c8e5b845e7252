//! The mode, rules and length of the match: the host's to change, and the others' to read.

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};
use chainfall_core::{Catalog, MatchRequest, MatchSetup};
use chainfall_net::{Lineup, Lobby, MAX_FIRST_TO, Room};
use chainfall_rules::ruleset::Value;
use chainfall_store::RuleSets;
use chainfall_ui::{act, prelude::*};

use crate::OnlinePreferences;

pub(super) fn rows(
    room: &Room,
    lobby: &Lobby,
    setup: &MatchSetup,
    catalog: &Catalog,
    rule_sets: &RuleSets,
    locale: &Locale,
) -> Vec<Item> {
    let optional_mods = catalog.optional_mods().map(|info| info.name);
    let (mode_help, rule_set) = (locale.about("mode", &setup.mode), lobby.rule_set.to_string());
    let rules_help = locale.about("rules", &rule_set);
    let mut rows = match room.request() {
        Some(request) => vec![
            mode_row(catalog, locale, setup).help(mode_help),
            rule_set_row(rule_sets, locale, request).help(rules_help),
            first_to_row(lobby.first_to),
        ],
        None => vec![
            Item::info("menus-mode", locale.named("mode", &setup.mode)).help(mode_help),
            Item::info("menus-rules", locale.named("rules", &rule_set)).help(rules_help),
            Item::info("menus-first-to", wins(lobby.first_to)).help("lobby-hosts-choice"),
        ],
    };
    let always_on = catalog.mods().iter().filter(|info| info.always_on).map(|info| (info.name, false));
    for (name, switchable) in optional_mods.map(|name| (name, room.request().is_some())).chain(always_on) {
        let label = locale.named("mod", name);
        let row = if switchable {
            let switch = move |In(on): In<bool>, mut terms: Terms| {
                terms.propose(|request, _| {
                    request.mods.retain(|other| other != name);
                    request.mods.extend(on.then(|| name.to_owned()));
                });
            };
            Some(Item::toggle(label, setup.has_mod(name), act::run_with(switch)))
        } else {
            setup.has_mod(name).then(|| Item::info(label, "ui-on"))
        };
        rows.extend(row.map(|row| row.help(locale.about("mod", name))));
    }
    let switches = catalog.mods_of(setup).into_iter().flat_map(|info| &info.switches);
    rows.extend(switches.map(|key| switch_row(key, setup, room.request().is_some(), locale)));
    rows
}

fn switch_row(key: &'static str, setup: &MatchSetup, is_host: bool, locale: &Locale) -> Item {
    let (name, is_on) = (key.replace('.', "-"), setup.rules.declared(key) == Some(&Value::Flag(true)));
    let switch =
        move |In(on): In<bool>, mut terms: Terms| terms.propose(|request, _| request.switch(key, on));
    let row = match is_host {
        true => Item::toggle(locale.named("switch", &name), is_on, act::run_with(switch)),
        false => Item::info(locale.named("switch", &name), if is_on { "ui-on" } else { "ui-off" }),
    };
    row.help(locale.about("switch", &name))
}

fn mode_row(catalog: &Catalog, locale: &Locale, setup: &MatchSetup) -> Item {
    let modes = catalog.modes().iter().filter(|mode| mode.seats.contains(&setup.seats.len()));
    let names = modes.map(|mode| (mode.name.to_owned(), locale.named("mode", mode.name)));
    let choose = |In(mode): In<String>, mut terms: Terms| terms.propose(|request, _| request.mode = mode);
    Item::choice("menus-mode", names, setup.mode.clone(), act::run_with(choose))
}

fn rule_set_row(sets: &RuleSets, locale: &Locale, request: &MatchRequest) -> Item {
    let names = sets.all().iter().map(|set| (Some(set.source.clone()), locale.named("rules", &set.name)));
    let choose = act::run_with(|In(source): In<Option<PathBuf>>, mut terms: Terms| {
        terms.propose(|request, _| request.rule_set = source)
    });
    Item::choice("menus-rules", names, request.rule_set.clone(), choose)
}

fn first_to_row(current: u32) -> Item {
    let choose =
        act::run_with(|In(count): In<u32>, mut terms: Terms, mut preferences: ResMut<OnlinePreferences>| {
            terms.propose(|_, first_to| *first_to = count);
            preferences.first_to = count;
        });
    Item::choice("menus-first-to", (1..=MAX_FIRST_TO).map(|count| (count, wins(count))), current, choose)
        .help("menus-first-to-help")
}

fn wins(count: u32) -> Phrase {
    Phrase::new("menus-wins").arg("wins", count)
}

/// The host's means of changing the terms.
#[derive(SystemParam)]
pub(super) struct Terms<'w> {
    room: ResMut<'w, Room>,
    catalog: Res<'w, Catalog>,
    toasts: MessageWriter<'w, Toast>,
}

impl Terms<'_> {
    pub fn arrange(&mut self, lineup: &Lineup) {
        if let Err(error) = self.room.arrange(&self.catalog, lineup) {
            self.toasts.write(Toast(Phrase::literal(error)));
        }
    }

    pub fn propose(&mut self, change: impl FnOnce(&mut MatchRequest, &mut u32)) {
        let Some((request, lobby)) = self.room.request().zip(self.room.lobby()) else { return };
        let (mut request, mut first_to) = (request.clone(), lobby.first_to);
        let game = (request.mode.clone(), request.mods.clone());
        change(&mut request, &mut first_to);
        if game != (request.mode.clone(), request.mods.clone()) {
            self.catalog.fit_switches(&mut request, &[]);
        }
        if let Err(error) = self.room.propose(&self.catalog, request, first_to) {
            self.toasts.write(Toast(Phrase::literal(error)));
        }
    }
}
