//! The network in floating point, and one step of gradient descent on it.

use chainfall_bot::mino::training::{
    FEATURES, HIDDEN, LINE, Marks, Network, PLANS, RIVALS, ROWS, Sample, WEIGHT_ONE,
};
use chainfall_rules::{Rng, puyo::Instructions};

type Row = [f32; HIDDEN];

/// How much of the error that rivals share is ignored. It is mostly luck, and never changes a choice.
const SHARED_ERROR_IGNORED: f32 = 0.85;
/// The largest error that one sample may teach, in lines.
const MOST_ERROR: f32 = 8.0;
const SIEVE_RATE: f32 = 0.02;

pub struct Learner {
    /// As in the file. It leaves the tactics alone.
    rows: Vec<Row>,
    /// A slow average of `rows`, which plays better than they do.
    averaged: Vec<Row>,
    /// How often each feature is seen, so that rare features take longer steps.
    activity: Vec<f32>,
    recent: Vec<f32>,
    steps: u32,
}

impl Learner {
    /// Small random weights.
    pub fn blank(rng: &mut Rng) -> Self {
        let mut rows = vec![[0.0; HIDDEN]; FEATURES + PLANS];
        for (index, row) in rows.iter_mut().enumerate() {
            for (unit, weight) in row.iter_mut().enumerate() {
                let noise = rng.below(2001) as f32 / 1000.0 - 1.0;
                let sign = if unit % 2 == 0 { 1.0 } else { -1.0 };
                *weight = if index < FEATURES { 0.003 + 0.04 * noise } else { 0.3 * sign };
            }
        }
        rows.resize(ROWS, [0.0; HIDDEN]);
        Self::with_rows(rows)
    }

    /// Goes on from a file of weights.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let read = |row: [i16; HIDDEN]| row.map(|weight| f32::from(weight) / WEIGHT_ONE as f32);
        Some(Self::with_rows(Network::from_bytes(bytes)?.rows().map(read).collect()))
    }

    fn with_rows(rows: Vec<Row>) -> Self {
        let (activity, recent) = (vec![0.1; FEATURES], vec![0.0; FEATURES]);
        Self { averaged: rows.clone(), rows, activity, recent, steps: 0 }
    }

    /// Moves the average `share` of the way to the present weights, and gives it as the game stores it.
    pub fn publish(&mut self, share: f32) -> Vec<u8> {
        for (activity, recent) in self.activity.iter_mut().zip(&mut self.recent) {
            *activity += 0.1 * (std::mem::take(recent) / self.steps.max(1) as f32 - *activity);
        }
        self.steps = 0;
        let pairs = self.averaged.as_flattened_mut().iter_mut().zip(self.rows.as_flattened());
        let store = |(average, weight): (&mut f32, &f32)| {
            *average += share * (weight - *average);
            ((*average * WEIGHT_ONE as f32).round() as i16).to_le_bytes()
        };
        pairs.flat_map(store).collect()
    }

    /// One step of logistic regression on whether a move with these `marks` was kept.
    pub fn learn_sieve(&mut self, marks: Marks, was_kept: bool) {
        let weights = self.rows[FEATURES + PLANS..].as_flattened_mut();
        let odds: f32 = marks.iter().map(|&mark| weights[mark]).sum();
        let error = f32::from(was_kept) - 1.0 / (1.0 + (-odds).exp());
        marks.iter().for_each(|&mark| weights[mark] += SIEVE_RATE * error);
    }

    /// Learns from one `view` of a lesson, and returns the mean squared error between its rivals.
    pub fn learn(&mut self, plan: usize, lesson: &[Sample; RIVALS], view: usize, rate: f32) -> f32 {
        Instructions::fastest().run(
            #[inline(always)]
            || self.descend(plan, lesson, view, rate),
        )
    }

    #[inline(always)]
    fn descend(&mut self, plan: usize, lesson: &[Sample; RIVALS], view: usize, rate: f32) -> f32 {
        let (output, mut hidden) = (self.rows[FEATURES + plan], [[0.0; HIDDEN]; RIVALS]);
        for (hidden, sample) in hidden.iter_mut().zip(lesson) {
            *hidden = self.hidden(&sample.views[view]);
        }
        let errors: [f32; RIVALS] = std::array::from_fn(|rival| {
            let value: f32 = hidden[rival].iter().zip(output).map(|(unit, weight)| unit * weight).sum();
            lesson[rival].value as f32 / LINE as f32 - value
        });
        let shared = errors.iter().sum::<f32>() / RIVALS as f32;
        for ((sample, hidden), error) in lesson.iter().zip(hidden).zip(errors) {
            let error = (error - SHARED_ERROR_IGNORED * shared).clamp(-MOST_ERROR, MOST_ERROR) * rate;
            let push: Row =
                std::array::from_fn(|unit| if hidden[unit] > 0.0 { error * output[unit] } else { 0.0 });
            for feature in sample.views[view].iter().map(|&feature| usize::from(feature)) {
                self.recent[feature] += 1.0;
                add(&mut self.rows[feature], &push, (0.1 / (self.activity[feature] + 0.004)).sqrt());
            }
            add(&mut self.rows[FEATURES + plan], &hidden, 0.03 * error);
            self.steps += 1;
        }
        errors.iter().map(|error| (error - shared).powi(2)).sum::<f32>() / RIVALS as f32
    }

    #[inline(always)]
    fn hidden(&self, features: &[u16]) -> Row {
        let mut sum = [0.0; HIDDEN];
        for &feature in features {
            add(&mut sum, &self.rows[usize::from(feature)], 1.0);
        }
        sum.map(|unit| unit.max(0.0))
    }
}

#[inline(always)]
fn add(row: &mut Row, other: &Row, times: f32) {
    for unit in 0..HIDDEN {
        row[unit] += other[unit] * times;
    }
}
