//! Rebinding the lab's keys.

use bevy::prelude::*;
use chainfall_controls::{Capture, Shortcut};
use chainfall_ui::{Screen, act, prelude::*};

use crate::{
    command::LabCommand,
    keys::{BINDABLE, LabKeys},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::LabKeys, describe_keys).add_entry(Place::Settings, 12, link()).add_systems(
        Update,
        bind_next_press.after(MenuSystems).run_if(resource_exists::<Capture<LabCommand>>),
    );
}

pub(super) fn link() -> Item {
    Item::link("lab-keys", Screen::LabKeys).help("lab-keys-help")
}

fn describe_keys(keys: Res<LabKeys>, capture: Option<Res<Capture<LabCommand>>>) -> Menu {
    let row = |(command, ..): (LabCommand, _, _)| {
        Capture::row(command.name(), command, keys.of(command), capture.as_deref()).help("lab-keys-row-help")
    };
    let reset = |mut keys: ResMut<LabKeys>| *keys = default();
    Menu::new("lab-keys")
        .compact()
        .items(BINDABLE.map(row))
        .item(Item::button("controls-reset", act::run(reset)))
}

fn bind_next_press(world: &mut World) {
    let pressed = |mut shortcuts: MessageReader<Shortcut>| {
        let is_free = |shortcut: &&Shortcut| shortcut.control.is_none() && !shortcut.repeat;
        shortcuts.read().filter(is_free).last().map(|shortcut| shortcut.name.clone())
    };
    let key = world.run_system_cached(pressed).ok().flatten();
    Capture::poll(world, |world, command| {
        key.inspect(|key| world.resource_mut::<LabKeys>().bind(command, key)).is_some()
    });
}
