//! What every board has, whatever its style.

use bevy_app::App;
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use chainfall_rules::{Actions, Buttons, FallSpeed, Handling, Style};
use serde::Serialize;

use crate::{MatchSetup, SnapshotAppExt, TickEvents};

/// Marks a board and says whose it is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Board {
    /// Its place in [`Boards`] and in the set-up, from 0.
    pub seat: usize,
    /// Which game it plays.
    pub style: Style,
    /// How its controls respond.
    pub handling: Handling,
}

/// The boards of the round in seat order; empty between games.
#[derive(Resource, Clone, Debug, Default, Deref)]
pub struct Boards(pub(crate) Vec<Entity>);

impl Boards {
    /// One component of the board in `seat`, for code that holds the whole world.
    pub fn component<T: Component>(world: &World, seat: usize) -> Option<&T> {
        world.get(*world.resource::<Self>().get(seat)?)
    }

    /// The same, to change it.
    pub fn component_mut<T: Component<Mutability = bevy_ecs::component::Mutable>>(
        world: &mut World,
        seat: usize,
    ) -> Option<Mut<'_, T>> {
        let board = *world.resource::<Self>().get(seat)?;
        world.get_mut(board)
    }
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

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Boards>()
        .snapshot_component::<Board>("board")
        .snapshot_component::<Gravity>("gravity")
        .snapshot_component::<Score>("score")
        .transient_component::<HeldButtons>()
        .transient_component::<TickActions>()
        .transient_component::<TickEvents>();
}

pub(super) fn bundle(setup: &MatchSetup, seat: usize) -> impl Bundle {
    let (style, handling) = (setup.seats[seat].style, setup.seats[seat].handling);
    let fall_ticks = match style {
        Style::Puyo => setup.rules.puyo.fall_ticks,
        Style::Mino => setup.rules.mino.fall_ticks,
    };
    (
        Board { seat, style, handling },
        Gravity(Some(FallSpeed::ticks_per_row(fall_ticks))),
        Score::default(),
        HeldButtons::default(),
        TickActions::default(),
        TickEvents::default(),
    )
}
