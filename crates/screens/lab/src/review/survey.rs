//! Running a replay again, unseen, to collect one board's turns.

use bevy::prelude::*;
use chainfall_coach::{Layout, Move, Page, Situation, Turn};
use chainfall_core::{
    Board, BoardEvent, Boards, Clock, Locked, Phase, PuyoDropSet, Snapshot, Stage, TickEvents, clear_round,
};
use chainfall_replay::{Replay, ReplayError};
use chainfall_rules::{Style, mino::Landing};

use crate::practice::board;

/// The pieces of the game that come along into the lab.
const KEPT_PIECES: usize = 14;

/// Where to find a turn again.
#[derive(Clone)]
pub(crate) struct Bookmark {
    /// The replay's last tick before the piece appeared.
    pub tick: u64,
    pub page: Page,
}

#[derive(Default)]
pub(crate) struct Survey {
    pub turns: Vec<Turn>,
    /// One for each turn.
    pub bookmarks: Vec<Bookmark>,
    pub ticks: u64,
    /// The seat is dealt shapes that the coach cannot judge, so there are no turns.
    pub has_drop_set: bool,
    frontier: Option<Snapshot>,
    /// The turn whose piece has not locked yet.
    open: Option<(Situation, Bookmark)>,
}

impl Survey {
    /// Runs up to `ticks` further, and tells whether there are more. No board is left in the world.
    pub(super) fn advance(
        &mut self,
        world: &mut World,
        replay: &Replay,
        (seat, style): (usize, Style),
        ticks: u32,
    ) -> Result<bool, ReplayError> {
        replay.start(world)?;
        if let Some(frontier) = &self.frontier {
            frontier.restore(world);
        }
        self.has_drop_set = Boards::component::<PuyoDropSet>(world, seat).is_some();
        let more =
            !self.has_drop_set && (0..ticks).all(|_| replay.step(world) && self.note(world, seat, style));
        self.frontier = Some(Snapshot::take(world));
        clear_round(world);
        Ok(more)
    }

    /// False if there is no such seat.
    fn note(&mut self, world: &World, seat: usize, style: Style) -> bool {
        let Some(events) = Boards::component::<TickEvents>(world, seat) else { return false };
        self.ticks = world.resource::<Clock>().tick;
        if Boards::component::<Board>(world, seat).is_none_or(|board| board.style != style) {
            return true;
        }
        for event in events.iter() {
            if let BoardEvent::Locked { piece, .. } = *event
                && let Some((situation, bookmark)) = self.open.take()
            {
                let played = match piece {
                    Locked::Puyo(_, position) => Move::Puyo(position),
                    Locked::Mino(placement, spin) => Move::Mino(Landing::new(placement, spin)),
                };
                self.turns.push(Turn { situation, played });
                self.bookmarks.push(bookmark);
            }
        }
        // A piece can appear, be held and lock in one tick, so the board is read while it still waits.
        let phase = Boards::component::<Phase>(world, seat);
        if phase.is_some_and(|phase| phase.stage == Stage::Waiting && phase.elapsed + 1 >= phase.duration)
            && let Some(mut situation) = board::situation(world, seat)
        {
            match &mut situation.layout {
                Layout::Puyo(layout) => layout.queue.truncate(KEPT_PIECES),
                Layout::Mino(layout) => layout.queue.truncate(KEPT_PIECES),
            }
            let page = board::page(world, seat, situation.layout.clone());
            self.open = Some((situation, Bookmark { tick: self.ticks, page }));
        }
        true
    }
}
