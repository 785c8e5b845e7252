//! How much of a search fits into the time that there is. It is all learnt, and in ticks, so it allows for
//! slow frames and a faster game as well as for a slow processor.

use chainfall_bot::anytime::Effort;

/// A tray's attack or a chain may leave a search only the moments after a lock.
#[derive(Clone, Copy)]
pub(super) enum Start {
    BeforeLock,
    AfterLock,
}

#[derive(Default)]
pub(super) struct Timetable {
    /// What a full search takes.
    full: u64,
    /// For each [`Start`], about the least that there has lately been from it to a deadline.
    leads: [u64; 2],
    /// From the latest need of a move to its deadline.
    allowance: u64,
}

impl Timetable {
    /// Bad news counts at once, and good news by halves.
    pub(super) fn note_search(&mut self, effort: Effort, ticks: u64) {
        let full = ticks.saturating_mul(effort.divisor().into());
        self.full = full.max(self.full.midpoint(full));
    }

    pub(super) fn note_lead(&mut self, start: Start, ticks: u64) {
        let lead = &mut self.leads[start as usize];
        *lead = if *lead == 0 { ticks } else { ticks.min(*lead + 2) };
    }

    pub(super) const fn note_allowance(&mut self, ticks: u64) {
        self.allowance = ticks;
    }

    /// The effort for a search that starts when the move is needed.
    pub(super) fn on_the_spot(&self) -> Effort {
        self.most_in(self.allowance)
    }

    /// The effort for one that starts sooner, if there is need. It sees one piece fewer, and an older opponent.
    pub(super) fn ahead(&self, start: Start) -> Option<Effort> {
        let effort = self.most_in(self.leads[start as usize].max(self.allowance));
        // Never the least, which would leave nothing to learn from when the machine is free again.
        let effort = if effort == Effort::LEAST { Effort::FULL.halved(5) } else { effort };
        (self.on_the_spot() != Effort::FULL).then_some(effort)
    }

    fn most_in(&self, ticks: u64) -> Effort {
        Effort::FULL.halved(self.full.div_ceil(ticks.max(1)).max(1).next_power_of_two().ilog2())
    }
}
