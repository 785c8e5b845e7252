use std::{collections::HashMap, time::Duration};

use bevy::{image::ImageSampler, prelude::*};
use chainfall_art::{Picture, Rgb, Skin, cabinet, lettering};
use chainfall_ui::{FONT, Locale, Phrase};

use super::image_of;
use crate::{ActiveSkin, layout::FIELD};

/// How long a print that is not drawn is kept.
const SHELF_LIFE: Duration = Duration::from_secs(8);

/// A picture of its own size, painted when it is first drawn. Lengths are in physical pixels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Print {
    Cabinet { grid: UVec2, cell: u32, accent: Ink },
    Panel { size: UVec2, radius: u32, header: u32, accent: Ink },
    Lettering { phrase: Phrase, size: u32, widest: u32, colour: Ink },
}

/// A colour that can be part of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Ink([u8; 3]);

impl From<Color> for Ink {
    fn from(colour: Color) -> Self {
        Self(colour.to_srgba().to_u8_array_no_alpha())
    }
}

impl Ink {
    pub(super) fn rgb(self) -> Rgb {
        Rgb(self.0.map(|channel| f32::from(channel) / 255.0))
    }
}

#[derive(Clone)]
pub(super) struct Printed {
    pub(super) image: Handle<Image>,
    pub(super) size: Vec2,
    /// From the point at which it is drawn to its middle.
    pub(super) offset: Vec2,
}

#[derive(Resource, Default)]
pub(super) struct Prints {
    /// Each with the time of its last use. Lettering that cannot be painted is `None`.
    shelf: HashMap<Print, (Option<Printed>, Duration)>,
    now: Duration,
}

impl Prints {
    pub(super) fn get(
        &mut self,
        print: Print,
        skin: &Skin,
        locale: &Locale,
        images: &mut Assets<Image>,
    ) -> Option<Printed> {
        let (printed, used) = self.shelf.entry(print).or_insert_with_key(|print| {
            // Frames and panels are drawn pixel for pixel, and large enough for filtering to be dear.
            let scaled = matches!(print, Print::Lettering { .. });
            let sampler = if scaled { ImageSampler::linear() } else { ImageSampler::nearest() };
            let printed = print.paint(skin, locale).map(|(picture, offset)| Printed {
                image: images.add(Image { sampler, ..image_of(&picture) }),
                size: UVec2::from(picture.size()).as_vec2(),
                offset,
            });
            (printed, Duration::ZERO)
        });
        *used = self.now;
        printed.clone()
    }
}

impl Print {
    fn paint(&self, skin: &Skin, locale: &Locale) -> Option<(Picture, Vec2)> {
        let centred = |picture| (picture, Vec2::ZERO);
        match *self {
            Self::Cabinet { grid, cell, accent } => {
                let width = (cell * grid.x) as f32;
                let (picture, below) =
                    cabinet::cabinet(grid.into(), cell, width / FIELD.x, accent.rgb(), skin.board.field);
                let middle = vec2(width / 2.0, picture.size().1 as f32 / 2.0 - below as f32);
                Some((picture, middle))
            }
            Self::Panel { size, radius, header, accent } => {
                Some(centred(cabinet::panel(size.into(), radius, header, accent.rgb(), skin.board.field)))
            }
            Self::Lettering { ref phrase, size, widest, colour } => {
                lettering(&locale.say(phrase), FONT, size, widest, colour.rgb()).map(centred)
            }
        }
    }
}

pub(super) fn discard_stale_prints(
    time: Res<Time<Real>>,
    skin: Res<ActiveSkin>,
    locale: Res<Locale>,
    mut prints: ResMut<Prints>,
) {
    let (before, outdated) = (prints.now, skin.is_changed() || locale.is_changed());
    prints.shelf.retain(|_, (_, used)| !outdated && before.saturating_sub(*used) < SHELF_LIFE);
    prints.now = time.elapsed();
}
