//! Every picture of the game, painted by code, with no engine.
//!
//! Nothing is stored as pixels: the view asks for each picture at the size that it has on screen, so
//! the game is as sharp at 4K as at 640x360. A [`Skin`] chooses the colours and the finish.
//!
//! ```
//! use chainfall_art::{Skin, Tile};
//! use chainfall_rules::mino::Piece;
//!
//! let picture = Tile::Mino(Piece::T).paint(32, &Skin::default());
//! assert_eq!(picture.rgba().len(), 32 * 32 * 4);
//! ```

mod atlas;
pub mod cabinet;
mod canvas;
mod colour;
mod icon;
mod jelly;
mod lettering;
mod look;
mod mark;
mod mino;
mod picture;
mod puyo;
mod scenery;
mod shape;
pub mod skin;
mod tile;
mod venue;

pub use atlas::Atlas;
pub use colour::Rgb;
pub use icon::TrayIcon;
pub use lettering::{lettering, text_width};
pub use look::{Look, Pose};
pub use mark::Mark;
pub use picture::{Picture, Region};
pub use puyo::{Links, Mood};
pub use scenery::background;
pub use skin::Skin;
pub use tile::Tile;
pub use venue::Venue;
