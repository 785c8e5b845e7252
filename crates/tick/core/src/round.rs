//! A round's start, clock and end.

use bevy_app::{App, FixedUpdate};
use bevy_ecs::{
    prelude::*,
    schedule::{ScheduleLabel, SingleThreadedExecutor},
};
use chainfall_rules::TICKS_PER_SECOND;
use serde::{Deserialize, Serialize};

use crate::{
    AllBoards, Benched, Board, Boards, MAX_SEATS, MatchSetup, Phase, SnapshotAppExt, Stage, Tally,
    TickSystems, board, snapshot,
};

/// Runs once the boards of a new round exist. Plugins and mods insert their own components here.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct StartRound;

/// The time of the round.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Clock {
    /// Steps run so far, the countdown included. Nothing else changes it, so replays index by it.
    pub tick: u64,
    /// Ticks of countdown left.
    pub countdown: u32,
    /// Ticks since the countdown ended: the clock that players see and margin time reads.
    pub elapsed: u64,
    /// When the rate first falls.
    pub margin_seconds: u32,
    /// Holds `elapsed` still, for scenarios and practice.
    pub held: bool,
}

impl Clock {
    /// Whole seconds on the clock.
    pub const fn seconds(&self) -> u64 {
        self.elapsed / TICKS_PER_SECOND as u64
    }
}

/// Why a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// A board topped out.
    Knockout,
    /// The mode's goal was reached.
    Goal,
    /// The time or the pieces ran out.
    Limit,
    /// A seat gave up or left.
    Forfeit,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The winning seat, or the first of the winning team, from 0; `None` in a draw or a solo game.
    pub winner: Option<usize>,
    /// Why.
    pub ending: Ending,
}

/// Whether the round is still being played.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Round {
    outcome: Option<Outcome>,
    /// The place of each seat that is out.
    places: [Option<u8>; MAX_SEATS],
}

impl Round {
    /// How it ended, once it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether it has ended.
    pub const fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// Ends it, unless it has ended already.
    pub fn end(&mut self, winner: Option<usize>, ending: Ending) {
        self.outcome.get_or_insert(Outcome { winner, ending });
    }

    /// A seat's place, from 1, once it is out or the round is over. A winning team shares the first, seats
    /// that fall in one tick share one, and so do those left standing with no win.
    pub fn place(&self, seat: usize, setup: &MatchSetup) -> Option<u8> {
        let fell = *self.places.get(seat)?;
        let Some(Outcome { winner, .. }) = self.outcome else { return fell };
        let has_won = winner.is_some_and(|winner| setup.team(winner) == setup.team(seat));
        Some(if has_won { 1 } else { fell.unwrap_or(1 + u8::from(winner.is_some())) })
    }

    /// Places the seats that have fallen, and ends the round if one of several teams is left, or none.
    pub(crate) fn end_if_decided(
        &mut self,
        seats: impl Iterator<Item = (usize, Stage)> + Clone,
        setup: &MatchSetup,
        ending: Ending,
    ) {
        let living = seats.clone().filter(|&(_, stage)| stage != Stage::Out);
        let mut teams = living.clone().map(|(seat, _)| setup.team(seat));
        for (seat, _) in seats.filter(|&(_, stage)| stage == Stage::Out) {
            if let Some(place) = self.places.get_mut(seat) {
                place.get_or_insert(living.clone().count() as u8 + 1);
            }
        }
        let has_rivals = |team| (0..setup.seats.len()).any(|seat| setup.team(seat) != team);
        let survivor = teams.next();
        if survivor.is_none_or(|team| teams.all(|other| other == team) && has_rivals(team)) {
            self.end(survivor, ending);
        }
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.snapshot_resource::<Clock>("clock")
        .snapshot_resource::<Round>("round")
        .edit_schedule(StartRound, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        })
        .add_systems(
            FixedUpdate,
            (advance_clock.in_set(TickSystems::Begin), judge.in_set(TickSystems::Judge)),
        );
}

/// Replaces whatever round there was with a new one.
pub fn start_round(world: &mut World, setup: MatchSetup) {
    clear_round(world);
    world.insert_resource(Clock {
        countdown: setup.rules.round.countdown_ticks,
        margin_seconds: setup.rules.jammer.margin_seconds,
        ..Clock::default()
    });
    let seats = || setup.seats.iter().enumerate();
    let mut boards: Vec<_> = seats().map(|(seat, it)| board::spawn(world, &setup, seat, it.style)).collect();
    world.insert_resource(Boards(boards.clone()));
    for (seat, style) in seats().filter_map(|(seat, it)| Some((seat, it.second_style?))) {
        let second = board::spawn(world, &setup, seat, style);
        boards.push(world.entity_mut(second).insert(Benched::default()).id());
    }
    world.insert_resource(AllBoards(boards));
    world.insert_resource(setup);
    world.run_schedule(StartRound);
}

/// Despawns the boards, removes the [`MatchSetup`] and resets every registered resource.
pub fn clear_round(world: &mut World) {
    world.insert_resource(Boards::default());
    for board in std::mem::take(&mut world.resource_mut::<AllBoards>().0) {
        world.despawn(board);
    }
    world.remove_resource::<MatchSetup>();
    snapshot::reset_resources(world);
}

fn advance_clock(mut clock: ResMut<Clock>) {
    clock.tick += 1;
    if clock.countdown > 0 {
        clock.countdown -= 1;
    } else if !clock.held {
        clock.elapsed = clock.elapsed.saturating_add(1);
    }
}

fn judge(
    mut round: ResMut<Round>,
    clock: Res<Clock>,
    setup: Res<MatchSetup>,
    boards: Query<(&Board, &Phase, &Tally), Without<Benched>>,
    benched: Query<(&Board, &Tally), With<Benched>>,
) {
    round.end_if_decided(
        boards.iter().map(|(board, phase, _)| (board.seat, phase.stage)),
        &setup,
        Ending::Knockout,
    );
    let out_of_time = setup.tick_limit.is_some_and(|limit| clock.elapsed >= limit);
    // Waiting, so that the last piece's chain is played out.
    let out_of_pieces = setup.piece_limit.is_some_and(|limit| {
        boards.iter().any(|(board, phase, tally)| {
            let other = benched.iter().find(|(other, _)| other.seat == board.seat);
            tally.pieces + other.map_or(0, |(_, tally)| tally.pieces) >= limit
                && phase.stage == Stage::Waiting
        })
    });
    if out_of_time || out_of_pieces {
        round.end(None, Ending::Limit);
    }
}
