//! The headline and the menu.

use bevy::prelude::*;
use chainfall_art::Rgb;
use chainfall_controls::KeyHints;
use chainfall_driver::close_game;
use chainfall_ui::{Go, Orientation, Screen, Touching, act, prelude::*};
use chainfall_view::ActiveSkin;

use super::{
    card,
    summary::{Summary, sum_up},
};
use crate::{
    lettering::lettering,
    play::{self, NextGame},
    words,
};

/// Space and the pad's south button are also moves in the game.
const DEAF_SECONDS: f32 = 0.3;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<ActiveSkin>()
        .add_observer(sum_up)
        .add_screen(Screen::Results, describe_results)
        .add_screen(Screen::OnlineResults, describe_online_results)
        .add_entry_system(Place::Results, 10, play_on)
        .add_entry(Place::Results, 100, Item::button("menus-leave", act::run(play::leave)));
}

fn play_on(
    summary: Res<Summary>,
    next: NextGame,
    hints: Res<KeyHints>,
    touching: Res<Touching>,
) -> Option<Item> {
    let label = match summary.seats.len() {
        1 => "menus-retry",
        _ if summary.match_goes_on => "results-next-round",
        _ => "results-rematch",
    };
    Some(play::with_hotkeys(Item::button(label, act::queue(next.get()?)), &hints, &touching))
}

/// The headline, statistics and graph of the round that ended last, as a menu that has no items yet.
pub(crate) fn frame(summary: &impl DetectChanges, shape: Orientation) -> Menu {
    let revision = summary.last_changed();
    let menu =
        Menu::new("").banner(Picture::new(revision, spawn_banner)).aside(Picture::new(revision, card::spawn));
    menu.width(if shape == Orientation::Portrait { 680.0 } else { 310.0 }).dim().deaf_for(DEAF_SECONDS)
}

fn describe_results(summary: Res<Summary>, shape: Res<Orientation>) -> Menu {
    let menu = frame(&summary, *shape).entries(Place::Results);
    // A stray Back should not throw away a match in progress.
    if summary.match_goes_on { menu.without_back() } else { menu.on_back(act::run(play::leave)) }
}

fn describe_online_results(summary: Res<Summary>, shape: Res<Orientation>) -> Menu {
    let back_to_lobby = |mut commands: Commands| {
        commands.queue(close_game);
        commands.queue(Go::out_of(Screen::OnlineGame));
    };
    frame(&summary, *shape).entries(Place::OnlineResults).on_back(act::run(back_to_lobby))
}

fn spawn_banner(parent: &mut ChildSpawner) {
    let world = parent.world();
    let summary = world.resource::<Summary>();
    let colour = summary.winner.map_or(Rgb::hex(0xffce4a), |seat| {
        match summary.seats.get(seat).and_then(|seat| seat.team) {
            Some(team) => Rgb(theme::team_colour(team).to_srgba().to_f32_array_no_alpha()),
            None => world.resource::<ActiveSkin>().board.seat(seat),
        }
    });
    let mut notes = vec![(world.resource::<Locale>().named("mode", &summary.mode), theme::MUTED)];
    notes.extend(summary.verdict.clone().map(|verdict| (verdict, theme::TEXT)));
    if summary.first_to > 1 && summary.seats.len() > 1 {
        let wins = summary.wins().into_iter().map(|(team, wins)| match team {
            Some(team) => format!("{} {wins}", theme::team_letter(team)),
            None => wins.to_string(),
        });
        let wins: Vec<_> = wins.collect();
        notes.push((
            Phrase::new("results-standing").arg("wins", wins.join(" – ")).arg("goal", summary.first_to),
            theme::TEXT,
        ));
    }
    notes.extend(
        summary.place.map(|place| (Phrase::new("results-record").arg("place", place + 1), theme::ACCENT)),
    );
    notes.extend(summary.assisted.then(|| (Phrase::new("results-assisted"), theme::MUTED)));
    let forfeits =
        summary.seats.iter().enumerate().filter_map(|(index, it)| Some((index, it.forfeit.as_ref()?)));
    notes.extend(forfeits.map(|(index, why)| {
        let mut why = words::forfeit(why, world.resource());
        if summary.seats.len() > 2 {
            why = Phrase::new("results-seat-name").arg("seat", index + 1).arg("name", why);
        }
        (Phrase::new("results-forfeit").arg("why", why), theme::BAD)
    }));

    let headline = lettering(summary.headline.clone(), 60.0, colour);
    parent.spawn(headline);
    let line = Node {
        max_width: percent(100),
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        ..theme::row(28.0)
    };
    parent.spawn(line).with_children(|line| {
        for (note, colour) in notes {
            line.spawn((theme::text(note, theme::BODY_SIZE, colour), TextLayout::justify(Justify::Center)));
        }
    });
}
