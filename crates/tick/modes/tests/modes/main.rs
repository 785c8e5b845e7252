//! Each mode played through the gameplay plugins, on fields that are laid out to clear.

mod endless;
mod lines;
mod rig;
mod score_attack;
