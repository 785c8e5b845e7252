//! What is coming to a board.

use serde::{Deserialize, Serialize};

use crate::{Rng, Rules, Style, mino};

/// When an attack in a tray may land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Readiness {
    /// After the receiver's next lock.
    Ready,
    /// Once the sender's chain has ended.
    AfterChain,
    /// After this many more ticks.
    AfterTicks(u32),
}

/// One attack in a tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Incoming {
    /// Jammers on a puyo board, lines on a mino board.
    pub amount: u64,
    /// The sender's seat, from 0.
    pub from: usize,
    /// The sender's style.
    pub from_style: Style,
    /// When it may land.
    pub readiness: Readiness,
    /// Under `garbage.hole_per_attack`, the hole of those of its lines that have risen.
    #[serde(default)]
    hole: Option<u8>,
}

impl Incoming {
    /// An attack of `amount` in the receiver's unit.
    pub const fn new(amount: u64, from: usize, from_style: Style, readiness: Readiness) -> Self {
        Self { amount, from, from_style, readiness, hole: None }
    }

    /// Whether it lands after the next lock.
    pub fn is_ready(&self) -> bool {
        self.readiness == Readiness::Ready
    }
}

/// The attacks waiting to land on one board, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tray(Vec<Incoming>);

impl Tray {
    /// Each attack, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &Incoming> {
        self.0.iter()
    }

    /// Everything in the tray.
    pub fn total(&self) -> u64 {
        self.iter().fold(0, |sum, attack| sum.saturating_add(attack.amount))
    }

    /// The part that is ready to land.
    pub fn ready(&self) -> u64 {
        self.iter()
            .filter(|attack| attack.is_ready())
            .fold(0, |sum, attack| sum.saturating_add(attack.amount))
    }

    /// Adds the newest attack.
    pub fn push(&mut self, attack: Incoming) {
        match self.0.last_mut() {
            _ if attack.amount == 0 => {}
            Some(last) if Incoming { amount: attack.amount, ..*last } == attack => {
                last.amount = last.amount.saturating_add(attack.amount);
            }
            _ => self.0.push(attack),
        }
    }

    /// The same, but it never joins the attack before it, and so gets a hole of its own.
    pub fn push_apart(&mut self, attack: Incoming) {
        self.0.extend(Some(attack).filter(|attack| attack.amount > 0));
    }

    /// Cancels up to `amount`, oldest first, and returns how much was cancelled.
    pub fn offset(&mut self, amount: u64) -> u64 {
        self.take(amount, |attack, _| attack.amount)
    }

    /// Removes and returns what lands at one time on a board of `style`.
    pub fn take_landing(&mut self, style: Style, rules: &Rules) -> u32 {
        self.take_ready(style, rules, |_, _| {})
    }

    /// Moves what rises at one time into `field`. Returns how many lines that is, and whether they fitted.
    pub fn raise_into(&mut self, field: &mut mino::Field, rng: &mut Rng, rules: &Rules) -> (u32, bool) {
        if !rules.garbage.hole_per_attack {
            let lines = self.take_landing(Style::Mino, rules);
            return (lines, lines == 0 || field.raise_garbage(lines, rng, &rules.garbage));
        }
        let mut fits = true;
        let lines = self.take_ready(Style::Mino, rules, |attack, lines| {
            let hole = *attack.hole.get_or_insert_with(|| rng.below(mino::WIDTH as u32) as u8);
            (0..lines).for_each(|_| fits &= field.raise_line(hole.into()));
        });
        (lines, fits)
    }

    fn take_ready(&mut self, style: Style, rules: &Rules, mut land: impl FnMut(&mut Incoming, u64)) -> u32 {
        let (most, mut from_puyo) = match style {
            Style::Puyo => (rules.jammer.max_fall, u64::MAX),
            Style::Mino => (rules.garbage.max_rise, rules.garbage.max_rise_from_puyo.into()),
        };
        let taken = self.take(most.into(), |attack, left| {
            let share = match attack.from_style {
                _ if !attack.is_ready() => 0,
                Style::Mino => attack.amount.min(left),
                Style::Puyo => {
                    let share = attack.amount.min(left).min(from_puyo);
                    from_puyo -= share;
                    share
                }
            };
            if share > 0 {
                land(attack, share);
            }
            share
        });
        taken as u32
    }

    /// Lets one tick pass for the attacks that are on a timer.
    pub fn tick(&mut self) {
        for attack in &mut self.0 {
            attack.readiness = match attack.readiness {
                Readiness::AfterTicks(0 | 1) => Readiness::Ready,
                Readiness::AfterTicks(ticks) => Readiness::AfterTicks(ticks - 1),
                other => other,
            };
        }
    }

    /// Makes ready what the chain of seat `from` has sent.
    pub fn end_chain(&mut self, from: usize) {
        for attack in &mut self.0 {
            if attack.from == from && attack.readiness == Readiness::AfterChain {
                attack.readiness = Readiness::Ready;
            }
        }
    }

    fn take(&mut self, most: u64, mut available: impl FnMut(&mut Incoming, u64) -> u64) -> u64 {
        let mut left = most;
        self.0.retain_mut(|attack| {
            let share = available(attack, left).min(left);
            left -= share;
            attack.amount -= share;
            attack.amount > 0
        });
        most - left
    }
}
