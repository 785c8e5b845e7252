//! The next and held pieces.

use bevy::prelude::*;
use chainfall_core::{Board, HoldSlot, MatchSetup, MinoQueue, Phase, PuyoDropSet, PuyoQueue, Stage};
use chainfall_rules::{
    mino::{Facing, Piece},
    puyo::{DropSet, Shape},
};

use super::pair::draw_puyo_piece;
use crate::{
    ActiveSkin, BoardPlace, Chrome, Layer, Painter, Pen, Tile,
    layout::{Form, PANEL_TOP, RIGHT_COLUMN},
    motion::{SinceTick, between, ease_out},
};

/// The most that the list may take of its column; the keys go below it.
const TALLEST_LIST: f32 = 11.6;
/// On a tall board the opponent's goes there.
const TALLEST_LIST_OVER_RIVAL: f32 = 10.2;
const LIST_TOP: f32 = PANEL_TOP - 1.2;
const MIDDLE: f32 = (RIGHT_COLUMN.start + RIGHT_COLUMN.end) / 2.0;

/// The slots of a list of next pieces, of which the first is the largest.
struct List {
    count: usize,
    first: f32,
    others: f32,
}

impl List {
    fn new(count: u32, first: f32, others: f32, form: Form) -> Self {
        let tallest = if form == Form::Tall { TALLEST_LIST_OVER_RIVAL } else { TALLEST_LIST };
        let others = others.min((tallest - first) / count.saturating_sub(1) as f32);
        Self { count: count as usize, first, others }
    }

    /// The middle and the height of a slot, or of somewhere between two while the list slides.
    fn slot(&self, index: f32) -> (Vec2, f32) {
        let height = self.first.lerp(self.others, index.min(1.0));
        let above = self.first * index.min(1.0) + self.others * (index - 1.0).max(0.0);
        (vec2(MIDDLE, LIST_TOP - above - height / 2.0), height)
    }

    /// Draws the panel, and calls `draw` with each piece, its middle, and its size beside the first's.
    fn draw<P>(
        &self,
        pen: &mut Pen,
        accent: Color,
        (phase, since): (&Phase, SinceTick),
        pieces: impl Iterator<Item = P>,
        draw: impl Fn(&mut Pen, P, Vec2, f32),
    ) {
        let Some(last) = self.count.checked_sub(1) else { return };
        let bottom = LIST_TOP - self.first - self.others * last as f32 - 0.25;
        pen.titled_panel(
            "view-next",
            Rect::new(RIGHT_COLUMN.start, bottom, RIGHT_COLUMN.end, PANEL_TOP),
            accent,
        );
        let arrived =
            if phase.stage == Stage::Moving { ease_out(since.seconds(phase.elapsed) / 0.12) } else { 1.0 };
        for (index, piece) in pieces.take(self.count).enumerate() {
            let (slide, growth) =
                if index == last { (0.0, between(0.7, 1.0, arrived)) } else { (1.0 - arrived, 1.0) };
            let (centre, height) = self.slot(index as f32 + slide);
            draw(pen, piece, centre, growth * height / self.first);
        }
    }
}

pub(super) fn draw_next_pairs(
    mut painter: ResMut<Painter>,
    (setup, skin, chrome): (Res<MatchSetup>, Res<ActiveSkin>, Res<Chrome>),
    since: Res<SinceTick>,
    boards: Query<(&Board, &BoardPlace, &PuyoQueue, Option<&PuyoDropSet>, &Phase)>,
) {
    for (board, place, queue, drop_set, phase) in boards.iter().filter(|_| chrome.previews) {
        let mut pen = painter.beside(place, Layer::Cells);
        List::new(setup.rules.puyo.next, 4.0, 3.1, place.form).draw(
            &mut pen,
            skin.seat_colour(board.seat),
            (phase, *since),
            DropSet::pieces(drop_set.map(|set| set.0), queue.iter()),
            |pen, piece, centre, scale| {
                let cell = place.cell_size() * scale;
                let span = if piece.shape == Shape::Pair { Vec2::Y } else { Vec2::ONE };
                draw_puyo_piece(pen, piece, (centre - span * cell / 2.0, 0.0), cell, None);
            },
        );
    }
}

pub(super) fn draw_next_pieces(
    mut painter: ResMut<Painter>,
    (setup, skin, chrome): (Res<MatchSetup>, Res<ActiveSkin>, Res<Chrome>),
    since: Res<SinceTick>,
    boards: Query<(&Board, &BoardPlace, &MinoQueue, &Phase)>,
) {
    for (board, place, queue, phase) in boards.iter().filter(|_| chrome.previews) {
        let mut pen = painter.beside(place, Layer::Cells);
        List::new(setup.rules.mino.next, 2.7, 2.2, place.form).draw(
            &mut pen,
            skin.seat_colour(board.seat),
            (phase, *since),
            queue.iter(),
            |pen, piece, centre, scale| {
                draw_piece(pen, place, piece, centre, scale, 1.0);
            },
        );
    }
}

pub(super) fn draw_held_pieces(
    mut painter: ResMut<Painter>,
    (setup, skin, chrome): (Res<MatchSetup>, Res<ActiveSkin>, Res<Chrome>),
    boards: Query<(&Board, &BoardPlace, &HoldSlot)>,
) {
    for (board, place, hold) in boards.iter().filter(|_| chrome.previews && setup.rules.mino.hold) {
        let (mut pen, panel) = (painter.beside(place, Layer::Cells), place.form.corner_panel());
        pen.titled_panel("view-hold", panel, skin.seat_colour(board.seat));
        if let Some(piece) = hold.piece {
            let opacity = if hold.is_available(&setup.rules) { 1.0 } else { 0.16 };
            draw_piece(&mut pen, place, piece, panel.center() - Vec2::Y * 0.48, 1.0, opacity);
        }
    }
}

fn draw_piece(pen: &mut Pen, place: &BoardPlace, piece: Piece, centre: Vec2, size: f32, opacity: f32) {
    // A whole number of pixels, or the gaps between the cells would differ.
    let size = (size * place.cell_pixels).round() / place.cell_pixels;
    let cells = piece.cells(Facing::North).map(|(x, y)| vec2(x.into(), y.into()));
    let middle = cells.into_iter().fold(Rect::EMPTY, |span, cell| span.union_point(cell)).center();
    for cell in cells {
        pen.tile(Tile::Mino(piece), centre + (cell - middle) * size, size).fade(opacity);
    }
}
