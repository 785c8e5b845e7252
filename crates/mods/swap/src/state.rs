//! What Swap keeps on the boards.

use chainfall_app::prelude::{rules::tray::Incoming, *};
use serde::Serialize;

/// A seat's run of clears across its two boards. It follows the player, so it is empty on the bench.
#[derive(Component, Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct SwapCombo {
    /// Clears so far; 0 while there is no combo.
    pub(crate) count: u32,
    /// Ticks in which another clear would still follow the last.
    pub(crate) ticks_left: u32,
    /// What the last clear added.
    pub(crate) lines: u32,
    pub(crate) last: Option<Clearer>,
}

/// The board that made a clear.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Clearer {
    pub(crate) style: Style,
    pub(crate) was_benched: bool,
}

/// A puyo board's jammers that came to less than a line.
#[derive(Component, Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Remainders {
    /// Of its tray, to which they return with the next swap.
    pub(crate) tray: Option<Incoming>,
    /// Of what it has made on the bench, which join the next that it makes there.
    pub(crate) attack: u64,
}

pub(crate) fn equip_boards(mut commands: Commands, boards: Query<Entity, With<Board>>) {
    for board in boards {
        commands.entity(board).insert((SwapCombo::default(), Remainders::default()));
    }
}
