//! The components, tick, events and snapshots that all Chainfall plugins share.
