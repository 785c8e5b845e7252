use std::collections::HashMap;

use bevy::prelude::*;
use chainfall_art::{Atlas, Mark, Region, Tile};

use super::{Repaint, image_of, orders};
use crate::{
    ActiveSkin,
    layout::{Arrangement, Screen},
    texture_limit::TextureLimit,
};

/// Larger cells are scaled up, which saves time and memory.
const LARGEST_CELL: f32 = 300.0;

/// The atlases, painted so that a cell on screen shows its tile pixel for pixel.
#[derive(Resource, Default)]
pub(super) struct Tiles {
    large: Sheet,
    /// For small boards, on which the large tiles would shimmer.
    small: Sheet,
}

#[derive(Default)]
struct Sheet {
    image: Handle<Image>,
    regions: HashMap<Tile, Region>,
}

impl Tiles {
    /// For drawing it `width` pixels wide. `None` only until the first atlas is ready.
    pub(super) fn get(&self, tile: Tile, width: f32) -> Option<(Handle<Image>, Rect)> {
        // These are stretched far beyond their width.
        let is_stretched = matches!(tile, Tile::Mark(Mark::Solid | Mark::Fade | Mark::Glow | Mark::Ring));
        let fits = self.small.regions.get(&tile).is_some_and(|region| width < region.size as f32 + 0.5);
        let sheet = if fits && !is_stretched { &self.small } else { &self.large };
        let &Region { x, y, size } = sheet.regions.get(&tile)?;
        Some((sheet.image.clone(), URect::new(x, y, x + size, y + size).as_rect()))
    }
}

pub(super) fn fit_tiles(
    (arrangement, screen, skin): (Res<Arrangement>, Res<Screen>, Res<ActiveSkin>),
    limit: TextureLimit,
    mut repaints: Local<[Repaint<Atlas>; 2]>,
    mut tiles: ResMut<Tiles>,
    mut images: ResMut<Assets<Image>>,
) {
    let largest = LARGEST_CELL.min(Atlas::largest_cell(limit.longest_side()) as f32);
    let cells = [Some(vec2(arrangement.puyo_cell, arrangement.mino_cell)), arrangement.small_cells(*screen)];
    let Tiles { large, small } = &mut *tiles;
    for ((sheet, repaint), cells) in [large, small].into_iter().zip(&mut *repaints).zip(cells) {
        let Some(cells) = cells else {
            (*sheet, *repaint) = default();
            continue;
        };
        if let Some(atlas) = repaint.poll(cells.min(Vec2::splat(largest)).as_uvec2(), &skin, orders::atlas) {
            *sheet = Sheet { image: images.add(image_of(&atlas.picture)), regions: atlas.regions };
        }
    }
}

#[test]
fn the_atlas_keeps_within_the_least_that_webgl2_allows() {
    let cell = Atlas::largest_cell(2048);
    let (width, height) = Atlas::paint(cell, cell, &default()).picture.size();
    assert!(width.max(height) <= 2048 && cell >= 113, "{width} for cells of {cell}");
}
