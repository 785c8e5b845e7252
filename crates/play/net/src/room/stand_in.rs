//! What serves the room while no frames run, as when the window is hidden or being dragged. That is a
//! thread, or in a hidden page, each message from the server.

use std::time::Duration;

use bevy_ecs::prelude::*;
use chainfall_core::Catalog;
use chainfall_relay::{is_page_closing, keep_calling};

use super::{Room, lent::Borrower, presence::Presence};
use crate::interrupt::is_interrupted;

/// Longer than a slow frame.
const AWAY: Duration = Duration::from_millis(250);
const TURN: Duration = Duration::from_millis(15);

/// Leaves the room to the stand-in until it is next used. It has to come last in the frame.
pub(crate) fn leave_to_stand_in(mut room: If<ResMut<Room>>, catalog: Res<Catalog>) {
    if let Some(borrower) = room.presence.first_borrower() {
        let (catalog, mut scratch) = (catalog.clone(), World::new());
        // With no thread to be had, frames still serve the room, and the next tries again.
        keep_calling("room", TURN, move || stand_in(&borrower, &catalog, &mut scratch));
    }
    room.presence.leave_out();
}

/// Whether there is still a room.
fn stand_in(borrower: &Borrower<Presence>, catalog: &Catalog, scratch: &mut World) -> bool {
    if is_page_closing() {
        return borrower.use_if_left_for(Duration::ZERO, Presence::say_goodbye);
    }
    borrower.use_if_left_for(AWAY, |presence| match is_interrupted(scratch) {
        // The app will not hear of it before its next frame.
        true => presence.say_goodbye(),
        false => presence.serve_while_away(catalog),
    })
}
