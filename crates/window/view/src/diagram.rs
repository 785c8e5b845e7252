//! Small still pictures of a field.

use std::ops::Range;

use bevy::prelude::*;
use chainfall_art::{Links, Mark, Mood, Tile};
use chainfall_rules::{Style, mino, puyo};
use chainfall_ui::theme;

use crate::Pictures;

/// Tiles on a grid, from the bottom left, later ones on top: a field as menus and panels show it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagram {
    columns: usize,
    rows: Range<usize>,
    tiles: Vec<(usize, usize, Tile)>,
    picked: Vec<(usize, usize, Tile)>,
}

impl Diagram {
    /// An empty grid.
    pub const fn new(columns: usize, rows: usize) -> Self {
        Self { columns, rows: 0..rows, tiles: Vec::new(), picked: Vec::new() }
    }

    /// The lowest rows of a puyo field, with the cells of `popping` about to burst.
    pub fn of_puyos(field: &puyo::Field, rows: usize, popping: puyo::Mask) -> Self {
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
        Self { tiles, ..Self::new(puyo::WIDTH, rows) }
    }

    /// The lowest rows of a mino field.
    pub fn of_minos(field: &mino::Field, rows: usize) -> Self {
        let cells = (0..rows).flat_map(|y| (0..mino::WIDTH).map(move |x| (x, y)));
        let tiles = cells.filter_map(|(x, y)| Some((x, y, Tile::of_mino_cell(field.get(x, y))?))).collect();
        Self { tiles, ..Self::new(mino::WIDTH, rows) }
    }

    /// Adds one tile in several cells.
    #[must_use]
    pub fn with(self, cells: impl IntoIterator<Item = (usize, usize)>, tile: Tile) -> Self {
        self.with_tiles(cells.into_iter().map(|(x, y)| (x, y, tile)))
    }

    /// Adds tiles, each after its column and row. It grows to the highest of them.
    #[must_use]
    pub fn with_tiles(mut self, tiles: impl IntoIterator<Item = (usize, usize, Tile)>) -> Self {
        self.tiles.extend(tiles);
        self.rows.end = top(&self.tiles).max(self.rows.end);
        self
    }

    /// Adds tiles that stand out from all the others.
    #[must_use]
    pub fn with_picked(mut self, tiles: impl IntoIterator<Item = (usize, usize, Tile)>) -> Self {
        self.picked.extend(tiles);
        self.rows.end = top(&self.picked).max(self.rows.end);
        self
    }

    /// Keeps only half as many rows as columns, and one more, around what is picked.
    #[must_use]
    pub fn around_picked(self) -> Self {
        let count = self.columns / 2 + 1;
        let end = top(&self.picked).max(count);
        Self { rows: end - count..end, ..self }
    }

    /// Grows to the height of another, so that the two are drawn alike.
    #[must_use]
    pub fn as_tall_as(mut self, other: &Self) -> Self {
        self.rows.end = self.rows.end.max(other.rows.end);
        self
    }

    /// Keeps only the columns at the left.
    #[must_use]
    pub fn cropped(mut self, columns: usize) -> Self {
        self.tiles.retain(|(x, ..)| *x < columns);
        Self { columns, ..self }
    }

    /// Spawns it with cells so many pixels each way.
    pub fn spawn(&self, parent: &mut ChildSpawner, cell: f32) {
        self.spawn_grid(parent, cell, theme::ACCENT, ());
    }

    /// Spawns it in a thin outline, `width` pixels wide, or less if it would be more than twice as high.
    pub fn spawn_thumbnail(&self, parent: &mut ChildSpawner, width: f32, picked: Color) {
        let cell = (width / self.columns as f32).min(2.0 * width / self.rows.len() as f32).floor();
        let frame = (BackgroundColor(theme::PANEL.darker(0.004)), Outline::new(px(2), px(0), theme::EDGE));
        self.spawn_grid(parent, cell, picked, frame);
    }

    fn spawn_grid(&self, parent: &mut ChildSpawner, cell: f32, accent: Color, look: impl Bundle) {
        let length = |cells: usize| px(cells as f32 * cell);
        let size = Node {
            width: length(self.columns),
            height: length(self.rows.len()),
            flex_shrink: 0.0,
            ..default()
        };
        let dimmed = Color::WHITE.with_alpha(if self.picked.is_empty() { 1.0 } else { 0.35 });
        let tiles =
            self.tiles.iter().map(|tile| (tile, false)).chain(self.picked.iter().map(|tile| (tile, true)));
        parent.spawn((size, look)).with_children(|grid| {
            for (&(x, y, tile), picked) in tiles.filter(|((_, y, _), _)| self.rows.contains(y)) {
                let (left, bottom) = (length(x), length(y - self.rows.start));
                let place = Node { position_type: PositionType::Absolute, left, bottom, ..default() };
                let mut node = spawn_tile(grid, tile, cell, place);
                if picked {
                    node.insert(Outline::new(px((cell / 10.0).ceil()), px(0), accent));
                } else if let Some(mut image) = node.get_mut::<ImageNode>() {
                    image.color = dimmed;
                }
            }
        });
    }

    /// Spawns it in a dark well with a rim, as on a board.
    pub fn spawn_framed(&self, parent: &mut ChildSpawner, cell: f32) {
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

fn top(tiles: &[(usize, usize, Tile)]) -> usize {
    tiles.iter().map(|(_, y, _)| y + 1).max().unwrap_or(0)
}

/// Spawns one tile of the player's skin, `size` pixels each way and placed by `layout`.
pub fn spawn_tile<'a>(
    parent: &'a mut ChildSpawner,
    tile: Tile,
    size: f32,
    layout: Node,
) -> EntityWorldMut<'a> {
    let image =
        parent.world().get_resource::<Pictures>().map(|pictures| pictures.get(tile)).unwrap_or_default();
    parent.spawn((
        ImageNode::new(image),
        Node { width: px(size), height: px(size), flex_shrink: 0.0, ..layout },
    ))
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
