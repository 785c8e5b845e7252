//! The answer to a great deed: a band that passes behind every frame, and a close-up beside the board.

use bevy::prelude::*;
use chainfall_art::{Mark, Pose};
use chainfall_cast::{Cry, Line};
use chainfall_core::{Benched, Board};
use chainfall_ui::theme;

use super::{Actor, Perch, Troupe, act::Act, faces_left, speech};
use crate::{
    BoardPlace, Layer, Painter, Pen,
    layout::{Form, LEFT_COLUMN, STRIP_FIGURES},
    motion::{between, ease_out},
};

const BAND_MIDDLE: f32 = 9.5;
const BAND_HEIGHT: f32 = 12.0;
const STREAKS: u32 = 22;
/// The height of the line that is said, at the foot of the card.
const LINE: f32 = 1.3;

/// Where the close-up goes: over the board's own figures, and so over nothing that is played by.
pub(super) fn card_of(place: &BoardPlace, perch: Perch) -> Option<Rect> {
    let perch = perch.0?;
    Some(match place.form {
        Form::Full => {
            let top = perch.max.y.max(9.0);
            Rect::new(LEFT_COLUMN.start - 0.15, top - 9.0, LEFT_COLUMN.end + 0.15, top)
        }
        _ => STRIP_FIGURES,
    })
}

pub(super) fn draw_cut_ins(
    mut painter: ResMut<Painter>,
    troupe: Troupe,
    boards: Query<(&Board, &BoardPlace, &Perch, &Act), Without<Benched>>,
) {
    // Alone, the figures are what is played by.
    let has_cards = boards.count() > 1;
    for (board, place, &perch, act) in boards {
        let Some(actor) = troupe.actor(board.seat) else { continue };
        let length = Act::length(Cry::Finisher);
        let open = match act.cry() {
            Some(Cry::Finisher) => ease_out(act.run / 0.2) * between(length, length - 0.25, act.age),
            _ => 0.0,
        };
        let way = if faces_left(place) { -1.0 } else { 1.0 };
        if open > 0.0 {
            draw_band(&mut painter.under(place), &troupe, place, actor, (open, act, way));
        }
        if let Some(card) = card_of(place, perch).filter(|_| has_cards) {
            draw_card(&mut painter.beside(place, Layer::Effects), &troupe, card, actor, (open, act, way));
        }
    }
}

fn draw_band(pen: &mut Pen, troupe: &Troupe, place: &BoardPlace, actor: Actor, motion: (f32, &Act, f32)) {
    let ((open, act, way), colour) = (motion, actor.colour());
    let [left, right] = [0.0, place.screen.size.x].map(|x| (x - place.origin.x) / place.unit_pixels());
    let band = Rect::from_center_size(
        vec2(left.midpoint(right), BAND_MIDDLE),
        vec2(right - left, BAND_HEIGHT * open),
    );
    let flash = if troupe.settings.flash { between(0.3, 0.0, act.age) } else { 0.0 };
    pen.bar(band, colour.mix(&theme::INK, 0.45 - 0.45 * flash)).fade(0.92);
    for y in [band.min.y, band.max.y] {
        pen.bar(Rect::new(left, y - 0.12, right, y + 0.12), colour.lighter(0.2));
    }
    for streak in (0..STREAKS).filter(|_| troupe.effects.particles()).map(|streak| streak as f32) {
        let [row, start, pace] = [0.618, 0.414, 0.732].map(|step: f32| (streak * step).fract());
        let along = (start + way * act.run * (1.1 + pace)).rem_euclid(1.0);
        let centre = band.min + band.size() * vec2(along, 0.04 + 0.92 * row);
        pen.bar(Rect::from_center_size(centre, vec2(3.0 + 6.0 * pace, 0.14)), Color::WHITE).fade(0.55 * open);
    }
}

fn draw_card(pen: &mut Pen, troupe: &Troupe, card: Rect, actor: Actor, (open, act, way): (f32, &Act, f32)) {
    let is_upright = card.height() > card.width();
    let (window, words) = match is_upright {
        true => (
            Rect { min: card.min + Vec2::Y * LINE, ..card },
            Rect { max: card.max.with_y(card.min.y + LINE), ..card },
        ),
        false => (Perch::IN_STRIP, Rect { min: card.min.with_x(Perch::IN_STRIP.max.x), ..card }),
    };
    let punch = if troupe.effects.shake() { 0.06 * between(0.25, 0.0, act.age) } else { 0.0 };
    let (size, colour) = (window.height(), actor.colour());
    if open > 0.0 {
        pen.tablet(card, 0.5, colour.lighter(0.2)).fade(open);
        pen.tablet(card.inflate(-0.12), 0.4, colour.mix(&theme::INK, 0.6)).fade(open);
        pen.mark(Mark::Glow, window, colour).fade(open);
        pen.title(speech(actor.character, Line::Attack), words.center(), 1.0, words.width() - 0.2, colour)
            .fade(open);
    }
    // With no cut-in it is unseen, but kept painted.
    pen.portrait(actor.character, Pose::Attack, window.center(), size)
        .narrow((window.width() - 0.24) / size / (1.0 + punch))
        .scale(1.0 + punch)
        .mirror(way < 0.0)
        .tint(actor.tint)
        .fade(open);
}
