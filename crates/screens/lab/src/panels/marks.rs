//! Ghosts and outlines on the field.

use bevy::{prelude::*, window::PrimaryWindow};
use chainfall_coach::{Cell, Solution, Tile};
use chainfall_core::{PuyoChain, Stage};
use chainfall_ui::{Screen, prelude::*};
use chainfall_view::{BoardPlace, Layer, Mark, Painter, Pen};

use super::thumbnail::picture_of;
use crate::{
    counsel::{Answer, Counsel},
    practice::Practice,
};

/// The first, second and third hint.
pub(super) const RANK_COLOURS: [Color; 3] = [theme::ACCENT, theme::COOL, Color::srgb(1.0, 0.55, 0.9)];
const LINE: f32 = 0.11;

pub(super) fn draw_marks(
    mut painter: ResMut<Painter>,
    practice: Practice,
    (counsel, screens): (Res<Counsel>, Res<Screens>),
    board: Single<(&BoardPlace, Option<&PuyoChain>)>,
    window: Option<Single<&Window, With<PrimaryWindow>>>,
) {
    let ((place, chain), session) = (*board, &practice.session);
    draw_form(&mut painter.on(place, Layer::Backdrop), place, &practice);
    let mut pen = painter.on(place, Layer::Cells);
    draw_moves(&mut pen, place, &moves_to_show(&practice, &counsel));

    let popping = chain.and_then(|chain| chain.popping).filter(|_| session.is_at_link());
    let previewed = practice.preview().filter(|_| session.is_editable()).map(|preview| preview.first_pop);
    if let Some(cells) = previewed.or(popping.map(|pop| pop.cells())) {
        draw_outline(&mut pen, place, &cells.cells().collect::<Vec<_>>(), 0.0, Color::WHITE);
    }
    let can_paint = session.is_editable() && screens.is_on(Screen::LabBoard);
    let cursor = window.and_then(|window| window.cursor_position()).filter(|_| can_paint);
    if let Some(cell) = cursor.and_then(|cursor| place.cursor_to_cell(cursor)) {
        draw_outline(&mut pen, place, &[cell], 0.0, theme::TEXT.with_alpha(0.5));
    }
    if session.is_solved() {
        painter.on(place, Layer::Banner).title("lab-solved-banner", vec2(5.0, 15.0), 2.6, 9.5, theme::GOOD);
    }
}

/// The part of a guide's form that is still to be built.
fn draw_form(pen: &mut Pen, place: &BoardPlace, practice: &Practice) {
    let session = &practice.session;
    if session.is_solved() || practice.stage() == Stage::Clearing {
        return;
    }
    for tile in session.shape().iter().filter(|tile| session.resting_layout().get(tile.x, tile.y).is_empty())
    {
        pen.tile(picture_of(tile.cell), place.cell_centre(tile.x, tile.y), place.cell_size() * 0.7)
            .fade(0.22);
    }
}

/// The hints, best first, or else the move that a shared page shows.
fn moves_to_show(practice: &Practice, counsel: &Counsel) -> Vec<Vec<Tile>> {
    let session = &practice.session;
    let moves = match &counsel.answer {
        Some(Answer::Hints(hints)) => hints.iter().map(|hint| hint.step).collect(),
        Some(Answer::Solution(Solution::Found(moves))) => moves.iter().copied().take(1).collect(),
        // More than one would hide the form's outline.
        Some(Answer::Form(hints)) => hints.iter().map(|hint| hint.step).take(1).collect(),
        _ => Vec::from_iter(session.page().shown.filter(|_| session.is_untouched() && !session.hints)),
    };
    let layout = practice.layout();
    moves.into_iter().map(|step| layout.tiles_of(step)).collect()
}

/// The ghost of one move, in its outline.
pub fn draw_move(pen: &mut Pen, place: &BoardPlace, tiles: Vec<Tile>) {
    draw_moves(pen, place, &[tiles]);
}

fn draw_moves(pen: &mut Pen, place: &BoardPlace, moves: &[Vec<Tile>]) {
    /// Where moves that want one cell stand in it.
    const CORNERS: [Vec2; 3] = [vec2(-0.2, 0.2), vec2(0.2, 0.0), vec2(-0.2, -0.2)];
    let size = place.cell_size();
    let rivals =
        |at: &Tile| moves.iter().flatten().filter(|tile| (tile.x, tile.y) == (at.x, at.y)).count() - 1;
    for (rank, tiles) in moves.iter().enumerate().take(RANK_COLOURS.len()).rev() {
        for tile in tiles {
            let (centre, picture) = (place.cell_centre(tile.x, tile.y), picture_of(tile.cell));
            match tile.cell {
                Cell::Puyo(_) if rivals(tile) > 0 => {
                    pen.tile(picture, centre + CORNERS[rank] * size, size * 0.42)
                }
                Cell::Puyo(_) => pen.tile(picture, centre, size * 0.7).fade(0.75),
                Cell::Mino(_) => pen.tile(picture, centre, size).fade(if rank == 0 { 0.5 } else { 0.2 }),
            };
        }
        let cells: Vec<_> = tiles.iter().map(|tile| (tile.x, tile.y)).collect();
        draw_outline(pen, place, &cells, rank as f32 * LINE, RANK_COLOURS[rank]);
    }
    // Each number goes in a corner of its own, in a cell that the other moves leave alone if it can.
    for (rank, tiles) in moves.iter().enumerate().take(RANK_COLOURS.len()).filter(|_| moves.len() > 1) {
        if let Some(tile) = tiles.iter().min_by_key(|tile| rivals(tile)) {
            let corner = [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0)][rank];
            let spot = place.cell_centre(tile.x, tile.y) + corner * (size / 2.0 - 0.25);
            pen.tile(chainfall_view::Tile::Mark(Mark::Dot), spot, 0.8).tint(RANK_COLOURS[rank]);
            pen.label(Phrase::literal(rank + 1), spot, 0.62).colour(theme::INK);
        }
    }
}

/// A line around a set of cells, `inset` units inside their edge.
pub(super) fn draw_outline(
    pen: &mut Pen,
    place: &BoardPlace,
    cells: &[(usize, usize)],
    inset: f32,
    colour: Color,
) {
    let half = place.cell_size() / 2.0;
    for &(x, y) in cells {
        let has = |step: IVec2| {
            cells.contains(&(x.wrapping_add_signed(step.x as isize), y.wrapping_add_signed(step.y as isize)))
        };
        for out in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].into_iter().filter(|&out| !has(out)) {
            // An end stops short at an outer corner, and runs on to meet the next line at an inner one.
            let end = |along: IVec2| match (has(along), has(along + out)) {
                (false, _) => along.as_vec2() * (half - inset),
                (true, false) => along.as_vec2() * half,
                (true, true) => along.as_vec2() * (half + inset + LINE),
            };
            let edge = place.cell_centre(x, y) + out.as_vec2() * (half - inset);
            pen.bar(
                Rect::from_corners(edge + end(out.perp()), edge + end(-out.perp()) - out.as_vec2() * LINE),
                colour,
            );
        }
    }
}
