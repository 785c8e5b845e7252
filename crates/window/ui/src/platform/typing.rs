//! Where a field's text comes from: keys, the clipboard and the input method.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{Paste, Pasteboard};

/// What the paste key has brought, for a screen that takes it with no field.
#[derive(Message, Clone, Debug)]
pub struct Pasted(pub String);

#[derive(SystemParam)]
pub(crate) struct Typing<'w, 's> {
    pastes: MessageWriter<'w, Pasted>,
    pasteboard: Pasteboard<'w>,
    pasting: Local<'s, Option<Paste>>,
    input_method: MessageReader<'w, 's, Ime>,
}

impl Typing<'_, '_> {
    /// What a key types or pastes, with the `command` and `alt` keys as they are.
    pub(crate) fn of_key(&mut self, event: &KeyboardInput, command: bool, alt: bool) -> Option<String> {
        // AltGr arrives as Control with Alt, and does type.
        if !command || alt {
            return event.text.as_ref().map(ToString::to_string);
        }
        // By the letter on the key, or by its place in a layout with no Latin letters.
        let pastes = match &event.logical_key {
            Key::Character(letter) if letter.is_ascii() => letter.eq_ignore_ascii_case("v"),
            _ => event.key_code == KeyCode::KeyV,
        };
        if pastes {
            *self.pasting = Some(self.pasteboard.paste());
        }
        self.pasted()
    }

    /// Text that has come with no key of its own.
    pub(crate) fn arrived(&mut self) -> Vec<String> {
        let committed = self.input_method.read().filter_map(|event| match event {
            Ime::Commit { value, .. } => Some(value.clone()),
            _ => None,
        });
        let committed: Vec<_> = committed.collect();
        committed.into_iter().chain(self.pasted()).collect()
    }

    fn pasted(&mut self) -> Option<String> {
        let text = Paste::finish(&mut self.pasting)?.trim().to_owned();
        self.pastes.write(Pasted(text.clone()));
        Some(text)
    }
}
