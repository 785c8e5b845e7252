//! Whole rooms, on a simulated network or on loopback.

mod absences;
mod addresses;
mod departures;
mod desyncs;
mod dropouts;
mod effects;
mod handshake;
mod hostile;
mod manners;
mod matches;
mod moves;
mod nonsense;
mod numbered;
mod party;
mod rated;
mod rig;
mod streams;
