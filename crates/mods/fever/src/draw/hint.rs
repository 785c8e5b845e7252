//! Where a ready-made chain is set off.

use chainfall_app::prelude::{
    rules::puyo::{Shape, VISIBLE_HEIGHT},
    *,
};

use crate::{keys, state::Fever};

pub(super) fn draw_hints(
    mut painter: ResMut<Painter>,
    setup: Res<MatchSetup>,
    boards: Query<(&BoardPlace, &Fever, &PuyoField, &Phase)>,
) {
    for (place, fever, field, phase) in boards.iter().filter(|_| keys::is_on(&setup.rules, keys::HINT)) {
        let Some(running) = fever.running.as_ref().filter(|_| phase.stage == Stage::Moving) else { continue };
        let Some(chain) = running.chain.filter(|chain| chain.field == field.0) else { continue };
        let mut pen = painter.on(place, Layer::Backdrop);
        let size = place.cell_size() * (0.7 + 0.06 * (8.0 * running.seconds_run()).sin());
        let ringed = (chain.column, field.height(chain.column));
        // A larger piece can spoil the chain with its other puyos, so all of it is shown.
        for (cell, colour) in chain.piece.landing(chain.position, field) {
            if cell == ringed || chain.piece.shape != Shape::Pair && cell.1 < VISIBLE_HEIGHT {
                pen.tile(Tile::Puyo(colour), place.cell_centre(cell.0, cell.1), size).fade(0.5);
            }
        }
        pen.tile(Tile::Mark(Mark::Ring), place.cell_centre(ringed.0, ringed.1), 1.4 * size);
    }
}
