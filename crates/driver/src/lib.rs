//! Runs a game against the clock, for people, CPUs, replays and peers.
