//! The pair in play, or the larger piece of a drop set.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;
use chainfall_core::{PuyoField, PuyoPair};
use chainfall_rules::puyo::{Direction, Piece, Position, Shape, VISIBLE_HEIGHT};

use crate::{ActiveSkin, Ambience, BoardPlace, Chrome, Layer, Mark, Painter, Pen, Tile};

/// A quarter turn takes about five ticks.
const SWING_SPEED: f32 = 19.0;
const GLIDE_RATE: f32 = 30.0;

/// Where the pair is drawn. The column is never eased, so that a shift shows at once.
#[derive(Component, Default)]
pub(super) struct Pose(Option<Swing>);

#[derive(Clone, Copy)]
struct Swing {
    row: f32,
    /// Of the child, clockwise from straight up.
    angle: f32,
}

impl Swing {
    fn at(position: Position) -> Self {
        Self { row: position.y.into(), angle: position.direction as u8 as f32 * FRAC_PI_2 }
    }
}

pub(super) fn follow_pairs(time: Res<Time>, boards: Query<(&PuyoPair, &mut Pose)>) {
    for (pair, mut pose) in boards {
        pose.0 = pair.map(|pair| {
            let target = Swing::at(pair.position);
            let mut swing = pose.0.unwrap_or(target);
            swing.row.smooth_nudge(&target.row, GLIDE_RATE, time.delta_secs());
            let behind = (target.angle - swing.angle + PI).rem_euclid(TAU) - PI;
            let step = SWING_SPEED * time.delta_secs() * (behind.abs() / FRAC_PI_2).max(1.0);
            Swing {
                row: swing.row.clamp(target.row - 1.0, target.row + 1.0),
                angle: swing.angle + behind.clamp(-step, step),
            }
        });
    }
}

pub(super) fn draw_pairs(
    mut painter: ResMut<Painter>,
    (ambience, skin, chrome): (Res<Ambience>, Res<ActiveSkin>, Res<Chrome>),
    boards: Query<(&BoardPlace, &PuyoField, &PuyoPair, &Pose)>,
) {
    for (place, field, moving, pose) in boards {
        let (Some(moving), Some(swing)) = (moving.0, pose.0) else { continue };
        let mut pen = painter.on(place, Layer::Cells).below(chrome.ceiling());
        let (cell, piece) = (place.cell_size(), moving.piece());
        for ((x, y), colour) in piece.landing(moving.position, field) {
            if y < VISIBLE_HEIGHT {
                let (centre, paint) = (place.cell_centre(x, y), skin.puyo_colour(colour));
                pen.tile(Tile::Mark(Mark::Glow), centre, 1.3 * cell).tint(paint).fade(0.6);
                pen.tile(Tile::Mark(Mark::Dot), centre, 0.42 * cell).tint(paint.lighter(0.35));
                pen.tile(Tile::Mark(Mark::Dot), centre, 0.32 * cell).tint(paint);
            }
        }
        let pivot = place.centre_of(vec2(moving.position.x.into(), swing.row));
        draw_puyo_piece(&mut pen, piece, (pivot, swing.angle), cell, Some(0.8 + 0.2 * ambience.pulse(2.0)));
    }
}

/// Draws a piece from the middle of its position's cell, turned clockwise by `angle`. A square turns about
/// its middle, and so has no pivot to put the `halo` on.
pub(super) fn draw_puyo_piece(
    pen: &mut Pen,
    piece: Piece,
    (origin, angle): (Vec2, f32),
    cell: f32,
    halo: Option<f32>,
) {
    let hub = if piece.shape.is_square() { Vec2::splat(0.5) } else { Vec2::ZERO };
    if piece.shape == Shape::Big {
        pen.tile(Tile::Puyo(piece.pair.pivot), origin + cell * hub, 2.0 * cell);
        return;
    }
    let puyos = piece.puyos(Position { x: 0, y: 0, direction: Direction::Up });
    // The pivot last, on top.
    for ((x, y), colour) in puyos.clone().skip(1).chain(puyos.take(1)) {
        let arm = vec2(x.into(), y.into()) - hub;
        let centre = origin + cell * (hub + Vec2::from_angle(-angle).rotate(arm));
        if let Some(opacity) = halo.filter(|_| arm == Vec2::ZERO) {
            pen.tile(Tile::Halo(colour), centre, cell * Tile::HALO).fade(opacity);
        }
        pen.tile(Tile::Puyo(colour), centre, cell);
    }
}
