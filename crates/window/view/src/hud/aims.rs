//! With three or four seats: whom each board aims at, and who aims at a person.

use std::f32::consts::PI;

use bevy::prelude::*;
use chainfall_core::{Board, Boards, MAX_SEATS, MatchSetup, Target};
use chainfall_driver::{Game, Holder};
use chainfall_rules::aim::Targeting;
use chainfall_ui::theme;

use super::{header::draw_badge, tray::READY};
use crate::{
    ActiveSkin, Align, BoardPlace, Layer, Mark, Painter, Pen, Tile, VideoSettings,
    effects::Finale,
    layout::{Arrangement, Form, OVER_NEXT},
    motion::{between, ease_out, pop_in},
};

/// How long a new target draws the eye.
const NEWS_SECONDS: f32 = 0.7;
/// With a unit of fewer logical pixels, the arrow has to speak for itself.
const WORD_FROM: f32 = 12.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Aim {
    /// It is out, or the round is over.
    #[default]
    Nobody,
    Seat(usize),
    Everyone,
}

/// Each seat's aim, and the seconds since it was taken.
#[derive(Resource, Default)]
pub(crate) struct Aims([(Aim, f32); MAX_SEATS]);

pub(crate) fn follow_aims(
    (time, setup, seats): (Res<Time>, Res<MatchSetup>, Res<Boards>),
    boards: Query<(&Target, &Finale)>,
    mut aims: ResMut<Aims>,
) {
    for (seat, (aim, age)) in aims.0.iter_mut().enumerate() {
        let playing = seats.get(seat).and_then(|&board| boards.get(board).ok());
        let now = match playing.filter(|(_, finale)| seats.len() > 2 && finale.fate.is_none()) {
            Some(_) if setup.rules.versus.targeting == Targeting::Everyone => Aim::Everyone,
            Some((target, _)) => target.seat.map_or(Aim::Nobody, Aim::Seat),
            None => Aim::Nobody,
        };
        *age = if std::mem::replace(aim, now) == now { *age + time.delta_secs() } else { 0.0 };
    }
}

pub(super) fn draw_aims(
    mut painter: ResMut<Painter>,
    (aims, arrangement): (Res<Aims>, Res<Arrangement>),
    (skin, settings): (Res<ActiveSkin>, Res<VideoSettings>),
    boards: super::InPlay<(&Board, &BoardPlace)>,
) {
    for (board, place) in boards {
        let Some(&(aim, age)) = aims.0.get(board.seat).filter(|it| it.0 != Aim::Nobody) else { continue };
        let place = arrangement.steady(board.seat, place);
        let (mut pen, plate) = (painter.beside(&place, Layer::Cells), place.form.aim_plate());
        let is_threat = arrangement.favoured().is_some_and(|own| aim == Aim::Seat(own));
        let colour = if is_threat { READY } else { theme::TEXT };
        pen.panel(plate, if is_threat { READY } else { skin.seat_colour(board.seat) });
        let (left, right, y) = (plate.min.x, plate.max.x, plate.center().y);
        let Aim::Seat(target) = aim else {
            pen.tile(Tile::Mark(Mark::Arrow), vec2(left + 0.9, y), 1.2);
            pen.label("view-aim-everyone", vec2(left + 3.2, y), 1.1).within(3.0).colour(theme::ACCENT);
            continue;
        };
        let (arrow, badge) = if place.unit() >= WORD_FROM {
            let word = pen.label("view-aim", vec2(left + 0.25, y), 0.68);
            word.align(Align::Left).within(1.8).colour(theme::MUTED);
            (Rect::from_center_size(vec2(left + 2.5, y), Vec2::splat(0.9)), vec2(right - 1.1, y))
        } else {
            (Rect::from_center_size(vec2(left + 1.4, y), Vec2::splat(1.6)), vec2(right - 1.5, y))
        };
        pen.mark(Mark::Arrow, arrow, colour);
        draw_news(&mut pen, badge, skin.seat_colour(target), age, &settings);
        draw_badge(&mut pen, target, badge, 1.7 * pop_in(age), &skin);
    }
}

/// Beside a person's tray, and pointing at it.
pub(super) fn draw_threats(
    mut painter: ResMut<Painter>,
    (aims, setup, game): (Res<Aims>, Res<MatchSetup>, If<Res<Game>>),
    (skin, settings): (Res<ActiveSkin>, Res<VideoSettings>),
    boards: super::InPlay<(&Board, &BoardPlace, &Finale)>,
) {
    for (&Board { seat, .. }, place, finale) in boards {
        let is_person = game.seats.get(seat).is_some_and(|it| matches!(it.holder, Holder::Person(_)));
        let threatens = |&other: &usize| match aims.0[other].0 {
            Aim::Everyone => setup.team(other) != setup.team(seat),
            aim => aim == Aim::Seat(seat),
        };
        let threats = Vec::from_iter((0..MAX_SEATS).filter(threatens));
        if !is_person || threats.is_empty() || finale.fate.is_some() || place.form == Form::Bare {
            continue;
        }
        let (mut pen, y) = (painter.beside(place, Layer::Cells), OVER_NEXT.center().y);
        pen.panel(OVER_NEXT, READY);
        let (start, pitch) = (OVER_NEXT.min.x + 1.2, (3.65 / threats.len() as f32).min(1.85));
        pen.tile(Tile::Mark(Mark::Arrow), vec2(start - 0.5, y), 1.0).turn(PI).tint(READY);
        for (index, &other) in threats.iter().enumerate() {
            let (centre, age) = (vec2(start + pitch * (index as f32 + 0.5), y), aims.0[other].1);
            draw_news(&mut pen, centre, READY, age, &settings);
            draw_badge(&mut pen, other, centre, (pitch - 0.15) * pop_in(age), &skin);
        }
    }
}

/// A ring that spreads from a badge that has just changed.
fn draw_news(pen: &mut Pen, centre: Vec2, colour: Color, age: f32, settings: &VideoSettings) {
    let share = between(0.0, NEWS_SECONDS, age);
    if share < 1.0 {
        pen.tile(Tile::Mark(Mark::Ring), centre, 2.0 + 3.0 * ease_out(share)).tint(colour).fade(1.0 - share);
        if settings.flash {
            pen.tile(Tile::Mark(Mark::Glow), centre, 7.0).tint(colour).fade(1.0 - share);
        }
    }
}
