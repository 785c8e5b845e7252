use std::collections::HashMap;

use bevy::prelude::*;
use chainfall_art::{Picture, Tile};
use chainfall_driver::is_launched;
use chainfall_rules::{mino, puyo};

use crate::{
    ActiveSkin, ViewSystems,
    layout::Screen,
    paint::{Repaint, image_of, orders},
};

/// Each [`Tile`] as an image of its own, for an `ImageNode` or a `Sprite` away from the boards.
///
/// A handle stays good: its image is painted again when the skin or the window's size changes. Always
/// give it a size; it is sharpest at about 48 pixels of the menus' 1280x720.
#[derive(Resource, Debug)]
pub struct Pictures(HashMap<Tile, Handle<Image>>);

impl Pictures {
    /// The image of any tile.
    pub fn get(&self, tile: Tile) -> Handle<Image> {
        self.0.get(&tile).cloned().unwrap_or_default()
    }

    /// A lone puyo or a jammer; `None` for an empty cell.
    pub fn puyo(&self, cell: puyo::Cell) -> Option<Handle<Image>> {
        match cell {
            puyo::Cell::Empty => None,
            puyo::Cell::Colour(colour) => Some(self.get(Tile::Puyo(colour))),
            puyo::Cell::Jammer => Some(self.get(Tile::Jammer)),
        }
    }

    /// A cell of a piece or of garbage; `None` for an empty one.
    pub fn mino(&self, cell: mino::Cell) -> Option<Handle<Image>> {
        Tile::of_mino_cell(cell).map(|tile| self.get(tile))
    }
}

impl FromWorld for Pictures {
    fn from_world(world: &mut World) -> Self {
        let images = world.get_resource_or_init::<Assets<Image>>();
        Self(Tile::all().map(|tile| (tile, images.reserve_handle())).collect())
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Pictures>()
        .add_systems(Update, fit_pictures.run_if(is_launched).in_set(ViewSystems::Present));
}

fn fit_pictures(
    screen: Res<Screen>,
    skin: Res<ActiveSkin>,
    pictures: Res<Pictures>,
    mut repaint: Local<Repaint<Vec<(Tile, Picture)>>>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let size = (screen.size.min_element() as u32 / 120 * 8).clamp(24, 192);
    for (tile, picture) in repaint.poll(UVec2::splat(size), &skin, orders::tiles).unwrap_or_default() {
        images.insert(&pictures.get(tile), image_of(&picture))?;
    }
    Ok(())
}
