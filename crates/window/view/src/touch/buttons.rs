//! The buttons on screen. They are drawn in logical pixels.

use bevy::prelude::*;
use chainfall_controls::{TouchControls, TouchSurface};
use chainfall_rules::Button;
use chainfall_ui::theme;

use crate::{ActiveSkin, Layer, Mark, Painter, Pen, Tile, hud::draw_sign, layout::Screen};

const RADIUS: f32 = 12.0;
const ICON: f32 = 34.0;

pub(super) fn draw_pause(
    mut painter: ResMut<Painter>,
    (screen, surface, controls): (Res<Screen>, Res<TouchSurface>, Res<TouchControls>),
) {
    let Some(area) = surface.pause else { return };
    let mut pen = painter.over_window(*screen, Layer::Cells);
    let (middle, ink) = draw_face(&mut pen, area, theme::MUTED, controls.is_pause_pressed);
    for x in [-5.5, 5.5] {
        pen.bar(Rect::from_center_size(middle + Vec2::X * x, vec2(5.0, 18.0)), ink);
    }
}

pub(super) fn draw_buttons(
    mut painter: ResMut<Painter>,
    (screen, skin, controls): (Res<Screen>, Res<ActiveSkin>, Res<TouchControls>),
) {
    let Some((buttons, seat)) = controls.buttons.as_ref().zip(controls.seat) else { return };
    let mut pen = painter.over_window(*screen, Layer::Cells);
    for key in &buttons.all {
        let accent = if key.button == Button::HardDrop { theme::ACCENT } else { skin.seat_colour(seat) };
        let (middle, ink) = draw_face(&mut pen, key.area, accent, controls.held.contains(key.button));
        draw_sign(&mut pen, key.button, middle, (ICON, key.area.width() - 10.0), ink);
    }
}

/// Draws a blank button over an area of the window, and returns its middle and the colour for its sign.
fn draw_face(pen: &mut Pen, area: Rect, accent: Color, is_pressed: bool) -> (Vec2, Color) {
    let middle = area.center() * vec2(1.0, -1.0);
    let face = Rect::from_center_size(middle, area.size());
    pen.plate(face, RADIUS, 0.0, accent);
    if is_pressed {
        let inner = face.inflate(-RADIUS);
        for way in [Vec2::X, Vec2::Y] {
            pen.bar(Rect { min: inner.min - way * RADIUS, max: inner.max + way * RADIUS }, accent);
        }
        for corner in [inner.min, inner.max, inner.min.with_x(inner.max.x), inner.max.with_x(inner.min.x)] {
            pen.tile(Tile::Mark(Mark::Dot), corner, 2.0 * RADIUS + 1.0).tint(accent);
        }
    }
    (middle, if is_pressed { theme::INK } else { accent.lighter(0.2) })
}
