//! The picture that stands for a button.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use chainfall_rules::Button;
use chainfall_ui::Phrase;

use crate::{Mark, Pen, Tile};

/// Draws it `size` high, and at most `width` wide.
pub(crate) fn draw_sign(pen: &mut Pen, button: Button, middle: Vec2, (size, width): (f32, f32), ink: Color) {
    let (mark, angle, lift) = match button {
        Button::Left => (Mark::Arrow, PI, 0.0),
        Button::Right => (Mark::Arrow, 0.0, 0.0),
        Button::SoftDrop => (Mark::Arrow, -FRAC_PI_2, 0.0),
        Button::Clockwise => (Mark::Clockwise, 0.0, 0.0),
        Button::Anticlockwise => (Mark::Anticlockwise, 0.0, 0.0),
        Button::HardDrop => {
            pen.bar(Rect::from_center_size(middle - Vec2::Y * size / 2.0, size * vec2(0.88, 0.15)), ink);
            (Mark::Arrow, -FRAC_PI_2, 0.12 * size)
        }
        _ => {
            let word = if button == Button::HalfTurn { Phrase::literal("180") } else { "view-hold".into() };
            pen.label(word, middle, 0.53 * size).within(width).colour(ink);
            return;
        }
    };
    pen.tile(Tile::Mark(mark), middle + Vec2::Y * lift, size).turn(angle).tint(ink);
}
