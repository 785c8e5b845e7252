//! The Journey's screen: a stage to play, and what there is every day.

use bevy::prelude::*;
use chainfall_cast::{Cast, Line, Picks, ShownVenue};
use chainfall_driver::{Game, close_game};
use chainfall_ui::{Go, Screen, act, names, number::grouped, prelude::*};
use chainfall_view::speech;

use super::{chart, style_row};
use crate::{
    course::{STARS, Spot},
    outing::{Venture, rival_role},
    progress::{JourneySettings, Progress, today},
};

/// The stage that was chosen last, if one was.
#[derive(Resource, Default)]
pub(super) struct Cursor(pub Option<Spot>);

#[derive(bevy::ecs::system::SystemParam)]
pub(super) struct Whereabouts<'w> {
    cursor: Res<'w, Cursor>,
    settings: Res<'w, JourneySettings>,
    progress: Res<'w, Progress>,
}

impl Whereabouts<'_> {
    pub(super) fn spot(&self) -> Spot {
        let style = self.settings.style;
        self.cursor.0.filter(|spot| spot.style == style).unwrap_or_else(|| self.progress.frontier(style))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>()
        .add_screen(Screen::Journey, describe_map)
        .on_open(Screen::Journey, |mut cursor: ResMut<Cursor>| cursor.0 = None)
        .add_entry(Place::Title, 5, Item::link("journey", Screen::Journey).help("journey-help"))
        .add_systems(Update, show_venue.run_if(not(resource_exists::<Game>)));
}

/// Leads to the map, at the stage after `spot`. After the last there is only the rival.
pub(crate) fn next_stage(spot: Spot) -> Item {
    let Some(next) = spot.next() else {
        let challenge = move |mut commands: Commands, progress: Res<Progress>| {
            commands.queue(Venture::rival(spot.style, &progress));
        };
        return Item::button("journey-next-rival", act::run(challenge)).help("journey-complete");
    };
    let go = move |mut commands: Commands, mut cursor: ResMut<Cursor>| {
        cursor.0 = Some(next);
        commands.queue(close_game);
        commands.queue(Go::out_of(Screen::Game));
    };
    Item::button("journey-next-stage", act::run(go))
}

fn show_venue(screens: Res<Screens>, whereabouts: Whereabouts, mut venue: ResMut<ShownVenue>) {
    venue.set_if_neq(ShownVenue(screens.contains(Screen::Journey).then(|| whereabouts.spot().venue())));
}

fn describe_map(whereabouts: Whereabouts, cast: Res<Cast>, picks: Res<Picks>, locale: Res<Locale>) -> Menu {
    let (spot, progress) = (whereabouts.spot(), &whereabouts.progress);
    let style = spot.style;
    let open =
        Spot::all(style).take(progress.last_open(style) + 1).map(|it| (it, Phrase::literal(it.number())));
    let choose = act::edit(|cursor: &mut Cursor, spot| cursor.0 = Some(spot));
    let rival = names::named_cpu(&rival_role(style, progress.rating(style), &cast), &locale);
    let best =
        progress.daily_best(today(), style).map_or("journey-new".into(), |it| Phrase::literal(grouped(it)));
    let title = Phrase::new("journey-title")
        .arg("stars", progress.star_count(style))
        .arg("all", Spot::all(style).count() * STARS);
    Menu::new(title)
        .width(420.0)
        .compact()
        .aside(Picture::new((spot, progress.last_changed()), move |parent| chart::spawn(parent, spot)))
        .item(Item::button("journey-play", act::queue(Venture::Stage(spot))).help("journey-play-help"))
        .item(Item::choice("journey-stage", open, spot, choose).help("journey-stage-help"))
        .item(style_row(style))
        .item(
            Item::link("journey-character", Screen::Characters)
                .value(speech(picks.of(0, style, &cast), Line::Name))
                .help("menus-character-help"),
        )
        .item(Item::heading("journey-every-day"))
        .item(
            Item::button("journey-rival", act::queue(Venture::rival(style, progress)))
                .value(rival)
                .help("journey-rival-help"),
        )
        .item(
            Item::button("journey-daily", act::queue(Venture::daily(style)))
                .value(best)
                .help("journey-daily-help"),
        )
        .item(Item::link("profile", Screen::Profile).help("profile-help"))
}
