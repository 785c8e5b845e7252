//! The mode, rules and length of the match: the host's to change, and the others' to read.

use std::path::PathBuf;

use bevy::prelude::*;
use chainfall_core::{Catalog, MatchRequest, MatchSetup};
use chainfall_menus::kit;
use chainfall_net::{Lobby, MAX_FIRST_TO, Room};
use chainfall_ui::prelude::*;

use crate::OnlinePreferences;

/// The rule sets that the host can choose from, by name.
#[derive(Resource, Default)]
struct RuleSets(Vec<(String, PathBuf)>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RuleSets>().add_systems(Update, find_rule_sets.run_if(resource_added::<Room>));
}

fn find_rule_sets(world: &mut World) {
    let found = kit::rule_sets(world);
    world.insert_resource(RuleSets(found));
}

pub(super) fn rows(world: &World, room: &Room, lobby: &Lobby, setup: &MatchSetup) -> Vec<Item> {
    let (locale, catalog) = (world.resource::<Locale>(), world.resource::<Catalog>());
    let optional_mods = kit::optional_mods(catalog).map(|info| info.name);
    let (mode_help, rule_set) = (kit::about("mode", &setup.mode, locale), lobby.rule_set.to_string());
    let rules_help = kit::about("rules", &rule_set, locale);
    let mut rows = match room.request() {
        Some(request) => vec![
            mode_row(catalog, locale, &setup.mode).help(mode_help),
            rule_set_row(world.resource(), locale, request).help(rules_help),
            first_to_row(lobby.first_to),
        ],
        None => vec![
            Item::info("menus-mode", kit::named("mode", &setup.mode, locale)).help(mode_help),
            Item::info("menus-rules", kit::named("rules", &rule_set, locale)).help(rules_help),
            Item::info("menus-first-to", wins(lobby.first_to)).help("lobby-hosts-choice"),
        ],
    };
    let always_on = catalog.mods().iter().filter(|info| info.always_on).map(|info| (info.name, false));
    for (name, switchable) in optional_mods.map(|name| (name, room.request().is_some())).chain(always_on) {
        let label = kit::named("mod", name, locale);
        let row = if switchable {
            Some(Item::toggle(label, setup.has_mod(name), move |world, on| switch_mod(world, name, on)))
        } else {
            setup.has_mod(name).then(|| Item::info(label, "ui-on"))
        };
        rows.extend(row.map(|row| row.help(kit::about("mod", name, locale))));
    }
    rows
}

fn mode_row(catalog: &Catalog, locale: &Locale, current: &str) -> Item {
    let modes = catalog.modes().iter().filter(|mode| mode.seats.contains(&2));
    let names = modes.map(|mode| (mode.name.to_owned(), kit::named("mode", mode.name, locale)));
    Item::choice("menus-mode", names, current.to_owned(), |world, mode| {
        propose(world, |request, _| request.mode = mode)
    })
}

fn rule_set_row(sets: &RuleSets, locale: &Locale, request: &MatchRequest) -> Item {
    let names = sets.0.iter().map(|(name, source)| (Some(source.clone()), kit::named("rules", name, locale)));
    let choose = |world: &mut World, source| propose(world, |request, _| request.rule_set = source);
    Item::choice("menus-rules", names, request.rule_set.clone(), choose)
}

fn first_to_row(current: u32) -> Item {
    let choose = |world: &mut World, count| {
        propose(world, |_, first_to| *first_to = count);
        world.resource_mut::<OnlinePreferences>().first_to = count;
    };
    Item::choice("menus-first-to", (1..=MAX_FIRST_TO).map(|count| (count, wins(count))), current, choose)
        .help("menus-first-to-help")
}

fn wins(count: u32) -> Phrase {
    Phrase::new("menus-wins").arg("wins", count)
}

fn switch_mod(world: &mut World, name: &str, on: bool) {
    propose(world, |request, _| {
        request.mods.retain(|other| other != name);
        request.mods.extend(on.then(|| name.to_owned()));
    });
}

fn propose(world: &mut World, change: impl FnOnce(&mut MatchRequest, &mut u32)) {
    world.resource_scope(|world, mut room: Mut<Room>| {
        let Some((request, lobby)) = room.request().zip(room.lobby()) else { return };
        let (mut request, mut first_to) = (request.clone(), lobby.first_to);
        change(&mut request, &mut first_to);
        if let Err(error) = room.propose(world.resource(), request, first_to) {
            world.write_message(Toast(Phrase::literal(error)));
        }
    });
}
