//! The tables of a skin file. Their defaults are the `aurora` skin.

use chainfall_rules::{mino::Piece, puyo::Colour};
use serde::{Deserialize, Serialize};

use crate::Rgb;

/// How cells are shaded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Finish {
    /// Lit like jelly and gems.
    #[default]
    Gloss,
    /// Plain colour in an ink outline.
    Flat,
    /// Dark inside a glowing edge.
    Neon,
}

/// What the background shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Scenery {
    /// Northern lights over mountains.
    #[default]
    Aurora,
    /// A striped sun over a grid.
    Sunset,
    /// Only the sky's gradient.
    Plain,
    /// Hills and a windmill.
    Meadow,
    /// Roofs and lanterns.
    Market,
    /// Ice under a low sun.
    Glacier,
    /// A cave of lava.
    Forge,
    /// Coral under the sea.
    Reef,
    /// An observatory above the clouds.
    Summit,
}

/// Declares a table of colours with their defaults, and any other keys after a semicolon.
macro_rules! colours {
    ($(#[$doc:meta])* $name:ident { $($key:ident: $hex:literal),* $(; $other:ident: $kind:ty)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $name {
            $(#[doc = concat!("The key `", stringify!($key), "`.")] pub $key: Rgb,)*
            $(#[doc = concat!("The key `", stringify!($other), "`.")] pub $other: $kind,)?
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($key: Rgb::hex($hex),)* $($other: <$kind>::default(),)? }
            }
        }
    };
}

colours! {
    /// The `[puyo]` table.
    PuyoColours {
        red: 0xff3b52, green: 0x3fdc5a, blue: 0x2f86ff, yellow: 0xffd52e, purple: 0xb44dff, jammer: 0xb9c4de
    }
}

colours! {
    /// The `[mino]` table.
    MinoColours {
        i: 0x22d3f2, o: 0xffd32b, t: 0xbb52f5, s: 0x52dc48, z: 0xff4259, j: 0x3d74ff, l: 0xff8f26,
        garbage: 0x8790a8
    }
}

colours! {
    /// The `[board]` table: the inside of fields and panels, and each seat's frame.
    BoardColours { field: 0x0b0b22, seat1: 0x35b6ff, seat2: 0xff5f9e, seat3: 0x78ffc0, seat4: 0xffb81f }
}

colours! {
    /// The `[background]` table: the sky from top to horizon, the light in it, and the ground.
    Background {
        top: 0x080a2c, middle: 0x23206b, horizon: 0xb4509e, glow: 0x2cf5c0, land: 0x0a0820;
        scenery: Scenery
    }
}

/// The `[images]` table: PNG files beside the skin file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ImageFiles {
    /// Laid out as [`PUYO_SHEET`](super::PUYO_SHEET).
    pub puyos: Option<String>,
    /// Laid out as [`MINO_SHEET`](super::MINO_SHEET).
    pub minos: Option<String>,
    /// Any size; it is scaled to cover the window.
    pub background: Option<String>,
}

impl PuyoColours {
    /// The paint for puyos of `colour`.
    pub fn of(&self, colour: Colour) -> Rgb {
        [self.red, self.green, self.blue, self.yellow, self.purple][colour as usize]
    }
}

impl MinoColours {
    /// The paint for the cells of `piece`.
    pub fn of(&self, piece: Piece) -> Rgb {
        [self.i, self.o, self.t, self.s, self.z, self.j, self.l][piece as usize]
    }
}

impl BoardColours {
    /// The frame colour of a seat, from 0. They repeat after four.
    pub fn seat(&self, seat: usize) -> Rgb {
        [self.seat1, self.seat2, self.seat3, self.seat4][seat % 4]
    }
}
