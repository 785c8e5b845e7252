//! The six plugins together.

mod technique;
mod modern;
mod aim;
mod exchange;
mod rig;
mod seats;
mod structure;
mod timing;
