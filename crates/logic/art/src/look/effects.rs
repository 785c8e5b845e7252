//! Sweat, tears and sparks.

use tiny_skia::Transform;

use super::{
    Pose,
    layer::{Layer, Surface},
    outline::Outline,
};
use crate::{Rgb, canvas::Spot};

const WATER: Rgb = Rgb::hex(0x8fe0ff);
const GOLD: Rgb = Rgb::hex(0xffe14d);

/// What flies about behind a pose. It keeps to the corners, which a round body leaves free.
pub(super) fn around(pose: Pose, colour: Rgb) -> Vec<Layer> {
    let star = |(x, y): Spot, size: f32, turn: f32| {
        let outline =
            Outline::star((x, y), 5, size, 0.52 * size).moved(Transform::from_rotate_at(turn, x, y));
        Layer::solid(outline, GOLD, Surface::Soft)
    };
    match pose {
        Pose::Attack => {
            let burst = |size: f32| Outline::star((37.0, 86.0), 8, size, 0.5 * size);
            let dashes = [(-46.0, 91.0, 13.0), (-43.0, 85.0, 9.0), (-46.0, 79.0, 7.0)]
                .map(|(x, y, long)| Outline::line(&[(x, y), (x + long, y)], 0.9));
            vec![
                Layer::flat(dashes.into_iter().collect(), colour.lighter(0.6)),
                Layer::flat(burst(10.0), GOLD).with(burst(5.5), Rgb::WHITE),
            ]
        }
        Pose::Flinch => {
            vec![star((36.0, 84.0), 7.0, 15.0), star((43.0, 69.0), 4.0, -20.0), star((24.0, 93.0), 3.5, 40.0)]
        }
        Pose::Celebrate => {
            let pale = colour.lighter(0.6);
            let sparkles = [
                (-39.0, 88.0, 8.0, GOLD),
                (-28.0, 93.0, 3.5, pale),
                (39.0, 86.0, 7.0, GOLD),
                (43.0, 74.0, 4.0, pale),
                (-42.0, 14.0, 4.5, pale),
                (42.0, 11.0, 5.0, GOLD),
            ];
            sparkles
                .map(|(x, y, size, colour)| Layer::flat(Outline::star((x, y), 4, size, 0.32 * size), colour))
                .into()
        }
        Pose::Idle | Pose::Blink | Pose::Fret | Pose::Defeat => Vec::new(),
    }
}

pub(super) fn drop((x, y): Spot, size: f32, turn: f32) -> Layer {
    let points = [(0.0, 7.0), (2.2, 2.6), (3.5, -1.2), (0.0, -4.4), (-3.5, -1.2), (-2.2, 2.6)];
    let place = Transform::from_scale(size, size).post_rotate(turn).post_translate(x, y);
    Layer::solid(Outline::curve(&points, &[0]).moved(place), WATER, Surface::Gloss)
}

/// What runs from one shut eye.
pub(super) fn tears() -> Layer {
    let points =
        [(-0.8, -1.6), (4.8, -1.8), (5.8, -8.0), (6.8, -14.0), (3.6, -17.0), (0.2, -14.0), (0.2, -8.0)];
    Layer {
        fade: Some(Rgb::hex(0x3fa8ff)),
        ..Layer::flat(Outline::curve(&points, &[0, 1]), WATER.lighter(0.4))
    }
    .with(Outline::line(&[(2.0, -5.0), (2.2, -9.0), (2.2, -13.4)], 0.65), Rgb::WHITE)
}
