//! The Fever mode, as a mod.
