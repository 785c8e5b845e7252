use std::collections::HashMap;

use bevy::prelude::*;
use chainfall_art::{Atlas, Region, Tile};

use super::{Repaint, image_of};
use crate::{ActiveSkin, layout::Arrangement};

/// Larger cells are scaled up, which keeps the atlas within every GPU's limit.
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
    mut repaint: Local<Repaint<Atlas>>,
    mut tiles: ResMut<Tiles>,
    mut images: ResMut<Assets<Image>>,
) {
    let cells = vec2(arrangement.puyo_cell, arrangement.mino_cell).min(Vec2::splat(LARGEST_CELL)).as_uvec2();
    if let Some(atlas) = repaint.poll(cells, &skin, |cells, skin| Atlas::paint(cells.x, cells.y, skin)) {
        *tiles = Tiles { image: images.add(image_of(&atlas.picture)), regions: atlas.regions };
    }
}
