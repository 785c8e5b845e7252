//! What is printed on the keys: the `[keyboard]` section of the settings.
//!
//! The system does not tell its layout in advance. So a key that types the unexpected is remembered, and
//! if that gives away a well-known layout, the other keys are named after it too.

use std::collections::BTreeMap;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use chainfall_store::Saved;
use serde::{Deserialize, Serialize};

use crate::names::key_name;

/// The three rows of letters in QWERTY, whose names the keys' codes have, and in the other layouts.
const QWERTY: &str = "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,./";
const LAYOUTS: [&str; 5] = [
    QWERTY,
    "QWERTZUIOPÜ+ASDFGHJKLÖÄYXCVBNM,.-",
    "AZERTYUIOP^$QSDFGHJKLMÙWXCVBN,;:!",
    "',.PYFGCRL/=AOEUIDHTNS-;QJKXBMWVZ",
    "QWFPGJLUY;[]ARSTDHNEIO'ZXCVBKM,./",
];

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeyCaps {
    /// Letters that keys have typed, by their place in QWERTY.
    #[serde(default)]
    letters: BTreeMap<char, char>,
}

impl Saved for KeyCaps {}

impl KeyCaps {
    pub(crate) fn name(&self, key: KeyCode) -> String {
        place_of(key).map_or_else(|| key_name(key), |place| self.cap(place).into())
    }

    fn cap(&self, place: char) -> char {
        let cap_in = |layout: &str, place| layout.chars().nth(QWERTY.find(place)?);
        let fits =
            |layout: &&str| self.letters.iter().all(|(&place, &seen)| cap_in(layout, place) == Some(seen));
        let guess = || cap_in(LAYOUTS.into_iter().find(fits)?, place);
        self.letters.get(&place).copied().or_else(guess).unwrap_or(place)
    }

    fn learn(&mut self, place: char, letter: char) {
        // A key that has changed its letter means a change of layout.
        if self.letters.contains_key(&place) {
            self.letters.clear();
        }
        if self.cap(place) != letter {
            self.letters.insert(place, letter);
        }
    }
}

fn place_of(key: KeyCode) -> Option<char> {
    key_name(key).parse().ok().filter(|&place| QWERTY.contains(place))
}

pub(crate) fn learn_key_caps(mut events: MessageReader<KeyboardInput>, mut caps: ResMut<KeyCaps>) {
    for event in events.read() {
        // Shift and AltGr change what other keys type, but a letter stays itself.
        if let Key::Character(text) = &event.logical_key
            && let Ok(letter @ 'A'..='Z') = text.to_ascii_uppercase().parse()
            && let Some(place) = place_of(event.key_code).filter(|&place| caps.cap(place) != letter)
        {
            caps.learn(place, letter);
        }
    }
}

#[test]
fn one_telling_key_names_the_rest_and_a_change_of_layout_is_followed() {
    let mut caps = KeyCaps::default();
    let names = |caps: &KeyCaps| [KeyCode::KeyZ, KeyCode::KeyC, KeyCode::Period].map(|key| caps.name(key));
    caps.learn('X', 'Q');
    assert_eq!(names(&caps), [";", "J", "V"]);

    caps.learn('X', 'X');
    assert_eq!(names(&caps), ["Z", "C", "."]);
    caps.learn('Z', 'W');
    assert_eq!(caps.name(KeyCode::KeyA), "Q");
    assert!(LAYOUTS.iter().all(|layout| layout.chars().count() == QWERTY.len()));
}
