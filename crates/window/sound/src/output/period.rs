//! How much a device is given at a time: as little as it keeps up with.

/// In frames of 48 kHz, so from 2.7 to 43 ms. PipeWire crackles on any but a power of two.
const SHORTEST: u32 = 128;
const LONGEST: u32 = 2048;
/// Trouble adds strain, and each clean look takes 1 away. At this much the period doubles.
const STRAIN_LIMIT: u32 = 300;
/// The clean looks in a row after which a shorter period is tried.
const FIRST_PATIENCE: u32 = 200;

/// How a stream has done since the last look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Health {
    Playing,
    Glitched,
    Idle,
    Broken,
}

pub(super) struct Period {
    pub(super) frames: u32,
    strain: u32,
    clean_looks: u32,
    patience: u32,
    last_change_shortened: bool,
}

impl Default for Period {
    fn default() -> Self {
        Self {
            frames: SHORTEST,
            strain: 0,
            clean_looks: 0,
            patience: FIRST_PATIENCE,
            last_change_shortened: false,
        }
    }
}

impl Period {
    /// Takes in one look, and says whether the period has changed.
    pub(super) fn adapt(&mut self, health: Health) -> bool {
        self.clean_looks = if health == Health::Playing { self.clean_looks.saturating_add(1) } else { 0 };
        self.strain = STRAIN_LIMIT.min(match health {
            Health::Playing => self.strain.saturating_sub(1),
            // Some drivers answer too short a period by stalling, or by failing.
            Health::Idle => self.strain + 10,
            Health::Glitched => self.strain + 50,
            Health::Broken => self.strain + 100,
        });
        let lengthen = self.strain == STRAIN_LIMIT && self.frames < LONGEST;
        let shorten = self.clean_looks >= self.patience && self.frames > SHORTEST;
        if !lengthen && !shorten {
            return false;
        }
        // Each change is a short gap in the sound, so a try that failed is not soon repeated.
        let failed_try = lengthen && self.last_change_shortened;
        *self = Self {
            frames: if lengthen { self.frames * 2 } else { self.frames / 2 },
            patience: self.patience.saturating_mul(if failed_try { 4 } else { 1 }),
            last_change_shortened: shorten,
            ..Self::default()
        };
        true
    }
}

#[cfg(test)]
mod tests {
    use super::{Health::*, *};

    fn after(period: &mut Period, looks: u32, health: Health) -> u32 {
        (0..looks).for_each(|_| _ = period.adapt(health));
        period.frames
    }

    #[test]
    fn only_lasting_trouble_lengthens_it() {
        let mut period = Period::default();
        for (looks, health) in [(5, Glitched), (25, Idle), (2, Broken)] {
            assert_eq!(after(&mut period, looks, health), 128);
            after(&mut period, 250, Playing);
        }
        assert_eq!(after(&mut period, 6, Glitched), 256);
        assert_eq!(after(&mut period, 3, Broken), 512);
        assert_eq!(after(&mut period, 1000, Glitched), 2048);
    }

    #[test]
    fn it_shortens_again_but_less_readily_after_a_failed_try() {
        let mut period = Period::default();
        assert_eq!(after(&mut period, 12, Glitched), 512);
        assert_eq!(after(&mut period, 400, Playing), 128);
        assert_eq!(after(&mut period, 6, Glitched), 256);
        assert_eq!(after(&mut period, 799, Playing), 256);
        assert_eq!(after(&mut period, 1, Playing), 128);
    }
}
