use std::collections::HashMap;

use bevy::prelude::*;
use chainfall_art::{Atlas, Region, Tile};

use super::{Repaint, image_of, orders};
use crate::{ActiveSkin, layout::Arrangement, texture_limit::TextureLimit};

/// Larger cells are scaled up, which saves time and memory.
const LARGEST_CELL: f32 = 300.0;

/// The atlas, painted so that a cell on screen shows its tile pixel for pixel.
#[derive(Resource, Default)]
pub(super) struct Tiles {
    image: Handle<Image>,
    regions: HashMap<Tile, Region>,
}

impl Tiles {
    /// `None` only until the first atlas is ready.
    pub(super) fn get(&self, tile: Tile) -> Option<(Handle<Image>, Rect)> {
        let &Region { x, y, size } = self.regions.get(&tile)?;
        Some((self.image.clone(), URect::new(x, y, x + size, y + size).as_rect()))
    }
}

pub(super) fn fit_tiles(
    arrangement: Res<Arrangement>,
    skin: Res<ActiveSkin>,
    limit: TextureLimit,
    mut repaint: Local<Repaint<Atlas>>,
    mut tiles: ResMut<Tiles>,
    mut images: ResMut<Assets<Image>>,
) {
    let largest = LARGEST_CELL.min(Atlas::largest_cell(limit.longest_side()) as f32);
    let cells = vec2(arrangement.puyo_cell, arrangement.mino_cell).min(Vec2::splat(largest)).as_uvec2();
    if let Some(atlas) = repaint.poll(cells, &skin, orders::atlas) {
        *tiles = Tiles { image: images.add(image_of(&atlas.picture)), regions: atlas.regions };
    }
}

#[test]
fn the_atlas_keeps_within_the_least_that_webgl2_allows() {
    let cell = Atlas::largest_cell(2048);
    let (width, height) = Atlas::paint(cell, cell, &default()).picture.size();
    assert!(width.max(height) <= 2048 && cell >= 113, "{width} for cells of {cell}");
}
