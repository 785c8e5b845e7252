//! The rules as their users see them.

mod modern;
mod handling;
mod finesse;
mod controller;
mod drop_sets;
mod jammer;
mod queue;
mod rule_files;
