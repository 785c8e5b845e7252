//! Preset phrases, and the rest of a room's news.

use std::time::Duration;

use bevy::prelude::*;
use chainfall_core::MAX_SEATS;
use chainfall_net::{News, Room, Saying};
use chainfall_ui::{Go, Screen, act, prelude::*};

use crate::words;

const ON_CARD_FOR: Duration = Duration::from_secs(5);

/// What each seat is saying, and until when.
#[derive(Resource, Default)]
pub(super) struct Speech([Option<(Saying, Duration)>; MAX_SEATS]);

impl Speech {
    pub(super) fn of(&self, seat: usize) -> Option<Saying> {
        Some(self.0.get(seat).copied()??.0)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speech>()
        .add_screen(Screen::Say, describe_sayings)
        .on_open(Screen::Room, |mut speech: ResMut<Speech>| *speech = Speech::default())
        .add_systems(Update, show_news.before(MenuSystems));
}

pub(crate) fn say_item() -> Item {
    Item::link("lobby-say", Screen::Say).help("lobby-say-help")
}

fn describe_sayings() -> Menu {
    let row = |saying| {
        let say = move |mut commands: Commands, mut room: ResMut<Room>| {
            room.say(saying);
            commands.queue(Go::BACK);
        };
        Item::button(words::saying(saying), act::run(say))
    };
    Menu::new("lobby-say").compact().width(520.0).items(Saying::ALL.map(row))
}

fn show_news(
    mut commands: Commands,
    (mut room, mut speech): (If<ResMut<Room>>, ResMut<Speech>),
    (time, screens): (Res<Time<Real>>, Res<Screens>),
    mut toasts: MessageWriter<Toast>,
) {
    speech.0.iter_mut().for_each(|said| _ = said.take_if(|(_, until)| *until <= time.elapsed()));
    // Not over a round in play, where it would hide the boards.
    if room.is_playing() {
        return;
    }
    for news in room.take_news() {
        match news {
            News::Said { seat: Some(seat @ ..MAX_SEATS), saying, .. } if screens.is_on(Screen::Room) => {
                speech.0[seat] = Some((saying, time.elapsed() + ON_CARD_FOR));
                continue;
            }
            // Later seats move up, so whatever goes by a seat's number would pass to someone else.
            News::Left(_) => {
                *speech = Speech::default();
                commands.queue(Go::out_of(Screen::RemoveGuest));
            }
            _ => {}
        }
        toasts.write(Toast(words::news(&news)));
    }
}
