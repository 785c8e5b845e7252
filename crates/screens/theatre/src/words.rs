//! How a replay is put into words.

use bevy::prelude::*;
use chainfall_core::{SeatSetup, SetupError};
use chainfall_replay::{Damage, Header, ReplayError, Timestamp};
use chainfall_ui::{names, prelude::*};

/// `CPU Lv. 3 (Puyo)`, named as on the board's plate.
pub(crate) fn seat(header: &Header, seat: usize, locale: &Locale) -> Phrase {
    let name = names::holder(&header.holders[seat], seat, locale);
    match &header.setup.seats[seat] {
        SeatSetup { second_style: Some(_), .. } => name,
        SeatSetup { style, .. } => {
            Phrase::new("theatre-seat").arg("name", name).arg("style", Phrase::from(*style))
        }
    }
}

/// `Versus: Puyo vs Mino`, or where the styles would be too many, `Versus: 4 players`.
pub(crate) fn title(header: &Header, locale: &Locale) -> Phrase {
    let mode = locale.named("mode", &header.setup.mode);
    let seats = &header.setup.seats;
    if seats.len() > 2 || seats.iter().any(|seat| seat.second_style.is_some()) {
        let key =
            if seats.iter().any(|seat| seat.team.is_some()) { "theatre-in-teams" } else { "theatre-players" };
        return Phrase::new("theatre-title")
            .arg("mode", mode)
            .arg("styles", Phrase::new(key).arg("count", seats.len()));
    }
    let styles = seats.iter().map(|seat| Phrase::from(seat.style));
    let styles =
        styles.reduce(|one, other| Phrase::new("theatre-against").arg("one", one).arg("other", other));
    Phrase::new("theatre-title").arg("mode", mode).arg("styles", styles.unwrap_or(Phrase::literal("")))
}

/// `5 min ago`, which needs no time zone; after a month, the date.
pub(crate) fn age(then: Timestamp, now: Timestamp) -> Phrase {
    let ago = |key, count: u64| Phrase::new(key).arg("count", count);
    match now.0.saturating_sub(then.0) / 60 {
        0 => "theatre-just-now".into(),
        minutes @ ..60 => ago("theatre-minutes-ago", minutes),
        minutes @ ..1440 => ago("theatre-hours-ago", minutes / 60),
        minutes @ ..43_200 => ago("theatre-days-ago", minutes / 1440),
        _ => Phrase::literal(then.local_date()),
    }
}

pub(crate) fn damage(damage: &Damage) -> Phrase {
    if *damage == Damage::CutShort { "theatre-cut-short" } else { "theatre-damaged" }.into()
}

pub(crate) fn refusal(error: &ReplayError) -> Phrase {
    match error {
        ReplayError::Link(error) => chainfall_files::link_error(error),
        ReplayError::NewerFormat(_) => "theatre-newer".into(),
        ReplayError::NotAReplay | ReplayError::Damaged(_) => "theatre-not-a-replay".into(),
        ReplayError::Setup(SetupError::UnknownMod { name, .. }) => {
            Phrase::new("theatre-needs-mod").arg("name", name.as_str())
        }
        other => Phrase::new("theatre-cannot-open").arg("why", other.to_string()),
    }
}
