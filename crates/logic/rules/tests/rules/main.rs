//! The rules as their users see them.

mod controller;
mod drop_sets;
mod finesse;
mod handling;
mod jammer;
mod modern;
mod queue;
mod rule_files;
