//! The six plugins together.

mod exchange;
mod properties;
mod rig;
mod seats;
mod structure;
mod timing;
