use bevy_ecs::prelude::*;
use chainfall_rules::{
    Handling,
    tray::{Incoming, Readiness},
};
use serde::{Deserialize, Serialize};

use crate::{
    Benched, Board, Boards, Clock, Ending, JammerRate, MatchSetup, Phase, Round, Stage, Target, Tray,
};

/// A change made to a round from outside, between two ticks. Replays store these beside the buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Edit {
    /// Sets when the rate first falls.
    Margin { seconds: u32 },
    /// Sets the round's clock.
    Clock { seconds: u32 },
    /// Sets a board's initial rate.
    Rate { seat: usize, rate: u32 },
    /// Puts a ready attack from its opponent in a board's tray.
    Incoming { seat: usize, amount: u32 },
    /// Takes a seat out of the round.
    Forfeit { seat: usize },
    /// Sets how a board's controls respond, for someone who takes its seat over.
    Handling { seat: usize, handling: Handling },
    /// The same for the board that the seat is not playing.
    BenchHandling { seat: usize, handling: Handling },
}

impl Edit {
    /// Makes the change. One that names no existing seat does nothing.
    pub fn apply(self, world: &mut World) {
        match self {
            Self::Margin { seconds } => world.resource_mut::<Clock>().margin_seconds = seconds,
            Self::Clock { seconds } => {
                world.resource_mut::<Clock>().elapsed =
                    u64::from(seconds) * u64::from(chainfall_rules::TICKS_PER_SECOND);
            }
            Self::Rate { seat, rate } => {
                if let Some(mut board_rate) = Boards::component_mut::<JammerRate>(world, seat) {
                    board_rate.initial = rate.max(1);
                }
            }
            Self::Incoming { seat, amount } => {
                if let Some(&target) = Boards::component::<Target>(world, seat)
                    && let Some(mut tray) = Boards::component_mut::<Tray>(world, seat)
                {
                    tray.push(Incoming::new(
                        amount.into(),
                        target.seat.unwrap_or(seat),
                        target.style,
                        Readiness::Ready,
                    ));
                }
            }
            Self::Forfeit { seat } => forfeit(world, seat),
            Self::Handling { seat, handling } => {
                if let Some(mut board) = Boards::component_mut::<Board>(world, seat) {
                    board.handling = handling;
                }
            }
            Self::BenchHandling { seat, handling } => {
                let mut benched = world.query_filtered::<&mut Board, With<Benched>>();
                if let Some(mut board) = benched.iter_mut(world).find(|board| board.seat == seat) {
                    board.handling = handling;
                }
            }
        }
    }
}

fn forfeit(world: &mut World, seat: usize) {
    if world.resource::<Round>().is_over() {
        return;
    }
    if let Some(mut phase) = Boards::component_mut::<Phase>(world, seat) {
        *phase = Phase::new(Stage::Out, 0);
    }
    let mut playing = world.query_filtered::<(&Board, &Phase), Without<Benched>>();
    let stages: Vec<_> = playing.iter(world).map(|(board, phase)| (board.seat, phase.stage)).collect();
    let mut round = *world.resource::<Round>();
    if let Some(setup) = world.get_resource::<MatchSetup>() {
        round.end_if_decided(stages.into_iter(), setup, Ending::Forfeit);
    }
    world.insert_resource(round);
}
