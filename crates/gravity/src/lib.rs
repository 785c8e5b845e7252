//! Gameplay plugin: spawn, move, turn, hold, fall, drop and lock.
