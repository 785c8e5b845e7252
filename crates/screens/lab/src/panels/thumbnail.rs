//! Small pictures of a field, for panels and menus.

use std::ops::Range;

use bevy::prelude::*;
use chainfall_coach::{Cell, Layout, Move, Tile};
use chainfall_rules::{Style, mino, puyo};
use chainfall_ui::{Orientation, Picture, theme};
use chainfall_view::{Mark, Pictures};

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

pub(super) fn image_of(world: &World, cell: Cell) -> ImageNode {
    ImageNode::new(world.resource::<Pictures>().get(picture_of(cell)))
}

/// Some rows of a field, perhaps with a move picked out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Thumbnail {
    columns: usize,
    rows: Range<usize>,
    field: Vec<Tile>,
    picked: Vec<Tile>,
}

impl Thumbnail {
    /// The rows that a board shows, and any hidden ones that hold something.
    pub(crate) fn new(style: Style, field: Vec<Tile>) -> Self {
        let (columns, rows) = match style {
            Style::Puyo => (puyo::WIDTH, puyo::VISIBLE_HEIGHT),
            Style::Mino => (mino::WIDTH, mino::VISIBLE_HEIGHT),
        };
        let top = field.iter().map(|tile| tile.y + 1).fold(rows, usize::max);
        Self { columns, rows: 0..top, field, picked: Vec::new() }
    }

    pub(crate) fn of_move(layout: &Layout, step: Move) -> Self {
        let (thumbnail, picked) = (Self::new(layout.style(), layout.tiles()), layout.tiles_of(step));
        let top = picked.iter().map(|tile| tile.y + 1).fold(thumbnail.rows.end, usize::max);
        Self { rows: 0..top, picked, ..thumbnail }
    }

    /// Only half as many rows as columns, and one more, around the move.
    pub(crate) fn cropped(self) -> Self {
        let count = self.columns / 2 + 1;
        let top = self.picked.iter().map(|tile| tile.y + 1).fold(count, usize::max);
        Self { rows: top - count..top, ..self }
    }

    /// As large as fits beside a menu, or above it.
    pub(crate) fn into_aside(self, shape: Orientation) -> Picture {
        let width = if shape == Orientation::Portrait { 150.0 } else { 240.0 };
        Picture::new((self.clone(), shape), move |parent| self.spawn(parent, width, theme::ACCENT))
    }

    /// Spawns it `width` pixels wide, or less if it would be more than twice as high.
    pub(crate) fn spawn(&self, parent: &mut ChildSpawner, width: f32, accent: Color) {
        let cell = (width / self.columns as f32).min(2.0 * width / self.rows.len() as f32).floor();
        let length = |cells: usize| px(cells as f32 * cell);
        let well = Node {
            width: length(self.columns),
            height: length(self.rows.len()),
            flex_shrink: 0.0,
            ..default()
        };
        let frame = (BackgroundColor(theme::PANEL.darker(0.004)), Outline::new(px(2), px(0), theme::EDGE));
        parent.spawn((well, frame)).with_children(|well| {
            let dimming = if self.picked.is_empty() { 1.0 } else { 0.35 };
            let tiles = self
                .field
                .iter()
                .map(|tile| (tile, false))
                .chain(self.picked.iter().map(|tile| (tile, true)));
            for (tile, picked) in tiles.filter(|(tile, _)| self.rows.contains(&tile.y)) {
                let place = Node {
                    position_type: PositionType::Absolute,
                    left: length(tile.x),
                    bottom: length(tile.y - self.rows.start),
                    width: length(1),
                    height: length(1),
                    ..default()
                };
                let image = image_of(well.world(), tile.cell);
                match picked {
                    true => well.spawn((place, image, Outline::new(px((cell / 10.0).ceil()), px(0), accent))),
                    false => well.spawn((place, image.with_color(Color::WHITE.with_alpha(dimming)))),
                };
            }
        });
    }
}
