//! Fumen, versions 115 and 110.
//!
//! The `fumen` crate panics on damaged data and gives no reasons, so the format is read here. The
//! tests hold this code against that crate.

mod comment;
mod decode;
mod digits;
mod encode;
mod page;
mod quiz;
mod sheet;

pub use page::{Fumen, FumenPage};
