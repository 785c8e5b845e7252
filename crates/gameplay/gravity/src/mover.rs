use bevy_ecs::query::QueryData;
use chainfall_core::{Board, BoardEvent, Gravity, Locked, Phase, Stage, TickActions, TickEvents};
use chainfall_rules::{Actions, Motion};

/// The components that moving a piece needs in either style.
#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Mover {
    pub board: &'static Board,
    pub gravity: &'static Gravity,
    pub phase: &'static mut Phase,
    pub actions: &'static mut TickActions,
    pub events: &'static mut TickEvents,
}

impl MoverItem<'_, '_> {
    /// Starts the new piece's turn if it found room, and otherwise loses.
    pub(crate) fn enter(&mut self, found_room: bool) {
        if found_room {
            *self.phase = Phase::new(Stage::Moving, 0);
            self.events.push(BoardEvent::Spawned);
        } else {
            self.top_out();
        }
    }

    pub(crate) fn top_out(&mut self) {
        *self.phase = Phase::new(Stage::Out, 0);
        self.events.push(BoardEvent::ToppedOut);
    }

    /// Taking them keeps an action from repeating if the input plugin is switched off.
    pub(crate) fn take_actions(&mut self) -> Actions {
        std::mem::take(&mut self.actions.0)
    }

    pub(crate) fn report(&mut self, motion: Motion) {
        self.events.extend(motion.turned.map(BoardEvent::Turned));
        self.events.extend(motion.half_turned.then_some(BoardEvent::HalfTurned));
        if motion.shifted != 0 {
            self.events.push(BoardEvent::Shifted(motion.shifted));
        }
        if motion.soft_rows > 0 || motion.hard_rows.is_some() {
            self.events.push(BoardEvent::Dropped(motion));
        }
    }

    pub(crate) fn lock(&mut self, piece: Locked, motion: Motion, next: Stage) {
        *self.phase = Phase::new(next, 0);
        self.events.push(BoardEvent::Locked { piece, by_itself: motion.hard_rows.is_none() });
    }
}
