//! The real binary, as people and scripts use it.

mod command_line;
mod example_mods;
mod files;
mod journey;
mod lab;
mod layers;
mod lobby;
mod manual;
mod online;
mod party;
mod party_soak;
mod properties;
mod replays;
mod server;
mod soak;
mod support;
#[cfg(target_os = "linux")]
mod window;
