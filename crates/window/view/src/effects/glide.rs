//! A seat's two boards changing places. Only the frames move: the panels are the new board's at once.

use bevy::prelude::*;
use chainfall_core::{Benched, Board, Clock};

use super::Finale;
use crate::{
    BoardPlace,
    layout::{Arrangement, Glide},
    motion::{SinceTick, ease_out},
};

/// The new board is all but there in a few frames. The old one lingers, so that it is seen to go.
const ARRIVING_SECONDS: f32 = 0.33;
const LEAVING_SECONDS: f32 = 0.5;
/// How far the old board rises on its way, in its units, so that the new one does not hide it.
const ARC: f32 = 6.0;
/// How large a board is as it comes from a bench that is not shown.
const FROM_NOWHERE: f32 = 0.4;

pub(super) fn glide_boards(
    (clock, since, arrangement): (Res<Clock>, Res<SinceTick>, Res<Arrangement>),
    benched: Query<(&Board, &Benched)>,
    boards: Query<(&Board, &Finale, &mut BoardPlace)>,
) {
    for (board, finale, mut place) in boards {
        let swap = benched.iter().find(|(other, benched)| other.seat == board.seat && benched.since > 0);
        let way_left = swap.map_or(0.0, |(_, benched)| {
            let ticks = clock.tick.saturating_sub(benched.since).min(1000) as u32;
            // The clock stops with the round, which a swap may end.
            let age = since.seconds(ticks + 1) + finale.age;
            1.0 - match place.is_benched {
                true => EaseFunction::SmoothStep.sample_clamped(age / LEAVING_SECONDS),
                false => ease_out(age / ARRIVING_SECONDS),
            }
        });
        let start = match arrangement.other_place(board.seat, &place) {
            _ if way_left <= 0.0 => Glide::NONE,
            Some(other) => Glide::from(&other, &place),
            None => Glide::about_middle(FROM_NOWHERE, &place),
        };
        let mut glide = start.times(way_left);
        if place.is_benched {
            glide.shift.y += ARC * start.zoom * place.unit_pixels() * 4.0 * way_left * (1.0 - way_left);
        }
        place.set_if_neq(BoardPlace { glide, ..*place });
    }
}
