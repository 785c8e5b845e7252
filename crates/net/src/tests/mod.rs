//! Whole rooms on a simulated network.
