use std::{collections::HashMap, time::Duration};

use bevy::{image::ImageSampler, prelude::*};
use chainfall_art::{Picture, Rgb, Skin, cabinet, lettering};
use chainfall_platform::{IN_BROWSER, work::Job};
use chainfall_ui::{FONT, Locale, Phrase};

use super::{
    image_of,
    orders::{self, Order},
};
use crate::{ActiveSkin, layout::FIELD};

/// How long a print that is not drawn is kept.
const SHELF_LIFE: Duration = Duration::from_secs(8);

/// A picture of its own size, painted when it is first drawn. Lengths are in physical pixels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Print {
    Cabinet { grid: UVec2, cell: u32, accent: Ink },
    Panel { size: UVec2, radius: u32, header: u32, accent: Ink },
    Tablet { size: UVec2, radius: u32 },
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
    /// What both are multiplied by on screen: 1, unless it stands in for another size.
    pub(super) scale: f32,
}

#[derive(Resource, Default)]
pub(super) struct Prints {
    /// Each with the time of its last use. Lettering that cannot be painted is `None`.
    shelf: HashMap<Print, (Option<Printed>, Duration)>,
    /// The frames that are being painted in the background, each with its cell: one for a board at a time.
    on_order: HashMap<(UVec2, Ink), (u32, Option<Job<(Picture, u32)>>)>,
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
        // A phone would stall on a frame, which is large. Elsewhere it is there from the first picture.
        if let Print::Cabinet { grid, cell, accent } = print
            && IN_BROWSER
        {
            return self.order_cabinet(grid, cell, accent, skin, images);
        }
        let (printed, used) = self.shelf.entry(print).or_insert_with_key(|print| {
            (print.paint(skin, locale).map(|painted| print.printed(painted, images)), Duration::ZERO)
        });
        *used = self.now;
        printed.clone()
    }

    /// Until the frame has been painted, the nearest size on the shelf is scaled to stand in for it.
    fn order_cabinet(
        &mut self,
        grid: UVec2,
        cell: u32,
        accent: Ink,
        skin: &Skin,
        images: &mut Assets<Image>,
    ) -> Option<Printed> {
        let sized = |cell| Print::Cabinet { grid, cell, accent };
        let (ordered, job) = self.on_order.entry((grid, accent)).or_default();
        if let Some(painted) = Job::finish(job) {
            let print = sized(*ordered);
            let printed =
                painted.ok().map(|painted| print.printed(on_its_floor(painted, grid, *ordered), images));
            self.shelf.insert(print, (printed, self.now));
        }
        if job.is_none() && !self.shelf.contains_key(&sized(cell)) {
            (*ordered, *job) = (cell, Some(cabinet_order(grid, cell, accent, skin).start()));
        }
        let sizes = self.shelf.iter_mut().filter_map(|(print, kept)| match *print {
            Print::Cabinet { cell: other, .. } if *print == sized(other) => Some((other, kept)),
            _ => None,
        });
        let (nearest, (printed, used)) = sizes.min_by_key(|(other, _)| other.abs_diff(cell))?;
        *used = self.now;
        let scale = cell as f32 / nearest.max(1) as f32;
        printed.clone().map(|it| Printed { scale, ..it })
    }
}

fn cabinet_order(grid: UVec2, cell: u32, accent: Ink, skin: &Skin) -> orders::Cabinet {
    let unit = (cell * grid.x) as f32 / FIELD.x;
    orders::Cabinet { grid: grid.into(), cell, unit, accent: accent.rgb(), field: skin.board.field }
}

/// A frame, with the way to its middle from the field's bottom left corner.
fn on_its_floor((picture, below): (Picture, u32), grid: UVec2, cell: u32) -> (Picture, Vec2) {
    let middle = vec2((cell * grid.x) as f32 / 2.0, picture.size().1 as f32 / 2.0 - below as f32);
    (picture, middle)
}

impl Print {
    fn printed(&self, (picture, offset): (Picture, Vec2), images: &mut Assets<Image>) -> Printed {
        // Frames and panels are drawn pixel for pixel, and large enough for filtering to be dear.
        let scaled = matches!(self, Self::Lettering { .. });
        let sampler = if scaled { ImageSampler::linear() } else { ImageSampler::nearest() };
        let image = images.add(Image { sampler, ..image_of(&picture) });
        Printed { image, size: UVec2::from(picture.size()).as_vec2(), offset, scale: 1.0 }
    }

    fn paint(&self, skin: &Skin, locale: &Locale) -> Option<(Picture, Vec2)> {
        let centred = |picture| (picture, Vec2::ZERO);
        match *self {
            Self::Cabinet { grid, cell, accent } => {
                Some(on_its_floor(cabinet_order(grid, cell, accent, skin).paint(), grid, cell))
            }
            Self::Panel { size, radius, header, accent } => {
                Some(centred(cabinet::panel(size.into(), radius, header, accent.rgb(), skin.board.field)))
            }
            Self::Tablet { size, radius } => Some(centred(cabinet::tablet(size.into(), radius))),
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
    if outdated {
        prints.on_order.clear();
    }
    prints.now = time.elapsed();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_on_order_has_the_last_size_scaled_in_its_place() {
        let (mut prints, mut images, skin) = (Prints::default(), Assets::default(), Skin::default());
        let mut ask = |cell| prints.order_cabinet(uvec2(6, 12), cell, Ink([9; 3]), &skin, &mut images);
        assert!(ask(10).is_none());
        let small = std::iter::repeat_with(|| ask(10)).flatten().next().unwrap();
        let stand_in = ask(20).unwrap();
        assert_eq!((small.scale, stand_in.scale, &stand_in.image), (1.0, 2.0, &small.image));
        let large = std::iter::repeat_with(|| ask(20)).flatten().find(|it| it.scale == 1.0).unwrap();
        assert!(large.size.abs_diff_eq(2.0 * small.size, 4.0) && large.offset.x == 60.0);
    }
}
