//! A community's server. It serves the browser build, relays rooms over WebSockets as [`chainfall_relay`]
//! describes, hosts rated matches, and keeps the ratings and leaderboards. It draws nothing.

mod address;
mod draw;
mod hub;
mod ladder;
mod limits;
mod listener;
mod metrics;
mod operator;
mod rations;
mod records;
mod routes;
mod running;
mod session;
mod worker;

pub use ladder::RatedTerms;
pub use limits::Limits;
pub use operator::Chore;
pub use running::{Config, Running};
