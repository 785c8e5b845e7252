//! A mouth, about the middle of its upper lip.

use serde::{Deserialize, Serialize};

use super::{
    Pose,
    face::{INK, stroke},
    layer::{Layer, Surface},
    outline::Outline,
};
use crate::Rgb;

const THROAT: Rgb = Rgb::hex(0x701538);
const TONGUE: Rgb = Rgb::hex(0xff7a92);
const BEAK: Rgb = Rgb::hex(0xffb028);

/// The mouth at rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Mouth {
    #[default]
    Smile,
    Grin,
    Smirk,
    Cat,
    Pout,
    Yawn,
    Beak,
}

impl Mouth {
    pub fn layers(self, pose: Pose, fangs: bool) -> Vec<Layer> {
        let line = |points: &[_]| stroke(points, 0.9);
        let open = |outline: Outline, depth: f32| {
            let mouth = Layer::flat(outline, THROAT)
                .rimmed(INK)
                .with(Outline::oval((0.6, -depth), 4.2, 0.45 * depth), TONGUE);
            let teeth = if fangs {
                [-3.2, 3.2].map(|x| fang((x, 0.8))).into_iter().collect()
            } else {
                Outline::default()
            };
            vec![mouth.with(teeth, Rgb::WHITE)]
        };
        let grin = |wide: f32, depth: f32| {
            let (x, y) = (0.68 * wide, -0.7 * depth);
            open(
                Outline::curve(
                    &[(-wide, 0.6), (0.0, 0.0), (wide, 0.6), (x, y), (0.0, -depth), (-x, y)],
                    &[0, 2],
                ),
                depth,
            )
        };
        let wail = |wide: f32, depth: f32| {
            let x = 0.72 * wide;
            let points =
                [(0.0, 1.0), (x, -0.8), (wide, -depth), (0.0, 0.7 - depth), (-wide, -depth), (-x, -0.8)];
            open(Outline::curve(&points, &[]), depth)
        };
        match (pose, self) {
            (_, Self::Beak) => beak(pose),
            (Pose::Attack, _) => {
                let points = [(-5.8, 0.0), (6.2, 1.2), (4.6, -5.6), (0.0, -7.6), (-4.4, -5.6)];
                open(Outline::curve(&points, &[0, 1]), 7.6)
            }
            (Pose::Flinch, _) => open(Outline::oval((0.0, -2.6), 3.6, 4.2), 6.8),
            (Pose::Fret, _) => {
                vec![line(&[(-6.0, -2.6), (-3.6, -0.9), (-1.2, -2.6), (1.2, -0.9), (3.6, -2.6), (6.0, -0.9)])]
            }
            (Pose::Celebrate, _) => grin(6.8, 8.4),
            (Pose::Defeat, _) => wail(5.0, 4.8),
            (_, Self::Grin) => grin(5.2, 5.8),
            (_, Self::Yawn) => open(Outline::oval((0.0, -1.6), 1.9, 2.1), 3.9),
            (_, Self::Pout) => vec![line(&[(-3.0, -2.0), (0.0, -0.7), (3.0, -2.0)])],
            (_, Self::Smile) => vec![line(&[(-4.4, 0.0), (0.0, -2.5), (4.4, 0.0)])],
            (_, Self::Cat) => {
                [-1.0, 1.0].map(|side| line(&[(0.0, 0.4), (side * 2.6, -1.9), (side * 5.4, 0.2)])).into()
            }
            (_, Self::Smirk) => {
                let tooth = fangs.then(|| Layer::flat(fang((2.6, -1.5)), Rgb::WHITE).rimmed(INK));
                tooth.into_iter().chain([line(&[(-5.0, -0.6), (0.6, -1.8), (6.0, 1.2)])]).collect()
            }
        }
    }
}

fn fang((x, y): (f32, f32)) -> Outline {
    Outline::curve(&[(x - 1.5, y), (x + 1.5, y + 0.4), (x + 0.2, y - 3.4)], &[0, 1, 2])
}

fn beak(pose: Pose) -> Vec<Layer> {
    let gape = match pose {
        Pose::Idle | Pose::Blink => 0.0,
        Pose::Fret | Pose::Defeat => 2.6,
        Pose::Attack | Pose::Flinch | Pose::Celebrate => 5.4,
    };
    let jaw = Outline::curve(
        &[(-4.6, -0.6), (4.6, -0.6), (3.2, -3.2 - 0.7 * gape), (0.3, -4.8 - gape), (-3.0, -3.2 - 0.7 * gape)],
        &[0, 1],
    );
    let throat = Outline::oval((0.1, -2.2), 3.1, gape + 0.8);
    let top = Outline::curve(
        &[(-5.8, 0.0), (0.0, 3.2), (5.8, 0.0), (3.0, -1.8), (0.6, -3.6), (-2.4, -1.8)],
        &[0, 2, 4],
    );
    vec![
        Layer::solid(jaw, BEAK.deeper(0.15), Surface::Soft).with(throat, THROAT),
        Layer::solid(top, BEAK, Surface::Gloss),
    ]
}
