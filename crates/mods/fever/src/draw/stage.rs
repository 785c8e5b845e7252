//! The look of a board in Fever. It all lies within the frame, which is all that a small board has.

use std::f32::consts::TAU;

use chainfall_app::{
    modules::{art::cabinet::RAIL, view::VideoSettings},
    prelude::*,
};

use super::{FIELD, RAILS};
use crate::{
    readouts::seconds_shown,
    run::LAST_SECONDS,
    rush,
    state::{Fever, Running},
};

const VIOLET: Color = Color::hsl(280.0, 0.85, 0.5);
const PINK: Color = Color::hsl(320.0, 0.95, 0.58);
const BANNER_SECONDS: f32 = 1.0;
const BULBS: u8 = 16;

pub(super) fn draw_stages(
    mut painter: ResMut<Painter>,
    (settings, round, setup): (Res<VideoSettings>, Res<Round>, Res<MatchSetup>),
    boards: Query<(&BoardPlace, &Fever, &Phase)>,
) {
    for (place, fever, phase) in boards {
        let Some(running) = fever.running.as_ref().filter(|_| phase.stage != Stage::Out) else { continue };
        let mut pen = painter.on(place, Layer::Backdrop);
        draw_light(&mut pen, running, &settings);
        draw_rails(&mut pen, running, &settings);
        if !round.is_over() {
            draw_timer(&mut pen, place, running, seconds_shown(fever));
        }
        // Fever Rush begins under the countdown's own banner.
        if !round.is_over() && !rush::is_on(&setup) {
            draw_entrance(&mut painter.on(place, Layer::Effects), running.seconds_run(), &settings);
        }
    }
}

/// It drains as time runs out. It is dim, so that no colour is lost on it.
fn draw_light(pen: &mut Pen, running: &Running, settings: &VideoSettings) {
    let (seconds, level) = (running.seconds_run(), FIELD.height() * running.share_left());
    pen.bar(FIELD, VIOLET).fade(0.07);
    pen.mark(Mark::Fade, FIELD, PINK).fade(0.14);
    pen.bar(Rect::new(0.0, 0.0, FIELD.width(), level), VIOLET).fade(0.08);
    pen.bar(Rect::new(0.0, (level - 0.1).max(0.0), FIELD.width(), level), theme::ACCENT).fade(0.5);
    for star in (0..9_u8).map(f32::from).filter(|_| settings.particles) {
        let height = (0.37 * star + seconds * (0.22 + 0.03 * (star % 3.0))).fract();
        let centre = vec2(1.0 + star, 0.5 + height * (FIELD.height() - 1.0));
        let stamp = pen.tile(Tile::Mark(Mark::Spark), centre, 0.8);
        stamp.tint(theme::ACCENT).turn(seconds + star).fade(0.6 * (1.0 - height));
    }
}

/// The frame's sides are lit as high as the time left, which shows however tall the chain is.
fn draw_rails(pen: &mut Pen, running: &Running, settings: &VideoSettings) {
    let level = FIELD.height() * running.share_left();
    let chased = (8.0 * running.seconds_run()) as u32 % 4;
    for x in RAILS {
        let rail = |top| Rect::new(x - RAIL / 2.0, 0.0, x + RAIL / 2.0, top);
        pen.bar(rail(FIELD.height()), VIOLET.darker(0.18));
        pen.bar(rail(level), PINK);
        for bulb in 0..BULBS {
            let centre = vec2(x, FIELD.height() * (f32::from(bulb) + 0.5) / f32::from(BULBS));
            let colour =
                if settings.flash && u32::from(bulb) % 4 == chased { Color::WHITE } else { theme::ACCENT };
            pen.tile(Tile::Mark(Mark::Dot), centre, 0.9 * RAIL).tint(if centre.y < level {
                colour
            } else {
                VIOLET
            });
        }
    }
}

fn draw_timer(pen: &mut Pen, place: &BoardPlace, running: &Running, seconds: u32) {
    let (colour, beat) = match seconds {
        1..=LAST_SECONDS => (theme::BAD, 0.2 * running.seconds_left().fract().powi(3)),
        _ => (Color::WHITE, 0.0),
    };
    // A board with no left column has its captions in the middle of its field.
    let has_left_column = place.to_units(place.bounds().min).x < -3.0 * RAIL;
    let (centre, size, widest, opacity) = if has_left_column {
        (vec2(FIELD.center().x, 15.4), 5.0, 8.0, 0.55)
    } else {
        (vec2(8.15, 18.2), 3.6, 3.9, 1.0)
    };
    pen.title(Phrase::literal(seconds), centre, size, widest, colour).scale(1.0 + beat).fade(opacity);
}

fn draw_entrance(pen: &mut Pen, seconds: f32, settings: &VideoSettings) {
    if seconds >= BANNER_SECONDS {
        return;
    }
    let (centre, left) = (FIELD.center(), 1.0 - seconds / BANNER_SECONDS);
    if settings.flash {
        pen.bar(FIELD, Color::WHITE).fade(0.5 - 2.0 * seconds);
    }
    for star in (0..14_u8).map(f32::from).filter(|_| settings.particles) {
        let way = Vec2::from_angle(TAU * star / 14.0) * FIELD.half_size() * (0.7 + 0.25 * (star % 2.0));
        let stamp = pen.tile(Tile::Mark(Mark::Star), centre + way * (1.0 - left.powi(3)), 1.4);
        stamp.tint(theme::ACCENT).turn(star + 4.0 * seconds).fade(2.0 * left);
    }
    pen.title("fever-banner", centre, 2.6, FIELD.width(), theme::ACCENT)
        .scale((8.0 * seconds).min(1.0))
        .fade(4.0 * left);
}
