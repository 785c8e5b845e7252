//! The real binary, as people and scripts use it.

mod command_line;
mod support;
#[cfg(target_os = "linux")]
mod window;
