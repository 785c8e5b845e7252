//! The characters, as data.

mod voice;

pub use voice::{Cry, Timbre, Voice};
