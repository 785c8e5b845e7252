//! Running a rated round again, from the buttons that each seat itself sent.

use bevy_ecs::world::World;
use chainfall_core::{Outcome, Round, start_round};
use chainfall_rules::TICKS_PER_SECOND;

use crate::{
    rollback::{Inputs, Tapes, play},
    room::{agreement::Agreement, documents::RoomState},
};

/// Beyond the round's own limit, for its countdown.
const SPARE_TICKS: u64 = 60 * TICKS_PER_SECOND as u64;

/// A round's set-up and inputs.
pub struct Hearing {
    state: RoomState,
    ticks: Vec<Inputs>,
}

impl Hearing {
    /// `None` until the tapes are sure to hold the round's end.
    pub(super) fn of(state: &RoomState, tapes: &Tapes) -> Option<Self> {
        let whole = tapes.whole_ticks();
        let has_forfeit = (0..tapes.seats()).any(|seat| !tapes[seat].is_open() && tapes[seat].len() <= whole);
        let is_overlong = u64::from(whole) > state.terms.tick_limit.unwrap_or(0).saturating_add(SPARE_TICKS);
        (has_forfeit || is_overlong).then(|| Self {
            state: state.clone(),
            ticks: (0..whole).map(|tick| tapes.inputs(tick)).collect(),
        })
    }

    /// Plays it in `world`, which needs only the gameplay plugins, up to its end.
    pub fn judge(&self, world: &mut World) -> Option<Outcome> {
        let setup = Agreement::new(world.resource(), &self.state).ok()?.setup.ok()?;
        start_round(world, setup);
        self.ticks.iter().find_map(|&inputs| {
            play(world, inputs);
            world.resource::<Round>().outcome()
        })
    }
}
