use bevy::prelude::*;
use chainfall_art::cabinet::FOOT;
use chainfall_core::Hud;
use chainfall_ui::{Phrase, number::grouped, theme};

use crate::{
    Align, BoardPlace, Layer, Painter,
    layout::{FIELD, Form},
};

pub(super) fn draw_scores(mut painter: ResMut<Painter>, boards: Query<(&BoardPlace, &Hud)>) {
    for (place, hud) in boards.iter().filter(|(place, _)| place.form != Form::Bare) {
        let (mut pen, y) = (painter.on(place, Layer::Cells), -FOOT / 2.0);
        pen.label("view-score", vec2(0.0, y), 0.68).align(Align::Left).within(2.6).colour(theme::MUTED);
        pen.label(Phrase::literal(grouped(hud.score)), vec2(FIELD.x, y), 1.25)
            .align(Align::Right)
            .within(7.2);
    }
}
