//! What becomes of a match's tune in danger.

use super::band::{
    Part,
    Role::{Bass, Drum, Harmony},
    part,
};
use crate::synth::instruments::{bass, hat, kick, pluck, snare};

/// What the tempo is multiplied by.
pub(super) const HASTE: f32 = 1.18;

/// A racing heart, a bass that never rests, and a high note like an alarm.
pub(super) const BEAT: &[Part] = &[
    part(pluck, 0.2, -0.45, Harmony { pattern: "2.22 .2.2", lowest: 76 }),
    part(bass, 0.46, 0.0, Bass("0-00 0-00 0-00 o-00")),
    part(kick, 0.7, 0.0, Drum("xo.. x... xo.. x...")),
    part(snare, 0.34, 0.05, Drum(".... x... .... x..o .... x... ..o. xooo")),
    part(hat, 0.36, 0.3, Drum("xoxo")),
];
