//! Who is in the room.

use bevy::prelude::*;
use chainfall_net::{Lobby, Room};
use chainfall_rules::Style;
use chainfall_ui::{Orientation, prelude::*};
use chainfall_view::{emblem, seat_colour};

use super::Whereabouts;
use crate::words;

#[derive(Clone, Hash)]
struct Side {
    name: Phrase,
    style: Style,
    ready: bool,
    /// `None` before anyone has won a round.
    wins: Option<u32>,
}

pub(super) fn picture(room: &Room, lobby: &Lobby, seats: usize, whereabouts: &Whereabouts) -> Picture {
    let has_score = lobby.players.iter().any(|player| player.wins > 0);
    let sides = (0..seats).map(|seat| {
        let (player, is_own) = (lobby.players.get(seat)?, room.seat() == Some(seat));
        // One's own choices show at once, without waiting for the host to repeat them.
        let (profile, ready) =
            if is_own { (&room.entrant().profile, room.is_ready()) } else { (&player.profile, player.ready) };
        let name = Phrase::literal(&profile.name);
        Some(Side { name, style: profile.style, ready, wins: has_score.then_some(player.wins) })
    });
    let sides: Vec<_> = sides.collect();
    let notes: Vec<_> =
        words::ping(room).or_else(|| whereabouts.0.clone()).into_iter().chain(spectators(lobby)).collect();
    Picture::new((sides.clone(), notes.clone()), move |parent| {
        let portrait = *parent.world().resource::<Orientation>() == Orientation::Portrait;
        let card = Node {
            width: px(if portrait { 680 } else { 440 }),
            padding: UiRect::all(px(14)),
            ..theme::column(10.0)
        };
        parent.spawn(theme::panel(card)).with_children(|card| {
            sides.iter().enumerate().for_each(|(seat, side)| spawn_side(card, seat, side.as_ref()));
            for note in &notes {
                let wrapped = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
                card.spawn((theme::text(note.clone(), theme::SMALL_SIZE, theme::COOL), wrapped));
            }
        });
    })
}

fn spectators(lobby: &Lobby) -> Option<Phrase> {
    let names: Vec<_> = lobby.spectators.iter().map(ToString::to_string).collect();
    (!names.is_empty()).then(|| Phrase::new("lobby-spectators").arg("names", names.join(", ")))
}

fn spawn_side(card: &mut ChildSpawner, seat: usize, side: Option<&Side>) {
    let colour = if side.is_some() { seat_colour(card.world(), seat) } else { theme::EDGE };
    let frame = Node {
        // An empty seat gives way to a long list of addresses.
        min_height: px(if side.is_some() { 140 } else { 56 }),
        flex_grow: 1.0,
        padding: UiRect::horizontal(px(16)),
        border: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(14)),
        overflow: Overflow::clip(),
        justify_content: if side.is_some() { JustifyContent::Start } else { JustifyContent::Center },
        ..theme::row(16.0)
    };
    let mut frame =
        card.spawn((frame, BorderColor::all(colour), BackgroundColor(theme::INK.mix(&colour, 0.12))));
    let Some(side) = side else {
        frame.with_child(theme::text("lobby-empty-seat", theme::BODY_SIZE, theme::MUTED));
        return;
    };
    let (status, tone) =
        if side.ready { ("lobby-is-ready", theme::GOOD) } else { ("lobby-not-ready", theme::MUTED) };
    let detail = match side.wins {
        Some(wins) => {
            Phrase::new("lobby-style-and-wins").arg("style", Phrase::from(side.style)).arg("wins", wins)
        }
        None => Phrase::from(side.style),
    };
    frame.with_children(|frame| {
        emblem(frame, side.style, 88.0);
        let name =
            (theme::text(side.name.clone(), 28.0, colour), TextLayout::linebreak(LineBreak::WordOrCharacter));
        frame.spawn((
            Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..theme::column(2.0) },
            children![
                name,
                theme::text(detail, theme::BODY_SIZE, theme::TEXT),
                theme::text(status, theme::SMALL_SIZE, tone)
            ],
        ));
    });
}
