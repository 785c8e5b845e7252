//! Characters, painted from a description. `docs/modding/looks.md` describes its format.

mod effects;
mod eyes;
mod face;
mod file;
mod layer;
mod mouth;
mod outline;
mod pose;
mod relief;
mod shape;
#[cfg(test)]
mod tests;

use tiny_skia::{Pixmap, Transform};

pub use file::Look;
use file::Part;
use layer::{Layer, Patch};
use outline::{Bounds, Outline};
pub use pose::Pose;

use crate::{Picture, Rgb, canvas};

/// The side of the picture, in a look's units.
const FRAME: f32 = 100.0;
/// Left clear all round, for rims.
const MARGIN: f32 = 3.0;
/// The least luma that shows well on a dark ground.
const BRIGHT: f32 = 0.5;

impl Look {
    /// A bright colour that stands for the character.
    pub fn colour(&self) -> Rgb {
        let luma = self.colour.luma().min(BRIGHT);
        self.colour.lighter((BRIGHT - luma) / (1.0 - luma))
    }

    /// The character on a clear square, standing near its bottom edge and facing a little to the right.
    pub fn paint(&self, pose: Pose, size: u32) -> Picture {
        let mut pixmap = canvas::blank(size, size);
        let pixels = pixmap.width() as f32;
        let unit = pixels / FRAME;
        let frame = Transform::from_row(unit, 0.0, 0.0, -unit, pixels / 2.0, pixels);
        let paint = |pixmap: &mut Pixmap, layers: Vec<Layer>, place: Transform| {
            layers.into_iter().for_each(|layer| layer.moved(place.post_concat(frame)).paint(pixmap, unit));
        };
        let figure = self.figure(pose);
        let place = self.fit(bounds(&figure));
        paint(&mut pixmap, effects::around(pose, self.colour()), Transform::identity());
        paint(&mut pixmap, figure, place);
        canvas::picture(&pixmap)
    }

    /// Brings one pose inside the frame, at a scale that all the poses can share.
    fn fit(&self, own: Bounds) -> Transform {
        let room = FRAME - 2.0 * MARGIN;
        let longest = Pose::ALL.iter().map(|&pose| bounds(&self.figure(pose)).longest()).fold(room, f32::max);
        let scale = room / longest;
        let right = (-room / 2.0 - own.least.0 * scale).max(0.0) + (room / 2.0 - own.most.0 * scale).min(0.0);
        let up = (-own.least.1 * scale).max(0.0) + (room - own.most.1 * scale).min(0.0);
        Transform::from_row(scale, 0.0, 0.0, scale, right, MARGIN + up)
    }

    /// Everything but the effects, from back to front.
    fn figure(&self, pose: Pose) -> Vec<Layer> {
        let parts = |front: bool| {
            let shown = self.parts.iter().filter(move |part| part.front == front && part.shows_in(pose));
            shown.flat_map(move |part| part.layers(pose))
        };
        let face = self.face.layers(pose).into_iter().map(|layer| layer.moved(pose.body()));
        parts(false).chain(face).chain(parts(true)).collect()
    }
}

impl Part {
    fn shows_in(&self, pose: Pose) -> bool {
        self.poses.is_empty() || self.poses.contains(&pose)
    }

    /// The part as the pose holds it, after its mirror image if it has one.
    fn layers(&self, pose: Pose) -> impl Iterator<Item = Layer> {
        let patches = self.marks.iter().map(|mark| Patch {
            outline: mark.shape.outline(),
            colour: mark.colour,
            opacity: mark.opacity.0,
        });
        let layer = Layer {
            fade: self.fade,
            patches: patches.collect(),
            ..Layer::solid(self.shape.outline(), self.colour, self.finish)
        };
        let sides: &[f32] = if self.mirror { &[-1.0, 1.0] } else { &[1.0] };
        sides.iter().map(move |&side| {
            let pivot = (side * self.pivot[0].0, self.pivot[1].0);
            layer.clone().moved(pose.limb(self.role, pivot, self.swing.0).pre_scale(side, 1.0))
        })
    }
}

fn bounds(layers: &[Layer]) -> Bounds {
    Bounds::of(layers.iter().map(|layer| &layer.outline).flat_map(Outline::points))
}
