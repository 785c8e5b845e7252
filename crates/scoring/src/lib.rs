//! Gameplay plugin: points, REN and back-to-back.
