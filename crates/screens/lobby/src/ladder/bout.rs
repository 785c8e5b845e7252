//! Before, between and after the rounds of a rated match.

use std::time::Duration;

use bevy::prelude::*;
use chainfall_net::{Room, Ruling};
use chainfall_ui::{Go, Screen, act, prelude::*};

use super::{badge::Badge, quick::seek, words};
use crate::{
    entrance::{Doorway, leave},
    form::announcement,
    words::holdup,
};

const BEFORE_THE_FIRST: Duration = Duration::from_secs(5);
const BETWEEN_ROUNDS: Duration = Duration::from_secs(12);

/// The player may still be pressing the keys of a game.
const DEAF_SECONDS: f32 = 1.0;

/// A rated match goes on by itself, so that nobody is kept waiting.
#[derive(Resource, Default)]
pub(crate) struct Bout {
    rested: Duration,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bout>()
        .add_screen(Screen::Forfeit, describe_question)
        .add_systems(Update, (count_down, look_again).before(MenuSystems));
}

pub(crate) fn ruling(room: &Room) -> Option<&Ruling> {
    room.stakes()?.ruling.as_ref()
}

impl Bout {
    /// `between` goes between the way on and the way out.
    pub(crate) fn lobby(&self, room: &Room, between: impl Iterator<Item = Item>) -> Menu {
        let goal = room.lobby().map(|lobby| Phrase::new("ladder-first-to").arg("wins", lobby.first_to));
        Menu::new(if has_begun(room) { "ladder-match" } else { "ladder-found" })
            .width(480.0)
            .deaf_for(DEAF_SECONDS)
            .items(ruling_item(room).or(goal.map(Item::paragraph)))
            .items(self.onward_item(room))
            .items(between)
            .item(leave_item(room))
            .on_back(act::queue(Go::TO_LAST_ITEM))
    }

    pub(crate) fn onward_item(&self, room: &Room) -> Option<Item> {
        if ruling(room).is_some() {
            return Some(Item::button("ladder-next-match", act::run(next_match)).help("ladder-find-help"));
        }
        let label = Phrase::new(if has_begun(room) { "results-next-round" } else { "lobby-ready" });
        let label = match room.is_ready() {
            true => Phrase::new("lobby-ticked"),
            false => Phrase::new("ladder-counting-down").arg("seconds", self.left(room).as_secs() + 1),
        }
        .arg("what", label);
        let item = Item::button(label, act::run(|mut room: ResMut<Room>| room.set_ready(true)));
        room.problem().is_none().then(|| item.help(holdup(room)))
    }

    fn left(&self, room: &Room) -> Duration {
        if has_begun(room) { BETWEEN_ROUNDS } else { BEFORE_THE_FIRST }.saturating_sub(self.rested)
    }
}

fn has_begun(room: &Room) -> bool {
    room.verdict().is_some()
}

/// Who has won the match, and what that has done to the player's rating.
pub(crate) fn ruling_item(room: &Room) -> Option<Item> {
    let (seat, stakes) = (room.seat()?, room.stakes()?);
    let Ruling::Counted { winner, .. } = stakes.ruling.as_ref()? else {
        return Some(announcement([("ladder-void".into(), theme::TEXT)]));
    };
    let verdict = match *winner {
        Some(winner) if winner != seat => ("ladder-lost", theme::BAD),
        Some(_) if room.lobby()?.is_decided() => ("ladder-won", theme::GOOD),
        Some(_) => ("ladder-won-by-forfeit", theme::GOOD),
        None => ("ladder-drawn", theme::TEXT),
    };
    let (change, standing) = stakes.change(seat)?;
    let rating = Phrase::new("ladder-new-rating").arg("rating", words::moved(standing.rating, change));
    let new_tier = (standing.tier() != stakes.standings[seat].tier()).then(|| {
        let (tier, colour) = words::tier(standing);
        (Phrase::new("ladder-new-tier").arg("tier", tier), colour)
    });
    Some(announcement([(verdict.0.into(), verdict.1), (rating, theme::TEXT)].into_iter().chain(new_tier)))
}

pub(crate) fn leave_item(room: &Room) -> Item {
    match ruling(room).is_none() && room.problem().is_none() {
        // It asks, as the keys of the round that has just ended also work this menu.
        true if has_begun(room) => Item::link("ladder-forfeit", Screen::Forfeit).help("ladder-forfeit-help"),
        true => Item::button("lobby-cancel", act::run(leave)).help("ladder-decline-help"),
        false => Item::button("menus-leave", act::run(leave)).help(Phrase::literal("")),
    }
}

fn describe_question() -> Menu {
    Menu::new("ladder-forfeit")
        .width(460.0)
        .dim()
        .deaf_for(DEAF_SECONDS)
        .item(Item::paragraph("ladder-forfeit-help"))
        .item(Item::button("menus-resume", act::queue(Go::BACK)))
        .item(Item::button("ladder-forfeit", act::run(leave)))
}

fn next_match(commands: Commands, doorway: Doorway, badge: Badge) {
    leave(commands);
    seek(doorway, badge);
}

fn count_down(room: Option<ResMut<Room>>, time: Res<Time<Real>>, mut bout: ResMut<Bout>) {
    let is_resting = |room: &Room| room.stakes().is_some_and(|it| it.ruling.is_none()) && !room.is_playing();
    let Some(mut room) = room.filter(|room| is_resting(room)) else {
        bout.rested = Duration::ZERO;
        return;
    };
    bout.rested += time.delta();
    if bout.left(&room).is_zero() && !room.is_ready() {
        room.set_ready(true);
    }
}

fn look_again(mut commands: Commands, room: If<Res<Room>>, mut toasts: MessageWriter<Toast>) {
    if ruling(&room) == Some(&Ruling::CalledOff) {
        toasts.write(Toast::new("ladder-called-off"));
        commands.run_system_cached(next_match);
    }
}
