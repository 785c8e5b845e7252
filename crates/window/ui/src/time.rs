//! Ticks as players read them, the same way on every screen.

use chainfall_rules::TICKS_PER_SECOND;

const SECOND: u64 = TICKS_PER_SECOND as u64;

/// Minutes and whole seconds, as `1:36`.
pub fn clock(ticks: u64) -> String {
    format!("{}:{:02}", ticks / SECOND / 60, ticks / SECOND % 60)
}

/// With hundredths, as `1:36.25`.
pub fn stopwatch(ticks: u64) -> String {
    format!("{}.{:02}", clock(ticks), ticks % SECOND * 100 / SECOND)
}

/// Seconds with hundredths, as `96.25`.
pub fn seconds(ticks: u64) -> String {
    format!("{}.{:02}", ticks / SECOND, ticks % SECOND * 100 / SECOND)
}

/// How far `ticks` is behind `best`, as `+1.25`, or ahead of it, as `-0.40`.
pub fn gap(ticks: u64, best: u64) -> String {
    format!("{}{}", if ticks < best { '-' } else { '+' }, seconds(ticks.abs_diff(best)))
}
