use serde::{Deserialize, Serialize};

use crate::{
    Rgb, Skin,
    canvas::Canvas,
    jelly,
    puyo::{paint_bubble, paint_jammer_face},
    shape::{circle, melt, outline, segment, star},
};

/// A symbol in the tray, standing for a number of jammers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is named for its look")]
pub enum TrayIcon {
    Bead,
    Bubble,
    Rock,
    Star,
    Moon,
    Crown,
    Comet,
}

impl TrayIcon {
    /// From the least to the greatest.
    pub const ALL: [Self; 7] =
        [Self::Bead, Self::Bubble, Self::Rock, Self::Star, Self::Moon, Self::Crown, Self::Comet];

    pub(crate) fn paint(self, canvas: &mut Canvas, skin: &Skin) {
        let finish = skin.finish;
        let mut cut = |colour: u32, corners: &[(f32, f32)]| {
            jelly::paint(canvas, Rgb::hex(colour), finish, 0.26, |(x, y)| {
                outline((x, y - 0.02), corners) - 0.06
            });
        };
        match self {
            Self::Bead | Self::Bubble => {
                let radius = if self == Self::Bead { 0.27 } else { 0.45 };
                paint_bubble(canvas, skin.puyo.jammer, finish, radius);
                paint_jammer_face(canvas, radius);
            }
            Self::Rock => {
                cut(0xf4503c, &star(3, 0.4, 0.4));
                jelly::glint(canvas, finish, (-0.15, -0.21), 0.14);
                paint_jammer_face(canvas, 0.45);
            }
            Self::Star => cut(0xffd838, &star(5, 0.43, 0.2)),
            Self::Crown => {
                let points = [(-0.41, -0.24), (-0.2, 0.04), (0.0, -0.38), (0.2, 0.04), (0.41, -0.24)];
                cut(0xffa82e, &[&points[..], &[(0.32, 0.33), (-0.32, 0.33)]].concat());
            }
            Self::Moon => jelly::paint(canvas, Rgb::hex(0xfff0a8), finish, 0.22, |spot| {
                -melt(-circle(spot, (0.0, 0.0), 0.46), circle(spot, (0.24, -0.17), 0.32), 0.08)
            }),
            Self::Comet => jelly::paint(canvas, Rgb::hex(0x5ce6ff), finish, 0.26, |spot| {
                let tips = [(0.42, -0.42), (0.12, -0.42), (0.42, -0.12)];
                let tail =
                    tips.map(|tip| segment(spot, (-0.16, 0.16), tip) - 0.055).into_iter().fold(1.0, f32::min);
                melt(circle(spot, (-0.17, 0.17), 0.27), tail, 0.12)
            }),
        }
    }
}
