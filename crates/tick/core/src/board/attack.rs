//! A board's side of the jammer system.

use bevy_app::App;
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use chainfall_rules::{
    Style,
    aim::round_the_table,
    jammer::{self, Conversion, Margin},
    tray,
};
use serde::Serialize;

use crate::{MatchSetup, SnapshotAppExt};

/// The price of a jammer on this board.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct JammerRate {
    /// The rate before margin time. A mod may change it in mid-round.
    pub initial: u32,
    /// Where the board stands in margin time.
    pub margin: Margin,
    /// The rate that conversions use, worked out afresh in every tick.
    pub in_force: u32,
    /// Points carried over to the next conversion.
    pub rest: u32,
}

impl JammerRate {
    /// Converts `points` at the rate in force, and keeps the carry.
    pub fn convert(&mut self, points: u64) -> Conversion {
        self.carry(|rest, rate| jammer::convert(points, rest, rate))
    }

    /// Gives a conversion the carry and the rate in force, and keeps the carry that it leaves.
    pub fn carry(&mut self, convert: impl FnOnce(u32, u32) -> Conversion) -> Conversion {
        let conversion = convert(self.rest, self.in_force);
        self.rest = conversion.rest;
        conversion
    }
}

/// What is coming to this board, in its own unit.
#[derive(Component, Clone, Debug, Default, Deref, DerefMut, Serialize)]
pub struct Tray(pub tray::Tray);

/// Whom this board attacks. With three or four seats that changes, by the rules' `versus.targeting`.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Target {
    /// The seat; `None` for a board that plays alone.
    pub seat: Option<usize>,
    /// The style that attacks are reckoned against; alone, the board's own.
    pub style: Style,
    /// With three or four seats: the seat that last attacked this one.
    pub last_hit: Option<usize>,
    /// With three or four seats: whether the board has sent anything since it took this target.
    pub has_sent: bool,
}

/// Where all of a board's attack has gone, in its own unit: `made = offset + sent + stored + lost`.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct AttackLedger {
    /// All of it.
    pub made: u64,
    /// Spent on the board's own tray, or on an attack made in the same tick.
    pub offset: u64,
    /// Gone to the opponent.
    pub sent: u64,
    /// Held against the other style: a puyo board's store, or a mino board's gauge.
    pub stored: u64,
    /// Spilled from a full gauge, or sent when no opponent was left.
    pub lost: u64,
}

/// Whether an all clear is waiting to add to a puyo board's next chain.
#[derive(Component, Clone, Copy, Debug, Default, Deref, DerefMut, Serialize)]
pub struct AllClearBonus(pub bool);

pub(super) fn plugin(app: &mut App) {
    app.snapshot_component::<JammerRate>("jammer.rate")
        .snapshot_component::<Tray>("jammer.tray")
        .snapshot_component::<Target>("jammer.target")
        .snapshot_component::<AttackLedger>("jammer.ledger")
        .snapshot_component::<AllClearBonus>("jammer.all_clear");
}

pub(super) fn bundle(setup: &MatchSetup, seat: usize) -> impl Bundle {
    let initial = setup.seats[seat].rate.unwrap_or(setup.rules.jammer.rate);
    let rival = round_the_table(seat, setup.seats.len()).find(|&other| setup.team(other) != setup.team(seat));
    (
        JammerRate { initial, margin: Margin::NEVER, in_force: initial, rest: 0 },
        Tray::default(),
        Target {
            seat: rival,
            style: setup.seats[rival.unwrap_or(seat)].style,
            last_hit: None,
            has_sent: false,
        },
        AttackLedger::default(),
    )
}
