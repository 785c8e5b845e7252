//! Strength between the levels.

use chainfall_rules::Rng;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::Level;

/// The hundredths from one level to the next.
const LEVEL: u16 = 100;

/// How strong a CPU is, in hundredths of a level: 300 plays as level 3, and 0 is far below level 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Dial(#[serde(deserialize_with = "dial_number")] u16);

impl Dial {
    /// The weakest, which tops itself out if it is left alone.
    pub const MIN: Self = Self(0);
    /// The strongest, which is [`Level::MAX`].
    pub const MAX: Self = Self(Level::MAX.number() as u16 * LEVEL);

    /// The setting of this many hundredths, or [`MAX`](Self::MAX) if that is less.
    pub const fn new(hundredths: u16) -> Self {
        if hundredths <= Self::MAX.0 { Self(hundredths) } else { Self::MAX }
    }

    /// Its number, from 0 to 500.
    pub const fn hundredths(self) -> u16 {
        self.0
    }

    /// The rows on either side of it, of one for each level from 0, and the means to mix them.
    pub(crate) fn between<'a, T>(self, rows: &'a [T], rng: &'a mut Rng) -> (&'a T, &'a T, Mix<'a>) {
        let row = |level: u16| &rows[usize::from(level)];
        (row(self.0 / LEVEL), row(self.0.div_ceil(LEVEL)), Mix { percent: (self.0 % LEVEL).into(), rng })
    }
}

impl From<Level> for Dial {
    fn from(level: Level) -> Self {
        Self(u16::from(level.number()) * LEVEL)
    }
}

fn dial_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u16, D::Error> {
    let number = u16::deserialize(deserializer)?;
    (number <= Dial::MAX.0).then_some(number).ok_or_else(|| D::Error::custom("a dial is from 0 to 500"))
}

/// Draws values part of the way from one level's to the next's. Fractions are rounded by chance, so
/// over many pieces even a flag or a depth changes smoothly.
pub(crate) struct Mix<'a> {
    percent: u32,
    rng: &'a mut Rng,
}

impl Mix<'_> {
    pub(crate) fn either<T>(&mut self, low: T, high: T) -> T {
        if self.rng.chance(self.percent) { high } else { low }
    }

    /// By equal steps.
    pub(crate) fn linear(&mut self, low: u32, high: u32) -> u32 {
        self.round(u64::from(low) * u64::from(100 - self.percent) + u64::from(high) * u64::from(self.percent))
    }

    /// By equal ratios, in integers so that every machine agrees.
    pub(crate) fn geometric(&mut self, low: u32, high: u32) -> u32 {
        let [mut low, mut high] = [low, high].map(|end| u128::from(end) * 100);
        let way = self.percent * 128 / 100;
        for bit in (0..7).rev() {
            let middle = (low * high).isqrt();
            *(if way >> bit & 1 == 1 { &mut low } else { &mut high }) = middle;
        }
        self.round(low as u64)
    }

    /// By ratios that start small. The first doublings of a search or of a chain gain the most.
    pub(crate) fn late(&mut self, low: u32, high: u32) -> u32 {
        Mix { percent: self.percent * self.percent / 100, rng: self.rng }.geometric(low, high)
    }

    fn round(&mut self, hundredths: u64) -> u32 {
        (hundredths / 100) as u32 + u32::from(self.rng.chance((hundredths % 100) as u32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mean(hundredths: u16, mut draw: impl FnMut(&mut Mix) -> u32) -> f64 {
        let mut rng = Rng::new(1, "test");
        let (.., mut mix) = Dial(hundredths).between(&[(); 6], &mut rng);
        (0..4000).map(|_| f64::from(draw(&mut mix))).sum::<f64>() / 4000.0
    }

    #[test]
    fn a_whole_level_mixes_in_nothing_of_the_next() {
        assert_eq!(mean(200, |mix| mix.either(3, 9)), 3.0);
        assert_eq!(mean(200, |mix| mix.linear(3, 9)), 3.0);
        assert_eq!(mean(200, |mix| mix.geometric(3, u32::MAX)), 3.0);
        assert_eq!(mean(500, |mix| mix.late(3, 9)), 3.0);
    }

    #[test]
    fn fractions_are_kept_on_average() {
        assert!((mean(230, |mix| mix.either(0, 1)) - 0.3).abs() < 0.03);
        assert!((mean(225, |mix| mix.linear(2, 0)) - 1.5).abs() < 0.03);
        assert!((mean(250, |mix| mix.geometric(1, 6)) - 6f64.sqrt()).abs() < 0.03);
        assert!((mean(250, |mix| mix.late(1, 16)) - 2.0).abs() < 0.03);
    }

    #[test]
    fn it_stops_at_the_top_level() {
        assert_eq!([0, 499, 501, u16::MAX].map(|number| Dial::new(number).hundredths()), [0, 499, 500, 500]);
        assert_eq!(Level::ALL.map(|level| Dial::from(level).hundredths()), [100, 200, 300, 400, 500]);
    }

    #[test]
    fn it_is_written_as_its_number_and_checked_when_read() {
        assert_eq!(toml::Value::try_from(Dial(275)), Ok(toml::Value::Integer(275)));
        assert_eq!(toml::Value::Integer(500).try_into(), Ok(Dial::MAX));
        let refusal = toml::Value::Integer(501).try_into::<Dial>().unwrap_err();
        assert!(refusal.to_string().contains("from 0 to 500"), "{refusal}");
    }
}
