//! The lab's own keys and pad buttons, and files dropped on the window.

use bevy::prelude::*;
use chainfall_controls::{Control, Shortcut};
use chainfall_ui::{Screen, prelude::*};

use crate::{
    agenda::InTurn,
    brush::{Brush, paint_with_mouse},
    command::LabCommand,
    exchange::{self, Importer},
    keys::LabKeys,
    practice::Session,
};

pub(crate) fn plugin(app: &mut App) {
    // After the controls have queued this frame's presses, and before a tick takes them.
    let before_ticks = RunFixedMainLoopSystems::BeforeFixedMainLoop;
    let on_board =
        on_screen(Screen::LabBoard).and_then(resource_exists::<Session>).and_then(not(debug_panel_has_mouse));
    app.init_resource::<Brush>()
        .add_message::<Shortcut>()
        .add_message::<FileDragAndDrop>()
        .add_systems(
            RunFixedMainLoop,
            (read_keys, paint_with_mouse.run_if(on_board)).chain().in_set(before_ticks),
        )
        .add_systems(Update, open_dropped_files.before(MenuSystems));
}

fn debug_panel_has_mouse(lock: Res<MenuLock>) -> bool {
    lock.is_pointer_taken()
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

fn open_dropped_files(
    mut importer: Importer,
    mut drops: MessageReader<FileDragAndDrop>,
    screens: Res<Screens>,
) {
    for drop in drops.read().filter(|_| screens.contains(Screen::Lab)) {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            importer.open(importer.read_file(path_buf));
        }
    }
}
