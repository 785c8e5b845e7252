//! Who plays a board that has a header, and for which team.

use bevy::prelude::*;
use chainfall_core::{Board, MatchSetup};
use chainfall_driver::Game;
use chainfall_ui::{Locale, Phrase, theme};

use super::names::name_of;
use crate::{
    ActiveSkin, Align, BoardPlace, Layer, Mark, Painter, Pen, Tile,
    layout::{Arrangement, Form, Header},
};

const BADGE: f32 = 1.7;
const PADDING: f32 = 0.27;
const WINS: f32 = 2.1;
const LETTER: f32 = 1.5;
/// In less room than this, a name is left out.
const NARROWEST_NAME: f32 = 3.0;

/// A seat's number on its colour, `size` units across.
pub(super) fn draw_badge(pen: &mut Pen, seat: usize, centre: Vec2, size: f32, skin: &ActiveSkin) {
    pen.tile(Tile::Mark(Mark::Block), centre, size).tint(skin.seat_colour(seat));
    pen.label(Phrase::literal(seat + 1), centre, 0.85 * size).within(0.8 * size).colour(theme::INK);
}

/// Team-mates stand on one colour.
pub(super) fn draw_team_grounds(
    mut painter: ResMut<Painter>,
    (setup, arrangement): (Res<MatchSetup>, Res<Arrangement>),
    boards: super::InPlay<(&Board, &BoardPlace)>,
) {
    for (board, place) in boards.iter().filter(|(_, place)| place.header != Header::None) {
        if let Some(team) = team_of(&setup, board.seat) {
            let place = arrangement.steady(board.seat, place);
            let (mut pen, colour) = (painter.under(&place), theme::team_colour(team));
            let (ground, rim) = (place.extent().inflate(-0.04), 0.13);
            pen.tablet(ground, 0.7, colour);
            pen.tablet(ground.inflate(-rim), 0.7 - rim, theme::INK.mix(&colour, 0.4));
        }
    }
}

pub(super) fn draw_headers(
    mut painter: ResMut<Painter>,
    (skin, locale, arrangement): (Res<ActiveSkin>, Res<Locale>, Res<Arrangement>),
    (setup, game): (Res<MatchSetup>, If<Res<Game>>),
    boards: super::InPlay<(&Board, &BoardPlace)>,
) {
    for (&Board { seat, .. }, place) in boards.iter().filter(|(_, place)| place.header != Header::None) {
        let place = arrangement.steady(seat, place);
        let mut plate = place.form.name_plate(place.header);
        if setup.seats.len() <= 2 && place.header == Header::Named {
            plate = plate.union(place.form.aim_plate());
        }
        let (mut pen, team) = (painter.beside(&place, Layer::Cells), team_of(&setup, seat));
        let (y, accent) = (plate.center().y, skin.seat_colour(seat));
        let (badge, mut right) = (vec2(plate.min.x + PADDING + BADGE / 2.0, y), plate.max.x - PADDING);
        if let Some(team) = team {
            pen.tablet(plate, 0.45, theme::team_colour(team));
            pen.tile(Tile::Mark(Mark::Block), badge, BADGE + 0.26).tint(theme::INK);
            let letter = Phrase::literal(theme::team_letter(team));
            pen.label(letter, vec2(right - LETTER / 2.0, y), 1.7).within(LETTER).colour(theme::INK);
            right -= LETTER + PADDING;
        } else {
            pen.panel(plate, accent);
        }
        draw_badge(&mut pen, seat, badge, BADGE, &skin);

        // A bare frame has its name and wins at its foot.
        if place.form == Form::Bare {
            continue;
        }
        let ink = |colour| if team.is_some() { theme::INK } else { colour };
        if game.first_to > 1 && place.header == Header::Named {
            let wins = Phrase::literal(format!("★{}", game.wins(seat)));
            pen.label(wins, vec2(right, y), 0.95).align(Align::Right).within(WINS).colour(ink(theme::ACCENT));
            right -= WINS + 0.1;
        }
        let left = badge.x + BADGE / 2.0 + 0.35;
        if let Some(name) = name_of(&game, seat, &locale).filter(|_| right - left >= NARROWEST_NAME) {
            let label = pen.label(name, vec2(left, y), 1.1);
            label.align(Align::Left).within(right - left).colour(ink(accent.lighter(0.2)));
        }
    }
}

pub(super) fn team_of(setup: &MatchSetup, seat: usize) -> Option<u8> {
    setup.seats.get(seat)?.team
}
