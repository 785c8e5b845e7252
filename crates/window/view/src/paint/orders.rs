//! The pictures that take too long for a frame, as errands.

use bevy::math::UVec2;
use chainfall_art::{
    Atlas, Picture, Rgb, Skin, Tile, background, cabinet,
    skin::{Background, Sheets},
};
use chainfall_art::{Look, Pose};
use chainfall_platform::work::{Errand, Job};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

const JOB_NAME: &str = "paint";

/// Starts on the picture behind everything, for a window of `size`.
pub(crate) fn backdrop(size: UVec2, skin: &Skin) -> Job<Picture> {
    let sheets = skin.sheets.clone();
    match sheets.background() {
        Some(_) => Job::start(JOB_NAME, move || sheets.background().cloned().expect("it was just there")),
        None => Scenery(size.into(), skin.background).start(),
    }
}

/// Starts on characters' poses, each with its side in pixels.
pub(super) fn poses(poses: Vec<(Look, Pose, u32)>) -> Job<Vec<Picture>> {
    Poses(poses).start()
}

/// Starts on the atlas, for a puyo's and a mino's `cells`.
pub(crate) fn atlas(cells: UVec2, skin: &Skin) -> Job<Atlas> {
    AllInOne(cells.into(), skin.into()).start()
}

/// Starts on each tile as a picture of its own.
pub(crate) fn tiles(size: UVec2, skin: &Skin) -> Job<Vec<(Tile, Picture)>> {
    EachAlone(size.x, skin.into()).start()
}

pub(super) trait Order: Serialize + DeserializeOwned + Send + 'static {
    type Painting: Serialize + DeserializeOwned + Send + 'static;

    fn paint(self) -> Self::Painting;

    fn start(self) -> Job<Self::Painting> {
        Job::of(JOB_NAME, Painter(self))
    }
}

#[derive(Serialize, Deserialize)]
struct Painter<O>(O);

impl<O: Order> Errand for Painter<O> {
    type Output = O::Painting;

    fn run(self, send: &mut dyn FnMut(O::Painting) -> bool) {
        send(self.0.paint());
    }
}

/// A skin with its sheets, which its own `serde` form leaves out.
#[derive(Clone, Serialize, Deserialize)]
struct WholeSkin(Skin, Sheets);

impl From<&Skin> for WholeSkin {
    fn from(skin: &Skin) -> Self {
        Self(skin.clone(), skin.sheets.clone())
    }
}

impl From<WholeSkin> for Skin {
    fn from(WholeSkin(mut skin, sheets): WholeSkin) -> Self {
        skin.sheets = sheets;
        skin
    }
}

#[derive(Serialize, Deserialize)]
struct Scenery((u32, u32), Background);

impl Order for Scenery {
    type Painting = Picture;

    fn paint(self) -> Picture {
        let Self((width, height), colours) = self;
        background(width, height, &colours)
    }
}

#[derive(Serialize, Deserialize)]
struct AllInOne((u32, u32), WholeSkin);

impl Order for AllInOne {
    type Painting = Atlas;

    fn paint(self) -> Atlas {
        let Self((puyo, mino), skin) = self;
        Atlas::paint(puyo, mino, &skin.into())
    }
}

#[derive(Serialize, Deserialize)]
struct EachAlone(u32, WholeSkin);

impl Order for EachAlone {
    type Painting = Vec<(Tile, Picture)>;

    fn paint(self) -> Self::Painting {
        let (size, skin) = (self.0, self.1.into());
        Tile::all().map(|tile| (tile, tile.paint(size, &skin))).collect()
    }
}

#[derive(Serialize, Deserialize)]
struct Poses(Vec<(Look, Pose, u32)>);

impl Order for Poses {
    type Painting = Vec<Picture>;

    fn paint(self) -> Self::Painting {
        self.0.into_iter().map(|(look, pose, side)| look.paint(pose, side)).collect()
    }
}

/// The arguments of [`cabinet::cabinet`].
#[derive(Serialize, Deserialize)]
pub(super) struct Cabinet {
    pub(super) grid: (u32, u32),
    pub(super) cell: u32,
    pub(super) unit: f32,
    pub(super) accent: Rgb,
    pub(super) field: Rgb,
}

impl Order for Cabinet {
    type Painting = (Picture, u32);

    fn paint(self) -> Self::Painting {
        cabinet::cabinet(self.grid, self.cell, self.unit, self.accent, self.field)
    }
}

#[cfg(test)]
mod tests {
    use chainfall_art::skin::BUNDLED;

    use super::*;

    fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
        postcard::from_bytes(&postcard::to_stdvec(value).unwrap()).unwrap()
    }

    /// What a worker paints, and what is painted here.
    fn both_ways<O: Order>(order: O) -> [O::Painting; 2] {
        [sent(&sent(&order).paint()), order.paint()]
    }

    #[test]
    fn a_worker_paints_the_same_pixels() {
        for (_, text) in BUNDLED {
            let mut skin = Skin::from_toml(text).unwrap();
            skin.puyo.red = Rgb([0.123, 0.456, 0.789]);
            skin.sheets.set_minos(Picture::from_rgba(8, 1, &[200; 32]).unwrap()).unwrap();

            let [there, here] = both_ways(Scenery((40, 30), skin.background));
            assert_eq!(there, here);
            let [there, here] = both_ways(AllInOne((9, 7), (&skin).into()));
            assert_eq!((there.picture, there.regions), (here.picture, here.regions));
            let [there, here] = both_ways(EachAlone(8, (&skin).into()));
            assert_eq!(there, here);
            let look = chainfall_cast::Cast::default().all()[0].look.clone();
            let [there, here] = both_ways(Poses(vec![(look, Pose::Fret, 12)]));
            assert_eq!(there, here);
            let (accent, field) = (skin.board.seat1, skin.board.field);
            let [there, here] = both_ways(Cabinet { grid: (6, 12), cell: 5, unit: 3.0, accent, field });
            assert_eq!(there, here);
        }
    }
}
