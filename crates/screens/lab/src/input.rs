//! The lab's own keys and pad buttons, and files dropped on the window.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use chainfall_controls::{Control, ControlMessage, KeyHints};
use chainfall_driver::People;
use chainfall_ui::{Screen, prelude::*};

use crate::{
    brush::{Brush, paint_with_mouse},
    command::LabCommand,
    exchange::{self, Importer},
    practice::Session,
};

/// Each command's key, by the name that is shown for it. The first for a command is the main one.
const KEYS: [(&str, LabCommand); 13] = [
    ("U", LabCommand::Undo),
    ("Backspace", LabCommand::Undo),
    ("Ctrl+Z", LabCommand::Undo),
    ("Y", LabCommand::Redo),
    ("Ctrl+Y", LabCommand::Redo),
    ("H", LabCommand::Hints),
    ("Enter", LabCommand::GoOn),
    ("F", LabCommand::Settle),
    ("PgUp", LabCommand::PreviousPage),
    ("PgDn", LabCommand::NextPage),
    ("Ctrl+C", LabCommand::Copy),
    ("Ctrl+V", LabCommand::Paste),
    ("Ctrl+S", LabCommand::Save),
];
const CHORD: &str = "Ctrl+";
const MODIFIERS: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];
const PAD: [(GamepadButton, LabCommand); 4] = [
    (GamepadButton::LeftTrigger2, LabCommand::Undo),
    (GamepadButton::RightTrigger2, LabCommand::Redo),
    (GamepadButton::LeftThumb, LabCommand::Hints),
    (GamepadButton::RightThumb, LabCommand::GoOn),
];

pub(crate) fn plugin(app: &mut App) {
    // After the controls have queued this frame's presses, and before a tick takes them.
    let before_ticks = RunFixedMainLoopSystems::BeforeFixedMainLoop;
    let on_board =
        on_screen(Screen::LabBoard).and_then(resource_exists::<Session>).and_then(not(debug_panel_has_mouse));
    app.init_resource::<Brush>()
        .add_message::<FileDragAndDrop>()
        .add_systems(
            RunFixedMainLoop,
            (read_keys, paint_with_mouse.run_if(on_board)).chain().in_set(before_ticks),
        )
        .add_systems(Update, open_dropped_files.before(MenuSystems));
}

/// The key to show beside a command. One that the player has bound to the board is not the lab's.
pub(crate) fn key_of(command: LabCommand, hints: &KeyHints) -> Option<String> {
    let bound = |control| hints.of(0).iter().find(|hint| hint.control == control)?.keys.first().cloned();
    match command {
        LabCommand::Restart => bound(Control::Retry),
        LabCommand::Menu => bound(Control::Pause),
        _ => KEYS.iter().find(|key| key.1 == command && is_free(key.0, hints)).map(|key| key.0.into()),
    }
}

fn debug_panel_has_mouse(lock: Res<MenuLock>) -> bool {
    lock.is_pointer_taken()
}

fn is_free(name: &str, hints: &KeyHints) -> bool {
    hints.of(0).iter().flat_map(|hint| &hint.keys).all(|bound| bound != name)
}

/// Letters go by what is printed on the key, as shortcuts do everywhere.
fn name_of(event: &KeyboardInput) -> String {
    match &event.logical_key {
        Key::Character(text) if text.is_ascii() => text.to_ascii_uppercase(),
        Key::PageUp => "PgUp".into(),
        Key::PageDown => "PgDn".into(),
        Key::Enter => "Enter".into(),
        _ => format!("{:?}", event.key_code).replace("Key", "").replace("Digit", ""),
    }
}

fn read_keys(
    mut commands: Commands,
    mut events: MessageReader<KeyboardInput>,
    mut controls: MessageReader<ControlMessage>,
    keys: Res<ButtonInput<KeyCode>>,
    pads: Query<&Gamepad>,
    (screens, lock, hints): (Res<Screens>, Res<MenuLock>, Res<KeyHints>),
    mut people: ResMut<People>,
    mut brush: ResMut<Brush>,
    mut in_chord: Local<bool>,
) {
    let mut named = Vec::new();
    // In the order of the events, as a slow frame can hold a chord and the keys around it.
    for event in events.read() {
        if MODIFIERS.contains(&event.key_code) {
            *in_chord = event.state.is_pressed();
        } else if event.state.is_pressed() {
            named.push((format!("{}{}", if *in_chord { CHORD } else { "" }, name_of(event)), event.repeat));
        }
    }
    *in_chord = keys.any_pressed(MODIFIERS);
    let mut asked: Vec<_> = controls
        .read()
        .map(|message| if *message == ControlMessage::Retry { LabCommand::Restart } else { LabCommand::Menu })
        .collect();
    if screens.is_on(Screen::Lab) && named.contains(&("Ctrl+V".into(), false)) {
        commands.run_system_cached(exchange::paste);
    }
    if !screens.is_on(Screen::LabBoard) || lock.is_held() {
        return;
    }

    for (name, repeat) in named.iter().filter(|(name, _)| is_free(name, &hints)) {
        if let Ok(number) = name.parse() {
            brush.0 = number;
        }
        let Some(&(_, command)) = KEYS.iter().find(|key| key.0 == name) else { continue };
        if name.strip_prefix(CHORD).is_some_and(|letter| !is_free(letter, &hints)) {
            // The letter of a chord must not turn or hold the piece too.
            people.0[0].queue = default();
        }
        let repeats = matches!(
            command,
            LabCommand::Undo | LabCommand::Redo | LabCommand::PreviousPage | LabCommand::NextPage
        );
        asked.extend((repeats || !repeat).then_some(command));
    }
    asked.extend(
        PAD.iter().filter(|(button, _)| pads.iter().any(|pad| pad.just_pressed(*button))).map(|it| it.1),
    );
    asked.into_iter().for_each(|command| commands.queue(command));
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
