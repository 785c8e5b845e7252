//! The babble of each cry, and its rise and fall.

use chainfall_cast::{Cry, Voice};
use chainfall_rules::Rng;

use super::{
    syllable::Syllable,
    throat::{self, Inflection},
};
use crate::{clip::Clip, synth::Track};

/// No cry peaks above this, however sharp its timbre.
const MOST_PEAK: f32 = 0.8;

struct Script {
    /// Each voice keeps to one of these, so that two characters seldom say the same.
    wordings: [&'static str; 4],
    /// For each syllable: the semitones from the voice's pitch at its start and its end, and the seconds
    /// that it is drawn out by.
    contour: &'static [(f32, f32, f32)],
    level: f32,
}

fn script(cry: Cry) -> Script {
    match cry {
        Cry::Attack => Script {
            wordings: ["e ya", "ho i", "to ya", "pi ka"],
            contour: &[(0.0, 2.0, 0.0), (6.0, 4.0, 0.03)],
            level: 0.26,
        },
        Cry::BigAttack => Script {
            wordings: ["ho ra ya", "ta ka ra", "pi ro pa", "mu ki ya"],
            contour: &[(0.0, 1.0, 0.0), (3.0, 4.0, 0.0), (7.0, 9.0, 0.14)],
            level: 0.3,
        },
        Cry::Finisher => Script {
            wordings: ["ta ri ka ya", "po ro mi pa", "ku ru ri ha", "ne ko to wa"],
            contour: &[(-2.0, 0.0, 0.05), (2.0, 3.0, 0.0), (5.0, 7.0, 0.0), (9.0, 13.0, 0.32)],
            level: 0.33,
        },
        Cry::Flinch => {
            Script { wordings: ["kya", "pi", "wa", "hya"], contour: &[(11.0, 1.0, 0.09)], level: 0.28 }
        }
        Cry::Fret => Script {
            wordings: ["a wa wa wa", "ha wa wa wa", "o ro ro ro", "mi yu mi yu"],
            contour: &[(5.0, 4.0, 0.0), (3.0, 2.0, 0.0), (5.0, 4.0, 0.0), (3.0, 1.0, 0.05)],
            level: 0.2,
        },
        Cry::Win => Script {
            wordings: ["ya pa ra pi", "wa ha ha i", "ra ri ra ho", "ti ri pi ya"],
            contour: &[(4.0, 5.0, 0.04), (0.0, 0.0, 0.0), (7.0, 7.0, 0.0), (12.0, 12.0, 0.26)],
            level: 0.3,
        },
        Cry::Lose => Script {
            wordings: ["hu e e", "mo nyo o", "a wa u", "ku yu u"],
            contour: &[(4.0, 3.0, 0.06), (1.0, 0.0, 0.06), (-1.0, -7.0, 0.42)],
            level: 0.22,
        },
        _ => Script {
            wordings: ["ya ho", "pi yo", "ha ro", "nya o"],
            contour: &[(3.0, 5.0, 0.02), (0.0, 5.0, 0.12)],
            level: 0.25,
        },
    }
}

pub(super) fn synthesise(voice: Voice, cry: Cry) -> Clip {
    let Script { wordings, contour, level } = script(cry);
    let mut rng = Rng::new((voice.pitch() * voice.pace()) as u64, &format!("{cry:?}"));
    let wording = wordings[rng.below(wordings.len() as u32) as usize];
    let (mut track, mut start, mut loudest) = (Track::default(), 0.0, 0.0_f32);
    for (letters, &(from, to, longer)) in wording.split(' ').zip(contour) {
        let seconds = voice.pace().recip() + longer;
        let samples = throat::utter(voice, &Syllable::spelt(letters), &Inflection { from, to, seconds });
        loudest = samples.iter().fold(loudest, |most, sample| most.max(sample.abs()));
        track.add(start, &samples, 1.0, 0.0);
        start += seconds;
    }
    // Every timbre has the same power, which equal peaks would undo.
    track.finish((loudest * level).min(MOST_PEAK))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use chainfall_cast::Timbre;

    use super::*;
    use crate::clip::{SAMPLE_RATE, frames_in};

    fn samples(voice: Voice, cry: Cry) -> Vec<f32> {
        synthesise(voice, cry).frames().map(|[left, _]| left).collect()
    }

    #[test]
    fn every_wording_has_a_syllable_for_each_step_of_its_contour() {
        for Script { wordings, contour, .. } in Cry::ALL.iter().copied().map(script) {
            assert!(wordings.iter().all(|it| it.split(' ').count() == contour.len()), "{wordings:?}");
        }
    }

    #[test]
    fn every_cry_at_the_ends_of_the_ranges_is_short_and_its_own_and_of_a_like_level() {
        let mut heard = HashSet::new();
        for &timbre in Timbre::ALL {
            for (pitch, pace, wobble) in [(80.0, 16.0, 0.0), (400.0, 9.0, 30.0), (1200.0, 4.0, 100.0)] {
                let voice = Voice::new(pitch, pace, wobble, timbre).unwrap();
                for &cry in Cry::ALL {
                    let (samples, name) = (samples(voice, cry), format!("{cry:?} of {voice:?}"));
                    let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
                    let power = samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32;
                    assert!((frames_in(0.1)..frames_in(1.5)).contains(&samples.len()), "{name}");
                    assert!(peak < 0.81, "{name} peaks at {peak}");
                    assert!((0.06..0.25).contains(&power.sqrt()), "{name} has a level of {}", power.sqrt());
                    assert!(samples[0].abs().max(samples[samples.len() - 1].abs()) < 0.01, "{name} clicks");
                    assert!(heard.insert(Vec::from_iter(samples.iter().map(|it| it.to_bits()))), "{name}");
                }
            }
        }
    }

    /// The pitch a `share` of the way through, in semitones from 300 Hz, by the delay that best repeats it.
    fn semitones(samples: &[f32], share: f32) -> f32 {
        let (part, span) = (&samples[(samples.len() as f32 * share) as usize..], frames_in(0.01));
        let unlikeness = |delay: usize| (0..span).map(|at| (part[at] - part[at + delay]).abs()).sum::<f32>();
        let least = (60..260).map(unlikeness).fold(f32::INFINITY, f32::min);
        // Twice the period repeats it too.
        let period = (60..260).find(|&delay| unlikeness(delay) < least + 0.03 * span as f32).unwrap();
        12.0 * (SAMPLE_RATE as f32 / period as f32 / 300.0).log2()
    }

    #[test]
    fn a_finisher_rises_from_the_voices_pitch_and_a_loss_falls() {
        let voice = Voice::new(300.0, 8.0, 0.0, Timbre::Soft).unwrap();
        let ends = |cry| [0.1, 0.85].map(|share| semitones(&samples(voice, cry), share));
        let ([start, top], [sigh, bottom]) = (ends(Cry::Finisher), ends(Cry::Lose));
        assert!(start.abs() < 2.5 && top > 10.0, "{start} {top}");
        assert!(sigh > 2.0 && bottom < -3.0, "{sigh} {bottom}");
    }
}
