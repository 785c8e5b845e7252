//! A thread that serves the room while no frames run, as when the window is hidden or being dragged.

use std::time::Duration;

use bevy_ecs::prelude::*;
use chainfall_core::Catalog;
use chainfall_platform::work::{detach, sleep};

use super::{Room, lent::Borrower, presence::Presence};
use crate::interrupt::is_interrupted;

/// Longer than a slow frame.
const AWAY: Duration = Duration::from_millis(250);
const TURN: Duration = Duration::from_millis(15);

/// Leaves the room to the stand-in until it is next used. It has to come last in the frame.
pub(crate) fn leave_to_stand_in(mut room: If<ResMut<Room>>, catalog: Res<Catalog>) {
    if let Some(borrower) = room.presence.first_borrower() {
        let catalog = catalog.clone();
        // With no thread to be had, frames still serve the room, and the next tries again.
        _ = detach("room", move || stand_in(&borrower, &catalog));
    }
    room.presence.leave_out();
}

fn stand_in(borrower: &Borrower<Presence>, catalog: &Catalog) {
    let mut scratch = World::new();
    let mut serve = |presence: &mut Presence| match is_interrupted(&mut scratch) {
        // The app will not hear of it before its next frame.
        true => presence.say_goodbye(),
        false => presence.serve_while_away(catalog),
    };
    while borrower.use_if_left_for(AWAY, &mut serve) {
        sleep(TURN);
    }
}
