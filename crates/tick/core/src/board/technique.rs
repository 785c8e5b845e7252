//! How well a board is played, beyond what wins: keys, finesse and digging.

use bevy_app::{App, FixedUpdate};
use bevy_ecs::prelude::*;
use chainfall_rules::{
    Button, Buttons, FallSpeed,
    mino::{
        Landing, Stack,
        finesse::{self, Press},
    },
    ruleset::MinoRules,
};
use serde::Serialize;

use crate::{
    AllBoards, BoardEvent, Clock, Gravity, HeldButtons, MatchSetup, MinoField, SnapshotAppExt, TickEvents,
    TickSystems,
};

/// At this speed a piece is on the stack before it can be steered, so the shortest way through the air
/// is not open to it.
const TOO_FAST_TO_JUDGE: FallSpeed = FallSpeed::ticks_per_row(2);

/// A board's keys, finesse and digging in this round.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Technique {
    /// Presses of any button since the countdown.
    pub keys: u32,
    /// Mino: presses beyond the [fewest](finesse::shortest), summed over all placements.
    pub extra_presses: u32,
    /// Mino: the placements that had any.
    pub faults: u32,
    /// Mino: the latest placement, if it was one of those.
    pub last_fault: Option<FinesseFault>,
    /// Cleared lines that held garbage, or jammers popped.
    pub garbage_cleared: u32,
}

/// A placement that took more presses than it needed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FinesseFault {
    /// Where the piece went.
    pub landing: Landing,
    /// The presses that it took.
    pub presses: u32,
    /// The fewest that would have done.
    pub shortest: Vec<Press>,
}

impl Technique {
    /// The counts of all the boards that `seat` owns, as one.
    pub fn of_seat(world: &World, seat: usize) -> Self {
        AllBoards::of_seat::<Self>(world, seat).fold(Self::default(), |sum, board| Self {
            keys: sum.keys + board.keys,
            extra_presses: sum.extra_presses + board.extra_presses,
            faults: sum.faults + board.faults,
            last_fault: None,
            garbage_cleared: sum.garbage_cleared + board.garbage_cleared,
        })
    }
}

/// What has been done for the piece in play.
#[derive(Component, Clone, Default, Serialize)]
struct Steering {
    held: Buttons,
    shifts_and_turns: u32,
    soft_drops: u32,
    /// The field before this tick's move.
    stack: Stack,
}

impl Steering {
    fn fault(&self, landing: Landing, rules: &MinoRules) -> Option<FinesseFault> {
        // The piece did appear, so wherever it had to be lifted to is where it started.
        let movement = rules.movement(true);
        let start = movement.spawn(landing.placement.piece, &self.stack)?;
        let shortest = finesse::shortest(start, landing, &self.stack, movement)?;
        let soft_drops = if shortest.contains(&Press::SoftDrop) { self.soft_drops } else { 0 };
        let presses = self.shifts_and_turns + soft_drops;
        (presses > shortest.len() as u32).then_some(FinesseFault { landing, presses, shortest })
    }
}

pub(super) fn plugin(app: &mut App) {
    let count = (count_presses, judge_placements, count_garbage).chain();
    app.snapshot_component::<Technique>("technique")
        .snapshot_component::<Steering>("technique.steering")
        .add_systems(
            FixedUpdate,
            (note_stacks.in_set(TickSystems::Input), count.in_set(TickSystems::Finish)),
        );
}

pub(super) fn bundle() -> impl Bundle {
    (Technique::default(), Steering::default())
}

fn note_stacks(boards: Query<(&MinoField, &mut Steering)>) {
    for (field, mut steering) in boards {
        steering.stack = *field.stack();
    }
}

fn count_presses(
    setup: Res<MatchSetup>,
    clock: Res<Clock>,
    boards: Query<(&HeldButtons, &TickEvents, &mut Steering, &mut Technique)>,
) {
    for (buttons, events, mut steering, mut technique) in boards {
        let pressed = buttons.without(std::mem::replace(&mut steering.held, buttons.0));
        if events.contains(&BoardEvent::Held) {
            (steering.shifts_and_turns, steering.soft_drops) = (0, 0);
        }
        for button in pressed.iter().filter(|_| clock.countdown == 0) {
            match button {
                Button::HalfTurn if !setup.rules.mino.half_turn => continue,
                Button::Hold | Button::HardDrop => {}
                Button::SoftDrop => steering.soft_drops += 1,
                _ => steering.shifts_and_turns += 1,
            }
            technique.keys += 1;
        }
    }
}

fn judge_placements(
    setup: Res<MatchSetup>,
    boards: Query<(&TickEvents, &Gravity, &mut Steering, &mut Technique)>,
) {
    for (events, gravity, mut steering, mut technique) in boards {
        let Some((placement, spin)) = events.mino_lock() else { continue };
        let fault = match gravity.0 {
            Some(speed) if speed <= TOO_FAST_TO_JUDGE => None,
            _ => steering.fault(Landing::new(placement, spin), &setup.rules.mino),
        };
        if let Some(fault) = &fault {
            technique.extra_presses += fault.presses - fault.shortest.len() as u32;
            technique.faults += 1;
        }
        technique.last_fault = fault;
        (steering.shifts_and_turns, steering.soft_drops) = (0, 0);
    }
}

fn count_garbage(boards: Query<(&TickEvents, &mut Technique)>) {
    for (events, mut technique) in boards {
        for event in events.iter() {
            match *event {
                BoardEvent::GarbageFound(lines) => technique.garbage_cleared += u32::from(lines),
                BoardEvent::Popped { pop, .. } => technique.garbage_cleared += pop.jammers.count(),
                _ => {}
            }
        }
    }
}
