//! What a search is after.

/// What a line of play is worth, in points.
#[derive(Clone, Copy, Debug)]
pub(super) struct Goal {
    /// A chain of this many points ends a line. Smaller ones only tidy up.
    pub least: u32,
    /// Points beyond these add nothing, so the quickest such chain is the best.
    pub enough: u32,
    /// What a chain loses for each pair that it is put off, in 1024ths.
    pub haste: u32,
}

impl Goal {
    /// As long a chain as the field has room for.
    pub(super) const BUILD: Self = Self { least: 2000, enough: u32::MAX, haste: 6 };

    /// The worth of a chain of `points` that the pair at `depth`, from 0, sets off.
    pub(super) fn worth(&self, points: u32, depth: u32) -> i64 {
        let kept = 1024u32.saturating_sub(self.haste * depth).max(64);
        i64::from(points.min(self.enough)) * i64::from(kept) / 1024
    }
}
