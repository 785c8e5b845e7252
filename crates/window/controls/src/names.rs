//! Short names for keys and pad buttons.

use bevy::prelude::*;

use crate::{
    Control,
    bindings::{Bindings, LayoutId},
    caps::KeyCaps,
    devices::Source,
};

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

    /// The name of a [`Shortcut`](crate::Shortcut).
    pub(crate) fn shortcut_name(&self, source: Source, in_chord: bool) -> String {
        match source {
            Source::Key(KeyCode::NumpadEnter) => self.shortcut_name(Source::Key(KeyCode::Enter), in_chord),
            Source::Key(key) => format!("{}{}", if in_chord { "Ctrl+" } else { "" }, self.name(key)),
            Source::Pad(_, button) | Source::Stick(_, button) => format!("Pad {}", pad_name(button)),
        }
    }
}

pub(crate) fn key_name(key: KeyCode) -> String {
    let symbol = match key {
        KeyCode::ArrowLeft => "←",
        KeyCode::ArrowRight => "→",
        KeyCode::ArrowUp => "↑",
        KeyCode::ArrowDown => "↓",
        KeyCode::Escape => "Esc",
        KeyCode::PageUp => "PgUp",
        KeyCode::PageDown => "PgDn",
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
