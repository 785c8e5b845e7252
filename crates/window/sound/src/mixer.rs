//! Adds up everything that is sounding.
//!
//! The whole game is one endless stream, so a sound costs no entity, and one limiter can keep a
//! pile of effects from clipping. With no device nothing drains the mixer, and its caps bound it.

use crate::{
    clip::{Clip, Frame, SAMPLE_RATE},
    mixing::{CEILING, FADE_SECONDS, Fader, MAX_EFFECTS, Start, effect_gains},
    music::Tune,
};

const FRAME_SECONDS: f32 = 1.0 / SAMPLE_RATE as f32;

struct Voice {
    clip: Clip,
    position: usize,
    gains: Frame,
}

#[derive(Default)]
pub(crate) struct Mixer {
    effects: Vec<Voice>,
    music: Fader,
    music_position: usize,
    /// How far the limiter has turned the output down, from 0.
    reduction: f32,
}

impl Mixer {
    pub(crate) fn play(&mut self, clip: Clip, volume: f32, pan: f32) {
        if self.effects.len() == MAX_EFFECTS {
            self.effects.remove(0);
        }
        self.effects.push(Voice { clip, position: 0, gains: effect_gains(volume, pan) });
    }

    pub(crate) fn stop_effects(&mut self) {
        self.effects.clear();
    }

    pub(crate) fn set_music(&mut self, tune: Tune, clip: &Clip, volume: f32) {
        self.music.want(tune, clip, volume);
    }

    /// Writes the next frames.
    pub(crate) fn fill(&mut self, block: &mut [Frame]) {
        for frame in block.iter_mut() {
            *frame = self.next_music();
        }
        self.effects.retain_mut(|voice| {
            let rest = (voice.position..).map_while(|index| voice.clip.frame(index));
            for (frame, [left, right]) in block.iter_mut().zip(rest) {
                *frame = [frame[0] + left * voice.gains[0], frame[1] + right * voice.gains[1]];
            }
            voice.position += block.len();
            voice.position < voice.clip.len()
        });
        for frame in block {
            let needed = 1.0 - CEILING / frame[0].abs().max(frame[1].abs()).max(CEILING);
            self.reduction = (self.reduction - FRAME_SECONDS / FADE_SECONDS).max(needed);
            *frame = frame.map(|sample| sample * (1.0 - self.reduction));
        }
    }

    fn next_music(&mut self) -> Frame {
        let old_length = self.music.clip.len().max(1) as u64;
        self.music_position = match self.music.advance(FRAME_SECONDS) {
            None => self.music_position,
            Some(Start::Top) => 0,
            Some(Start::SamePlace) => {
                (self.music_position as u64 * self.music.clip.len() as u64 / old_length) as usize
            }
        };
        let Fader { clip, level, .. } = &self.music;
        let frame = clip.frame(self.music_position).unwrap_or_default();
        self.music_position = (self.music_position + 1) % clip.len().max(1);
        frame.map(|sample| sample * level)
    }

    #[cfg(test)]
    pub(crate) fn effects_sounding(&self) -> usize {
        self.effects.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steady(level: f32, frames: usize) -> Clip {
        std::iter::repeat_n([level; 2], frames).collect()
    }

    fn listen(mixer: &mut Mixer, frames: usize) -> Vec<Frame> {
        let mut block = vec![[0.0; 2]; frames];
        mixer.fill(&mut block);
        block
    }

    #[test]
    fn an_effect_is_panned_and_ends() {
        let mut mixer = Mixer::default();
        mixer.play(steady(0.5, 10), 1.0, -0.6);
        let heard = listen(&mut mixer, 11);
        assert!(heard[9][0] > 2.0 * heard[9][1] && heard[9][1] > 0.0);
        assert_eq!((heard[10], mixer.effects_sounding()), ([0.0; 2], 0));
    }

    #[test]
    fn a_pile_of_effects_is_bounded_and_does_not_clip() {
        let mut mixer = Mixer::default();
        for _ in 0..1000 {
            mixer.play(steady(0.9, 100), 1.0, 0.0);
        }
        assert_eq!(mixer.effects_sounding(), MAX_EFFECTS);
        assert!(listen(&mut mixer, 100).as_flattened().iter().all(|sample| (0.9..0.96).contains(sample)));
    }

    #[test]
    fn music_loops_and_fades_out_before_the_next_tune() {
        let mut mixer = Mixer::default();
        mixer.set_music(Tune::Menu, &steady(0.5, 7), 1.0);
        assert!(listen(&mut mixer, 100).iter().all(|frame| frame[0] > 0.49));
        mixer.set_music(Tune::Game, &steady(-0.5, 7), 0.5);
        let heard = listen(&mut mixer, SAMPLE_RATE as usize);
        assert!((0.1..0.4).contains(&heard[heard.len() / 5][0]));
        assert!((heard[heard.len() - 1][0] + 0.25).abs() < 0.001);
    }

    #[test]
    fn another_take_of_a_tune_carries_on_from_the_same_place_without_a_click() {
        let second = SAMPLE_RATE as usize;
        // Each sample says how far through its clip it is.
        let ramp = |frames: usize| (0..frames).map(|at| [at as f32 / frames as f32; 2]).collect::<Clip>();
        let mut mixer = Mixer::default();
        mixer.set_music(Tune::Game, &ramp(10 * second), 1.0);
        listen(&mut mixer, 5 * second);
        mixer.set_music(Tune::Game, &ramp(5 * second), 1.0);
        let heard = listen(&mut mixer, second);
        let expected = (5.0 + FADE_SECONDS) / 10.0 + (1.0 - FADE_SECONDS) / 5.0;
        assert!((heard[second - 1][0] - expected).abs() < 0.01, "{:?}", heard[second - 1]);
        assert!(heard.windows(2).all(|pair| (pair[0][0] - pair[1][0]).abs() < 0.001));
    }
}
