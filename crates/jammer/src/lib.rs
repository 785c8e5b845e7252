//! Gameplay plugin: rate, margin time, carry, offset and landing.
