//! The six plugins together.

mod aim;
mod exchange;
mod modern;
mod rig;
mod seats;
mod structure;
mod technique;
mod timing;
