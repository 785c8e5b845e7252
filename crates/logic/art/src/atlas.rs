use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::{Picture, Region, Skin, Tile};

const GUTTER: u32 = 1;

/// Every [`Tile`] in one picture, so that a whole board takes one draw call.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Atlas {
    /// The tiles side by side.
    pub picture: Picture,
    /// Where each of them is.
    pub regions: HashMap<Tile, Region>,
}

impl Atlas {
    /// Paints mino cells `mino` pixels wide and everything else `puyo` pixels wide.
    pub fn paint(puyo: u32, mino: u32, skin: &Skin) -> Self {
        let columns = Self::columns();
        let pitch = puyo.max(mino) + 2 * GUTTER;
        let mut picture = Picture::clear(columns * pitch, columns * pitch);
        let place = |(tile, index): (Tile, u32)| {
            let (x, y) = (index % columns * pitch + GUTTER, index / columns * pitch + GUTTER);
            let size = if tile.is_mino() { mino } else { puyo };
            picture.paste(&tile.paint(size, skin), x, y, GUTTER);
            (tile, Region { x, y, size })
        };
        let regions = Tile::all().zip(0..).map(place).collect();
        Self { picture, regions }
    }

    /// The widest cells with which neither side of the picture is over `side` pixels.
    pub fn largest_cell(side: u32) -> u32 {
        (side / Self::columns()).saturating_sub(2 * GUTTER)
    }

    fn columns() -> u32 {
        Tile::all().count().isqrt() as u32 + 1
    }
}
