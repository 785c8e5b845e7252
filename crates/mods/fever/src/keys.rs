//! Fever's entry in the catalog, and its rule keys.

use chainfall_app::prelude::*;

use crate::{NAME, profile};

pub(crate) const GAUGE: &str = "fever.gauge";
pub(crate) const SECONDS: &str = "fever.seconds";
pub(crate) const MAX_SECONDS: &str = "fever.max_seconds";
pub(crate) const FIRST_LINKS: &str = "fever.first_links";
pub(crate) const HINT: &str = "fever.hint";
pub(crate) const POP_TICKS: &str = "fever.pop_ticks";
pub(crate) const QUICK_SEARCH: &str = "fever.quick_search";

/// How long a ready-made chain can be.
pub(crate) const LINKS: std::ops::RangeInclusive<u32> = 3..=15;

pub(crate) fn mod_info() -> ModInfo {
    let info = ModInfo::new(NAME, 1)
        .with_styles(&[Style::Puyo])
        .with_rules("jammer.rate = 120\njammer.clear_holds_back = true\nfever.quick_search = true")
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
        // Off is what a replay without the key gets. Every new game has it on, by the rules above.
        .with_key(
            QUICK_SEARCH,
            "Off only in the replays of release 0.1, whose search for a chain can stall the game.",
            Allowed::Flag,
            Value::Flag(false),
        );
    profile::declare(info)
}
