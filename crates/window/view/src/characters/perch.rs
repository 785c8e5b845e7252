//! A character's place by its board: on top of the figures, in the strip, or faintly behind the cells.

use std::f32::consts::TAU;

use bevy::prelude::*;
use chainfall_art::{Mark, Pose, Tile};
use chainfall_cast::Cry;
use chainfall_core::{Benched, Board, Hud};

use super::{Troupe, act::Act, faces_left};
use crate::{
    BoardPlace, Layer, Painter, Pen,
    effects::Finale,
    layout::{FIELD, Form, LEFT_COLUMN, STRIP_FIGURES},
    motion::{between, ease_out},
};

const SIZE: f32 = 5.3;
/// Any smaller, and it is better off in the field.
const LEAST_SIZE: f32 = 3.0;
/// What a column keeps for captions.
const CAPTION_ROOM: f32 = 3.4;
const SIZE_IN_FIELD: f32 = 9.0;

/// The square that a character has beside its board, if there is room for one.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(crate) struct Perch(pub(crate) Option<Rect>);

impl Perch {
    /// The left of the strip, which the figures then leave alone.
    pub(crate) const IN_STRIP: Rect = Rect {
        min: STRIP_FIGURES.min,
        max: vec2(STRIP_FIGURES.min.x + STRIP_FIGURES.max.y - STRIP_FIGURES.min.y, STRIP_FIGURES.max.y),
    };

    /// For a board whose left column is taken up to `floor`.
    pub(crate) fn of(place: &BoardPlace, floor: f32) -> Self {
        Self(match place.form {
            Form::Full => {
                let size = (place.form.corner_panel().min.y - CAPTION_ROOM - floor).min(SIZE);
                let centre = vec2(LEFT_COLUMN.start.midpoint(LEFT_COLUMN.end), floor + size / 2.0);
                (size >= LEAST_SIZE).then(|| Rect::from_center_size(centre, Vec2::splat(size)))
            }
            Form::Tall => Some(Self::IN_STRIP),
            Form::Slim | Form::Bare => None,
        })
    }
}

pub(super) fn draw_perches(
    mut painter: ResMut<Painter>,
    troupe: Troupe,
    boards: Query<(&Board, &BoardPlace, &Perch, &Act, &Hud, &Finale), Without<Benched>>,
) {
    for (board, place, perch, act, hud, finale) in boards {
        let Some(actor) = troupe.actor(board.seat) else { continue };
        let stance = act.stance(hud.danger, finale, troupe.beat(board.seat), troupe.effects.shake());
        let stance = if act.cry().is_some() { stance } else { stance.calmed(&troupe.ambience) };
        let (mut pen, feet, size, opacity) = match perch.0 {
            Some(area) => {
                (painter.beside(place, Layer::Cells), area.center().with_y(area.min.y), area.height(), 1.0)
            }
            None if finale.fate.is_some() && troupe.plays_scenes() => continue,
            None => (painter.on(place, Layer::Backdrop), vec2(FIELD.x / 2.0, 6.0), SIZE_IN_FIELD, 0.16),
        };
        // Kept painted, so that none is late for its cue.
        for &pose in Pose::ALL.iter() {
            pen.portrait(actor.character, pose, feet, size).fade(0.0);
        }
        let is_roused = matches!(act.cry(), Some(Cry::BigAttack | Cry::Finisher));
        if is_roused && perch.0.is_some() {
            draw_aura(&mut pen, &troupe, (feet + Vec2::Y * size / 2.0, size), actor.colour(), act.age);
        }
        let opacity = if is_roused { 2.0 * opacity } else { opacity };
        actor.stand(&mut pen, stance, feet, size).mirror(faces_left(place)).fade(opacity);
    }
}

pub(super) fn draw_aura(
    pen: &mut Pen,
    troupe: &Troupe,
    (centre, size): (Vec2, f32),
    colour: Color,
    age: f32,
) {
    let (spread, left) = (ease_out(age / 0.7), between(0.9, 0.2, age));
    let glow = if troupe.settings.flash { 0.35 + 0.65 * left } else { 0.35 };
    pen.tile(Tile::Mark(Mark::Glow), centre, 1.5 * size).tint(colour).fade(glow);
    if troupe.effects.particles() {
        pen.tile(Tile::Mark(Mark::Ring), centre, size).tint(colour).scale(0.5 + 0.65 * spread).fade(left);
        for way in (0..8).map(|ray| Vec2::from_angle(TAU * (ray as f32 + 0.5) / 8.0)) {
            let spark = centre + way * size * (0.25 + 0.3 * spread);
            pen.tile(Tile::Mark(Mark::Spark), spark, 0.24 * size).tint(colour.lighter(0.2)).scale(left);
        }
    }
}
