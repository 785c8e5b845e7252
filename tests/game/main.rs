//! The real binary, as people and scripts use it.

mod command_line;
mod lab;
mod support;
#[cfg(target_os = "linux")]
mod window;
