//! How values are put into words, the same way on every screen.

use chainfall_driver::Holder;
use chainfall_seats::Occupant;
use chainfall_ui::{Argument, Locale, Phrase, number::grouped};

/// The message `KIND-NAME`, or the bare name if a mod or a pack brought no translation.
pub fn named(kind: &str, name: &str, locale: &Locale) -> Phrase {
    optional(format!("{kind}-{name}"), locale).unwrap_or_else(|| Phrase::literal(name))
}

/// The message `KIND-NAME-about`, or nothing.
pub fn about(kind: &str, name: &str, locale: &Locale) -> Phrase {
    optional(format!("{kind}-{name}-about"), locale).unwrap_or_else(|| Phrase::literal(""))
}

fn optional(key: String, locale: &Locale) -> Option<Phrase> {
    locale.has(&key).then(|| Phrase::new(key))
}

/// Why a seat gave up: the message `forfeit-REASON` if there is one, or else the reason as given.
pub(crate) fn forfeit(reason: &str, locale: &Locale) -> Phrase {
    optional(format!("forfeit-{}", reason.replace(' ', "-")), locale)
        .unwrap_or_else(|| Phrase::literal(reason))
}

pub(crate) fn holder(holder: &Holder, people: usize) -> Phrase {
    match holder {
        Holder::Person(_) if people == 1 => "menus-you".into(),
        Holder::Person(place) => Phrase::new("menus-player").arg("number", place + 1),
        Holder::Cpu(level) => cpu(*level),
        Holder::Named(name) => Phrase::literal(chainfall_rules::text::excerpt(name)),
        _ => Phrase::literal("?"),
    }
}

pub(crate) fn occupant(occupant: &Occupant) -> Phrase {
    match occupant {
        Occupant::Cpu(level) => cpu(level.number()),
        Occupant::Program(_) => "menus-outside-bot".into(),
        _ => "menus-person".into(),
    }
}

pub(crate) fn cpu(level: u8) -> Phrase {
    Phrase::new("menus-cpu").arg("level", level)
}

/// A count with its digits grouped, which while small stays a number so that a message can choose its plural.
pub(crate) fn count(count: u64) -> Argument {
    if count < 1000 { count.into() } else { grouped(count).into() }
}
