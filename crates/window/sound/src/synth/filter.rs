use std::f32::consts::PI;

use crate::clip::SAMPLE_RATE;

/// The part of the spectrum that a filter keeps.
#[derive(Clone, Copy)]
pub(super) enum Pass {
    Low,
    Band,
}

/// A state-variable filter with trapezoidal integrators, which stays stable while it is swept.
#[derive(Default)]
pub(super) struct Filter {
    band: f32,
    low: f32,
}

impl Filter {
    const DAMPING: f32 = 1.1;

    pub(super) fn next(&mut self, input: f32, pass: Pass, cutoff_hertz: f32) -> f32 {
        let gain = (PI * cutoff_hertz / SAMPLE_RATE as f32).min(1.4).tan();
        let band = (self.band + gain * (input - self.low)) / (1.0 + gain * (gain + Self::DAMPING));
        let low = self.low + gain * band;
        (self.band, self.low) = (2.0 * band - self.band, 2.0 * low - self.low);
        match pass {
            Pass::Low => low,
            Pass::Band => band,
        }
    }
}
