//! Which key or pad button asks for which command: the `[lab_keys]` section of the settings.

use std::collections::BTreeMap;

use bevy::prelude::*;
use chainfall_controls::{Control, KeyHints, LabShortcuts};
use chainfall_rules::Button;
use chainfall_store::Saved;
use serde::{Deserialize, Serialize};

use crate::command::LabCommand;

const MOST_SPARES: usize = 3;

/// The commands that have keys of their own, with their names in the settings and their usual keys.
pub(crate) const BINDABLE: [(LabCommand, &str, &[&str]); 10] = [
    (LabCommand::Undo, "undo", &["U", "Backspace", "Ctrl+Z", "Pad LT"]),
    (LabCommand::Redo, "redo", &["Y", "Ctrl+Y", "Pad RT"]),
    (LabCommand::Hints, "hints", &["H", "Pad LS"]),
    (LabCommand::GoOn, "go_on", &["Enter", "Pad RS"]),
    (LabCommand::Settle, "settle", &["F"]),
    (LabCommand::PreviousPage, "previous_page", &["PgUp"]),
    (LabCommand::NextPage, "next_page", &["PgDn"]),
    (LabCommand::Copy, "copy", &["Ctrl+C"]),
    (LabCommand::Paste, "paste", &["Ctrl+V"]),
    (LabCommand::Save, "save", &["Ctrl+S"]),
];

/// The names of each command's [shortcuts](chainfall_controls::Shortcut), the main one first.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct LabKeys(BTreeMap<String, Vec<String>>);

impl Saved for LabKeys {}

impl Default for LabKeys {
    fn default() -> Self {
        let owned = |keys: &[&str]| keys.iter().map(|&key| key.into()).collect();
        Self(BINDABLE.map(|(_, name, keys)| (name.into(), owned(keys))).into())
    }
}

impl LabKeys {
    pub(crate) fn of(&self, command: LabCommand) -> &[String] {
        name_of(command).and_then(|name| self.0.get(name)).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn command_of(&self, key: &str) -> Option<LabCommand> {
        let is_bound = |&command: &LabCommand| self.of(command).iter().any(|it| it.eq_ignore_ascii_case(key));
        BINDABLE.into_iter().map(|(command, ..)| command).find(is_bound)
    }

    /// Makes `key` the command's main one, and no other's. If it is that already, the spares go.
    pub(crate) fn bind(&mut self, command: LabCommand, key: &str) {
        let Some(name) = name_of(command) else { return };
        let is_main = self.of(command).first().is_some_and(|main| main == key);
        self.0.values_mut().for_each(|keys| keys.retain(|other| !other.eq_ignore_ascii_case(key)));
        let keys = self.0.entry(name.into()).or_default();
        keys.truncate(if is_main { 0 } else { MOST_SPARES });
        keys.insert(0, key.into());
    }

    /// The key to show beside a command. One that the player has bound to the board is not the lab's.
    pub(crate) fn shown(&self, command: LabCommand, hints: &KeyHints) -> Option<String> {
        let hints = hints.of(0);
        let bound = |control| hints.iter().find(|hint| hint.control == control)?.keys.first();
        let rivals = || hints.iter().filter(|hint| hint.control != Control::Play(Button::HalfTurn));
        let is_free = |key: &&String| rivals().all(|hint| !hint.keys.contains(key));
        match command {
            LabCommand::Restart => bound(Control::Retry),
            LabCommand::Menu => bound(Control::Pause),
            _ => self.of(command).iter().find(is_free),
        }
        .cloned()
    }
}

pub(crate) fn claim_keys(mut commands: Commands, keys: Res<LabKeys>) {
    commands.insert_resource(LabShortcuts(keys.0.values().flatten().cloned().collect()));
}

fn name_of(command: LabCommand) -> Option<&'static str> {
    BINDABLE.iter().find(|entry| entry.0 == command).map(|entry| entry.1)
}

#[test]
fn a_key_that_is_bound_leaves_its_old_command_and_a_second_time_drops_the_spares() {
    let mut keys = LabKeys::default();
    keys.bind(LabCommand::Hints, "U");
    assert_eq!(keys.command_of("U"), Some(LabCommand::Hints));
    assert_eq!(keys.of(LabCommand::Hints), ["U", "H", "Pad LS"]);
    assert_eq!(keys.of(LabCommand::Undo)[0], "Backspace");
    keys.bind(LabCommand::Hints, "U");
    assert_eq!(keys.of(LabCommand::Hints), ["U"]);
}
