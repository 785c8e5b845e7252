//! How values are put into words, the same way on every screen.

use chainfall_seats::Occupant;
use chainfall_ui::{Argument, Locale, Phrase, names, number::grouped};

/// Why a seat gave up: the message `forfeit-REASON` if there is one, or else the reason as given.
pub(crate) fn forfeit(reason: &str, locale: &Locale) -> Phrase {
    locale
        .optional(format!("forfeit-{}", reason.replace(' ', "-")))
        .unwrap_or_else(|| Phrase::literal(reason))
}

pub(crate) fn occupant(occupant: &Occupant, locale: &Locale) -> Phrase {
    match occupant {
        Occupant::Cpu(level) => names::cpu(level.number()),
        Occupant::NamedCpu(name) => names::named_cpu(name, locale),
        Occupant::Program(_) => "menus-outside-bot".into(),
        _ => "menus-person".into(),
    }
}

/// What a mod's switch for this rule key is called in translations, after `switch-`.
pub(crate) fn switch_name(key: &str) -> String {
    key.replace('.', "-")
}

/// A count with its digits grouped, which while small stays a number so that a message can choose its plural.
pub(crate) fn count(count: u64) -> Argument {
    if count < 1000 { count.into() } else { grouped(count).into() }
}
