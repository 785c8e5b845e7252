//! The six plugins together.

mod exchange;
mod properties;
mod rig;
mod structure;
mod timing;
