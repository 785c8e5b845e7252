//! The game as it ships.

fn main() {
    chainfall::run_as_shipped()
}
