mod advice;
mod reach;
mod versus;

use chainfall_rules::puyo::Field;

/// Three links that a red puyo in the first column sets off.
const THREE_LINKS: &str = ".GB... .RGB.. .RGB.. YRGB..";

/// Rows from the top down, separated by spaces.
fn field(rows: &str) -> Field {
    Field::from_rows(&rows.split_whitespace().collect::<Vec<_>>()).unwrap()
}
