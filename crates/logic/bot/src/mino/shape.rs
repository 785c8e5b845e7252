//! Plain measures of some neighbouring columns.

#[inline(always)]
pub(super) const fn height(column: u64) -> i32 {
    (u64::BITS - column.leading_zeros()) as i32
}

/// The filled cells.
#[inline(always)]
pub(super) fn cells(columns: &[u64]) -> i32 {
    columns.iter().map(|column| column.count_ones() as i32).sum()
}

/// The empty cells with something above them.
#[inline(always)]
pub(super) fn covered(columns: &[u64]) -> i32 {
    columns.iter().map(|&column| height(column)).sum::<i32>() - cells(columns)
}

/// The steps from each column to the next, in rows.
#[inline(always)]
pub(super) fn bumps(columns: &[u64]) -> i32 {
    columns.windows(2).map(|pair| (height(pair[0]) - height(pair[1])).abs()).sum()
}
