use bevy::prelude::*;
use chainfall_art::cabinet::FOOT;
use chainfall_core::Board;
use chainfall_driver::{Game, GameSeat};
use chainfall_ui::{Locale, Phrase, names, theme};

use crate::{
    ActiveSkin, BoardPlace, Label, Layer, Mark, Painter, Pen, Tile,
    layout::{FIELD, Form, Header, LEFT_COLUMN, STRIP_WINS},
};

const PLATE: Rect = Rect { min: vec2(LEFT_COLUMN.start, -FOOT), max: vec2(LEFT_COLUMN.end, -0.15) };
/// A longer match shows its wins as a number.
const MOST_STARS: u32 = 5;

pub(super) fn draw_names(
    mut painter: ResMut<Painter>,
    skin: Res<ActiveSkin>,
    game: If<Res<Game>>,
    locale: Res<Locale>,
    boards: super::InPlay<(&Board, &BoardPlace)>,
) {
    for (board, place) in boards {
        let Some(name) = name_of(&game, board.seat, &locale) else { continue };
        let (mut pen, accent) = (painter.beside(place, Layer::Cells), skin.seat_colour(board.seat));
        let (wins, counted) = (game.wins(board.seat), game.first_to > 1);
        match place.form {
            Form::Full | Form::Tall if place.header == Header::Named => {}
            Form::Full => draw_plate(&mut pen, name, accent, (wins, game.first_to)),
            Form::Tall if counted => {
                pen.panel(STRIP_WINS, accent);
                draw_tally(&mut pen, (wins, game.first_to), STRIP_WINS.center())
                    .within(STRIP_WINS.width() - 0.3);
            }
            Form::Tall | Form::Slim => {}
            // In place of the score.
            Form::Bare => {
                let (y, stars) = (-FOOT / 2.0, if counted { 2.8 } else { 0.0 });
                let width = FIELD.x + 0.4 - stars;
                pen.label(name, vec2((FIELD.x - stars) / 2.0, y), 1.0)
                    .within(width)
                    .colour(accent.lighter(0.2));
                if counted {
                    let wins = Phrase::literal(format!("★{wins}"));
                    pen.label(wins, vec2(FIELD.x - 1.0, y), 1.0).within(stars).colour(theme::ACCENT);
                }
            }
        }
    }
}

pub(crate) fn name_of(game: &Game, seat: usize, locale: &Locale) -> Option<Phrase> {
    let GameSeat { name, holder, .. } = game.seats.get(seat)?;
    Some(name.as_deref().map_or_else(|| names::holder(holder, seat, locale), names::given))
}

fn draw_tally<'a>(pen: &'a mut Pen, (wins, first_to): (u32, u32), centre: Vec2) -> &'a mut Label {
    pen.label(Phrase::literal(format!("★ {wins}/{first_to}")), centre, 0.66).colour(theme::ACCENT)
}

fn draw_plate(pen: &mut Pen, name: Phrase, accent: Color, (wins, first_to): (u32, u32)) {
    let counted = first_to > 1;
    pen.panel(PLATE, accent);
    let (lift, size) = if counted { (0.4, 0.72) } else { (0.0, 0.88) };
    pen.label(name, PLATE.center() + Vec2::Y * lift, size)
        .within(PLATE.width() - 0.6)
        .colour(accent.lighter(0.2));
    let below = PLATE.center() - Vec2::Y * 0.42;
    if first_to > MOST_STARS {
        draw_tally(pen, (wins, first_to), below);
    } else if counted {
        for star in 0..first_to {
            let centre = below + Vec2::X * 0.85 * (star as f32 - (first_to - 1) as f32 / 2.0);
            pen.tile(Tile::Mark(Mark::Star), centre, 0.76).tint(if star < wins {
                theme::ACCENT
            } else {
                theme::ROW
            });
        }
    }
}
