//! Ghosts and outlines on the field.

use bevy::{prelude::*, window::PrimaryWindow};
use chainfall_coach::{Cell, Preview, Solution, Tile};
use chainfall_core::{Boards, MatchSetup, PuyoChain, PuyoField, PuyoPair, Stage};
use chainfall_ui::prelude::*;
use chainfall_view::{BoardPlace, Layer, Mark, Painter, Pen};

use super::thumbnail::picture_of;
use crate::{
    counsel::{Answer, Counsel},
    practice::{
        Session,
        board::{self, SEAT},
    },
    screens,
};

/// The first, second and third hint.
pub(super) const RANK_COLOURS: [Color; 3] = [theme::ACCENT, theme::COOL, Color::srgb(1.0, 0.55, 0.9)];
const LINE: f32 = 0.11;

/// What the pair in play would set off if it were dropped now.
pub(crate) fn present_preview(world: &World) -> Option<Preview> {
    let moving = Boards::component::<PuyoPair>(world, SEAT)?.0?;
    let field = Boards::component::<PuyoField>(world, SEAT)?.0;
    Some(Preview::of_drop(field, moving.pair, moving.position, &world.resource::<MatchSetup>().rules))
}

pub(super) fn draw_marks(world: &mut World, windows: &mut QueryState<&Window, With<PrimaryWindow>>) {
    let Some(&place) = Boards::component::<BoardPlace>(world, SEAT) else { return };
    let cursor = windows.single(world).ok().and_then(Window::cursor_position);
    world.resource_scope(|world, mut painter: Mut<Painter>| {
        let session = world.resource::<Session>();
        draw_form(&mut painter.on(&place, Layer::Backdrop), &place, world, session);

        let mut pen = painter.on(&place, Layer::Cells);
        draw_moves(&mut pen, &place, &moves_to_show(world, session));
        let popping = Boards::component::<PuyoChain>(world, SEAT).and_then(|chain| chain.popping);
        let previewed =
            present_preview(world).filter(|_| session.is_editable()).map(|preview| preview.first_pop);
        if let Some(cells) = previewed.or(popping.filter(|_| session.is_at_link()).map(|pop| pop.cells())) {
            draw_outline(&mut pen, &place, &cells.cells().collect::<Vec<_>>(), 0.0, Color::WHITE);
        }
        let can_paint = session.is_editable() && world.resource::<Screens>().top() == Some(screens::BOARD);
        if let Some(cell) = cursor.and_then(|cursor| place.cursor_to_cell(cursor)).filter(|_| can_paint) {
            draw_outline(&mut pen, &place, &[cell], 0.0, theme::TEXT.with_alpha(0.5));
        }
        if session.is_solved() {
            painter.on(&place, Layer::Banner).title(
                "lab-solved-banner",
                vec2(5.0, 15.0),
                2.6,
                9.5,
                theme::GOOD,
            );
        }
    });
}

/// The part of a guide's form that is still to be built.
fn draw_form(pen: &mut Pen, place: &BoardPlace, world: &World, session: &Session) {
    if session.is_solved() || board::stage(world) == Stage::Clearing {
        return;
    }
    for tile in session.shape().iter().filter(|tile| session.resting_layout().get(tile.x, tile.y).is_empty())
    {
        pen.tile(picture_of(tile.cell), place.cell_centre(tile.x, tile.y), place.cell_size() * 0.7)
            .fade(0.22);
    }
}

/// The hints, best first, or else the move that a shared page shows.
fn moves_to_show(world: &World, session: &Session) -> Vec<Vec<Tile>> {
    let moves = match &world.resource::<Counsel>().answer {
        Some(Answer::Hints(hints)) => hints.iter().map(|hint| hint.step).collect(),
        Some(Answer::Solution(Solution::Found(moves))) => moves.iter().copied().take(1).collect(),
        _ => Vec::from_iter(session.page().shown.filter(|_| session.is_untouched() && !session.hints)),
    };
    let layout = session.layout(world);
    moves.into_iter().map(|step| layout.tiles_of(step)).collect()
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
fn draw_outline(pen: &mut Pen, place: &BoardPlace, cells: &[(usize, usize)], inset: f32, colour: Color) {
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
