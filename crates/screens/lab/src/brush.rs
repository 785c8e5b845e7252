//! Painting the field with the mouse.

use bevy::{prelude::*, window::PrimaryWindow};
use chainfall_coach::{Cell, Tile};
use chainfall_view::BoardPlace;

use crate::practice::{Change, Session};

/// The chosen cell, by its place in [`Cell::all`].
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Brush(pub usize);

impl Default for Brush {
    fn default() -> Self {
        Self(1)
    }
}

/// A drag of the mouse: what it paints, and where it was last.
pub(crate) struct Stroke {
    cell: Cell,
    last: Vec2,
}

pub(crate) fn paint_with_mouse(
    mut commands: Commands,
    window: Single<&Window, With<PrimaryWindow>>,
    place: Single<&BoardPlace>,
    buttons: Res<ButtonInput<MouseButton>>,
    brush: Res<Brush>,
    mut session: ResMut<Session>,
    mut stroke: Local<Option<Stroke>>,
) {
    const BUTTONS: [MouseButton; 2] = [MouseButton::Left, MouseButton::Right];
    let Some(cursor) = window.cursor_position().filter(|_| session.is_editable()) else { return };
    if buttons.any_just_pressed(BUTTONS) {
        let cells = Cell::all(session.page().layout.style());
        let chosen = cells[brush.0.min(cells.len() - 1)];
        *stroke = place.cursor_to_cell(cursor).map(|(x, y)| {
            let erases =
                buttons.just_pressed(MouseButton::Right) || session.resting_layout().get(x, y) == chosen;
            Stroke { cell: if erases { cells[0] } else { chosen }, last: cursor }
        });
        session.close_edit();
    }
    let Some(Stroke { cell, last }) = stroke.take() else { return };
    if buttons.any_pressed(BUTTONS) {
        *stroke = Some(Stroke { cell, last: cursor });
    }

    // A quick drag crosses several cells in one frame.
    let steps = (last.distance(cursor) / 4.0).ceil().max(1.0);
    let crossed =
        (0..=steps as u32).filter_map(|step| place.cursor_to_cell(last.lerp(cursor, step as f32 / steps)));
    let changed = crossed.filter(|&(x, y)| session.resting_layout().get(x, y) != cell);
    let tiles: Vec<_> = changed.map(|(x, y)| Tile { x, y, cell }).collect();
    if !tiles.is_empty() {
        commands.queue(Change::Paint(tiles));
    }
}
