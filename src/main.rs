//! The game as it ships.

fn main() {
    chainfall::run(|_| {})
}
