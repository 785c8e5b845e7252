//! How each pose holds the body and its limbs.

use serde::{Deserialize, Serialize};
use tiny_skia::Transform;

use crate::canvas::Spot;

/// What a character is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Pose {
    /// At rest, with its own expression.
    Idle,
    /// At rest, with its eyes shut.
    Blink,
    /// Lunging to the right.
    Attack,
    /// Hit from the right.
    Flinch,
    /// In danger, and sweating.
    Fret,
    /// The winner.
    Celebrate,
    /// Slumped, in tears.
    Defeat,
}

/// How a part moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Role {
    #[default]
    Body,
    Arm,
    Wing,
    Ear,
    Tail,
    Foot,
    Hat,
}

impl Pose {
    /// Every one.
    pub const ALL: &[Self] =
        &[Self::Idle, Self::Blink, Self::Attack, Self::Flinch, Self::Fret, Self::Celebrate, Self::Defeat];

    pub(super) fn body(self) -> Transform {
        // Degrees to the right, height as a share, and the rise off the ground.
        let (lean, tall, rise) = match self {
            Self::Idle => (0.0, 1.0, 0.0),
            Self::Blink => (0.0, 0.99, 0.0),
            Self::Attack => (11.0, 0.98, 1.0),
            Self::Flinch => (-14.0, 0.94, 2.0),
            Self::Fret => (-3.0, 0.93, 0.0),
            Self::Celebrate => (-5.0, 1.02, 5.0),
            Self::Defeat => (6.0, 0.82, 0.0),
        };
        let wide = 1.0 + (1.0 - tall) * 0.4;
        Transform::from_scale(wide, tall).post_rotate_at(-lean, 0.0, 16.0).post_translate(0.0, rise)
    }

    /// Where a part goes that hangs from `pivot`.
    pub(super) fn limb(self, role: Role, pivot: Spot, swing: f32) -> Transform {
        let (side, turn) = match self.lift(role) {
            [left, _] if pivot.0 < 0.0 => (-1.0, left),
            [_, right] => (1.0, right),
        };
        let hop = if role == Role::Hat && self == Self::Flinch { 4.0 * swing } else { 0.0 };
        // A raised arm also moves outwards, or a round body would hide it.
        let out = if role == Role::Arm { side * (turn * swing).max(0.0) / 26.0 } else { 0.0 };
        Transform::from_rotate_at(side * turn * swing, pivot.0, pivot.1)
            .post_translate(out, hop)
            .post_concat(self.body())
    }

    /// The degrees by which a limb that points outwards rises, on the left and on the right.
    fn lift(self, role: Role) -> [f32; 2] {
        let [arm, wing, ear, tail, foot, hat] = match self {
            Self::Idle | Self::Blink => return [0.0; 2],
            Self::Attack => [[-10.0, 72.0], [8.0, 26.0], [-12.0, 14.0], [8.0; 2], [-22.0, 16.0], [-3.0; 2]],
            Self::Flinch => [[52.0, 36.0], [24.0, -6.0], [-18.0, 12.0], [14.0; 2], [-12.0, 30.0], [12.0; 2]],
            Self::Fret => [[-26.0; 2], [-16.0; 2], [-18.0; 2], [-5.0; 2], [-8.0; 2], [4.0; 2]],
            Self::Celebrate => [[80.0; 2], [24.0; 2], [9.0; 2], [10.0; 2], [-28.0, 24.0], [5.0; 2]],
            Self::Defeat => [[-22.0; 2], [-34.0; 2], [-42.0; 2], [-12.0; 2], [4.0, 14.0], [-13.0; 2]],
        };
        match role {
            Role::Body => [0.0; 2],
            Role::Arm => arm,
            Role::Wing => wing,
            Role::Ear => ear,
            Role::Tail => tail,
            Role::Foot => foot,
            Role::Hat => hat,
        }
    }
}
