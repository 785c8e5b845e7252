//! A community's server. It serves the browser build, lists rooms, and relays their datagrams over
//! WebSockets, as [`chainfall_relay`] describes. It draws nothing, and runs no game.

mod address;
mod allowance;
mod hub;
mod limits;
mod listener;
mod metrics;
mod routes;
mod running;
mod session;

pub use limits::Limits;
pub use running::{Config, Running};
