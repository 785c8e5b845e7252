//! What a mino clear is worth, part by part.

use std::fmt;

use serde::Serialize;

use super::logarithm;
use crate::{
    Rules, Style, entry_or_last,
    mino::{Clear, Spin},
    ruleset::{AttackTable, MinoAttackRules},
    ticks_past,
};

/// A surge goes out as this many attacks.
const SURGE_PARTS: u32 = 3;
/// Where REN multiplies, each step adds one over this.
const REN_SHARE: u64 = 4;
/// The logarithm counts from this REN.
const FIRST_LOGARITHM: u32 = 2;

impl MinoAttackRules {
    /// The ticks by which a round's clock has raised the late multiplier.
    pub fn lateness(&self, elapsed: u64) -> u32 {
        if self.late_ticks == 0 { 0 } else { ticks_past(self.late_seconds, elapsed) }
    }

    /// The lines that ending a run of so many `back_to_backs` releases, before the late multiplier.
    pub const fn surge(&self, back_to_backs: u32) -> u32 {
        if self.surge_from > 0 && back_to_backs >= self.surge_from { back_to_backs } else { 0 }
    }

    /// Whether attacks cancel double on a board that has had so many `locks` before this one, has `sent`
    /// so many lines, and has so many `waiting` in its tray.
    pub const fn cancels_double(&self, locks: u32, sent: u64, waiting: u64) -> bool {
        locks < self.opening_locks && waiting >= sent
    }
}

/// How a clear's REN comes into its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
enum Ren {
    Adds(u32),
    Multiplies(u32),
}

/// The lines of one clear, before conversion, with the terms that they came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ClearAttack {
    /// Released by the run of back-to-backs that it ended.
    pub surge: u32,
    /// For the clear itself.
    pub lines: u32,
    /// For leaving the field empty.
    pub perfect: u32,
    base: u32,
    back_to_back: u32,
    ren: Ren,
    garbage_bonus: u32,
    /// The late multiplier, as a fraction.
    late: (u64, u64),
}

impl ClearAttack {
    /// What `clear` is worth against a board of `target` style, at this [lateness](MinoAttackRules::lateness).
    #[inline]
    pub fn new(clear: &Clear, target: Style, lateness: u32, rules: &Rules) -> Self {
        let (table, extra) = match target {
            Style::Mino => (&rules.mino_to_mino, &rules.mino_attack),
            Style::Puyo => (&rules.mino_to_puyo, &MinoAttackRules::NONE),
        };
        let late = match u64::from(extra.late_ticks) {
            0 => (1, 1),
            ticks => (ticks + u64::from(lateness), ticks),
        };
        let mut attack = Self {
            surge: 0,
            lines: 0,
            perfect: 0,
            base: 0,
            back_to_back: 0,
            ren: Ren::Adds(0),
            garbage_bonus: 0,
            late,
        };
        if clear.lines == 0 {
            return attack;
        }
        attack.surge = attack.multiplied(extra.surge(clear.back_to_backs_ended).into(), 1);
        if clear.perfect {
            attack.perfect = attack.multiplied(table.perfect.into(), 1);
        }
        if !clear.perfect || extra.perfect_adds {
            attack.work_out_lines(clear, table, extra);
        }
        attack
    }

    /// Its attacks in the order in which they offset and go out. Some are of nothing.
    pub const fn parts(&self) -> [u32; 5] {
        let third = self.surge.saturating_add(1) / SURGE_PARTS;
        [third, third, self.surge - 2 * third, self.lines, self.perfect]
    }

    /// All its lines.
    #[inline]
    pub const fn total(&self) -> u32 {
        self.surge.saturating_add(self.lines).saturating_add(self.perfect)
    }

    #[inline]
    fn work_out_lines(&mut self, clear: &Clear, table: &AttackTable, extra: &MinoAttackRules) {
        let index = usize::from(clear.lines) - 1;
        let by_lines = match clear.spin {
            Spin::Mini if index < table.mini.len() => &table.mini,
            Spin::Full => &table.spin,
            _ => &table.lines,
        };
        self.base = entry_or_last(by_lines, index);
        self.back_to_back = if clear.back_to_back { table.back_to_back } else { 0 };
        self.ren = match extra.ren_multiplies {
            true => Ren::Multiplies(clear.ren),
            false => Ren::Adds(entry_or_last(&table.ren, clear.ren as usize)),
        };
        if clear.garbage_lines > 0 && clear.is_four_lines_or_spin() {
            self.garbage_bonus = extra.garbage_bonus;
        }
        let lines = match (u64::from(self.base + self.back_to_back), self.ren) {
            (base, Ren::Adds(lines)) => self.multiplied(base + u64::from(lines), 1),
            (0, Ren::Multiplies(ren @ FIRST_LOGARITHM..)) => {
                self.multiplied(logarithm::thousandths(ren).into(), 1000)
            }
            (base, Ren::Multiplies(ren)) => self.multiplied(base * (REN_SHARE + u64::from(ren)), REN_SHARE),
        };
        self.lines = lines.saturating_add(self.garbage_bonus);
    }

    /// `above / below` times the late multiplier, divided once.
    #[inline]
    fn multiplied(&self, above: u64, below: u64) -> u32 {
        let lines = match self.late {
            (late, usual) if late == usual => (above / below).into(),
            (late, usual) => u128::from(above) * u128::from(late) / u128::from(below * usual),
        };
        u32::try_from(lines).unwrap_or(u32::MAX)
    }
}

/// The formula with its numbers filled in.
impl fmt::Display for ClearAttack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { base, back_to_back, .. } = *self;
        let mut own = match self.ren {
            Ren::Adds(lines) => format!("table {base} + REN {lines} + B2B {back_to_back}"),
            Ren::Multiplies(ren @ FIRST_LOGARITHM..) if base + back_to_back == 0 => {
                format!("ln(1 + 1.25 × REN {ren})")
            }
            Ren::Multiplies(ren) => {
                format!("(table {base} + B2B {back_to_back}) × ({REN_SHARE} + REN {ren}) / {REN_SHARE}")
            }
        };
        let (late, usual) = self.late;
        if late != usual {
            own = format!("({own}) × {late} / {usual}");
        }
        let named = |lines: u32, name: &str| (lines > 0).then(|| format!("{name} {lines}"));
        let terms = [
            named(self.surge, "surge"),
            (self.lines > 0 || self.perfect == 0).then_some(own),
            named(self.garbage_bonus, "garbage"),
            named(self.perfect, "perfect"),
        ];
        write!(f, "{} = {}", Vec::from_iter(terms.into_iter().flatten()).join(" + "), self.total())
    }
}
