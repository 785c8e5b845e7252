//! Each mode played through the gameplay plugins, on fields that are laid out to clear.

mod digging;
mod endless;
mod finesse;
mod lines;
mod rig;
mod score_attack;
