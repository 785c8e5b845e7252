//! One eye about its own middle, with `x` running away from the nose.

use serde::{Deserialize, Serialize};

use super::{
    Pose,
    face::{INK, stroke},
    file::Face,
    layer::Layer,
    outline::Outline,
};
use crate::Rgb;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Eyes {
    /// Dark and shining all over.
    #[default]
    Bead,
    /// With whites.
    Round,
}

impl Face {
    /// `side` is -1 for the eye on the left of the picture and 1 for the other.
    pub fn eye(&self, pose: Pose, side: f32) -> Vec<Layer> {
        let shut = |points: &[_]| stroke(points, 1.25);
        match pose {
            Pose::Idle => self.open_eye(side, self.lid.0, self.slant.0),
            Pose::Blink => vec![shut(&[(-5.2, -1.0), (0.0, -3.6), (5.4, -0.8)])],
            Pose::Attack => {
                let mut layers = self.open_eye(side, 0.22, 0.9);
                layers.push(stroke(&[(-5.8, 2.2), (6.4, 7.8)], 1.45));
                layers
            }
            Pose::Flinch => vec![shut(&[(4.8, 4.4), (-4.4, -0.4)]), shut(&[(5.2, -4.0), (-4.4, -0.4)])],
            Pose::Fret => {
                let white = Layer::flat(Outline::oval((0.0, 0.0), 5.8, 6.8), Rgb::WHITE).rimmed(INK);
                vec![
                    white
                        .with(Outline::oval((side * 1.2, 1.2), 2.5, 3.0), INK)
                        .with(Outline::oval((side * 0.4, 2.3), 0.9, 0.9), Rgb::WHITE),
                    stroke(&[(-4.2, 11.8), (0.0, 9.9), (5.0, 9.0)], 0.95),
                ]
            }
            Pose::Celebrate => vec![shut(&[(-5.2, -2.0), (-3.2, 2.0), (0.0, 3.4), (3.2, 2.0), (5.2, -2.0)])],
            Pose::Defeat => vec![
                shut(&[(-5.0, 0.8), (0.0, -1.6), (5.6, -1.8)]),
                stroke(&[(-4.0, 8.2), (0.0, 5.8), (4.8, 4.8)], 0.9),
            ],
        }
    }

    fn open_eye(&self, side: f32, lid: f32, slant: f32) -> Vec<Layer> {
        let (wide, tall) = if self.eyes == Eyes::Bead { (5.0, 6.6) } else { (6.0, 6.9) };
        let lid_at = move |x: f32| tall * (1.0 - 2.0 * lid) + 0.45 * slant * x + 0.7 - 0.025 * x * x;
        let ball = Outline::oval((0.0, 0.0), wide, tall).bent(|(x, y)| (x, y.min(lid_at(x))));
        let gleam = lid_at(0.0).min(5.8) - 3.2;
        let eye = match self.eyes {
            Eyes::Bead => Layer::flat(ball, INK)
                .with(Outline::oval((0.0, -2.6), 4.0, 3.3), self.iris)
                .with(Outline::oval((side * 0.3, 0.2), 3.5, 3.7), INK)
                .with(Outline::oval((side * -1.3, gleam), 2.1, 2.3 - 1.5 * lid), Rgb::WHITE)
                .with(Outline::oval((side * 2.0, -2.8), 0.95, 0.95), Rgb::WHITE),
            Eyes::Round => Layer::flat(ball, Rgb::WHITE)
                .rimmed(INK)
                .with(Outline::oval((side - 0.4, -0.3), 4.3, 5.3), self.iris.deeper(0.6))
                .with(Outline::oval((side - 0.4, -1.4), 3.5, 3.6), self.iris)
                .with(Outline::oval((side - 0.4, 0.2), 2.6, 3.3), INK)
                .with(Outline::oval((side * -0.5 - 0.4, gleam - 0.4), 1.6, 1.7), Rgb::WHITE),
        };
        let mut layers = vec![eye];
        if lid > 0.0 {
            layers.push(stroke(&[-wide - 0.2, 0.0, wide + 0.8].map(|x| (x, lid_at(x))), 1.05));
        }
        if self.lashes {
            let root = lid_at(wide).min(3.4);
            layers
                .push(stroke(&[(wide - 1.2, root), (wide + 1.0, root + 0.5), (wide + 2.6, root + 2.2)], 0.8));
            layers.push(stroke(&[(wide - 0.8, root - 2.0), (wide + 2.8, root - 1.2)], 0.65));
        }
        layers
    }
}
