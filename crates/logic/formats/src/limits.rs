//! The bounds that both the readers and their errors name.

pub(crate) const FUMEN_ROWS: usize = 23;
pub(crate) const MAX_PAGES: usize = 4096;
