//! What a board's display says. The HUD plugin and modes write it; the window draws it.

use bevy_app::{App, FixedUpdate};
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use chainfall_rules::mino::{Piece, Spin};
use serde::Serialize;

use crate::{Attack, Award, FinesseFault, SnapshotAppExt, TickSystems};

/// One line of praise beside a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub enum Caption {
    /// The latest link's number.
    Chain(u32),
    /// A chain emptied the field.
    AllClear,
    /// A T-spin, and the lines that it cleared.
    TSpin(Spin, u8),
    /// Four lines at once.
    FourLines,
    /// The REN, from 1.
    Ren(u32),
    /// Two difficult clears running.
    BackToBack,
    /// A clear emptied the field.
    PerfectClear,
    /// A spin of another piece than the T, and the lines that it cleared.
    Spin(Piece, u8),
    /// The lines that the end of a run of back-to-backs released.
    Surge(u32),
}

/// One picture in a tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TrayIcon {
    /// One of [`WORTHS`](Self::WORTHS).
    pub worth: u32,
    /// Whether all that it stands for is ready to land.
    pub ready: bool,
}

impl TrayIcon {
    /// What each kind of icon stands for, smallest first.
    pub const WORTHS: [u32; 7] = [1, 6, 30, 180, 360, 720, 1440];

    /// An icon standing for `worth`.
    pub const fn new(worth: u32, ready: bool) -> Self {
        Self { worth, ready }
    }
}

/// A board's display.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hud {
    /// The score.
    pub score: u32,
    /// The captions of the latest clear; empty once they have had their time.
    pub captions: Vec<Caption>,
    /// Ticks since those captions appeared.
    pub caption_age: u32,
    /// The number beside the tray.
    pub tray_total: u64,
    /// The part of it that is ready to land.
    pub tray_ready: u64,
    /// The tray as at most six icons, largest first.
    pub tray_icons: Vec<TrayIcon>,
    /// The stack, with what is coming, is close to losing.
    pub danger: bool,
    /// Pieces a second, in hundredths.
    pub pieces_per_100_seconds: u64,
    /// Attack a minute, in tenths.
    pub attack_per_10_minutes: u64,
    /// The latest link or clear, with its arithmetic.
    pub last_award: Option<Award>,
    /// The latest attack, with its arithmetic.
    pub last_attack: Option<Attack>,
    /// The part of the score that came from soft and hard drops.
    // Left out of digests, which replays have recorded without it.
    #[serde(skip)]
    pub drop_points: u32,
    /// Mino: back-to-back clears in a row.
    pub back_to_backs: u32,
    /// Mino: the lines that ending that run would release.
    pub surge: u32,
    /// A placement to be made again, with the presses to make it by.
    pub correction: Option<FinesseFault>,
}

impl Hud {
    /// How long captions stay.
    pub const CAPTION_TICKS: u32 = 120;
}

/// A board at one moment, for graphs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Sample {
    /// Ticks of play so far.
    pub ticks: u64,
    /// The score.
    pub score: u32,
    /// The rate in force.
    pub rate: u32,
    /// The [attack](crate::Tally::attack) so far.
    pub attack: u64,
}

/// Evenly spaced samples of the whole round, the last being the present. Long rounds are thinned.
#[derive(Component, Clone, Debug, Default, Deref, DerefMut, Serialize)]
pub struct History(pub Vec<Sample>);

/// How a [`Readout`] is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub enum ReadoutValue {
    /// A number.
    Number(u64),
    /// So many of so many, as text.
    OutOf(u64, u64),
    /// So many of so many, as a bar.
    Meter(u64, u64),
    /// Ticks, as minutes and seconds.
    Time(u64),
}

/// A labelled value beside a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Readout {
    /// A translation key; one that no language has is shown as it is.
    pub label: &'static str,
    /// The value.
    pub value: ReadoutValue,
}

/// What modes and mods show beside a board. It is emptied as each tick begins.
#[derive(Component, Clone, Debug, Default, Deref, Serialize)]
pub struct Readouts(Vec<Readout>);

impl Readouts {
    /// Shows a value until the next tick.
    pub fn show(&mut self, label: &'static str, value: ReadoutValue) {
        self.0.push(Readout { label, value });
    }
}

pub(super) fn plugin(app: &mut App) {
    app.snapshot_component::<Hud>("hud")
        .snapshot_component::<History>("hud.history")
        .snapshot_component::<Readouts>("hud.readouts")
        .add_systems(FixedUpdate, clear_readouts.in_set(TickSystems::Begin));
}

pub(super) fn bundle() -> impl Bundle {
    (Hud::default(), History::default(), Readouts::default())
}

fn clear_readouts(boards: Query<&mut Readouts>) {
    for mut readouts in boards {
        readouts.0.clear();
    }
}
