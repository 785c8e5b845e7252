//! The attacks that practice games face.

use std::collections::VecDeque;

use chainfall_rules::{
    Rng, Rules, Style,
    mino::{Field, WIDTH},
};

use super::plan::is_modern;

/// An echo comes back after this many lessons, when it has nothing to do with the field any more.
const ECHO_LESSONS: usize = 500;

/// An opponent with no board.
#[derive(Default)]
pub(super) struct Partner {
    /// Its back-to-backs.
    charge: u32,
    /// For duels: what the learner itself sent in each lesson, and the back-to-backs that this left it.
    /// Played back, they have the bursts and the lulls of a real opponent.
    echo: Option<VecDeque<(u8, u8)>>,
    /// Now and then it makes attacks up instead, as not every opponent plays like the learner.
    improvises: bool,
}

impl Partner {
    pub(super) fn echoing() -> Self {
        Self { echo: Some(VecDeque::new()), ..Self::default() }
    }

    pub(super) const fn is_echo(&self) -> bool {
        self.echo.is_some()
    }

    pub(super) fn hear(&mut self, sent: u16, charge: u8) {
        if let Some(echo) = &mut self.echo {
            echo.push_back((sent.min(40) as u8, charge));
        }
    }

    pub(super) const fn threat(&self, rules: &Rules) -> u32 {
        rules.mino_attack.surge(self.charge)
    }

    /// What arrives over the length of one search.
    pub(super) fn attack(&mut self, style: Option<Style>, rules: &Rules, rng: &mut Rng) -> u8 {
        let echo = self.echo.as_mut().filter(|echo| echo.len() >= ECHO_LESSONS);
        if let Some((lines, charge)) = echo.and_then(VecDeque::pop_front) {
            self.improvises ^= rng.chance(1);
            if !self.improvises {
                self.charge = charge.into();
                return lines;
            }
        }
        let (percent, least, spread) = match style {
            None => (1, 1, 8),
            Some(Style::Mino) if is_modern(rules) => return self.modern_attack(rules, rng),
            Some(Style::Mino) if rng.chance(7) => (100, 7, 5),
            Some(Style::Mino) => (50, 1, 6),
            Some(Style::Puyo) if rng.chance(7) => (100, 6, 14),
            Some(Style::Puyo) => (20, 1, 4),
        };
        if rng.chance(percent) { (least + rng.below(spread)) as u8 } else { 0 }
    }

    /// Small attacks that charge a surge, now and then the surge, and seldom a REN.
    fn modern_attack(&mut self, rules: &Rules, rng: &mut Rng) -> u8 {
        let lines = if rng.chance(11) {
            let surge = self.threat(rules).min(30);
            self.charge = 0;
            surge + rng.below(6)
        } else if rng.chance(3) {
            7 + rng.below(8)
        } else if rng.chance(65) {
            self.charge += 1 + rng.below(2);
            1 + rng.below(6)
        } else {
            0
        };
        lines as u8
    }

    /// The most ticks by which an attack shows before it is ready.
    pub(super) fn warning(&self, rules: &Rules) -> u64 {
        if self.is_echo() || is_modern(rules) { 70 } else { 110 }
    }

    /// So many `lines` of its garbage.
    pub(super) fn garbage(&self, mut lines: u32, rules: &Rules, rng: &mut Rng) -> Field {
        let mut field = Field::default();
        if !(self.is_echo() && rules.garbage.hole_per_attack) {
            let _ = field.raise_garbage(lines, rng, &rules.garbage);
            return field;
        }
        // The lines of one lesson were several attacks.
        while lines > 0 {
            let (attack, hole) = (lines.min(1 + rng.below(5)), rng.below(WIDTH as u32));
            (0..attack).for_each(|_| _ = field.raise_line(hole as usize));
            lines -= attack;
        }
        field
    }
}
