//! The headline and the menu.

use bevy::prelude::*;
use chainfall_art::Rgb;
use chainfall_seats::LocalGame;
use chainfall_ui::{Orientation, prelude::*};

use super::{
    card,
    summary::{Summary, sum_up},
};
use crate::{
    art::{lettering, seat_rgb},
    play, words,
};

pub(crate) const SCREEN: &str = "results";
/// Space and the pad's south button are also moves in the game.
const DEAF_SECONDS: f32 = 0.3;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(sum_up)
        .add_screen(SCREEN, describe_results)
        .add_entry_with(Place::Results, 10, play_on)
        .add_entry(Place::Results, 100, Item::button("menus-leave", play::leave));
}

/// The next round, or the rematch.
pub(crate) fn next_game(world: &World) -> Option<LocalGame> {
    world.get_resource::<Summary>()?.next.clone()
}

fn play_on(world: &World) -> Option<Item> {
    let (summary, game) = (world.get_resource::<Summary>()?, next_game(world)?);
    let label = match summary.seats.len() {
        1 => "menus-retry",
        _ if summary.match_goes_on => "results-next-round",
        _ => "results-rematch",
    };
    Some(Item::button(label, move |world| play::begin(world, &game)).help(play::hotkeys(world)))
}

/// The headline, statistics and graph of the local or online round that ended last, as a menu that
/// has no items yet.
pub fn results_menu(world: &World) -> Option<Menu> {
    let revision = world.get_resource_ref::<Summary>()?.last_changed();
    let portrait = *world.resource::<Orientation>() == Orientation::Portrait;
    let menu =
        Menu::new("").banner(Picture::new(revision, spawn_banner)).aside(Picture::new(revision, card::spawn));
    Some(menu.width(if portrait { 680.0 } else { 310.0 }).dim().deaf_for(DEAF_SECONDS))
}

fn describe_results(world: &World) -> Menu {
    let menu = results_menu(world).unwrap_or_else(|| Menu::new("")).entries(Place::Results);
    // A stray Back should not throw away a match in progress.
    match world.get_resource::<Summary>().is_some_and(|summary| summary.match_goes_on) {
        true => menu.without_back(),
        false => menu.on_back(play::leave),
    }
}

fn spawn_banner(parent: &mut ChildSpawner) {
    let world = parent.world();
    let summary = world.resource::<Summary>();
    let colour = summary.winner.map_or(Rgb::hex(0xffce4a), |seat| seat_rgb(world, seat));
    let mut notes = vec![(words::named("mode", &summary.mode, world.resource()), theme::MUTED)];
    if summary.first_to > 1 && summary.seats.len() > 1 {
        let wins: Vec<_> = summary.seats.iter().map(|seat| seat.wins.to_string()).collect();
        notes.push((
            Phrase::new("results-standing").arg("wins", wins.join(" – ")).arg("goal", summary.first_to),
            theme::TEXT,
        ));
    }
    notes.extend(
        summary.place.map(|place| (Phrase::new("results-record").arg("place", place + 1), theme::ACCENT)),
    );
    notes.extend(summary.assisted.then(|| (Phrase::new("results-assisted"), theme::MUTED)));
    let forfeits = summary.seats.iter().filter_map(|seat| seat.forfeit.as_ref());
    notes.extend(forfeits.map(|why| {
        (Phrase::new("results-forfeit").arg("why", words::forfeit(why, world.resource())), theme::BAD)
    }));

    let headline = lettering(summary.headline.clone(), 60.0, colour);
    parent.spawn(headline);
    let line =
        Node { flex_wrap: FlexWrap::Wrap, justify_content: JustifyContent::Center, ..theme::row(28.0) };
    parent.spawn(line).with_children(|line| {
        for (note, colour) in notes {
            line.spawn(theme::text(note, theme::BODY_SIZE, colour));
        }
    });
}
