//! Small still pictures of a field.

use bevy::prelude::*;
use chainfall_art::{Links, Mark, Mood, Tile};
use chainfall_rules::{Style, mino, puyo};
use chainfall_ui::theme;

use super::tile;

/// Tiles on a grid, from the bottom left, later ones on top.
pub(crate) struct Diagram {
    columns: usize,
    rows: usize,
    tiles: Vec<(usize, usize, Tile)>,
}

impl Diagram {
    /// The lowest rows of a puyo field, with the cells of `popping` about to burst.
    pub(crate) fn of_puyos(field: &puyo::Field, rows: usize, popping: puyo::Mask) -> Self {
        let mut tiles = Vec::new();
        for (x, y) in field.filled().cells() {
            let cell = field.get(x, y);
            let puyo::Cell::Colour(colour) = cell else {
                tiles.push((x, y, Tile::Jammer));
                continue;
            };
            let links = Links::from_fn(|side| {
                let (dx, dy) = side.offset();
                let neighbour = x.checked_add_signed(dx.into()).zip(y.checked_add_signed(dy.into()));
                field.cells_of(cell).cells().any(|same| Some(same) == neighbour)
            });
            let mood = if popping.contains(x, y) { Mood::Startled } else { Mood::Calm };
            tiles.extend([(x, y, Tile::Body(colour, links)), (x, y, Tile::Face(colour, mood))]);
        }
        tiles.extend(popping.cells().map(|(x, y)| (x, y, Tile::Mark(Mark::Ring))));
        Self { columns: puyo::WIDTH, rows, tiles }
    }

    /// The lowest rows of a mino field.
    pub(crate) fn of_minos(field: &mino::Field, rows: usize) -> Self {
        let cells = (0..rows).flat_map(|y| (0..mino::WIDTH).map(move |x| (x, y)));
        let tiles = cells.filter_map(|(x, y)| Some((x, y, Tile::of_mino_cell(field.get(x, y))?))).collect();
        Self { columns: mino::WIDTH, rows, tiles }
    }

    pub(crate) fn with(mut self, cells: impl IntoIterator<Item = (usize, usize)>, tile: Tile) -> Self {
        self.tiles.extend(cells.into_iter().map(|(x, y)| (x, y, tile)));
        self
    }

    /// Keeps only the columns at the left.
    pub(crate) fn cropped(mut self, columns: usize) -> Self {
        self.tiles.retain(|(x, ..)| *x < columns);
        Self { columns, ..self }
    }

    pub(crate) fn spawn(&self, parent: &mut ChildSpawner, cell: f32) {
        let length = |cells: usize| px(cells as f32 * cell);
        let grid =
            Node { width: length(self.columns), height: length(self.rows), flex_shrink: 0.0, ..default() };
        parent.spawn(grid).with_children(|grid| {
            for &(x, y, kind) in &self.tiles {
                let place = Node {
                    position_type: PositionType::Absolute,
                    left: length(x),
                    bottom: length(y),
                    ..default()
                };
                tile(grid, kind, cell, place);
            }
        });
    }

    /// Spawns it in a dark well with a rim, as on a board.
    pub(crate) fn spawn_framed(&self, parent: &mut ChildSpawner, cell: f32) {
        let well = Node {
            border: UiRect::all(px(2)),
            padding: UiRect::all(px(3)),
            border_radius: BorderRadius::all(px(8)),
            ..default()
        };
        parent
            .spawn((well, BackgroundColor(theme::INK.darker(0.008)), BorderColor::all(theme::EDGE)))
            .with_children(|well| self.spawn(well, cell));
    }
}

/// A little stack that stands for a style, `size` pixels each way.
pub fn emblem(parent: &mut ChildSpawner, style: Style, size: f32) {
    let diagram = match style {
        Style::Puyo => {
            let field = puyo::Field::from_rows(&["R.....", "RGY...", "BGG..."]).unwrap_or_default();
            Diagram::of_puyos(&field, 3, puyo::Mask::EMPTY).cropped(3)
        }
        Style::Mino => {
            let rows = ["I.........", "ITTT......", "IJT.......", "IJJJ......"];
            Diagram::of_minos(&mino::Field::from_rows(&rows).unwrap_or_default(), 4).cropped(4)
        }
    };
    diagram.spawn(parent, size / diagram.columns as f32);
}
