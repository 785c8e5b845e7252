//! The CPU goes through a recorded game and lists the placements that cost most.

mod revisit;
mod screen;
mod survey;
mod work;

pub(crate) use screen::plugin;
#[cfg(test)]
pub(crate) use {
    revisit::{PlayOn, open_in_lab},
    work::{BeginReview, Review, Stage, collect_mistakes, survey},
};
