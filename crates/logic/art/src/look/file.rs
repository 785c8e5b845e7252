//! The `[look]` table.

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::{
    Pose,
    eyes::Eyes,
    layer::Surface,
    mouth::Mouth,
    pose::Role,
    shape::{REACH, Shape},
};
use crate::Rgb;

const MOST_PARTS: usize = 40;
const MOST_POINTS: usize = 1200;

/// What a character looks like. Deserialising checks it, so any `Look` can be painted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub(super) colour: Rgb,
    pub(super) face: Face,
    #[serde(rename = "part", deserialize_with = "few_enough")]
    pub(super) parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Part {
    pub shape: Shape,
    pub colour: Rgb,
    /// The colour at its bottom.
    pub fade: Option<Rgb>,
    #[serde(default)]
    pub finish: Surface,
    #[serde(default)]
    pub marks: Vec<Marking>,
    #[serde(default)]
    pub role: Role,
    #[serde(default)]
    pub pivot: Place,
    #[serde(default = "one")]
    pub swing: Within<-2, 2>,
    #[serde(default)]
    pub mirror: bool,
    #[serde(default)]
    pub front: bool,
    #[serde(default)]
    pub poses: Vec<Pose>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Marking {
    pub shape: Shape,
    pub colour: Rgb,
    #[serde(default = "one")]
    pub opacity: Within<0, 1>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Face {
    /// Between the eyes.
    pub at: Place,
    /// From there to the middle of each eye.
    pub gap: Within<0, 50>,
    #[serde(default = "one")]
    pub size: Within<0, 3>,
    #[serde(default)]
    pub eyes: Eyes,
    pub iris: Rgb,
    #[serde(default)]
    pub lid: Within<0, 1>,
    #[serde(default)]
    pub slant: Within<-1, 1>,
    #[serde(default)]
    pub lashes: bool,
    #[serde(default)]
    pub mouth: Mouth,
    pub mouth_at: Place,
    #[serde(default = "one")]
    pub mouth_size: Within<0, 3>,
    #[serde(default)]
    pub fangs: bool,
    pub cheeks: Option<Rgb>,
}

pub(super) type Place = [Within<{ -REACH }, REACH>; 2];

/// A finite number in a range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(transparent)]
pub(super) struct Within<const LEAST: i16, const MOST: i16>(pub f32);

impl<const LEAST: i16, const MOST: i16> Within<LEAST, MOST> {
    pub fn check(number: f32) -> Result<Self, String> {
        let fits = (f32::from(LEAST)..=f32::from(MOST)).contains(&number);
        fits.then_some(Self(number)).ok_or_else(|| format!("{number} is not from {LEAST} to {MOST}"))
    }
}

impl<'de, const LEAST: i16, const MOST: i16> Deserialize<'de> for Within<LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::check(f32::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

fn one<const LEAST: i16, const MOST: i16>() -> Within<LEAST, MOST> {
    Within(1.0)
}

/// The limits bound the time that painting takes.
fn few_enough<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Part>, D::Error> {
    let parts = Vec::<Part>::deserialize(deserializer)?;
    let marks = parts.iter().flat_map(|part| &part.marks).map(|mark| &mark.shape);
    let points: usize = parts.iter().map(|part| &part.shape).chain(marks).map(Shape::points).sum();
    if !(1..=MOST_PARTS).contains(&parts.len()) {
        Err(D::Error::custom(format!("a look has 1 to {MOST_PARTS} parts, and this has {}", parts.len())))
    } else if points > MOST_POINTS {
        Err(D::Error::custom(format!("a look has at most {MOST_POINTS} points, and this has {points}")))
    } else {
        Ok(parts)
    }
}
