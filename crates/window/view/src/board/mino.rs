//! The stack, the piece in play and its ghost.

use bevy::prelude::*;
use chainfall_core::{ClearingRows, MatchSetup, MinoField, MinoPiece, Phase, Stage};
use chainfall_rules::mino::{Placement, WIDTH};

use crate::{
    ActiveSkin, BoardPlace, Chrome, Layer, Mark, Painter, Tile, VideoSettings,
    effects::Finale,
    layout::FIELD,
    motion::{SinceTick, between, ease_out},
};

/// Locked cells are a shade darker, which makes the piece in play stand out.
const SETTLED: Color = Color::srgb(0.96, 0.96, 0.98);
const BEATEN: Color = Color::srgb(0.55, 0.55, 0.65);

/// A clear: the rows light up, their cells go from the middle outwards, and the rest drops into place.
pub(super) fn draw_stacks(
    mut painter: ResMut<Painter>,
    (settings, chrome, since): (Res<VideoSettings>, Res<Chrome>, Res<SinceTick>),
    setup: Res<MatchSetup>,
    boards: Query<(&BoardPlace, &MinoField, &ClearingRows, &Phase, &Finale)>,
) {
    let ceiling = chrome.mino_ceiling(&setup.rules.mino);
    for (place, field, clearing, phase, finale) in boards {
        let mut pen = painter.on(place, Layer::Cells).below(ceiling);
        let share = if phase.stage == Stage::Clearing { since.progress(&finale.run_on(phase)) } else { 0.0 };
        let mut cleared_below = 0.0;
        for y in 0..ceiling as usize {
            let (clears, drop) = (clearing.contains(y), cleared_below * between(0.72, 1.0, share).powi(2));
            for (x, tile) in (0..WIDTH).filter_map(|x| Some((x, Tile::of_mino_cell(field.get(x, y))?))) {
                let centre = place.cell_centre(x, y) - Vec2::Y * drop;
                if clears {
                    let turn = 0.16 + 0.06 * (centre.x - FIELD.x / 2.0).abs();
                    let size = 1.0 - between(turn, turn + 0.22, share);
                    pen.tile(tile, centre, size);
                    let light = if settings.flash { 0.75 - 1.4 * share } else { 0.12 };
                    pen.tile(Tile::Mark(Mark::Block), centre, size).fade(light);
                } else if finale.has_beaten(centre.y) {
                    if let Some(centre) = finale.fallen(centre) {
                        pen.tile(Tile::Garbage, centre, 1.0).tint(BEATEN);
                    }
                } else {
                    pen.tile(tile, centre, 1.0).tint(SETTLED);
                }
            }
            if clears {
                cleared_below += 1.0;
                let sweep = between(0.15, 0.72, share);
                let beam = vec2(FIELD.x * ease_out(1.3 * sweep), 0.5 * (1.0 - sweep));
                pen.bar(Rect::from_center_size(vec2(FIELD.x / 2.0, y as f32 + 0.5), beam), Color::WHITE)
                    .fade(0.8);
            }
        }
    }
}

pub(super) fn draw_pieces(
    mut painter: ResMut<Painter>,
    (setup, skin, chrome): (Res<MatchSetup>, Res<ActiveSkin>, Res<Chrome>),
    boards: Query<(&BoardPlace, &MinoField, &MinoPiece)>,
) {
    for (place, field, moving) in boards {
        let Some(moving) = moving.0 else { continue };
        let mut pen = painter.on(place, Layer::Cells).below(chrome.mino_ceiling(&setup.rules.mino));
        let centres =
            |placement: Placement| placement.cells().map(|(x, y)| place.centre_of(vec2(x.into(), y.into())));
        let (piece, cells) = (moving.placement.piece, centres(moving.placement));
        let paint = skin.mino_colour(piece);
        for centre in centres(moving.placement.dropped(field.stack())) {
            pen.tile(Tile::Ghost, centre, 1.0).tint(paint);
        }
        // The lock delay shows twice: the piece pales, and a bar under it runs out.
        let spent = (moving.rest_ticks as f32 / setup.rules.mino.lock_ticks.max(1) as f32).min(1.0);
        for centre in cells {
            pen.tile(Tile::Mino(piece), centre, 1.0);
            pen.tile(Tile::Mark(Mark::Block), centre, 1.0).fade(0.4 * spent * spent);
        }
        if moving.rest_ticks > 0 {
            let span =
                cells.into_iter().fold(Rect::EMPTY, |span, centre| span.union_point(centre)).inflate(0.5);
            let bar = |width, height| {
                Rect::from_center_size(vec2(span.center().x, span.min.y - 0.06), vec2(width, height))
            };
            pen.bar(bar(span.width(), 0.26), Color::BLACK).fade(0.9);
            pen.bar(bar(span.width() * (1.0 - spent), 0.14), Color::WHITE);
        }
    }
}
