//! Ratings and results as players read them.

use bevy::prelude::*;
use chainfall_relay::{Contest, Placing, Standing, Tier};
use chainfall_ui::{Phrase, number::grouped, theme, time::stopwatch};

/// Its name and its colour.
pub(super) fn tier(standing: &Standing) -> (Phrase, Color) {
    let (key, colour) = match standing.tier() {
        Some(Tier::Bronze) => ("tier-bronze", Color::srgb_u8(222, 148, 96)),
        Some(Tier::Silver) => ("tier-silver", Color::srgb_u8(206, 212, 228)),
        Some(Tier::Gold) => ("tier-gold", theme::ACCENT),
        Some(Tier::Platinum) => ("tier-platinum", Color::srgb_u8(140, 240, 214)),
        Some(Tier::Diamond) => ("tier-diamond", theme::COOL),
        Some(_) => ("tier-master", Color::srgb_u8(255, 140, 226)),
        None => ("tier-none", theme::MUTED),
    };
    (key.into(), colour)
}

pub(crate) fn tier_and_rating(standing: &Standing) -> Phrase {
    Phrase::new("ladder-tier-and-rating")
        .arg("tier", tier(standing).0)
        .arg("rating", standing.rating.to_string())
}

/// Such as `1662 (+162)`.
pub(super) fn moved(rating: i32, change: i32) -> String {
    format!("{rating} ({change:+})")
}

pub(super) fn contest(contest: Contest) -> Phrase {
    Phrase::new(format!("contest-{contest}"))
}

pub(super) fn result(contest: Contest, result: u64) -> String {
    if contest.is_timed() { stopwatch(result) } else { grouped(result) }
}

pub(super) fn placing(placing: Placing) -> (Phrase, Color) {
    match placing {
        Placing::Entered(place) => (Phrase::new("ladder-entered").arg("place", place), theme::ACCENT),
        Placing::NotTheirBest(place) => (Phrase::new("ladder-not-best").arg("place", place), theme::TEXT),
        _ => ("ladder-too-low".into(), theme::TEXT),
    }
}
