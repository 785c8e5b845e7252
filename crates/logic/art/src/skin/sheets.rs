use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::SkinError;
use crate::Picture;

/// Columns and rows of a puyo sheet: every way of joining by every colour, then the jammer's row.
pub const PUYO_SHEET: (u32, u32) = (16, 6);
/// Columns and rows of a mino sheet: the seven pieces, then garbage.
pub const MINO_SHEET: (u32, u32) = (8, 1);

/// Ready-made pictures that take the place of the painted ones.
///
/// Their `serde` form holds what tiles are painted from, and so leaves out the background.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheets {
    pub(crate) puyos: Option<Arc<Picture>>,
    pub(crate) minos: Option<Arc<Picture>>,
    #[serde(skip)]
    background: Option<Arc<Picture>>,
}

impl Sheets {
    /// Uses a picture laid out as [`PUYO_SHEET`].
    pub fn set_puyos(&mut self, sheet: Picture) -> Result<(), SkinError> {
        self.puyos = Some(check(sheet, PUYO_SHEET)?);
        Ok(())
    }

    /// Uses a picture laid out as [`MINO_SHEET`].
    pub fn set_minos(&mut self, sheet: Picture) -> Result<(), SkinError> {
        self.minos = Some(check(sheet, MINO_SHEET)?);
        Ok(())
    }

    /// Uses a picture of any size behind the boards.
    pub fn set_background(&mut self, picture: Picture) {
        self.background = Some(Arc::new(picture));
    }

    /// The skin's own background, if it has one.
    pub fn background(&self) -> Option<&Picture> {
        self.background.as_deref()
    }
}

fn check(sheet: Picture, (columns, rows): (u32, u32)) -> Result<Arc<Picture>, SkinError> {
    let (width, height) = sheet.size();
    let square = width.is_multiple_of(columns) && height == width / columns * rows;
    square.then(|| Arc::new(sheet)).ok_or(SkinError::SheetSize { width, height, columns, rows })
}
