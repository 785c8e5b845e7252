//! Waiting for an opponent, and playing a CPU meanwhile.

use std::time::Duration;

use bevy::prelude::*;
use chainfall_bot::Level;
use chainfall_core::MatchRequest;
use chainfall_net::Room;
use chainfall_rules::TICKS_PER_SECOND;
use chainfall_seats::{LocalGame, Occupant, SeatSpec};
use chainfall_ui::{Screen, act, names, prelude::*, time::clock};

use crate::entrance::leave;

#[derive(Resource)]
pub(crate) struct Search {
    waited: Duration,
    level: Level,
}

impl Search {
    /// `key` names a text with the time in it.
    pub(crate) fn progress(&self, key: &'static str) -> Phrase {
        Phrase::new(key).arg("time", clock(self.waited.as_secs() * u64::from(TICKS_PER_SECOND)))
    }

    pub(crate) fn menu(&self, room: &Room) -> Menu {
        let company = match room.seekers() {
            Some(waiting) => Phrase::new("ladder-seekers").arg("others", waiting.saturating_sub(1)),
            None => "lobby-connecting".into(),
        };
        let levels = Level::ALL.map(|level| (level, names::cpu(level.number())));
        let choose = act::edit(|search: &mut Self, level| search.level = level);
        Menu::new("ladder-quick")
            .width(680.0)
            .items([Item::heading(self.progress("ladder-searching")), Item::paragraph(company)])
            .item(Item::button("ladder-meanwhile", play_cpu).help("ladder-meanwhile-help"))
            .item(Item::choice("ladder-cpu", levels, self.level, choose).help("ladder-meanwhile-help"))
            .item(Item::button("lobby-cancel", act::run(leave)))
            .on_back(act::run(leave))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Search { waited: Duration::ZERO, level: Level::ALL[1] })
        .on_open(Screen::Calling, |mut search: ResMut<Search>| search.waited = Duration::ZERO)
        .add_systems(Update, |_: If<Res<Room>>, time: Res<Time<Real>>, mut search: ResMut<Search>| {
            search.waited += time.delta();
        });
}

fn play_cpu(world: &mut World) {
    let Some(style) = world.get_resource::<Room>().map(|room| room.entrant().profile.style) else { return };
    let occupants = [Occupant::Person, Occupant::Cpu(world.resource::<Search>().level)];
    let game = LocalGame::new(
        MatchRequest::default(),
        occupants.map(|occupant| SeatSpec { style, occupant }).into(),
    );
    if let Err(error) = game.begin(world) {
        world.write_message(Toast(Phrase::literal(error)));
    }
}
