//! The gauge.

use std::f32::consts::TAU;

use chainfall_app::prelude::*;

use super::{FIELD, RAILS};
use crate::{
    keys,
    readouts::{PAIRS_ABOVE_DIAL, seconds_shown},
    state::{Fever, Running},
};

/// Between the next pairs and the list of keys.
const DIAL: Rect = Rect { min: vec2(11.05, 6.55), max: vec2(16.05, 11.75) };

pub(super) fn draw_gauges(
    mut painter: ResMut<Painter>,
    setup: Res<MatchSetup>,
    boards: Query<(&BoardPlace, &Fever, &Phase)>,
) {
    let stars = setup.rules.number(keys::GAUGE);
    for (place, fever, phase) in boards {
        if place.to_units(place.bounds().max).x < DIAL.max.x {
            if fever.running.is_none() && phase.stage != Stage::Out {
                draw_on_rail(&mut painter.on(place, Layer::Cells), fever, stars);
            }
        } else if setup.rules.puyo.next <= PAIRS_ABOVE_DIAL {
            draw_dial(&mut painter.beside(place, Layer::Cells), fever, stars);
        }
    }
}

/// A ring of stars around the seconds. It spins during Fever.
fn draw_dial(pen: &mut Pen, fever: &Fever, stars: u32) {
    let centre = DIAL.center() - vec2(0.0, 0.5);
    pen.titled_panel("fever-gauge", DIAL, theme::ACCENT);
    let spin = fever.running.as_ref().map_or(0.0, Running::seconds_run);
    for star in 0..stars {
        let angle = TAU * star as f32 / stars as f32 + spin;
        let colour = if star < fever.gauge { theme::ACCENT } else { theme::EDGE };
        let size = (9.0 / stars as f32).min(1.15);
        pen.tile(Tile::Mark(Mark::Star), centre + 1.45 * Vec2::from(angle.sin_cos()), size).tint(colour);
    }
    let colour = if fever.running.is_some() { theme::TEXT } else { theme::MUTED };
    pen.label(Phrase::literal(seconds_shown(fever)), centre, 1.3).colour(colour).within(1.7);
}

/// A board with no room for the dial has its stars up the side of its frame.
fn draw_on_rail(pen: &mut Pen, fever: &Fever, stars: u32) {
    let pitch = (FIELD.height() / stars as f32).min(1.5);
    for star in 0..stars {
        let centre = vec2(RAILS[1], pitch * (star as f32 + 0.5));
        let (colour, size) = if star < fever.gauge { (theme::ACCENT, 0.95) } else { (theme::EDGE, 0.6) };
        pen.tile(Tile::Mark(Mark::Dot), centre, pitch * size).tint(theme::INK);
        pen.tile(Tile::Mark(Mark::Star), centre, pitch * size).tint(colour);
    }
}
