//! The facts of one replay, beside the menu.

use bevy::prelude::*;
use chainfall_driver::PlayerResult;
use chainfall_replay::Library;
use chainfall_rules::Style;
use chainfall_ui::{names, number::grouped, prelude::*, time::stopwatch};
use chainfall_view::seat_colour;

use super::shelf::{Entry, Outline};
use crate::words;

pub(super) fn picture(entry: Option<&Entry>) -> Picture {
    let entry = entry.cloned();
    let revision = entry.as_ref().map(|entry| (entry.name.clone(), entry.kept));
    Picture::new(revision, move |parent| {
        let layout =
            Node { width: px(440), min_height: px(400), padding: UiRect::all(px(20)), ..theme::column(6.0) };
        parent.spawn(theme::panel(layout)).with_children(|card| match &entry {
            None => note(
                card,
                Phrase::new("theatre-keep-help").arg("count", Library::MOST_UNPINNED),
                theme::MUTED,
            ),
            Some(Entry { outline: Err(why), .. }) => note(card, why.clone(), theme::BAD),
            Some(entry @ Entry { outline: Ok(outline), .. }) => {
                spawn_facts(card, outline);
                spawn_notes(card, entry, outline);
            }
        });
    })
}

fn spawn_facts(card: &mut ChildSpawner, Outline { header, ticks, finish, .. }: &Outline) {
    let result = finish.as_ref().ok().map(|finish| &finish.result);
    let is_party = header.holders.len() > 2;
    for seat in 0..header.holders.len() {
        let (name, colour) =
            (words::seat(header, seat, card.world().resource()), seat_colour(card.world(), seat));
        let player = result.and_then(|result| result.players.get(seat));
        let standing = match player.and_then(|player| player.place) {
            Some(1) if result.is_some_and(|result| result.winner.is_some()) => "theatre-won".into(),
            _ if result.is_some_and(|result| result.winner == Some(seat + 1)) => "theatre-won".into(),
            Some(place) if is_party => names::place(place),
            _ => Phrase::literal(""),
        };
        card.spawn(spread()).with_children(|line| {
            line.spawn(theme::text(
                name,
                if is_party { theme::SMALL_SIZE } else { theme::BODY_SIZE },
                colour,
            ));
            line.spawn(theme::text(standing, 22.0, theme::ACCENT));
        });
        if let Some(player) = player {
            spawn_figures(card, player, is_party);
        }
        card.spawn((
            Node { height: px(2), margin: UiRect::vertical(px(3)), ..default() },
            BackgroundColor(theme::ROW),
        ));
    }
    fact(card, "theatre-length", stopwatch(*ticks));
    fact(card, "theatre-played", header.started.local_date_and_time());
    fact(card, "theatre-seed", header.setup.seed);
}

/// Four seats have room for one line each.
fn spawn_figures(card: &mut ChildSpawner, player: &PlayerResult, is_party: bool) {
    let label = player.team.map_or("theatre-score".into(), theme::team_name);
    fact(card, label, grouped(player.score));
    match player.style {
        _ if is_party => {}
        Style::Puyo => fact(card, "theatre-best-chain", player.best_chain),
        Style::Mino => fact(card, "theatre-attack", player.attack),
    }
}

fn spawn_notes(card: &mut ChildSpawner, entry: &Entry, outline: &Outline) {
    match &outline.finish {
        Err(damage) => note(card, words::damage(damage), theme::BAD),
        Ok(finish) if finish.assisted => note(card, "theatre-assisted".into(), theme::MUTED),
        Ok(finish) if finish.result.ending.is_none() => note(card, "theatre-given-up".into(), theme::MUTED),
        Ok(_) => {}
    }
    if !entry.prunable {
        let reason = match (entry.holds_record, entry.kept) {
            (true, _) => "theatre-record",
            (false, true) => "theatre-kept",
            (false, false) => "theatre-own-name",
        };
        note(card, reason.into(), theme::ACCENT);
    }
}

fn spread() -> Node {
    Node { justify_content: JustifyContent::SpaceBetween, ..theme::row(12.0) }
}

fn fact(card: &mut ChildSpawner, label: impl Into<Phrase>, value: impl ToString) {
    let value = theme::text(Phrase::literal(value), theme::SMALL_SIZE, theme::TEXT);
    card.spawn((spread(), children![theme::text(label.into(), theme::SMALL_SIZE, theme::MUTED), value]));
}

fn note(card: &mut ChildSpawner, text: Phrase, colour: Color) {
    card.spawn((
        theme::text(text, theme::SMALL_SIZE, colour),
        TextLayout::linebreak(LineBreak::WordOrCharacter),
    ));
}
