//! What things are worth in a fight between minos. These weights are tuned by duels, after the network.

use super::network::LINE;

/// In thousandths of a line, unless a field says otherwise.
#[derive(Clone, Copy)]
pub(super) struct Tactics {
    /// A line that cancels one in the tray.
    pub(super) offset: i32,
    /// Each attack that goes out, whatever its size: it brings a hole of its own.
    pub(super) hole: i32,
    /// What is added for attack that reaches into the opponent's last rows, in percent.
    pub(super) pressing: i32,
    /// How many rows those are.
    pub(super) last_rows: i32,
    /// A line of surge that is still charging. The network learns the rest of its worth.
    pub(super) charge: i32,
    /// What a tick costs, as the opponent does not wait.
    pub(super) tick: i32,
    /// The cost of a field, tray included, for the square of its rows above the safe ones.
    pub(super) danger: i32,
    /// The cost of each line of garbage on the board or in its tray.
    pub(super) garbage: i32,
    /// How far the network is believed, in percent.
    pub(super) trust: i32,
}

/// How many weights there are.
pub const TACTICS: usize = 9;

impl Tactics {
    pub(super) const USUAL: Self = Self::changed_by([0; TACTICS]);

    /// A file of weights holds how far each is from the usual one.
    pub(super) const fn changed_by(changes: [i16; TACTICS]) -> Self {
        let [offset, hole, pressing, last_rows, charge, tick, danger, garbage, trust] = changes;
        Self {
            offset: LINE + offset as i32,
            hole: hole as i32,
            pressing: 50 + pressing as i32,
            last_rows: 6 + last_rows as i32,
            charge: 800 + charge as i32,
            tick: 16 + tick as i32,
            danger: danger as i32,
            garbage: garbage as i32,
            trust: 100 + trust as i32,
        }
    }
}
