//! What each feature of a field is worth.

/// The value of one link.
pub(super) const LINK: i32 = 512;
