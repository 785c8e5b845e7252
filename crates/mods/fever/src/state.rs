//! What Fever keeps on each board.

use chainfall_app::{
    modules::tick::PuyoDropSet,
    prelude::{rules::puyo::Field, *},
};
use serde::Serialize;

use crate::{
    generator::{ReadyChain, Search},
    keys,
    profile::Profile,
};

#[derive(Component, Clone, Debug, Serialize)]
pub(crate) struct Fever {
    /// Offsetting links since the last Fever.
    pub(crate) gauge: u32,
    /// How long the next Fever will last.
    pub(crate) seconds: u32,
    /// The length of the next ready-made chain. It carries over from one Fever to the next.
    pub(crate) links: u32,
    /// Ready-made chains so far, which seeds the next.
    pub(crate) chains_dealt: u32,
    pub(crate) running: Option<Running>,
}

/// A Fever under way.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Running {
    pub(crate) ticks: u32,
    pub(crate) ticks_left: u32,
    /// The chain in the field; `None` once it has been set off.
    pub(crate) chain: Option<ReadyChain>,
    /// While the next chain is being looked for, the board and its time stand still.
    pub(crate) search: Option<Search>,
    pub(crate) aside: SetAside,
}

#[cfg(feature = "window")]
impl Running {
    pub(crate) fn seconds_run(&self) -> f32 {
        (self.ticks - self.ticks_left) as f32 / rules::TICKS_PER_SECOND as f32
    }

    pub(crate) fn seconds_left(&self) -> f32 {
        self.ticks_left as f32 / rules::TICKS_PER_SECOND as f32
    }

    pub(crate) fn share_left(&self) -> f32 {
        self.ticks_left as f32 / self.ticks as f32
    }
}

/// What the board gets back when its Fever ends.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct SetAside {
    pub(crate) field: Field,
    pub(crate) tray: Tray,
    pub(crate) initial_rate: u32,
    pub(crate) all_clear: bool,
}

pub(crate) fn equip_boards(
    mut commands: Commands,
    setup: Res<MatchSetup>,
    boards: Query<(Entity, &Board, &mut JammerRate)>,
) {
    for (entity, board, mut rate) in boards {
        let profile = Profile::of_seat(&setup, board.seat);
        rate.initial = profile.initial_rate(rate.initial);
        rate.in_force = rate.initial;
        let (seconds, links) = (setup.rules.number(keys::SECONDS), setup.rules.number(keys::FIRST_LINKS));
        if let Some(drop_set) = profile.drop_set(&setup.rules) {
            commands.entity(entity).insert(PuyoDropSet(drop_set));
        }
        commands
            .entity(entity)
            .insert((profile, Fever { gauge: 0, seconds, links, chains_dealt: 0, running: None }));
    }
}
