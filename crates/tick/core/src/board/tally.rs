use bevy_app::{App, FixedUpdate};
use bevy_ecs::prelude::*;
use serde::Serialize;

use crate::{AllBoards, Award, BoardEvent, Cause, SnapshotAppExt, TickEvents, TickSystems};

/// What a board has done this round, counted from its events. Goals and results rest on it.
///
/// On a mino board a *chain* is a run of locks that each clear lines.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// Pieces locked.
    pub pieces: u32,
    /// Lines cleared, or coloured puyos popped.
    pub cleared: u32,
    /// Jammers made, or the table's lines before conversion.
    pub attack: u64,
    /// All that reached the opponent, in the opponent's unit.
    pub sent: u64,
    /// All that reached its tray, in its own unit.
    pub received: u64,
    /// The most links in one chain.
    pub best_chain: u32,
    /// The most points from one chain.
    pub best_chain_points: u32,
    /// The points of the latest chain so far.
    pub chain_points: u32,
    /// Whether the board has topped out.
    pub topped_out: bool,
}

impl Tally {
    /// The tallies of all the boards that `seat` owns, as one. Lines and jammers then count alike.
    pub fn of_seat(world: &World, seat: usize) -> Self {
        AllBoards::of_seat(world, seat).copied().reduce(Self::joined).unwrap_or_default()
    }

    fn joined(self, other: Self) -> Self {
        Self {
            pieces: self.pieces + other.pieces,
            cleared: self.cleared + other.cleared,
            attack: self.attack.saturating_add(other.attack),
            sent: self.sent.saturating_add(other.sent),
            received: self.received.saturating_add(other.received),
            best_chain: self.best_chain.max(other.best_chain),
            best_chain_points: self.best_chain_points.max(other.best_chain_points),
            chain_points: self.chain_points,
            topped_out: self.topped_out || other.topped_out,
        }
    }

    fn count_award(&mut self, award: &Award) {
        let (link, cleared) = match award.cause {
            Cause::Link(link) => (link.link, link.puyos),
            Cause::Clear(score) if score.clear.lines > 0 => {
                (score.clear.ren.saturating_add(1), score.clear.lines.into())
            }
            _ => return,
        };
        self.cleared += cleared;
        self.chain_points = award.points.saturating_add(if link > 1 { self.chain_points } else { 0 });
        self.best_chain = self.best_chain.max(link);
        self.best_chain_points = self.best_chain_points.max(self.chain_points);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.snapshot_component::<Tally>("tally")
        .add_systems(FixedUpdate, count_events.in_set(TickSystems::Finish));
}

fn count_events(boards: Query<(&mut Tally, &TickEvents)>) {
    for (mut tally, events) in boards {
        for event in events.iter() {
            match event {
                BoardEvent::Locked { .. } => tally.pieces += 1,
                BoardEvent::Scored(award) => tally.count_award(award),
                BoardEvent::Attacked(attack) => {
                    tally.attack =
                        tally.attack.saturating_add(attack.table_lines.map_or(attack.amount, u64::from));
                }
                BoardEvent::Sent { amount, .. } => tally.sent = tally.sent.saturating_add(*amount),
                BoardEvent::Received { amount, .. } => {
                    tally.received = tally.received.saturating_add(*amount)
                }
                BoardEvent::ToppedOut => tally.topped_out = true,
                _ => {}
            }
        }
    }
}
