//! What a search finds out about a first placement.

/// A chain that a placement leads to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outlook {
    /// Its length.
    pub links: u32,
    /// Its points.
    pub points: u32,
    /// The pairs until it fires, counting the one in play: 1 means that this placement fires it.
    pub pairs: u32,
}

/// What one future holds for one first placement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::puyo) struct Prospect {
    /// The worth of its best line that ends in a chain, in points.
    pub worth: i32,
    pub outlook: Option<Outlook>,
    /// For how many pairs its best line stayed in the beam, and that line's last value.
    pub standing: (u32, i32),
}

/// Ranks a first placement: by its mean worth over the futures, then by its standing.
pub(in crate::puyo) fn merit(prospects: &[Prospect]) -> (i64, u32, i64) {
    let worth: i64 = prospects.iter().map(|prospect| i64::from(prospect.worth)).sum();
    (
        worth / prospects.len().max(1) as i64,
        prospects.iter().map(|prospect| prospect.standing.0).sum(),
        prospects.iter().map(|prospect| i64::from(prospect.standing.1)).sum(),
    )
}
