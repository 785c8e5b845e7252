//! What every board has, whatever its style.

use bevy_app::App;
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use chainfall_rules::{Actions, Buttons, FallSpeed, Handling, Style};
use serde::Serialize;

use crate::{AllBoards, Benched, Boards, MatchSetup, SnapshotAppExt, TickEvents};

/// Marks a board and says whose it is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Board {
    /// The seat that owns it: its place in [`Boards`] and in the set-up, from 0.
    pub seat: usize,
    /// Which game it plays.
    pub style: Style,
    /// How its controls respond.
    pub handling: Handling,
}

/// The buttons that [`step`](crate::step) was given for this tick.
#[derive(Component, Clone, Copy, Debug, Default, Deref)]
pub struct HeldButtons(pub Buttons);

/// What the piece is asked to do in this tick. The input plugin writes it and gravity takes it.
#[derive(Component, Clone, Copy, Debug, Default, Deref, DerefMut)]
pub struct TickActions(pub Actions);

/// How fast pieces fall. `None` turns off both gravity and the lock timer.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref, DerefMut, Serialize)]
pub struct Gravity(pub Option<FallSpeed>);

/// The board's points.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Deref, DerefMut, Serialize)]
pub struct Score(pub u32);

impl Score {
    /// The points of all the boards that `seat` owns.
    pub fn of_seat(world: &World, seat: usize) -> Self {
        Self(AllBoards::of_seat::<Self>(world, seat).fold(0, |sum, score| score.0.saturating_add(sum)))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Boards>()
        .init_resource::<AllBoards>()
        .snapshot_component::<Board>("board")
        .snapshot_component::<Benched>("board.benched")
        .snapshot_component::<Gravity>("gravity")
        .snapshot_component::<Score>("score")
        .transient_component::<HeldButtons>()
        .transient_component::<TickActions>()
        .transient_component::<TickEvents>();
}

pub(super) fn bundle(setup: &MatchSetup, seat: usize, style: Style) -> impl Bundle {
    (
        Board { seat, style, handling: setup.seats[seat].handling_for(style) },
        Gravity(Some(FallSpeed::by_rule(style, &setup.rules))),
        Score::default(),
        HeldButtons::default(),
        TickActions::default(),
        TickEvents::default(),
    )
}
