//! What all Chainfall plugins share: a board's components, the tick and its events, and snapshots.
//!
//! A board is an entity. [`start_round`] spawns one or two for each seat of a [`MatchSetup`], and [`step`]
//! runs `FixedUpdate` once, through the [`TickSystems`] in order. Live play, replays, rollback and
//! the commands with no window all call that same `step`.
//!
//! A round is a function of its set-up and its buttons. To keep it so, a system in the tick uses no
//! floats, `Time`, `Local`, change detection, hash-map order or stored `Entity`, and registers its
//! state through [`SnapshotAppExt`].

mod board;
mod digest;
mod edit;
mod events;
mod round;
mod setup;
mod snapshot;
mod step;
mod tick;

use bevy_app::{App, Plugin};
pub use board::{
    attack::{AllClearBonus, AttackLedger, JammerRate, Target, Tray},
    bench::{SwapDue, swap_boards},
    display::{Caption, History, Hud, Readout, ReadoutValue, Readouts, Sample, TrayIcon},
    mino::{ClearingRows, HoldSlot, LineTimes, MinoField, MinoPiece, MinoQueue, MinoStreak},
    phase::{Phase, Stage},
    puyo::{PuyoChain, PuyoDropSet, PuyoFall, PuyoField, PuyoPair, PuyoQueue},
    roster::{AllBoards, Benched, Boards, MAX_SEATS},
    seat::{Board, Gravity, HeldButtons, Score, TickActions},
    tally::Tally,
    technique::{FinesseFault, Technique},
    value::{BoardData, BoardDataItem, lay_out},
};
pub use digest::{Digest, digest};
pub use edit::Edit;
pub use events::{Attack, Award, BoardEvent, Cause, Locked, TickEvents};
pub use round::{Clock, Ending, Outcome, Round, StartRound, clear_round, start_round};
pub use setup::{
    catalog::{Catalog, CatalogAppExt, mod_is_on, mode_is},
    entries::{ModInfo, Mode, Ranking, SeatOption},
    error::SetupError,
    request::MatchRequest,
    saved::SavedSetup,
    settled::{MatchSetup, ModId, SeatSetup},
};
pub use snapshot::{
    Snapshot, SnapshotAppExt, StateValue, UnhashableState, check_hashable, inspect, state_hash,
    unregistered_components,
};
pub use step::step;
pub use tick::TickSystems;

/// Sets up the tick, the shared components and the catalog. Every other plugin needs it first.
pub struct CorePlugin;

impl Plugin for CorePlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Catalog>().add_plugins((tick::plugin, round::plugin, board::plugin));
    }
}
