//! Gameplay plugin: what the display of each board says.
