//! What a seat is called, the same way on every screen.

use chainfall_driver::Holder;
use chainfall_driver::Role;
use chainfall_rules::text::excerpt;

use crate::{Locale, Phrase};

const LONGEST: usize = 16;

/// Whoever holds `seat`, from 0.
pub fn holder(holder: &Holder, seat: usize, locale: &Locale) -> Phrase {
    match holder {
        Holder::Cpu(level) => cpu(*level),
        Holder::NamedCpu(name) => named_cpu(name, locale),
        Holder::Named(name) => given(name),
        _ => Phrase::new("view-player").arg("number", seat + 1),
    }
}

/// The built-in CPU of this level.
pub fn cpu(level: u8) -> Phrase {
    Phrase::new("view-cpu").arg("level", level)
}

/// A mod's CPU, or a character with its level.
pub fn named_cpu(role: &str, locale: &Locale) -> Phrase {
    let Role { name, strength, .. } = Role::of(role);
    let character = locale.optional(format!("character-{name}"));
    match (character.filter(|_| !locale.has(&format!("cpu-{role}"))), strength) {
        (Some(name), Some(strength)) => {
            Phrase::new("view-character-at").arg("name", name).arg("level", Role::level(strength))
        }
        (character, _) => character.unwrap_or_else(|| locale.named("cpu", role)),
    }
}

/// `1st` and so on.
pub fn place(place: u8) -> Phrase {
    Phrase::new("view-place").arg("place", place)
}

/// A name that someone made up, cut to fit a board's plate.
pub fn given(name: &str) -> Phrase {
    Phrase::literal(excerpt(name).chars().take(LONGEST).collect::<String>())
}
