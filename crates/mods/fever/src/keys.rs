//! Fever's entry in the catalog, and its rule keys.

use chainfall_app::prelude::*;

use crate::{NAME, profile};

pub(crate) const GAUGE: &str = "fever.gauge";
pub(crate) const SECONDS: &str = "fever.seconds";
pub(crate) const MAX_SECONDS: &str = "fever.max_seconds";
pub(crate) const FIRST_LINKS: &str = "fever.first_links";
pub(crate) const HINT: &str = "fever.hint";
pub(crate) const POP_TICKS: &str = "fever.pop_ticks";
pub(crate) const DROP_SETS: &str = "fever.drop_sets";
pub(crate) const RUSH_SECONDS: &str = "fever.rush_seconds";
pub(crate) const RUSH_BONUS_TICKS: &str = "fever.rush_bonus_ticks";

/// The version of the mod that searched for a whole chain in one tick, however long that took.
pub(crate) const UNLIMITED_SEARCH: u32 = 1;

/// How long a ready-made chain can be.
pub(crate) const LINKS: std::ops::RangeInclusive<u32> = 3..=15;

pub(crate) fn mod_info() -> ModInfo {
    let info = ModInfo::new(NAME, 2)
        .playing_from(UNLIMITED_SEARCH)
        .with_styles(&[Style::Puyo])
        .with_rules("jammer.rate = 120\njammer.clear_holds_back = true")
        .with_number(GAUGE, "Offsetting links that fill the gauge.", 1..=30, 7)
        .with_number(SECONDS, "How long a Fever lasts at least.", 1..=600, 15)
        .with_number(
            MAX_SECONDS,
            "Each link that the opponent offsets adds a second, up to this.",
            1..=600,
            30,
        )
        .with_number(FIRST_LINKS, "The length of the round's first ready-made chain.", LINKS, 5)
        .with_number(POP_TICKS, "Ticks that a pop takes during Fever.", 1..=3600, 24)
        .with_key(
            HINT,
            "Whether a ring marks where a ready-made chain is set off.",
            Allowed::Flag,
            Value::Flag(true),
        )
        .with_switch(DROP_SETS, "Whether each profile deals its own sequence of shapes, and not just pairs.")
        .with_number(RUSH_SECONDS, "The time that Fever Rush starts with.", 1..=600, 60)
        .with_number(
            RUSH_BONUS_TICKS,
            "The time that Fever Rush gives back for each link of a chain fired in full.",
            0..=600,
            20,
        );
    profile::declare(info)
}

pub(crate) fn is_on(rules: &Rules, flag: &str) -> bool {
    rules.declared(flag).and_then(Value::flag) == Some(true)
}
