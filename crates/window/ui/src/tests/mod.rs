//! The kit as a player drives it, with no window.

mod files;
mod languages;
mod operating;
mod rig;
