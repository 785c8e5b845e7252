//! How one player's controls feel.

use serde::{Deserialize, Serialize};

use crate::{Rules, Style, TICKS_PER_SECOND};

/// Time is counted in thirds of a millisecond, of which both a tick and a millisecond are whole numbers.
pub(super) const MILLISECOND: u32 = 3;
pub(super) const TICK: u32 = 1000 * MILLISECOND / TICKS_PER_SECOND;

/// What brings a turn or a hold over to a piece that has not yet appeared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Carry {
    /// A press made while waiting for the piece.
    #[default]
    Tapped,
    /// The button being down as the piece appears, whenever it was pressed.
    Held,
}

/// How one player's controls feel. It is part of a match's set-up, so replays keep it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Handling {
    /// Ticks before auto-shift starts, at least 1; `None` takes the rules' value.
    pub shift_delay: Option<u8>,
    /// Ticks between auto-shifts, where 0 goes straight to the wall; `None` takes the rules' value.
    pub shift_repeat: Option<u8>,
    /// Soft drop as a multiple of the rules' fall speed, where 0 is instant; `None` takes the
    /// rules' soft drop.
    pub soft_drop_factor: Option<u8>,
    /// Mino: what is pressed while waiting for a piece applies as it spawns.
    pub buffer: bool,
    /// After a piece has locked by itself, the next ignores hard drop for this many ticks.
    pub drop_guard_ticks: u8,
    /// [`shift_delay`](Self::shift_delay) in milliseconds, which takes its place. It is exact on average.
    pub shift_delay_ms: Option<u16>,
    /// [`shift_repeat`](Self::shift_repeat) in milliseconds, likewise.
    pub shift_repeat_ms: Option<u16>,
    /// Auto-shift pauses for this many milliseconds after a spawn or a turn.
    pub shift_cut_ms: u16,
    /// What puts a turn in the buffer.
    pub turn_carry: Carry,
    /// What puts a hold in the buffer.
    pub hold_carry: Carry,
    /// The buffer keeps every shift and turn in order, and not just the last turn.
    // Replays of format 1 lack the key, and were played without it.
    #[serde(default)]
    pub buffers_every_tap: bool,
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            shift_delay: None,
            shift_repeat: None,
            soft_drop_factor: None,
            buffer: true,
            drop_guard_ticks: 0,
            shift_delay_ms: None,
            shift_repeat_ms: None,
            shift_cut_ms: 0,
            turn_carry: Carry::Tapped,
            hold_carry: Carry::Tapped,
            buffers_every_tap: true,
        }
    }
}

impl Handling {
    /// The auto-shift delay and repeat in force, in ticks, rounded up.
    pub fn auto_shift(&self, style: Style, rules: &Rules) -> (u32, u32) {
        let (delay, repeat) = self.shift_times(style, rules);
        (delay.div_ceil(TICK), repeat.div_ceil(TICK))
    }

    /// The same, to the nearest millisecond.
    pub fn auto_shift_ms(&self, style: Style, rules: &Rules) -> (u32, u32) {
        let (delay, repeat) = self.shift_times(style, rules);
        let nearest = |time: u32| (time + MILLISECOND / 2) / MILLISECOND;
        (nearest(delay), nearest(repeat))
    }

    pub(super) fn shift_times(&self, style: Style, rules: &Rules) -> (u32, u32) {
        let (delay, repeat) = match style {
            Style::Puyo => (rules.puyo.shift_delay, rules.puyo.shift_repeat),
            Style::Mino => (rules.mino.shift_delay, rules.mino.shift_repeat),
        };
        let time = |ms: Option<u16>, ticks: Option<u8>, by_rule: u32| match ms {
            Some(ms) => u32::from(ms) * MILLISECOND,
            None => ticks.map_or(by_rule, u32::from).saturating_mul(TICK),
        };
        (
            time(self.shift_delay_ms, self.shift_delay, delay).max(TICK),
            time(self.shift_repeat_ms, self.shift_repeat, repeat),
        )
    }
}
