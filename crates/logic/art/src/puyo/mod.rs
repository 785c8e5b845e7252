//! Puyos. Each colour has its own outline and its own face, so that they differ in greyscale too.

mod body;
mod face;

pub use body::Links;
pub(crate) use body::{paint_body, paint_bubble, paint_droplet, paint_halo, paint_silhouette};
pub use face::Mood;
pub(crate) use face::{paint_face, paint_jammer_face};
