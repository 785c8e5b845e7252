//! The coach's fields as diagrams, for panels and menus.

use chainfall_coach::{Cell, Layout, Move, Tile};
use chainfall_rules::{Style, mino, puyo};
use chainfall_ui::{Orientation, Picture, theme};
use chainfall_view::{Diagram, Mark};

/// The view's picture of a cell. An empty one is a cross, as on the eraser.
pub(super) fn picture_of(cell: Cell) -> chainfall_view::Tile {
    use chainfall_view::Tile;
    match cell {
        Cell::Puyo(puyo::Cell::Colour(colour)) => Some(Tile::Puyo(colour)),
        Cell::Puyo(puyo::Cell::Jammer) => Some(Tile::Jammer),
        Cell::Puyo(_) => None,
        Cell::Mino(cell) => Tile::of_mino_cell(cell),
    }
    .unwrap_or(Tile::Mark(Mark::Cross))
}

/// A whole field with a move picked out.
pub(crate) fn of_move(layout: &Layout, step: Move) -> Diagram {
    of_field(layout.style(), layout.tiles()).with_picked(pictures(layout.tiles_of(step)))
}

/// A whole field, as large as fits beside a menu or above it.
pub(crate) fn aside(style: Style, field: Vec<Tile>, shape: Orientation) -> Picture {
    let (diagram, width) =
        (of_field(style, field), if shape == Orientation::Portrait { 150.0 } else { 240.0 });
    Picture::new((diagram.clone(), shape), move |parent| {
        diagram.spawn_thumbnail(parent, width, theme::ACCENT)
    })
}

fn of_field(style: Style, field: Vec<Tile>) -> Diagram {
    let empty = match style {
        Style::Puyo => Diagram::new(puyo::WIDTH, puyo::VISIBLE_HEIGHT),
        Style::Mino => Diagram::new(mino::WIDTH, mino::VISIBLE_HEIGHT),
    };
    empty.with_tiles(pictures(field))
}

fn pictures(tiles: Vec<Tile>) -> impl Iterator<Item = (usize, usize, chainfall_view::Tile)> {
    tiles.into_iter().map(|tile| (tile.x, tile.y, picture_of(tile.cell)))
}
