//! The six plugins together.

mod aim;
mod exchange;
mod rig;
mod seats;
mod structure;
mod timing;
