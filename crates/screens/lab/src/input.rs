//! The lab's own keys and pad buttons.

use bevy::prelude::*;
use chainfall_controls::{Control, Shortcut};
use chainfall_ui::{Screen, prelude::*};

use crate::{
    agenda::InTurn,
    brush::{self, Brush, Painting},
    command::LabCommand,
    exchange,
    keys::LabKeys,
};

pub(crate) fn plugin(app: &mut App) {
    // After the controls have queued this frame's presses, and before a tick takes them.
    let before_ticks = RunFixedMainLoopSystems::BeforeFixedMainLoop;
    app.add_plugins(brush::plugin)
        .add_message::<Shortcut>()
        .configure_sets(RunFixedMainLoop, Painting.in_set(before_ticks))
        .add_systems(RunFixedMainLoop, read_keys.in_set(before_ticks).before(Painting));
}

fn read_keys(
    mut commands: Commands,
    mut shortcuts: MessageReader<Shortcut>,
    (screens, lock, keys): (Res<Screens>, Res<MenuLock>, Res<LabKeys>),
    mut brush: ResMut<Brush>,
) {
    use LabCommand::{Menu, NextPage, Paste, PreviousPage, Redo, Restart, Undo};
    for shortcut in shortcuts.read().filter(|_| !lock.is_held()) {
        let command = match shortcut.control {
            Some(Control::Retry) => Some(Restart),
            Some(_) => Some(Menu),
            None => keys.command_of(&shortcut.name),
        };
        if shortcut.repeat && !matches!(command, Some(Undo | Redo | PreviousPage | NextPage)) {
            continue;
        }
        let on_board = screens.is_on(Screen::LabBoard);
        match command {
            Some(command) if on_board => {
                commands.queue(InTurn { after_presses: shortcut.presses_before, command })
            }
            Some(Paste) if screens.is_on(Screen::Lab) => commands.run_system_cached(exchange::paste),
            None if on_board && let Ok(number) = shortcut.name.parse() => brush.0 = number,
            _ => {}
        }
    }
}
