use bevy::prelude::*;
use chainfall_art::cabinet::FOOT;
use chainfall_core::Board;
use chainfall_driver::Game;
use chainfall_ui::{Locale, Phrase, names, theme};

use crate::{ActiveSkin, BoardPlace, Layer, Mark, Painter, Tile, layout::LEFT_COLUMN};

const PLATE: Rect = Rect { min: vec2(LEFT_COLUMN.start, -FOOT), max: vec2(LEFT_COLUMN.end, -0.15) };
/// A longer match shows its wins as a number.
const MOST_STARS: u32 = 5;

pub(super) fn draw_names(
    mut painter: ResMut<Painter>,
    skin: Res<ActiveSkin>,
    game: If<Res<Game>>,
    locale: Res<Locale>,
    boards: Query<(&Board, &BoardPlace)>,
) {
    for (board, place) in boards {
        let Some(seat) = game.seats.get(board.seat) else { continue };
        let name = seat
            .name
            .as_deref()
            .map_or_else(|| names::holder(&seat.holder, board.seat, &locale), names::given);
        let (mut pen, accent) = (painter.beside(place, Layer::Cells), skin.seat_colour(board.seat));
        let (wins, counted) = (game.wins(board.seat), game.first_to > 1);
        pen.panel(PLATE, accent);
        let (lift, size) = if counted { (0.4, 0.72) } else { (0.0, 0.88) };
        pen.label(name, PLATE.center() + Vec2::Y * lift, size)
            .within(PLATE.width() - 0.6)
            .colour(accent.lighter(0.2));
        let below = PLATE.center() - Vec2::Y * 0.42;
        if game.first_to > MOST_STARS {
            pen.label(Phrase::literal(format!("★ {wins}/{}", game.first_to)), below, 0.66)
                .colour(theme::ACCENT);
        } else if counted {
            for star in 0..game.first_to {
                let centre = below + Vec2::X * 0.85 * (star as f32 - (game.first_to - 1) as f32 / 2.0);
                pen.tile(Tile::Mark(Mark::Star), centre, 0.76).tint(if star < wins {
                    theme::ACCENT
                } else {
                    theme::ROW
                });
            }
        }
    }
}
