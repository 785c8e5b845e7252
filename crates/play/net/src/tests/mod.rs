//! Whole rooms, on a simulated network or on loopback.

mod addresses;
mod departures;
mod desyncs;
mod effects;
mod handshake;
mod hostile;
mod matches;
mod nonsense;
mod rig;
mod seats;
