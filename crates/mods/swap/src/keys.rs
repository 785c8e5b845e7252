//! Swap's entry in the catalog, and its rule keys.

use chainfall_app::prelude::*;

use crate::NAME;

pub(crate) const SECONDS: &str = "swap.seconds";
pub(crate) const WARNING_SECONDS: &str = "swap.warning_seconds";
pub(crate) const PAUSE_TICKS: &str = "swap.pause_ticks";
pub(crate) const JAMMERS_PER_LINE: &str = "swap.jammers_per_line";
pub(crate) const COMBO_TICKS: &str = "swap.combo_ticks";
pub(crate) const COMBO_LINES: &str = "swap.combo_lines";

pub(crate) fn mod_info() -> ModInfo {
    ModInfo::new(NAME, 1)
        .with_both_styles()
        // At the usual rate, and with margin time for puyo alone, chains would decide nearly every round.
        .with_rules("jammer.rate = 140\njammer.margin_between_minos = true")
        .with_number(SECONDS, "Seconds from one swap to the next.", 2..=600, 25)
        .with_number(WARNING_SECONDS, "Seconds of countdown before a swap.", 0..=9, 3)
        .with_number(PAUSE_TICKS, "Ticks from a swap to the first piece on the other board.", 0..=90, 24)
        .with_number(
            JAMMERS_PER_LINE,
            "The jammers that one line is worth, in trays and attacks.",
            1..=1000,
            8,
        )
        .with_number(COMBO_TICKS, "The most ticks from one clear of a swap combo to the next.", 0..=3600, 180)
        .with_number(COMBO_LINES, "The most lines that a swap combo adds to one clear.", 0..=1000, 4)
}
