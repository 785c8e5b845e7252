//! How a character sounds. The sound crate makes its cries from these few numbers.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The settings of a synthesised voice, which are always within their ranges.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written")]
pub struct Voice {
    pitch: f32,
    pace: f32,
    wobble: f32,
    timbre: Timbre,
}

/// A voice as a file has it, before its ranges are checked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with pitch, pace, wobble and timbre")]
struct Written {
    pitch: f32,
    pace: f32,
    wobble: f32,
    timbre: Timbre,
}

impl TryFrom<Written> for Voice {
    type Error = String;

    fn try_from(Written { pitch, pace, wobble, timbre }: Written) -> Result<Self, String> {
        Self::new(pitch, pace, wobble, timbre)
    }
}

impl Default for Voice {
    fn default() -> Self {
        Self { pitch: 400.0, pace: 9.0, wobble: 20.0, timbre: Timbre::Soft }
    }
}

impl Voice {
    /// A voice with this [pitch](Self::pitch), [pace](Self::pace) and [wobble](Self::wobble).
    ///
    /// # Errors
    /// If a number is outside its range, which the message gives.
    pub fn new(pitch: f32, pace: f32, wobble: f32, timbre: Timbre) -> Result<Self, String> {
        Ok(Self {
            pitch: within("pitch", pitch, 80.0..=1200.0, " Hz")?,
            pace: within("pace", pace, 4.0..=16.0, " syllables a second")?,
            wobble: within("wobble", wobble, 0.0..=100.0, "")?,
            timbre,
        })
    }

    /// The note that it speaks round, from 80 to 1,200 Hz.
    pub const fn pitch(self) -> f32 {
        self.pitch
    }

    /// Syllables a second, from 4 to 16.
    pub const fn pace(self) -> f32 {
        self.pace
    }

    /// How much its pitch quavers, from 0 to 100.
    pub const fn wobble(self) -> f32 {
        self.wobble
    }

    /// What it is made of.
    pub const fn timbre(self) -> Timbre {
        self.timbre
    }
}

fn within(key: &str, value: f32, range: RangeInclusive<f32>, unit: &str) -> Result<f32, String> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(format!("a voice's `{key}` must be from {} to {}{unit}, not {value}", range.start(), range.end()))
}

/// The colour of a voice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Timbre {
    /// A round coo.
    Soft,
    /// Clear and ringing.
    Bright,
    /// A rasp, like a kazoo's.
    Buzzy,
    /// A hoot, as through a pipe.
    Hollow,
    /// A robot's clang.
    Metal,
    /// Half a whisper.
    Breathy,
}

impl Timbre {
    /// Every one.
    pub const ALL: &[Self] =
        &[Self::Soft, Self::Bright, Self::Buzzy, Self::Hollow, Self::Metal, Self::Breathy];
}

/// Something that a character calls out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cry {
    /// On being picked, or before a match.
    Greet,
    /// With a small attack.
    Attack,
    /// With a large one.
    BigAttack,
    /// With one that should end the round.
    Finisher,
    /// On being hit.
    Flinch,
    /// In danger.
    Fret,
    /// On winning.
    Win,
    /// On losing.
    Lose,
}

impl Cry {
    /// Every one.
    pub const ALL: &[Self] = &[
        Self::Greet,
        Self::Attack,
        Self::BigAttack,
        Self::Finisher,
        Self::Flinch,
        Self::Fret,
        Self::Win,
        Self::Lose,
    ];
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_out_of_range_is_named_with_its_range() {
        for ((pitch, pace, wobble), expected) in [
            ((79.0, 8.0, 0.0), "`pitch` must be from 80 to 1200 Hz, not 79"),
            ((f32::NAN, 8.0, 0.0), "`pitch`"),
            ((80.0, 16.5, 0.0), "`pace` must be from 4 to 16 syllables a second, not 16.5"),
            ((1200.0, 4.0, -1.0), "`wobble` must be from 0 to 100, not -1"),
        ] {
            let problem = Voice::new(pitch, pace, wobble, Timbre::Soft).unwrap_err();
            assert!(problem.contains(expected), "{problem}");
        }
    }
}
