//! Short names for keys and pad buttons.

use std::collections::HashMap;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use crate::{
    Control,
    bindings::{Bindings, LayoutId},
};

/// The letters that keys have been seen to type. The system does not tell a layout in advance.
#[derive(Resource, Default)]
pub(crate) struct KeyCaps(HashMap<KeyCode, char>);

impl KeyCaps {
    /// The names of all that is bound to a control.
    pub(crate) fn names(&self, bindings: &Bindings, layout: LayoutId, control: Control) -> Vec<String> {
        let keys = |person, people| {
            bindings.keys(person, people).sources(control).iter().map(|&key| self.name(key)).collect()
        };
        match layout {
            LayoutId::Alone => keys(0, 1),
            LayoutId::Shared(person) => keys(person, 2),
            LayoutId::Pad(person) => {
                bindings.pad(person).sources(control).iter().map(|&button| pad_name(button)).collect()
            }
        }
    }

    fn name(&self, key: KeyCode) -> String {
        self.0.get(&key).map_or_else(|| key_name(key), char::to_string)
    }
}

pub(crate) fn learn_key_caps(mut events: MessageReader<KeyboardInput>, mut caps: ResMut<KeyCaps>) {
    for event in events.read() {
        if let Key::Character(text) = &event.logical_key
            && let &[letter] = text.as_bytes()
            && letter.is_ascii_alphabetic()
        {
            caps.0.insert(event.key_code, letter.to_ascii_uppercase().into());
        }
    }
}

fn key_name(key: KeyCode) -> String {
    let symbol = match key {
        KeyCode::ArrowLeft => "←",
        KeyCode::ArrowRight => "→",
        KeyCode::ArrowUp => "↑",
        KeyCode::ArrowDown => "↓",
        KeyCode::Escape => "Esc",
        KeyCode::Comma => ",",
        KeyCode::Period => ".",
        KeyCode::Slash => "/",
        KeyCode::Backslash => "\\",
        KeyCode::Semicolon => ";",
        KeyCode::Quote => "'",
        KeyCode::Backquote => "`",
        KeyCode::Minus => "-",
        KeyCode::Equal => "=",
        KeyCode::BracketLeft => "[",
        KeyCode::BracketRight => "]",
        _ => {
            let name = format!("{key:?}").replace("Numpad", "Num ").replace("Control", "Ctrl");
            let name = name.trim_start_matches("Key").trim_start_matches("Digit");
            let sided = |word, side| name.strip_suffix(word).map(|stem| format!("{side} {stem}"));
            return sided("Left", 'L').or(sided("Right", 'R')).unwrap_or(name.into());
        }
    };
    symbol.into()
}

fn pad_name(button: GamepadButton) -> String {
    let name = match button {
        GamepadButton::South => "A",
        GamepadButton::East => "B",
        GamepadButton::West => "X",
        GamepadButton::North => "Y",
        GamepadButton::LeftTrigger => "LB",
        GamepadButton::RightTrigger => "RB",
        GamepadButton::LeftTrigger2 => "LT",
        GamepadButton::RightTrigger2 => "RT",
        GamepadButton::LeftThumb => "LS",
        GamepadButton::RightThumb => "RS",
        GamepadButton::DPadLeft => "◀",
        GamepadButton::DPadRight => "▶",
        GamepadButton::DPadUp => "▲",
        GamepadButton::DPadDown => "▼",
        other => return format!("{other:?}"),
    };
    name.into()
}
