//! What is really in the host's rules, whatever the host calls them.

use bevy::prelude::*;
use chainfall_core::{Catalog, MatchSetup};
use chainfall_net::{Room, RuleChange, rule_changes};
use chainfall_rules::ruleset::BUILT_IN;
use chainfall_ui::{Screen, prelude::*};

use super::party::TARGETING_KEY;

/// How the terms differ from the built-in rule set of their name, or else from `classic`.
#[derive(Resource, Default)]
pub(super) struct Changes {
    keys: Vec<RuleChange>,
    of: Option<(MatchSetup, String)>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Changes>()
        .add_screen(Screen::RoomRules, describe_changes)
        .add_systems(Update, compare_rules.before(MenuSystems));
}

pub(super) fn link(changes: &Changes) -> Option<Item> {
    let count = changes.keys.len();
    (count > 0).then(|| {
        Item::link("lobby-changes", Screen::RoomRules)
            .value(Phrase::literal(count))
            .help("lobby-changes-help")
    })
}

fn compare_rules(room: If<Res<Room>>, catalog: Res<Catalog>, mut changes: ResMut<Changes>) {
    let Some((setup, lobby)) = room.terms().zip(room.lobby()).filter(|_| !room.is_playing()) else { return };
    let name = lobby.rule_set.to_string();
    if changes.of.as_ref().is_some_and(|(known, known_name)| known == setup && *known_name == name) {
        return;
    }
    // The name is the host's word, so it must never be taken for a path.
    let rule_set =
        BUILT_IN.iter().find(|(built_in, _)| *built_in == name).map(|(built_in, _)| built_in.into());
    let mut keys = catalog
        .rules_like(setup, rule_set, Vec::new())
        .map_or(Vec::new(), |standard| rule_changes(&standard, &setup.rules));
    // The lobby has a row for it, wherever it makes a difference.
    keys.retain(|change| change.key != TARGETING_KEY);
    *changes = Changes { keys, of: Some((setup.clone(), name)) };
}

fn describe_changes(changes: Res<Changes>) -> Menu {
    let row = |change: &RuleChange| {
        let usual = Phrase::new("lobby-usual-value").arg("value", change.from.to_string());
        Item::info(Phrase::literal(&change.key), Phrase::literal(&change.to)).help(usual)
    };
    Menu::new("lobby-changes").compact().width(900.0).items(changes.keys.iter().map(row))
}
