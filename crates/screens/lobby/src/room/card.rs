//! Who is in the room.

use bevy::prelude::*;
use chainfall_core::MatchSetup;
use chainfall_net::{Lobby, MIN_PLAYERS, Room, Saying};
use chainfall_rules::Style;
use chainfall_ui::{MenuRoom, Orientation, prelude::*};
use chainfall_view::{emblem, seat_colour};

use super::{Whereabouts, talk::Speech};
use crate::{ladder::tier_and_rating, words};

#[derive(Clone, Hash)]
struct Seat {
    team: Option<u8>,
    sitter: Option<Sitter>,
}

#[derive(Clone, Hash)]
struct Sitter {
    name: Phrase,
    /// `None` where every seat plays both.
    style: Option<Style>,
    ready: bool,
    /// `None` before anyone has won a round.
    wins: Option<u32>,
    saying: Option<Saying>,
    /// In a rated match.
    rating: Option<Phrase>,
}

pub(super) fn picture(
    room: &Room,
    lobby: &Lobby,
    setup: &MatchSetup,
    whereabouts: &Whereabouts,
    speech: &Speech,
) -> Picture {
    let has_score = lobby.players.iter().any(|player| player.wins > 0);
    let sitter = |seat: usize| {
        let (player, is_own) = (lobby.players.get(seat)?, room.seat() == Some(seat));
        // One's own choices show at once, without waiting for the host to repeat them.
        let (profile, ready) =
            if is_own { (&room.entrant().profile, room.is_ready()) } else { (&player.profile, player.ready) };
        let style = setup.seats[seat].second_style.is_none().then_some(profile.style);
        Some(Sitter {
            name: Phrase::literal(&profile.name),
            style,
            ready,
            wins: has_score.then_some(player.wins),
            saying: speech.of(seat),
            rating: room.stakes().and_then(|stakes| {
                let now = stakes.change(seat).map(|(_, standing)| standing);
                now.or(stakes.standings.get(seat)).map(tier_and_rating)
            }),
        })
    };
    let seats =
        setup.seats.iter().enumerate().map(|(index, seat)| Seat { team: seat.team, sitter: sitter(index) });
    let seats: Vec<_> = seats.collect();
    let address = whereabouts.0.clone().filter(|_| lobby.players.len() < seats.len());
    let notes: Vec<_> = address.or_else(|| words::ping(room)).into_iter().chain(spectators(lobby)).collect();
    Picture::new((seats.clone(), notes.clone()), move |parent| {
        let portrait = *parent.world().resource::<Orientation>() == Orientation::Portrait;
        // On a phone the cards are small even for two, to leave room for the rows.
        let is_small = seats.len() > MIN_PLAYERS || parent.world().resource::<MenuRoom>().is_phone();
        let card = Node {
            width: px(if portrait { 680 } else { 440 }),
            padding: UiRect::all(px(14)),
            ..theme::column(if is_small { 8.0 } else { 10.0 })
        };
        parent.spawn(theme::panel(card)).with_children(|card| {
            seats.iter().enumerate().for_each(|(index, seat)| spawn_seat(card, index, seat, is_small));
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

fn spawn_seat(card: &mut ChildSpawner, index: usize, Seat { team, sitter }: &Seat, is_small: bool) {
    let colour = if sitter.is_some() { seat_colour(card.world(), index) } else { theme::EDGE };
    let full_height = if is_small { 84 } else { 140 };
    let frame = Node {
        // An empty seat gives way to a long list of addresses.
        min_height: px(if sitter.is_some() { full_height } else { 56 }),
        flex_grow: 1.0,
        padding: UiRect::horizontal(px(if is_small { 12 } else { 16 })),
        border: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(14)),
        overflow: Overflow::clip(),
        justify_content: if sitter.is_some() || is_small {
            JustifyContent::Start
        } else {
            JustifyContent::Center
        },
        ..theme::row(if is_small { 10.0 } else { 16.0 })
    };
    let mut frame =
        card.spawn((frame, BorderColor::all(colour), BackgroundColor(theme::INK.mix(&colour, 0.12))));
    frame.with_children(|frame| {
        if is_small {
            // The Teams row goes by these numbers.
            frame.spawn(theme::text(Phrase::literal(index + 1), theme::BODY_SIZE, theme::MUTED));
        }
        match sitter {
            Some(sitter) => spawn_sitter(frame, sitter, colour, is_small),
            None if is_small => {
                frame.spawn((
                    filling(),
                    children![theme::text("lobby-empty-seat", theme::SMALL_SIZE, theme::MUTED)],
                ));
            }
            None => _ = frame.spawn(theme::text("lobby-empty-seat", theme::BODY_SIZE, theme::MUTED)),
        }
        if let Some(team) = *team {
            spawn_badge(frame, team);
        }
    });
}

fn spawn_sitter(frame: &mut ChildSpawner, sitter: &Sitter, colour: Color, is_small: bool) {
    let (emblem_size, name_size, detail_size) =
        if is_small { (56.0, theme::BODY_SIZE, theme::SMALL_SIZE) } else { (88.0, 28.0, theme::BODY_SIZE) };
    match sitter.style {
        Some(style) => emblem(frame, style, emblem_size),
        None => {
            let stacked =
                Node { width: px(emblem_size), align_items: AlignItems::Center, ..theme::column(4.0) };
            frame.spawn(stacked).with_children(|both| {
                Style::ALL.into_iter().for_each(|style| emblem(both, style, emblem_size * 0.6))
            });
        }
    }
    let style = sitter.style.map_or("lobby-both-styles".into(), Phrase::from);
    let detail = match sitter.wins {
        Some(wins) => Phrase::new("lobby-style-and-wins").arg("style", style).arg("wins", wins),
        None => style,
    };
    let (status, tone) = match &sitter.rating {
        Some(rating) => (rating.clone(), theme::ACCENT),
        None if sitter.ready => ("lobby-is-ready".into(), theme::GOOD),
        None => ("lobby-not-ready".into(), theme::MUTED),
    };
    let name = theme::text(sitter.name.clone(), name_size, colour);
    let lines = if is_small {
        Node { flex_wrap: FlexWrap::Wrap, row_gap: px(0), ..theme::row(14.0) }
    } else {
        theme::column(2.0)
    };
    frame.spawn(filling()).with_children(|texts| {
        texts.spawn((name, TextLayout::linebreak(LineBreak::WordOrCharacter)));
        texts.spawn(lines).with_children(|lines| {
            match sitter.saying {
                Some(saying) => lines.spawn(bubble(saying)),
                None => lines.spawn(theme::text(detail, detail_size, theme::TEXT)),
            };
            if sitter.saying.is_none() || !is_small {
                lines.spawn(theme::text(status, theme::SMALL_SIZE, tone));
            }
        });
    });
}

fn bubble(saying: Saying) -> impl Bundle {
    let layout = Node {
        align_self: AlignSelf::Start,
        padding: UiRect::axes(px(12), px(2)),
        border_radius: BorderRadius { top_left: px(2), ..BorderRadius::all(px(14)) },
        ..default()
    };
    let text = theme::text(words::saying(saying), theme::SMALL_SIZE, theme::INK);
    (layout, BackgroundColor(theme::TEXT), children![text])
}

fn filling() -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..theme::column(2.0) }
}

fn spawn_badge(frame: &mut ChildSpawner, team: u8) {
    let badge = Node {
        width: px(36),
        height: px(36),
        flex_shrink: 0.0,
        border_radius: BorderRadius::all(px(10)),
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        ..default()
    };
    let letter = theme::text(Phrase::literal(theme::team_letter(team)), theme::BODY_SIZE, theme::INK);
    frame.spawn((badge, BackgroundColor(theme::team_colour(team)), children![letter]));
}
