//! Fever on screen. All of it is drawn from state, so seeking and rollback need no care.

use std::f32::consts::TAU;

use chainfall_app::prelude::{rules::TICKS_PER_SECOND, *};

use crate::{
    keys,
    readouts::{PAIRS_ABOVE_DIAL, seconds_shown},
    state::{Fever, Running},
};

const FIELD: Rect = Rect { min: Vec2::ZERO, max: vec2(10.0, 20.0) };
/// Between the next pairs and the list of keys.
const DIAL: Rect = Rect { min: vec2(11.05, 6.55), max: vec2(16.05, 11.75) };

const BANNER_SECONDS: f32 = 1.0;

/// The gauge as a ring of stars around the seconds. It spins during Fever.
pub(crate) fn draw_dials(
    mut painter: ResMut<Painter>,
    setup: Res<MatchSetup>,
    boards: Query<(&BoardPlace, &Fever)>,
) {
    let (stars, centre) = (setup.rules.number(keys::GAUGE), DIAL.center() - vec2(0.0, 0.5));
    for (place, fever) in boards.iter().filter(|_| setup.rules.puyo.next <= PAIRS_ABOVE_DIAL) {
        let mut pen = painter.beside(place, Layer::Cells);
        pen.titled_panel("fever-gauge", DIAL, theme::ACCENT);
        let spin = fever.running.as_ref().map_or(0.0, seconds_run);
        for star in 0..stars {
            let angle = TAU * star as f32 / stars as f32 + spin;
            let colour = if star < fever.gauge { theme::ACCENT } else { theme::EDGE };
            let size = (9.0 / stars as f32).min(1.15);
            pen.tile(Tile::Mark(Mark::Star), centre + 1.45 * Vec2::from(angle.sin_cos()), size).tint(colour);
        }
        let colour = if fever.running.is_some() { theme::TEXT } else { theme::MUTED };
        pen.label(Phrase::literal(seconds_shown(fever)), centre, 1.3).colour(colour).within(1.7);
    }
}

pub(crate) fn draw_fields(
    mut painter: ResMut<Painter>,
    setup: Res<MatchSetup>,
    boards: Query<(&BoardPlace, &Fever, &PuyoField, &Phase)>,
) {
    let hints = setup.rules.declared(keys::HINT).and_then(Value::flag) == Some(true);
    for (place, fever, field, phase) in boards {
        let Some(running) = &fever.running else { continue };
        draw_banner(&mut painter.on(place, Layer::Effects), seconds_run(running));
        let mut pen = painter.on(place, Layer::Backdrop);
        draw_glow(&mut pen, running);
        if let Some(chain) = running.chain
            && hints
            && chain.field == field.0
            && phase.stage == Stage::Moving
        {
            let centre = place.cell_centre(chain.column, field.height(chain.column));
            let size = place.cell_size() * (0.7 + 0.06 * (8.0 * seconds_run(running)).sin());
            pen.tile(Tile::Puyo(chain.trigger), centre, size).fade(0.5);
            pen.tile(Tile::Mark(Mark::Ring), centre, 1.4 * size);
        }
    }
}

fn seconds_run(running: &Running) -> f32 {
    (running.ticks - running.ticks_left) as f32 / TICKS_PER_SECOND as f32
}

/// A violet light with rising stars, which drains as time runs out. It is dim, so that no colour is lost on it.
fn draw_glow(pen: &mut Pen, running: &Running) {
    let seconds = seconds_run(running);
    let colour = Color::hsl(272.0 + 12.0 * (2.0 * seconds).sin(), 0.85, 0.5);
    let level = FIELD.height() * running.ticks_left as f32 / running.ticks as f32;
    pen.mark(Mark::Fade, FIELD, colour).fade(0.14);
    pen.bar(Rect::new(0.0, 0.0, FIELD.width(), level), colour).fade(0.08);
    pen.bar(Rect::new(0.0, (level - 0.1).max(0.0), FIELD.width(), level), theme::ACCENT).fade(0.5);
    for star in (0..9_u8).map(f32::from) {
        let height = (0.37 * star + seconds * (0.22 + 0.03 * (star % 3.0))).fract();
        let centre = vec2(1.0 + star, 0.5 + height * (FIELD.height() - 1.0));
        let stamp = pen.tile(Tile::Mark(Mark::Spark), centre, 0.8);
        stamp.tint(theme::ACCENT).turn(seconds + star).fade(0.6 * (1.0 - height));
    }
}

fn draw_banner(pen: &mut Pen, seconds: f32) {
    if seconds < BANNER_SECONDS {
        let stamp =
            pen.title("fever-banner", vec2(FIELD.center().x, 15.0), 2.6, FIELD.width(), theme::ACCENT);
        stamp.scale((8.0 * seconds).min(1.0)).fade(4.0 * (BANNER_SECONDS - seconds));
    }
}
