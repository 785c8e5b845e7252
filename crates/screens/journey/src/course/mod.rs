//! What there is to play, read from `assets/journey`.

mod duel;
mod lesson;
mod stage;

pub use duel::{Duel, Feat};
pub(crate) use lesson::{Aim, Figure, Lesson, outline};
pub use stage::Stage;
pub(crate) use stage::{STARS, Spot, WORLD};
