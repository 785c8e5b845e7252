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
    /// What each piece costs for the chance of being buried, if the tray would leave four rows to spare.
    pub(super) risk: i32,
    /// How far the opponent's surge, less its own, counts as in the tray for that, in percent.
    pub(super) wariness: i32,
    /// A line that is so much worse than the best counts half, in the vote for the first move.
    pub(super) doubt: i32,
    /// What is added to a line that goes out, for each step of its REN. A burst leaves no time to dig.
    pub(super) burst: i32,
    /// The ticks of a piece at a set pace, within which delays are free. With 0, time is only guessed at.
    pub(super) beat: i32,
    /// The width of the beam, in percent. A sieve leaves time for more.
    pub(super) breadth: i32,
    /// What each piece earns for being played at all. It keeps values from sinking towards that of a loss.
    pub(super) living: i32,
    /// The width of the beam that looks for a perfect clear on the opponent's board.
    pub(super) vigilance: i32,
}

/// How many weights there are.
pub const TACTICS: usize = 17;

impl Tactics {
    pub(super) const USUAL: Self = Self::changed_by([0; TACTICS]);

    /// A file of weights holds how far each is from the usual one.
    pub(super) const fn changed_by(changes: [i16; TACTICS]) -> Self {
        let [offset, hole, pressing, last_rows, charge, tick, danger, garbage, trust, ..] = changes;
        let [.., risk, wariness, doubt, burst, beat, breadth, living, vigilance] = changes;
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
            risk: risk as i32,
            wariness: wariness as i32,
            doubt: doubt as i32,
            burst: burst as i32,
            beat: beat as i32,
            breadth: 100 + breadth as i32,
            living: living as i32,
            vigilance: vigilance as i32,
        }
    }
}
