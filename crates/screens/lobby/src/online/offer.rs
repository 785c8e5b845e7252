//! The choice between playing and watching, in a room from the list or one that turned out to be full.

use bevy::prelude::*;
use chainfall_relay::RoomLink;
use chainfall_ui::{Go, Screen, act, prelude::*};

use super::server::join;
use crate::{
    entrance::{Doorway, Purpose},
    form::move_on,
};

/// As a command, it opens the screen.
#[derive(Resource, Clone)]
pub(super) struct Offer {
    pub(super) link: RoomLink,
    pub(super) title: Phrase,
    pub(super) is_full: bool,
}

impl Command for Offer {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(self);
        move_on(Go::to(Screen::PlayOrWatch))(world);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::PlayOrWatch, describe_offer);
}

pub(crate) fn offer_watching(commands: &mut Commands, link: RoomLink) {
    let title = Phrase::new("lobby-room-of-code").arg("code", link.room.to_string());
    commands.queue(Offer { link, title, is_full: true });
}

fn describe_offer(offer: Res<Offer>) -> Menu {
    let button = |label: &'static str, purpose| {
        let accept = move |mut commands: Commands, offer: Res<Offer>, mut doorway: Doorway| {
            commands.queue(Go::out_of(Screen::PlayOrWatch));
            join(&mut doorway, &offer.link, purpose);
        };
        Item::button(label, act::run(accept)).help(format!("{label}-help"))
    };
    let first = match offer.is_full {
        true => Item::paragraph("lobby-watch-instead"),
        false => button("lobby-play", Purpose::Play),
    };
    Menu::new(offer.title.clone())
        .width(560.0)
        .items([first, button("lobby-watch", Purpose::Watch)])
        .item(Item::button("lobby-cancel", act::queue(Go::BACK)))
}
