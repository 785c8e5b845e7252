//! Gameplay plugin: pops, chains and line clears.
