//! The list of gestures: under the board if there is room, or else in the field for the first pieces.

use bevy::prelude::*;
use chainfall_controls::TouchControls;
use chainfall_core::{Benched, Board, Tally};
use chainfall_ui::theme;

use crate::{
    ActiveSkin, Align, BoardPlace, Chrome, Layer, Painter,
    layout::{Arrangement, FIELD, Glide, SHELF},
};

const PIECES_WITH_HINTS: u32 = 5;
/// Under the countdown, and over the first pieces.
const IN_FIELD: Rect = Rect { min: vec2(0.0, 2.6), max: vec2(FIELD.x, 8.6) };
/// With no countdown, as in the lab, the field may be full from the start, so the list is high and brief.
const HIGH_IN_FIELD: Rect = Rect { min: vec2(0.0, 10.5), max: vec2(FIELD.x, 16.5) };
const GESTURES: [(&str, &str); 5] = [
    ("view-touch-drag", "view-key-shift"),
    ("view-touch-tap", "view-touch-turn"),
    ("view-touch-drag-down", "view-key-soft-drop"),
    ("view-touch-flick", "view-touch-drop"),
    ("view-touch-swipe-up", "view-key-hold"),
];

pub(super) fn draw_hints(
    mut painter: ResMut<Painter>,
    (controls, arrangement, skin): (Res<TouchControls>, Res<Arrangement>, Res<ActiveSkin>),
    chrome: Res<Chrome>,
    boards: Query<(&Board, &BoardPlace, &Tally), Without<Benched>>,
) {
    let own = boards.iter().find(|(board, ..)| Some(board.seat) == controls.seat);
    let Some((board, place, tally)) = own.filter(|_| controls.buttons.is_none()) else { return };
    let mut pen = painter.beside(place, Layer::Backdrop);
    let half_turn = controls.half_turn.map(|gesture| (gesture, "view-key-half-turn"));
    let lines = GESTURES.len() as u32 + u32::from(half_turn.is_some());
    let (area, grid, size) = if arrangement.has_shelf {
        pen.panel(SHELF, skin.seat_colour(board.seat));
        let rule = Rect::from_center_size(SHELF.center(), vec2(0.07, SHELF.height() - 0.6));
        pen.bar(rule, theme::EDGE);
        (SHELF.inflate(-0.15), uvec2(2, 3), 0.6)
    } else if place.glide != Glide::NONE {
        return;
    } else if chrome.banners && tally.pieces < PIECES_WITH_HINTS {
        (IN_FIELD, uvec2(1, lines), 0.7)
    } else if tally.pieces == 0 {
        (HIGH_IN_FIELD, uvec2(1, lines), 0.7)
    } else {
        return;
    };
    let cell = area.size() / grid.as_vec2();
    let gestures = GESTURES.into_iter().take(GESTURES.len() - usize::from(!controls.can_hold));
    for ((gesture, action), index) in gestures.chain(half_turn).zip(0..) {
        let left = vec2(area.min.x, area.max.y)
            + cell * vec2((index % grid.x) as f32, -0.5 - (index / grid.x) as f32);
        let width = cell.x - 0.7;
        pen.label(gesture, left + Vec2::X * 0.35, size)
            .align(Align::Left)
            .within(0.6 * width)
            .colour(theme::COOL);
        pen.label(action, left + Vec2::X * (0.35 + width), size).align(Align::Right).within(0.38 * width);
    }
}
