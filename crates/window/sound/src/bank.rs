//! Every sound that can be played, and sets of their clips.

use std::collections::HashMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::{Effect, clip::Clip, music::Tune};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sound {
    Effect(Effect),
    Tune(Tune),
    /// A tune's take for danger.
    Tense(Tune),
}

impl Sound {
    /// In the order in which a player first needs them.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let tense = Tune::all().filter(|tune| tune.tightens()).map(Self::Tense);
        Effect::all().map(Self::Effect).chain(Tune::all().map(Self::Tune)).chain(tense)
    }

    /// Its file's name in a sound pack, less the extension.
    pub(crate) fn name(self) -> String {
        match self {
            Self::Effect(effect) => effect.name(),
            Self::Tune(tune) => tune.name(),
            Self::Tense(tune) => tune.name() + "_danger",
        }
    }

    pub(crate) fn synthesise(self) -> Clip {
        match self {
            Self::Effect(effect) => effect.synthesise(),
            Self::Tune(tune) => tune.synthesise(),
            Self::Tense(tune) => tune.synthesise_tense(),
        }
    }

    /// The tune that it is a take of.
    pub(crate) const fn tune(self) -> Option<Tune> {
        match self {
            Self::Effect(_) => None,
            Self::Tune(tune) | Self::Tense(tune) => Some(tune),
        }
    }

    /// What a match with no venue plays in its place.
    pub(crate) const fn without_venue(self) -> Self {
        match self {
            Self::Tune(Tune::Venue(_)) => Self::Tune(Tune::Game),
            Self::Tense(Tune::Venue(_)) => Self::Tense(Tune::Game),
            other => other,
        }
    }
}

/// As its place among the built-in sounds.
impl Serialize for Sound {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let place = Self::all().position(|sound| sound == *self);
        place.ok_or_else(|| ser::Error::custom(NOT_BUILT_IN))?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Sound {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::all().nth(usize::deserialize(deserializer)?).ok_or_else(|| de::Error::custom(NOT_BUILT_IN))
    }
}

const NOT_BUILT_IN: &str = "it is not a built-in sound";

/// The clips of the built-in sounds, or of one pack.
#[derive(Default, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bank(pub(crate) HashMap<Sound, Clip>);

impl Bank {
    /// The clip of `sound`. A step that is missing from a rising effect uses the nearest below it,
    /// and a missing take for danger uses the calm one.
    pub(crate) fn get(&self, sound: Sound) -> Option<&Clip> {
        match sound {
            Sound::Effect(effect) => {
                std::iter::successors(Some(effect.in_range()), |effect| effect.step_below())
                    .find_map(|effect| self.0.get(&Sound::Effect(effect)))
            }
            Sound::Tune(_) => self.0.get(&sound),
            Sound::Tense(tune) => self.0.get(&sound).or_else(|| self.0.get(&Sound::Tune(tune))),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::HashSet, f32::consts::TAU, io::Cursor};

    use super::*;
    use crate::{clip::SAMPLE_RATE, decode, wav};

    #[test]
    fn every_sound_is_its_own_and_decodes_and_is_neither_silent_nor_clipped() {
        let mut heard = HashSet::new();
        for sound in Sound::all() {
            let (made, mut file) = (sound.synthesise(), Cursor::new(Vec::new()));
            wav::write(&mut file, &made).unwrap();
            let clip = decode::read(&file.into_inner()[..], 100).unwrap();
            let samples: Vec<f32> = clip.frames().flatten().collect();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            let power = samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32;

            assert_eq!(clip.len(), made.len(), "{sound:?}");
            assert!((0.1..0.9).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(power.sqrt() > 0.01, "{sound:?} is all but silent");
            let jump = (samples[0] - samples[samples.len() - 2]).abs();
            assert!(jump < 0.05, "{sound:?} clicks at its ends by {jump}");
            if sound.tune().is_some() {
                check_loop(sound, &samples, power);
            }
            assert!(heard.insert(clip), "{sound:?} sounds like another");
        }
    }

    /// A tune is about as loud as the others, and has no hole in it, even across its seam.
    fn check_loop(sound: Sound, samples: &[f32], power: f32) {
        assert!((0.08..0.2).contains(&power.sqrt()), "{sound:?} has a level of {}", power.sqrt());
        let tenth = 2 * SAMPLE_RATE as usize / 10;
        for part in samples.rchunks_exact(tenth) {
            assert!(part.iter().any(|sample| sample.abs() > 0.005), "{sound:?} falls silent");
        }
    }

    /// The MIDI note that is strongest in the first quarter of a second.
    fn strongest_note(effect: Effect) -> u32 {
        let clip = effect.synthesise();
        let strength = |note: u32| {
            let step = TAU * 440.0 * ((note as f32 - 69.0) / 12.0).exp2() / SAMPLE_RATE as f32;
            let frames = clip.frames().take(SAMPLE_RATE as usize / 4).enumerate();
            let (sines, cosines) = frames.fold((0.0_f32, 0.0_f32), |(sines, cosines), (index, [left, _])| {
                let (sine, cosine) = (step * index as f32).sin_cos();
                (sines + left * sine, cosines + left * cosine)
            });
            sines.hypot(cosines) as u32
        };
        (60..112).max_by_key(|&note| strength(note)).unwrap()
    }

    #[test]
    fn links_and_ren_rise_with_every_step() {
        for (effect, steps) in [(Effect::Link as fn(u32) -> Effect, 19), (Effect::Ren, 15)] {
            let notes: Vec<_> = (1..=steps).map(|step| strongest_note(effect(step))).collect();
            assert!(notes.is_sorted_by(|lower, higher| lower < higher), "{notes:?}");
        }
    }

    #[test]
    fn the_manual_names_every_file() {
        let manual = include_str!("../../../../docs/modding/packs.md");
        for sound in Sound::all() {
            let later_step = matches!(sound, Sound::Effect(effect) if effect.step_below().is_some());
            let name = format!("`{}`", sound.name());
            let is_take = matches!(sound, Sound::Tense(tune) if tune != Tune::Game);
            assert!(later_step || is_take || manual.contains(&name), "{name} is missing");
        }
    }
}
