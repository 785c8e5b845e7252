//! The garbage of Dig and Survival, in which no line has its hole over the last one's.

use bevy_ecs::{prelude::*, query::QueryData};
use chainfall_core::{BoardEvent, MatchSetup, MinoField, MinoPiece, Phase, Stage, TickEvents};
use chainfall_rules::{
    Rng,
    mino::{WIDTH, another_hole},
};
use serde::Serialize;

#[derive(Component, Clone, Serialize)]
pub(crate) struct Floor {
    rng: Rng,
    hole: usize,
    /// Lines so far.
    pub risen: u32,
    /// The round's clock at the latest.
    pub last_rise: u64,
}

pub(crate) fn begin(mut commands: Commands, setup: Res<MatchSetup>, boards: Query<Entity, With<MinoField>>) {
    for board in boards {
        let mut rng = Rng::new(setup.seed, "floor");
        let hole = rng.below(WIDTH as u32) as usize;
        commands.entity(board).insert(Floor { rng, hole, risen: 0, last_rise: 0 });
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Digger {
    pub floor: &'static mut Floor,
    pub events: &'static mut TickEvents,
    field: &'static mut MinoField,
    piece: &'static mut MinoPiece,
    phase: &'static mut Phase,
}

impl DiggerItem<'_, '_> {
    /// Not in mid-clear, when rows are known by their numbers.
    pub(crate) fn can_rise(&self) -> bool {
        matches!(self.phase.stage, Stage::Waiting | Stage::Moving)
    }

    pub(crate) fn garbage_in_field(&self) -> u32 {
        self.field.garbage_rows().count().into()
    }

    /// Raises one line, and with it the piece in play if that is in the way.
    pub(crate) fn raise_line(&mut self) {
        let floor = &mut *self.floor;
        floor.hole = another_hole(floor.hole, &mut floor.rng);
        floor.risen += 1;
        let mut fits = self.field.raise_line(floor.hole);
        if let Some(moving) = &mut self.piece.0 {
            let stack = self.field.stack();
            match (0..=1).find_map(|rows| moving.placement.moved(0, rows, stack)) {
                Some(placement) => moving.placement = placement,
                None => fits = false,
            }
        }
        self.events.push(BoardEvent::Landed(1));
        if !fits {
            (*self.phase, self.piece.0) = (Phase::new(Stage::Out, 0), None);
            self.events.push(BoardEvent::ToppedOut);
        }
    }
}
