//! How values are put into words, the same way on every screen.

use chainfall_driver::Holder;
use chainfall_rules::{Style, TICKS_PER_SECOND};
use chainfall_ui::{Locale, Phrase};

pub(crate) fn style(style: Style) -> Phrase {
    Phrase::new(format!("style-{style}"))
}

/// The message `KIND-NAME`, or the bare name if a mod or a pack brought no translation.
pub(crate) fn named(kind: &str, name: &str, locale: &Locale) -> Phrase {
    optional(format!("{kind}-{name}"), locale).unwrap_or_else(|| Phrase::literal(name))
}

/// The message `KIND-NAME-about`, or nothing.
pub(crate) fn about(kind: &str, name: &str, locale: &Locale) -> Phrase {
    optional(format!("{kind}-{name}-about"), locale).unwrap_or_else(|| Phrase::literal(""))
}

fn optional(key: String, locale: &Locale) -> Option<Phrase> {
    locale.has(&key).then(|| Phrase::new(key))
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

pub(crate) fn cpu(level: u8) -> Phrase {
    Phrase::new("menus-cpu").arg("level", level)
}

/// `1,234,567`
pub(crate) fn number(number: impl Into<u64>) -> String {
    let digits = number.into().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// `1:36`
pub(crate) fn minutes(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `1:36.25`
pub(crate) fn time(ticks: u64) -> String {
    let second = u64::from(TICKS_PER_SECOND);
    format!("{}.{:02}", minutes(ticks / second), ticks % second * 100 / second)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_times_read_as_players_write_them() {
        assert_eq!([0u32, 999, 1000, 999_999_999].map(number), ["0", "999", "1,000", "999,999,999"]);
        assert_eq!([0, 59, 5775, 216_000].map(time), ["0:00.00", "0:00.98", "1:36.25", "60:00.00"]);
    }
}
