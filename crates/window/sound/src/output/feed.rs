//! The mixer's frames, at a device's rate and on its channels.

use cpal::{FromSample, Sample};

use super::Speaker;
use crate::clip::{Frame, SAMPLE_RATE, blend};

/// Frames mixed under one lock. A new effect waits for at most so many: a third of a millisecond.
const BLOCK: usize = 16;

pub(super) struct Feed {
    speaker: Speaker,
    channels: usize,
    /// The mixer's frames to one of the device's.
    stride: f64,
    block: [Frame; BLOCK],
    taken: usize,
    /// The two frames that the device is between, and how far it is from the first.
    between: [Frame; 2],
    place: f64,
}

impl Feed {
    pub(super) fn new(speaker: Speaker, rate: u32, channels: u16) -> Self {
        Self {
            speaker,
            channels: channels.max(1).into(),
            stride: f64::from(SAMPLE_RATE) / f64::from(rate.max(1)),
            block: [[0.0; 2]; BLOCK],
            taken: BLOCK,
            between: [[0.0; 2]; 2],
            place: 2.0,
        }
    }

    /// Writes interleaved samples. Any channels beyond the front two are silent.
    pub(super) fn fill<S: Sample + FromSample<f32>>(&mut self, samples: &mut [S]) {
        for channels in samples.chunks_mut(self.channels) {
            let [left, right] = self.next_for_device();
            let front = if self.channels == 1 { [left.midpoint(right), 0.0] } else { [left, right] };
            for (channel, sample) in channels.iter_mut().enumerate() {
                *sample = S::from_sample(front.get(channel).copied().unwrap_or_default());
            }
        }
    }

    fn next_for_device(&mut self) -> Frame {
        while self.place >= 1.0 {
            self.between = [self.between[1], self.next_mixed()];
            self.place -= 1.0;
        }
        let frame = blend(self.between, self.place as f32);
        self.place += self.stride;
        frame
    }

    fn next_mixed(&mut self) -> Frame {
        if self.taken == BLOCK {
            self.speaker.mixer().fill(&mut self.block);
            self.taken = 0;
        }
        self.taken += 1;
        self.block[self.taken - 1]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What a device gets of 10 ms at half of full scale, all on the left.
    fn heard(rate: u32, channels: u16) -> Vec<f32> {
        let speaker = Speaker::default();
        speaker.mixer().play(std::iter::repeat_n([0.5; 2], 480).collect(), 1.0, -1.0);
        let (mut feed, mut samples) = (Feed::new(speaker, rate, channels), vec![1.0; 12_000]);
        samples.chunks_mut(7 * usize::from(channels)).for_each(|part| feed.fill(part));
        samples
    }

    #[test]
    fn an_effect_starts_at_once_and_keeps_its_length_at_every_rate() {
        for rate in [16_000, 44_100, 48_000, 192_000] {
            let samples = heard(rate, 2);
            let sounding = samples.as_chunks().0.iter().take_while(|&&[left, _]| left > 0.24).count();
            assert!(sounding.abs_diff(rate as usize / 100) <= 1, "{sounding} frames at {rate} Hz");
            assert_eq!(samples[samples.len() - 2..], [0.0; 2]);
        }
    }

    #[test]
    fn mono_gets_both_sides_and_surround_only_its_front() {
        let percent = |channels| heard(48_000, channels).into_iter().map(|it| (it * 100.0).round() as u8);
        assert!(percent(1).take(2).eq([25, 25]));
        assert!(percent(6).take(7).eq([50, 0, 0, 0, 0, 0, 50]));
    }
}
