//! The real program, on loopback.
#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

mod ladder;
mod pages;
mod rig;
mod sockets;
