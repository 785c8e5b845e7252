use chainfall_rules::{
    mino::{self, Piece},
    puyo::Colour,
};
use serde::{Deserialize, Serialize};

use crate::{
    Links, Mark, Mood, Picture, Region, Skin, TrayIcon,
    canvas::Canvas,
    mino::{paint_block, paint_ghost},
    puyo::{
        paint_body, paint_bubble, paint_droplet, paint_face, paint_halo, paint_jammer_face, paint_silhouette,
    },
    skin::{MINO_SHEET, PUYO_SHEET},
};

/// One of the small square pictures that boards are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Tile {
    /// A puyo without its face.
    Body(Colour, Links),
    /// Goes over a body. It is clear in a skin that brings its own pictures.
    Face(Colour, Mood),
    /// A lone puyo with its face.
    Puyo(Colour),
    /// A puyo's shape in white.
    Silhouette(Colour, Links),
    /// Goes under the pivot, [`HALO`](Self::HALO) times as large.
    Halo(Colour),
    /// What a burst puyo scatters.
    Droplet(Colour),
    /// A jammer in the field.
    Jammer,
    /// One cell of a piece.
    Mino(Piece),
    /// One cell of a raised line.
    Garbage,
    /// A mino cell's outline in white.
    Ghost,
    /// A symbol of the tray.
    Icon(TrayIcon),
    /// A white shape.
    Mark(Mark),
}

impl Tile {
    /// The width of a [`Tile::Halo`], in puyo cells.
    pub const HALO: f32 = 1.3;

    /// Every tile that there is.
    pub fn all() -> impl Iterator<Item = Self> {
        let of_colour = |colour| {
            let bodies = Links::all()
                .flat_map(move |links| [Self::Body(colour, links), Self::Silhouette(colour, links)]);
            let faces = Mood::ALL.map(|mood| Self::Face(colour, mood));
            bodies.chain(faces).chain([Self::Puyo(colour), Self::Halo(colour), Self::Droplet(colour)])
        };
        (Colour::ALL.into_iter().flat_map(of_colour))
            .chain(Piece::ALL.map(Self::Mino))
            .chain([Self::Jammer, Self::Garbage, Self::Ghost])
            .chain(TrayIcon::ALL.map(Self::Icon))
            .chain(Mark::ALL.map(Self::Mark))
    }

    /// The tile that shows a cell of a mino field, unless it is empty.
    pub fn of_mino_cell(cell: mino::Cell) -> Option<Self> {
        match cell {
            mino::Cell::Empty => None,
            mino::Cell::Piece(piece) => Some(Self::Mino(piece)),
            mino::Cell::Garbage => Some(Self::Garbage),
        }
    }

    /// The tile, `size` pixels each way.
    pub fn paint(self, size: u32, skin: &Skin) -> Picture {
        if let Some(picture) = self.cut_from_sheet(size, skin) {
            return picture;
        }
        let (mut canvas, finish) = (Canvas::tile(size), skin.finish);
        match self {
            Self::Body(colour, links) => paint_body(&mut canvas, colour, links, skin.puyo.of(colour), finish),
            Self::Face(..) if skin.sheets.puyos.is_some() => {}
            Self::Face(colour, mood) => paint_face(&mut canvas, colour, mood, skin.puyo.of(colour)),
            Self::Puyo(colour) => {
                let face = Self::Face(colour, Mood::Calm).paint(size, skin);
                return Self::Body(colour, Links::NONE).paint(size, skin).under(&face).bled();
            }
            Self::Silhouette(colour, links) => paint_silhouette(&mut canvas, colour, links),
            Self::Halo(colour) => paint_halo(&mut canvas, colour, Self::HALO),
            Self::Droplet(colour) => paint_droplet(&mut canvas, skin.puyo.of(colour), finish),
            Self::Jammer => {
                paint_bubble(&mut canvas, skin.puyo.jammer, finish, 0.465);
                paint_jammer_face(&mut canvas, 0.465);
            }
            Self::Mino(piece) => paint_block(&mut canvas, Some(piece), skin.mino.of(piece), finish),
            Self::Garbage => paint_block(&mut canvas, None, skin.mino.garbage, finish),
            Self::Ghost => paint_ghost(&mut canvas),
            Self::Icon(icon) => icon.paint(&mut canvas, skin),
            Self::Mark(mark) => mark.paint(&mut canvas),
        }
        canvas.finish()
    }

    /// The column and row of this tile in a skin's sheet of its style, if sheets hold it.
    pub fn place_in_sheet(self) -> Option<(u32, u32)> {
        match self {
            Self::Body(colour, links) => Some((links.index(), colour as u32)),
            Self::Jammer => Some((0, PUYO_SHEET.1 - 1)),
            Self::Mino(piece) => Some((piece as u32, 0)),
            Self::Garbage => Some((MINO_SHEET.0 - 1, 0)),
            _ => None,
        }
    }

    pub(crate) fn is_mino(self) -> bool {
        matches!(self, Self::Mino(_) | Self::Garbage | Self::Ghost | Self::Mark(Mark::Block))
    }

    fn cut_from_sheet(self, size: u32, skin: &Skin) -> Option<Picture> {
        let (column, row) = self.place_in_sheet()?;
        let (sheet, (columns, _)) =
            if self.is_mino() { (&skin.sheets.minos, MINO_SHEET) } else { (&skin.sheets.puyos, PUYO_SHEET) };
        let sheet = sheet.as_ref()?;
        let cell = sheet.size().0 / columns;
        Some(sheet.resampled(Region { x: column * cell, y: row * cell, size: cell }, size).bled())
    }
}

#[cfg(test)]
mod tests {
    use chainfall_rules::puyo::Direction;

    use super::*;

    fn grey(tile: Tile) -> Vec<f32> {
        let picture = tile.paint(24, &Skin::default());
        let shade = |&[r, g, b, a]: &[u8; 4]| {
            (0.21 * f32::from(r) + 0.72 * f32::from(g) + 0.07 * f32::from(b)) * f32::from(a) / 255.0
        };
        picture.rgba().as_chunks().0.iter().map(shade).collect()
    }

    /// The pixels that still differ clearly once both tiles are equally bright on the whole.
    fn pattern_difference(a: Tile, b: Tile) -> usize {
        let (a, b) = (grey(a), grey(b));
        let shift = (a.iter().sum::<f32>() - b.iter().sum::<f32>()) / a.len() as f32;
        a.iter().zip(&b).filter(|&(a, b)| (a - b - shift).abs() > 20.0).count()
    }

    #[test]
    fn every_kind_of_cell_has_its_own_pattern_in_greyscale() {
        let puyos: Vec<_> = Colour::ALL.map(Tile::Puyo).into_iter().chain([Tile::Jammer]).collect();
        let minos: Vec<_> = Piece::ALL.map(Tile::Mino).into_iter().chain([Tile::Garbage]).collect();
        for (tiles, least) in [(puyos, 120), (minos, 15)] {
            for (index, &a) in tiles.iter().enumerate() {
                for &b in &tiles[..index] {
                    assert!(
                        pattern_difference(a, b) >= least,
                        "{a:?} and {b:?}: {}",
                        pattern_difference(a, b)
                    );
                }
            }
        }
    }

    #[test]
    fn joined_puyos_meet_at_the_edge_and_lone_ones_do_not() {
        for colour in Colour::ALL {
            let body = |side| Tile::Body(colour, Links::from_fn(|it| it == side)).paint(48, &Skin::default());
            let (left, right) = (body(Direction::Right), body(Direction::Left));
            assert!(left.pixel(47, 24)[3] == 255 && left.pixel(0, 24)[3] < 160, "{colour:?}");
            let solid = |picture: &Picture, x| (0..48).filter(|&y| picture.pixel(x, y)[3] > 127).count();
            assert!(solid(&left, 47).abs_diff(solid(&right, 0)) <= 1, "{colour:?}");
        }
    }

    #[test]
    fn a_sheet_replaces_the_painted_cells() {
        let rgba: Vec<u8> = (0..8).flat_map(|column| [column * 10, 0, 0, 255]).collect();
        let mut skin = Skin::default();
        skin.sheets.set_minos(Picture::from_rgba(8, 1, &rgba).unwrap()).unwrap();
        assert_eq!(Tile::Mino(Piece::T).paint(5, &skin).pixel(4, 4), [20, 0, 0, 255]);
        assert_eq!(Tile::Garbage.paint(5, &skin).pixel(0, 0), [70, 0, 0, 255]);
    }
}
