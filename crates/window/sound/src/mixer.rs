//! Adds up everything that is sounding.
//!
//! The whole game is one endless stream, so a sound costs no entity, and one limiter can keep a
//! pile of effects from clipping. With no device nothing drains the mixer, and its caps bound it.

use crate::clip::{Clip, Frame, SAMPLE_RATE, pan_gains};

/// The most effects at once. One more silences the oldest.
const MAX_EFFECTS: usize = 32;
/// The limiter holds the output below this.
const CEILING: f32 = 0.95;
/// How far the music's level, or the limiter's recovery, moves in one frame: all the way in 0.4 s.
const FADE_STEP: f32 = 2.5 / SAMPLE_RATE as f32;

struct Voice {
    clip: Clip,
    position: usize,
    gains: Frame,
}

#[derive(Default)]
struct Music {
    clip: Clip,
    position: usize,
    level: f32,
}

#[derive(Default)]
pub(crate) struct Mixer {
    effects: Vec<Voice>,
    music: Music,
    wanted_music: Clip,
    wanted_level: f32,
    /// How far the limiter has turned the output down, from 0.
    reduction: f32,
}

impl Mixer {
    pub(crate) fn play(&mut self, clip: Clip, volume: f32, pan: f32) {
        if self.effects.len() == MAX_EFFECTS {
            self.effects.remove(0);
        }
        self.effects.push(Voice { clip, position: 0, gains: pan_gains(pan).map(|side| side * volume) });
    }

    pub(crate) fn stop_effects(&mut self) {
        self.effects.clear();
    }

    /// Fades to `volume`. A different clip starts from its top once the old one has faded out.
    pub(crate) fn set_music(&mut self, clip: &Clip, volume: f32) {
        self.wanted_music = clip.clone();
        self.wanted_level = volume;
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
            self.reduction = (self.reduction - FADE_STEP).max(needed);
            *frame = frame.map(|sample| sample * (1.0 - self.reduction));
        }
    }

    fn next_music(&mut self) -> Frame {
        let music = &mut self.music;
        let changing = !music.clip.is(&self.wanted_music);
        if changing && music.level <= 0.0 {
            *music = Music { clip: self.wanted_music.clone(), position: 0, level: self.wanted_level };
        } else {
            let target = if changing { 0.0 } else { self.wanted_level };
            music.level += (target - music.level).clamp(-FADE_STEP, FADE_STEP);
        }
        let frame = music.clip.frame(music.position).unwrap_or_default();
        music.position = (music.position + 1) % music.clip.len().max(1);
        frame.map(|sample| sample * music.level)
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
        mixer.set_music(&steady(0.5, 7), 1.0);
        assert!(listen(&mut mixer, 100).iter().all(|frame| frame[0] > 0.49));
        mixer.set_music(&steady(-0.5, 7), 0.5);
        let heard = listen(&mut mixer, SAMPLE_RATE as usize);
        assert!((0.1..0.4).contains(&heard[heard.len() / 5][0]));
        assert!((heard[heard.len() - 1][0] + 0.25).abs() < 0.001);
    }
}
