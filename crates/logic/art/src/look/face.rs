//! A face, put together from its features.

use tiny_skia::Transform;

use super::{Pose, effects, file::Face, layer::Layer, outline::Outline};
use crate::Rgb;

pub(super) const INK: Rgb = Rgb::hex(0x2a1238);

impl Face {
    pub fn layers(&self, pose: Pose) -> Vec<Layer> {
        let ([x, y], size) = (self.at.map(|at| at.0), self.size.0);
        let mut layers = Vec::new();
        for side in [-1.0, 1.0] {
            // The far eye is a little narrower, which turns the head.
            let wide = size * (1.0 - 0.04 * side);
            let place = Transform::from_row(side * wide, 0.0, 0.0, size, x + side * self.gap.0, y);
            let cheek = self.cheeks.map(|colour| Layer {
                opacity: 0.6,
                ..Layer::flat(Outline::oval((4.6, -9.0), 4.4, 2.6), colour)
            });
            let tears = (pose == Pose::Defeat).then(effects::tears);
            let features = cheek.into_iter().chain(tears).chain(self.eye(pose, side));
            layers.extend(features.map(|layer| layer.moved(place)));
        }
        let ([mouth_x, mouth_y], mouth_size) = (self.mouth_at.map(|at| at.0), self.mouth_size.0);
        let place = Transform::from_row(mouth_size, 0.0, 0.0, mouth_size, mouth_x, mouth_y);
        layers.extend(self.mouth.layers(pose, self.fangs).into_iter().map(|layer| layer.moved(place)));
        if pose == Pose::Fret {
            layers.push(effects::drop((x + self.gap.0 + 10.0 * size, y + 9.0 * size), 1.15, 12.0));
            layers.push(effects::drop((x - self.gap.0 - 11.0 * size, y + 13.0 * size), 0.75, -25.0));
        }
        layers
    }
}

pub(super) fn stroke(points: &[(f32, f32)], radius: f32) -> Layer {
    Layer::flat(Outline::line(points, radius), INK)
}
