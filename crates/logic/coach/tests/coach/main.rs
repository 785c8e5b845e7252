//! The drills, the solver and the CPU's advice.

mod advice;
mod counting;
mod drills;
mod modern;
mod pages;

use chainfall_coach::{Layout, Page};
use chainfall_rules::Rules;

/// The first position of a scenario, a fumen or a link.
fn layout(text: &str) -> Layout {
    Page::read_all(text, &Rules::classic()).unwrap().swap_remove(0).layout
}
