//! A CPU in a seat that has two boards.

use bevy_ecs::prelude::*;
use chainfall_bot::Dial;
use chainfall_bot::{BoardSight, Play};
use chainfall_core::{BoardData, Clock, MatchSetup, SwapDue};
use chainfall_driver::Player;
use chainfall_rules::{Button, Buttons, Style};

use crate::Cpus;
use crate::{Occupant, SeatSpec, Seating};

/// From this level on, a CPU times a clear for the swap.
const TIMING_LEVEL: Dial = Dial::new(400);
/// So long before a swap, it begins to look for the best chain that it can still fire.
const WINDING_UP_TICKS: u32 = 240;
/// A field with fewer puyos is worth more as a start on the next turn.
const WORTH_FIRING: u32 = 30;
/// So long before a swap, it leaves a piece that would clear for the swap to drop.
const HOLDING_TICKS: u32 = 100;

/// Seats a fresh bot at each swap, since the piece that the last one was steering is gone.
pub(crate) struct BothBoards {
    seating: Seating,
    occupant: Occupant,
    setup: MatchSetup,
    stint: Option<Stint>,
}

/// A bot's time at one board.
struct Stint {
    player: Box<dyn Player>,
    style: Style,
    first_tick: u64,
    first_piece: u32,
    is_winding_up: bool,
}

impl BothBoards {
    pub(crate) const fn new(seating: Seating, occupant: Occupant, setup: MatchSetup) -> Self {
        Self { seating, occupant, setup, stint: None }
    }

    /// A bot that is told of a `last_piece` fires its best chain by then.
    fn begin(&mut self, board: &BoardSight, tick: u64, last_piece: Option<u32>) -> Stint {
        // So that it does not repeat the last one's slips.
        self.setup.seed = self.setup.seed.wrapping_add(1 << 32);
        self.setup.piece_limit = last_piece;
        let spec = SeatSpec { style: board.play.style(), occupant: self.occupant.clone() };
        Stint {
            player: self.seating.seat_at_one_board(&spec, 0, &self.setup).1,
            style: spec.style,
            first_tick: tick,
            first_piece: board.pieces,
            is_winding_up: last_piece.is_some(),
        }
    }
}

impl Stint {
    /// How many pieces the board will have locked by the swap, once it is time to plan for that.
    fn last_piece(&self, board: &BoardSight, tick: u64, due: u32) -> Option<u32> {
        let Play::Puyo(puyo) = &board.play else { return None };
        let is_time = due <= WINDING_UP_TICKS && !self.is_winding_up && puyo.moving.is_some();
        let placed = u64::from(board.pieces.saturating_sub(self.first_piece));
        let to_come = placed * u64::from(due) / tick.saturating_sub(self.first_tick).max(1);
        (is_time && puyo.field.filled().count() >= WORTH_FIRING).then(|| board.pieces + to_come.max(1) as u32)
    }
}

impl Player for BothBoards {
    fn buttons(&mut self, world: &mut World, seat: usize) -> Buttons {
        let Some(board) = BoardData::of(world, seat).and_then(|board| board.as_shown(&self.setup.rules))
        else {
            return Buttons::NONE;
        };
        let spec = SeatSpec { style: board.play.style(), occupant: self.occupant.clone() };
        let times_clears = Cpus::dial_of(world, &spec) >= Some(TIMING_LEVEL);
        let due = world.resource::<SwapDue>().0.filter(|_| times_clears);
        let tick = world.resource::<Clock>().elapsed;

        let stint = self.stint.take().filter(|stint| stint.style == board.play.style());
        let last_piece = stint.as_ref().zip(due).and_then(|(stint, due)| stint.last_piece(&board, tick, due));
        let stint =
            stint.filter(|_| last_piece.is_none()).unwrap_or_else(|| self.begin(&board, tick, last_piece));
        let buttons = self.stint.insert(stint).player.buttons(world, seat);

        let holds_back =
            due.is_some_and(|due| due <= HOLDING_TICKS) && board.play.clears_if_dropped(&self.setup.rules);
        if holds_back {
            buttons.without(Buttons::from(Button::HardDrop).with(Button::SoftDrop))
        } else {
            buttons
        }
    }

    fn forfeit(&self) -> Option<String> {
        self.stint.as_ref()?.player.forfeit()
    }
}
