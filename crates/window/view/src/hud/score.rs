use bevy::prelude::*;
use chainfall_art::cabinet::FOOT;
use chainfall_core::{Board, Hud};
use chainfall_ui::{Phrase, number::grouped, theme};

use crate::{
    Align, BoardPlace, Layer, Painter,
    layout::{FIELD, Form},
};

/// A seat with two boards has one score.
pub(super) fn draw_scores(
    mut painter: ResMut<Painter>,
    boards: Query<(&Board, &BoardPlace)>,
    huds: Query<(&Board, &Hud)>,
) {
    for (board, place) in boards.iter().filter(|(_, place)| place.form != Form::Bare) {
        let own = huds.iter().filter(|(other, _)| other.seat == board.seat);
        let score: u64 = own.map(|(_, hud)| u64::from(hud.score)).sum();
        let (mut pen, y) = (painter.on(place, Layer::Cells), -FOOT / 2.0);
        pen.label("view-score", vec2(0.0, y), 0.68).align(Align::Left).within(2.6).colour(theme::MUTED);
        pen.label(Phrase::literal(grouped(score)), vec2(FIELD.x, y), 1.25).align(Align::Right).within(7.2);
    }
}
