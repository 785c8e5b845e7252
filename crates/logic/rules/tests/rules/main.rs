//! The rules as their users see them.

mod controller;
mod jammer;
mod queue;
mod rule_files;
