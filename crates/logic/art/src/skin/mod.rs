//! Skins: the colours, finish and optional pictures that the art is painted with. `docs/modding/skins.md`
//! describes the file.

mod error;
mod file;
mod sections;
mod sheets;

pub use error::SkinError;
pub use file::{BUNDLED, Skin};
pub use sections::{Background, BoardColours, Finish, ImageFiles, MinoColours, PuyoColours, Scenery};
pub use sheets::{MINO_SHEET, PUYO_SHEET, Sheets};
