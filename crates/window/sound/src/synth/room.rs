use crate::clip::{Frame, frames_in};

/// A reverb: four delay lines of unrelated lengths that feed each other.
pub(super) struct Room {
    lines: [Vec<f32>; 4],
    /// Each line's last output, for the low-pass that makes high notes die first.
    dulled: [f32; 4],
    now: usize,
}

impl Room {
    /// How long it rings audibly.
    pub(super) const TAIL_SECONDS: f32 = 0.8;

    pub(super) fn new() -> Self {
        let lines = [0.0297, 0.0419, 0.0533, 0.0671].map(|seconds| vec![0.0; frames_in(seconds)]);
        Self { lines, dulled: [0.0; 4], now: 0 }
    }

    /// The reflections that are heard while `input` sounds.
    pub(super) fn next(&mut self, input: f32) -> Frame {
        for (dulled, line) in self.dulled.iter_mut().zip(&self.lines) {
            *dulled += 0.45 * (line[self.now % line.len()] - *dulled);
        }
        let [a, b, c, d] = self.dulled;
        let mixed = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
        for (line, mixed) in self.lines.iter_mut().zip(mixed) {
            let slot = self.now % line.len();
            // The offset is inaudible, and keeps a silent room from computing with denormals.
            line[slot] = input + 0.36 * mixed + 1e-12;
        }
        self.now += 1;
        [0.5 * (a - d), 0.5 * (b - c)]
    }
}
